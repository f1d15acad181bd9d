"""The tutorial's routes, and the counts behind the set-up checklist."""

import pytest

from nippon import Step

END = Step("end").number
TASK = "/tutorial/workers/tasks/1"


def steps(*made):
    return [step.number for step in made]


@pytest.mark.parametrize(
    ("query", "played"), [("", "standard-1"), ("?set=standard-2", "standard-2")]
)
def test_every_chapter_is_solved_over_the_api_and_leaves_no_game(server, query, played):
    me = server.person()
    chapters = me.ok("GET", "/tutorial")["chapters"]
    assert len(chapters) == 10
    for chapter in chapters:
        lesson = me.ok("GET", f"/tutorial/{chapter}{query}")
        assert lesson["components"]["id"] == played
        for index, task in enumerate(lesson["tasks"]):
            path, solution = f"/tutorial/{chapter}/tasks/{index}", task["solution"]
            draft = me.ok(
                "POST", f"{path}/draft{query}", steps=[step["number"] for step in solution]
            )
            verdict = me.ok("POST", f"{path}/turn{query}", steps=draft["draft"]["confirm"])
            assert (draft["miss"], verdict["miss"]) == (None, None)
            assert verdict["scene"]["position"]["turns"] == task["turn"]
            assert task["facts"]["wage"] == verdict["facts"]["wage"] == 3000
    assert me.listed() == []


def test_a_wrong_action_is_named_at_its_first_step(server):
    answer = server.person().ok("POST", f"{TASK}/draft", steps=steps(Step("consolidate")))
    assert answer["miss"]["key"] == "miss-action"


@pytest.mark.parametrize(
    ("path", "made", "refusal"),
    [
        ("/tutorial/chess/tasks/0/draft", [], (404, "no-lesson")),
        ("/tutorial/workers/tasks/2/turn", [], (404, "no-lesson")),
        (f"{TASK}/draft?set=my-box", [], (404, "no-lesson-set")),
        (f"{TASK}/draft", [END], (422, "draft-ends")),
        (f"{TASK}/turn", [], (422, "illegal")),
        (f"{TASK}/turn", [10**6], (422, "unreadable")),
        (f"{TASK}/turn", steps(Step("draw", colour="red")), (422, "no-step")),
        (f"{TASK}/turn", steps(Step("take", action="mine", colour="red")), (422, "illegal")),
        (f"{TASK}/turn", steps(Step("consolidate"), Step("end")) * 2, (422, "illegal")),
    ],
)
def test_bad_steps_are_refused(server, path, made, refusal):
    assert server.person().no("POST", path, steps=made) == refusal


def test_the_counts_are_those_of_the_rules(server):
    names = ("players", "workers_of_a_colour", "rows", "row_size", "rewards_removed", "city_tiles")
    counts = server.person().ok("GET", "/rules/counts")
    assert [[each[name] for name in names] for each in counts] == [
        [2, 6, 2, 2, 2, 2],
        [3, 7, 3, 3, 1, 3],
        [4, 8, 4, 3, 0, 4],
    ]
    assert counts[0]["reach"] == {"3": 2, "4": 3, "5": 4, "6": 5}
