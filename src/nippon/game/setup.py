"""A game's set-up: checked and laid out for the engine, and read back from it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import get_args

from nippon.components import ComponentSet, components_of, standard, words
from nippon.components.words import City, Good
from nippon.engine import entries
from nippon.engine.names import CITY_SPACES
from nippon.engine.packing import pack
from nippon.engine.setup import lay_city
from nippon.engine.state import State, state_in
from nippon.engine.structs import Bytes, allocate
from nippon.engine.tables import tables_in
from nippon.game.arguments import check_choice, check_type
from nippon.game.derive.position import city_goods
from nippon.game.errors import IllegalError
from nippon.game.options import Options, RoundEnd
from nippon.game.steps import Step
from nippon.game.turns import Reward
from nippon.locales import Message, word


@dataclass(frozen=True, slots=True)
class Setup:
    """Each city's goods in the order of its foreign values, and the reward tiles left out."""

    cities: Mapping[City, tuple[Good, ...]]
    rewards_removed: tuple[Reward, ...] = ()


@lru_cache(maxsize=64)
def tables_of(components: ComponentSet) -> Bytes:
    """Pydantic's `model_copy` checks nothing, and only a checked set cannot overflow the engine."""
    if components is not standard():
        components_of(components.model_dump(warnings=False))
    return pack(components)


def first_state(packed: Bytes, seats: int, options: Options, setup: Setup | None) -> Bytes:
    check_type("options", options, Options)
    check_choice("round_end", options.round_end, get_args(RoundEnd))
    check_choice("final_reward", options.final_reward, (True, False))
    buffer = allocate(State)
    late_restock = options.round_end == "empty-slot"
    entries.start(buffer, packed, seats, late_restock, bool(options.final_reward))
    if setup is None:
        return buffer
    check_type("setup", setup, Setup)
    for city in words.CITIES:
        goods = setup.cities.get(city, ())
        if not len(goods) == len(set(goods) & set(words.GOODS)) == CITY_SPACES:
            raise IllegalError("S2", Message("refusal-city-goods", {"city": word("city", city)}))
        a, b, c, d = map(words.GOODS.index, goods)
        lay_city(state_in(buffer, 0), tables_in(packed, 0), (a, b, c, d))
    return buffer


def removals_of(setup: Setup) -> list[Step]:
    tiles = sorted(setup.rewards_removed, key=lambda tile: tile.multiplier)
    return [Step("remove", multiplier=tile.multiplier, bonus=tile.bonus) for tile in tiles]


def setup_of(state: State, chance: Sequence[int]) -> Setup:
    cities = {
        city: tuple(words.GOODS[good] for good in city_goods(state, number))
        for number, city in enumerate(words.CITIES)
    }
    made = map(Step.of, sorted(chance))
    return Setup(cities, tuple(Reward(s.multiplier, s.bonus) for s in made if s.multiplier))
