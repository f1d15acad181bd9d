"""The reasons that lie in the regions: places won, rivals pushed down, and when the scoring is."""

from collections.abc import Iterator

from nippon.game import Rank, Standing
from nippon.locales import Message, word
from nippon.review.effects import Reason, TurnEffects, reason


def region_reasons(effect: TurnEffects) -> Iterator[Reason]:
    if effect.before.last_turns:
        return
    found = [
        each
        for before, after in zip(effect.game.standings(), effect.made.standings(), strict=True)
        if before != after
        for each in _contest(effect, before, after)
    ]
    found.sort(key=lambda each: -each.weight)
    for index, (weight, what) in enumerate(found):
        if not index and (when := _timing(effect)):
            yield reason(weight + 2, "timed", deed=what, when=when)
        else:
            yield reason(weight, "plain", deed=what)
    if effect.scoring and not found and effect.before.takes_left is not None:
        yield from _early_scoring(effect, effect.scoring.standings)


def _worth(rank: Rank) -> int:
    return rank.points + rank.ship_points


def _contest(effect: TurnEffects, before: Standing, after: Standing) -> Iterator[Reason]:
    was, now, region = effect.rank(before), effect.rank(after), word("region", after.region)
    gain = _worth(now) - _worth(was)
    others = [rank for rank in after.ranks if rank is not now]
    if now.points > was.points and now.place:
        shared = any(rank.place == now.place for rank in others)
        key = "shares-place" if shared else "takes-place"
        yield reason(gain, key, place=now.place, region=region, count=gain)
    elif gain > 0:
        yield reason(gain, "ship-points", region=region, count=gain)
    elif now.influence > was.influence and now.place == 1:
        margin = now.influence - max(rank.influence for rank in others)
        yield reason(2.5, "holds", region=region, count=margin)
    elif now.influence > was.influence:
        yield reason(1.8, "influence", region=region, count=now.influence)
    losses = {
        rank.seat: _worth(effect.rank(before, rank.seat)) - _worth(rank)
        for rank in others
        if rank.seat
    }
    rival = max(losses, key=losses.__getitem__)
    if losses[rival] > 0:
        name, weight = effect.names[rival - 1], min(losses[rival], max(gain, 1)) / 2
        yield reason(weight, "pushes", name=name, region=region, count=losses[rival])


def _timing(effect: TurnEffects) -> Message | None:
    if effect.scoring:
        return Message("reason-when-now")
    position = effect.ended.position()
    if not position.rounds[position.round - 1].scoring:
        return None
    if position.turns_left:
        return Message("reason-when-turns", {"count": position.turns_left})
    if position.takes_left and position.takes_left <= len(position.companies):
        return Message("reason-when-soon", {"count": position.takes_left})
    return None


def _early_scoring(effect: TurnEffects, standings: tuple[Standing, ...]) -> Iterator[Reason]:
    seats = range(1, effect.game.players + 1)
    points = [sum(_worth(effect.rank(each, seat)) for each in standings) for seat in seats]
    own = points.pop(effect.seat - 1)
    if own > max(points):
        yield reason(4 + own - max(points), "scores-now", count=own, rival=max(points))
