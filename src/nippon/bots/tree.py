"""Searching what follows one candidate turn: a tree of whole turns, with the bag sampled.

Each visit walks down by upper confidence bounds, with every seat choosing for itself, and adds the
generator's best turns below the leaf. The bot's own seed samples the draws, never the game's.
"""

import math
from typing import Annotated

from nippon.bots.candidates import Mind, generate, mind_in
from nippon.bots.judge import Forecast, foresee, merit_of
from nippon.bots.lines import Spelling, play_spelling, ranked
from nippon.engine import names, phases
from nippon.engine.chance import is_chance, mix, scratch_dice, seed_dice, settle_chance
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
    turn: Spelling  # that leads here; empty for a draw
    value: Forecast
    mean: Forecast  # of the leaves reached through this node
    merit: F64  # of `value`, to the seat whose turn it was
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
    sharpness: F64
    own_curiosity: F64  # in points: how far below the best a turn may look and still be tried
    rival_curiosity: F64
    trust: F64  # in the best line found, against the mean of all lines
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
def _expand(state: State, tables: Tables, mind: Mind, tree: Tree, nodes: Bytes, node: Node) -> None:
    most = tree.own_turns if state.seat == tree.seat else tree.rival_turns
    generate(state, tables, mind, tree.width, most)
    _add_children(tree, nodes, node, mind.finalists.count, state.seat)
    for rank in range(node.children):
        child, line = node_in(nodes, node.first_child + rank), ranked(mind.finalists, rank)
        overwrite(child.turn, line.spelling)
        overwrite(child.value, line.forecast)
        overwrite(child.mean, line.forecast)
        child.merit = merit_of(child.value, mind.judge, state.seats, state.seat, tree.sharpness)
        child.visits = 1


@compiled
def _pick_turn(tree: Tree, nodes: Bytes, node: Node) -> int:
    curiosity = tree.own_curiosity if node.mover == tree.seat else tree.rival_curiosity
    wonder = math.log(node.visits + 1.0)
    best, best_bound = 0, -1e9
    for index in range(node.first_child, node.first_child + node.children):
        child = node_in(nodes, index)
        bound = child.merit + curiosity * math.sqrt(wonder / child.visits)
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
        overwrite(node.value, leaf)
    elif node.mover == names.NONE:
        clear(node.value)
        visits = 0
        for index in range(node.first_child, node.first_child + node.children):
            child = node_in(nodes, index)
            visits += child.visits
            for seat in range(names.SEATS):
                node.value.points[seat] += child.visits * child.value.points[seat]
        for seat in range(names.SEATS):
            node.value.points[seat] /= visits
    else:
        best = node_in(nodes, node.first_child)
        for index in range(node.first_child + 1, node.first_child + node.children):
            if node_in(nodes, index).merit > best.merit:
                best = node_in(nodes, index)
        for seat in range(names.SEATS):
            mean = node.mean.points[seat]
            node.value.points[seat] = mean + tree.trust * (best.value.points[seat] - mean)


@compiled
def _visit(tables: Tables, mind: Mind, tree: Tree, nodes: Bytes) -> None:
    state, path, dice = scratch_state(), _scratch_path(), scratch_dice()
    overwrite(state, tree.root)
    index = depth = 0
    while True:
        node = node_in(nodes, index)
        path.nodes[depth] = index
        depth += 1
        leaf = node.value
        if state.phase == phases.OVER:
            break
        if is_chance(state):
            if node.children == 0:
                _add_children(tree, nodes, node, DRAW_SAMPLES, names.NONE)
            index = _pick_draw(nodes, node)
            # By sample and not by node, so that rival lines meet the same luck.
            seed_dice(dice, mix(tree.seed, DRAW_SAMPLES * state.round + index - node.first_child))
            settle_chance(state, tables, dice)
        elif node.children == 0 or depth >= _DEEPEST - 1:
            if node.children == 0:
                _expand(state, tables, mind, tree, nodes, node)
            leaf = node_in(nodes, node.first_child).value
            break
        else:
            index = _pick_turn(tree, nodes, node)
            play_spelling(state, tables, node_in(nodes, index).turn)
    for level in range(depth - 1, -1, -1):
        node = node_in(nodes, path.nodes[level])
        _back_up(tree, nodes, node, leaf)
        mover = tree.seat if level == 0 else node_in(nodes, path.nodes[level - 1]).mover
        if mover != names.NONE:
            node.merit = merit_of(node.value, mind.judge, state.seats, mover, tree.sharpness)


@entry
def plant(packed: Bytes, minds: Bytes, trees: Bytes, nodes: Bytes) -> None:
    """Begin a tree whose root and settings are filled in."""
    tree, root, judge = tree_in(trees, 0), node_in(nodes, 0), mind_in(minds, 0).judge
    clear(root)
    foresee(tree.root, tables_in(packed, 0), judge, root.value)
    overwrite(root.mean, root.value)
    root.merit = merit_of(root.value, judge, tree.root.seats, tree.seat, tree.sharpness)
    root.visits = tree.used = 1


@entry
def grow(packed: Bytes, minds: Bytes, trees: Bytes, nodes: Bytes, visits: int) -> int:
    """Tell how many visits were made: fewer than asked once the tree is full."""
    tree = tree_in(trees, 0)
    for visit in range(visits):
        if tree.used + DRAW_SAMPLES + MOST_CHILDREN > tree.room:
            return visit
        _visit(tables_in(packed, 0), mind_in(minds, 0), tree, nodes)
    return visits
