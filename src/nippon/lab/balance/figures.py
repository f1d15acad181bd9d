"""Every figure of the report, for one variant."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nippon.components import ComponentSet, words
from nippon.lab.balance.estimates import Estimate, Sample
from nippon.lab.balance.experiment import ACTIONS, Deal, Experiment, Outcome, SeatTally

Numbers = NDArray[np.float64]


class Key(NamedTuple):
    table: str
    item: str
    measure: str


Figures = dict[Key, Estimate]
_Rows = Iterator[tuple[str, str, dict[str, Estimate | None]]]


def figures_of(experiment: Experiment, deals: Sequence[Deal]) -> list[Figures]:
    """By variant. What nobody did has no figure for how they fared."""
    figures = []
    for index, variant in enumerate(experiment.variants):
        games = _FreeGames([deal.free[index] for deal in deals], experiment.players)
        rows = list(games.rows(variant.components))
        if experiment.forced:
            rows += _forced_rows([deal.forced[index] for deal in deals], variant.components)
        figures.append(
            {
                Key(table, item, measure): estimate
                for table, item, measures in rows
                for measure, estimate in measures.items()
                if estimate is not None
            }
        )
    return figures


def changes_between(first: Figures, second: Figures) -> Figures:
    return {key: second[key] - first[key] for key in first if key in second}


class _FreeGames:
    def __init__(self, games: Sequence[Outcome], players: int) -> None:
        self._players = players
        self._turns = [game.turns for game in games]
        self._tallies = [tally for game in games for tally in game.seats]
        self._games = Sample(np.arange(len(games)), len(games))
        self._seats = Sample(np.repeat(self._games.deal_of, players), len(games))
        self._points = self._each(lambda tally: tally.points)
        self._wins = self._each(lambda tally: tally.win)
        self._leads = np.array([game.lead(n + 1) for game in games for n in range(players)])

    def rows(self, components: ComponentSet) -> _Rows:
        for seat in range(self._players):
            yield "seats", str(seat + 1), self._seat(seat)
        for action in ACTIONS:
            yield "actions", action, self._action(action)
        for factory in components.factories.entries:
            yield "openings", factory, self._opening(factory)
            yield "factories", factory, self._factory(factory)
        for contract in components.contracts.entries:
            yield "contracts", contract, self._contract(contract)
        for title in words.ACHIEVEMENTS:
            yield "achievements", title, self._achievement(title)
        for source in words.SOURCES:
            yield "sources", source, self._source(source)
        for name in ("factories", "contracts"):
            counts = [len(getattr(tally, name)) for tally in self._tallies]
            yield "totals", name, {"mean": self._seats.mean(counts)}
        yield "length", "turns", {"mean": self._games.mean(self._turns)}
        for name, estimate in self._scores().items():
            yield "scores", name, {"mean": estimate}

    def _each(self, read: Callable[[SeatTally], float]) -> Numbers:
        return np.array([read(tally) for tally in self._tallies], np.float64)

    def _by_game(self, numbers: Numbers) -> Numbers:
        return numbers.reshape(-1, self._players)

    def _results_of(self, users: NDArray[np.bool_]) -> dict[str, Estimate | None]:
        return {
            "win": self._seats.rate(self._wins, users),
            "lead": self._seats.mean(self._leads, users),
        }

    def _seat(self, seat: int) -> dict[str, Estimate | None]:
        in_seat = np.arange(len(self._tallies)) % self._players == seat
        return {**self._results_of(in_seat), "points": self._seats.mean(self._points, in_seat)}

    def _action(self, action: str) -> dict[str, Estimate | None]:
        times = self._each(lambda tally: tally.actions[action])
        # Nearly everybody uses most actions, so users at large would fare exactly evenly.
        keen = self._by_game(times) > self._by_game(times).mean(axis=1, keepdims=True)
        use = {"times": self._seats.mean(times), "used": self._seats.rate(times > 0)}
        return use | self._results_of(keen.ravel())

    def _opening(self, factory: str) -> dict[str, Estimate | None]:
        first = self._each(lambda tally: next(iter(tally.factories), None) == factory) > 0
        by_seat = enumerate(self._by_game(first.astype(np.float64)).T, 1)
        shares = {f"first-{seat}": self._games.rate(games) for seat, games in by_seat}
        return shares | self._results_of(first)

    def _factory(self, factory: str) -> dict[str, Estimate | None]:
        rounds = self._each(lambda tally: tally.factories.get(factory, 0))
        return {
            "used": self._games.rate(self._by_game(rounds).any(axis=1)),
            "round": self._seats.mean(rounds, rounds > 0),
            **self._results_of(rounds > 0),
        }

    def _contract(self, contract: str) -> dict[str, Estimate | None]:
        fulfilled = self._each(lambda tally: contract in tally.contracts) > 0
        return {"used": self._seats.rate(fulfilled), **self._results_of(fulfilled)}

    def _achievement(self, title: str) -> dict[str, Estimate | None]:
        tiles = self._each(lambda tally: tally.multipliers.get(title, 0))
        points = self._each(lambda tally: tally.achievements[title])
        return {
            "used": self._seats.rate(tiles > 0),
            "tile": self._seats.mean(tiles, tiles > 0),
            "points": self._seats.mean(points, tiles > 0),
            **self._results_of(tiles > 0),
        }

    def _source(self, source: str) -> dict[str, Estimate | None]:
        points = self._each(lambda tally: tally.sources[source])
        return {"points": self._seats.mean(points), "winners": self._seats.mean(points, self._wins)}

    def _scores(self) -> dict[str, Estimate | None]:
        ranked = np.sort(self._by_game(self._points))
        variance = self._seats.mean((self._points - self._points.mean()) ** 2)
        return {
            "points": self._seats.mean(self._points),
            "deviation": variance and variance.root(),
            "winner": self._games.mean(ranked[:, -1]),
            "margin": self._games.mean(ranked[:, -1] - ranked[:, -2]),
            "gap": self._games.mean(ranked[:, -1] - ranked[:, 0]),
        }


def _forced_rows(games: Sequence[Outcome], components: ComponentSet) -> _Rows:
    """How a seat fared when a factory was drawn, against when it could have been and was not.

    Each draw is weighted by the inverse of its chance, so that both sides stand for the same
    moments. The forecast from before the draw is taken off, which removes noise and no effect.
    """
    lots = [(index, game, purchase) for index, game in enumerate(games) for purchase in game.lots]
    sample = Sample(np.array([index for index, _, _ in lots], np.int64), len(games))
    surprises = {
        "lead": [game.lead(purchase.seat) - purchase.expected_lead for _, game, purchase in lots],
        "win": [
            game.seats[purchase.seat - 1].win - purchase.expected_win for _, game, purchase in lots
        ],
    }
    sizes = np.array([len(purchase.offered) for _, _, purchase in lots], np.float64)
    for factory in components.factories.entries:
        in_a_draw = np.array([factory in purchase.offered for _, _, purchase in lots], bool) & (
            sizes > 1
        )
        drawn = np.array([purchase.drawn == factory for _, _, purchase in lots], bool)
        got = (in_a_draw & drawn) * sizes
        missed = (in_a_draw & ~drawn) * sizes / np.maximum(sizes - 1, 1)
        effects: dict[str, Estimate | None] = {}
        for measure, values in surprises.items():
            with_it, without = sample.mean(values, got), sample.mean(values, missed)
            effects[f"{measure}-effect"] = with_it - without if with_it and without else None
        yield "factories", factory, effects
