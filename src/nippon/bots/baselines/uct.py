"""The baseline `mcts`: plain UCT over the small steps, with random play-outs and no knowledge."""

import math
from typing import Annotated

from nippon.engine import phases, steps
from nippon.engine.chance import Rng, roll
from nippon.engine.compiling import compiled, entry
from nippon.engine.legality import list_legal
from nippon.engine.moves import apply
from nippon.engine.playout import play_out
from nippon.engine.rounds import win_share
from nippon.engine.state import State, scratch_state, state_in
from nippon.engine.structs import (
    F32,
    F64,
    I8,
    I16,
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

_DEEPEST = 128


@struct
class Branch(Struct):
    reward: F32  # summed, for the seat that chose this step
    visits: I32
    first_child: I32
    step: I16
    children: I8
    seat: I8


@struct
class Uct(Struct):
    rng: Rng
    root: I64
    used: I64
    room: I64
    constant: F64
    margin_weight: F64  # of the lead in points, against the bare win


@struct
class _Path(Struct):
    branches: Annotated[list[I32], _DEEPEST]


branch_in, uct_in = viewer(Branch), viewer(Uct)
_scratch_path = scratch(_Path)


@compiled
def _reward(state: State, uct: Uct, seat: int) -> float:
    best = -(10**9)
    for rival in range(state.seats):
        if rival != seat:
            best = max(best, state.players[rival].points)
    margin = min(1.0, max(0.0, 0.5 + (state.players[seat].points - best) / 200))
    return (1 - uct.margin_weight) * win_share(state, seat) + uct.margin_weight * margin


@compiled
def _expand(state: State, tables: Tables, uct: Uct, branches: Bytes, branch: Branch) -> None:
    legal = steps.scratch_list()
    list_legal(state, tables, legal)
    branch.first_child, branch.children = uct.used, legal.count
    for left in range(legal.count, 0, -1):
        # Shuffled, so that untried steps are tried in no set order.
        pick = roll(uct.rng, left)
        child = branch_in(branches, uct.used)
        clear(child)
        child.step, child.seat = legal.steps[pick], state.seat
        legal.steps[pick] = legal.steps[left - 1]
        uct.used += 1


@compiled
def _pick(uct: Uct, branches: Bytes, branch: Branch) -> int:
    log_visits = math.log(branch.visits + 1.0)
    best, best_bound = 0, -1.0
    for index in range(branch.first_child, branch.first_child + branch.children):
        child = branch_in(branches, index)
        if child.visits == 0:
            return index
        bound = child.reward / child.visits + uct.constant * math.sqrt(log_visits / child.visits)
        if bound > best_bound:
            best, best_bound = index, bound
    return best


@entry
def simulate(buffer: Bytes, packed: Bytes, ucts: Bytes, branches: Bytes, playouts: int) -> None:
    """The tree stops at a draw, and the play-out samples it."""
    tables, uct = tables_in(packed, 0), uct_in(ucts, 0)
    state, path = scratch_state(), _scratch_path()
    for _ in range(playouts):
        overwrite(state, state_in(buffer, 0))
        index, depth = uct.root, 0
        while True:
            branch = branch_in(branches, index)
            path.branches[depth] = index
            depth += 1
            if (
                state.phase >= phases.DRAW
                or depth == _DEEPEST
                or (depth > 1 and branch.visits == 0)
            ):
                break
            if branch.children == 0:
                if uct.used + steps.LONGEST_LIST > uct.room:
                    break
                _expand(state, tables, uct, branches, branch)
            index = _pick(uct, branches, branch)
            apply(state, tables, branch_in(branches, index).step)
        play_out(state, tables, uct.rng)
        for level in range(depth):
            branch = branch_in(branches, path.branches[level])
            branch.visits += 1
            branch.reward += _reward(state, uct, branch.seat)
