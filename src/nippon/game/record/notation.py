"""Reading turns from text. The reader checks no rule: whatever is well formed is read."""

import re
from typing import Literal, assert_never

from nippon.components import ComponentSet
from nippon.components.words import Good
from nippon.game.errors import UnreadableError
from nippon.game.record import terms
from nippon.game.record.tokens import Tokens, read_line
from nippon.game.turns import (
    Adjustment,
    Advance,
    Amount,
    Clause,
    Climb,
    Consolidate,
    Draw,
    Entry,
    Export,
    Free,
    Invest,
    Machinery,
    Market,
    Placement,
    Produce,
    Reward,
    Shipment,
    Transport,
    Turn,
)
from nippon.locales import Message, excerpt, listed


def read_turn(text: str, components: ComponentSet) -> Turn:
    """One turn, in any of the forms that people type. Raises `UnreadableError`."""
    line = text.strip()
    if "\n" in line or "\r" in line:
        raise UnreadableError(Message("notation-one-line"))
    return read_line(line, components, lambda tokens: _turn(tokens, components))


def read_entry(line: str, components: ComponentSet) -> Entry:
    """A line of a record after its header."""
    # An adjustment's sums may have commas in them, which elsewhere only part words.
    if is_adjustment(Tokens(line)):
        return read_line(re.sub(r"(?<=\d),(?=\d{3})", "", line), components, _adjustment)
    return read_line(line, components, lambda tokens: _entry(tokens, components))


def is_adjustment(tokens: Tokens) -> bool:
    return tokens.peek(2 if tokens.peek() == "p" else 0) in terms.ADJUST


def _adjustment(tokens: Tokens) -> Adjustment:
    """`P2 adjust: yen +3000, goods silk -1`. The seat may follow the word instead."""
    tokens.accept(*terms.ADJUST)
    if not tokens.accept("p"):
        raise tokens.fault("adjusted-seat")
    seat = tokens.number("seat")
    tokens.accept(*terms.ADJUST)
    amounts: list[Amount] = []
    while not amounts or tokens.peek():
        kind = tokens.word(terms.ADJUSTED)
        place: Good | Literal["spare"] | None = None
        if kind == "goods":
            place = tokens.word(terms.GOODS)
        elif kind == "machines":
            place = tokens.word(terms.MACHINES)
        sign = tokens.peek()
        if not tokens.accept("+", "-"):
            raise tokens.fault("sign")
        count = tokens.number("amount", digits=6)
        amounts.append(Amount(kind, -count if sign == "-" else count, place))
        tokens.accept(";")
    return Adjustment(seat, tuple(amounts))


def _entry(tokens: Tokens, components: ComponentSet) -> Turn | Draw:
    if tokens.accept(*terms.DRAW):
        workers = tokens.words(terms.COLOURS)
        check_end(tokens)
        return Draw(workers)
    return _turn(tokens, components, terms.DRAW)


def check_end(tokens: Tokens) -> None:
    """Refuse whatever is left on the line."""
    while tokens.accept(";"):
        pass
    _check_clause_end(tokens)


def _check_clause_end(tokens: Tokens) -> None:
    if tokens.in_clause():
        raise UnreadableError(Message("notation-left-over", {"found": excerpt(tokens.peek())}))


def _turn(tokens: Tokens, components: ComponentSet, hints: tuple[str, ...] = ()) -> Turn:
    seat = tokens.number("seat") if tokens.accept("p") else None
    clauses: list[Clause] = []
    while not clauses or tokens.peek():
        clauses.append(_clause(tokens, components, hints))
        _check_clause_end(tokens)
        while tokens.accept(";"):
            pass
    return Turn(tuple(clauses), seat)


def _clause(tokens: Tokens, components: ComponentSet, hints: tuple[str, ...]) -> Clause:
    verb = tokens.word(terms.VERBS, hints=hints)
    if verb == "advance":
        return Advance(tokens.word(terms.TRACKS))
    if verb == "free":
        return Free(tokens.word(terms.FLEETS), tokens.words(terms.REGIONS))
    if verb == "consolidate":
        return _consolidation(tokens)
    worker = tokens.word(terms.COLOURS)
    match verb:
        case "invest":
            return Invest(worker, _factory(tokens, components))
        case "produce":
            return Produce(worker, tokens.words(terms.GOODS))
        case "machinery":
            return Machinery(worker, tokens.words(terms.MACHINES))
        case "knowledge" | "mine":
            steps = tokens.number("steps")
            tokens.accept("step", "steps", "칸")
            return Climb(verb, worker, steps)
        case "trains" | "ships":
            return Transport(verb, worker, tokens.words(terms.REGIONS))
        case "market":
            placements = []
            while tokens.in_clause():
                placements.append(_placement(tokens))
            return Market(worker, tuple(placements))
        case "export":
            shipments = []
            while tokens.in_clause():
                shipments.append(_shipment(tokens, components))
            return Export(worker, tuple(shipments))
    assert_never(verb)


def _factory(tokens: Tokens, components: ComponentSet) -> str:
    if named := tokens.named(components.factories.entries):
        return named
    good = tokens.word(terms.Terms("factory", terms.GOODS.forms))
    tokens.accept("-")
    factory = f"{good}-{tokens.number('factory')}"
    if factory not in components.factories.entries:
        others = listed(name for name in components.factories.entries if name.startswith(good))
        raise UnreadableError(Message("notation-no-factory", {"found": factory, "allowed": others}))
    return factory


def _placement(tokens: Tokens) -> Placement:
    city = tokens.word(terms.CITIES, hints=terms.BUMP)
    good = tokens.word(terms.GOODS)
    spent = tokens.number("spent")
    tokens.accept("개")
    if not tokens.accept(*terms.TILE):
        raise tokens.fault("tile", terms.TILE)
    tile = tokens.number("tile")
    bump = tokens.word(terms.GOODS) if tokens.accept(*terms.BUMP) else None
    return Placement(city, good, spent, tile, bump)


def _shipment(tokens: Tokens, components: ComponentSet) -> Shipment:
    if not tokens.accept(*terms.CONTRACT):
        raise tokens.fault("contract")
    tokens.accept("c", "-")
    contract = f"c{tokens.number('contract')}"
    if contract not in components.contracts.entries:
        others = listed(components.contracts.entries)
        raise UnreadableError(
            Message("notation-no-contract", {"found": contract, "allowed": others})
        )
    goods = []
    while tokens.in_clause() and tokens.peek() not in terms.CONTRACT:
        goods.append(tokens.word(terms.GOODS))
    return Shipment(contract, tuple(goods))


def _consolidation(tokens: Tokens) -> Consolidate:
    if not tokens.in_clause():
        return Consolidate()
    tokens.accept(*terms.REWARD)
    reward = read_reward(tokens, extra=True)
    if not tokens.in_clause():
        return Consolidate(reward)
    tokens.accept(*terms.ON)
    achievement = tokens.word(terms.ACHIEVEMENTS, hints=terms.ON)
    tokens.accept("업적")
    return Consolidate(reward, achievement)


def read_reward(tokens: Tokens, *, extra: bool) -> Reward:
    """`3x yen`, or where `extra` allows it an extra 2x."""
    if extra and tokens.accept(*terms.EXTRA):
        if tokens.accept("2"):
            tokens.accept(*terms.TIMES)
        return Reward(2, None)
    leading = tokens.accept("x")
    if not tokens.peek().isdecimal():
        raise tokens.fault("reward", terms.EXTRA if extra else ())
    multiplier = tokens.number("reward")
    if not leading:
        tokens.accept(*terms.TIMES)
    if extra and multiplier == 2 and tokens.accept(*terms.EXTRA):
        return Reward(2, None)
    return Reward(multiplier, tokens.word(terms.BONUSES))
