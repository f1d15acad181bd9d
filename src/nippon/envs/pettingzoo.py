"""Nippon as a PettingZoo AEC environment. It needs the `research` extra."""

from typing import Any, ClassVar, Literal

import numpy as np
from numpy.typing import NDArray

from nippon.engine.rounds import win_share
from nippon.envs import settings
from nippon.envs.errors import EnvError, needing_the_extra
from nippon.envs.layouts import VERSION, Layout, layout_for
from nippon.envs.observations import observe
from nippon.envs.rendering import render
from nippon.envs.settings import Reward, Seating
from nippon.game import Game, Options, check_choice

with needing_the_extra():
    from gymnasium import spaces
    from pettingzoo import AECEnv

__all__ = ["NipponEnv", "env", "raw_env"]


class NipponEnv(AECEnv):  # type: ignore[misc]
    """An agent makes one small step at a time, and so acts several times running.

    Agent `player_0` has seat 1. A seat with a bot has no agent, and moves by itself.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": f"nippon_v{VERSION}",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
        "render_fps": 1,
    }

    def __init__(
        self,
        players: int = 4,
        *,
        reward: Reward = "win",
        bots: Seating | None = None,
        nodes: int = settings.DEFAULT_NODES,
        options: Options | None = None,
        components: settings.Components = None,
        render_mode: Literal["ansi", "human"] | None = None,
        layout: int = 1,
    ) -> None:
        super().__init__()
        settings.check_reward(reward)
        check_choice("render_mode", render_mode, (None, *self.metadata["render_modes"]))
        self._game = settings.blank_game(players, options, components)
        self._layout = shown = layout_for(self._game, layout)
        self._bots = settings.Bots(bots, self._game.players, nodes)
        self._reward = reward
        self._seed: int | None = None
        self.render_mode = render_mode
        self._seats = {
            f"player_{seat}": seat for seat, bot in enumerate(self._bots.seating) if bot is None
        }
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        self.action_spaces = {agent: spaces.Discrete(shown.player_steps) for agent in self._seats}
        self.observation_spaces = {agent: _observation_space(shown) for agent in self._seats}
        self.state_space = _observation_space(shown)["observation"]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    @property
    def game(self) -> Game:
        """A copy of the game as it stands, to look into, to record or to play on."""
        return self._begun().copy()

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `Game(players, seed)` does. With no seed, the last one decides the next."""
        if seed is None and self._seed is not None:
            seed = settings.next_seed(self._seed)
        seed, old = settings.checked_seed(seed), self._game
        game = Game(old.players, seed, options=old.options, components=old.components)
        self._let_bots_play(game, seed)
        self._game, self._seed = game, seed
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._paid = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = f"player_{game._state.seat}"
        if self.render_mode == "human":
            self.render()

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        self._begun()
        return super().agent_iter(max_iter)

    def last(self, observe: bool = True) -> Any:
        self._begun()
        return super().last(observe)

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        game, seat = self._begun(), self._seats[agent] + 1
        mask = np.zeros(self._layout.player_steps, np.int8)
        if seat == game.to_move:
            mask[game.legal_steps()] = 1
        return {
            "observation": observe(game, seat, layout=self._layout.version),
            "action_mask": mask,
        }

    def state(self) -> NDArray[np.float32]:
        """The position as seat 1 sees it. Nothing in it is hidden from any seat."""
        return observe(self._begun(), 1, layout=self._layout.version)

    def step(self, action: int | np.integer[Any] | None) -> None:
        """A step that is refused raises, and changes nothing."""
        if self._seed is None or not self.agents:
            raise EnvError("env-reset-first")
        if self._game.is_over:
            self._was_dead_step(action)
            return
        # On a copy, so that a bot that raises leaves the game as it was.
        game = self._game.copy()
        game.step(settings.whole("action", action, 0, self._layout.player_steps - 1))
        self._let_bots_play(game, self._seed)
        turn_ended, self._game = game.turns != self._game.turns, game

        self._cumulative_rewards[self.agent_selection] = 0.0
        self._pay()
        if game.is_over:
            self.terminations = dict.fromkeys(self.agents, True)
            companies = game._state.players
            for agent, seat in self._seats.items():
                self.infos[agent] = {"points": companies[seat].points}
        else:
            self.agent_selection = f"player_{game._state.seat}"
        if self.render_mode == "human" and turn_ended:
            self.render()

    def render(self) -> str | None:
        """The table as text: printed in the mode `human`, and otherwise returned."""
        text = render(self._begun())
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _begun(self) -> Game:
        if self._seed is None:
            raise EnvError("env-reset-first")
        return self._game

    def _let_bots_play(self, game: Game, seed: int) -> None:
        while (seat := game.to_move) and (bot := self._bots.seating[seat - 1]) is not None:
            for step in self._bots.steps(bot, game, seed):
                game.step(step)

    def _pay(self) -> None:
        state, is_over = self._game._state, self._game.is_over
        for agent, seat in self._seats.items():
            if self._reward == "points":
                total = float(state.players[seat].points)
            else:
                total = win_share(state, seat) if is_over else 0.0
            self.rewards[agent], self._paid[agent] = total - self._paid[agent], total
        self._accumulate_rewards()


def _observation_space(layout: Layout) -> spaces.Dict:
    return spaces.Dict(
        {
            "observation": spaces.Box(layout.lowest, layout.highest, dtype=np.float32),
            "action_mask": spaces.Box(0, 1, (layout.player_steps,), np.int8),
        }
    )


# It checks the order of calls and each action itself, so it needs none of PettingZoo's wrappers.
env = raw_env = NipponEnv
