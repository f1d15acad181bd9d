"""Nippon as an OpenSpiel game. Importing this registers it. It needs the `research` extra."""

from collections.abc import Sequence
from dataclasses import astuple
from typing import Any, Self

import numpy as np

from nippon.components import read_components, standard, write_components
from nippon.engine import names
from nippon.engine.rounds import win_share
from nippon.envs import lengths, settings
from nippon.envs.errors import EnvError, needing_the_extra
from nippon.envs.layouts import Layout, layout_for
from nippon.envs.loops import Floats
from nippon.envs.observations import decode_observation, observe
from nippon.envs.rendering import render
from nippon.game import OPTIONS, Game, Options, Step

with needing_the_extra():
    import pyspiel

__all__ = ["NipponGame", "NipponState"]

_DEFAULTS: dict[str, Any] = {
    "players": names.SEATS,
    **{option.name: option.default for option in OPTIONS},
    "components": "",  # a shipped set's id or a TOML file, in place of the standard set
    "layout": 1,
}
_TYPE = pyspiel.GameType(
    short_name="nippon",
    long_name="Nippon",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.CONSTANT_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=names.SEATS,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


class NipponGame(pyspiel.Game):  # type: ignore[misc]
    """Actions and chance outcomes are step numbers. A win is worth 1, and a shared one its part."""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        chosen = _DEFAULTS | (params or {})
        options = Options(*(chosen[option.name] for option in OPTIONS))
        blank = settings.blank_game(chosen["players"], options, chosen["components"])
        layout = layout_for(blank, chosen["layout"])
        info = pyspiel.GameInfo(
            num_distinct_actions=layout.player_steps,
            max_chance_outcomes=layout.steps,
            num_players=blank.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=1.0,
            max_game_length=lengths.most_player_steps(blank.players),
        )
        super().__init__(_TYPE, info, params or {})
        self._blank, self._layout = blank, layout

    def __reduce__(self) -> tuple[Any, ...]:
        return NipponGame, (self.get_parameters(),)

    def new_initial_state(self) -> "NipponState":
        return NipponState(self, self._blank.copy())

    def max_chance_nodes_in_history(self) -> int:
        return lengths.most_chance_steps(self._blank.players)

    def make_py_observer(self, kind: Any = None, params: dict[str, Any] | None = None) -> Any:
        if params:
            raise EnvError("env-observer-parameters")
        if kind is None or (kind.public_info and not kind.perfect_recall):
            return _PositionObserver(self._layout)
        return _HistoryObserver(kind.public_info)


class _Play:
    """A state's one attribute. OpenSpiel clones it by deepcopy, and serialises it by pickle."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def __deepcopy__(self, memo: object) -> Self:
        return type(self)(self.game.copy())

    def __reduce__(self) -> tuple[Any, ...]:
        # Steps and TOML outlast a release, which the engine's bytes need not.
        game = self.game
        first, second, *later = astuple(game.options)
        toml = "" if game.components == standard() else write_components(game.components)
        steps = list(game._history)
        return _replayed, (game.players, first, second, toml, steps, *later)


def _replayed(
    players: int, first: Any, second: Any, toml: str, steps: Sequence[int], *later: Any
) -> _Play:
    """Serialised states name this function, so it keeps its name and its arguments.

    `first`, `second` and `later` are the options, in their order.
    """
    options, components = Options(first, second, *later), read_components(toml) if toml else None
    game = Game(players, options=options, components=components, chance="manual")
    for step in steps:
        game.step(step)
    return _Play(game)


class NipponState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: NipponGame, position: Game) -> None:
        super().__init__(game)
        self._play = _Play(position)

    @property
    def game(self) -> Game:
        """A copy as a `nippon.Game`, to look into, to record or to hand to a built-in bot."""
        return self._play.game.copy()

    def current_player(self) -> int:
        game = self._play.game
        if game.is_chance:
            return _CHANCE
        return _TERMINAL if game.is_over else game._state.seat

    def is_terminal(self) -> bool:
        return self._play.game.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self._play.game.chances()

    def returns(self) -> list[float]:
        game = self._play.game
        return [win_share(game._state, n) if game.is_over else 0.0 for n in range(game.players)]

    def _legal_actions(self, player: int) -> list[int]:
        return self._play.game.legal_steps()

    def _apply_action(self, action: int) -> None:
        self._play.game.step(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return str(Step.of(action))

    def __str__(self) -> str:
        # Programs compare these strings, so they do not follow the user's language.
        return render(self._play.game, "en")


class _PositionObserver:
    def __init__(self, layout: Layout) -> None:
        self._version = layout.version
        self.tensor = np.zeros(layout.size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: NipponState, player: int) -> None:
        self.tensor[:] = observe(state._play.game, player + 1, layout=self._version)

    def string_from(self, state: NipponState, player: int) -> str:
        observation = observe(state._play.game, player + 1, layout=self._version)
        fields = decode_observation(observation, layout=self._version)
        return "\n".join(f"{name} {values.tolist()}" for name, values in fields.items())


class _HistoryObserver:
    """With perfect recall a player knows the whole history. Nothing is private."""

    tensor = None

    def __init__(self, sees_public: bool) -> None:
        self._sees_public = sees_public
        self.dict: dict[str, Floats] = {}

    def set_from(self, state: NipponState, player: int) -> None:
        """It has no tensor."""

    def string_from(self, state: NipponState, player: int) -> str:
        return str(state.history_str()) if self._sees_public else ""


pyspiel.register_game(_TYPE, NipponGame)
