"""A7: fulfilling contracts. One is a contract, then a good for each of its numbers."""

from nippon.components.capacities import MAX_CONTRACTS
from nippon.engine import names, phases
from nippon.engine.abilities import count_part, fire
from nippon.engine.checks import ALLOWED, NO_GOODS, TOO_OFTEN, CheckResult, reason
from nippon.engine.compiling import compiled
from nippon.engine.gains import score, take_gain
from nippon.engine.state import Player, State
from nippon.engine.tables import Contract, Tables

NO_SUCH_CONTRACT = reason("A7", "no-such-contract")
FULFILLED = reason("A7", "fulfilled-already")
CANNOT_FULFIL = reason("A7", "cannot-fulfil", "needs", "kinds", "have")
GOOD_TWICE = reason("A7", "good-twice", "contract")
FEW_GOODS = reason("A7", "few-goods-for-contract", "contract", "needs", "goods")
NEEDED_LATER = reason("A7", "needed-later", "contract")
NOTHING_TO_FULFIL = reason("A7", "nothing-to-fulfil")


@compiled
def _check_needs(player: Player, contract: Contract, paid: int, used: int) -> CheckResult:
    """The unpaid numbers can be met if, for each, enough unused goods are at least that large."""
    for position in range(paid, contract.kinds):
        need = contract.needs[position]
        kinds = have = 0
        for other in range(paid, contract.kinds):
            kinds += contract.needs[other] >= need
        for good in range(names.GOODS):
            have += player.factories[good].goods >= need and not used >> good & 1
        if have < kinds:
            return CANNOT_FULFIL, need, kinds, have
    return ALLOWED


@compiled(inline=True)
def check_contract(state: State, tables: Tables, contract: int, look_ahead: bool) -> CheckResult:
    player = state.players[state.seat]
    if state.pending.times == names.MOST_TIMES:
        return TOO_OFTEN, 0, 0, 0
    if tables.contracts[contract].kinds == 0:
        return NO_SUCH_CONTRACT, 0, 0, 0
    if player.contracts >> contract & 1:
        return FULFILLED, 0, 0, 0
    return _check_needs(player, tables.contracts[contract], 0, 0) if look_ahead else ALLOWED


@compiled
def check_pay(state: State, tables: Tables, good: int, look_ahead: bool) -> CheckResult:
    player = state.players[state.seat]
    pending = state.pending
    contract = tables.contracts[pending.contract]
    need = contract.needs[pending.paid]
    if pending.used >> good & 1:
        return GOOD_TWICE, pending.contract, 0, 0
    if player.factories[good].goods < need:
        return FEW_GOODS, pending.contract, need, player.factories[good].goods
    if look_ahead and _check_needs(player, contract, pending.paid + 1, pending.used | 1 << good)[0]:
        return NEEDED_LATER, pending.contract, 0, 0
    return ALLOWED


@compiled
def check_open(state: State, tables: Tables) -> CheckResult:
    goods = 0
    for good in range(names.GOODS):
        goods += state.players[state.seat].factories[good].goods
    if goods == 0:
        return NO_GOODS, 0, 0, 0
    for contract in range(MAX_CONTRACTS):
        if check_contract(state, tables, contract, True)[0] == 0:
            return ALLOWED
    return NOTHING_TO_FULFIL, 0, 0, 0


@compiled
def choose_contract(state: State, contract: int) -> None:
    state.pending.contract = contract
    state.phase = phases.PAY


@compiled
def pay(state: State, tables: Tables, good: int) -> None:
    player = state.players[state.seat]
    pending = state.pending
    contract = tables.contracts[pending.contract]
    player.factories[good].goods -= contract.needs[pending.paid]
    pending.used |= 1 << good
    pending.paid += 1
    if pending.paid < contract.kinds:
        return
    player.contracts |= 1 << pending.contract
    take_gain(player, tables, contract.gain, names.FROM_CONTRACTS)
    player.yen += player.perks[names.EXPORT_YEN]
    score(player, names.FROM_CONTRACTS, player.perks[names.EXPORT_POINTS])
    pending.contract = pending.paid = pending.used = 0
    fire(state, tables, names.ON_CONTRACT)
    count_part(state, tables)
    state.phase = phases.EXPORT
