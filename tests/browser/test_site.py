"""What only the static site has: its engine, its storage, and life with no network."""

import json

import pytest
from playwright.sync_api import expect

from nippon import Game
from nippon.review import hints_for
from tests.browser.box import find
from tests.browser.player import Player
from tests.browser.sample import sample_record
from tests.browser.site import ASK, Site
from tests.engine.test_conformance import ILLEGAL, LEGAL

pytestmark = pytest.mark.full


@pytest.fixture
def host(site):
    return site


def until(screen, state):
    expect(screen.page.locator("html")).to_have_attribute(f"data-{state}", "true", timeout=120_000)


def test_the_conformance_games_replay_in_the_browser(screen):
    screen.visit()
    assert len(LEGAL) + len(ILLEGAL) > 100
    for record in (*LEGAL, *ILLEGAL):
        _, text = screen.page.evaluate(ASK, ["POST", "/games/import", list(record.read_bytes())])
        answer = json.loads(text)
        if record in ILLEGAL:
            last = len(record.read_text("utf-8").rstrip().splitlines())
            assert (answer["line"], answer["rule"]) == (last, record.stem.split("-")[0]), record
            continue
        expected = json.loads(record.with_suffix(".json").read_text("utf-8"))
        position = screen.api("GET", f"/games/{answer['id']}")["scene"]["position"]
        facts = ("points", "yen", "coal", "blueprints", "trains", "ships")
        assert [[each[fact] for fact in facts] for each in position["companies"]] == [
            [each[fact] for fact in facts] for each in expected["players"]
        ], record
        assert (position["turns"], position["winners"]) == (expected["turns"], expected["winners"])
        screen.api("DELETE", f"/games/{answer['id']}")


def test_on_a_node_budget_the_search_finds_what_it_finds_natively(screen):
    game = Game.from_record(sample_record(100))
    id = screen.api("POST", "/games/import", game.record().encode())["id"]
    for turns in range(0, 100, 9):
        found = screen.api("GET", f"/games/{id}/positions/{turns}/hints")["hints"]
        native = hints_for(game.at(turns))
        assert [(each["text"], each["lead"]) for each in found] == [
            (str(each.turn), round(each.lead, 1)) for each in native
        ]


def test_after_one_visit_a_whole_game_is_played_with_no_network(open_screen, site, tmp_path):
    with Site(tmp_path, site.folder) as own:
        screen = open_screen("phone", own.url)
        screen.visit()
        until(screen, "offline")
    screen.page.context.set_offline(True)
    screen.page.reload()
    screen.press(screen.button("quick-start"))
    Player(screen).play_to_the_end()
    screen.page.reload()
    assert Game.from_record(screen.api("GET", f"/games/{screen.game}/record")).is_over


def test_a_new_version_waits_for_the_home_page_and_keeps_the_games(open_screen, site, tmp_path):
    with Site(tmp_path, site.folder) as own:
        screen = open_screen(url=own.url)
        screen.resume(sample_record(8))
        until(screen, "offline")
        page, worker = own.folder / "index.html", own.folder / "offline.js"
        page.write_text(page.read_text("utf-8").replace("<body", "<body data-updated"), "utf-8")
        marked = worker.read_text("utf-8").replace(
            '"index.html",revision:"', '"index.html",revision:"2'
        )
        worker.write_text(marked, "utf-8")
        screen.page.evaluate("navigator.serviceWorker.ready.then((own) => own.update())")
        screen.page.evaluate(
            """async () => { const own = await navigator.serviceWorker.ready;
            while (!own.waiting) await new Promise((wake) => setTimeout(wake, 50)); }"""
        )
        screen.page.reload()
        screen.expect_turns(8)
        expect(find(screen, "updated")).to_have_count(0)
        screen.press(screen.button("home"))
        expect(find(screen, "updated")).to_have_count(1)
        expect(find(screen, "game")).to_have_count(1)


def test_two_tabs_follow_one_game_and_only_one_of_two_turns_counts(screen):
    screen.start("Ana", "Bo")
    other = screen.second_tab()
    until(other, "engine")
    path = f"/games/{screen.game}/turns"
    send = f"(ask) => void (globalThis.sent = ({ASK})(ask))"
    turns = ("consolidate", str(hints_for(Game(2, 1), 12)[0].turn))
    for tab, text in zip((screen, other), turns, strict=True):
        tab.page.evaluate(send, ["POST", path, json.dumps({"version": 1, "text": text})])
    assert sorted(tab.page.evaluate("sent")[0] for tab in (screen, other)) == [200, 409]
    for tab in (screen, other):
        tab.expect_turns(1)


def test_blocked_storage_is_said_and_the_site_still_plays(screen):
    def block(route):
        source = route.fetch().text()
        blocked = "indexedDB.open = () => { throw new DOMException('', 'SecurityError') };"
        route.fulfill(body=blocked + source, content_type="text/javascript")

    screen.page.context.route("**/assets/worker-*.js", block)
    screen.start("Ana", "Bo")
    expect(find(screen, "unstored")).to_be_visible()


def test_full_storage_refuses_the_turn_in_words(screen):
    screen.start("Ana", "Bo")
    until(screen, "offline")
    screen.page.workers[0].evaluate(
        """() => { IDBObjectStore.prototype.put = () => {
        throw new DOMException('', 'QuotaExceededError') } }"""
    )
    screen.take("knowledge")
    screen.touch(next(piece for piece in screen.lit() if not piece.startswith("advance")))
    screen.press(screen.button("confirm"))
    expect(find(screen, "notice")).to_contain_text("storage is full")
    assert screen.api("GET", f"/games/{screen.game}")["turns"] == 0


def test_online_play_says_how_to_get_it(screen):
    screen.visit("/online")
    expect(find(screen, "no-online")).to_contain_text("./run")


def test_a_backup_and_a_link_go_from_the_site_to_a_server(open_screen, server):
    screen, elsewhere = open_screen(), open_screen(url=server.url)
    screen.resume(sample_record(20))
    screen.press(screen.button("settings"))
    screen.press(screen.button("share-position"))
    link = find(screen, "copyable").text_content()
    screen.visit("/profile")
    with screen.page.expect_download() as download:
        screen.press(screen.button("save-backup"))
    elsewhere.visit("/profile")
    for added in (1, 0):
        elsewhere.button("restore-backup").set_input_files(download.value.path())
        expect(find(elsewhere, f"restored={added}")).to_be_visible()
    elsewhere.page.goto(f"{server.url}/#{link.partition('#')[2]}")
    elsewhere.expect_turns(20)
