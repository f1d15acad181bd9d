"""The layouts of observations and masks, by version. A released one never changes."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from types import ModuleType
from typing import Any

from nippon.components import ComponentSet
from nippon.engine.structs import Bytes
from nippon.envs import layout_1, layout_2
from nippon.envs.errors import EnvError
from nippon.envs.loops import Flags, Floats, Integers
from nippon.game import OPTIONS, Constants, Game, word_for
from nippon.locales import excerpt, listed

# The default layout's, which stays the first.
VERSION, OBSERVATION_SIZE, PLAYER_STEPS = 1, layout_1.SIZE, layout_1.PLAYER_STEPS


@dataclass(frozen=True, eq=False)
class Layout:
    version: int
    size: int
    player_steps: int  # the length of a mask
    steps: int  # with those of chance
    places: Mapping[str, Integers]
    scales: Floats
    lowest: Floats
    highest: Floats
    observe_one: Callable[[Bytes, int, Floats], None]
    observe_all: Callable[[Bytes, Bytes, Floats, Flags, Integers], None]
    # What it can show. Any other option must have its default, and a factory no other key.
    options: tuple[str, ...]
    factory_keys: tuple[str, ...]


def _layout(version: int, module: ModuleType, triggers: tuple[str, ...] = ()) -> Layout:
    gains = ("gain", *(f"when.{trigger}" for trigger in triggers))
    return Layout(
        version=version,
        size=module.SIZE,
        player_steps=module.PLAYER_STEPS,
        steps=module.STEPS,
        places=module.PLACES,
        scales=module.SCALES,
        lowest=module.LOWEST,
        highest=module.HIGHEST,
        observe_one=module.observe_one,
        observe_all=module.observe_all,
        options=layout_1.OPTIONS,
        factory_keys=(
            "coal",
            *(f"{gain}.{part}" for gain in gains for part in module.GAINS),
            *(f"perk.{perk}" for perk in module.PERKS),
        ),
    )


LAYOUTS = {1: _layout(1, layout_1), 2: _layout(2, layout_2, layout_2.TRIGGERS)}


def layout_of(version: int) -> Layout:
    try:
        return LAYOUTS[version]
    except (KeyError, TypeError):
        found, known = excerpt(repr(version)), listed(LAYOUTS)
        raise EnvError("env-no-layout", found=found, known=known) from None


def layout_for(game: Game, version: int) -> Layout:
    """That layout, unless it cannot show this game's set or options."""
    layout = layout_of(version)
    _check_shown(layout, game._constants)
    return layout


@lru_cache(maxsize=64)
def _check_shown(layout: Layout, constants: Constants) -> None:
    """Cached, as every observation asks."""
    unshown = [
        f"{option.key}: {word_for(option.of(constants.options))}"
        for option in OPTIONS
        if option.name not in layout.options and option.of(constants.options) != option.default
    ]
    unshown += _unshown_keys(layout, constants.components)
    if unshown:
        raise EnvError("env-layout-cannot-show", layout=layout.version, parts=listed(unshown[:8]))


@lru_cache(maxsize=64)
def _unshown_keys(layout: Layout, components: ComponentSet) -> tuple[str, ...]:
    return tuple(
        f"{id} {key}"
        for id, factory in components.factories.entries.items()
        for key in _keys_in(factory.model_dump(exclude_defaults=True))
        if key not in layout.factory_keys
    )


def _keys_in(table: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from _keys_in(value, f"{prefix}{key}.")
        else:
            yield prefix + key
