"""Scores for a real table. Its pieces are laid into a state, which the engine then scores."""

from collections.abc import Sequence

from nippon.components import ComponentSet, capacities, words
from nippon.components.values import MAX_COUNT, MAX_POINTS
from nippon.engine import achievements, names, phases, scoring, setup
from nippon.engine.packing import pack
from nippon.engine.state import Player, RuleOptions, State, scratch_state
from nippon.engine.tables import Tables, tables_in
from nippon.game.calculator.sheet import Achieved, Bounds, Calculation, Holdings, Placed, Tally
from nippon.game.derive import scores
from nippon.game.derive.position import MULTIPLIERS, winners_of
from nippon.game.errors import UnreadableError
from nippon.locales import Message, word

_MOST_POINTS = 1000 * MAX_POINTS
_MOST_PERK = names.GOODS * MAX_COUNT
_MOST_COUNTED: dict[words.Achievement, int] = {
    "yen": 9_999_999,
    "mine": capacities.MAX_TRACK_STEPS,
    "knowledge": capacities.MAX_TRACK_STEPS,
    "factories": names.GOODS - names.GOODS_OF_A_LEVEL,
    "machines": names.GOODS,
    "trains": names.FLEET,
    "ships": names.FLEET,
    "regions": names.REGIONS,
    "contracts": capacities.MAX_CONTRACTS,
}


def bounds() -> Bounds:
    state, removals = scratch_state(), {}
    for players in range(2, names.SEATS + 1):
        state.seats = players
        removals[players] = setup.removals_each(state)
    return Bounds(names.FLEET, dict(_MOST_COUNTED), tuple(MULTIPLIERS), removals)


def calculate(
    components: ComponentSet, number: int, players: Sequence[Holdings], tiles: Sequence[Placed]
) -> Calculation:
    """The scoring of this `number` (1 to 3), and the end after it. Raises `UnreadableError`."""
    _within(number, 1, names.SCORINGS, Message("sheet-scoring"))
    _within(len(players), 2, names.SEATS, Message("sheet-players"))
    # A copy, because stars are written into it.
    tables, state = tables_in(pack(components).copy(), 0), scratch_state()
    setup.begin(state, tables, len(players), RuleOptions())
    _lay_cities(state, tiles)
    for seat, holdings in enumerate(players):
        _lay_company(state.players[seat], holdings, seat + 1)
    state.scorings = number - 1
    standings = scores.standings(state, tables, state.scorings)
    scoring.score_regions(state, tables)
    tallies = tuple(
        _ended(state.players[seat], tables, holdings, seat + 1)
        for seat, holdings in enumerate(players)
    )
    state.phase = phases.OVER
    return Calculation(standings, tallies, winners_of(state))


def _within(value: int, low: int, high: int, what: Message) -> int:
    """The state's integers would wrap round silently."""
    if not low <= value <= high:
        raise UnreadableError(Message("sheet-range", {"what": what, "low": low, "high": high}))
    return value


def _of_seat(what: Message, seat: int) -> Message:
    return Message("sheet-of-seat", {"what": what, "seat": seat})


def _lay_cities(state: State, tiles: Sequence[Placed]) -> None:
    # Which good a space wants plays no part in a scoring.
    for each in state.cities:
        for place in range(names.CITY_SPACES):
            each.spaces[place].place = place
    for placed in tiles:
        name, city = word("city", placed.city), words.CITIES.index(placed.city)
        what = Message("sheet-space", {"city": name})
        space = state.cities[city].spaces[_within(placed.space, 0, names.CITY_SPACES - 1, what)]
        if space.tile:
            raise UnreadableError(Message("sheet-two-tiles", {"city": name}))
        what = Message("sheet-owner", {"city": name})
        space.owner = _within(placed.seat, 1, state.seats, what) - 1
        what = Message("sheet-tile", {"city": name})
        space.tile = _within(placed.tile, 1, capacities.MAX_TILE_VALUE, what)
        state.players[space.owner].placed[city // names.CITIES_OF_A_REGION] += space.tile


def _points(points: int, seat: int) -> int:
    return _within(points, -_MOST_POINTS, _MOST_POINTS, _of_seat(Message("sheet-points"), seat))


def _lay_company(player: Player, holdings: Holdings, seat: int) -> None:
    player.points, player.yen = _points(holdings.points, seat), 0
    for name, built, given in (
        ("trains", player.trains, holdings.trains),
        ("ships", player.ships, holdings.ships),
    ):
        what = _of_seat(word("achievement", name), seat)
        built[:] = [_within(given.get(region, 0), 0, names.FLEET, what) for region in words.REGIONS]
        _within(sum(built), 0, names.FLEET, what)
    what = _of_seat(Message("sheet-perk"), seat)
    player.perks[names.TRAIN_INFLUENCE] = _within(holdings.train_influence, 0, _MOST_PERK, what)
    player.perks[names.SHIP_POINTS] = _within(holdings.ship_points, 0, _MOST_PERK, what)


def _lay_count(player: Player, tables: Tables, name: words.Achievement, count: int) -> None:
    """Pieces that this achievement counts as `count`."""
    match name:
        case "yen":
            player.yen = count
        case "mine" | "knowledge":
            # Stars are read off the real board, whose track may not be the set's.
            track = words.TRACKS.index(name)
            tables.tracks[track].stars[player.steps[track]] = count
        case "factories":
            for good in range(names.GOODS - count, names.GOODS):
                player.factories[good].kind = good * capacities.MAX_FACTORIES_OF_A_GOOD
        case "machines":
            for good in range(count):
                player.factories[good].machine = names.BEST_MACHINE
        case "trains" | "ships":
            getattr(player, name)[:] = [count] + [0] * (names.REGIONS - 1)
        case "regions":
            player.placed[:] = [int(region < count) for region in range(names.REGIONS)]
        case "contracts":
            player.contracts = (1 << count) - 1


def _ended(player: Player, tables: Tables, holdings: Holdings, seat: int) -> Tally:
    achieved = {}
    for number, name in enumerate(words.ACHIEVEMENTS):
        what = _of_seat(word("achievement", name), seat)
        if name in holdings.counts or name in words.TRACKS:
            count = _within(holdings.counts.get(name, 0), 0, _MOST_COUNTED[name], what)
            _lay_count(player, tables, name, count)
        if name in holdings.rewards:
            what = _of_seat(Message("sheet-reward"), seat)
            tile = _within(holdings.rewards[name], MULTIPLIERS[0], MULTIPLIERS[-1], what)
            player.multipliers[number] = tile
        achieved[name] = Achieved(
            counted=achievements.counted(player, tables, number),
            units=achievements.units(player, tables, number),
            multiplier=achievements.multiplier_of(player, tables, number),
            points=achievements.achievement_points(player, tables, number),
        )
    after, gained = player.points, achievements.all_achievement_points(player, tables)
    if holdings.final_points is not None:
        player.points = _points(holdings.final_points, seat)
    player.points += gained
    regions, ships = player.earned[names.FROM_REGIONS], player.earned[names.FROM_SHIPS]
    return Tally(seat, regions, ships, after, achieved, gained, player.points)
