"""R1 to R4: scoring the regions."""

from typing import Annotated

from nippon.engine import names
from nippon.engine.compiling import compiled
from nippon.engine.gains import score
from nippon.engine.state import Player, State
from nippon.engine.structs import I32, Struct, scratch, struct
from nippon.engine.tables import Tables

FOREIGN = names.SEATS  # the foreign companies' place among the contenders
SHIP_PLACES = 2


@struct
class Contest(Struct):
    """Everyone's influence in one region."""

    influence: Annotated[list[I32], names.SEATS + 1]


scratch_contest = scratch(Contest)


@compiled(inline=True)
def train_strength(player: Player, tables: Tables) -> int:
    return tables.train_influence + player.perks[names.TRAIN_INFLUENCE]


@compiled(inline=True)
def ship_worth(player: Player, tables: Tables) -> int:
    return tables.ship_points + player.perks[names.SHIP_POINTS]


@compiled(inline=True)
def influence(player: Player, tables: Tables, region: int) -> int:
    if player.placed[region] == 0:
        return 0
    return player.placed[region] + player.trains[region] * train_strength(player, tables)


@compiled(inline=True)
def foreign_value(tables: Tables, city: int, place: int) -> int:
    return tables.foreign[city * names.CITY_SPACES + place]


@compiled
def foreign_influence(state: State, tables: Tables, region: int) -> int:
    total = 0
    for city in range(region * names.CITIES_OF_A_REGION, (region + 1) * names.CITIES_OF_A_REGION):
        for good in range(names.GOODS):
            space = state.cities[city].spaces[good]
            if space.place != names.NONE and space.tile == 0:
                total += foreign_value(tables, city, space.place)
    return total


@compiled
def count_influence(state: State, tables: Tables, region: int, contest: Contest) -> None:
    for seat in range(names.SEATS):
        contest.influence[seat] = influence(state.players[seat], tables, region)
    contest.influence[FOREIGN] = foreign_influence(state, tables, region)


@compiled(inline=True)
def ahead_of(contest: Contest, contender: int) -> int:
    ahead = 0
    for other in range(names.SEATS + 1):
        ahead += contest.influence[other] > contest.influence[contender]
    return ahead


@compiled
def place_points(contest: Contest, tables: Tables, scoring: int, contender: int) -> int:
    """The contender's share at the first (0), second or third scoring."""
    if contest.influence[contender] == 0:
        return 0
    ahead = ahead_of(contest, contender)
    tied = 0
    for other in range(names.SEATS + 1):
        tied += contest.influence[other] == contest.influence[contender]
    points = 0
    for place in range(ahead, min(ahead + tied, names.SCORING_PLACES)):
        points += tables.place_points[scoring * names.SCORING_PLACES + place]
    return points // tied


@compiled(inline=True)
def ship_points(contest: Contest, tables: Tables, player: Player, seat: int, region: int) -> int:
    if contest.influence[seat] == 0 or ahead_of(contest, seat) >= SHIP_PLACES:
        return 0
    return player.ships[region] * ship_worth(player, tables)


@compiled
def score_regions(state: State, tables: Tables) -> None:
    contest = scratch_contest()
    for region in range(names.REGIONS):
        count_influence(state, tables, region, contest)
        for seat in range(state.seats):
            player = state.players[seat]
            score(player, names.FROM_REGIONS, place_points(contest, tables, state.scorings, seat))
            score(player, names.FROM_SHIPS, ship_points(contest, tables, player, seat, region))
    state.scorings += 1
