"""Searching what follows one candidate turn: a tree of whole turns, with the bag sampled.

It is max-n: every seat chooses for itself. A visit walks down and adds turns below one node. A new
node gets only the choices that the policy likes best, and more as its visits grow (progressive
widening). The draws are the bot's own, not the game's.
"""

import math
from typing import Annotated

from nippon.bots.eval.evaluator import forecast_all
from nippon.bots.eval.forecast import Forecast, lead_of, scratch_forecast
from nippon.bots.eval.network import CHOICES
from nippon.bots.search.candidates import CLOSED, try_choice, weigh_choices
from nippon.bots.search.trials import TurnSteps, play_turn, ranked
from nippon.bots.search.workspace import Workspace, workspace_in
from nippon.engine import names, phases
from nippon.engine.chance import is_chance, mix, scratch_rng, seed_rng, settle_chance
from nippon.engine.compiling import compiled, entry
from nippon.engine.state import State, scratch_state
from nippon.engine.structs import (
    F32,
    F64,
    I32,
    I64,
    Bytes,
    Struct,
    clear,
    overwrite,
    scratch,
    struct,
    viewer,
)
from nippon.engine.tables import Tables, tables_in

DRAW_SAMPLES = 8
MOST_WIDTH = 4
_DEEPEST = 96
_UNEXPANDED, BAG = -2, -1  # in place of a seat


@struct
class Node(Struct):
    forecast: Forecast
    value: F64  # of `forecast`, to the seat whose turn led here
    visits: I32
    first_child: I32  # 0 for none, as the root is nobody's child
    sibling: I32
    mover: I32  # who chooses among the children
    next_logit: F64  # the best of `logits`
    static: Forecast  # the network's, before any search
    logits: Annotated[list[F32], CHOICES]  # CLOSED once the choice has been tried
    turn: TurnSteps  # that leads here; empty for a draw


@struct
class SeatSettings(Struct):
    """How a seat's turns are searched."""

    width: I64
    margin: F64  # of logits, within which choices are tried at once
    widening: F64  # what the margin gains with the log of the visits
    exploration: F64  # in points: how far below the best a turn may look and still be tried
    softness: F64  # in points: how far below the best a turn may be and still count


@struct
class Tree(Struct):
    root: State  # after the candidate, before its draw
    seat: I64  # whose candidate it is
    seed: I64
    used: I64
    lead_scale: F64
    static_weight: F64  # in visits
    own: SeatSettings
    rivals: SeatSettings


@struct
class _Path(Struct):
    nodes: Annotated[list[I32], _DEEPEST]


node_in, tree_in = viewer(Node), viewer(Tree)
_scratch_path = scratch(_Path)


@compiled(inline=True)
def _settings_of(tree: Tree, seat: int) -> SeatSettings:
    return tree.own if seat == tree.seat else tree.rivals


@compiled
def _add_child(tree: Tree, nodes: Bytes, node: Node) -> Node:
    child = node_in(nodes, tree.used)
    clear(child)
    child.sibling, child.mover, node.first_child = node.first_child, _UNEXPANDED, tree.used
    tree.used += 1
    return child


@compiled
def _widen(
    state: State, tables: Tables, workspace: Workspace, tree: Tree, nodes: Bytes, node: Node
) -> bool:
    """Add the turns of the choices that are due, and tell whether any were."""
    seat_settings = _settings_of(tree, state.seat)
    if node.mover == _UNEXPANDED:
        node.mover = state.seat
        weigh_choices(state, tables, workspace)
        for choice in range(CHOICES):
            node.logits[choice] = workspace.logits.cells[choice]
    lowest = -seat_settings.margin - seat_settings.widening * math.log(max(1, node.visits))
    if node.next_logit < lowest:
        return False
    node.next_logit = CLOSED
    for choice in range(CHOICES):
        if node.logits[choice] >= lowest:
            node.logits[choice] = CLOSED
            try_choice(state, tables, workspace, choice, seat_settings.width, tree.lead_scale)
            for rank in range(workspace.forms.count):
                child, trial = _add_child(tree, nodes, node), ranked(workspace.forms, rank)
                overwrite(child.turn, trial.turn)
                overwrite(child.static, trial.forecast)
                overwrite(child.forecast, trial.forecast)
                child.value, child.visits = trial.value, 1
        node.next_logit = max(node.next_logit, node.logits[choice])
    return True


@compiled
def _pick_turn(tree: Tree, nodes: Bytes, node: Node) -> int:
    reach = _settings_of(tree, node.mover).exploration * math.sqrt(math.log(node.visits + 1.0))
    index, best, best_bound = node.first_child, 0, 0.0
    while index:
        child = node_in(nodes, index)
        bound = child.value + reach / math.sqrt(child.visits)
        if best == 0 or bound > best_bound:
            best, best_bound = index, bound
        index = child.sibling
    return best


@compiled
def _pick_draw(tree: Tree, nodes: Bytes, node: Node) -> int:
    """The least visited sample, among more samples as the visits grow."""
    if node.mover == _UNEXPANDED:
        for _ in range(DRAW_SAMPLES):
            child = _add_child(tree, nodes, node)
            overwrite(child.static, node.static)
        node.mover = BAG
    best = 0
    for sample in range(1, min(DRAW_SAMPLES, 1 + int(math.sqrt(node.visits / 2)))):
        visits = node_in(nodes, node.first_child - sample).visits
        if visits < node_in(nodes, node.first_child - best).visits:
            best = sample
    return best


@compiled
def _back_up(tree: Tree, nodes: Bytes, node: Node) -> None:
    """A mean of the children by their visits, in which a poor turn counts for little."""
    node.visits += 1
    index, best, found = node.first_child, -1e9, scratch_forecast()
    if index == 0:
        return
    while index:
        best = max(best, node_in(nodes, index).value)
        index = node_in(nodes, index).sibling
    clear(found)
    index, total, softness = node.first_child, 0.0, _settings_of(tree, node.mover).softness
    while index:
        child = node_in(nodes, index)
        weight = child.visits * math.exp((child.value - best) / softness)
        for seat in range(names.SEATS):
            found.points[seat] += weight * child.forecast.points[seat]
        index, total = child.sibling, total + weight
    static_share = tree.static_weight / (tree.static_weight + node.visits)
    for seat in range(names.SEATS):
        points = found.points[seat] / total
        node.forecast.points[seat] = points + static_share * (node.static.points[seat] - points)


@compiled
def _visit(tables: Tables, workspace: Workspace, tree: Tree, nodes: Bytes) -> None:
    state, path, rng = scratch_state(), _scratch_path(), scratch_rng()
    overwrite(state, tree.root)
    index = depth = 0
    while True:
        node = node_in(nodes, index)
        path.nodes[depth] = index
        depth += 1
        if state.phase == phases.OVER:
            break
        if is_chance(state):
            sample = _pick_draw(tree, nodes, node)
            index = node.first_child - sample
            # By sample and not by node, so that rival lines meet the same luck.
            seed_rng(rng, mix(tree.seed, DRAW_SAMPLES * state.round + sample))
            settle_chance(state, tables, rng)
        elif _widen(state, tables, workspace, tree, nodes, node) or depth >= _DEEPEST - 1:
            break
        else:
            index = _pick_turn(tree, nodes, node)
            play_turn(state, tables, node_in(nodes, index).turn)
    for level in range(depth - 1, -1, -1):
        node = node_in(nodes, path.nodes[level])
        _back_up(tree, nodes, node)
        mover = tree.seat if level == 0 else node_in(nodes, path.nodes[level - 1]).mover
        if mover != BAG:
            node.value = lead_of(node.forecast, state.seats, mover, tree.lead_scale)


@entry
def grow(
    packed: Bytes, workspaces: Bytes, trees: Bytes, nodes: Bytes, room: int, visits: int
) -> int:
    """Tell how many visits were made: fewer than asked once there is no room for more nodes."""
    tables, workspace, tree = tables_in(packed, 0), workspace_in(workspaces, 0), tree_in(trees, 0)
    if tree.used == 0:
        root = node_in(nodes, 0)
        clear(root)
        forecast_all(tree.root, tables, workspace.evaluator, root.static)
        overwrite(root.forecast, root.static)
        root.value = lead_of(root.forecast, tree.root.seats, tree.seat, tree.lead_scale)
        root.visits, root.mover, tree.used = 1, _UNEXPANDED, 1
    for visit in range(visits):
        if tree.used + DRAW_SAMPLES + CHOICES * MOST_WIDTH > room:
            return visit
        _visit(tables, workspace, tree, nodes)
    return visits
