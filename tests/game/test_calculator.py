from pathlib import Path

import pytest

from nippon.components import standard
from nippon.game import Game, Holdings, Placed, UnreadableError, calculate

WHOLE = sorted((Path(__file__).parents[1] / "conformance" / "legal").glob("*-whole.nippon"))


def sheet_of(game, **more):
    """A position, as somebody would copy it off the board."""
    position, transport = game.position(), game.components.transport
    tiles = [
        Placed(city.city, index, space.seat, space.tile)
        for city in position.cities
        for index, space in enumerate(city.spaces)
        if space.tile
    ]
    players = [
        Holdings(
            trains=company.trains,
            ships=company.ships,
            train_influence=company.train_influence - transport.train_influence,
            ship_points=company.ship_points - transport.ship_points,
            **{key: of(company) for key, of in more.items()},
        )
        for company in position.companies
    ]
    return players, tiles


@pytest.mark.parametrize("file", WHOLE, ids=lambda path: path.stem)
def test_it_agrees_with_every_scoring_and_the_end_of_a_recorded_game(file):
    game = Game.load(file)
    scorings = [
        (turn.number, event)
        for turn in game.history()
        for event in turn.events
        if event.kind == "regions-scored"
    ]
    assert len(scorings) == 3
    for turns, scored in scorings:
        found = calculate(game.components, scored.scoring, *sheet_of(game.at(turns)))
        assert found.standings == scored.standings
    scores = game.scores()
    for from_the_map in ((), ("trains", "ships", "regions")):
        sheet = sheet_of(
            game,
            counts=lambda company, left=from_the_map: {
                name: each.counted
                for name, each in company.achievements.items()
                if name not in left
            },
            rewards=lambda company: {n: p.tile for n, p in company.achievements.items() if p.tile},
            final_points=lambda company: (
                scores[company.seat - 1].total - scores[company.seat - 1].sources["achievements"]
            ),
        )
        end = calculate(game.components, 3, *sheet)
        assert [tally.total for tally in end.tallies] == [score.total for score in scores]
        assert end.winners == game.winners


def test_a_tie_with_the_foreign_companies_is_split_and_their_share_lost():
    # The 3s and a 0 are covered, which leaves the foreign companies 6.
    tiles = [Placed("kyoto", 3, 1, 4), Placed("osaka", 3, 2, 6), Placed("osaka", 0, 3, 1)]
    players = [
        Holdings(points=10, trains={"west": 1}, ships={"west": 2}),
        Holdings(points=11),
        Holdings(points=12, ships={"west": 1}),
        Holdings(points=13, trains={"west": 3}),
    ]
    tallies = calculate(standard(), 2, players, tiles).tallies
    # Three share 15 + 11 + 8.
    assert [(t.regions, t.ships, t.after) for t in tallies] == [
        (11, 4, 25),
        (11, 0, 22),
        (0, 0, 12),
        (0, 0, 13),
    ]


def test_stars_are_as_entered_and_equal_points_share_the_win():
    starred = Holdings(counts={"mine": 5}, rewards={"mine": 4})
    plain = Holdings(final_points=18, counts={"yen": 17999}, rewards={"mine": 5})
    end = calculate(standard(), 3, [starred, plain], [])
    assert ([tally.total for tally in end.tallies], end.winners) == ([20, 20], (1, 2))
    assert Game(2, seed=1).position().companies[0].tracks["mine"].stars == 0


@pytest.mark.parametrize(
    ("player", "tile", "complaint"),
    [
        (Holdings(trains={"north": 4, "east": 3}), None, "Player 2, trains: must be from 0 to 6."),
        (Holdings(ships={"north": 256}), None, "Player 2, ships: must be from 0 to 6."),
        (Holdings(counts={"factories": 5}), None, "Player 2, factories: must be from 0 to 4."),
        (Holdings(rewards={"yen": 1}), None, "Player 2, reward tile: must be from 2 to 5."),
        (Holdings(points=2**31), None, "Player 2, points: must be from -100,000 to 100,000."),
        (Holdings(), Placed("tokyo", 4, 1, 1), "A space in Tokyo: must be from 0 to 3."),
        (
            Holdings(),
            Placed("tokyo", 0, 3, 1),
            "The owner of a tile in Tokyo: must be from 1 to 2.",
        ),
        (Holdings(), Placed("tokyo", 0, 1, 13), "A tile in Tokyo: must be from 1 to 12."),
    ],
)
def test_what_no_table_can_hold_is_refused(player, tile, complaint):
    with pytest.raises(UnreadableError) as refusal:
        calculate(standard(), 1, [Holdings(), player], [tile] if tile else [])
    assert refusal.value.message.text("en") == complaint
