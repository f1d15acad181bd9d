"""Values that are legal but odd, and so may be slips of the finger."""

from collections.abc import Iterator, Mapping
from itertools import combinations, pairwise
from statistics import median_low
from typing import NamedTuple

from nippon.components.labels import NAMED
from nippon.components.model import ComponentSet, Gain
from nippon.components.words import BONUSES, REGIONS, YEN_PERKS
from nippon.locales import Argument, Message

Path = tuple[str | int, ...]
# Below ten, so that a stray zero is noticed beside a neighbour that is a little larger.
_TIMES = 7
_COIN = 100


class Oddity(NamedTuple):
    path: Path
    message: Message


def _odd(key: str, path: Path, **args: Argument) -> Oddity:
    return Oddity(path, Message(f"set-odd-{key}", args))


def _outliers(values: Mapping[Path, int], least: int = 1, times: int = _TIMES) -> Iterator[Oddity]:
    """Those far from the middle one. Where neither reaches `least`, a ratio says nothing."""
    given = {path: value for path, value in values.items() if value}
    for path, value in given.items():
        if others := [each for at, each in given.items() if at != path]:
            usual = median_low(others)
            low, high = sorted((value, usual))
            if high >= times * low and high >= least:
                yield _odd("high" if value > usual else "low", path, found=value, usual=usual)


def _gains(box: ComponentSet) -> Iterator[tuple[Path, Gain]]:
    for region in REGIONS:
        yield ("regions", region, "bonus"), getattr(box.regions, region).bonus
    for bonus in BONUSES:
        yield ("rewards", "bonus", bonus), getattr(box.rewards.bonus, bonus)
    for id, contract in box.contracts.entries.items():
        yield ("contracts", id, "gain"), contract.gain
    for id, factory in box.factories.entries.items():
        yield ("factories", id, "gain"), factory.gain
        for trigger, gain in factory.when.items():
            yield ("factories", id, "when", trigger), gain


def _rows(box: ComponentSet) -> Iterator[tuple[Path, tuple[int, ...]]]:
    """The rows of numbers that rise from left to right."""
    for track in ("income", "mine", "knowledge"):
        yield ("tracks", track), getattr(box.tracks, track)
    yield ("prices", "steps"), box.prices.steps
    yield ("levels", "knowledge"), box.levels.knowledge
    yield ("levels", "coal"), box.levels.coal
    yield ("transport", "spaces"), box.transport.spaces
    yield ("start", "points"), box.start.points


def _amounts(box: ComponentSet) -> Iterator[Oddity]:
    prices: dict[Path, int] = {
        ("prices", key): getattr(box.prices, key)
        for key in ("factory", "machine", "train", "ship", "wage")
    }
    yield from _outliers(prices)
    budgets: dict[Path, int] = {
        ("start", "yen"): box.start.yen,
        ("tracks", "income", 0): box.tracks.income[0],
    }
    yield from _outliers(budgets)
    yen = {(*path, "yen"): gain.yen for path, gain in _gains(box)}
    for id, factory in box.factories.entries.items():
        for perk, amount in factory.perk:
            if perk in YEN_PERKS:
                yen["factories", id, "perk", perk] = amount
    yield from _outliers(yen)
    others: dict[Path, int] = {
        ("prices", "steps", n): each for n, each in enumerate(box.prices.steps)
    }
    others["achievements", "yen", "per"] = box.achievements.yen.per
    for path, amount in {**prices, **budgets, **yen, **others}.items():
        if amount % _COIN:
            yield _odd("coins", path, found=amount)
    points = {(*path, "points"): gain.points for path, gain in _gains(box)}
    yield from _outliers(points, least=20)
    cities: dict[Path, tuple[int, ...]] = {
        ("foreign", "cities", city): each for city, each in box.foreign.cities.items()
    }
    for at, row in {("foreign", "values"): box.foreign.values, **cities}.items():
        yield from _outliers({(*at, n): each for n, each in enumerate(row)}, least=10)
    for place, column in enumerate(zip(*box.scoring.points, strict=True)):
        yield from _outliers(
            {("scoring", "points", n, place): each for n, each in enumerate(column)},
            least=20,
            times=5,
        )
    for path, row in _rows(box):
        for index, (before, after) in enumerate(pairwise(row), 1):
            if after < before:
                yield _odd("falls", (*path, index), before=before, after=after)
            elif before and after >= _TIMES * before:
                yield _odd("high", (*path, index), found=after, usual=before)
    for scoring, row in enumerate(box.scoring.points):
        for place, (before, after) in enumerate(pairwise(row), 1):
            if after > before:
                yield _odd("place", ("scoring", "points", scoring, place), found=after)


def _twins(box: ComponentSet) -> Iterator[Oddity]:
    for (first, one), (second, other) in combinations(box.factories.entries.items(), 2):
        if first.partition("-")[0] == second.partition("-")[0] and one == other:
            yield _odd("twin", ("factories", second), other=first)
    for (first, a), (second, b) in combinations(box.contracts.entries.items(), 2):
        if a == b:
            yield _odd("twin", ("contracts", second), other=first)
    for (at, left), (later, right) in combinations(enumerate(box.city_tiles.goods), 2):
        if left == right:
            yield _odd("twin", ("city_tiles", "goods", later), other=str(at + 1))


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.lower()))


def _names(box: ComponentSet) -> Iterator[Oddity]:
    """A record is read by its ids first, so a name must be neither another's id nor its name."""
    taken = {(kind, _letters(id)): id for id, kind in NAMED.items()}
    for id, name in box.names.items():
        for text in filter(None, (name.en, name.ko)):
            if (other := taken.setdefault((NAMED[id], _letters(text) or text), id)) != id:
                yield _odd("name", ("names", id), name=text, other=other)
            elif "#" in text:
                yield _odd("comment", ("names", id), name=text)


def _needs(box: ComponentSet) -> Iterator[Oddity]:
    for id, contract in box.contracts.entries.items():
        if max(contract.needs) > box.levels.storage:
            yield _odd("need", ("contracts", id, "needs"), storage=box.levels.storage)


def oddities_of(box: ComponentSet) -> list[Oddity]:
    """At most one for each value."""
    found: dict[Path, Oddity] = {}
    for oddity in (*_amounts(box), *_twins(box), *_needs(box), *_names(box)):
        found.setdefault(oddity.path, oddity)
    return list(found.values())
