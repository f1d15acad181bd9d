"""Nippon, the board game: exact rules on a fast engine. An unofficial fan project."""

import importlib
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from nippon.components import ComponentError, ComponentSet, load_components
    from nippon.game.errors import IllegalError, NipponError, UnreadableError
    from nippon.game.events import (
        Drawn,
        Event,
        GameEnded,
        PlayedTurn,
        RegionsScored,
        RoundEnded,
        RowMoved,
        TileReturned,
    )
    from nippon.game.game import Game
    from nippon.game.position import Company, Position
    from nippon.game.reports import Change, Outlook, Rank, Score, Standing, Waste
    from nippon.game.setup import Options, Setup
    from nippon.game.steps import Step
    from nippon.game.turns import (
        Advance,
        Climb,
        Consolidate,
        Export,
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

# Loaded on first use, so that the command line's help starts without Numba.
_MODULES = (
    "nippon.game.turns",
    "nippon.game.setup",
    "nippon.game.reports",
    "nippon.game.events",
    "nippon.game.errors",
    "nippon.game.steps",
    "nippon.game.position",
    "nippon.components",
    "nippon.game.game",
)

__all__ = [
    "Advance",
    "Change",
    "Climb",
    "Company",
    "ComponentError",
    "ComponentSet",
    "Consolidate",
    "Drawn",
    "Event",
    "Export",
    "Game",
    "GameEnded",
    "IllegalError",
    "Invest",
    "Machinery",
    "Market",
    "NipponError",
    "Options",
    "Outlook",
    "Placement",
    "PlayedTurn",
    "Position",
    "Produce",
    "Rank",
    "RegionsScored",
    "Reward",
    "RoundEnded",
    "RowMoved",
    "Score",
    "Setup",
    "Shipment",
    "Standing",
    "Step",
    "TileReturned",
    "Transport",
    "Turn",
    "UnreadableError",
    "Waste",
    "load_components",
]


def __getattr__(name: str) -> Any:
    if name in __all__:
        for module in map(importlib.import_module, _MODULES):
            if hasattr(module, name):
                globals()[name] = getattr(module, name)
                return globals()[name]
    raise AttributeError(f"module 'nippon' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(__all__)
