"""One compiled game between one-turn players, and what it teaches: TD(lambda) on final points."""

import math
from typing import Annotated

from nippon.bots import features
from nippon.bots.candidates import Mind, generate, mind_in
from nippon.bots.clock import is_finished
from nippon.bots.judge import Forecast, foresee, scratch_forecast, stage_of
from nippon.bots.lines import Line, play_spelling, ranked
from nippon.engine import names, phases
from nippon.engine.chance import Dice, scratch_dice, seed_dice, settle_chance, uniform
from nippon.engine.compiling import compiled, entry
from nippon.engine.numbering import STEPS
from nippon.engine.rounds import takes_to_restock
from nippon.engine.setup import begin
from nippon.engine.state import State, scratch_state
from nippon.engine.structs import F32, F64, I8, I16, I64, Bytes, Struct, overwrite, struct, viewer
from nippon.engine.tables import Tables, tables_in

LONGEST_GAME = 512  # turns; three for each worker taken, at the very most
LEARNER = 0  # the mind whose seats are learned from


@struct
class Style(Struct):
    """How one seat plays. Tastes and noise are in points."""

    mind: I64
    width: I64
    turns: I64
    noise: F64
    haste: F64  # for each worker by which a turn brings the round's end nearer
    tastes: Annotated[list[F32], STEPS]


@struct
class Lesson(Struct):
    sight: features.View
    target: F32  # the points that came, beyond those that were plain to see
    usable: I8


@struct
class Moment(Struct):
    """The position after a turn."""

    lessons: Annotated[list[Lesson], names.SEATS]
    forecast: Forecast
    best: Forecast  # had the best turn been played
    stage: I16


@struct
class Sitting(Struct):
    styles: Annotated[list[Style], names.SEATS]
    seed: I64
    seats: I64
    late_restock: I64
    final_reward: I64
    imitate: I64  # learn from every seat, and from the outcome alone
    decay: F64  # lambda
    turns: I64
    result: Forecast
    moments: Annotated[list[Moment], LONGEST_GAME]


sitting_in = viewer(Sitting)


@compiled
def _choose(mind: Mind, style: Style, dice: Dice) -> Line:
    best, best_feeling = 0, -1e9
    for rank in range(mind.finalists.count):
        line = ranked(mind.finalists, rank)
        feeling = line.worth - style.noise * math.log(-math.log(uniform(dice)))
        feeling -= style.haste * takes_to_restock(line.state)
        for index in range(line.spelling.length):
            feeling += style.tastes[line.spelling.steps[index]]
        if feeling > best_feeling:
            best, best_feeling = rank, feeling
    return ranked(mind.finalists, best)


@compiled
def _note(state: State, tables: Tables, sitting: Sitting, moment: Moment) -> None:
    moment.stage = stage_of(state)
    for seat in range(names.SEATS):
        lesson = moment.lessons[seat]
        lesson.usable = (
            seat < state.seats
            and not is_finished(state, seat)
            and (sitting.imitate != 0 or sitting.styles[seat].mind == LEARNER)
        )
        if lesson.usable:
            lesson.target = -features.look(state, tables, seat, lesson.sight)


@compiled
def _add_returns(sitting: Sitting) -> None:
    """Each return starts from the best turn's forecast, so that exploring does not bias it."""
    returns = scratch_forecast()
    overwrite(returns, sitting.result)
    for turn in range(sitting.turns - 1, -1, -1):
        moment = sitting.moments[turn]
        for seat in range(names.SEATS):
            moment.lessons[seat].target += returns.points[seat]
            if not sitting.imitate:
                surprise = returns.points[seat] - moment.forecast.points[seat]
                returns.points[seat] = moment.best.points[seat] + sitting.decay * surprise


@entry
def play(packed: Bytes, minds: Bytes, sittings: Bytes) -> None:
    tables, sitting = tables_in(packed, 0), sitting_in(sittings, 0)
    state, bag, dice = scratch_state(), scratch_dice(), scratch_dice()
    seed_dice(bag, sitting.seed)
    seed_dice(dice, ~sitting.seed)
    begin(state, tables, sitting.seats, sitting.late_restock != 0, sitting.final_reward != 0)
    while state.phase != phases.OVER:
        settle_chance(state, tables, bag)
        style, moment = sitting.styles[state.seat], sitting.moments[state.turns]
        mind = mind_in(minds, style.mind)
        generate(state, tables, mind, style.width, style.turns)
        line = _choose(mind, style, dice)
        play_spelling(state, tables, line.spelling)
        if style.mind == LEARNER:
            overwrite(moment.forecast, line.forecast)
            overwrite(moment.best, ranked(mind.finalists, 0).forecast)
        else:
            foresee(state, tables, mind_in(minds, LEARNER).judge, moment.forecast)
            overwrite(moment.best, moment.forecast)
        _note(state, tables, sitting, moment)
    sitting.turns = state.turns
    for seat in range(names.SEATS):
        sitting.result.points[seat] = state.players[seat].points
    _add_returns(sitting)
