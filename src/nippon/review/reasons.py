"""Why a turn is good or bad, in plain words. Each sentence is a fact about the position."""

from collections.abc import Iterator, Sequence
from itertools import chain

from nippon.components import ability_phrases, perk_phrases
from nippon.game import Game, Turn, turns
from nippon.locales import Argument, Message, word
from nippon.review.effects import Reason, TurnEffects, reason
from nippon.review.regions import region_reasons

_MOST = 2


def reasons_for(
    game: Game, turn: Turn, names: Sequence[Argument] | None = None, instead_of: Turn | None = None
) -> list[Message]:
    """One or two, the weightiest first. What `instead_of` would do as well comes last."""
    effect = TurnEffects(game, turn, names or game.names)
    found = _reasons(effect)
    if instead_of is not None:
        other = TurnEffects(game, instead_of, names or game.names)
        shared = _reasons(other)
        found = (
            [each for each in found if each not in shared] or _other_worker(effect, other) or found
        )
    return found[:_MOST]


def drawbacks_of(game: Game, turn: Turn, best: Turn) -> list[Message]:
    """What the turn plainly gives away and the best turn does not. Often there is nothing."""
    own, shared = (
        [each.message for each in _drawbacks(TurnEffects(game, one, game.names))]
        for one in (turn, best)
    )
    return [message for message in own if message not in shared][:_MOST]


def _reasons(effect: TurnEffects) -> list[Message]:
    # In the last round nothing is built up for later, so what scores comes first.
    late = effect.is_late and not isinstance(effect.clause, turns.Consolidate)
    main = (Reason(weight / 5 if late else weight, said) for weight, said in _main_clause(effect))
    found = chain(region_reasons(effect), main, _gains(effect), _worker(effect))
    return [each.message for each in sorted(found, key=lambda each: -each.weight)]


def _other_worker(effect: TurnEffects, other: TurnEffects) -> list[Message]:
    """Where two turns do the same, the worker's colour is all the difference."""
    own, theirs = (getattr(each.clause, "worker", None) for each in (effect, other))
    if own is None or theirs is None or own == theirs:
        return []
    left = [
        sum(s.workers.count(c) for s in e.after.slots) for e, c in ((effect, own), (other, theirs))
    ]
    colours = {"colour": word("colour", own), "other": word("colour", theirs)}
    if left[0] > left[1]:
        return [Message("reason-more-of-colour", {**colours, "count": left[0], "few": left[1]})]
    return [Message("reason-other-colour", colours)]


def _main_clause(effect: TurnEffects) -> Iterator[Reason]:
    """At least one for every kind of turn."""
    clause, now = effect.clause, effect.now
    match clause:
        case turns.Invest():
            yield from _factory(effect, clause)
        case turns.Produce():
            count = sum(effect.change.goods.values())
            if opened := effect.opened() & {"export", "market"}:
                use = "market" if "market" in opened else "export"
                yield reason(4, f"goods-for-{use}", count=count)
            else:
                yield reason(3, "goods", count=count, stock=sum(f.goods for f in now.factories))
        case turns.Market():
            yield reason(0, "tiles", count=len(clause.placements))
            for bonus in ("yen", "coal", "blueprints"):
                if (count := getattr(effect.change, bonus)) > 0:
                    amount = Message(f"amount-{bonus}", {"count": count})
                    yield reason(2 * len(clause.placements), "bonus", amount=amount)
        case turns.Machinery():
            before, after = (sum(f.output for f in c.factories) for c in (effect.was, now))
            if after > before:
                yield reason(3, "output", before=before, after=after)
            else:
                yield reason(2, "spare", count=now.spare_machines)
        case turns.Climb(action="knowledge"):
            yield _knowledge(effect)
        case turns.Climb():
            yield _mine(effect)
        case turns.Transport():
            built = sum(getattr(now, clause.action).values())
            yield reason(0.5, clause.action, count=built)
        case turns.Export():
            yield reason(0, "contracts", count=len(now.contracts))
            if effect.change.yen > 0:
                yield reason(effect.change.yen / 2000, "export-yen", yen=effect.change.yen)
        case turns.Consolidate():
            yield from _consolidation(effect, clause)


def _factory(effect: TurnEffects, clause: turns.Invest) -> Iterator[Reason]:
    built = next(factory for factory in effect.now.factories if factory.id == clause.factory)
    spaces = [s for city in effect.after.cities for s in city.spaces if s.good == built.good]
    empty = sum(space.tile is None for space in spaces)
    yield reason(4, "factory", good=word("good", built.good), count=len(spaces), empty=empty)
    printed = effect.game.components.factories.entries[built.id]
    for phrase in (*perk_phrases(printed), *ability_phrases(printed)):
        yield reason(3.5, "perk", perk=phrase)
    if built.goods:
        yield reason(3.5, "stocked", count=built.goods)


def _knowledge(effect: TurnEffects) -> Reason:
    was, now = (company.tracks["knowledge"].value for company in (effect.was, effect.now))
    reached = [f.level for f in effect.after.factories if not f.owner and was < f.knowledge <= now]
    if reached:
        return reason(4, "knowledge-level", value=now, level=max(reached))
    if now > was:
        return reason(2, "knowledge", value=now)
    return reason(1, "knowledge-steps", count=effect.change.steps.get("knowledge", 0))


def _mine(effect: TurnEffects) -> Reason:
    coal, burnt = effect.made.consolidation().coal, sum(f.coal for f in effect.now.factories)
    return reason(3, "mine-for", coal=coal, burnt=burnt) if burnt else reason(3, "mine", coal=coal)


def _consolidation(effect: TurnEffects, clause: turns.Consolidate) -> Iterator[Reason]:
    was, now, last = effect.was, effect.now, effect.before.last_turns
    if clause.reward and clause.achievement:
        multiplier, points = clause.reward.multiplier, now.achievements[clause.achievement].points
        title = word("achievement", clause.achievement)
        key = "reward-final" if last else "reward" if points else "reward-early"
        yield reason(4 + points, key, multiplier=multiplier, achievement=title, count=points)
        left = sum(pile.count for pile in effect.after.rewards if pile.multiplier == multiplier)
        if not left and not last:
            yield reason(4, "last-tile", multiplier=multiplier)
    if last:
        yield reason(0, "final", count=effect.made.final_scores()[effect.seat - 1].total)
    else:
        yield reason(3, "budget", before=was.yen, after=now.yen, coal=now.coal)


def _gains(effect: TurnEffects) -> Iterator[Reason]:
    was, now = effect.was, effect.now
    if (points := effect.change.points) > 0:
        yield reason(points, "points", count=points)
    before, after = was.tracks["income"].value, now.tracks["income"].value
    if after > before and not effect.before.last_turns:
        early = not effect.before.rounds[effect.before.round - 1].gold
        yield reason((after - before) / 1000 * (2.5 if early else 0.5), "income", yen=after)
    for title, progress in now.achievements.items():
        old = was.achievements[title]
        # Yen come and go, so they count for their achievement only at the very end.
        lasting = title != "yen" or effect.before.last_turns
        if lasting and progress.tile == old.tile and (gain := progress.points - old.points) > 0:
            yield reason(
                0.9 * gain, "achievement", achievement=word("achievement", title), count=gain
            )


def _worker(effect: TurnEffects) -> Iterator[Reason]:
    clause = effect.clause
    if isinstance(clause, turns.Consolidate):
        return
    if clause.worker in effect.was.workers:
        yield reason(1.5, "same-colour", colour=word("colour", clause.worker))
    before, after = effect.game.consolidation().reach, effect.made.consolidation().reach
    if after and after != before:
        yield reason(0.3 * after - 0.2, "reach", multiplier=after)


def _drawbacks(effect: TurnEffects) -> Iterator[Reason]:
    for waste in effect.made.draft_waste():
        if waste.kind == "wage":
            yield reason(0, "unpaid", count=abs(waste.points))
        elif not effect.before.last_turns:
            yield reason(0, f"wasted-{waste.kind}", count=waste.amount)
    if effect.made.consolidation().colours > effect.game.consolidation().colours:
        yield reason(0, "new-colour")
    if effect.scoring:
        yield reason(0, "early-scoring")
