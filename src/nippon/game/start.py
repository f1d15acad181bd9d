"""A new game's first state, made from its arguments; and its set-up, read back."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from nippon.components import ComponentSet, components_of, standard, words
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
from nippon.game.options import OPTIONS, Options
from nippon.game.setup import Setup
from nippon.game.steps import Step
from nippon.game.turns import Reward
from nippon.locales import Message, word


@lru_cache(maxsize=64)
def tables_of(components: ComponentSet) -> Bytes:
    """Pydantic's `model_copy` checks nothing, and only a checked set cannot overflow the engine."""
    if components is not standard():
        components_of(components.model_dump(warnings=False))
    return pack(components)


def first_state(packed: Bytes, seats: int, options: Options, setup: Setup | None) -> Bytes:
    check_type("options", options, Options)
    for option in OPTIONS:
        check_choice(option.name, option.of(options), option.values)
    buffer = allocate(State)
    numbers = [option.values.index(option.of(options)) for option in OPTIONS]
    entries.start(buffer, packed, seats, np.array(numbers, np.uint8))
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
