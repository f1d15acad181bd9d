"""Features of factories, built and for sale, and of the contracts that their goods could meet."""

from nippon.bots.eval.features.facts import Facts, as_stock, covers
from nippon.bots.eval.features.layout import RESOURCES, STOCKS, Company, Counts, Good
from nippon.components.capacities import MAX_FACTORIES_OF_A_GOOD
from nippon.engine import names
from nippon.engine.actions import invest, produce
from nippon.engine.compiling import compiled
from nippon.engine.state import Player, State
from nippon.engine.tables import Tables


@compiled
def _see_built(
    tables: Tables, facts: Facts, player: Player, good: int, company: Company, seen: Good
) -> None:
    factory = player.factories[good]
    found = facts.factories[factory.kind]
    seen.output, seen.goods = produce.output(factory), factory.goods
    seen.wasted = produce.output(factory) - produce.stored(factory, tables)
    seen.coal = tables.factories[factory.kind].coal
    company.factories[good // names.GOODS_OF_A_LEVEL] += 1
    company.coal_wanted += seen.coal
    company.goods += factory.goods
    company.machine_room += names.BEST_MACHINE - factory.machine
    for least in range(3):
        company.kinds_in_stock[least] += factory.goods > least
    if tables.factories[factory.kind].triggers:
        seen.run_worth = found.trigger_worth[names.ON_RUN]
        if factory.machine < names.BEST_MACHINE:
            seen.machine_worth = found.trigger_worth[names.ON_MACHINE]
            seen.free_machines = found.free_machines
        seen.free_goods = found.free_goods
        for trigger in range(names.TRIGGERS):
            company.trigger_worth[trigger] += found.trigger_worth[trigger]
        for resource in range(RESOURCES):
            company.triggered_gains[resource] += found.gains[resource]


@compiled
def _see_for_sale(
    state: State, tables: Tables, facts: Facts, player: Player, good: int, seen: Good
) -> None:
    taken = 0
    for seat in range(state.seats):
        taken |= 1 << state.players[seat].factories[good].kind + 1
    for place in range(good * MAX_FACTORIES_OF_A_GOOD, (good + 1) * MAX_FACTORIES_OF_A_GOOD):
        factory = facts.by_worth[place]
        if tables.factories[factory].exists and not taken >> factory + 1 & 1:
            if seen.for_sale == 0:
                seen.best_for_sale = facts.factories[factory].worth
                seen.coal = tables.factories[factory].coal
            elif seen.for_sale == 1:
                seen.second_for_sale = facts.factories[factory].worth
            seen.for_sale += 1
    seen.blueprints_needed = invest.blueprints_needed(player, tables, good)
    seen.blueprints_short = seen.blueprints_needed - player.blueprints


@compiled
def _production(counts: Counts, coal: int, with_room: bool) -> tuple[int, int]:
    """The runs and the goods that this coal buys, from the highest level down."""
    runs = made = 0
    for good in range(names.GOODS - 1, -1, -1):
        seen = counts.goods[good]
        goods = seen.output - seen.wasted if with_room else seen.output
        if goods > 0 and seen.coal <= coal and runs < names.MOST_TIMES:
            coal -= seen.coal
            runs += 1
            made += goods
    return runs, made


@compiled
def see_factories(
    state: State, tables: Tables, facts: Facts, player: Player, counts: Counts
) -> None:
    company = counts.company
    for good in range(names.GOODS):
        seen = counts.goods[good]
        if player.factories[good].kind != names.NONE:
            _see_built(tables, facts, player, good, company, seen)
        else:
            _see_for_sale(state, tables, facts, player, good, seen)
            if seen.for_sale and invest.check_good(player, tables, good)[0] == 0:
                company.affordable[names.INVEST] = good // names.GOODS_OF_A_LEVEL + 1
    company.affordable[names.PRODUCE], company.can_make = _production(counts, player.coal, True)
    company.can_make_next = _production(counts, company.next_coal, False)[1]


@compiled
def see_contracts(tables: Tables, facts: Facts, player: Player, counts: Counts) -> None:
    company = counts.company
    now = once = twice = full = 0
    for good in range(names.GOODS):
        goods, output = counts.goods[good].goods, counts.goods[good].output
        now += as_stock(goods)
        once += as_stock(min(goods + output, tables.storage))
        twice += as_stock(min(goods + 2 * output, tables.storage))
        full += as_stock(tables.storage if output else 0)
    stocks = (now, once, twice, full)
    goods = points = yen = 0
    unspent = int(company.goods)
    for rank in range(facts.contract_count):
        contract = facts.contracts[rank]
        if player.contracts >> contract.number & 1:
            continue
        company.open_contracts += 1
        company.open_income += contract.income
        goods, points, yen = goods + contract.goods, points + contract.points, yen + contract.yen
        for stock in range(STOCKS - 1, -1, -1):
            if not covers(stocks[stock], contract.needs):
                break
            if company.met[stock] == 0:
                company.best_met[stock] = contract.worth
            elif company.met[stock] == 1:
                company.second_met[stock] = contract.worth
            company.met[stock] += 1
            company.best_met_a_good[stock] = max(
                company.best_met_a_good[stock], contract.worth_a_good
            )
            if stock == 0 and contract.goods <= unspent:
                unspent -= contract.goods
                company.affordable[names.EXPORT] += 1
                company.exportable += contract.worth
                company.exportable_yen += contract.yen
                company.exportable_income += contract.income
    company.open_goods, company.open_points, company.open_yen = goods // 2, points // 4, yen // 4
