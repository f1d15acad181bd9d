"""Hints, verdicts, reasons and luck. Nothing here depends on the network's taste."""

import random

import pytest

from nippon import Game, Options
from nippon.bots import make_bot
from nippon.components import standard
from nippon.game import read_turn
from nippon.review import (
    Verdict,
    average_for,
    costliest_first,
    course_of,
    drawbacks_of,
    grade_of,
    hints_for,
    idea_of,
    losses_by_seat,
    reasons_for,
    review_game,
    verdict_against,
    verdict_on,
)
from tests.review.positions import LEGAL, played, sample


def turn(text):
    return read_turn(text, standard())


def said(messages, language="en"):
    return [message.text(language) for message in messages]


def test_hints_are_three_legal_ideas_best_first():
    game, _ = played(77)
    hints = hints_for(game, visits=60)
    assert len({idea_of(game, game.steps_of(hint.turn)) for hint in hints}) == 3
    assert [hint.lead for hint in hints] == sorted((hint.lead for hint in hints), reverse=True)
    assert all(0 <= hint.chance <= 1 and hint.points > game.scores()[0].total for hint in hints)


def test_hints_for_the_last_turn_are_exact():
    game, _ = played(112)
    for hint in hints_for(game):
        after = game.copy()
        after.play(hint.turn)
        assert hint.points == pytest.approx(after.final_scores()[3].total)


def test_hints_and_verdicts_know_nothing_of_the_draws_to_come():
    game, own = played(78)  # this turn empties the last row
    one, other = (Game.from_record(game.record(), seed=seed) for seed in (1, 2))
    assert one.copy().play(own).events != other.copy().play(own).events
    assert hints_for(one, visits=48) == hints_for(other, visits=48)
    assert verdict_on(one, own) == verdict_on(other, own)


def test_a_wasted_last_reward_loses_exactly_its_points():
    game, _ = played(112)
    wasted = turn("consolidate: 5x yen on ships")
    verdict, totals = verdict_on(game, wasted), []
    for each in (verdict.best, wasted):
        after = game.copy()
        after.play(each)
        totals.append(after.final_scores()[3].total)
    assert (verdict.number, verdict.seat) == (112, 4)
    assert verdict.loss == totals[0] - totals[1] == 5
    assert verdict_on(game, verdict.best).loss == 0


def test_a_faulted_turn_gets_the_same_figure_when_it_is_tried_again():
    game, _ = played(29)
    idle = (
        turn("consolidate: 2x coal on ships") if game.consolidation().reach else turn("consolidate")
    )
    verdict = verdict_on(game, idle)
    assert grade_of(verdict.loss) != "good"
    assert verdict_against(game, idle, verdict.best) == verdict
    assert verdict_against(game, verdict.best, verdict.best).loss == 0


def test_threads_change_no_verdict():
    game = sample().at(3)
    assert list(review_game(game, threads=1)) == list(review_game(game, threads=3))


def test_decisive_turns_are_mistakes_by_the_chance_that_they_cost():
    figures = [(9.0, 0.0), (4.0, 0.2), (2.5, 0.3), (1.9, 0.4), (12.0, 0.001)]
    verdicts = [Verdict(n, 1 + n % 2, turn("consolidate"), *f) for n, f in enumerate(figures, 1)]
    assert [verdict.number for verdict in costliest_first(verdicts)] == [2, 5, 1, 3]
    second = losses_by_seat(verdicts, 2)[1]
    assert (second.loss, second.inaccuracies, second.mistakes, second.blunders) == (23.5, 1, 0, 2)


@pytest.mark.parametrize(
    ("number", "language", "words"),
    [
        (
            38,
            "en",
            "Takes first place in the East (+10), with the scoring as little as one turn away.",
        ),
        (38, "ko", "빠르면 1차례 뒤인 점수 계산을 앞두고 동부 1위를 차지합니다(+10점)."),
        (78, "en", "Ties for third place in the West (+4), just as the regions are scored."),
        (107, "en", "Makes ships worth 2 more in the North, 4 turns before the scoring."),
        (24, "en", "Costs Persimmon 7 points in the South."),
        (39, "en", "Running every factory now makes 4 goods, up from 2."),
        (71, "en", "Takes the last ×3 tile."),
        (112, "en", "×5 on trains scores 5 points."),
    ],
)
def test_a_reason_is_a_fact_of_the_position(number, language, words):
    assert words in said(reasons_for(*played(number)), language)


def test_where_only_the_worker_differs_the_reason_is_the_worker():
    game, own = played(1)
    (reason,) = reasons_for(game, turn("invest red: silk-2"), instead_of=own)
    assert "red" in reason.text("en")
    assert "yellow" in reason.text("en")


def test_drawbacks_are_only_those_that_the_best_turn_avoids():
    game, own = played(1)
    assert said(drawbacks_of(game, turn("consolidate"), own)) == [
        "Throws away 12,000 unspent yen.",
        "Throws away 2 unspent coal.",
    ]
    assert drawbacks_of(game, own, turn("invest red: silk-2")) == []


@pytest.mark.parametrize("name", ["05-2p-whole", "04-3p-whole"])
def test_every_turn_has_a_reason_in_both_languages(name):
    game = Game.load(LEGAL / f"{name}.nippon")
    for each in game.history():
        before = game.at(each.number - 1)
        other = make_bot("random", each.number).choose(before)
        reasons = reasons_for(before, each.turn, instead_of=other)
        assert reasons
        for message in [*reasons, *drawbacks_of(before, other, each.turn)]:
            for text in (message.text("en"), message.text("ko")):
                assert text.endswith(".")
                assert "reason-" not in text
                assert "{" not in text


def test_the_course_ends_with_the_winner_and_has_luck_only_at_draws():
    game = sample()
    course = course_of(game)
    assert len(course.chances) == game.turns + 1
    assert course.chances[-1] == (1, 0, 0, 0)
    assert all(sum(row) == pytest.approx(1, abs=0.001) for row in course.chances)
    drew = [p.number for p in game.history() if any(e.kind == "drawn" for e in p.events)]
    assert [luck.number for luck in course.luck] == drew
    assert all(sum(luck.points) == pytest.approx(0, abs=0.03) for luck in course.luck)
    assert any(any(luck.points) for luck in course.luck)
    assert not course.rough


def test_an_extreme_set_is_rough_and_has_no_averages():
    start = standard().start.model_copy(update={"yen": 90000})
    edited = standard().model_copy(update={"id": "box", "start": start})
    games = [Game(2, 1, components=edited), Game(2, 1, options=Options(final_reward=False))]
    for game in games:
        dice = random.Random(1)
        while not game.is_over:
            game.step(dice.choice(game.legal_steps()))
    assert average_for(games[0]) is None
    assert (average_for(games[1]).players, average_for(games[1]).options) == (2, games[1].options)
    assert [course_of(game).rough for game in games] == [True, False]
    assert len(hints_for(games[0].at(0), visits=24)) == 3
    assert average_for(sample().at(50)) is None
    assert average_for(sample()).sources["start"] == 11.5
