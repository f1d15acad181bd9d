"""Whether a set lies outside all that the shipped network trained on."""

from collections.abc import Iterable, Iterator

from nippon.components import ComponentSet, Gain, oddities_of, words
from nippon.locales import Message

_K = 1000
# The limits leave some room around the sets that training draws.
_MOST_AT_ONCE = {"yen": 16 * _K, "points": 16, "coal": 8, "blueprints": 6}
_MOST_EACH_TIME = {"yen": 8 * _K, "points": 6, "coal": 4, "blueprints": 4}
_MOST_STEPS, _MOST_OF_A_PERK, _MOST_YEN_OF_A_PERK = 4, 5, 15 * _K
_MOST_OF_A_CONTRACT = {"yen": 50 * _K, "points": 45, "coal": 8, "blueprints": 6}

_Bound = tuple[Iterable[int], int, int]  # numbers, and the least and the most of each


def _gains(gains: Iterable[Gain], most: dict[str, int]) -> Iterator[_Bound]:
    for gain in gains:
        yield from (([amount], 0, most.get(name, _MOST_STEPS)) for name, amount in gain)


def _factories(box: ComponentSet) -> Iterator[_Bound]:
    yield [len(box.factories.entries)], 12, 36
    for factory in box.factories.entries.values():
        yield from _gains([factory.gain], _MOST_AT_ONCE)
        yield from _gains(factory.when.values(), _MOST_EACH_TIME)
        yield [factory.coal or 0], 0, 7
        yield [sum(amount > 0 for gain in factory.when.values() for _, amount in gain)], 0, 5
        for name, amount in factory.perk:
            yield [amount], 0, _MOST_YEN_OF_A_PERK if name in words.YEN_PERKS else _MOST_OF_A_PERK


def _bounds(box: ComponentSet) -> dict[str, Iterable[_Bound]]:
    start, prices, levels, tracks = box.start, box.prices, box.levels, box.tracks
    contracts = box.contracts.entries.values()
    achievements = {name: each.per for name, each in box.achievements if name != "source"}
    return {
        "start": [
            ([start.yen], 5 * _K, 24 * _K),
            ([start.coal, start.blueprints], 0, 6),
            (start.points, 0, 30),
        ],
        "prices": [
            ([prices.factory, prices.machine, prices.train, prices.ship], _K, 12 * _K),
            (prices.steps, _K // 2, 14 * _K),
            ([prices.advance], 2, 8),
            ([prices.wage], 0, 7 * _K),
            ([prices.unpaid_wage], 0, 6),
        ],
        "levels": [(levels.knowledge, 0, 9), (levels.coal, 0, 6), ([levels.storage], 3, 8)],
        "influence": [([len(box.influence.tiles)], 5, 18), ([max(box.influence.tiles)], 4, 11)],
        "tracks": [
            (tracks.income, 6 * _K, 48 * _K),
            (tracks.mine, 0, 20),
            (tracks.knowledge, 0, 14),
            (map(len, (tracks.income, tracks.mine, tracks.knowledge)), 4, 20),
            (map(len, (tracks.mine_stars, tracks.knowledge_stars)), 0, 8),
        ],
        "transport": [
            ([box.transport.train_influence, box.transport.ship_points], 0, 5),
            (box.transport.spaces, 1, 14),
        ],
        "scoring": [
            ([row[0] for row in box.scoring.points], 3, 40),
            (map(max, box.scoring.points), 0, 40),
        ],
        "rewards": _gains(dict(box.rewards.bonus).values(), _MOST_AT_ONCE),
        "achievements": [
            ([achievements.pop("yen")], 2 * _K, 15 * _K),
            (achievements.values(), 1, 4),
        ],
        "foreign": [
            (values, 0, 9) for values in (box.foreign.values, *box.foreign.cities.values())
        ],
        "regions": _gains((r.bonus for name, r in box.regions if name != "source"), _MOST_AT_ONCE),
        "contracts": [
            ([len(contracts)], 3, 12),
            *_gains((c.gain for c in contracts), _MOST_OF_A_CONTRACT),
        ],
        "factories": _factories(box),
    }


def unusual_tables(components: ComponentSet) -> tuple[str, ...]:
    """The tables whose numbers are far from any box's. The bots' judgement is rough with those."""
    return tuple(
        table
        for table, bounds in _bounds(components).items()
        if not all(low <= number <= high for numbers, low, high in bounds for number in numbers)
    )


def warnings_of(components: ComponentSet) -> list[tuple[tuple[str | int, ...], Message]]:
    """The set's odd values, and each unusual table that has none to explain it."""
    found = [(each.path, each.message) for each in oddities_of(components)]
    odd = {path[0] for path, _ in found}
    unusual = (table for table in unusual_tables(components) if table not in odd)
    return found + [((table,), Message("set-odd-unusual")) for table in unusual]
