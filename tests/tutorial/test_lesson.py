"""The lesson's game, its tasks, and what its texts say of them."""

import random
import re
from dataclasses import replace
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from nippon import Game, IllegalError, Step, locales, tutorial
from nippon.components import SHIPPED_IDS
from nippon.engine.checks import ACTION_RULES, OF_THE_ACTION, REASONS
from nippon.tutorial import goals, lesson
from nippon.tutorial.chapters import CHAPTERS, Task, chapters_of


def tasks_of(set_id):
    return {task.key: task for chapter in chapters_of(set_id).values() for task in chapter.tasks}


TASKS = tasks_of("standard-1")
on_each_set = pytest.mark.parametrize("set_id", SHIPPED_IDS)


def texts(lang, topic):
    source = (Path(locales.__file__).parent / lang / f"web-lazy-{topic}.ftl").read_text("utf-8")
    return {
        entry.id.name: source[entry.value.span.start : entry.value.span.end]
        for entry in parse(source).body
        if isinstance(entry, ast.Message)
    }


def tried(task, turn=None):
    steps = lesson.start_of(task).steps_of(turn) if turn else lesson.model_of(task).steps
    return lesson.attempt(task, steps)


@pytest.mark.parametrize(
    ("set_id", "totals"), [("standard-1", [186, 169]), ("standard-2", [170, 166])]
)
def test_the_shipped_record_replays_to_its_end(set_id, totals):
    game = Game.load(Path(tutorial.__file__).parent / f"lesson-{set_id}.nippon")
    assert (game.is_over, game.components.id) == (True, set_id)
    assert [score.total for score in game.scores()] == totals


def test_ten_chapters_follow_the_game_and_practise_every_action():
    assert len(CHAPTERS) == 10
    turns = [task.turn for task in TASKS.values()]
    assert turns == sorted(set(turns))
    for chapter in CHAPTERS.values():
        assert isinstance(chapter.beats[-1], Task)
        # The page shows exactly one turn of the rival's between two tasks.
        first = chapter.tasks[0].turn
        assert [task.turn for task in chapter.tasks] in ([first], [first, first + 2])
    played = " ".join(str(lesson.model_of(task).turn) for task in TASKS.values())
    actions = "invest produce market machinery knowledge mine trains ships export"
    assert [
        word for word in [*actions.split(), "consolidate", "advance"] if word not in played
    ] == []


@on_each_set
@pytest.mark.parametrize("key", TASKS)
def test_the_records_own_turn_solves_each_task(set_id, key):
    task = tasks_of(set_id)[key]
    attempt = tried(task)
    assert attempt.played.seat == 1
    assert lesson.shortfall(task, attempt) is None


@on_each_set
@pytest.mark.parametrize(
    ("key", "turn", "miss"),
    [
        ("first-turn", "consolidate", "action"),
        ("first-turn", "knowledge red: 2", "steps"),
        ("colour", "mine white: 2", "colour"),
        ("colour", "mine red: 1", "steps"),
        ("invest", "invest grey: paper-1", "factory"),
        ("invest", "invest grey: silk-2", "ability"),
        ("invest", "invest yellow: silk-3", None),
        ("sell", "market blue: osaka paper 1 tile 1", "space"),
        ("beat", "market black: osaka silk 2 tile 2", "beat"),
        ("beat", "market black: nagasaki silk 3 tile 3", None),
        ("export", "export black: c2 paper silk", None),
        ("advance", "mine black: 2", "advance"),
        ("advance", "advance income; mine black: 2", "advance"),
        ("advance", "mine black: 1; advance mine", None),
        ("machine", "machinery black: silk", "machine"),
        ("output", "produce red: silk paper", "produce"),
        ("railway", "trains grey: west north", "idle-train"),
        ("railway", "trains grey: west", "few-trains"),
        ("railway", "trains grey: south west", None),
        ("ship", "ships grey: east", "idle-ship"),
        ("ship", "ships grey: south", None),
        ("consolidate", "consolidate: 2x yen on trains", "reward"),
        ("consolidate", "consolidate: 3x yen on knowledge", "achievement"),
        ("consolidate", "consolidate: 3x coal on factories", None),
        ("lead", "market blue: hiroshima lens 1 tile 2", "lead"),
        ("finish", "consolidate: 2x coal on yen", "finish"),
        ("finish", "consolidate: 2x yen on factories", "finish"),
    ],
)
def test_a_wrong_try_is_explained_and_another_right_one_counts(set_id, key, turn, miss):
    task = tasks_of(set_id)[key]
    message = lesson.shortfall(task, tried(task, turn))
    assert (message and message.key) == (miss and f"miss-{miss}")
    for lang in locales.LANGUAGES if message else ():
        assert message.text(lang) != message.key
        assert "{" not in message.text(lang)


def test_another_contract_is_not_the_one_asked_for():
    task = replace(TASKS["export"], goals=(goals.fulfils("c1"),))
    assert lesson.shortfall(task, tried(task, "export black: c2 silk paper")).key == "miss-contract"


def test_a_miss_has_the_engines_numbers():
    message = lesson.shortfall(TASKS["colour"], tried(TASKS["colour"], "mine white: 2"))
    assert message.text("en") == (
        "A white worker is a new colour, so your wages would rise from 3,000 to 6,000 yen. "
        "Another red one adds nothing."
    )


@on_each_set
@pytest.mark.parametrize("key", TASKS)
def test_any_way_of_doing_the_right_action_gets_a_verdict(set_id, key):
    task, dice = tasks_of(set_id)[key], random.Random(key)
    model = lesson.model_of(task)
    openings = [step for step in model.steps if Step.of(step).kind in ("take", "consolidate")]
    for steps in [list(openings) for _ in range(12)]:
        game = lesson.start_of(task)
        game.step(steps[0])
        while game.turns < task.turn:
            steps.append(dice.choice(game.legal_steps()))
            game.step(steps[-1])
        verdict = lesson.shortfall(task, lesson.attempt(task, steps))
        assert verdict is None or verdict.text("ko") != verdict.key != "miss-action"


def test_an_illegal_turn_is_the_engines_to_refuse():
    with pytest.raises(IllegalError) as refusal:
        lesson.attempt(TASKS["lead"], lesson.model_of(TASKS["first-turn"]).steps)
    assert refusal.value.rule == "T2"


def test_every_beat_has_its_words_and_they_stay_short():
    english = texts("en", "tutorial")
    beats = [beat for chapter in CHAPTERS.values() for beat in chapter.beats]
    keys = {
        f"lesson-{beat.key}{part}"
        for beat in beats
        for part in (("", "-task", "-done") if isinstance(beat, Task) else ("",))
    }
    assert keys == {key for key in english if key.startswith("lesson-")}
    counts = [len(re.sub(r"\[.*?\]|\{ \$\w+ ->|[{}]", "", english[key]).split()) for key in keys]
    assert max(counts) <= 50
    assert sum(counts) <= 1600  # eight minutes at 200 words a minute


@pytest.mark.parametrize("lang", locales.LANGUAGES)
def test_the_reference_has_every_rule_of_the_manual_and_of_the_refusals(lang):
    manual = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
    rules = set(re.findall(r"^- \*\*([A-Z]\d)\b", manual, re.MULTILINE))
    refused = {reason.rule for reason in REASONS.values() if reason.rule} - {OF_THE_ACTION}
    assert len(rules) == 37
    assert refused | set(ACTION_RULES) <= rules
    assert {f"rule-{rule}-text" for rule in rules} <= texts(lang, "rules").keys()
