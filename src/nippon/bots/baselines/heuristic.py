"""The hand-written evaluation of `greedy`: roughly, the points that a seat will end with.

It is the baseline that every other bot is measured against, so it is frozen: change no term and no
weight. It reads every number from the component set, so it suits any set.
"""

from nippon.bots.eval.horizon import turns_left
from nippon.engine import achievements, consolidation, names, scoring
from nippon.engine.actions import market, produce
from nippon.engine.compiling import compiled
from nippon.engine.gains import track_value
from nippon.engine.state import Player, State
from nippon.engine.structs import F64, Struct, struct
from nippon.engine.tables import Tables

WHOLE_GAME = 30.0  # turns


@struct
class Weights(Struct):
    yen: F64
    coal: F64
    blueprints: F64
    goods: F64
    goods_by_level: F64
    income: F64
    mine: F64
    mine_step: F64
    knowledge: F64
    knowledge_step: F64
    factory: F64
    factory_by_level: F64
    output: F64
    output_by_level: F64
    crowding: F64
    running_cost: F64
    perk: F64
    worker: F64
    reach: F64
    colour: F64
    tile_to_grow: F64
    uncovered_units: F64
    part_of_a_unit: F64
    next_scoring: F64
    later_scoring: F64
    influence: F64
    lead: F64
    ship: F64
    train: F64
    fading: F64
    contract: F64
    rivals: F64


# Tuned for winning by evolution strategies, over about 90,000 games of 2 to 4 players.
WEIGHTS = {
    "yen": 0.32,
    "coal": 0.26,
    "blueprints": 3.91,
    "goods": 0.62,
    "goods_by_level": 0.43,
    "income": 0.59,
    "mine": 2.25,
    "mine_step": 0.4,
    "knowledge": 1.3,
    "knowledge_step": 0.65,
    "factory": 1.8,
    "factory_by_level": 2.59,
    "output": 0.9,
    "output_by_level": 2.86,
    "crowding": 0.23,
    "running_cost": 1.9,
    "perk": 0.73,
    "worker": 0.79,
    "reach": 1.2,
    "colour": 0.35,
    "tile_to_grow": 3.08,
    "uncovered_units": 0.56,
    "part_of_a_unit": 0.46,
    "next_scoring": 0.53,
    "later_scoring": 0.22,
    "influence": 1.52,
    "lead": 0.26,
    "ship": 0.56,
    "train": 0.6,
    "fading": 2.66,
    "contract": 0.6,
    "rivals": 0.48,
}


@compiled
def _stock(player: Player, tables: Tables, w: Weights, turns: float) -> float:
    """Yen, coal, blueprints and goods, which are worth nothing without turns to use them."""
    stored = 0.0
    coal_wanted = 0
    for good in range(names.GOODS):
        factory = player.factories[good]
        if factory.kind != names.NONE:
            tile = market.highest_tile(tables, good, 1)
            stored += factory.goods * (w.goods + w.goods_by_level * tile)
            coal_wanted += tables.factories[factory.kind].coal
    usable = min(1.0, turns / w.fading)
    return (
        stored * min(1.0, turns / 2)
        + player.yen / 1000 * w.yen * min(1.0, turns)
        + min(player.coal, 2 * coal_wanted) * w.coal * usable
        + player.blueprints * w.blueprints * usable
    )


@compiled
def _industry(player: Player, tables: Tables, w: Weights) -> float:
    """What the company's means of making things are worth over a whole game."""
    value = 0.0
    made = coal_wanted = 0
    for good in range(names.GOODS):
        factory = player.factories[good]
        if factory.kind != names.NONE:
            tile = market.highest_tile(tables, good, 1)
            value += w.factory + w.factory_by_level * tile
            value += produce.output(factory) * (w.output + w.output_by_level * tile)
            value -= w.running_cost * tables.factories[factory.kind].coal
            coal_wanted += tables.factories[factory.kind].coal
            made += produce.output(factory)
    for perk in range(names.PERKS):
        value += w.perk * (player.perks[perk] > 0)
    knowledge = track_value(player, tables, names.KNOWLEDGE_TRACK)
    return (
        value
        - w.crowding * made * made
        + w.income * consolidation.budget_yen(player, tables) / 1000
        + w.mine * min(consolidation.budget_coal(player, tables), coal_wanted + 2)
        + w.mine_step * player.steps[names.MINE_TRACK]
        + w.knowledge * knowledge
        + w.knowledge_step * player.steps[names.KNOWLEDGE_TRACK]
    )


@compiled
def _achievements(player: Player, tables: Tables, w: Weights, turns: float) -> float:
    value = 0.0
    usable = min(1.0, (turns + 1) / (2 * w.fading))
    for achievement in range(names.ACHIEVEMENTS):
        counted = achievements.counted(player, tables, achievement)
        if achievement == names.FOR_YEN:
            counted = max(0, consolidation.budget_yen(player, tables) - tables.wage)
        per = tables.achievements[achievement].per
        units = counted // per + w.part_of_a_unit * usable * (counted % per) / per
        tile = player.multipliers[achievement]
        value += units * achievements.multiplier_of(player, tables, achievement)
        value += tile * w.tile_to_grow * turns / WHOLE_GAME
        if tile == 0:
            value += units * w.uncovered_units * usable
        if achievement == names.FOR_CONTRACTS:
            value += counted * w.contract * usable
    return value


@compiled
def _regions(
    state: State, tables: Tables, w: Weights, seat: int, turns: float, soon: float
) -> float:
    player = state.players[seat]
    contest = scoring.scratch_contest()
    usable = min(1.0, turns / w.fading)
    sure = w.next_scoring + (1 - w.next_scoring) / (1 + soon)
    value = 0.0
    for region in range(names.REGIONS):
        to_come = (names.SCORINGS - state.scorings) * usable
        value += (player.ships[region] * w.ship + player.trains[region] * w.train) * to_come / 2
        if player.placed[region] == 0:
            continue
        scoring.count_influence(state, tables, region, contest)
        ships = scoring.ship_points(contest, tables, player, seat, region)
        for held in range(state.scorings, names.SCORINGS):
            points = scoring.place_points(contest, tables, held, seat) + ships
            value += points * (sure if held == state.scorings else w.later_scoring)
        best_other = 0
        for other in range(names.SEATS + 1):
            if other != seat:
                best_other = max(best_other, contest.influence[other])
        mine = contest.influence[seat]
        value += (
            w.influence * min(mine, best_other + 4) + w.lead * min(mine - best_other, 4)
        ) * usable
    return value


@compiled
def evaluate(state: State, tables: Tables, w: Weights, seat: int) -> float:
    player = state.players[seat]
    turns, soon = turns_left(state, seat)
    crew = w.worker * player.worker_count + w.reach * consolidation.reach(player)
    return (
        player.points
        + _stock(player, tables, w, turns)
        + _industry(player, tables, w) * turns / WHOLE_GAME
        + _achievements(player, tables, w, turns)
        + _regions(state, tables, w, seat, turns, soon)
        + crew
        - w.colour * consolidation.colours_charged(player)
    )
