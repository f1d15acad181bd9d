"""C1 to C4: the budget, the reward tile, its achievement and the wages. And T4."""

from nippon.engine import names, phases
from nippon.engine.abilities import fire
from nippon.engine.checks import ALLOWED, CheckResult, reason
from nippon.engine.compiling import compiled
from nippon.engine.gains import score, take_gain, track_value
from nippon.engine.state import Player, State
from nippon.engine.tables import Tables
from nippon.engine.workers import check_open, is_last_turn

WORKERS_FOR_A_REWARD = 3

PASSED_ALREADY = reason("T4", "passed-already", "action")
OUT_OF_REACH = reason("C2", "out-of-reach", "workers", "reach")
REWARD_GONE = reason("C2", "reward-gone")
EXTRA_NOT_DUE = reason("C2", "extra-not-due")
ACHIEVEMENT_COVERED = reason("C3", "achievement-covered", "multiplier")


@compiled
def check_consolidate(state: State, tables: Tables) -> CheckResult:
    # Between turns no slot is empty, so an action that can be done has a worker.
    if state.players[state.seat].passed and not is_last_turn(state):
        for action in range(names.ACTIONS):
            if check_open(state, tables, action)[0] == 0:
                return PASSED_ALREADY, action, 0, 0
    return ALLOWED


@compiled(inline=True)
def budget_yen(player: Player, tables: Tables) -> int:
    return track_value(player, tables, names.INCOME_TRACK) + player.perks[names.BUDGET_YEN]


@compiled(inline=True)
def budget_coal(player: Player, tables: Tables) -> int:
    return track_value(player, tables, names.MINE_TRACK) + player.perks[names.BUDGET_COAL]


@compiled(inline=True)
def kept_yen(player: Player) -> int:
    return min(player.yen, player.perks[names.KEEP_YEN])


@compiled(inline=True)
def kept_coal(player: Player) -> int:
    return min(player.coal, player.perks[names.KEEP_COAL])


@compiled(inline=True)
def pile_of(multiplier: int, bonus: int) -> int:
    return (multiplier - names.LOWEST_MULTIPLIER) * names.BONUSES + bonus


@compiled(inline=True)
def tiles_left(state: State, lowest: int, highest: int) -> int:
    count = 0
    for pile in range(pile_of(lowest, 0), pile_of(highest + 1, 0)):
        count += state.rewards[pile]
    return count


@compiled(inline=True)
def reach_with(player: Player, workers: int) -> int:
    if workers < WORKERS_FOR_A_REWARD:
        return 0
    level = names.LOWEST_MULTIPLIER + workers - WORKERS_FOR_A_REWARD
    return min(level + player.perks[names.REWARD_LEVEL], names.HIGHEST_MULTIPLIER)


@compiled(inline=True)
def reach(player: Player) -> int:
    """The highest multiplier that the player's workers reach, or 0."""
    return reach_with(player, player.worker_count)


@compiled
def extra_on_offer(state: State) -> bool:
    left = tiles_left(state, names.LOWEST_MULTIPLIER, names.HIGHEST_MULTIPLIER)
    return left == 0 and state.extras > 0


@compiled
def reward_due(state: State, player: Player) -> bool:
    if reach(player) == 0 or (is_last_turn(state) and state.options.no_final_reward):
        return False
    return tiles_left(state, names.LOWEST_MULTIPLIER, reach(player)) > 0 or extra_on_offer(state)


@compiled(inline=True)
def check_reward(state: State, multiplier: int, bonus: int) -> CheckResult:
    player = state.players[state.seat]
    if multiplier > reach(player):
        return OUT_OF_REACH, player.worker_count, reach(player), 0
    if bonus == names.EXTRA:
        if multiplier != names.LOWEST_MULTIPLIER or not extra_on_offer(state):
            return EXTRA_NOT_DUE, 0, 0, 0
    elif multiplier < names.LOWEST_MULTIPLIER or state.rewards[pile_of(multiplier, bonus)] == 0:
        return REWARD_GONE, 0, 0, 0
    return ALLOWED


@compiled(inline=True)
def check_achievement(state: State, achievement: int) -> CheckResult:
    multiplier = state.players[state.seat].multipliers[achievement]
    if multiplier > 0:
        return ACHIEVEMENT_COVERED, multiplier, 0, 0
    return ALLOWED


@compiled(inline=True)
def colours_held(player: Player) -> int:
    """One bit for each colour among the player's workers."""
    held = 0
    for place in range(player.worker_count):
        held |= 1 << player.workers[place]
    return held


@compiled
def colours_charged(player: Player) -> int:
    held = colours_held(player)
    colours = 0
    for colour in range(names.COLOURS):
        colours += held >> colour & 1
    return max(0, colours - player.perks[names.FREE_COLOURS])


@compiled(inline=True)
def colours_paid(tables: Tables, charged: int, yen: int) -> int:
    return charged if charged * tables.wage <= yen else yen // tables.wage


@compiled
def pay_wages(state: State, tables: Tables) -> None:
    player = state.players[state.seat]
    charged = colours_charged(player)
    paid = colours_paid(tables, charged, player.yen)
    player.yen -= paid * tables.wage
    score(player, names.FROM_WAGES, (paid - charged) * tables.unpaid_wage)
    for place in range(player.worker_count):
        state.bag.colours[player.workers[place]] += 1
        player.workers[place] = names.NONE
    state.bag.count += player.worker_count
    player.worker_count = 0
    state.pending.multiplier = 0
    fire(state, tables, names.ON_CONSOLIDATE)
    state.phase = phases.AFTER


@compiled
def consolidate(state: State, tables: Tables) -> None:
    player = state.players[state.seat]
    player.passed = player.worker_count == 0
    player.yen = kept_yen(player) + budget_yen(player, tables)
    player.coal = kept_coal(player) + budget_coal(player, tables)
    if reward_due(state, player):
        state.phase = phases.REWARD
    else:
        pay_wages(state, tables)


@compiled
def take_reward(state: State, tables: Tables, multiplier: int, bonus: int) -> None:
    player = state.players[state.seat]
    if bonus == names.EXTRA:
        state.extras -= 1
    else:
        state.rewards[pile_of(multiplier, bonus)] -= 1
        take_gain(player, tables, tables.reward_bonuses[bonus], names.FROM_REWARDS)
    for achievement in range(names.ACHIEVEMENTS):
        if check_achievement(state, achievement)[0] == 0:
            state.pending.multiplier = multiplier
            state.phase = phases.ACHIEVEMENT
            return
    pay_wages(state, tables)


@compiled
def cover_achievement(state: State, tables: Tables, achievement: int) -> None:
    state.players[state.seat].multipliers[achievement] = state.pending.multiplier
    pay_wages(state, tables)
