import pytest

from nippon import Game, IllegalError, Reward, Setup
from tests.engine.arranging import CITIES, Table


@pytest.mark.parametrize(("players", "bag", "row"), [(2, 17, 2), (3, 18, 3), (4, 21, 3)])
def test_s1_to_s5_the_table_at_the_start(players, bag, row):
    position = Game(players, seed=5).position()
    assert [company.points for company in position.companies] == [10, 11, 12, 13][:players]
    for company in position.companies:
        assert (company.yen, company.coal, company.blueprints) == (12000, 2, 1)
        assert company.tiles == (1, 1, 2, 2, 3, 3, 4, 5, 6, 7)
    assert len({frozenset(space.good for space in city.spaces) for city in position.cities}) == 8
    assert all([space.foreign for space in city.spaces] == [0, 1, 2, 3] for city in position.cities)
    for multiplier in (2, 3, 4, 5):
        piles = [p.count for p in position.rewards if p.multiplier == multiplier and p.bonus]
        assert sum(piles) == 2 + players
    assert [len(slot.workers) for slot in position.slots] == [3] * 5
    assert [len(workers) for workers in position.rows] == [row] * players
    assert (sum(position.bag.values()), len(position.factories)) == (bag, 24)


@pytest.mark.parametrize(
    ("players", "removed"),
    [(4, [2]), (3, []), (3, [2, 3, 4]), (3, [2, 2, 3, 4]), (3, [2, 3, 4, 5, 5]), (3, [1, 3, 4, 5])],
)
def test_s3_the_removed_rewards_must_fit_the_players(players, removed):
    setup = Setup(CITIES, tuple(Reward(multiplier, "yen") for multiplier in removed))
    with pytest.raises(IllegalError) as refused:
        Game(players, setup=setup)
    assert refused.value.rule == "S3"


def test_b1_the_top_row_moves_into_an_empty_slot():
    table = Table()
    table.drain(table.state.slots[0], keep=1)
    (moved,) = table.play("knowledge red: 1").events
    assert (moved.row, moved.slot, moved.workers) == (1, 1, ("grey", "white", "yellow"))
    assert table.game.summary()["rows"][0] == []


def test_b2_the_last_row_brings_a_restock_slots_first_and_ends_the_round():
    table = Table(2).near_restock(1)
    table.drain(table.state.slots[3], keep=2)
    table.play("knowledge red: 1")
    assert (table.game.round, table.game.to_move, table.game.position().draws_due) == (2, 2, 6)
    table.refuses("consolidate", "B4")
    table.game.draw(["yellow", "grey", "white", "white", "yellow", "yellow"])
    summary = table.game.summary()
    assert summary["slots"][0] == ["grey", "white", "yellow"]
    assert summary["slots"][3] == ["blue", "grey", "red"]
    assert summary["rows"] == [["white", "white"], ["yellow", "yellow"]]


def test_b2_with_empty_slot_the_restock_waits_for_one_more_empty_slot():
    table = Table(round_end="empty-slot").near_restock(1)
    table.drain(table.state.slots[2], keep=1)
    assert table.game.position().takes_left == 2
    table.play("knowledge red: 1")
    assert (table.game.round, table.game.is_chance) == (1, False)
    table.play("mine red: 1")
    assert (table.game.round, table.game.position().draws_due) == (2, 3 + 12)


def test_b3_open_places_are_filled_when_a_consolidation_returns_workers():
    table = Table().near_restock(1)
    table.workers("black", "black", "black", "blue", "blue")
    table.workers(*["grey"] * 6, seat=2).workers(*["white"] * 6, seat=3)
    table.workers(*["yellow"] * 6, seat=4)
    table.play("knowledge red: 1")
    assert table.game.position().draws_due == 9
    table.game.draw()
    assert [len(row) for row in table.game.summary()["rows"]] == [3, 3, 3, 0]
    table.play("consolidate: 5x yen on ships")
    table.game.draw(["grey"] * 3)
    assert table.game.summary()["rows"][3] == ["grey"] * 3


def test_b4_a_workers_chance_is_its_share_of_the_bag():
    table = Table().near_restock(1)
    table.play("knowledge red: 1")
    chances = [chance for _, chance in table.game.chances()]
    assert chances == pytest.approx([count / 32 for count in (4, 4, 7, 3, 7, 7)])


@pytest.mark.parametrize(
    ("players", "seat"), [(players, seat + 1) for players in (2, 3, 4) for seat in range(players)]
)
def test_b5_e2_whoever_ends_round_five_all_get_three_turns_and_a_consolidation(players, seat):
    table = Table(players, final_reward=False).near_restock(5, seat)
    table.play("knowledge red: 1")
    game, order = table.game, []
    for _ in range(3 * players):
        if game.is_chance:
            game.draw()
        order.append((game.round, game.to_move))
        table.play(f"mine {game.summary()['slots'][2][0]}: 1")
    seats = [(seat + offset) % players + 1 for offset in range(players)]
    assert order == [(round_, mover) for round_ in (6, 7, 8) for mover in seats]
    for mover in seats:
        assert (game.to_move, game.is_over, game.is_chance) == (mover, False, False)
        table.refuses("knowledge grey: 1", "E2")
        table.refuses("consolidate: 2x yen on ships", "C2")
        table.play("consolidate")
    assert game.is_over
    table.refuses("consolidate", "E4")
