"""Features of the seat's own board: its means, its tracks and its achievements."""

from nippon.bots.eval.features.facts import IS_YEN, Facts, in_units
from nippon.bots.eval.features.layout import DEBT, PERKS, STEPS_AHEAD, Company
from nippon.engine import achievements, consolidation, fleets, gains, names, scoring
from nippon.engine.actions import invest, machinery, transport
from nippon.engine.compiling import compiled
from nippon.engine.state import Player, State
from nippon.engine.tables import Tables

_NEVER = 99


@compiled(inline=True)
def _times(yen: int, price: int) -> int:
    return int(yen >= price) + int(yen >= 2 * price) + int(yen >= 3 * price)


@compiled
def see_means(state: State, tables: Tables, facts: Facts, player: Player, company: Company) -> None:
    colours = consolidation.colours_charged(player)
    company.yen, company.coal = in_units(facts, player.yen), player.coal
    company.blueprints, company.spares = player.blueprints, player.spare_machines
    company.workers, company.colours, company.passed = player.worker_count, colours, player.passed
    income, mine = (
        consolidation.budget_yen(player, tables),
        consolidation.budget_coal(player, tables),
    )
    company.income, company.mine = in_units(facts, income), mine
    left = income + consolidation.kept_yen(player) - colours * tables.wage
    company.next_yen = in_units(facts, left + int(DEBT * facts.yen_unit))
    company.next_coal = mine + consolidation.kept_coal(player)
    for multiplier in range(names.LOWEST_MULTIPLIER, consolidation.reach(player) + 1):
        if consolidation.tiles_left(state, multiplier, multiplier) > 0:
            company.best_reward = multiplier - 1
    for perk in range(PERKS):
        amount = player.perks[perk]
        company.perks[perk] = in_units(facts, amount) if IS_YEN[perk] and amount else amount
    found = 0
    for tile in range(tables.highest_tile, 0, -1):
        for _ in range(min(player.hand[tile], 3 - found)):
            company.best_tiles[found] = tile
            found += 1
        company.tiles_in_hand += player.hand[tile]


@compiled
def see_prices(tables: Tables, facts: Facts, player: Player, company: Company) -> None:
    price = machinery.machine_price(player, tables)
    company.machine_price = in_units(facts, price)
    company.affordable[names.MACHINERY] = _times(player.yen, price)
    company.train_influence = scoring.train_strength(player, tables)
    company.ship_points = scoring.ship_worth(player, tables)
    for fleet in range(names.FLEETS):
        action = names.TRAINS + fleet
        price, built = (
            transport.transport_price(player, tables, action),
            fleets.built(player, action),
        )
        company.fleet_price[fleet], company.built[fleet] = in_units(facts, price), built
        company.affordable[action] = min(_times(player.yen, price), names.FLEET - built)
        for piece in range(names.FLEET, built, -1):
            if tables.income_at[piece]:
                company.to_income_step[fleet] = piece - built
    steps = 0
    for count in range(1, names.MOST_TIMES + 1):
        steps += player.yen >= tables.step_prices[count]
    company.affordable[names.MINE] = min(steps, gains.track_room(player, tables, names.MINE_TRACK))
    room = gains.track_room(player, tables, names.KNOWLEDGE_TRACK)
    company.affordable[names.KNOWLEDGE] = min(steps, room)


@compiled
def see_tracks(tables: Tables, facts: Facts, player: Player, company: Company) -> None:
    for index in range(names.TRACKS):
        track, step = tables.tracks[index], player.steps[index]
        company.track_room[index] = track.last - step
        for ahead in range(len(STEPS_AHEAD)):
            rise = track.values[min(step + STEPS_AHEAD[ahead], track.last)] - track.values[step]
            rise = in_units(facts, rise) if index == names.INCOME_TRACK else rise
            company.track_rise[index * len(STEPS_AHEAD) + ahead] = rise
        if index != names.INCOME_TRACK:
            stars, star = track.stars[step], step
            while star <= track.last and track.stars[star] == stars:
                star += 1
            company.to_next_star[index - 1] = star - step if star <= track.last else _NEVER
            company.stars_near[index - 1] = track.stars[min(step + 3, track.last)] - stars
            company.stars_left[index - 1] = track.stars[track.last] - stars
    track, step = tables.tracks[names.KNOWLEDGE_TRACK], player.steps[names.KNOWLEDGE_TRACK]
    reached = int(step)
    for level in range(names.LEVELS):
        good = level * names.GOODS_OF_A_LEVEL
        company.knowledge_short[level] = invest.blueprints_needed(player, tables, good)
        needed = invest.knowledge_needed(tables, good)
        while reached <= track.last and track.values[reached] < needed:
            reached += 1
        company.steps_to_level[level] = reached - step if reached <= track.last else _NEVER


@compiled(inline=True)
def _see_achievement(
    tables: Tables, player: Player, company: Company, achievement: int, counted: int
) -> int:
    per = tables.achievements[achievement].per
    units = counted if per == 1 else int(counted / per)
    multiplier = achievements.multiplier_of(player, tables, achievement)
    company.multiplier[achievement], company.units[achievement] = multiplier, units
    company.part_of_a_unit[achievement] = int(3 * (counted - units * per) / per + 0.5)
    if player.multipliers[achievement] == 0:
        best = company.best_uncovered
        best[2] = max(best[2], min(best[1], units))
        best[1] = max(best[1], min(best[0], units))
        best[0] = max(best[0], units)
    else:
        company.covered += 1
    return units * multiplier


@compiled
def see_achievements(tables: Tables, player: Player, company: Company) -> int:
    """Also tell what they would score now. Yen counts as the last budget will leave it."""
    yen = max(0, consolidation.budget_yen(player, tables) - tables.wage)
    points = _see_achievement(tables, player, company, names.FOR_YEN, yen)
    for achievement in range(names.FOR_YEN + 1, names.ACHIEVEMENTS):
        counted = achievements.counted(player, tables, achievement)
        points += _see_achievement(tables, player, company, achievement, counted)
    return points
