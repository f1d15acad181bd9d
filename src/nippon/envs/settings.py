"""What the PettingZoo and batched environments share: their arguments, seeds and bots."""

import operator
import secrets
from collections.abc import Sequence
from contextlib import suppress
from os import PathLike
from typing import Any, Literal, TypeAlias, get_args

from nippon.bots import Bot, make_bot
from nippon.components import ComponentSet, find_components
from nippon.envs.errors import EnvError
from nippon.game import Game, Options, check_choice, stream_of
from nippon.locales import excerpt

Reward = Literal["win", "points"]
# For each seat: a built-in bot's name, anything with `choose(game)`, or None for the caller.
Seating: TypeAlias = Sequence[str | Bot | None]

# A set, a shipped set's id, a TOML file, or None for the standard set.
Components: TypeAlias = ComponentSet | str | PathLike[str] | None

DEFAULT_NODES = 30
_SEED_BITS = 62


def blank_game(players: int, options: Options | None, components: Components) -> Game:
    """Before its set-up. Making it checks these arguments."""
    if isinstance(components, str | PathLike):
        components = find_components(components) if components else None
    return Game(players, options=options, components=components, chance="manual")


def check_reward(reward: Reward) -> None:
    check_choice("reward", reward, get_args(Reward))


def whole(name: str, value: Any, low: int, high: int) -> int:
    with suppress(TypeError):
        if low <= (number := operator.index(value)) <= high:
            return number
    raise EnvError("env-not-whole", name=name, low=low, high=high, found=excerpt(repr(value)))


def checked_seed(seed: Any) -> int:
    """A new one for None."""
    return secrets.randbits(_SEED_BITS) if seed is None else whole("seed", seed, 0, 2**63 - 1)


def next_seed(seed: int) -> int:
    """The seed of the game that follows this one. Unlike `seed + 1`, it is no neighbour's."""
    return stream_of(f"after {seed}")


class Bots:
    """The bots of a table. A built-in one takes its game's seed, so that the game repeats."""

    def __init__(self, seating: Seating | None, players: int, nodes: int) -> None:
        if seating is None:
            seating = [None] * players
        if isinstance(seating, str) or not isinstance(seating, Sequence) or len(seating) != players:
            raise EnvError("env-seating", players=players, found=excerpt(repr(seating), 60))
        if all(bot is not None for bot in seating):
            raise EnvError("env-only-bots")
        self.seating = tuple(seating)
        self._nodes = whole("nodes", nodes, 1, 10**9)
        for bot in seating:
            if isinstance(bot, str):
                make_bot(bot, 0)
            elif bot is not None and not hasattr(bot, "choose"):
                raise EnvError("env-not-a-bot", found=excerpt(repr(bot), 60))

    def steps(self, bot: str | Bot, game: Game, seed: int) -> list[int]:
        """The steps of the bot's turn. It sees a copy that knows nothing of the draws to come."""
        if isinstance(bot, str):
            bot = make_bot(bot, seed, nodes=self._nodes)
        return game.steps_of(bot.choose(game.for_bot(stream_of(f"view {seed} {game.turns}"))))
