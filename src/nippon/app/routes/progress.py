"""The profile, rated games, insights and challenges."""

import time
from contextlib import suppress
from typing import Annotated

from pydantic import Field

from nippon.app import documents
from nippon.app.downloads import Download
from nippon.app.errors import RefusalError
from nippon.app.progress import insights, ratings
from nippon.app.progress.practice import Practice
from nippon.app.routes.drills import list_drills
from nippon.app.routes.router import GameId, Router
from nippon.app.schemas.games import Created
from nippon.app.schemas.progress import (
    ChallengeView,
    Chapters,
    Insights,
    Profile,
    Rating,
    StartChallenge,
)
from nippon.app.tables import challenges
from nippon.app.tables.state import TableState
from nippon.app.visitor import Visitor
from nippon.bots import RATINGS
from nippon.review import shipped_drills
from nippon.tutorial.challenges import shipped_challenges
from nippon.tutorial.chapters import CHAPTERS

route = Router("", "progress")
_RECENT_GAMES = 10
ChallengeId = Annotated[str, Field(pattern=r"^[a-z-]{1,32}$")]


async def _practice(visit: Visitor) -> Practice:
    return await documents.load(visit, Practice) or Practice()


async def _add(visit: Visitor, more: Practice) -> None:
    await documents.change(
        visit, Practice, lambda old, _: (old or more).merged(more, is_newer=False)
    )


async def _count_due(visit: Visitor, practice: Practice) -> int:
    """Without those whose game or file is gone. Shipped ones never go, and need no list."""
    due = set(practice.due(time.time()))
    if due and not due <= (await visit.compute(shipped_drills)).keys():
        listed = await list_drills(visit)
        due &= {each.id for each in listed.shipped + listed.own} | {m.id for m in listed.mistakes}
    return len(due)


@route("GET", "/profile")
async def get_profile(visit: Visitor) -> Profile:
    storage, practice = visit.app.storage, await _practice(visit)
    return Profile(
        rating=await ratings.current(visit),
        ladder=RATINGS,
        games=(await storage.game_counts(visit.person)).get("finished", 0),
        drills_solved=sum((await storage.drill_results(visit.person)).values()),
        drills_due=await _count_due(visit, practice),
        challenges_met=len(practice.challenges),
        challenges=len(shipped_challenges()),
        chapters=practice.chapters,
    )


@route("PUT", "/profile/chapters", status=204)
async def add_chapters(visit: Visitor, ask: Chapters) -> None:
    """Finished chapters only ever add up."""
    await _add(visit, Practice(chapters=sorted(CHAPTERS.keys() & set(ask.done))))


@route("GET", "/insights")
async def get_insights(visit: Visitor) -> Insights:
    await visit.app.worker.ready()
    return await insights.insights(visit)


@route("POST", "/games/{id}/unrate")
async def unrate_game(visit: Visitor, id: GameId) -> Rating:
    """Opens hints, take-backs and analysis in a rated game, which then does not count."""
    return await ratings.unrate(visit, id)


@route("POST", "/games/{id}/resign")
async def resign_rated_game(visit: Visitor, id: GameId) -> Rating:
    """It counts as last place."""
    return await ratings.resign(visit, id)


@route("GET", "/challenges")
async def list_challenges(visit: Visitor) -> list[ChallengeView]:
    met = (await _practice(visit)).challenges
    # The bots may have played a challenge to its end after its page was left.
    for row in await visit.app.storage.games_of(visit.person, _RECENT_GAMES):
        if TableState.model_validate_json(row.state).challenge not in (None, *met):
            with suppress(RefusalError):
                await claim_challenge(visit, row.id)
    met = (await _practice(visit)).challenges
    shipped = shipped_challenges().values()
    return [challenges.described(each, "met" if each.id in met else "open") for each in shipped]


@route("POST", "/challenges/{challenge}", status=201)
async def start_challenge(visit: Visitor, challenge: ChallengeId, ask: StartChallenge) -> Created:
    receipt = visit.receipt(ask.key)
    id = await visit.add_game(
        lambda: challenges.table_for(challenge, ask, visit.person, receipt), receipt
    )
    return Created(id=id, warnings=[])


@route("GET", "/challenges/{challenge}/solution")
async def get_challenge_solution(visit: Visitor, challenge: ChallengeId) -> Download:
    """The record of a game that meets it."""
    if challenge not in shipped_challenges():
        raise RefusalError(404, "no-challenge")
    return Download(f"{challenge}.nippon", shipped_challenges()[challenge].solution)


@route("POST", "/games/{id}/challenge", status=204)
async def claim_challenge(visit: Visitor, id: GameId) -> None:
    """Count the game's challenge as met, if it is."""
    table = await visit.table(id)
    if (view := challenges.view(table.state, table.game)) and view.result == "met":
        await _add(visit, Practice(challenges=[view.id]))
