"""What the lessons say is true of the board beside them, whichever right turn was made."""

import re
from functools import cache
from pathlib import Path

import pytest
from fluent.runtime import FluentBundle, FluentResource

from nippon import Step, locales
from nippon.locales import Message
from nippon.tutorial import facts, lesson
from nippon.tutorial.chapters import CHAPTERS, Task, chapters_of
from tests.tutorial.test_lesson import TASKS, on_each_set, tasks_of

# Each card is shown over the position of its chapter's next task.
SHOWN_OVER = {
    beat.key: next(each.key for each in chapter.beats[index:] if isinstance(each, Task))
    for chapter in CHAPTERS.values()
    for index, beat in enumerate(chapter.beats)
}


@cache
def bundle(lang):
    made = FluentBundle([lang], use_isolating=False)
    path = Path(locales.__file__).parent / lang / "web-lazy-tutorial.ftl"
    made.add_resource(FluentResource(path.read_text("utf-8")))
    return made


def words(lang, key, game, found):
    args = {
        name: value.text(lang) if isinstance(value, Message) else value
        for name, value in {**facts.of_components(game), **found}.items()
    }
    text, errors = bundle(lang).format_pattern(bundle(lang).get_message(key).value, args)
    assert errors == []
    return text


def numbers_in(text):
    return [int(found.replace(",", "")) for found in re.findall(r"\d+(?:,\d{3})*", text)]


def whole_turns(task, game, steps=()):
    for step in game.legal_steps():
        if Step.of(step).kind == "end":
            yield (*steps, step)
        elif not lesson.wrong_action(task, (*steps, step)):
            further = game.copy()
            further.step(step)
            yield from whole_turns(task, further, (*steps, step))


def board(game):
    return game.position().companies[0]


def plant(game, good):
    return next(factory for factory in board(game).factories if factory.good == good)


def space(game, city, good):
    spaces = next(each.spaces for each in game.position().cities if each.city == city)
    return next(each for each in spaces if each.good == good)


def ranks(standings, region):
    return {rank.seat: rank for each in standings if each.region == region for rank in each.ranks}


def climbed(tried, track):
    return board(tried.after).tracks[track].step - board(tried.before).tracks[track].step


def advances(tried, track=""):
    return str(tried.played.turn).count(f"advance {track}")


def blueprints_of_the_action(tried):
    return board(tried.after).blueprints - board(tried.before).blueprints + 3 * advances(tried)


def sold(tried):
    covered, tiles = space(tried.after, "hiroshima", "paper"), str(tried.played.turn).count("tile")
    earned = [tiles, blueprints_of_the_action(tried)] if tiles > 1 else []
    return [covered.tile, covered.foreign, blueprints_of_the_action(tried) // tiles, *earned]


def exported(tried):
    bought = advances(tried, "income")
    return [
        board(tried.after).yen - board(tried.before).yen,
        climbed(tried, "income") - bought,
        *([bought] if bought else []),
        *(game.consolidation(1).yen for game in (tried.after, tried.before)),
    ]


def built_lens(tried):
    income = board(tried.after).tracks["income"].value
    return [-blueprints_of_the_action(tried), tried.after.consolidation(1).yen - income]


def built_trains(tried):
    [rise] = set(tried.played.change.influence.values())
    assert (len(tried.played.change.influence), climbed(tried, "income")) == (2, 1)
    return [rise, board(tried.after).tracks["income"].value, 2, 4, 6]


def consolidated(tried):
    was, now = board(tried.before), board(tried.after)
    [new] = [
        each for name, each in now.achievements.items() if each.tile != was.achievements[name].tile
    ]
    bonus = 5000 if "x yen" in str(tried.played.turn) else 0
    wages = tried.before.consolidation().yen + bonus - now.yen
    return [new.tile, new.units * new.tile, wages, len(set(was.workers)), 2]


def took_the_lead(tried):
    scored = next(event for event in tried.played.events if event.kind == "regions-scored")
    was, now = ranks(tried.before.standings(), "south"), ranks(scored.standings, "south")
    assert (was[1].place, now[1].place) == (3, 1)
    return [now[1].points - was[1].points, was[2].points - now[2].points]


def finished(tried):
    assert tried.after.winners == (1,)
    return [score.total for score in tried.after.scores()]


# The numbers of each English text, in order, as the boards before and after the turn show them.
RESULTS = {
    "first-turn": lambda t: [board(t.after).tracks["knowledge"].value, 6],
    "colour": lambda t: [board(t.after).workers.count("red"), t.after.consolidation(1).wages],
    "invest": lambda t: [6000, board(t.after).yen - board(t.before).yen + 6000],
    "produce": lambda t: [
        board(t.before).coal - board(t.after).coal,
        plant(t.after, "silk").goods,
        4,
    ],
    "sell": sold,
    "beat": lambda t: [space(t.after, "nagasaki", "silk").tile],
    "export": exported,
    "blueprints": built_lens,
    "advance": lambda t: [climbed(t, "mine"), advances(t, "mine"), t.after.consolidation(1).coal],
    "machine": lambda t: [plant(t.after, "lens").output, plant(t.after, "lens").coal],
    "output": lambda t: [plant(t.after, "lens").goods, 3],
    "railway": built_trains,
    "ship": lambda t: [sum(r.ship_points for s in t.after.standings() for r in s.ranks)],
    "consolidate": consolidated,
    "lead": took_the_lead,
    "finish": finished,
}


@on_each_set
@pytest.mark.parametrize("key", TASKS)
def test_the_words_after_a_task_follow_the_turn_that_was_made(set_id, key):
    task = tasks_of(set_id)[key]
    turns = list(whole_turns(task, lesson.start_of(task)))
    # Every turn of the right action; of the first market's thousands, an even spread.
    tries = (lesson.attempt(task, steps) for steps in turns[:: 1 + len(turns) // 400])
    accepted = [tried for tried in tries if lesson.shortfall(task, tried) is None]
    assert accepted
    for tried in accepted:
        english, korean = (
            numbers_in(words(lang, f"lesson-{key}-done", tried.after, facts.of_turn(tried)))
            for lang in ("en", "ko")
        )
        assert english == RESULTS[key](tried), tried.played.turn
        # Korean writes "third place to first" in digits.
        assert sorted(korean) == sorted(english + [3, 1] * (key == "lead")), tried.played.turn


def test_an_advance_and_three_steps_are_told_as_four():
    task = TASKS["advance"]
    tried = lesson.attempt(task, lesson.start_of(task).steps_of("advance mine; mine black: 3"))
    assert words("en", "lesson-advance-done", tried.after, facts.of_turn(tried)) == (
        "4 steps in one turn, 1 of them for blueprints. "
        "You now get 6 coal each time that you consolidate."
    )


QUOTED = {
    "welcome": [1870],
    "first-turn": [1000, 3000, 6000],
    "wages": [3000],
    "invest": [6000],
    "invest-task": [5000],
    "cities": [3, 1],
    "tiles": [1, 2, 3, 5, 6, 7],
    "beat": [1],
    "contracts": [7, 8, 2, 1, 1],
    "export": [1, 1],
    "export-task": [1, 1],
    "blueprints": [4, 2],
    "blueprints-task": [2000],
    "advance": [3],
    "machines": [3, 1],
    "machine": [5000],
    "output": [4],
    "railway": [5000, 2],
    "ship": [2],
    "budget": [17000, 5],
    "rewards": [3, 4, 5, 6, 2, 3, 4, 5],
    "achievements": [2, 3],
    "consolidate": [4, 3, 2],
    "places": [2, 4, 8, 15, 11, 8],
    "lead": [4, 5, 8, 2],
    "gold": [6, 7, 8],
    "last": [1],
    "finish": [6000],
}
QUOTED_IN = {
    "standard-1": QUOTED,
    "standard-2": QUOTED | {"blueprints-task": [1000], "finish": [7000]},
}


@on_each_set
@pytest.mark.parametrize("beat", SHOWN_OVER)
def test_the_words_before_a_task_quote_its_position(set_id, beat):
    game = lesson.start_of(tasks_of(set_id)[SHOWN_OVER[beat]])
    for key in [beat, *([f"{beat}-task"] if beat in TASKS else [])]:
        english, korean = (
            numbers_in(words(lang, f"lesson-{key}", game, facts.of_position(game)))
            for lang in ("en", "ko")
        )
        assert english == QUOTED_IN[set_id].get(key, [])
        assert set(english) <= set(korean)


@on_each_set
def test_the_game_bears_out_what_is_said_without_numbers(set_id):
    start = {key: lesson.start_of(task) for key, task in tasks_of(set_id).items()}
    contracts = start["export"].components.contracts.entries
    ringed = chapters_of(set_id)["exports"].beats[0].pieces
    assert {contracts[piece.partition(":")[2]].needs for piece in ringed} == {(2,), (1, 1)}
    assert "blue" in start["lead"].position().slots[4].workers
    assert board(start["colour"]).workers == ("red",)
    assert space(start["beat"], "nagasaki", "silk").seat == 2
    assert board(start["blueprints"]).workers == ()
    assert space(start["railway"], "kyoto", "lens").seat == 1
    assert board(start["consolidate"]).yen == 0
    table = start["lead"].position()
    assert {len(slot.workers) for slot in table.slots} == {1}
    assert len([row for row in table.rows if row]) == 1
    south = ranks(start["lead"].standings(), "south")
    assert (south[None].place, south[1].place) == (2, 3)
    table = start["finish"].position()
    assert (table.scorings, table.last_turns, table.turns_left) == (3, True, 1)


def test_turns_that_were_played_for_the_learner_are_counted():
    skipped = {key: lesson.played_for_learner(task) for key, task in TASKS.items()}
    assert {key: count for key, count in skipped.items() if count} == {
        "sell": 4,
        "export": 1,
        "blueprints": 1,
        "railway": 2,
        "consolidate": 2,
        "lead": 2,
        "finish": 8,
    }
