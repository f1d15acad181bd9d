"""Reasons by contrast: the lines replay, and each number is read again from their ends."""

import random

import pytest

from nippon import Game
from nippon.bots import evaluate
from nippon.components import standard
from nippon.lab.study.planting import SPOILERS, planted
from nippon.review import MISTAKE, Cause, verdict_on
from tests.browser.sample import sample
from tests.named_set import named_set


def end_of(game, line):
    return Game.from_record(game.record() + "\n".join(line) + "\n", chance="manual")


def recomputed(cause, start, end):
    """The number that a cause compares, by the public interface alone."""
    seat, args = start.to_move, cause.args
    company, played = end.position().companies[seat - 1], end.history(start.turns)
    own = [turn for turn in played if turn.seat == seat]
    if "region" in args:
        scorings = [e for turn in played for e in turn.events if e.kind == "regions-scored"]
        standings = scorings[0].standings if scorings else end.standings()
        (ranks,) = (each.ranks for each in standings if each.region == args["region"])
        whose = args["rival"] if cause.key == "region-rival" else seat
        return sum(rank.points + rank.ship_points for rank in ranks if rank.seat == whose)
    if "achievement" in args:
        return company.achievements[args["achievement"]].points
    if cause.key.startswith("wasted-"):
        return sum(w.amount for turn in own for w in turn.waste if cause.key == f"wasted-{w.kind}")
    if cause.key == "wages":
        paid = (end.at(turn.number - 1) for turn in own if "consolidate" in str(turn.turn))
        return next(paid, end).consolidation(seat).colours
    return {
        "contracts": lambda: len(company.contracts),
        "goods": lambda: sum(max(0, n) for turn in own for n in turn.change.goods.values()),
        "machines": lambda: company.spare_machines + sum(f.machine for f in company.factories),
        "actions": lambda: sum("consolidate" not in str(turn.turn) for turn in own),
        **{track: lambda marker=marker: marker.value for track, marker in company.tracks.items()},
    }.get(cause.topic, lambda: company.earned[cause.topic])()


def check(game, turn):
    verdict = verdict_on(game, turn)
    contrast = verdict.contrast
    best, played = end_of(game, contrast.line), end_of(game, contrast.played_line)
    for end, first in ((best, verdict.best), (played, turn)):
        assert list(end.history(game.turns)[0].steps) == list(game.steps_of(first))
    assert contrast.causes or verdict.loss < MISTAKE
    assert verdict.swing <= evaluate(game).chances[game.to_move - 1]
    for cause in contrast.causes:
        message = cause.message(game.names, game.components)
        for text in map(message.text, ("en", "ko")):
            assert "{" not in text
            assert text != message.key
        if "highest" in cause.args:
            built = next(f for f in best.position().factories if f.good == cause.args["good"])
            assert cause.args["highest"] == game.components.levels.influence[built.level - 1][-1]
        if "played" in cause.args:
            assert cause.args["played"] == recomputed(cause, game, played), cause
            assert cause.args["best"] == recomputed(cause, game, best), cause
    return contrast.causes


def test_the_numbers_in_a_games_reasons_come_from_its_lines():
    causes = [check(sample().at(each.number - 1), each.turn) for each in sample().history()[20::12]]
    assert any(causes)


def test_a_reason_about_a_factory_says_what_the_factory_does():
    def reason(good, components):
        cause = Cause("factory", "factory", 1, "factory-other", {"good": good, "number": "1"})
        return cause.message((), components)

    assert reason("paper", named_set()).text("en") == (
        "The better line builds paper factory 1 instead. "
        "Its ability: keep up to 4,000 yen when consolidating."
    )
    assert "공장 능력: 합병할 때 4,000엔까지 보유." in reason("paper", named_set()).text("ko")
    assert reason("paper", standard()).key == "why-factory-other"


@pytest.mark.full
@pytest.mark.parametrize("theme", SPOILERS)
def test_a_planted_mistake_on_a_fresh_set_is_explained_by_its_lines(theme):
    causes = [check(*planted(theme, random.Random(seed))) for seed in range(4)]
    assert theme in [found[0].theme for found in causes if found]
