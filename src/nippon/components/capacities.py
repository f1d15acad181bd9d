"""How large a component set may be. The state and the step numbers leave room for this much."""

from nippon.components.words import GOODS

MAX_TRACK_STEPS = 24
MAX_CONTRACTS = 12
MAX_NEEDS = 6
MAX_TILES = 24  # influence tiles in one hand
MAX_TILE_VALUE = 12
MAX_CITY_TILES = 16
MAX_FACTORIES_OF_A_GOOD = 6

# Every id that a set may use. An id's place here is its number in the engine.
FACTORY_IDS = tuple(
    f"{good}-{number}" for good in GOODS for number in range(1, MAX_FACTORIES_OF_A_GOOD + 1)
)
CONTRACT_IDS = tuple(f"c{number}" for number in range(1, MAX_CONTRACTS + 1))
