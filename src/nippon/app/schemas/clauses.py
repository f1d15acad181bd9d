"""A turn's clauses with a `kind`, since JSON has no classes to tell them apart by."""

from dataclasses import dataclass, fields
from typing import Annotated, Literal, get_args

from pydantic import Field

from nippon.game import turns


@dataclass(frozen=True, slots=True)
class InvestClause(turns.Invest):
    kind: Literal["invest"] = "invest"


@dataclass(frozen=True, slots=True)
class ProduceClause(turns.Produce):
    kind: Literal["produce"] = "produce"


@dataclass(frozen=True, slots=True)
class MarketClause(turns.Market):
    kind: Literal["market"] = "market"


@dataclass(frozen=True, slots=True)
class MachineryClause(turns.Machinery):
    kind: Literal["machinery"] = "machinery"


@dataclass(frozen=True, slots=True)
class ClimbClause(turns.Climb):
    kind: Literal["climb"] = "climb"


@dataclass(frozen=True, slots=True)
class TransportClause(turns.Transport):
    kind: Literal["transport"] = "transport"


@dataclass(frozen=True, slots=True)
class ExportClause(turns.Export):
    kind: Literal["export"] = "export"


@dataclass(frozen=True, slots=True)
class ConsolidateClause(turns.Consolidate):
    kind: Literal["consolidate"] = "consolidate"


@dataclass(frozen=True, slots=True)
class AdvanceClause(turns.Advance):
    kind: Literal["advance"] = "advance"


@dataclass(frozen=True, slots=True)
class FreeClause(turns.Free):
    kind: Literal["free"] = "free"


_Tagged = (
    InvestClause
    | ProduceClause
    | MarketClause
    | MachineryClause
    | ClimbClause
    | TransportClause
    | ExportClause
    | ConsolidateClause
    | AdvanceClause
    | FreeClause
)
Clause = Annotated[_Tagged, Field(discriminator="kind")]
_TAGGED = {tagged.__base__: tagged for tagged in get_args(_Tagged)}


def clauses_of(turn: turns.Turn) -> list[Clause]:
    return [
        _TAGGED[type(clause)](*(getattr(clause, field.name) for field in fields(clause)))
        for clause in turn.clauses
    ]
