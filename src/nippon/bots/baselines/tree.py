"""Searching what follows one candidate turn: a tree of whole turns, with the bag sampled.

It is max-n: each visit walks down by upper confidence bounds, with every seat choosing for itself,
and adds the generator's best turns below the leaf. The draws are the bot's own, not the game's.
"""

import math
from typing import Annotated

from nippon.bots.baselines.candidates import Workspace, generate, workspace_in
from nippon.bots.baselines.evaluator import forecast_all, value_of
from nippon.bots.eval.forecast import Forecast
from nippon.bots.search.trials import TurnSteps, play_turn, ranked
from nippon.engine import names, phases
from nippon.engine.chance import is_chance, mix, scratch_rng, seed_rng, settle_chance
from nippon.engine.compiling import compiled, entry
from nippon.engine.state import State, scratch_state
from nippon.engine.structs import (
    F64,
    I8,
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

DRAW_SAMPLES = 6
MOST_CHILDREN = 8
_DEEPEST = 96


@struct
class Node(Struct):
    turn: TurnSteps  # that leads here; empty for a draw
    forecast: Forecast
    mean: Forecast  # of the leaves reached through this node
    value: F64  # of `forecast`, to the seat whose turn it was
    visits: I32
    first_child: I32
    children: I8
    mover: I8  # who chooses among the children; NONE where the bag does


@struct
class Tree(Struct):
    root: State  # after the candidate, before its draw
    seat: I64  # whose candidate it is
    seed: I64
    used: I64
    room: I64
    inverse_temperature: F64
    own_exploration: F64  # in points: how far below the best a turn may look and still be tried
    rival_exploration: F64
    best_weight: F64  # of the best line found, against the mean of all lines
    width: I64
    own_turns: I64
    rival_turns: I64


@struct
class Path(Struct):
    nodes: Annotated[list[I32], _DEEPEST]


node_in, tree_in = viewer(Node), viewer(Tree)
_scratch_path = scratch(Path)


@compiled
def _add_children(tree: Tree, nodes: Bytes, node: Node, count: int, mover: int) -> None:
    node.first_child, node.children, node.mover = tree.used, count, mover
    for index in range(tree.used, tree.used + count):
        clear(node_in(nodes, index))
    tree.used += count


@compiled
def _expand(
    state: State, tables: Tables, workspace: Workspace, tree: Tree, nodes: Bytes, node: Node
) -> None:
    most = tree.own_turns if state.seat == tree.seat else tree.rival_turns
    generate(state, tables, workspace, tree.width, most)
    _add_children(tree, nodes, node, workspace.finalists.count, state.seat)
    for rank in range(node.children):
        child, trial = node_in(nodes, node.first_child + rank), ranked(workspace.finalists, rank)
        overwrite(child.turn, trial.turn)
        overwrite(child.forecast, trial.forecast)
        overwrite(child.mean, trial.forecast)
        child.value = value_of(
            child.forecast, workspace.evaluator, state.seats, state.seat, tree.inverse_temperature
        )
        child.visits = 1


@compiled
def _pick_turn(tree: Tree, nodes: Bytes, node: Node) -> int:
    exploration = tree.own_exploration if node.mover == tree.seat else tree.rival_exploration
    log_visits = math.log(node.visits + 1.0)
    best, best_bound = 0, -1e9
    for index in range(node.first_child, node.first_child + node.children):
        child = node_in(nodes, index)
        bound = child.value + exploration * math.sqrt(log_visits / child.visits)
        if bound > best_bound:
            best, best_bound = index, bound
    return best


@compiled
def _pick_draw(nodes: Bytes, node: Node) -> int:
    """The least visited sample, among more samples as the visits grow."""
    best = node.first_child
    samples = min(DRAW_SAMPLES, 1 + int(math.sqrt(node.visits / 2)))
    for index in range(node.first_child + 1, node.first_child + samples):
        if node_in(nodes, index).visits < node_in(nodes, best).visits:
            best = index
    return best


@compiled
def _back_up(tree: Tree, nodes: Bytes, node: Node, leaf: Forecast) -> None:
    node.visits += 1
    for seat in range(names.SEATS):
        node.mean.points[seat] += (leaf.points[seat] - node.mean.points[seat]) / node.visits
    if node.children == 0:
        overwrite(node.forecast, leaf)
    elif node.mover == names.NONE:
        clear(node.forecast)
        visits = 0
        for index in range(node.first_child, node.first_child + node.children):
            child = node_in(nodes, index)
            visits += child.visits
            for seat in range(names.SEATS):
                node.forecast.points[seat] += child.visits * child.forecast.points[seat]
        for seat in range(names.SEATS):
            node.forecast.points[seat] /= visits
    else:
        best = node_in(nodes, node.first_child)
        for index in range(node.first_child + 1, node.first_child + node.children):
            if node_in(nodes, index).value > best.value:
                best = node_in(nodes, index)
        for seat in range(names.SEATS):
            mean = node.mean.points[seat]
            node.forecast.points[seat] = mean + tree.best_weight * (
                best.forecast.points[seat] - mean
            )


@compiled
def _visit(tables: Tables, workspace: Workspace, tree: Tree, nodes: Bytes) -> None:
    state, path, rng = scratch_state(), _scratch_path(), scratch_rng()
    overwrite(state, tree.root)
    index = depth = 0
    while True:
        node = node_in(nodes, index)
        path.nodes[depth] = index
        depth += 1
        leaf = node.forecast
        if state.phase == phases.OVER:
            break
        if is_chance(state):
            if node.children == 0:
                _add_children(tree, nodes, node, DRAW_SAMPLES, names.NONE)
            index = _pick_draw(nodes, node)
            # By sample and not by node, so that rival lines meet the same luck.
            seed_rng(rng, mix(tree.seed, DRAW_SAMPLES * state.round + index - node.first_child))
            settle_chance(state, tables, rng)
        elif node.children == 0 or depth >= _DEEPEST - 1:
            if node.children == 0:
                _expand(state, tables, workspace, tree, nodes, node)
            leaf = node_in(nodes, node.first_child).forecast
            break
        else:
            index = _pick_turn(tree, nodes, node)
            play_turn(state, tables, node_in(nodes, index).turn)
    for level in range(depth - 1, -1, -1):
        node = node_in(nodes, path.nodes[level])
        _back_up(tree, nodes, node, leaf)
        mover = tree.seat if level == 0 else node_in(nodes, path.nodes[level - 1]).mover
        if mover != names.NONE:
            node.value = value_of(
                node.forecast, workspace.evaluator, state.seats, mover, tree.inverse_temperature
            )


@entry
def start_tree(packed: Bytes, workspaces: Bytes, trees: Bytes, nodes: Bytes) -> None:
    """Begin a tree whose root and settings are filled in."""
    tree, root, evaluator = (
        tree_in(trees, 0),
        node_in(nodes, 0),
        workspace_in(workspaces, 0).evaluator,
    )
    clear(root)
    forecast_all(tree.root, tables_in(packed, 0), evaluator, root.forecast)
    overwrite(root.mean, root.forecast)
    root.value = value_of(
        root.forecast, evaluator, tree.root.seats, tree.seat, tree.inverse_temperature
    )
    root.visits = tree.used = 1


@entry
def grow(packed: Bytes, workspaces: Bytes, trees: Bytes, nodes: Bytes, visits: int) -> int:
    """Tell how many visits were made: fewer than asked once the tree is full."""
    tree = tree_in(trees, 0)
    for visit in range(visits):
        if tree.used + DRAW_SAMPLES + MOST_CHILDREN > tree.room:
            return visit
        _visit(tables_in(packed, 0), workspace_in(workspaces, 0), tree, nodes)
    return visits
