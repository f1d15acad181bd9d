"""Random numbers, and the chance steps that they choose. A position never holds either."""

from nippon.engine import phases, steps
from nippon.engine.compiling import compiled
from nippon.engine.consolidation import pile_of
from nippon.engine.legality import list_legal
from nippon.engine.moves import apply
from nippon.engine.state import State
from nippon.engine.structs import I64, Struct, scratch, struct
from nippon.engine.tables import Tables

# 62 bits, so that Python's integers and the machine's give the same numbers.
MASK = (1 << 62) - 1


@compiled(inline=True)
def mix(seed: int, counter: int) -> int:
    """The counter-th number of a seed's stream: SplitMix's mixing, cut to 62 bits."""
    value = seed + (counter * 0x1E3779B97F4A7C15 & MASK) & MASK
    value = (value ^ value >> 30) * 0x3F58476D1CE4E5B9 & MASK
    value = (value ^ value >> 27) * 0x14D049BB133111EB & MASK
    return value ^ value >> 31


@struct
class Rng(Struct):
    seed: I64
    rolls: I64


scratch_rng = scratch(Rng)


@compiled(inline=True)
def seed_rng(rng: Rng, seed: int) -> None:
    rng.seed = mix(seed & MASK, 0)
    rng.rolls = 0


@compiled(inline=True)
def roll(rng: Rng, sides: int) -> int:
    """A number from 0 to sides - 1."""
    rng.rolls += 1
    return (mix(rng.seed, rng.rolls) >> 22) * sides >> 40


@compiled(inline=True)
def uniform(rng: Rng) -> float:
    """A number strictly between 0 and 1."""
    return (roll(rng, 1 << 22) + 0.5) / (1 << 22)


@compiled(inline=True)
def is_chance(state: State) -> bool:
    return phases.DRAW <= state.phase <= phases.SETUP


@compiled
def weight(state: State, step: int) -> int:
    """In how many equally likely ways a legal chance step comes about."""
    kind, a, b = steps.decode(step)
    if kind == steps.DRAW:
        return state.bag.colours[a]
    if kind == steps.REMOVE:
        return state.rewards[pile_of(a, b)]
    return 1


@compiled
def pick_chance(state: State, tables: Tables, rng: Rng) -> int:
    legal = steps.scratch_list()
    list_legal(state, tables, legal)
    ways = 0
    for index in range(legal.count):
        ways += weight(state, legal.steps[index])
    way = roll(rng, ways)
    index = -1
    while way >= 0:
        index += 1
        way -= weight(state, legal.steps[index])
    return legal.steps[index]


@compiled
def settle_chance(state: State, tables: Tables, rng: Rng) -> None:
    """Set up and draw until a player has a choice."""
    while is_chance(state):
        apply(state, tables, pick_chance(state, tables, rng))
