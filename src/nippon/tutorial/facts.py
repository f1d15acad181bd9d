"""The numbers that the lessons quote, read from the engine. They are the messages' variables."""

from __future__ import annotations

from typing import TYPE_CHECKING

from nippon.game import Advance, Consolidate, Market, Position, RegionsScored, Transport
from nippon.locales import Argument, listed, word
from nippon.tutorial.goals import LEARNER, Attempt, learner, rank_of

if TYPE_CHECKING:
    from nippon.game import Game, Space

Facts = dict[str, Argument]
_RIVAL = 2


def _space(position: Position, city: str, good: str) -> Space:
    spaces = next(each.spaces for each in position.cities if each.city == city)
    return next(space for space in spaces if space.good == good)


def of_components(game: Game) -> Facts:
    printed = game.components
    prices, factories = printed.prices, printed.factories.entries
    tiles = {
        f"level{level}_tile{goods}": tile
        for level, row in enumerate(printed.levels.influence, 1)
        for goods, tile in enumerate(row, 1)
    }
    return {
        **tiles,
        "step_prices": listed(prices.steps, "or"),
        "factory_price": prices.factory,
        "machine_price": prices.machine,
        "train_price": prices.train,
        "advance_price": prices.advance,
        "wage": prices.wage,
        "unpaid_wage": prices.unpaid_wage,
        "storage": printed.levels.storage,
        "level2_knowledge": printed.levels.knowledge[1],
        "silk_gain": factories["silk-3"].gain.yen,
        "lens_perk": factories["lens-4"].perk.budget_yen,
        "south_bonus": printed.regions.south.bonus.blueprints,
        "contracts": len(printed.contracts.entries),
        "contract_yen": printed.contracts.entries["c2"].gain.yen,
        "contract_steps": printed.contracts.entries["c2"].gain.income,
        "income_at": listed(printed.transport.income_at, "and"),
        "train_influence": printed.transport.train_influence,
        "ship_points": printed.transport.ship_points,
        "yen_per_unit": printed.achievements.yen.per,
        "trains_per_unit": printed.achievements.trains.per,
    }


def of_position(game: Game) -> Facts:
    """The learner's board and the map, as they stand."""
    position, company = game.position(), learner(game)
    lens = next(factory for factory in position.factories if factory.id == "lens-4")
    stock = {factory.good: factory.goods for factory in company.factories}
    facts: Facts = {
        **{good: stock.get(good, 0) for good in ("silk", "paper", "lens")},
        **{track: marker.value for track, marker in company.tracks.items()},
        "round": position.round,
        "coal": company.coal,
        "workers": len(company.workers),
        "most_workers": company.most_workers,
        "lens_coal": lens.coal,
        "lens_output": lens.output,
        "region_points": company.earned["regions"],
        "reward_tiles": sum(each.tile is not None for each in company.achievements.values()),
        "hiroshima_tile": _space(position, "hiroshima", "paper").tile or 0,
        "hiroshima_foreign": _space(position, "hiroshima", "paper").foreign,
        "nagasaki_tile": _space(position, "nagasaki", "silk").tile or 0,
    }
    if game.is_over:
        return facts
    outlook, standings = game.consolidation(LEARNER), game.standings()
    return {
        **facts,
        "budget_yen": outlook.yen,
        "budget_coal": outlook.coal,
        "wages": outlook.wages,
        "reach": outlook.reach or 0,
        "place_points": listed(game.components.scoring.points[standings[0].scoring - 1], "and"),
        "south_influence": rank_of(standings, "south").influence,
        "south_rival": rank_of(standings, "south", _RIVAL).influence,
    }


def of_turn(attempt: Attempt) -> Facts:
    """The position after the learner's own turn, and what that turn did."""
    before, after, played = attempt.before, attempt.after, attempt.played
    advances = [clause.track for clause in played.turn.clauses if isinstance(clause, Advance)]
    advance_price = before.components.prices.advance
    facts: Facts = {
        **of_position(after),
        "income_before": learner(before).tracks["income"].value,
        "income_advances": advances.count("income"),
        "mine_advances": advances.count("mine"),
        "mine_steps": played.change.steps.get("mine", 0),
        "coal_burnt": -played.change.coal,
        "goods_made": sum(played.change.goods.values()),
        "lenses_made": played.change.goods.get("lens", 0),
        "action_blueprints": abs(played.change.blueprints + advance_price * len(advances)),
        "points": played.points[LEARNER - 1],
        "rival_points": played.points[_RIVAL - 1],
    }
    for clause in played.turn.clauses:
        match clause:
            case Market():
                facts["placed"] = len(clause.placements)
            case Transport():
                facts["region"] = word("region", clause.regions[0])
                facts["ships_score"] = rank_of(after.standings(), clause.regions[0]).ship_points
            case Consolidate(reward, achievement) if reward and achievement:
                outlook = before.consolidation()
                facts["multiplier"] = reward.multiplier
                facts["achievement"] = word("achievement", achievement)
                facts["worth"] = learner(after).achievements[achievement].points
                facts["wages_paid"], facts["colours_paid"] = outlook.wages, outlook.colours
    for scored in (event for event in played.events if isinstance(event, RegionsScored)):
        for name, seat in (("south_gained", LEARNER), ("south_rival_lost", _RIVAL)):
            was, now = (rank_of(s, "south", seat) for s in (before.standings(), scored.standings))
            facts[name] = abs(now.points - was.points)
    return facts
