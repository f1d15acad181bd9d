"""Hints, reviews and drills over HTTP."""

import json
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import pytest

from nippon.app.review.reviewer import review_turn
from nippon.components import standard, write_components
from nippon.components.words import CITIES
from nippon.game import Step
from nippon.review import shipped_drills
from nippon.server.config import Limits
from nippon.server.storage.address import FILE
from tests.review.positions import sample
from tests.server.support import PATIENCE, eventually

END = Step("end").number


def wasteful(person):
    """A game whose one turn throws a whole purse away."""
    game = person.upload(sample().at(0).record().encode()).json()["id"]
    person.ok("POST", f"/games/{game}/turns", version=1, text="consolidate")
    return game


def reviewed(person, game):
    def complete():
        review = person.ok("POST", f"/games/{game}/review")
        return review["done"] == review["total"] and review

    return eventually(complete, patience=120)


def held(server):
    """Makes every review wait for the returned event."""
    go = threading.Event()
    server.services.app.reviewer.review_turn = lambda *asked: (
        go.wait(PATIENCE) and review_turn(*asked)
    )
    return go


def test_a_hint_can_be_drafted_and_played(server):
    me = server.person()
    game = me.create(seed=1)
    answer = me.ok("GET", f"/games/{game}/positions/0/hints")
    assert (len(answer["hints"]), answer["rough"]) == (3, False)
    assert all(hint["reasons"] for hint in answer["hints"])
    draft = me.draft(game, 1, answer["hints"][0]["steps"])
    me.ok("POST", f"/games/{game}/turns", version=1, steps=draft["confirm"])
    assert me.view(game)["log"][0]["text"] == f"P1 {answer['hints'][0]['text']}"
    assert me.no("GET", f"/games/{game}/positions/2/hints") == (404, "no-turn")


def test_analysis_is_off_between_people_unless_the_table_allows_it(server):
    game, host, guest = server.table()
    host.move(game)
    ways = [
        ("GET", f"/games/{game}/positions/0/hints"),
        ("GET", f"/games/{game}/course"),
        ("GET", f"/games/{game}/review"),
        ("POST", f"/games/{game}/review"),
        ("GET", f"/drills/{game}-1"),
        ("GET", f"/drills/{game}-1/solution"),
    ]
    for person in (host, guest, server.person()):
        assert {person.no(*way) for way in ways} == {(403, "no-analysis")}
    game, _, guest = server.table(hints=True)
    assert len(guest.ok("GET", f"/games/{game}/course")["chances"]) == 1


def test_a_stranger_finds_neither_review_nor_drill(server):
    game, stranger = wasteful(server.person()), server.person()
    assert stranger.no("GET", f"/games/{game}/review") == (404, "not-found")
    assert stranger.no("GET", f"/drills/{game}-1") == (404, "not-found")


def test_an_extreme_set_is_called_rough(server):
    start = standard().start.model_copy(update={"yen": 90000})
    me = server.person()
    edited = standard().model_copy(update={"id": "box", "start": start})
    game = me.create(components=write_components(edited))
    assert me.ok("GET", f"/games/{game}/positions/0/hints")["rough"]
    assert me.ok("GET", f"/games/{game}/course")["rough"]


def test_there_is_no_hint_at_the_end_or_at_a_due_draw(server):
    me = server.person()
    game = me.upload(sample().record().encode()).json()["id"]
    assert me.no("GET", f"/games/{game}/positions/115/hints") == (409, "game-over")
    assert me.ok("GET", f"/games/{game}/course")["master"]["sources"]["start"] == 11.5
    cities = {city: ["silk", "paper", "lens", "bulb"] for city in CITIES}
    game = me.create({}, {}, {}, {}, manual_draws=True, setup={"cities": cities})
    assert me.no("GET", f"/games/{game}/positions/0/hints") == (409, "draw-due")
    assert len(me.ok("GET", f"/games/{game}/course")["chances"]) == 1
    assert reviewed(me, game)["verdicts"] == []


def test_a_review_is_stored_and_a_take_back_voids_its_turn(either):
    me = either.person()
    game = wasteful(me)
    assert me.ok("GET", f"/games/{game}/review")["done"] == 0
    review = reviewed(me, game)
    (verdict,) = review["verdicts"]
    assert verdict["grade"] != "good"
    assert verdict["drawbacks"][0] == {"key": "reason-wasted-yen", "args": {"count": 12000}}
    assert review["decisive"] == [1]
    assert me.ok("GET", f"/games/{game}/review") == review
    assert me.ok("GET", f"/games/{game}/review?after=1")["verdicts"] == []

    me.take_back(game)
    me.ok("POST", f"/games/{game}/turns", version=3, text=verdict["best"]["text"])
    assert me.ok("GET", f"/games/{game}/review")["done"] == 0
    assert me.ok("GET", "/drills")["mistakes"] == []
    assert reviewed(me, game)["verdicts"][0]["grade"] == "good"


def test_reviews_are_limited_and_hold_up_no_game(start):
    server = start(limits=Limits(reviews_a_visitor=1, reviews=2))
    go, (me, other, third) = held(server), [server.person() for _ in range(3)]
    game = wasteful(me)
    for _ in range(2):
        assert me.ok("POST", f"/games/{game}/review")["done"] == 0
    assert me.no("POST", f"/games/{wasteful(me)}/review") == (429, "too-many-reviews")
    doomed = wasteful(other)
    other.ok("POST", f"/games/{doomed}/review")
    assert third.no("POST", f"/games/{wasteful(third)}/review") == (429, "busy")

    against_bot = me.create({}, {"bot": "easy"})
    me.move(against_bot)
    me.wait_for(against_bot, lambda view: view["turns"] == 2)
    assert me.ok("GET", f"/games/{game}/review")["done"] == 0
    other.ok("DELETE", f"/games/{doomed}")
    go.set()
    # Nobody is asking now, and it goes on all the same.
    eventually(lambda: me.ok("GET", f"/games/{game}/review")["done"])
    server.restart()
    assert me.ok("GET", f"/games/{game}/review")["done"] == 1


def test_a_mistake_becomes_a_drill_that_changes_no_game(either):
    me = either.person()
    game = wasteful(me)
    record, (verdict,) = me.record(game), reviewed(me, game)["verdicts"]
    drill = f"/drills/{game}-1"

    def results():
        return [(each["id"], each["result"]) for each in me.ok("GET", "/drills")["mistakes"]]

    assert results() == [(f"{game}-1", "new")]
    given = me.ok("GET", drill)
    assert (given["table"]["turns"], given["then"]["loss"]) == (0, verdict["loss"])
    again = me.ok("POST", f"{drill}/tries", steps=me.view(game)["log"][0]["steps"])
    assert (again["right"], again["loss"]) == (False, verdict["loss"])
    assert results() == [(f"{game}-1", "tried")]
    steps = me.ok("GET", f"{drill}/solution")["steps"]
    draft = me.ok("POST", f"{drill}/draft", version=given["table"]["version"], steps=steps)
    assert me.ok("POST", f"{drill}/tries", steps=draft["confirm"])["right"]
    assert results() == [(f"{game}-1", "solved")]
    assert me.record(game) == record
    me.ok("DELETE", f"/games/{game}")
    assert results() == []


def test_a_turn_that_is_nearly_as_good_counts(server):
    me = server.person()
    game = me.upload(sample().at(112).record().encode()).json()["id"]
    before = sample().at(111)
    for title, right, loss in (("trains", True, 0), ("contracts", True, 0), ("ships", False, 5)):
        steps = before.steps_of(f"consolidate: 5x yen on {title}")
        answer = me.ok("POST", f"/drills/{game}-112/tries", steps=steps)
        assert (answer["right"], answer["loss"], answer["same_idea"]) == (right, loss, True)


def test_a_shipped_drill_is_solved_for_one_person_only(server):
    me, other, first = server.person(), server.person(), next(iter(shipped_drills()))
    steps = me.ok("GET", f"/drills/{first}/solution")["steps"]
    assert me.ok("POST", f"/drills/{first}/tries", steps=[*steps, END])["right"]
    assert me.ok("GET", "/drills")["shipped"][0]["result"] == "solved"
    assert other.ok("GET", "/drills")["shipped"][0]["result"] == "new"


@pytest.mark.parametrize(
    ("steps", "code"),
    [
        ([END], "illegal"),
        ([Step("consolidate").number], "turn-unfinished"),
        ([Step("draw", colour="red").number, END], "no-step"),
        ([10**6, END], "unreadable"),
        ([], "field-short"),
    ],
)
def test_a_try_that_is_no_turn_is_refused(server, steps, code):
    me = server.person()
    assert me.no("POST", f"/drills/{next(iter(shipped_drills()))}/tries", steps=steps) == (
        422,
        code,
    )
    assert me.ok("GET", "/drills")["shipped"][0]["result"] == "new"


def test_there_is_no_drill_past_a_games_turns(server):
    me = server.person()
    game = wasteful(me)
    assert me.no("GET", "/drills/nothing") == (404, "no-drill")
    assert {me.no("GET", f"/drills/{game}-{turn}") for turn in (0, 2)} == {(404, "no-turn")}


def test_a_verdict_from_the_first_release_still_opens(start, tmp_path):
    frozen = Path(__file__).parent / "frozen"
    with closing(sqlite3.connect(tmp_path / FILE)) as old:
        old.executescript((frozen / "3.sql").read_text(encoding="utf-8"))
        game, best, loss = old.execute("SELECT game_id, best, loss FROM verdicts").fetchone()
    cookie = json.loads((frozen / "3.json").read_text(encoding="utf-8"))["cookie"]
    me = start(data=tmp_path).person(cookie=cookie)
    (verdict,) = me.ok("GET", f"/games/{game}/review")["verdicts"]
    assert (verdict["best"]["text"], verdict["loss"]) == (best, loss)
