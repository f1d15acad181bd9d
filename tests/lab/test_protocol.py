from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from nippon import Game
from nippon.bots.external import programs
from nippon.bots.external.faults import Refereed
from nippon.bots.external.functions import PolicyBot
from nippon.bots.external.programs import ProgramBot
from tests.lab.processes import wait_until_gone
from tests.lab.programs import asked, moody, pids, python_command


@pytest.fixture
def log(tmp_path):
    return tmp_path / "요청 log"


def play(bot, turns, game=None):
    """Let the bot play every seat. Returns the turns played and the faults."""
    game, faults = game or Game(2, seed=1), []
    refereed = Refereed(bot, faults.append, seed=1)
    played = [game.play(refereed.choose(game.for_bot())).turn for _ in range(turns)]
    return [str(replace(turn, seat=None)) for turn in played], faults


def kinds(faults):
    return [(fault.turn, fault.kind) for fault in faults]


def test_a_program_stays_running_and_is_told_the_game(log):
    with closing(ProgramBot(moody(log, "korean", "good"), 30)) as bot:
        played, faults = play(bot, 3, Game(2, seed=1, names=["소나무", "Crane"]))
    assert (played[0], faults, len(pids(log))) == ("consolidate", [], 1)
    request = asked(log)[1]["request"]
    assert set(request) == {"record", "seat", "seconds", "summary", "turns"}
    assert (request["seat"], request["seconds"]) == (2, 30)
    game = Game.from_record(request["record"])
    assert (game.names[0], game.summary()) == ("소나무", request["summary"])
    assert all(game.steps_of(turn) for turn in request["turns"])
    wait_until_gone(pids(log))


@pytest.mark.parametrize(
    ("mood", "kind", "starts"),
    [
        ("late", "late", 1),
        ("silent", "late", 2),
        ("illegal", "illegal", 1),
        ("chatty", "unreadable", 1),
        ("nested", "unreadable", 1),
        ("number", "unreadable", 1),
        ("endless", "flood", 2),
        ("die", "dead", 2),
    ],
)
def test_one_fault_costs_one_turn(log, mood, kind, starts):
    with closing(
        ProgramBot(moody(log, "good", mood, "good"), 1.5 if kind == "late" else 30)
    ) as bot:
        played, faults = play(bot, 4)
    assert kinds(faults) == [(2, kind)]
    assert played[2:] == [entry["request"]["turns"][-1] for entry in asked(log)[2:]]
    for language in ("en", "ko"):
        text = faults[0].message.text(language)
        assert text.isprintable()
        assert "bot-fault" not in text
    assert len(pids(log)) == starts
    wait_until_gone(pids(log))


def test_a_program_that_keeps_dying_is_dropped_until_the_next_game(log):
    with closing(ProgramBot(moody(log, "die", "die", "die", "good"), 30)) as bot:
        assert [fault.kind for fault in play(bot, 5)[1]] == ["dead"] * 3 + ["dropped"] * 2
        bot.new_game()
        assert play(bot, 2)[1] == []


def test_a_program_that_never_reads_cannot_block_the_game(monkeypatch):
    monkeypatch.setattr(programs, "START_UP_SECONDS", 0.1)
    monkeypatch.setattr(programs, "request", lambda *_: b"x" * 1_000_000)
    with closing(ProgramBot(python_command("-c", "import time; time.sleep(600)"), 0.1)) as bot:
        assert kinds(play(bot, 2)[1]) == [(1, "late"), (2, "dropped")]


def test_the_first_answer_has_time_to_start(log):
    code = 'import time; input(); time.sleep(0.5); print(\'{"turn": "consolidate"}\')'
    with closing(ProgramBot(python_command("-c", code), 0.01)) as bot:
        assert play(bot, 1) == (["consolidate"], [])


def test_a_missing_program_is_a_fault(tmp_path):
    with closing(ProgramBot((tmp_path / "absent").as_posix())) as bot:
        assert kinds(play(bot, 1)[1]) == [(1, "dead")]


def test_a_stubborn_program_and_its_child_are_ended(log):
    with closing(ProgramBot(moody(log, "parent"), 30)) as bot:
        assert play(bot, 1)[1] == []
    assert len(pids(log)) == 2
    wait_until_gone(pids(log))


def test_a_policy_may_give_steps_text_or_a_turn():
    def meddling(game):
        game.play("consolidate")
        return "consolidate"

    typed = Game(2, seed=1).play("consolidate").turn
    assert play(PolicyBot(lambda _: typed), 1) == (["consolidate"], [])
    assert play(PolicyBot(meddling), 1) == (["consolidate"], [])

    stepped = Game(2, seed=1)
    while stepped.turns < 6:
        stepped.step(stepped.legal_steps()[0])
    game = Game(2, seed=1)
    assert play(PolicyBot(lambda view: np.int64(view.legal_steps()[0])), 6, game)[1] == []
    assert game.summary() == stepped.summary()


@pytest.mark.parametrize(
    ("policy", "kind"),
    [
        (lambda _: 1 / 0, "raised"),
        (lambda _: None, "raised"),
        (lambda _: -1, "illegal"),
        (lambda _: 10**30, "illegal"),
        (lambda _: "P2 consolidate", "illegal"),
        (lambda _: "dance", "illegal"),
    ],
)
def test_a_failing_policy_is_replaced(policy, kind):
    assert kinds(play(PolicyBot(policy), 1)[1]) == [(1, kind)]
