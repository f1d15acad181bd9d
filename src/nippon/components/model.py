"""A component set as typed values: the TOML file, key for key."""

import re
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from nippon.components import capacities
from nippon.components.labels import Names, Notes
from nippon.components.parts import Frozen, Part, check_keys, frozen, keyed_by
from nippon.components.typed_text import plain
from nippon.components.values import (
    DIFFERENT,
    MAX_COUNT,
    MAX_STORAGE,
    MAX_YEN,
    NEVER_FALLING,
    RISING,
    Count,
    Items,
    Points,
    TileValue,
    Whole,
    Yen,
    fault,
    one_of,
    shown,
)
from nippon.components.words import (
    ACTIONS,
    CITIES,
    FLEETS,
    GOODS,
    REGIONS,
    TRIGGERS,
    Action,
    City,
    Good,
    Trigger,
)

MAX_ID_LENGTH = 40

# Where a table's numbers come from.
Origin = Literal["rules", "likely", "stand-in", "box"]
ORIGINS: tuple[Origin, ...] = get_args(Origin)

# F3: what an event may not give, because that could cause it again.
LOOPING_GAINS: dict[Trigger, tuple[str, ...]] = {
    "trains": FLEETS,
    "ships": FLEETS,
    "machine": ("machines",),
}

_THREE = Items(3, 3)
_TRACK = Items(1, capacities.MAX_TRACK_STEPS)
_Stars = Annotated[
    tuple[Annotated[int, Whole(0, capacities.MAX_TRACK_STEPS - 1)], ...],
    Items(0, capacities.MAX_TRACK_STEPS),
    RISING,
]


class Table(Part):
    source: Annotated[Origin, one_of(ORIGINS)]


class _Entries(Table):
    """A table whose keys, but for `source`, are ids. They are kept in the engine's order."""

    IDS: ClassVar[tuple[str, ...]]

    @classmethod
    def _arranged(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        if "entries" in data:
            entries, rest = data["entries"], dict(data)
        else:
            entries = {key: value for key, value in data.items() if key != "source"}
            rest = {key: value for key, value in data.items() if key == "source"}
        check_keys(entries, cls.IDS)
        return {**rest, "entries": {key: entries[key] for key in cls.IDS if key in entries}}


class Gain(Part):
    """What is taken at once. `income`, `mine` and `knowledge` are steps."""

    yen: Yen = 0
    coal: Count = 0
    blueprints: Count = 0
    points: Points = 0
    income: Count = 0
    mine: Count = 0
    knowledge: Count = 0


class FactoryGain(Gain):
    """`machines` and `goods` go onto the factory. `trains` and `ships` are free pieces (F3)."""

    machines: Annotated[int, Whole(0, 2)] = 0
    goods: Annotated[int, Whole(0, MAX_STORAGE)] = 0
    trains: Annotated[int, Whole(0, 6)] = 0
    ships: Annotated[int, Whole(0, 6)] = 0


class Perks(Part):
    budget_yen: Yen = 0
    budget_coal: Count = 0
    free_colours: Count = 0
    reward_level: Count = 0
    machine_discount: Yen = 0
    transport_discount: Yen = 0
    export_yen: Yen = 0
    export_points: Count = 0
    market_points: Count = 0
    tile_strength: Count = 0
    train_influence: Count = 0
    ship_points: Count = 0
    keep_yen: Yen = 0
    keep_coal: Count = 0


class Start(Table):
    yen: Yen
    coal: Count
    blueprints: Count
    points: Annotated[tuple[Points, ...], Items(4, 4)]


class Prices(Table):
    factory: Yen
    machine: Yen
    train: Yen
    ship: Yen
    steps: Annotated[tuple[Yen, ...], _THREE]
    advance: Annotated[int, Whole(1, MAX_COUNT)]
    wage: Yen
    unpaid_wage: Points


class Slots(Table):
    actions: Annotated[
        tuple[Annotated[tuple[Annotated[Action, one_of(ACTIONS)], ...], Items(1, 5)], ...],
        Items(5, 5),
    ]

    @model_validator(mode="after")
    def _each_action_once(self) -> Self:
        for action in ACTIONS:
            count = sum(slot.count(action) for slot in self.actions)
            if count != 1:
                raise fault("action-once", "actions", action=action, count=count)
        return self


class Levels(Table):
    knowledge: Annotated[tuple[Count, ...], _THREE]
    coal: Annotated[tuple[Count, ...], _THREE]
    influence: Annotated[
        tuple[Annotated[tuple[TileValue, ...], _THREE, NEVER_FALLING], ...], _THREE
    ]
    storage: Annotated[int, Whole(1, MAX_STORAGE)]


class Influence(Table):
    tiles: Annotated[tuple[TileValue, ...], Items(1, capacities.MAX_TILES)]


class Tracks(Table):
    income: Annotated[tuple[Yen, ...], _TRACK, NEVER_FALLING]
    mine: Annotated[tuple[Count, ...], _TRACK]
    knowledge: Annotated[tuple[Count, ...], _TRACK]
    mine_stars: _Stars
    knowledge_stars: _Stars

    @model_validator(mode="after")
    def _stars_on_the_track(self) -> Self:
        for key, stars, track in (
            ("mine_stars", self.mine_stars, self.mine),
            ("knowledge_stars", self.knowledge_stars, self.knowledge),
        ):
            if stars and stars[-1] >= len(track):
                raise fault("star", key, found=stars[-1], last=len(track) - 1)
        return self


class Transport(Table):
    income_at: Annotated[tuple[Annotated[int, Whole(1, 6)], ...], Items(0, 6), RISING]
    train_influence: Count
    ship_points: Count
    spaces: Annotated[tuple[Count, ...], _THREE]


class Scoring(Table):
    points: Annotated[tuple[Annotated[tuple[Points, ...], _THREE], ...], _THREE]


class RewardBonuses(Part):
    blueprints: Gain
    coal: Gain
    yen: Gain


class Rewards(Table):
    copies: Annotated[int, Whole(1, 4)]
    extra: Count
    bonus: RewardBonuses


class AchievementValue(Part):
    per: Annotated[int, Whole(1, MAX_YEN)]
    printed: Annotated[int, Whole(0, 1)]


class Achievements(Table):
    yen: AchievementValue
    mine: AchievementValue
    knowledge: AchievementValue
    factories: AchievementValue
    machines: AchievementValue
    trains: AchievementValue
    ships: AchievementValue
    regions: AchievementValue
    contracts: AchievementValue


_ForeignValues = Annotated[tuple[Count, ...], Items(4, 4)]


class Foreign(Table):
    """`values` are those of every city that `cities` leaves out."""

    values: _ForeignValues
    cities: Annotated[dict[City, _ForeignValues], keyed_by(CITIES), AfterValidator(frozen)] = Field(
        default_factory=Frozen
    )

    def of(self, city: City) -> tuple[int, ...]:
        return self.cities.get(city, self.values)


class RegionValue(Part):
    cities: Annotated[tuple[Annotated[City, one_of(CITIES)], ...], Items(2, 2)]
    bonus: Gain


class Regions(Table):
    north: RegionValue
    east: RegionValue
    west: RegionValue
    south: RegionValue

    @model_validator(mode="after")
    def _cities_stay(self) -> Self:
        for index, region in enumerate(REGIONS):
            first, second = CITIES[2 * index : 2 * index + 2]
            if getattr(self, region).cities != (first, second):
                raise fault("cities", region, "cities", first=first, second=second)
        return self


class CityTiles(Table):
    goods: Annotated[
        tuple[Annotated[tuple[Annotated[Good, one_of(GOODS)], ...], Items(4, 4), DIFFERENT], ...],
        Items(len(CITIES), capacities.MAX_CITY_TILES),
    ]


class Contract(Part):
    needs: Annotated[
        tuple[Annotated[int, Whole(1, MAX_STORAGE)], ...], Items(1, capacities.MAX_NEEDS)
    ]
    gain: Gain = Gain.model_construct()


class Contracts(_Entries):
    IDS = capacities.CONTRACT_IDS
    entries: Annotated[dict[str, Contract], AfterValidator(frozen)]


class Factory(Part):
    """`gain` is taken once, and `when` at each event. `coal` replaces the level's cost."""

    gain: FactoryGain = FactoryGain.model_construct()
    perk: Perks = Perks.model_construct()
    coal: Count | None = None
    when: Annotated[dict[Trigger, FactoryGain], keyed_by(TRIGGERS), AfterValidator(frozen)] = Field(
        default_factory=Frozen
    )

    @model_validator(mode="after")
    def _cannot_loop(self) -> Self:
        for trigger, gain in self.when.items():
            for piece in LOOPING_GAINS.get(trigger, ()):
                if getattr(gain, piece):
                    raise fault("loop", "when", trigger, piece, piece=piece, event=trigger)
        return self


class Factories(_Entries):
    IDS = capacities.FACTORY_IDS
    entries: Annotated[dict[str, Factory], AfterValidator(frozen)]


def _check_id(value: object) -> str:
    name = " ".join(plain(value).split()) if isinstance(value, str) else ""
    if len(name) > MAX_ID_LENGTH or not re.fullmatch(r"\w[\w .,&()'\u2019-]*", name):
        raise fault("id", limit=MAX_ID_LENGTH, found=shown(value))
    return name


class ComponentSet(Part):
    """Every number that is printed on a board or a tile. No rule reads `names` or `notes`."""

    id: Annotated[str, BeforeValidator(_check_id)]
    start: Start
    prices: Prices
    slots: Slots
    levels: Levels
    influence: Influence
    tracks: Tracks
    transport: Transport
    scoring: Scoring
    rewards: Rewards
    achievements: Achievements
    foreign: Foreign
    regions: Regions
    city_tiles: CityTiles
    contracts: Contracts
    factories: Factories
    names: Names = Field(default_factory=Frozen)
    notes: Notes = Field(default_factory=Frozen)

    @model_validator(mode="after")
    def _games_end(self) -> Self:
        # With a machine always in reach after a consolidation, T4 forbids passing for ever.
        income, machine = self.tracks.income[0], self.prices.machine
        if income < machine:
            raise fault("endless", "tracks", "income", found=income, machine=machine)
        return self

    def __hash__(self) -> int:
        return hash((self.id, self.prices, self.tracks))

    def sources(self) -> dict[str, Origin]:
        """Where each table's numbers come from."""
        return {name: table.source for name, table in self if isinstance(table, Table)}
