"""A challenge as a game at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from nippon.app.errors import RefusalError
from nippon.app.names import distinct
from nippon.app.schemas.progress import ChallengeView, StartChallenge
from nippon.app.tables import create
from nippon.app.tables.state import COLOURS, Seat, TableState
from nippon.app.tables.table import Edit
from nippon.tutorial.challenges import Challenge, shipped_challenges

if TYPE_CHECKING:
    from nippon.game import Game


def described(challenge: Challenge, result: Literal["open", "met", "missed"]) -> ChallengeView:
    facts = {"least": challenge.goal.least, "start": challenge.start}
    return ChallengeView(
        id=challenge.id,
        facts=dict(facts),
        turns=challenge.turns,
        level=challenge.level,
        result=result,
    )


def view(state: TableState, game: Game) -> ChallengeView | None:
    if not state.challenge or (challenge := shipped_challenges().get(state.challenge)) is None:
        return None
    return described(challenge, challenge.goal.result(game, challenge.seat))


def table_for(id: str, ask: StartChallenge, person: str, receipt: str | None) -> Edit:
    from nippon.game import Game

    if (challenge := shipped_challenges().get(id)) is None:
        raise RefusalError(404, "no-challenge")
    seed = create.new_seed()
    game = Game.from_record(challenge.solution, seed=seed)
    names = distinct([*ask.names, *game.names[len(ask.names) :]][: game.players])
    seats = [
        Seat(
            name=name,
            colour=COLOURS[at],
            bot=None if at + 1 == challenge.seat else challenge.level,
        )
        for at, name in enumerate(names)
    ]
    state = TableState(title=ask.title, owner=person, status="playing", seats=seats, challenge=id)
    return create.opened(state, game.at(challenge.start), seed, receipt)
