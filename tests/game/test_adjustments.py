import pytest

from nippon import Game, IllegalError, UnreadableError
from nippon.bots import make_bot
from nippon.game import Adjustment, Amount
from nippon.review import course_of


def played(turns, game=None):
    game = game or Game(2, 3)
    while game.turns < turns and not game.is_over:
        game.play(make_bot("greedy", 0).choose(game))
    return game


def adjusted(game, line):
    game.adjust(line)
    return game


def test_an_adjustment_changes_a_company_and_is_no_turn():
    before = played(12)
    company = before.position().companies[1]
    good = company.factories[0].good
    line = f"P2 adjust: yen +3000, points -2, mine +1, machines spare +1, goods {good} +1"
    game = adjusted(before.copy(), line)
    after = game.position().companies[1]
    assert (after.yen, after.points) == (company.yen + 3000, company.points - 2)
    assert after.tracks["mine"].step == company.tracks["mine"].step + 1
    assert after.factories[0].goods == company.factories[0].goods + 1
    assert (game.turns, game.to_move, before.adjustments) == (12, before.to_move, ())
    assert game.record() == f"{before.record()}{line}\n"


def test_it_stays_in_its_place_through_replay_history_and_undo():
    game = adjusted(played(5), "P1 adjust: points +7, yen +9000")
    then = game.summary()
    game = played(999, game)
    assert Game.from_record(game.record()).summary() == game.summary()
    assert game.at(5).summary() == then
    assert game.at(4).adjustments == ()
    assert game.history()[-1].points == tuple(score.total for score in game.scores())
    assert [score.sources.get("adjustments") for score in game.scores()] == [7, None]


def test_points_adjusted_after_the_end_decide_the_winner():
    game = played(999)
    loser = 3 - game.winners[0]
    assert adjusted(game, f"P{loser} adjust: points +500").winners == (loser,)
    with pytest.raises(IllegalError, match="only points"):
        adjusted(game, "P1 adjust: coal +1")


@pytest.mark.parametrize(
    "typed",
    [
        "p2 ADJUST yen +3,000 coal −1",
        "조정 P2: 엔 ＋3000; 석탄 -1",
        "P2: adjust yen + 3000, coal - 1",
    ],
)
def test_it_is_read_as_people_type_it(typed):
    record = Game(2, 1).record()
    assert Game.from_record(record + typed).record() == f"{record}P2 adjust: yen +3000, coal -1\n"


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("P1 adjust: yen +1, coal -3", IllegalError),
        ("P1 adjust: goods silk +1", IllegalError),
        ("P1 adjust: income +12", IllegalError),
        ("P3 adjust: yen +1", IllegalError),
        ("P1 adjust: yen 3000", UnreadableError),
        ("adjust: yen +1", UnreadableError),
        ("P1 adjust:", UnreadableError),
    ],
)
def test_a_refused_one_changes_nothing(line, error):
    game = Game(2, 1)
    with pytest.raises(error):
        adjusted(game, line)
    assert (game.summary(), game.adjustments) == (Game(2, 1).summary(), ())


def test_it_cannot_be_played_as_a_turn():
    with pytest.raises(UnreadableError):
        Game(2, 1).play("P1 adjust: yen +1000")


def test_the_end_names_the_winner_after_a_last_adjustment():
    game = played(999)
    loser = 3 - game.winners[0]
    game.adjust(f"P{loser} adjust: points +150")
    assert game.history()[-1].events[-1].winners == game.winners == (loser,)


def test_an_adjustment_is_no_luck_of_the_bag():
    game = played(30)
    luck = course_of(game).luck[0]
    game = adjusted(game.at(luck.number), "P1 adjust: points +20")
    assert course_of(game).luck[0] == luck


@pytest.mark.parametrize("amounts", [(), (Amount("triggers", 1),)])
def test_one_that_a_record_could_not_hold_is_refused(amounts):
    with pytest.raises(UnreadableError):
        Game(2, 1).adjust(Adjustment(1, amounts))
