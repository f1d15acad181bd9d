"""The game's vocabulary. A word's place in its tuple is its number in the engine."""

from typing import Literal, get_args

Good = Literal["silk", "paper", "bento", "lens", "clock", "bulb"]
Colour = Literal["black", "blue", "grey", "red", "white", "yellow"]
Action = Literal[
    "invest", "produce", "market", "machinery", "knowledge", "mine", "trains", "ships", "export"
]
Track = Literal["income", "mine", "knowledge"]
Region = Literal["north", "east", "west", "south"]
City = Literal["sapporo", "sendai", "tokyo", "yokohama", "kyoto", "osaka", "hiroshima", "nagasaki"]
Bonus = Literal["blueprints", "coal", "yen"]
Achievement = Literal[
    "yen", "mine", "knowledge", "factories", "machines", "trains", "ships", "regions", "contracts"
]
# What a factory's `when` may answer (F2): the actions, in their order, and five more.
Trigger = Literal[Action, "consolidate", "contract", "tile", "run", "machine"]
Fleet = Literal["trains", "ships"]
# Where a player's points came from.
Source = Literal[
    "start",
    "regions",
    "ships",
    "market",
    "contracts",
    "factories",
    "rewards",
    "wages",
    "achievements",
    "adjustments",
]

GOODS: tuple[Good, ...] = get_args(Good)
COLOURS: tuple[Colour, ...] = get_args(Colour)
ACTIONS: tuple[Action, ...] = get_args(Action)
TRACKS: tuple[Track, ...] = get_args(Track)
REGIONS: tuple[Region, ...] = get_args(Region)
CITIES: tuple[City, ...] = get_args(City)
BONUSES: tuple[Bonus, ...] = get_args(Bonus)
ACHIEVEMENTS: tuple[Achievement, ...] = get_args(Achievement)
TRIGGERS: tuple[Trigger, ...] = get_args(Trigger)
FLEETS: tuple[Fleet, ...] = get_args(Fleet)
# The engine counts these. Only a recorded game has adjustments.
SOURCES: tuple[Source, ...] = get_args(Source)[:-1]
YEN_PERKS = ("budget_yen", "machine_discount", "transport_discount", "export_yen", "keep_yen")
