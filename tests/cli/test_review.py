import json

import pytest

from nippon import Game
from nippon.review import Averages, DrillSet
from tests.cli.terminal import GAMES
from tests.review.positions import sample


@pytest.fixture
def short(tmp_path):
    """Two turns, the first of which throws a whole purse away."""
    game = sample().at(0)
    game.play("consolidate")
    game.play(str(sample().history()[1].turn))
    (tmp_path / "short.nippon").write_text(game.record(), encoding="utf-8")
    return tmp_path / "short.nippon"


def test_json_has_every_turn_with_a_best_that_can_be_played(nippon, short):
    ran = nippon("review", short, "--json")
    review, game = json.loads(ran.out), Game.load(short)
    assert (ran.code, ran.err) == (0, "")
    assert [(turn["number"], turn["seat"]) for turn in review["turns"]] == [(1, 1), (2, 2)]
    for number, turn in enumerate(review["turns"]):
        assert game.at(number).play(turn["best"]).seat == turn["seat"]
        assert turn["loss"] >= 0
    assert review["seats"][0]["loss"] == review["turns"][0]["loss"] >= 2
    assert 1 in review["decisive"]


def test_the_report_is_in_the_users_language(nippon, short):
    ran = nippon("review", short, "--turns", "--lang", "ko")
    for words in ("승률", "승부처", "엔을 버립니다", "더 나은 수:", "모든 차례"):
        assert words in ran.flat


def test_a_record_with_no_turn_or_a_due_draw_is_reviewed(nippon, tmp_path):
    header = sample().at(0).record().partition("\ndraw ")[0]
    (tmp_path / "empty.nippon").write_text(header, encoding="utf-8")
    assert json.loads(nippon("review", "empty.nippon", "--json").out)["turns"] == []
    assert "stops after 0 turns" in nippon("review", "empty.nippon").flat


def test_a_bad_record_is_refused_with_its_line(nippon):
    ran = nippon("review", GAMES / "illegal/A1-yen.nippon", "--json")
    assert (ran.code, ran.out) == (1, "")
    assert "A1-yen.nippon:" in ran.err
    assert nippon("review", "missing.nippon").code == 1


def test_study_refuses_a_file_that_it_could_not_write_before_it_works(nippon, tmp_path):
    ran = nippon("study", "drills", "--out", tmp_path)
    assert ran.code == 1
    assert tmp_path.name in ran.err


@pytest.mark.full
def test_a_finished_game_is_compared_with_master(nippon):
    ran = nippon("review", GAMES / "legal/05-2p-whole.nippon")
    assert "master" in ran.flat.partition("Where the points came from")[2]


@pytest.mark.full
def test_study_makes_drills_averages_and_findings(nippon, tmp_path):
    assert nippon("study", "drills", "--count", 1, "--visits", 1200, "--workers", 1).code == 0
    (drill,) = DrillSet.model_validate_json((tmp_path / "drills.json").read_bytes()).drills
    assert Game.from_record(drill.record).play(drill.best)
    assert nippon("study", "averages", "--games", 1, "--nodes", 10, "--workers", 1).code == 0
    averages = Averages.model_validate_json((tmp_path / "averages.json").read_bytes())
    assert [each.sources["start"] for each in averages.tables] == [10.5] * 4 + [11] * 4 + [11.5] * 4
    ran = nippon("study", "benchmark", "--blunders", 1, "--turns", 2, "--games", 0, "--json")
    findings = json.loads(ran.out)
    assert 8 <= findings["blunders"][0][0] <= 15
    assert len(findings["master_losses"]) == 2
    none = ("--blunders", 0, "--turns", 0, "--games", 0)
    losses = json.loads(nippon("study", "benchmark", *none, "--edited", 1, "--json").out)["edited"]
    assert sum(abs(before - after) <= 2 for before, after in losses) > 0.9 * len(losses) > 50
