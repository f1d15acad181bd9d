"""The calls that bots make into compiled code, but for the tree's."""

from nippon.bots.eval import network
from nippon.bots.eval.evaluator import forecast_all
from nippon.bots.eval.features.extraction import extract
from nippon.bots.eval.features.facts import study
from nippon.bots.eval.features.layout import scratch_features
from nippon.bots.eval.forecast import forecast_in
from nippon.bots.search.candidates import generate
from nippon.bots.search.workspace import workspace_in
from nippon.engine import names
from nippon.engine.compiling import entry
from nippon.engine.state import state_in
from nippon.engine.structs import Bytes, clear
from nippon.engine.tables import tables_in


@entry
def prepare(workspaces: Bytes, packed: Bytes) -> None:
    """Call this after a change of network or of set."""
    evaluator = workspace_in(workspaces, 0).evaluator
    study(evaluator.facts, tables_in(packed, 0))
    for seat in range(names.SEATS):
        clear(evaluator.accumulators[seat])
        network.reset(evaluator.network, evaluator.accumulators[seat])


@entry
def generate_turns(
    buffer: Bytes, packed: Bytes, workspaces: Bytes, width: int, most: int, margin: float
) -> None:
    """Leave the best turns in the workspace's `finalists`."""
    state, tables = state_in(buffer, 0), tables_in(packed, 0)
    generate(state, tables, workspace_in(workspaces, 0), width, most, margin)


@entry
def forecast(buffer: Bytes, packed: Bytes, workspaces: Bytes, out: Bytes) -> None:
    """Two forecasts: the network's, and the part of it that is plain to see."""
    state, tables, features = state_in(buffer, 0), tables_in(packed, 0), scratch_features()
    evaluator = workspace_in(workspaces, 0).evaluator
    forecast_all(state, tables, evaluator, forecast_in(out, 0))
    for seat in range(state.seats):
        forecast_in(out, 1).points[seat] = extract(state, tables, evaluator.facts, seat, features)
