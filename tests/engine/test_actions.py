import pytest

from tests.engine.arranging import Table


@pytest.fixture
def table():
    return Table()


def test_a1_pays_the_missing_knowledge_in_blueprints_and_takes_the_gain(table):
    table.play("invest red: silk-3")
    assert table.purse() == (10, 12000 - 6000 + 5000, 2, 0)


def test_a1_refusal_gives_the_numbers(table):
    table.player(steps={"knowledge": 1})
    text = table.refuses("invest red: lens-2", "A1")
    assert text == "A1: lens-2 needs knowledge 4. You have 2, and 1 blueprint."


def test_a1_one_factory_of_each_good_and_one_owner_of_each_factory(table):
    table.factory("silk-1").factory("paper-1", seat=3)
    table.refuses("invest red: silk-2", "A1")
    assert "P3" in table.refuses("invest red: paper-1", "A1")


def test_a1_fits_spares_after_the_factorys_own_machine(table):
    table.player(spare_machines=3)
    table.play("invest red: silk-4")
    assert table.seen()["factories"]["silk-4"]["machine"] == 2
    assert table.seen()["spare_machines"] == 2


def test_a2_costs_coal_and_makes_one_good_more_than_the_machine(table):
    table.factory("paper-4", machine=1).factory("bulb-2", machine=2).factory("lens-1")
    table.player(coal=7)
    table.play("produce red: paper bulb lens")
    assert table.seen()["coal"] == 7 - 1 - 2 - 3
    goods = {name: built["goods"] for name, built in table.seen()["factories"].items()}
    assert goods == {"paper-4": 2, "bulb-2": 3, "lens-1": 1}


def test_a2_t5_a_factory_stops_at_four_goods_and_then_cannot_run(table):
    table.factory("silk-1", goods=3, machine=2).factory("silk-2", goods=4, seat=2)
    (waste,) = table.play("produce red: silk").waste
    assert (waste.kind, waste.amount, waste.good) == ("goods", 2, "silk")
    assert table.seen()["factories"]["silk-1"]["goods"] == 4
    table.refuses("produce blue: silk", "A2")


@pytest.mark.parametrize(
    ("factory", "highest"), [("silk-1", (1, 2, 3)), ("lens-1", (3, 4, 5)), ("clock-1", (5, 6, 7))]
)
@pytest.mark.parametrize("spent", [1, 2, 3])
def test_a3_1_level_and_count_give_the_highest_tile(table, factory, highest, spent):
    table.factory(factory, goods=3)
    start = f"market red: tokyo {factory[:-2]} {spent} tile "
    table.refuses(start + str(highest[spent - 1] + 1), "A3")
    table.play(start + str(highest[spent - 1]))
    assert table.seen()["factories"][factory]["goods"] == 3 - spent


def test_a3_2_a_beaten_tile_can_be_placed_again_at_once(table):
    table.factory("lens-1", goods=4).tile(1, "tokyo", "lens", 4)
    table.refuses("market red: yokohama lens 2 tile 4", "A3")
    table.factory("bento-4", goods=2)
    played = table.play("market red: tokyo lens 3 tile 5, yokohama bento 2 tile 4")
    assert [event.kind for event in played.events] == ["tile-returned"]
    assert table.seen()["tiles"] == [1, 1, 2, 2, 3, 3, 6, 7]
    assert table.seen()["points"] == 10 + 2 * 2


def test_a3_3_a_full_city_sends_home_a_lowest_tile_of_the_movers_choice():
    table = Table(2).tile(2, "kyoto", "silk", 2).tile(1, "kyoto", "bento", 2)
    table.factory("lens-1", goods=1)
    table.refuses("market red: kyoto lens 1 tile 2 bump silk", "A3")
    table.refuses("market red: kyoto lens 1 tile 3", "A3")
    table.play("market red: kyoto lens 1 tile 3 bump silk")
    assert set(table.game.summary()["market"]["kyoto"]) == {"bento", "lens"}
    assert table.seen(2)["tiles"].count(2) == 2


def test_a3_3_a_bump_without_a_choice_may_be_left_out_and_is_written():
    table = Table(2).tile(2, "kyoto", "silk", 1).tile(2, "kyoto", "bento", 3)
    played = table.factory("lens-1", goods=1).play("market red: kyoto lens 1 tile 2")
    assert str(played.turn) == "P1 market red: kyoto lens 1 tile 2 bump silk"


@pytest.mark.parametrize(
    ("city", "purse"),
    [
        ("sendai", (10, 12000, 4, 1)),
        ("tokyo", (12, 12000, 2, 1)),
        ("osaka", (10, 17000, 2, 1)),
        ("nagasaki", (10, 12000, 2, 3)),
    ],
)
def test_a3_4_gives_the_regions_bonus(table, city, purse):
    table.factory("clock-1", goods=1).play(f"market red: {city} clock 1 tile 1")
    assert table.purse() == purse


def test_a3_tile_strength_beats_a_rivals_equal_tile_but_never_ones_own():
    table = Table(2).tile(2, "kyoto", "silk", 3).tile(1, "kyoto", "bento", 3)
    table.factory("clock-2", goods=1).factory("bento-1", goods=1)
    table.refuses("market red: kyoto bento 1 tile 3", "A3")
    table.refuses("market red: kyoto clock 1 tile 3 bump bento", "A3")
    played = table.play("market red: kyoto clock 1 tile 3")
    assert str(played.turn).endswith("bump silk")


def test_a4_spares_only_when_no_factory_has_room(table):
    table.factory("silk-1").player(yen=15000)
    table.refuses("machinery red: silk spare", "A4")
    table.refuses("machinery red: silk silk silk", "A4")
    table.play("machinery red: silk silk spare")
    assert (table.seen()["yen"], table.seen()["spare_machines"]) == (0, 1)


@pytest.mark.parametrize(("steps", "price"), [(1, 1000), (2, 3000), (3, 6000)])
def test_a5_prices(table, steps, price):
    table.play(f"mine red: {steps}")
    assert (table.seen()["yen"], table.seen()["steps"]["mine"]) == (12000 - price, steps)


def test_a5_needs_room_for_every_step(table):
    table.player(steps={"knowledge": 10})
    for steps in (0, 2, 4, 9999):
        table.refuses(f"knowledge red: {steps}", "A5")


def test_a6_every_second_one_gives_an_income_step(table):
    table.factory("lens-2").player().ships[0] = 1
    table.play("ships red: north east west")
    assert (table.seen()["yen"], table.seen()["steps"]["income"]) == (12000 - 3 * 3000, 2)


@pytest.mark.parametrize(("players", "spaces"), [(2, 4), (3, 6), (4, 8)])
def test_a6_trains_and_ships_share_a_regions_spaces(players, spaces):
    table = Table(players)
    table.player(2).trains[1], table.player(2).ships[1] = spaces // 2, spaces // 2 - 1
    table.play("trains red: east")
    table.refuses("ships red: east", "A6")


def test_a7_pays_each_number_in_a_different_good(table):
    table.factory("silk-1", goods=4).factory("bento-3", goods=2).factory("bulb-3")
    table.refuses("export red: c4 silk silk", "A7")
    table.refuses("export red: c4 silk", "A7")
    table.refuses("export red: c1 silk bento", "A7")
    table.play("export red: c4 silk bento, c1 silk")
    assert table.purse() == (10 + 2 * 2, 12000 + 8000 + 4000 + 2 * 2000, 2, 1)
    assert (table.seen()["steps"]["income"], table.seen()["contracts"]) == (3, ["c1", "c4"])


def test_t1_only_the_mover_and_only_one_action(table):
    table.refuses("P2 consolidate", "T1")
    table.refuses("mine red: 1; consolidate", "T1")
    table.player(blueprints=3)
    table.refuses("advance mine", "T1")


@pytest.mark.parametrize(
    "turn", ["advance mine", "invest red: bulb-1; consolidate", "mine grey: 1; mine red: 1"]
)
def test_t1_counts_before_any_clause(table, turn):
    table.refuses(turn, "T1")


def test_t2_the_worker_comes_from_the_actions_slot_and_six_is_the_most(table):
    table.refuses("mine grey: 1", "T2")
    table.refuses("produce red:", "T2")
    table.workers(*["grey"] * 3, *["white"] * 3).refuses("mine red: 1", "T2")


def test_t3_advances_stand_before_or_after_the_action(table):
    table.player(blueprints=10, steps={"mine": 11})
    table.refuses("advance mine; consolidate", "T3")
    table.play("advance income; advance income; consolidate; advance income")
    assert table.purse() == (10, 15000, 10, 1)
    assert table.seen()["steps"]["income"] == 3


def test_t4_forbids_passing_twice_running():
    table = Table(2)
    table.play("consolidate")
    table.play("mine red: 1")
    table.refuses("consolidate", "T4")
    table.play("mine blue: 1")
    table.play("consolidate")
    table.play("consolidate")
    table.play("consolidate")  # its last one had a worker


def test_t5_steps_past_the_end_of_a_track_are_lost(table):
    table.player(steps={"mine": 10})
    (waste,) = table.play("invest red: paper-1").waste
    assert (table.seen()["steps"]["mine"], waste.kind, waste.amount) == (11, "steps", 1)
