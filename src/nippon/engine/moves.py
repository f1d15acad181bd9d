"""Making a step that is known to be legal."""

from nippon.engine import bag, consolidation, fleets, gains, phases, rounds, setup, steps, workers
from nippon.engine.actions import climb, export, invest, machinery, market, produce, transport
from nippon.engine.compiling import compiled
from nippon.engine.state import State
from nippon.engine.tables import Tables


@compiled
def apply(state: State, tables: Tables, step: int) -> None:
    kind, a, b = steps.decode(step)
    if kind == steps.END:
        rounds.end_turn(state, tables)
    elif kind == steps.TAKE:
        workers.take_worker(state, tables, a, b)
    elif kind == steps.CONSOLIDATE:
        consolidation.consolidate(state, tables)
    elif kind == steps.ADVANCE:
        gains.advance(state.players[state.seat], tables, a)
        if state.phase != phases.TURN:
            state.phase = phases.AFTER  # T3: before or after the action, never within it
    elif kind == steps.FACTORY:
        invest.buy_factory(state, tables, a)
    elif kind == steps.RUN:
        produce.run_factory(state, tables, a)
    elif kind == steps.SPACE:
        market.choose_space(state, a, b)
    elif kind == steps.TILE:
        market.place_tile(state, tables, a, b)
    elif kind == steps.BUMP:
        market.bump(state, tables, a)
    elif kind == steps.MACHINE:
        machinery.buy_machine(state, tables, a)
    elif kind == steps.CLIMB:
        climb.climb(state, tables, a)
    elif kind == steps.BUILD:
        transport.build(state, tables, a)
    elif kind == steps.CONTRACT:
        export.choose_contract(state, a)
    elif kind == steps.PAY:
        export.pay(state, tables, a)
    elif kind == steps.REWARD:
        consolidation.take_reward(state, tables, a, b)
    elif kind == steps.ACHIEVEMENT:
        consolidation.cover_achievement(state, tables, a)
    elif kind == steps.FREE:
        fleets.place_free(state, tables, a, b)
    elif kind == steps.DRAW:
        bag.draw_worker(state, a)
    elif kind == steps.CITY_TILE:
        setup.lay_city_tile(state, tables, a, b)
    else:
        setup.remove_reward(state, tables, a, b)
