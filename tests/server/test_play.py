"""Drafts, turns, take-backs and the log."""

import json

import pytest

from nippon.app.schemas.play import DraftView, GameView
from nippon.game import Game, Step
from tests.server.support import LEGAL, at_once, drew, lit, refused, turns_to_a_draw

END = Step("end").number


def take(draft, action):
    return next(offer["number"] for offer in lit(draft) if offer["step"]["action"] == action)


def test_a_whole_game_through_the_offers_replays_to_the_score_shown(server):
    me = server.person()
    game = me.create({"name": "소나무"}, {"bot": "random"}, seed=3)
    with me.watch(game) as socket:
        log = []
        while True:
            view = socket.next("view")
            log = log[: view["log_start"]] + view["log"]
            if view["status"] == "finished":
                break
            if view["you"]["to_move"]:
                me.move(game)
    replayed = Game.from_record(me.record(game))
    assert replayed.is_over
    assert replayed.names == ("소나무", "Random")
    assert [company["points"] for company in view["scene"]["position"]["companies"]] == log[-1][
        "points"
    ]
    assert [score.total for score in replayed.scores()] == log[-1]["points"]
    assert view["winners"] == list(replayed.winners)
    assert log == me.view(game)["log"]
    assert [entry["text"] for entry in log] == [str(played.turn) for played in replayed.history()]
    assert me.no("POST", f"/games/{game}/turns", version=view["version"], steps=[END]) == (
        409,
        "is-finished",
    )
    GameView.model_validate(me.view(game))


def test_an_offer_shows_its_cost_or_its_rule(server):
    me = server.person()
    game = me.create(seed=1)
    view = me.view(game)
    draft = me.draft(game, 1, [take(view["draft"], "knowledge")])
    DraftView.model_validate(draft)
    assert {o["step"]["count"]: o["change"]["yen"] for o in lit(draft)} == {
        1: -1000,
        2: -3000,
        3: -6000,
    }
    assert draft["confirm"] is None
    produce = next(o for o in view["draft"]["offers"] if o["step"]["action"] == "produce")
    assert produce["change"] is None
    assert produce["refusal"]["rule"] in ("A2", "T2")


def test_a_draft_shows_the_table_after_it_and_stores_nothing(server):
    me = server.person()
    game = me.create(seed=1)
    before = me.view(game)
    steps = [take(before["draft"], "knowledge"), Step("climb", count=2).number]
    draft = me.draft(game, 1, steps)
    assert draft["scene"]["position"]["companies"][0]["yen"] == 9000
    assert draft["change"]["yen"] == -3000
    assert draft["clauses"][0] | {"worker": None} == {
        "kind": "climb",
        "action": "knowledge",
        "steps": 2,
        "worker": None,
    }
    assert (draft["back"], draft["confirm"]) == (steps[:1], [*steps, END])
    assert me.view(game) == before


def test_a_choice_with_one_answer_is_made_and_stepped_back_with_its_cause(server):
    me = server.person()
    game = me.create(seed=1)
    steps = [take(me.view(game)["draft"], "invest"), Step("factory", factory="silk-1").number]
    me.ok("POST", f"/games/{game}/turns", version=1, steps=me.draft(game, 1, steps)["confirm"])
    me.move(game, "consolidate")
    view = me.view(game)
    draft = me.draft(game, view["version"], [take(view["draft"], "produce")])
    assert [(step["kind"], step["good"]) for step in draft["made"]] == [
        ("take", None),
        ("run", "silk"),
    ]
    assert draft["back"] == []
    assert draft["confirm"] == [*draft["steps"], END]
    assert me.draft(game, view["version"], draft["steps"]) == draft


def test_waste_is_named_before_the_turn_is_confirmed(server):
    me = server.person()
    draft = me.draft(me.create(), 1, [Step("consolidate").number])
    assert {waste["kind"]: waste["amount"] for waste in draft["waste"]} == {"yen": 12000, "coal": 2}


def test_a_typed_turn_becomes_a_draft(server):
    me = server.person()
    draft = me.draft(me.create(), 1, [], text="합병")
    assert draft["confirm"] == [Step("consolidate").number, END]


@pytest.mark.parametrize(
    ("body", "answer"),
    [
        ({"steps": [-1]}, (422, "field-low")),
        ({"steps": [1.5]}, (422, "field-whole")),
        ({"steps": ["1"]}, (422, "field-whole")),
        ({"steps": [True]}, (422, "field-whole")),
        ({"steps": [10**6, END]}, (422, "unreadable")),
        ({"steps": [0] * 101}, (422, "field-long")),
        ({"steps": []}, (422, "not-one-turn")),
        ({"steps": [END]}, (422, "illegal")),
        ({"steps": [Step("consolidate").number]}, (422, "not-one-turn")),
        ({"steps": [Step("consolidate").number, END] * 2}, (422, "not-one-turn")),
        ({"steps": [Step("draw", colour="red").number, END]}, (422, "no-step")),
        ({"text": "P2 consolidate"}, (422, "illegal")),
        ({"text": "advance mine; consolidate"}, (422, "illegal")),
        ({"text": "dance"}, (422, "unreadable")),
        ({"text": "consolidate", "yen": 5}, (422, "field-unknown")),
        ({"text": "consolidate", "version": 2}, (409, "stale")),
    ],
)
def test_a_bad_turn_is_refused_and_changes_nothing(server, body, answer):
    me = server.person()
    game = me.create()
    before = me.view(game)
    assert me.no("POST", f"/games/{game}/turns", **{"version": 1, **body}) == answer
    assert me.view(game) == before


def test_overspending_is_refused_with_its_rule_in_the_readers_language(server):
    me = server.person(accept_language="ko-KR,ko;q=0.9,en;q=0.8")
    game = me.create(seed=1)
    colour = Step.of(take(me.view(game)["draft"], "trains")).colour
    answer = me.send(
        "POST", f"/games/{game}/turns", version=1, text=f"trains {colour}: north east west"
    )
    assert (answer.status_code, answer.json()["rule"]) == (422, "A6")
    assert "엔" in answer.json()["text"]


def test_one_move_sent_twice_is_stored_once_and_answered_the_same(either):
    me = either.person()
    game = me.create()
    turn = me.turn(game)
    answers = at_once(*[lambda: me.ok("POST", f"/games/{game}/turns", **turn)] * 2)
    me.move(game)
    answers.append(me.ok("POST", f"/games/{game}/turns", **turn))
    assert answers == [{"version": 2, "turns": 1}] * 3
    assert me.view(game)["turns"] == 2


def test_of_two_moves_for_one_version_exactly_one_wins(either):
    me = either.person()
    game = me.create()
    turns = [me.turn(game, "mine"), me.turn(game, "knowledge")]
    answers = at_once(*(lambda t=t: me.send("POST", f"/games/{game}/turns", **t) for t in turns))
    statuses = [answer.status_code for answer in answers]
    assert sorted(statuses) == [200, 409]
    assert [entry["steps"] for entry in me.view(game)["log"]] == [
        turns[statuses.index(200)]["steps"]
    ]


def test_a_stale_tab_is_refused_and_its_socket_catches_up(either):
    me = either.person()
    game = me.create()
    with me.watch(game) as tab:
        assert tab.next("view")["version"] == 1
        stale = me.turn(game, "mine")
        me.move(game, "knowledge")
        assert me.no("POST", f"/games/{game}/turns", **stale) == (409, "stale")
        assert me.no("POST", f"/games/{game}/draft", version=1, steps=[]) == (409, "stale")
        assert tab.next("view")["version"] == 2


def test_a_take_back_raises_the_version_and_the_same_draw_comes_again(either):
    me = either.person()
    game = me.create(seed=5)
    lines = turns_to_a_draw(5)
    for version, line in enumerate(lines, 1):
        me.ok("POST", f"/games/{game}/turns", version=version, text=line)
    before, record = me.view(game), me.record(game)
    assert drew(before["log"][-1])
    assert me.take_back(game) == {"version": before["version"] + 1, "turns": len(lines) - 1}
    shortened = me.view(game, since=before["version"])
    assert (shortened["log_start"], shortened["log"]) == (len(lines) - 1, [])
    # The first request, arriving late, must not play the turn again.
    assert me.no("POST", f"/games/{game}/turns", version=len(lines), text=lines[-1]) == (
        409,
        "stale",
    )
    me.ok("POST", f"/games/{game}/turns", version=shortened["version"], text=lines[-1])
    assert me.record(game) == record
    assert [e["number"] for e in me.view(game, since=before["version"])["log"]] == [len(lines)]


def test_a_take_back_goes_past_the_bots_to_your_own_turn(server):
    me = server.person()
    game = me.create({}, {"bot": "random"}, {"bot": "random"})
    assert me.view(game)["you"]["take_back"] == "no"
    assert me.no("POST", f"/games/{game}/take-back", version=1) == (409, "nothing-to-take-back")
    me.move(game)
    assert me.wait_for(game, lambda view: view["turns"] == 3)["you"]["take_back"] == "free"
    assert me.take_back(game)["turns"] == 0


def test_any_past_position_is_the_one_that_was_shown(server):
    me = server.person()
    game = me.create()
    scenes = [me.view(game)["scene"]]
    for _ in range(3):
        me.move(game)
        scenes.append(me.view(game)["scene"])
    assert [me.ok("GET", f"/games/{game}/positions/{turns}") for turns in range(4)] == scenes
    assert me.no("GET", f"/games/{game}/positions/4") == (404, "no-turn")


def test_nothing_that_leaves_the_server_predicts_a_draw(server):
    """Two games differ only in their future draws, so all that they say must be the same."""
    me = server.person()
    *lines, last = turns_to_a_draw(5)
    engine = Game(2, 5)
    for line in lines:
        engine.play(line)
    said, records = [], set()
    for _ in range(3):
        game = me.upload(engine.record().encode()).json()["id"]
        steps = me.draft(game, 1, [], text=last)["confirm"]
        answers = [
            me.view(game),
            me.draft(game, 1, steps[:-1]),
            me.record(game),
            me.ok("GET", f"/games/{game}/positions/{len(lines)}"),
            me.send("POST", f"/games/{game}/draft", version=1, steps=steps).json(),
            me.send(
                "POST", f"/games/{game}/turns", version=1, steps=[*steps[:-1], steps[0], END]
            ).json(),
        ]
        said.append(json.dumps(answers).replace(game, "ID"))
        assert server.seed_of(game) not in said[-1] + json.dumps(me.ok("GET", "/games"))
        me.ok("POST", f"/games/{game}/turns", version=1, steps=steps)
        records.add(me.record(game))
    assert said[0] == said[1] == said[2]
    assert len(records) > 1


def test_interleaved_games_equal_the_same_games_alone(server):
    me = server.person()
    games = {seed: me.create(seed=seed) for seed in (5, 6)}
    lines = {seed: turns_to_a_draw(seed) for seed in games}
    for index in range(max(map(len, lines.values()))):
        for seed, game in games.items():
            for line in lines[seed][index : index + 1]:
                me.ok("POST", f"/games/{game}/turns", version=index + 1, text=line)
    for seed, game in games.items():
        alone = Game(2, seed, names=["P1", "P2"])
        for line in lines[seed]:
            alone.play(line)
        assert me.record(game) == alone.record()


def test_a_real_tables_set_up_and_draws_are_entered_by_hand(start):
    server = start()
    me = server.person()
    real = Game.load(LEGAL / "01-4p-whole.nippon")
    lines = real.record().split("\n\n")[1].splitlines()
    cities = {
        city.city: [space.good for space in sorted(city.spaces, key=lambda s: s.foreign)]
        for city in real.position().cities
    }
    game = me.create(
        *({"name": name} for name in real.names),
        options={"round_end": real.options.round_end},
        setup={"cities": cities},
        manual_draws=True,
    )
    assert me.no("POST", f"/games/{game}/turns", version=1, text="consolidate") == (409, "draw-due")
    assert me.no("POST", f"/games/{game}/draws", version=1, workers=["red"]) == (422, "illegal")
    second_draw = [n for n, line in enumerate(lines) if line.startswith("draw")][1]
    for version, line in enumerate(lines[: second_draw + 1], 1):
        if line.startswith("draw"):
            server.restart()
            me.ok("POST", f"/games/{game}/draws", version=version, workers=line.split()[1:])
        else:
            me.ok("POST", f"/games/{game}/turns", version=version, text=line)
    assert drew(me.view(game, since=second_draw + 1)["log"][0])
    assert me.record(game).split("\n\n")[1].splitlines() == lines[: second_draw + 1]


def test_nobody_chooses_the_draws_of_an_ordinary_game(server):
    me = server.person()
    answer = me.send("POST", f"/games/{me.create()}/draws", version=1, workers=["red"])
    assert refused(answer) == (409, "draws-are-automatic")
