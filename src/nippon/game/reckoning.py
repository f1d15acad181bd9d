"""Standings, scores and outlooks, reckoned by the engine's own rules."""

from nippon.components import words
from nippon.engine import achievements, consolidation, names, phases, scoring, workers
from nippon.engine.state import Player, State, scratch_state
from nippon.engine.structs import overwrite
from nippon.engine.tables import Tables
from nippon.game.reports import Change, Outlook, Rank, Score, Standing
from nippon.game.surveying import MULTIPLIERS
from nippon.game.turns import Reward


def _copy_of(state: State) -> State:
    copy = scratch_state()
    overwrite(copy, state)
    return copy


def standings(state: State, tables: Tables, held: int) -> tuple[Standing, ...]:
    """The regions at the scoring that follows `held` others."""
    contest = scoring.scratch_contest()
    found = []
    for region, name in enumerate(words.REGIONS):
        scoring.survey(state, tables, region, contest)
        ranks = []
        for seat in (*range(state.seats), scoring.FOREIGN):
            influence = contest.influence[seat]
            is_player = seat != scoring.FOREIGN
            ships = (
                scoring.ship_points(contest, tables, state.players[seat], seat, region)
                if is_player
                else 0
            )
            place = scoring.ahead_of(contest, seat) + 1 if influence else None
            points = scoring.place_points(contest, tables, held, seat)
            ranks.append(Rank(seat + 1 if is_player else None, influence, place, points, ships))
        ranks.sort(key=lambda rank: -rank.influence)
        found.append(Standing(name, held + 1, tuple(ranks)))
    return tuple(found)


def next_standings(state: State, tables: Tables) -> tuple[Standing, ...]:
    return standings(state, tables, min(state.scorings, names.SCORINGS - 1))


def _score(player: Player, tables: Tables, seat: int, is_final: bool) -> Score:
    each = {
        title: achievements.achievement_points(player, tables, n) if is_final else 0
        for n, title in enumerate(words.ACHIEVEMENTS)
    }
    sources = dict(zip(words.SOURCES, player.earned, strict=True))
    sources["achievements"] = sum(each.values())
    return Score(seat + 1, sum(sources.values()), sources, each)


def scores(state: State, tables: Tables) -> tuple[Score, ...]:
    is_over = state.phase == phases.OVER
    return tuple(_score(state.players[seat], tables, seat, is_over) for seat in range(state.seats))


def _rewards_due(state: State) -> list[tuple[int, int]]:
    if not consolidation.reward_due(state, state.players[state.seat]):
        return []
    tiles = ((multiplier, bonus) for multiplier in MULTIPLIERS for bonus in range(names.EXTRA + 1))
    return [tile for tile in tiles if consolidation.check_reward(state, *tile)[0] == 0]


def _final_points(state: State, tables: Tables) -> int:
    return _score(state.players[state.seat], tables, state.seat, True).total


def _consolidated(state: State, tables: Tables) -> State:
    """The state once the mover's consolidation is finished in the way that scores most."""
    options = []
    if state.phase == phases.REWARD:
        tiles = _rewards_due(state)
        # A lower tile with the same bonus can never score more.
        for bonus in {bonus for _, bonus in tiles}:
            options.append(_copy_of(state))
            highest = max(multiplier for multiplier, other in tiles if other == bonus)
            consolidation.take_reward(options[-1], tables, highest, bonus)
    elif state.phase == phases.ACHIEVEMENT:
        paid = _copy_of(state)
        consolidation.pay_wages(paid, tables)
        player = paid.players[paid.seat]

        def gained(achievement: int) -> int:
            with_tile = achievements.units(player, tables, achievement) * state.pending.multiplier
            return with_tile - achievements.achievement_points(player, tables, achievement)

        free = (
            n for n in range(names.ACHIEVEMENTS) if not consolidation.check_achievement(state, n)[0]
        )
        consolidation.cover_achievement(state, tables, max(free, key=gained))
    finished = (_consolidated(option, tables) for option in options)
    return max(finished, key=lambda done: _final_points(done, tables), default=state)


def final_scores(state: State, tables: Tables) -> tuple[Score, ...]:
    """The scores after a last scoring, last consolidations and achievements, from this state."""
    if state.phase == phases.OVER:
        return scores(state, tables)
    state = _copy_of(state)
    waiting, first = state.seats, state.seat
    if workers.is_last_turn(state):
        waiting = state.turns_left
        if state.phase != phases.TURN:
            state = _consolidated(state, tables)
            waiting, first = waiting - 1, first + 1
    else:
        state = _consolidated(state, tables)
        state.scorings = names.SCORINGS - 1
        scoring.score_regions(state, tables)
    for offset in range(waiting):
        state.seat = (first + offset) % state.seats
        consolidation.consolidate(state, tables)
        state = _consolidated(state, tables)
    return tuple(_score(state.players[seat], tables, seat, True) for seat in range(state.seats))


def outlook(state: State, tables: Tables, seat: int) -> Outlook:
    state = _copy_of(state)
    state.seat = seat
    player = state.players[seat]
    yen = consolidation.budget_yen(player, tables)
    charged = consolidation.colours_charged(player)
    paid = consolidation.colours_paid(tables, charged, yen)
    bonuses = (*words.BONUSES, None)
    return Outlook(
        seat=seat + 1,
        yen_discarded=player.yen,
        coal_discarded=player.coal,
        yen=yen,
        coal=consolidation.budget_coal(player, tables),
        colours=charged,
        wages=paid * tables.wage,
        unpaid=charged - paid,
        points_lost=(charged - paid) * tables.unpaid_wage,
        reach=consolidation.reach(player) or None,
        rewards=tuple(Reward(value, bonuses[bonus]) for value, bonus in _rewards_due(state)),
    )


def _machines(player: Player) -> int:
    return player.spare_machines + sum(factory.machine for factory in player.factories)


def change(before: Player, after: Player, tables: Tables) -> Change:
    goods = {
        good: after.factories[n].goods - before.factories[n].goods
        for n, good in enumerate(words.GOODS)
    }
    steps = {track: after.steps[n] - before.steps[n] for n, track in enumerate(words.TRACKS)}
    influence = {
        region: scoring.influence(after, tables, n) - scoring.influence(before, tables, n)
        for n, region in enumerate(words.REGIONS)
    }
    return Change(
        yen=after.yen - before.yen,
        coal=after.coal - before.coal,
        blueprints=after.blueprints - before.blueprints,
        points=after.points - before.points,
        goods={good: count for good, count in goods.items() if count},
        steps={track: count for track, count in steps.items() if count},
        influence={region: count for region, count in influence.items() if count},
        machines=_machines(after) - _machines(before),
    )
