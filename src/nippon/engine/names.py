"""The game's words as the numbers that compiled code uses, and the sizes that no set changes."""

from nippon.components import words

NONE = -1

GOODS = len(words.GOODS)
COLOURS = len(words.COLOURS)
ACTIONS = len(words.ACTIONS)
TRACKS = len(words.TRACKS)
REGIONS = len(words.REGIONS)
CITIES = len(words.CITIES)
BONUSES = len(words.BONUSES)
ACHIEVEMENTS = len(words.ACHIEVEMENTS)
SOURCES = len(words.SOURCES)
TRIGGERS = len(words.TRIGGERS)
FLEETS = len(words.FLEETS)

SEATS = 4
SLOTS = 5
SLOT_SIZE = 3
MOST_WORKERS = 6
MOST_TIMES = 3  # an action is done one to three times
MOST_GOODS_SPENT = 3
BEST_MACHINE = 2
FLEET = 6  # a player's trains, and likewise ships
LEVELS = 3
GOODS_OF_A_LEVEL = GOODS // LEVELS
CITY_SPACES = 4
CITIES_OF_A_REGION = CITIES // REGIONS
LOWEST_MULTIPLIER, HIGHEST_MULTIPLIER = 2, 5
MULTIPLIERS = HIGHEST_MULTIPLIER - LOWEST_MULTIPLIER + 1
EXTRA = BONUSES  # in place of a bonus: an extra 2x
SPARE = GOODS  # in place of a factory's good: a spare machine
FIRST_GOLD_ROUND, LAST_ROUND = 6, 8
SCORINGS = 3
SCORING_PLACES = 3

INVEST, PRODUCE, MARKET, MACHINERY, KNOWLEDGE, MINE, TRAINS, SHIPS, EXPORT = range(ACTIONS)

# An action's trigger has the action's own number.
ON_CONSOLIDATE, ON_CONTRACT, ON_TILE, ON_RUN, ON_MACHINE = range(ACTIONS, TRIGGERS)

TRAIN_FLEET, SHIP_FLEET = range(FLEETS)  # TRAINS plus a fleet is the action that builds it

INCOME_TRACK, MINE_TRACK, KNOWLEDGE_TRACK = range(TRACKS)

(
    FOR_YEN,
    FOR_MINE,
    FOR_KNOWLEDGE,
    FOR_FACTORIES,
    FOR_MACHINES,
    FOR_TRAINS,
    FOR_SHIPS,
    FOR_REGIONS,
    FOR_CONTRACTS,
) = range(ACHIEVEMENTS)

PERK_NAMES: list[str] = []


def _perk(name: str) -> int:
    """The number of a field of the set's `Perks`. A player holds each perk's sum."""
    PERK_NAMES.append(name)
    return len(PERK_NAMES) - 1


BUDGET_YEN = _perk("budget_yen")
BUDGET_COAL = _perk("budget_coal")
FREE_COLOURS = _perk("free_colours")
REWARD_LEVEL = _perk("reward_level")
MACHINE_DISCOUNT = _perk("machine_discount")
TRANSPORT_DISCOUNT = _perk("transport_discount")
EXPORT_YEN = _perk("export_yen")
EXPORT_POINTS = _perk("export_points")
MARKET_POINTS = _perk("market_points")
TILE_STRENGTH = _perk("tile_strength")
TRAIN_INFLUENCE = _perk("train_influence")
SHIP_POINTS = _perk("ship_points")
KEEP_YEN = _perk("keep_yen")
KEEP_COAL = _perk("keep_coal")
PERKS = len(PERK_NAMES)

(
    FROM_START,
    FROM_REGIONS,
    FROM_SHIPS,
    FROM_MARKET,
    FROM_CONTRACTS,
    FROM_FACTORIES,
    FROM_REWARDS,
    FROM_WAGES,
    FROM_ACHIEVEMENTS,
) = range(SOURCES)
