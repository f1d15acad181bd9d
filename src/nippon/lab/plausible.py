"""Component sets that could be somebody's box, each made from a seed.

Most boxes will keep the tables that the rules print and differ in the rest. So each set first draws
how far it strays, and then varies each printed table with that chance.
"""

import itertools
import random
from collections.abc import Sequence
from typing import Any, TypeVar

from nippon.components import ComponentSet, components_of, shipped
from nippon.components.model import LOOPING_GAINS
from nippon.components.words import ACTIONS, CITIES, GOODS, REGIONS, TRIGGERS, Trigger

Data = dict[str, Any]
Item = TypeVar("Item")

_K = 1000
_STRAYING = (0.0, 0.15, 0.15, 0.4, 0.4, 0.85)

# Each thing that can be given, with how often it is and its amounts.
_Menu = dict[str, tuple[float, Sequence[int]]]
_ONCE: _Menu = {
    "yen": (2, range(2 * _K, 10 * _K, _K)),
    "coal": (2, (1, 2, 2, 3, 3, 4, 5)),
    "blueprints": (2, (1, 2, 2, 3, 4)),
    "points": (2, range(2, 10)),
    "income": (2, (1, 1, 2, 2, 3)),
    "mine": (2, (1, 2, 2, 3)),
    "knowledge": (2, (1, 2, 2, 3)),
    "machines": (2, (1, 1, 2)),
    "goods": (2, (1, 2, 2, 3, 4)),
}
_FREE_PIECES: _Menu = {"trains": (1.5, (1, 1, 2, 2, 3)), "ships": (1.5, (1, 1, 2, 2, 3))}
_EACH_TIME: _Menu = {
    "yen": (3, (_K, _K, 2 * _K, 2 * _K, 3 * _K, 4 * _K, 5 * _K)),
    "coal": (2, (1, 1, 1, 2)),
    "blueprints": (2, (1, 1, 1, 2)),
    "points": (3, (1, 1, 2, 2, 3, 4)),
    **dict.fromkeys(("income", "mine", "knowledge", "trains", "ships"), (0.8, (1,) * 9 + (2,))),
    "machines": (0.5, (1,)),
    "goods": (1.2, (1, 1, 1, 2)),
}
_PERKS: _Menu = {
    "budget_yen": (1, (_K, 2 * _K, 2 * _K, 3 * _K, 4 * _K, 5 * _K)),
    "budget_coal": (1, (1, 1, 2, 3)),
    "free_colours": (1, (1, 1, 1, 2)),
    "reward_level": (1, (1, 1, 1, 1, 2)),
    "machine_discount": (1, (_K, 2 * _K, 2 * _K, 3 * _K, 4 * _K)),
    "transport_discount": (1, (_K, 2 * _K, 2 * _K, 3 * _K, 4 * _K)),
    "export_yen": (1, (_K, 2 * _K, 2 * _K, 3 * _K, 4 * _K)),
    "export_points": (1, (1, 2, 2, 3, 4)),
    "market_points": (1, (1, 1, 2, 3)),
    "tile_strength": (1, (1, 1, 1, 2)),
    "train_influence": (1, (1, 1, 1, 2)),
    "ship_points": (1, (1, 1, 2)),
}
_KEEPING: _Menu = {
    "keep_yen": (1, (2 * _K, 3 * _K, 3 * _K, 4 * _K, 5 * _K, 6 * _K, 10 * _K)),
    "keep_coal": (1, (1, 1, 2, 2, 3, 4)),
}
_BONUSES: _Menu = {
    "yen": (1, (2 * _K, 3 * _K, 4 * _K, 5 * _K, 5 * _K, 6 * _K, 7 * _K)),
    "coal": (1, (1, 2, 2, 3)),
    "blueprints": (1, (1, 2, 2, 3)),
    "points": (1, (1, 2, 2, 3, 4)),
    **dict.fromkeys(("income", "mine", "knowledge"), (0.12, (1,))),
}


class _Sampler(random.Random):
    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return self.sample(items, len(items))

    def near(self, usual: int, reach: int, lowest: int = 0) -> int:
        return max(lowest, usual + round(self.triangular(-reach - 0.5, reach + 0.5)))

    def order(self, menu: _Menu, second: float = 0.0) -> dict[str, int]:
        """One thing from the menu, and a second with that chance."""
        often = [weight for weight, _ in menu.values()]
        names = self.choices(list(menu), often, k=1 + self.chance(second))
        return {name: self.choice(menu[name][1]) for name in names}

    def climb(self, first: int, rise: int, steps: int) -> list[int]:
        """A track that never falls: even, or quicker at one end, and a little rough."""
        bend, rough = self.uniform(0.7, 1.4), self.uniform(0, 0.6)
        rises = [(step / (steps - 1)) ** bend * rise for step in range(1, steps)]
        return [first, *sorted(first + max(0, round(self.gauss(each, rough))) for each in rises)]


def _start(rng: _Sampler, table: Data) -> None:
    table.update(yen=_K * rng.near(12, 5), coal=rng.near(2, 2), blueprints=rng.near(1, 2))
    first, gap = rng.choice((0, 5, 10, 10)), rng.choice((0, 1, 1, 2))
    table["points"] = [first + gap * seat for seat in range(4)]


def _prices(rng: _Sampler, table: Data) -> None:
    for name in ("factory", "machine", "train", "ship"):
        table[name] = _K * rng.near(table[name] // _K, 3, 2)
    rises = (rng.near(1, 1, 1), rng.near(2, 1, 1), rng.near(3, 2, 1))
    table["steps"] = [_K * price for price in itertools.accumulate(rises)]
    table.update(advance=rng.near(3, 2, 2), wage=_K * rng.near(3, 2), unpaid_wage=rng.near(2, 2))


def _slots(rng: _Sampler, table: Data) -> None:
    actions = rng.shuffled(ACTIONS)
    table["actions"] = [actions[slot::5] for slot in range(5)]
    if rng.chance(0.15):
        table["actions"][1].append(table["actions"][0].pop())


def _levels(rng: _Sampler, table: Data) -> None:
    if rng.chance(0.6):
        table["knowledge"] = sorted(rng.near(each, 1) for each in table["knowledge"])
    if rng.chance(0.6):
        table["coal"] = sorted(rng.near(each, 1) for each in table["coal"])
    if rng.chance(0.6):
        rows = table["influence"]
        table["influence"] = [sorted(rng.near(tile, 1, 1) for tile in row) for row in rows]
    table["storage"] = rng.near(4, 2, 3)


def _influence(rng: _Sampler, table: Data) -> None:
    highest = rng.near(7, 2)
    others = [1 + int(highest * rng.random() ** 1.6) for _ in range(rng.near(10, 4) - 4)]
    table["tiles"] = sorted([1, 3, 5, highest, *others])


def _tracks(rng: _Sampler, table: Data) -> None:
    lengths = [rng.near(11, rng.choice((1, 2, 5))) for _ in range(3)]
    income = rng.climb(rng.choice((12, rng.near(12, 4))), rng.near(14, 9), lengths[0])
    table["income"] = [_K * each for each in income]
    table["mine"] = rng.climb(rng.choice((2, rng.near(2, 2))), rng.near(8, 4), lengths[1])
    first = rng.choice((1, rng.near(1, 1)))
    table["knowledge"] = rng.climb(first, rng.near(6, 2) + rng.near(0, 2) - first, lengths[2])
    for name, length in zip(("mine_stars", "knowledge_stars"), lengths[1:], strict=True):
        places = range(rng.choice((1, 2, 3)), length)
        table[name] = sorted(rng.sample(places, min(len(places), rng.near(4, 2))))


def _transport(rng: _Sampler, table: Data) -> None:
    if rng.chance(0.6):
        table["income_at"] = sorted(rng.sample(range(1, 7), rng.near(3, 2)))
    table.update(train_influence=rng.near(2, 1), ship_points=rng.near(2, 2, 1))
    if rng.chance(0.5):
        table["spaces"] = sorted(rng.near(each, 2) for each in table["spaces"])


def _scoring(rng: _Sampler, table: Data) -> None:
    scale, second = rng.uniform(0.6, 1.35), rng.uniform(0.5, 0.85)
    shares = (1, second, second * rng.uniform(0.35, 0.85))
    firsts = sorted(scale * rng.near(row[0], 3) for row in table["points"])
    table["points"] = [[round(first * share) for share in shares] for first in firsts]


def _rewards(rng: _Sampler, table: Data) -> None:
    table.update(copies=rng.choice((1, 2, 2, 2, 3)), extra=rng.near(4, 3))
    table["bonus"] = {name: {name: rng.choice(_BONUSES[name][1])} for name in table["bonus"]}


def _achievements(rng: _Sampler, table: Data) -> None:
    pers = {
        "yen": range(3 * _K, 10 * _K, _K),
        **dict.fromkeys(("mine", "knowledge", "factories", "machines", "regions"), (1,) * 6 + (2,)),
        **dict.fromkeys(("trains", "ships", "contracts"), (1, 1, 2, 2, 2, 2, 3)),
    }
    reprint = rng.choice((0.0, 0.3, 1.0))
    for name, choices in pers.items():
        printed = int(rng.chance(0.35)) if rng.chance(reprint) else table[name]["printed"]
        table[name] = {"per": rng.choice(choices), "printed": printed}


def _foreign(rng: _Sampler, table: Data) -> None:
    mean = rng.uniform(0.8, 2.6)

    def values() -> list[int]:
        return [max(0, round(rng.gauss(mean, 1.1))) for _ in range(4)]

    table["values"] = values()
    if rng.chance(0.5):
        table["cities"] = {city: values() for city in CITIES}


def _regions(rng: _Sampler, table: Data) -> None:
    bonuses = rng.shuffled([table[region]["bonus"] for region in REGIONS])
    kind = rng.random()
    for region, usual in zip(REGIONS, bonuses, strict=True):
        same_kind = {name: rng.choice(_BONUSES[name][1]) for name in usual if usual[name]}
        bonus = usual if kind < 0.45 else same_kind if kind < 0.8 else rng.order(_BONUSES, 0.2)
        table[region] = {**table[region], "bonus": bonus}


def _city_tiles(rng: _Sampler, table: Data) -> None:
    table["goods"] = [rng.sample(GOODS, 4) for _ in range(rng.near(9, 3, len(CITIES)))]


def _contracts(rng: _Sampler, table: Data) -> None:
    richness, steps = rng.uniform(0.7, 1.4), rng.uniform(0.5, 1.8)
    table["entries"] = {}
    for number in range(rng.choice((8, 8, rng.near(8, 4)))):
        kinds = rng.choice((1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5))
        sizes = (1, 2, 2, 3, 3, 4) if kinds == 1 else (1, 1, 2, 2, 3) if kinds < 4 else (1, 1, 1, 2)
        needs = sorted(rng.choices(sizes, k=kinds), reverse=True)
        gain = {"income": min(3, max(0, round(rng.gauss(steps, 0.6))))}
        worth = max(
            1.0, richness * rng.uniform(0.75, 1.3) * (2.3 * sum(needs) + 2) - gain["income"]
        )
        in_yen = rng.choice((0, 0, 1, 1, 0.5) if sum(needs) < 5 else (0, 0, 0, 0, 0, 1, 0.4))
        gain |= {"yen": _K * round(worth * in_yen), "points": round(0.9 * worth * (1 - in_yen))}
        if rng.chance(0.08):
            gain |= rng.order({name: _BONUSES[name] for name in ("coal", "blueprints", "mine")})
        table["entries"][f"c{number + 1}"] = {"needs": needs, "gain": gain}


def _factory(rng: _Sampler, coal: int, triggered: float, second: float) -> Data:
    factory: Data = {}
    for _ in range(1 + rng.chance(second)):
        if rng.chance(triggered):
            trigger: Trigger = rng.choice(TRIGGERS)
            banned = LOOPING_GAINS.get(trigger, ())
            menu = {name: each for name, each in _EACH_TIME.items() if name not in banned}
            factory.setdefault("when", {})[trigger] = rng.order(menu, second / 2)
        elif rng.chance(0.08):
            factory["coal"] = max(0, coal + rng.choice((-2, -1, -1, -1, 1)))
        elif rng.chance(0.48):
            factory["gain"] = rng.order(_ONCE | _FREE_PIECES if triggered else _ONCE, second)
        else:
            factory["perk"] = rng.order(_PERKS | _KEEPING if triggered else _PERKS)
    return factory


def _factories(rng: _Sampler, coal: Sequence[int], abilities: bool) -> Data:
    triggered = rng.uniform(0.15, 0.65) if abilities else 0.0
    second, uneven = rng.choice((0.0, 0.1, 0.2, 0.45)), rng.choice((0, 0, 0, 2))
    return {
        f"{good}-{number + 1}": _factory(rng, coal[place // 2], triggered, second)
        for place, good in enumerate(GOODS)
        for number in range(rng.near(4, uneven))
    }


_PRINTED = (_start, _prices, _slots, _levels, _influence, _transport, _scoring, _rewards, _foreign)
_STAND_INS = (_tracks, _achievements, _regions, _city_tiles, _contracts)


def plausible_set(seed: int, abilities: bool | None = None) -> ComponentSet:
    """The same set on every machine. Unless told, three in five have section F's abilities."""
    rng = _Sampler(f"plausible {seed}")
    has_abilities = rng.chance(0.6) if abilities is None else abilities
    data = shipped("standard-1").model_dump()
    straying, renewing = rng.choice(_STRAYING), rng.choice((0.4, 0.9, 1.0, 1.0))
    for vary in (*_PRINTED, *_STAND_INS):
        table = data[vary.__name__[1:]]
        if rng.chance(straying if vary in _PRINTED else renewing):
            vary(rng, table)
            table["source"] = "stand-in"
    if has_abilities or rng.chance(renewing):
        data["factories"]["entries"] = _factories(rng, data["levels"]["coal"], has_abilities)
    if not has_abilities:
        data["foreign"]["cities"] = {}
    data["prices"]["machine"] = min(data["prices"]["machine"], data["tracks"]["income"][0])
    return components_of(data | {"id": f"plausible-{seed}"})
