"""Steps: their numbers decoded into the game's words, and turns split into them and rebuilt."""

import functools
import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from nippon.components import capacities, words
from nippon.components.words import (
    Achievement,
    Action,
    Bonus,
    City,
    Colour,
    Fleet,
    Good,
    Region,
    Track,
)
from nippon.engine import numbering
from nippon.engine.numbering import Kind
from nippon.engine.phases import Phase
from nippon.game.errors import UnreadableError
from nippon.game.turns import (
    Advance,
    Clause,
    Climb,
    Consolidate,
    Export,
    Free,
    Invest,
    Machinery,
    Market,
    Placement,
    Produce,
    Reward,
    Shipment,
    Transport,
    Turn,
    Work,
)
from nippon.locales import Message, excerpt

__all__ = ["Kind", "Phase", "Step"]

# The field that each of a kind's two numbers fills.
_FIELDS: dict[Kind, tuple[str, ...]] = {
    "take": ("action", "colour"),
    "consolidate": (),
    "advance": ("track",),
    "end": (),
    "factory": ("factory",),
    "run": ("good",),
    "space": ("city", "good"),
    "tile": ("count", "tile"),
    "bump": ("good",),
    "machine": ("good",),
    "climb": ("count",),
    "build": ("region",),
    "contract": ("contract",),
    "pay": ("good",),
    "reward": ("multiplier", "bonus"),
    "achievement": ("achievement",),
    "draw": ("colour",),
    "city_tile": ("tile", "rotation"),
    "remove": ("multiplier", "bonus"),
    "free": ("fleet", "region"),
}
WORDS: dict[str, tuple[str | None, ...]] = {
    "action": words.ACTIONS,
    "colour": words.COLOURS,
    "track": words.TRACKS,
    "factory": capacities.FACTORY_IDS,
    "good": (*words.GOODS, None),
    "city": words.CITIES,
    "region": words.REGIONS,
    "contract": capacities.CONTRACT_IDS,
    "bonus": (*words.BONUSES, None),
    "achievement": words.ACHIEVEMENTS,
    "fleet": words.FLEETS,
}
_LARGEST = 10**9  # keeps a wild number within the engine's integers; the rules refuse it anyway


def no_such_step(step: object) -> UnreadableError:
    return UnreadableError(Message("no-such-step", {"step": excerpt(str(step))}))


@dataclass(frozen=True, slots=True)
class Step:
    """One small step. Only the fields of its kind are set.

    A `machine` with no good is a spare, and a `reward` with no bonus is an extra 2x.
    """

    kind: Kind
    action: Action | None = None
    colour: Colour | None = None
    track: Track | None = None
    factory: str | None = None
    city: City | None = None
    good: Good | None = None
    count: int | None = None
    tile: int | None = None
    region: Region | None = None
    contract: str | None = None
    multiplier: int | None = None
    bonus: Bonus | None = None
    achievement: Achievement | None = None
    rotation: int | None = None
    fleet: Fleet | None = None

    @staticmethod
    def of(number: int) -> "Step":
        """The step with this number."""
        if type(number) is not int or not 0 <= number < numbering.STEPS:
            number = checked_number(number)
        return _all_steps()[number]

    @property
    def number(self) -> int:
        try:
            return numbering.NUMBERS[parts_of(self)]
        except KeyError:
            raise no_such_step(self) from None

    def __str__(self) -> str:
        return " ".join(
            str(part) for part in (self.kind, *fields_of(self).values()) if part is not None
        )


def checked_number(step: Any) -> int:
    try:
        number = operator.index(step)
    except TypeError:
        raise no_such_step(step) from None
    if not 0 <= number < numbering.STEPS:
        raise no_such_step(step)
    return number


def number_of(step: int | Step) -> int:
    return step.number if isinstance(step, Step) else checked_number(step)


def fields_of(step: Step) -> dict[str, Any]:
    return {field: getattr(step, field) for field in _FIELDS.get(step.kind, ())}


def parts_of(step: Step) -> tuple[int, int, int]:
    """The engine's kind and two numbers. A count may lie outside every numbered step."""
    numbers = [0, 0]
    try:
        for place, (field, value) in enumerate(fields_of(step).items()):
            if field in WORDS:
                numbers[place] = WORDS[field].index(value)
            else:
                numbers[place] = max(-_LARGEST, min(operator.index(value), _LARGEST))
        if "good" in _FIELDS[step.kind] and step.good is None and step.kind != "machine":
            raise no_such_step(step)
        return numbering.KINDS.index(step.kind), numbers[0], numbers[1]
    except (ValueError, TypeError, KeyError):
        raise no_such_step(step) from None


@functools.cache
def _all_steps() -> tuple[Step, ...]:
    decoded = []
    for kind, *numbers in numbering.PARTS:
        name = numbering.KINDS[kind]
        values: dict[str, Any] = {
            field: WORDS[field][number] if field in WORDS else number
            for field, number in zip(_FIELDS[name], numbers, strict=False)
        }
        decoded.append(Step(name, **values))
    return tuple(decoded)


def _work_steps(work: Work) -> Iterator[Step]:
    match work:
        case Invest():
            yield Step("factory", factory=work.factory)
        case Produce():
            yield from (Step("run", good=good) for good in work.goods)
        case Market():
            for placement in work.placements:
                yield Step("space", city=placement.city, good=placement.good)
                yield Step("tile", count=placement.spent, tile=placement.tile)
                if placement.bump is not None:
                    yield Step("bump", good=placement.bump)
        case Machinery():
            for machine in work.machines:
                yield Step("machine", good=None if machine == "spare" else machine)
        case Climb():
            yield Step("climb", count=work.steps)
        case Transport():
            yield from (Step("build", region=region) for region in work.regions)
        case Export():
            for shipment in work.shipments:
                yield Step("contract", contract=shipment.contract)
                yield from (Step("pay", good=good) for good in shipment.goods)


def split_clause(clause: Clause) -> Iterator[Step]:
    if isinstance(clause, Advance):
        yield Step("advance", track=clause.track)
    elif isinstance(clause, Free):
        yield from (Step("free", fleet=clause.fleet, region=region) for region in clause.regions)
    elif isinstance(clause, Consolidate):
        yield Step("consolidate")
        if clause.reward is not None:
            yield Step("reward", multiplier=clause.reward.multiplier, bonus=clause.reward.bonus)
        if clause.achievement is not None:
            yield Step("achievement", achievement=clause.achievement)
    else:
        yield Step("take", action=clause.action, colour=clause.worker)
        yield from _work_steps(clause)


def _placements(steps: Sequence[Any]) -> tuple[Placement, ...]:
    placements = []
    for index, step in enumerate(steps):
        if step.kind == "tile":
            space = steps[index - 1]
            placements.append(Placement(space.city, space.good, step.count, step.tile))
        elif step.kind == "bump":
            placements[-1] = replace(placements[-1], bump=step.good)
    return tuple(placements)


def _shipments(steps: Sequence[Any]) -> tuple[Shipment, ...]:
    shipments: list[Shipment] = []
    for step in steps:
        if step.kind == "contract":
            shipments.append(Shipment(step.contract, ()))
        else:
            shipments[-1] = replace(shipments[-1], goods=(*shipments[-1].goods, step.good))
    return tuple(shipments)


def _work(action: Action, worker: Colour, steps: Sequence[Any]) -> Work | None:
    match action:
        case "invest":
            return Invest(worker, steps[0].factory) if steps else None
        case "knowledge" | "mine":
            return Climb(action, worker, steps[0].count) if steps else None
        case "produce":
            return Produce(worker, tuple(step.good for step in steps))
        case "market":
            return Market(worker, _placements(steps))
        case "machinery":
            return Machinery(worker, tuple(step.good or "spare" for step in steps))
        case "trains" | "ships":
            return Transport(action, worker, tuple(step.region for step in steps))
        case "export":
            return Export(worker, _shipments(steps))


def _clause(first: Any, rest: Sequence[Any]) -> Clause | None:
    if first.kind == "advance":
        return Advance(first.track)
    if first.kind == "free":
        return Free(first.fleet, tuple(step.region for step in (first, *rest)))
    if first.kind == "take":
        return _work(first.action, first.colour, rest)
    reward = Reward(rest[0].multiplier, rest[0].bonus) if rest else None
    return Consolidate(reward, rest[1].achievement if len(rest) > 1 else None)


def join_steps(numbers: Sequence[int], seat: int) -> Turn:
    """The turn that legal steps make. Of an unfinished one, the parts that can be written."""
    groups: list[list[Step]] = []
    for step in map(Step.of, numbers):
        is_new_fleet = step.kind == "free" and groups[-1][0].fleet != step.fleet
        if is_new_fleet or step.kind in ("take", "consolidate", "advance"):
            groups.append([step])
        elif step.kind != "end":
            groups[-1].append(step)
    clauses = (_clause(first, rest) for first, *rest in groups)
    return Turn(tuple(clause for clause in clauses if clause is not None), seat)
