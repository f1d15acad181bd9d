"""A new game's arguments, checked and laid out; and a game's set-up, read back."""

from collections.abc import Sequence
from functools import lru_cache
from typing import get_args

from nippon.components import ComponentSet, components_of, standard, words
from nippon.engine import entries
from nippon.engine.names import CITY_SPACES, SEATS
from nippon.engine.packing import pack
from nippon.engine.setup import lay_city
from nippon.engine.state import State, state_in
from nippon.engine.structs import Bytes, allocate
from nippon.engine.tables import tables_in
from nippon.game.errors import IllegalError, UnreadableError
from nippon.game.record import check_name
from nippon.game.setup import Options, RoundEnd, Setup
from nippon.game.steps import Step
from nippon.game.surveying import goods_round
from nippon.game.turns import Reward
from nippon.locales import Argument, Message, excerpt, listed, word


def check_choice(key: str, value: object, allowed: Sequence[object]) -> None:
    if value not in allowed:
        args: dict[str, Argument] = {
            "key": key,
            "found": excerpt(repr(value)),
            "allowed": listed(map(repr, allowed), "or"),
        }
        raise UnreadableError(Message("record-option", args))


def check_type(name: str, value: object, *kinds: type) -> None:
    if not isinstance(value, kinds):
        wanted = listed((kind.__name__ for kind in kinds), "or")
        args: dict[str, Argument] = {"name": name, "wanted": wanted, "found": type(value).__name__}
        raise TypeError(Message("wrong-type", args).text())


@lru_cache(maxsize=64)
def tables_of(components: ComponentSet) -> Bytes:
    """Pydantic's `model_copy` checks nothing, and only a checked set cannot overflow the engine."""
    if components is not standard():
        components_of(components.model_dump(warnings=False))
    return pack(components)


def seat_names(players: int | None, names: Sequence[str] | None) -> tuple[str, ...]:
    if players is None:
        players = SEATS if names is None else len(names)
    if players not in range(2, SEATS + 1):
        raise IllegalError("S1", Message("refusal-players", {"found": excerpt(repr(players))}))
    if names is None:
        return tuple(f"P{seat + 1}" for seat in range(int(players)))
    if isinstance(names, str) or len(names) != players:
        raise IllegalError("S1", Message("refusal-names", {"players": players}))
    for name in names:
        check_type("names[]", name, str)
    return tuple(map(check_name, names))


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


def removals(setup: Setup) -> list[Step]:
    tiles = sorted(setup.rewards_removed, key=lambda tile: tile.multiplier)
    return [Step("remove", multiplier=tile.multiplier, bonus=tile.bonus) for tile in tiles]


def setup_of(state: State, chance: Sequence[int]) -> Setup:
    cities = {
        city: tuple(words.GOODS[good] for good in goods_round(state, number))
        for number, city in enumerate(words.CITIES)
    }
    made = map(Step.of, sorted(chance))
    return Setup(cities, tuple(Reward(s.multiplier, s.bonus) for s in made if s.multiplier))
