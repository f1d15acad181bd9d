"""Features of what the seats share: the clock, the workers on offer, the rewards and the rivals."""

from nippon.bots.eval.features.facts import Facts, in_units
from nippon.bots.eval.features.layout import Company
from nippon.bots.eval.horizon import restock_due, wait_of
from nippon.engine import bag, consolidation, names, rounds
from nippon.engine.actions import produce
from nippon.engine.compiling import compiled
from nippon.engine.state import Crew, State
from nippon.engine.tables import Tables


@compiled
def see_clock(state: State, tables: Tables, seat: int, company: Company) -> None:
    company.seats, company.round = state.seats - 2, state.round - 1
    company.late_restock = state.options.late_restock
    company.no_final_reward = state.options.no_final_reward
    company.scorings, company.wait = state.scorings, wait_of(state, seat)
    if restock_due(state):
        company.restock = 1
    elif state.round < names.FIRST_GOLD_ROUND:
        company.takes = rounds.takes_to_restock(state)
        company.rows_moved = bag.top_row(state) + 1
    if state.scorings < names.SCORINGS:
        first = state.scorings * names.SCORING_PLACES
        most = max(1, tables.place_points[first])
        company.next_first_place = most // 2
        company.second_place_tenths = int(10 * tables.place_points[first + 1] / most)
        company.third_place_tenths = int(10 * tables.place_points[first + 2] / most)
        later = 0
        for scoring in range(state.scorings + 1, names.SCORINGS):
            later += tables.place_points[scoring * names.SCORING_PLACES]
        company.later_first_places = later // 3


@compiled(inline=True)
def _matches(crew: Crew, held: int) -> int:
    matches = 0
    for colour in range(names.COLOURS):
        matches += crew.colours[colour] * (held >> colour & 1)
    return matches


@compiled
def see_workers(state: State, tables: Tables, seat: int, company: Company) -> None:
    held = consolidation.colours_held(state.players[seat])
    matches = 0  # a digit for each slot
    for slot in range(names.SLOTS):
        matches |= _matches(state.slots[slot], held) << 4 * slot
    for action in range(names.ACTIONS):
        company.slot_size[action] = state.slots[tables.slot_of[action]].count
        company.slot_matches[action] = matches >> 4 * tables.slot_of[action] & 15
    top = bag.top_row(state)
    for colour in range(names.COLOURS):
        slots = 0
        for slot in range(names.SLOTS):
            slots += state.slots[slot].colours[colour] > 0
        company.commonest_colour_slots = max(company.commonest_colour_slots, slots)
        company.top_row_colours += state.rows[max(0, top)].colours[colour] > 0
    if top != names.NONE:
        for row in range(top, min(top + 3, state.seats)):
            company.row_matches[row - top] = _matches(state.rows[row], held)
    company.bag_match_fifths = int(5 * _matches(state.bag, held) / max(1, state.bag.count))


@compiled
def see_rewards(state: State, company: Company) -> None:
    for pile in range(names.MULTIPLIERS * names.BONUSES):
        company.rewards_gone[pile] = 2 - state.rewards[pile]
        company.rewards_left[pile // names.BONUSES] += state.rewards[pile]


@compiled
def see_rivals(state: State, facts: Facts, seat: int, company: Company) -> None:
    for offset in range(state.seats - 1):
        other = seat + 1 + offset
        rival = state.players[other if other < state.seats else other - state.seats]
        goods = output = 0
        for good in range(names.GOODS):
            factory = rival.factories[good]
            goods += factory.goods
            output += produce.output(factory) * (factory.kind != names.NONE)
        company.rival_goods[offset], company.rival_output[offset] = goods, output
        company.rival_workers[offset] = rival.worker_count
        company.rival_yen[offset] = in_units(facts, rival.yen) // 5
