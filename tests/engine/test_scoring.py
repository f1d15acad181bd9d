import pytest

from tests.engine.arranging import Table


def scored(influence, round_=2, ships=(0, 0, 0, 0)):
    """Each seat's points from the north, where the foreign companies have 12."""
    table = Table().near_restock(round_)
    for seat, value in enumerate(influence, 1):
        table.player(seat).placed[0] = value
        table.player(seat).ships[0] = ships[seat - 1]
    table.play("knowledge red: 1")
    return [table.seen(seat)["points"] - 9 - seat for seat in (1, 2, 3, 4)]


@pytest.mark.parametrize(
    ("influence", "points"),
    [
        ((15, 14, 13, 1), [10, 7, 5, 0]),
        ((13, 11, 10, 0), [10, 5, 0, 0]),  # the foreign companies are second
        ((0, 0, 0, 1), [0, 0, 0, 7]),
        # ties for first place
        ((13, 13, 1, 0), [8, 8, 0, 0]),
        ((12, 5, 4, 0), [8, 5, 0, 0]),
        ((13, 13, 13, 1), [7, 7, 7, 0]),
        ((12, 12, 3, 0), [7, 7, 0, 0]),
        ((13, 13, 13, 13), [5, 5, 5, 5]),
        ((12, 12, 12, 0), [5, 5, 5, 0]),
        ((12, 12, 12, 12), [4, 4, 4, 4]),
        # for second
        ((5, 5, 1, 0), [6, 6, 0, 0]),
        ((13, 12, 1, 0), [10, 6, 0, 0]),
        ((5, 5, 5, 1), [4, 4, 4, 0]),
        ((13, 12, 12, 0), [10, 4, 4, 0]),
        ((5, 5, 5, 5), [3, 3, 3, 3]),
        ((13, 12, 12, 12), [10, 3, 3, 3]),
        # for third, and below
        ((6, 5, 5, 0), [7, 2, 2, 0]),
        ((14, 13, 12, 0), [10, 7, 2, 0]),
        ((6, 5, 5, 5), [7, 1, 1, 1]),
        ((14, 13, 12, 12), [10, 7, 1, 1]),
        ((14, 13, 5, 5), [10, 7, 0, 0]),
    ],
)
def test_r3_places_and_ties(influence, points):
    assert scored(influence) == points


def test_r3_only_rounds_two_and_four_score_before_the_gold_rounds():
    firsts = [scored((13, 0, 0, 0), round_)[0] for round_ in (1, 2, 3, 4, 5)]
    assert firsts == [0, 10, 0, 15, 0]


def test_r4_ships_score_with_fewer_than_two_ahead():
    assert scored((13, 12, 11, 0), ships=(1, 2, 3, 2)) == [10 + 2, 6 + 4, 0, 0]
    assert scored((0, 0, 0, 0), ships=(1, 2, 3, 2)) == [0, 0, 0, 0]


def test_r1_r2_trains_need_a_tile_and_tiles_cover_foreign_values():
    table = Table().tile(1, "sapporo", "clock", 5).tile(2, "sendai", "bento", 3)
    table.factory("lens-3", seat=2).factory("clock-1", seat=2)
    for seat in (1, 2, 3):
        table.player(seat).trains[0] = table.player(seat).ships[0] = 1
    table.player(2).trains[0] = 2
    ranks = [
        (rank.seat, rank.influence, rank.place, rank.points, rank.ship_points)
        for rank in table.game.standings()[0].ranks
    ]
    assert ranks[:3] == [(2, 3 + 2 * 3, 1, 10, 3), (None, 12 - 3 - 1, 2, 7, 0), (1, 5 + 2, 3, 5, 0)]
    assert ranks[3] == (3, 0, None, 0, 0)


def at_the_last_turn(table):
    table.state.round, table.state.scorings, table.state.turns_left = 8, 3, 1
    return table


def test_e3_units_times_the_tile_or_the_printed_one():
    table = at_the_last_turn(Table()).tile(1, "tokyo", "silk", 1).tile(1, "kyoto", "silk", 1)
    table.factory("silk-1", machine=2).factory("bento-3", machine=2).factory("bulb-4", machine=1)
    player = table.player(contracts=0b10101, steps={"income": 5, "mine": 9, "knowledge": 11})
    player.trains[:], player.ships[:] = [2, 1, 1, 1], [0, 0, 0, 4]
    player.multipliers[:] = [0, 5, 0, 3, 2, 4, 0, 0, 2]
    foreseen = table.game.final_scores()
    table.play("consolidate")
    assert table.game.scores() == foreseen
    assert foreseen[0].achievements == {
        "yen": 3,
        "mine": 3 * 5,
        "knowledge": 0,
        "factories": 2 * 3,
        "machines": 2 * 2,
        "trains": 2 * 4,
        "ships": 0,
        "regions": 2,
        "contracts": 1 * 2,
    }
    assert table.seen()["points"] == foreseen[0].total == 10 + 40


def test_e4_equal_points_share_the_win():
    table = at_the_last_turn(Table())
    table.player(2, points=13)
    table.play("consolidate")
    assert (table.game.winners, table.game.to_move) == ((2, 4), None)


def test_the_score_if_it_ended_now_has_a_last_scoring_and_the_best_reward():
    table = Table().tile(1, "tokyo", "clock", 7).workers("red", "red", "blue", "blue")
    table.player().ships[1] = 4
    score = table.game.final_scores()[0]
    # Second to the foreign 9. Then 3x on two units of ships, one unit of yen, and one region.
    assert (score.sources["regions"], score.sources["ships"]) == (15, 8)
    assert score.total == 10 + 15 + 8 + 6 + 1 + 1
