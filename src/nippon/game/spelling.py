"""Between a typed turn and its small steps. Nothing here judges either."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from nippon.components.words import Action, Colour
from nippon.game.steps import Step
from nippon.game.turns import (
    Advance,
    Clause,
    Climb,
    Consolidate,
    Export,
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


def spell(turn: Turn) -> Iterator[Step]:
    for clause in turn.clauses:
        if isinstance(clause, Advance):
            yield Step("advance", track=clause.track)
        elif isinstance(clause, Consolidate):
            yield Step("consolidate")
            if clause.reward is not None:
                yield Step("reward", multiplier=clause.reward.multiplier, bonus=clause.reward.bonus)
            if clause.achievement is not None:
                yield Step("achievement", achievement=clause.achievement)
        else:
            yield Step("take", action=clause.action, colour=clause.worker)
            yield from _work_steps(clause)
    yield Step("end")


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
    if first.kind == "take":
        return _work(first.action, first.colour, rest)
    reward = Reward(rest[0].multiplier, rest[0].bonus) if rest else None
    return Consolidate(reward, rest[1].achievement if len(rest) > 1 else None)


def gather(numbers: Sequence[int], seat: int) -> Turn:
    """The turn that legal steps make. Of an unfinished one, the parts that can be written."""
    groups: list[list[Step]] = []
    for step in map(Step.of, numbers):
        if step.kind in ("take", "consolidate", "advance"):
            groups.append([step])
        elif step.kind != "end":
            groups[-1].append(step)
    clauses = (_clause(first, rest) for first, *rest in groups)
    return Turn(tuple(clause for clause in clauses if clause is not None), seat)
