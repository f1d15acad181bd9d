"""What a task asks of a turn. A goal reads the engine's results, and says what fell short."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeVar

from nippon.components.words import City, Good, Region, Track
from nippon.game import (
    Advance,
    Company,
    Consolidate,
    Export,
    PlayedTurn,
    Rank,
    Standing,
    TileReturned,
    Transport,
)
from nippon.locales import Message, word

if TYPE_CHECKING:
    from nippon.game import Game

LEARNER = 1
_Clause = TypeVar("_Clause")


@dataclass(frozen=True, slots=True)
class Attempt:
    """A legal turn by the learner, with the game on either side of it."""

    before: Game
    played: PlayedTurn
    after: Game


Goal = Callable[[Attempt], Message | None]
_Args = dict[str, int | Message]


def learner(game: Game) -> Company:
    return game.position().companies[LEARNER - 1]


def rank_of(standings: tuple[Standing, ...], region: Region, seat: int = LEARNER) -> Rank:
    ranks = next(standing.ranks for standing in standings if standing.region == region)
    return next(rank for rank in ranks if rank.seat == seat)


def _clause(attempt: Attempt, kind: type[_Clause]) -> _Clause:
    return next(each for each in attempt.played.turn.clauses if isinstance(each, kind))


def climbs(track: Track, steps: int) -> Goal:
    def goal(attempt: Attempt) -> Message | None:
        made = attempt.played.change.steps.get(track, 0)
        args: _Args = {"track": word("track", track), "made": made, "steps": steps}
        return None if made == steps else Message("miss-steps", args)

    return goal


def adds_no_wage(attempt: Attempt) -> Message | None:
    before, after = (game.consolidation(LEARNER) for game in (attempt.before, attempt.after))
    if after.colours == before.colours:
        return None
    held, *_, taken = (word("colour", colour) for colour in learner(attempt.after).workers)
    wages = {"before": before.wages, "after": after.wages}
    return Message("miss-colour", {"held": held, "taken": taken, **wages})


def builds(factory: str) -> Goal:
    def goal(attempt: Attempt) -> Message | None:
        had = {owned.id for owned in learner(attempt.before).factories}
        new = next(owned for owned in learner(attempt.after).factories if owned.id not in had)
        if new.id == factory:
            return None
        wanted = next(tile for tile in attempt.before.position().factories if tile.id == factory)
        if new.good == wanted.good:
            return Message("miss-ability", {"good": word("good", new.good)})
        goods = {"built": word("good", new.good), "good": word("good", wanted.good)}
        return Message("miss-factory", goods)

    return goal


def produces(good: Good) -> Goal:
    def goal(attempt: Attempt) -> Message | None:
        if attempt.played.change.goods.get(good):
            return None
        return Message("miss-produce", {"good": word("good", good)})

    return goal


def covers(city: City, good: Good) -> Goal:
    def goal(attempt: Attempt) -> Message | None:
        spaces = next(each.spaces for each in attempt.after.position().cities if each.city == city)
        space = next(space for space in spaces if space.good == good)
        args: _Args = {
            "city": word("city", city),
            "good": word("good", good),
            "foreign": space.foreign,
        }
        return None if space.seat == LEARNER else Message("miss-space", args)

    return goal


def beats_a_rival(attempt: Attempt) -> Message | None:
    returned = (event for event in attempt.played.events if isinstance(event, TileReturned))
    return None if any(tile.seat != LEARNER for tile in returned) else Message("miss-beat")


def fulfils(contract: str) -> Goal:
    def goal(attempt: Attempt) -> Message | None:
        fulfilled = {shipment.contract for shipment in _clause(attempt, Export).shipments}
        return None if contract in fulfilled else Message("miss-contract")

    return goal


def advances(track: Track) -> Goal:
    def goal(attempt: Attempt) -> Message | None:
        if Advance(track) in attempt.played.turn.clauses:
            return None
        return Message("miss-advance", {"track": word("track", track)})

    return goal


def reaches_a_star(attempt: Attempt) -> Message | None:
    before, after = (learner(game).tracks["mine"] for game in (attempt.before, attempt.after))
    return None if after.stars > before.stars else Message("miss-star")


def equips(good: Good) -> Goal:
    def goal(attempt: Attempt) -> Message | None:
        factory = next(owned for owned in learner(attempt.after).factories if owned.good == good)
        return None if factory.machine else Message("miss-machine", {"good": word("good", good)})

    return goal


def trains_count(trains: int) -> Goal:
    def goal(attempt: Attempt) -> Message | None:
        regions = _clause(attempt, Transport).regions
        for region in regions:
            if not attempt.played.change.influence.get(region):
                return Message("miss-idle-train", {"region": word("region", region)})
        return None if len(regions) >= trains else Message("miss-few-trains", {"trains": trains})

    return goal


def ships_score(attempt: Attempt) -> Message | None:
    for region in _clause(attempt, Transport).regions:
        if not rank_of(attempt.after.standings(), region).ship_points:
            return Message("miss-idle-ship", {"region": word("region", region)})
    return None


def takes_the_best_reward(attempt: Attempt) -> Message | None:
    reward = _clause(attempt, Consolidate).reward
    best = max(tile.multiplier for tile in attempt.before.consolidation().rewards)
    if reward is None or reward.multiplier == best:
        return None
    return Message("miss-reward", {"taken": reward.multiplier, "best": best})


def multiplies_something(attempt: Attempt) -> Message | None:
    achievement = _clause(attempt, Consolidate).achievement
    if achievement is None or learner(attempt.after).achievements[achievement].units:
        return None
    return Message("miss-achievement", {"achievement": word("achievement", achievement)})


def leads(region: Region) -> Goal:
    def goal(attempt: Attempt) -> Message | None:
        ranks = next(each.ranks for each in attempt.after.standings() if each.region == region)
        mine = rank_of(attempt.after.standings(), region).influence
        best = max(rank.influence for rank in ranks if rank.seat != LEARNER)
        args: _Args = {"region": word("region", region), "mine": mine, "best": best}
        return None if mine > best else Message("miss-lead", args)

    return goal


def finishes_best(attempt: Attempt) -> Message | None:
    best = attempt.before.final_scores()[LEARNER - 1].total
    points = attempt.played.points[LEARNER - 1]
    return None if points >= best else Message("miss-finish", {"points": points, "best": best})
