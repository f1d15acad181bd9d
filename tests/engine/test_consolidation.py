import pytest

from tests.engine.arranging import Table


@pytest.fixture
def table():
    return Table()


def test_c1_discards_yen_and_coal_and_takes_the_budget(table):
    table.factory("lens-4", goods=2).factory("bento-2")
    table.player(yen=7000, coal=5, steps={"income": 3, "mine": 2})
    outlook = table.game.consolidation()
    played = table.play("consolidate")
    assert table.purse() == (10, 16000 + 2000, 4 + 1, 1)
    assert (outlook.yen, outlook.coal) == (18000, 5)
    assert [(waste.kind, waste.amount) for waste in played.waste] == [("yen", 7000), ("coal", 5)]
    assert table.seen()["factories"]["lens-4"]["goods"] == 2


@pytest.mark.parametrize(("count", "reach"), [(3, 2), (4, 3), (5, 4), (6, 5)])
def test_c2_workers_reach_a_multiplier(table, count, reach):
    table.workers(*["red", "grey"] * 3).player(worker_count=count)
    table.refuses("consolidate", "C2")
    table.refuses(f"consolidate: {reach + 1}x yen on ships", "C2")
    table.play(f"consolidate: {reach}x yen on ships")
    assert table.seen()["multipliers"] == {"ships": reach}
    assert table.seen()["yen"] == 12000 + 5000 - 2 * 3000


def test_c2_reward_level_reaches_higher_but_still_takes_three_workers(table):
    table.factory("bulb-1").workers("red", "red")
    table.refuses("consolidate: 2x coal on yen", "C2")
    table.workers("grey", "grey", "grey").play("consolidate: 3x coal on yen")
    assert table.seen()["coal"] == 4


def test_c2_only_higher_tiles_left_gives_none_and_no_tiles_an_extra(table):
    table.workers("red", "red", "red").workers("grey", "grey", "grey", seat=2)
    table.state.rewards[:] = [0] * 11 + [1]
    table.refuses("consolidate: extra on ships", "C2")
    table.play("consolidate")
    table.state.rewards[11] = 0
    table.refuses("consolidate", "C2")
    table.play("consolidate: extra on ships")
    assert (table.seen(2)["multipliers"], table.state.extras) == ({"ships": 2}, 3)


def test_c3_a_tile_needs_a_free_achievement_or_is_set_aside(table):
    table.workers("red", "red", "red").player().multipliers[:] = [2] * 8 + [0]
    table.refuses("consolidate: 2x coal on ships", "C3")
    table.refuses("consolidate: 2x coal", "C3")
    table.player().multipliers[8] = 2
    table.refuses("consolidate: 2x coal on contracts", "C3")
    table.play("consolidate: 2x coal")
    assert table.seen()["coal"] == 4


def test_c4_pays_what_it_can_in_full_and_points_may_fall_below_zero(table):
    table.workers("black", "blue", "grey", "red", "white", "yellow")
    table.player(points=3, steps={"income": 1})
    assert table.game.consolidation().points_lost == 4
    bag = table.state.bag.count
    table.play("consolidate: 5x coal on ships")
    assert table.purse() == (3 - 2 * 2, 14000 - 4 * 3000, 4, 1)
    assert (table.seen()["workers"], table.state.bag.count) == ([], bag + 6)


def test_c4_free_colours(table):
    table.factory("bento-1").workers("red", "blue").play("consolidate")
    assert table.seen()["yen"] == 9000
