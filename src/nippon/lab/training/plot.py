"""Strength against games played."""

import io
import warnings
from collections.abc import Sequence

from matplotlib import rc_context
from matplotlib.figure import Figure

from nippon.lab.intervals import wilson
from nippon.lab.training.gates import Gate
from nippon.locales import Message


def plot(gates: Sequence[Gate], gate_games: int) -> bytes:
    """An SVG. Its words stay text, so that the viewer's fonts draw them in any language."""
    figure = Figure(figsize=(9, 3.4), layout="constrained")
    rates, points = figure.subplots(1, 2)
    games = [gate.games for gate in gates]
    for key, wins in (
        ("train-against-greedy", [gate.wins_against_greedy for gate in gates]),
        ("train-against-best", [gate.wins_against_best for gate in gates]),
    ):
        low, high = zip(*(wilson(won, gate_games) for won in wins), strict=True)
        rates.plot(games, [100 * won / gate_games for won in wins], "o-", label=Message(key).text())
        rates.fill_between(games, [100 * x for x in low], [100 * x for x in high], alpha=0.2)
    rates.axhline(25, color="grey", linestyle=":")
    rates.set(ylim=(0, 102), ylabel=Message("train-win-rate").text())
    rates.legend()
    points.plot(games, [gate.points_against_greedy for gate in gates], "o-")
    points.set(ylabel=Message("train-mean-points").text())
    for axes in (rates, points):
        axes.set(xlabel=Message("train-games").text())
        axes.locator_params("x", nbins=5)
    picture = io.BytesIO()
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "nippon"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        figure.savefig(picture, format="svg", metadata={"Date": None, "Creator": None})
    return picture.getvalue()
