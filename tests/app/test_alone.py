"""The app answers a page with no web framework, database or thread."""

import asyncio
import json
import subprocess
import sys
import threading

import pytest

from nippon.app.inline_worker import InlineWorker
from nippon.app.routes import ROUTES
from nippon.app.worker import Owner, Priority
from nippon.game import Game
from tests.app.support import DISPATCHER

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def no_threads(monkeypatch):
    def refuse(thread):
        pytest.fail(f"{thread} was started")

    monkeypatch.setattr(threading.Thread, "start", refuse)


async def test_a_game_against_a_bot_with_a_hint_and_a_review(page):
    game = await page.create({"name": "Ana"}, {"bot": "easy"}, seed=3)
    hint = (await page.ok("GET", f"{game}/positions/0/hints"))["hints"][0]
    draft = await page.ok("POST", f"{game}/draft", version=1, steps=hint["steps"])
    await page.ok("POST", f"{game}/turns", version=1, steps=draft["confirm"])
    view = await page.until(game, lambda view: view["turns"] == 2)
    assert view["log"][0]["text"] == f"P1 {hint['text']}"
    assert view["you"]["to_move"]

    await page.ok("POST", f"{game}/review")
    review = await page.until(f"{game}/review", lambda review: review["done"] == 2)
    assert [verdict["seat"] for verdict in review["verdicts"]] == [1, 2]
    assert review["verdicts"][0]["grade"] == "good"
    assert len((await page.ok("GET", f"{game}/course"))["chances"]) == 3


async def test_a_whole_game_is_played_listed_and_exported(page):
    game = await page.create({}, {"bot": "random"}, seed=1)
    assert (await page.ok("PATCH", f"{game}/seats/1", bot="greedy"))["turns"] == 0
    listed = await page.until("/games", lambda listed: listed["games"][0]["winners"])
    replayed = Game.from_record(await page.ok("GET", f"{game}/record"))
    assert list(replayed.winners) == listed["games"][0]["winners"]


async def test_lessons_drills_and_sets_need_no_server(page):
    chapter = (await page.ok("GET", "/tutorial"))["chapters"][0]
    assert (await page.ok("GET", f"/tutorial/{chapter}"))["tasks"]
    drill = (await page.ok("GET", "/drills"))["shipped"][0]["id"]
    steps = (await page.ok("GET", f"/drills/{drill}/solution"))["steps"]
    draft = await page.ok("POST", f"/drills/{drill}/draft", version=1, steps=steps)
    assert (await page.ok("POST", f"/drills/{drill}/tries", steps=draft["confirm"]))["right"]
    assert (await page.ok("GET", "/drills"))["shipped"][0]["result"] == "solved"
    toml = await page.ok("GET", "/components/standard-1/file")
    saved = await page.ok("POST", "/components/import", toml.replace("standard-1", "mine").encode())
    assert (await page.ok("GET", f"/components/{saved['id']}"))["components"]["id"] == "mine"


@pytest.mark.parametrize(
    ("method", "path", "body", "refusal"),
    [
        ("GET", "/nothing", b"", (404, "no-route")),
        ("PUT", "/games", b"", (405, "method")),
        ("GET", "/games/abc", b"", (404, "not-found")),
        ("GET", "/games/ABC", b"", (422, "field-form")),
        ("GET", "/games?limit=0", b"", (422, "field-low")),
        ("GET", "/games?limit=two", b"", (422, "field-whole")),
        ("POST", "/games", b"", (422, "field-missing")),
        ("POST", "/games", b"{", (400, "not-json")),
        ("POST", "/games", b"\xff", (400, "not-json")),
        pytest.param("POST", "/games", b"[" * 200_000, (400, "not-json"), id="deep"),
        ("POST", "/games", b'{"seats": [{}]}', (422, "field-short")),
        ("POST", "/games/import", b"hello", (422, "unreadable")),
        ("POST", "/components/import", b"hello", (422, "bad-components")),
    ],
)
async def test_bad_input_is_refused_in_words(page, method, path, body, refusal):
    assert await page.no(method, path, body) == refusal


async def test_a_refusal_names_its_field_in_the_pages_language(page):
    body = b'{"seats": [{}, {"colour": "pink"}]}'
    text = json.loads((await DISPATCHER.reply(page.visitor, "POST", "/games", body, "ko")).body)
    assert "seats.1.colour" in text["text"]
    assert not text["text"].isascii()


def test_no_route_is_hidden_by_an_earlier_one():
    for route in ROUTES:
        assert DISPATCHER.find(route.method, route.path)[0].route == route


async def test_the_inline_worker_runs_the_most_urgent_job_first():
    worker, done = InlineWorker(), []
    jobs = [
        asyncio.create_task(worker.run(lambda p=priority: done.append(p), priority, Owner("me")))
        for priority in reversed(Priority)
    ]
    await asyncio.sleep(0)
    jobs.pop(2).cancel()
    await asyncio.gather(*jobs)
    assert done == [Priority.REQUEST, Priority.REVIEW, Priority.UNATTENDED]


def test_loading_the_app_loads_no_part_of_a_server():
    program = "import sys, nippon.app.dispatch, nippon.app.keyed_storage; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "nippon.app.routes.play" in loaded
    assert not loaded & {"fastapi", "starlette", "uvicorn", "sqlalchemy", "sqlite3", "numba"}
