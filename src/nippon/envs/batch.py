"""Thousands of games stepped in one call, with NumPy arrays in and out."""

from array import array
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from nippon.bots import Bot
from nippon.engine import names
from nippon.engine.chance import mix
from nippon.engine.structs import allocate, overwrite
from nippon.envs import lengths, loops, settings
from nippon.envs.errors import EnvError
from nippon.envs.layouts import layout_for
from nippon.envs.loops import Flags, Floats, Integers, game_in
from nippon.envs.settings import Reward, Seating
from nippon.game import Game, IllegalError, Options, stream_of
from nippon.locales import Message

MOST_GAMES = 2**18  # about 4 GB, with the observations


class Batch(NamedTuple):
    """New arrays with one row a game. Seats count from 0, as they index the columns.

    Where a game is `done`, `rewards` and `points` are its last, and the rest is of the next game.
    """

    observations: Floats
    masks: Flags
    acting: Integers
    rewards: Floats
    points: Integers
    done: Flags


class BatchEnv:
    """Many games, each waiting for one step. Chance and bots move by themselves.

    With `rotate`, game n has the seating of `bots` moved n seats on.
    """

    def __init__(
        self,
        games: int,
        players: int = 4,
        *,
        reward: Reward = "win",
        bots: Seating | None = None,
        rotate: bool = False,
        nodes: int = settings.DEFAULT_NODES,
        options: Options | None = None,
        components: settings.Components = None,
        layout: int = 1,
    ) -> None:
        settings.check_reward(reward)
        self._blank = settings.blank_game(players, options, components)
        self._layout = layout_for(self._blank, layout)
        self.games = settings.whole("games", games, 1, MOST_GAMES)
        self.players = players = self._blank.players
        self._for_wins = reward == "win"
        self._bots = settings.Bots(bots, players, nodes)
        self._rotate = rotate
        self._every_game = np.arange(self.games, dtype=np.int64)
        self._seeds = np.zeros(self.games, np.int64)
        self._samples = 0
        self._is_ready = False

        self._buffer = allocate(loops.BatchGame, self.games)
        longest = lengths.most_player_steps(players) + lengths.most_chance_steps(players)
        self._history = np.zeros((self.games, longest), np.int16)
        for game in range(self.games):
            kinds = [_played_by(self._bot_at(game, seat)) for seat in range(players)]
            game_in(self._buffer, game).played_by[:players] = kinds
        self._has_other_bots = loops.OTHER_BOT in map(_played_by, self._bots.seating)

    @property
    def seeds(self) -> Integers:
        """Of the games under way. Each has the deal and the draws of `Game(players, seed)`."""
        return self._seeds.copy()

    def reset(self, seed: int | Sequence[int] | Integers | None = None) -> Batch:
        """Start every game anew, from a seed for each or from one for them all."""
        seeds = self._seeds_from(seed)
        self._is_ready, self._samples = False, 0
        for game, each in enumerate(seeds):
            self._restart(game, each)
        self._let_bots_play()
        points = np.empty((self.games, self.players), np.int64)
        for game in range(self.games):
            companies = game_in(self._buffer, game).state.players
            points[game] = [company.points for company in companies[: self.players]]
        return self._batch(
            np.zeros_like(points, np.float32), points, np.zeros(self.games, np.bool_)
        )

    def step(self, steps: ArrayLike) -> Batch:
        """Make one step in each game. If any is refused, no game changes."""
        chosen = self._checked(steps)
        self._is_ready = False  # until the bots are through, which may raise
        loops.make_steps(self._buffer, self._blank._packed, self._history, self._every_game, chosen)
        self._let_bots_play()

        rewards = np.empty((self.games, self.players), np.float32)
        points, done = np.empty(rewards.shape, np.int64), np.empty(self.games, np.bool_)
        loops.pay(self._buffer, self._for_wins, rewards, points, done)
        if ended := np.flatnonzero(done).tolist():
            for game in ended:
                self._restart(game, settings.next_seed(int(self._seeds[game])))
            self._let_bots_play()
        return self._batch(rewards, points, done)

    def sample(self) -> Integers:
        """A uniformly random legal step for each game. The same seeds give the same samples."""
        self._check_ready()
        self._samples += 1
        chosen = np.empty(self.games, np.int64)
        seed = mix(int(self._seeds[0]), self._samples)
        loops.pick_steps(self._buffer, self._blank._packed, seed, chosen)
        return chosen

    def game(self, index: int) -> Game:
        """A copy of one game as it stands, to look into, to record or to play on."""
        self._check_ready()
        return self._game(settings.whole("index", index, 0, self.games - 1))

    def _game(self, index: int) -> Game:
        game, played = self._blank.copy(), game_in(self._buffer, index)
        overwrite(game._state, played.state)
        game._history = array("h", self._history[index, : played.length].tobytes())
        game._phase = played.state.phase
        game._stream, game._deals = stream_of(self._seeds[index]), True
        return game

    def _bot_at(self, game: int, seat: int) -> str | Bot | None:
        return self._bots.seating[(seat - game) % self.players if self._rotate else seat]

    def _seeds_from(self, seed: Any) -> list[int]:
        if not np.iterable(seed):
            first = settings.checked_seed(seed)
            return [stream_of(f"game {game} of {first}") for game in range(self.games)]
        seeds = [settings.checked_seed(each) for each in seed]
        if len(seeds) != self.games:
            raise EnvError("env-seed-count", games=self.games, found=len(seeds))
        return seeds

    def _restart(self, game: int, seed: int) -> None:
        self._seeds[game] = seed
        blank, streams = self._blank, (stream_of(seed), stream_of(f"choices {seed}"))
        loops.restart(self._buffer, blank._packed, self._history, game, blank._buffer, *streams)

    def _let_bots_play(self) -> None:
        waiting = np.empty(self.games, np.bool_)
        while self._has_other_bots:
            loops.find_waiting(self._buffer, waiting)
            if not waiting.any():
                return
            for index in np.flatnonzero(waiting).tolist():
                game = self._game(index)
                bot = self._bot_at(index, game._state.seat)
                assert bot is not None
                turn = np.array(self._bots.steps(bot, game, int(self._seeds[index])), np.int64)
                here = np.full_like(turn, index)
                loops.make_steps(self._buffer, game._packed, self._history, here, turn)

    def _check_ready(self) -> None:
        if not self._is_ready:
            raise EnvError("env-reset-first")

    def _checked(self, steps: ArrayLike) -> Integers:
        self._check_ready()
        given = np.asarray(steps)
        if given.shape != (self.games,) or given.dtype.kind not in "iu":
            raise EnvError("env-steps", games=self.games, found=f"{given.dtype}{list(given.shape)}")
        chosen, count = np.array(given, np.int64), self._layout.player_steps
        index = loops.first_refused(self._buffer, self._blank._packed, chosen, count)
        if index == names.NONE:
            return chosen
        step = settings.whole(f"steps[{index}]", int(given[index]), 0, count - 1)
        refusal = self._game(index).why_not(step)
        assert refusal is not None
        why = Message("env-refused", {"game": str(index), "step": step, "why": refusal.message})
        raise IllegalError(refusal.rule, why)

    def _batch(self, rewards: Floats, points: Integers, done: Flags) -> Batch:
        observations = np.empty((self.games, self._layout.size), np.float32)
        masks = np.zeros((self.games, self._layout.player_steps), np.bool_)
        acting = np.empty(self.games, np.int64)
        self._layout.observe_all(self._buffer, self._blank._packed, observations, masks, acting)
        self._is_ready = True
        return Batch(observations, masks, acting, rewards, points, done)


def _played_by(bot: str | Bot | None) -> int:
    if bot is None:
        return loops.CALLER
    return loops.RANDOM if bot == "random" else loops.OTHER_BOT
