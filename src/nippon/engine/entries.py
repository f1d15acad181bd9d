"""The calls that `Game` makes into compiled code. Positions and sets cross as bytes."""

from array import array

from nippon.engine import phases, steps
from nippon.engine.chance import is_chance, pick_chance, scratch_rng, seed_rng
from nippon.engine.checks import CheckResult
from nippon.engine.compiling import entry
from nippon.engine.ending import end_now
from nippon.engine.legality import check, list_legal
from nippon.engine.moves import apply
from nippon.engine.numbering import STEPS
from nippon.engine.offering import is_offered
from nippon.engine.setup import begin
from nippon.engine.state import options_in, state_in
from nippon.engine.structs import Bytes
from nippon.engine.tables import tables_in

REFUSED = -1


@entry
def start(buffer: Bytes, packed: Bytes, seats: int, options: Bytes) -> None:
    begin(state_in(buffer, 0), tables_in(packed, 0), seats, options_in(options, 0))


@entry
def legal_steps(buffer: Bytes, packed: Bytes) -> list[int]:
    legal = steps.scratch_list()
    list_legal(state_in(buffer, 0), tables_in(packed, 0), legal)
    return [legal.steps[index] for index in range(legal.count)]


@entry
def check_step(
    buffer: Bytes, packed: Bytes, kind: int, a: int, b: int, look_ahead: bool
) -> CheckResult:
    return check(state_in(buffer, 0), tables_in(packed, 0), kind, a, b, look_ahead)


@entry
def try_step(buffer: Bytes, packed: Bytes, step: int, look_ahead: bool) -> int:
    """Make the step and give the new phase, or change nothing and give REFUSED."""
    state, tables = state_in(buffer, 0), tables_in(packed, 0)
    kind, a, b = steps.decode(step)
    if check(state, tables, kind, a, b, look_ahead)[0] != 0:
        return REFUSED
    apply(state, tables, step)
    return state.phase


@entry
def offers(buffer: Bytes, packed: Bytes) -> list[tuple[int, CheckResult]]:
    state, tables = state_in(buffer, 0), tables_in(packed, 0)
    found = []
    for step in range(STEPS):
        kind, a, b = steps.decode(step)
        if is_offered(state, tables, kind, a, b):
            found.append((step, check(state, tables, kind, a, b, True)))
    return found


@entry
def finish(buffer: Bytes, packed: Bytes) -> None:
    end_now(state_in(buffer, 0), tables_in(packed, 0))


@entry
def repeat(buffer: Bytes, packed: Bytes, history: "array[int]") -> None:
    """Make steps again that were legal before."""
    for index in range(len(history)):
        apply(state_in(buffer, 0), tables_in(packed, 0), history[index])


@entry
def deal(buffer: Bytes, packed: Bytes, seed: int, history: "array[int]") -> list[int]:
    """Make the chance steps that are due. The nth worker of a game takes the seed's nth number."""
    state, tables = state_in(buffer, 0), tables_in(packed, 0)
    bag, box = scratch_rng(), scratch_rng()
    seed_rng(bag, seed)
    seed_rng(box, ~seed)
    for index in range(len(history)):
        bag.rolls += steps.decode(history[index])[0] == steps.DRAW
    made = []
    while is_chance(state):
        step = pick_chance(state, tables, bag if state.phase == phases.DRAW else box)
        apply(state, tables, step)
        made.append(step)
    return made
