"""The ways in which one line ends worse for its mover than another."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from nippon.components import ComponentSet, ability_phrases, perk_phrases
from nippon.components.words import ACHIEVEMENTS, REGIONS, TRACKS, Achievement, Region
from nippon.locales import Argument, Message, listed, word
from nippon.review.outcomes import Outcome

Theme = Literal[
    "region",
    "scoring",
    "wages",
    "achievement",
    "waste",
    "production",
    "factory",
    "export",
    "growth",
    "other",
]
THEMES: tuple[Theme, ...] = get_args(Theme)
_FROM_CONTRACTS: tuple[Achievement, ...] = ("yen", "contracts")
_WORDS = ("region", "city", "good", "achievement", "other_achievement", "track", "source")


@dataclass(frozen=True, slots=True)
class Cause:
    """`topic` is what it is about, in any pair of lines. `weight`, about points, is never shown."""

    theme: Theme
    topic: str
    weight: float
    key: str
    args: Mapping[str, int | str] = field(default_factory=dict)
    pieces: tuple[str, ...] = ()

    def message(self, names: Sequence[Argument], components: ComponentSet) -> Message:
        args: dict[str, Argument] = dict(self.args)
        for name, value in self.args.items():
            if name in _WORDS:
                args[name] = word(name.removeprefix("other_"), str(value))
            elif name == "rival" and value in range(1, len(names) + 1):
                args[name] = names[int(value) - 1]
        if "number" not in args:
            return Message(f"why-{self.key}", args)
        id = f"{self.args['good']}-{args['number']}"
        factory = Message("factory", {"id": id, "good": args["good"], "number": args["number"]})
        reason = Message(f"why-{self.key}", args | {"factory": factory})
        printed = components.factories.entries[id]
        if phrases := [*perk_phrases(printed), *ability_phrases(printed)]:
            return Message("why-with-ability", {"reason": reason, "ability": listed(phrases)})
        return reason


@dataclass(frozen=True, slots=True)
class Contrast:
    """The lines after the best turn and after the played one, and what differs at their ends."""

    line: tuple[str, ...] = ()
    played_line: tuple[str, ...] = ()
    causes: tuple[Cause, ...] = ()


NO_SINGLE_CAUSE = Cause("other", "none", 0, "none")


def causes_of(worse: Outcome, better: Outcome) -> list[Cause]:
    """One for each topic. Its weight is below zero where the worse line does better."""
    position = worse.position
    rounds_left = len(position.rounds) - worse.played[0].round
    # What is only built up is worth less the sooner the game ends.
    future = 0.0 if position.last_turns else min(1.0, (rounds_left + 0.5) / 4)
    regions = [] if worse.end.at(worse.played[0].number - 1).position().last_turns else REGIONS
    return [
        *(_region(worse, better, region) for region in regions),
        _achievements(worse, better),
        *_points(worse, better),
        *_money(worse, better, future),
        *_industry(worse, better, future),
    ]


def _pair(played: int, best: int) -> dict[str, int | str]:
    return {"played": played, "best": best}


def _region(worse: Outcome, better: Outcome, region: Region) -> Cause:
    seats = [company.seat for company in worse.position.companies]
    gains = {s: worse.region_points(region, s) - better.region_points(region, s) for s in seats}
    lost = -gains.pop(worse.seat)
    rival = max(gains, key=gains.__getitem__)
    weight = lost + sum(gains.values()) / len(gains)
    imminent = worse.scoring is not None and worse.scoring[0] == 1
    last = worse.standings[region].scoring == len(worse.end.components.scoring.points)
    when = "soon" if not worse.scoring else "last" if last else "held"
    args: dict[str, int | str] = {"region": region, "when": when, "rival": rival}
    pieces, key = [f"region:{region}"], "region"
    if lost <= 0:
        key = "region-rival"
        args |= _pair(worse.region_points(region, rival), better.region_points(region, rival))
    else:
        args |= _pair(worse.region_points(region), better.region_points(region))
        place, own = worse.rank(region, rival).place, worse.rank(region).place
        if gains[rival] > 0 and place and (own is None or place < own):
            key, args["place"] = "region-taken", place
            held = better.spaces_of(region)
            for (city, good), seat in worse.spaces_of(region).items():
                if seat == rival and held[city, good] == worse.seat:
                    key, args["city"], args["good"] = "space-taken", city, good
                    pieces = [f"space:{city}:{good}", f"region:{region}"]
    return Cause("scoring" if imminent else "region", region, weight, key, args, tuple(pieces))


def _achievements(worse: Outcome, better: Outcome) -> Cause:
    played, best = worse.company.achievements, better.company.achievements
    # Yen come and go, so they count for their achievement only at the very end.
    lasting = [
        name
        for name in ACHIEVEMENTS
        if name != "yen" or worse.position.last_turns or worse.end.is_over
    ]
    lost = {name: best[name].points - played[name].points for name in lasting}
    # What a contract pays, and counts for, is part of that contract's cause.
    if len(better.company.contracts) > len(worse.company.contracts):
        lost |= {
            name: 0
            for name in _FROM_CONTRACTS
            if name in lost and played[name].tile == best[name].tile
        }
    top, other = max(lost, key=lost.__getitem__), min(lost, key=lost.__getitem__)
    args = {"achievement": top, **_pair(played[top].points, best[top].points)}
    key = "achievement-units"
    if played[top].multiplier < best[top].multiplier:
        key = "achievement-tile"
        args |= {"tile": best[top].multiplier, "units": best[top].units}
        if lost[other] < 0 and played[other].multiplier > best[other].multiplier:
            key = "achievement-elsewhere"
            args |= {"other_achievement": other, "gained": -lost[other]}
    return Cause(
        "achievement", "achievements", sum(lost.values()), key, args, (f"achievement:{top}",)
    )


def _points(worse: Outcome, better: Outcome) -> Iterator[Cause]:
    played, best = worse.company, better.company
    missed = [f"contract:{id}" for id in best.contracts if id not in played.contracts]
    lost = best.earned["contracts"] - played.earned["contracts"]
    more = len(best.contracts) - len(played.contracts)
    args = _pair(len(played.contracts), len(best.contracts))
    if lost > 0:
        args |= {"points": lost}
    key = "contract-points" if lost > 0 else "contracts"
    yield Cause("export", "contracts", lost + 4.0 * more, key, args, tuple(missed))
    for source, theme in (("market", THEMES[0]), ("factories", THEMES[6]), ("rewards", THEMES[3])):
        own, other = (dict[str, int](each.earned.items())[source] for each in (played, best))
        yield Cause(theme, source, other - own, "source", {"source": source, **_pair(own, other)})
    unpaid = best.earned["wages"] - played.earned["wages"]
    yield Cause("wages", "unpaid", unpaid, "unpaid", {"points": unpaid}, ("consolidate",))


def _money(worse: Outcome, better: Outcome, future: float) -> Iterator[Cause]:
    prices = worse.end.components.prices
    point = max(1, prices.factory + prices.machine) / 8 / max(0.35, future)  # in yen
    extra = (worse.colours - better.colours) * prices.wage
    args = {**_pair(worse.colours, better.colours), "yen": extra}
    yield Cause("wages", "wages", extra / point, "wages", args, ("consolidate",))
    lost = better.actions - worse.actions
    for kind, worth in (("yen", 1 / point), ("coal", 0.7 * future), ("goods", 1.2), ("steps", 0.6)):
        own, other = worse.wasted[kind], better.wasted[kind]
        weight = worth * (own - other) * (future > 0)
        if kind == "yen" and own > other:
            weight, lost = weight + 2.5 * max(0, lost) * future, 0
        yield Cause("waste", f"wasted-{kind}", weight, f"wasted-{kind}", _pair(own, other))
    yield Cause(
        "waste", "actions", 2.5 * lost * future, "actions", _pair(worse.actions, better.actions)
    )


def _industry(worse: Outcome, better: Outcome, future: float) -> Iterator[Cause]:
    played, best = worse.company, better.company
    own, other = worse.made.total(), better.made.total()
    idle = [
        each.good
        for each in played.factories
        if better.made[each.good] and not worse.made[each.good]
    ]
    # The good of the better turn itself comes first.
    idle.sort(key=lambda good: good not in better.played[0].change.goods)
    args = _pair(own, other) | ({"good": idle[0]} if idle else {})
    pieces = tuple(f"plant:{good}" for good in idle[:1])
    weight = 1.3 * (other - own) * max(0.5, future)
    yield Cause("production", "goods", weight, "idle" if idle else "goods", args, pieces)
    weight = 2.5 * (better.machines - worse.machines) * future
    yield Cause(
        "production", "machines", weight, "machines", _pair(worse.machines, better.machines)
    )
    if missed := [each for each in best.factories if worse.owner_of(each.id) != worse.seat]:
        factory, rival = missed[0], worse.owner_of(missed[0].id)
        levels = sum(2 + f.level for f in best.factories) - sum(
            2 + f.level for f in played.factories
        )
        args = {"good": factory.good, "number": factory.id.partition("-")[2]}
        args["highest"] = max(worse.end.components.levels.influence[factory.level - 1])
        key = "factory-taken" if rival else "factory" if levels > 0 else "factory-other"
        weight = max(levels, 2) * 1.2 * future * (levels >= 0)
        yield Cause(
            "factory",
            "factory",
            weight,
            key,
            args | ({"rival": rival} if rival else {}),
            (f"factory:{factory.id}",),
        )
    for track in TRACKS:
        own_marker, marker = played.tracks[track], best.tracks[track]
        weight = 1.1 * (marker.step - own_marker.step) * future * (marker.value != own_marker.value)
        args = _pair(own_marker.value, marker.value)
        yield Cause("growth", track, weight, track, args, (f"advance:{track}",))
