"""Saved component sets, the score calculator, and draws at a real table."""

from typing import Annotated, Any, Literal

from pydantic import Field

from nippon.app.schemas.base import Answer, Ask, Count, Said, SeatNumber
from nippon.app.schemas.games import RealSetup
from nippon.components import ComponentSet
from nippon.components.model import Origin
from nippon.components.words import Achievement, City, Colour, Good, Region, Trigger
from nippon.game.turns import Adjusted

SET_ID = r"^[a-z0-9-]{1,32}$"
Number = Annotated[int, Field(ge=-(2**31), le=2**31 - 1)]


class SetDraft(Ask):
    components: dict[str, Any] = Field(description="Shaped like `ComponentSet`, or like the TOML.")


class SetChange(SetDraft):
    revision: Count = Field(description="The revision that was edited.")


class SetFault(Answer):
    path: list[str | int] = Field(description="The table, its keys, and places in lists from 0.")
    message: Said


class SetCheck(Answer):
    faults: list[SetFault]
    oddities: list[SetFault] = Field(description="Legal but odd values, once there is no fault.")


class SetSummary(Answer):
    id: str = Field(description="Its address. The `id` inside the set is its `name`.")
    name: str
    sources: dict[str, Origin]
    updated: float | None = Field(description="None for the standard set.")


class SavedSet(Answer):
    id: str
    revision: int
    mine: bool = Field(description="Whoever has the address reads a set; its owner changes it.")
    components: ComponentSet
    network: str | None = Field(default=None, description="The one tuned for these numbers.")
    warnings: list[Said] = Field(default=[], description="What was doubtful in an imported file.")


class SetCapacities(Answer):
    """The most that a set may have of each, and the fewest city tiles."""

    track_steps: int
    contracts: int
    needs: int
    tiles: int
    city_tiles: int
    fewest_city_tiles: int
    factories_of_a_good: int
    fleet: int
    triggers: dict[Trigger, list[str]] = Field(description="Each event, with what it may not give.")


class SetList(Answer):
    sets: list[SetSummary] = Field(description="The standard set, then yours, the newest first.")
    capacities: SetCapacities


class SheetTile(Ask):
    city: City
    space: Count = Field(description="From 0, in the order of the foreign values.")
    seat: Count
    tile: Count


class SheetPlayer(Ask):
    points: Number = Field(0, description="On the track before this scoring.")
    trains: dict[Region, Count] = Field({})
    ships: dict[Region, Count] = Field({})
    train_influence: Count = Field(0, description="What their factories add to each train.")
    ship_points: Count = Field(0, description="What their factories add to each ship.")
    counts: dict[Achievement, Count] = Field({}, description="Left out: as on the map, or none.")
    rewards: dict[Achievement, Count] = Field({}, description="The multiplier of each tile.")
    final_points: Number | None = Field(None, description="After the last consolidation.")


class Sheet(Ask):
    set: str = Field("standard-1", pattern=SET_ID)
    scoring: int = Field(ge=1, le=3)
    players: list[SheetPlayer] = Field(min_length=2, max_length=4)
    tiles: list[SheetTile] = Field([], max_length=32)


class DrawPlace(Answer):
    kind: Literal["slot", "row"]
    number: int = Field(description="From 1: from the left, or from the top.")
    held: list[Colour]
    wanted: int


class DrawPlan(Answer):
    version: int
    places: list[DrawPlace] = Field(description="Where the workers go, in the order of the draw.")
    correctable: bool = Field(description="The last thing entered was a draw.")


class ReopenDraw(Ask):
    version: Count


class ReopenedDraw(Answer):
    version: int
    workers: list[Colour] = Field(description="What had been entered.")


class BeginCorrection(Ask):
    version: Count
    turn: Count = Field(description="The turn's number, or that of the turn before the draw.")
    entry: Literal["turn", "draw"]


class CorrectSetup(Ask):
    version: Count
    setup: RealSetup


class Mend(Ask):
    version: Count
    choice: Literal["keep", "skip", "discard", "cancel"] = Field(
        description="Keep or skip the line that is due, discard all held lines, or undo it all."
    )


class AdjustedAmount(Ask):
    kind: Adjusted
    count: int = Field(ge=-999_999, le=999_999)
    place: Good | Literal["spare"] | None = None


class Adjust(Ask):
    version: Count
    seat: SeatNumber
    amounts: list[AdjustedAmount] = Field(min_length=1, max_length=24)


class RemoveAdjustment(Ask):
    version: Count
    index: Count = Field(description="Its place in the view's `adjustments`.")


class Tuning(Answer):
    """Fine-tuning the bots for one saved set."""

    obstacle: Literal["no-trainer", "not-operator", "busy"] | None = Field(
        description="Why it cannot be started now."
    )
    state: Literal["idle", "running", "kept", "no-better", "failed"]
    minutes: float = Field(description="About how long a run takes.")
    progress: float
