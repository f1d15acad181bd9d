"""Component sets from the whole range that the model accepts, with its extremes above all."""

import random
from itertools import pairwise
from types import UnionType
from typing import Annotated, Union, get_args, get_origin, get_type_hints

from hypothesis import strategies as st
from pydantic import BaseModel

from nippon.components import (
    LOOPING_GAINS,
    ComponentSet,
    Factory,
    components_of,
    standard,
    values,
    words,
)

# How a table's numbers and list lengths are chosen between their bounds.
MOODS = {
    "standard": None,
    "lowest": lambda dice, low, high: low,
    "highest": lambda dice, low, high: high,
    "either": lambda dice, low, high: dice.choice((low, high)),
    "small": lambda dice, low, high: min(high, low + dice.randrange(3)),
    "any": lambda dice, low, high: dice.randint(low, high),
}
TABLES = [name for name in ComponentSet.model_fields if name in standard().sources()]


def _value(kind, pick, dice):
    """The bounds are read from the model, so that a wider one is tested at once."""
    kind, *notes = get_args(kind) if get_origin(kind) is Annotated else (kind,)
    if get_origin(kind) in (Union, UnionType):
        return _value(get_args(kind)[0], pick, dice)
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return _table(kind, pick, dice)
    if get_origin(kind) is dict:
        keys = get_args(get_args(kind)[0])
        chosen = dice.sample(keys, pick(dice, 0, len(keys)))
        return {key: _value(get_args(kind)[1], pick, dice) for key in chosen}
    bounds = [note for note in notes if isinstance(note, values.Whole | values.Items)]
    if not bounds:
        return dice.choice(get_args(kind))
    number = pick(dice, bounds[0].low, bounds[0].high)
    if kind is int:
        return number
    if values.DIFFERENT in notes:
        return dice.sample(words.GOODS, number)
    if values.RISING in notes:
        limits = get_args(get_args(kind)[0])[1]
        return sorted(dice.sample(range(limits.low, limits.high + 1), number))
    items = [_value(get_args(kind)[0], pick, dice) for _ in range(number)]
    return sorted(items) if values.NEVER_FALLING in notes else items


def _table(model, pick, dice):
    table = {}
    for name, kind in get_type_hints(model, include_extras=True).items():
        if name == "entries":
            ids = dice.sample(model.IDS, pick(dice, 0, len(model.IDS)))
            entry = get_args(model.model_fields[name].annotation)[1]
            table[name] = {id_: _table(entry, pick, dice) for id_ in ids}
        elif name in model.model_fields:
            table[name] = _value(kind, pick, dice)
    return table


def _remove_costs(data):
    data["levels"] |= {"knowledge": [0] * 3, "coal": [0] * 3}
    for factory in data["factories"]["entries"].values():
        factory["coal"] = 0
    for contract in data["contracts"]["entries"].values():
        contract["needs"] = [1] * len(contract["needs"])


def generated_set(moods, seed):
    dice, data = random.Random(seed), standard().model_dump(exclude={"names", "notes"})
    for name in TABLES:
        if pick := MOODS[moods[name]]:
            data[name] = _table(ComponentSet.model_fields[name].annotation, pick, dice)
    if moods.get("is_full"):
        data["factories"]["entries"] = {
            id_: _table(Factory, MOODS["small"], dice) for id_ in standard().factories.entries
        }
    if moods.get("is_free"):
        _remove_costs(data)
    # What the model asks of several values at once.
    if moods["slots"] != "standard":
        actions = dice.sample(words.ACTIONS, len(words.ACTIONS))
        cuts = [0, *sorted(dice.sample(range(1, len(actions)), 4)), len(actions)]
        data["slots"]["actions"] = [actions[start:end] for start, end in pairwise(cuts)]
    for region in words.REGIONS:
        data["regions"][region]["cities"] = getattr(standard().regions, region).cities
    for factory in data["factories"]["entries"].values():
        for trigger, gain in factory["when"].items():
            gain |= dict.fromkeys(LOOPING_GAINS.get(trigger, ()), 0)
        if moods.get("is_plain"):
            del factory["when"], factory["gain"]["trains"], factory["gain"]["ships"]
            del factory["perk"]["keep_yen"], factory["perk"]["keep_coal"]
    tracks = data["tracks"]
    for name in ("mine", "knowledge"):
        tracks[f"{name}_stars"] = [n for n in tracks[f"{name}_stars"] if n < len(tracks[name])]
    data["prices"]["machine"] = min(data["prices"]["machine"], tracks["income"][0])
    return components_of(data)


def with_abilities(seed):
    """The standard board, on which every factory has small gains, perks and events of all kinds."""
    return generated_set(_all("standard", is_full=True), seed)


def _all(mood, **but):
    return dict.fromkeys(TABLES, mood) | but


# Everything is free and as plentiful as can be: where counters would overflow.
RICHEST = _all("highest", prices="lowest", achievements="lowest", is_free=True)
EXTREMES = [_all("lowest"), _all("highest"), _all("lowest", prices="highest"), RICHEST]
EXTREMES.append(RICHEST | {"is_plain": True})  # with no more than layout 1 shows

_moods = st.sampled_from(list(MOODS))
moods = st.one_of(
    st.fixed_dictionaries(dict.fromkeys(TABLES, _moods) | {"is_plain": st.booleans()}),
    st.dictionaries(st.sampled_from(TABLES), _moods, max_size=4).map(lambda some: RICHEST | some),
)
