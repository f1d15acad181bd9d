"""Making, listing, importing and deleting games, and whose they are."""

import json
from urllib.parse import unquote

import pytest

from nippon.cli import main
from nippon.components import standard, write_components
from nippon.game import Game
from tests.server.support import LEGAL, at_once, refused

WHOLE = LEGAL / "05-2p-whole.nippon"
PART = LEGAL / "01-4p-part.nippon"


def test_a_new_game_has_the_seats_and_options_asked_for(either):
    me = either.person()
    seats = ({"name": "  Crane\n"}, {"bot": "greedy", "colour": "pine"}, {"name": "한글"})
    game = me.create(
        *seats, title="Friday", options={"round_end": "empty-slot", "final_reward": False}
    )
    view = me.view(game)
    assert [(s["name"], s["colour"], s["bot"]) for s in view["seats"]] == [
        ("Crane", "plum", None),
        ("Greedy", "pine", "greedy"),
        ("한글", "persimmon", None),
    ]
    assert view["you"]["seats"] == [1, 3]
    assert "round-end: empty-slot\nfinal-reward: no\n" in me.record(game)
    (listed,) = me.ok("GET", "/games")["games"]
    assert (listed["title"], listed["my_turn"], listed["points"]) == ("Friday", True, [10, 11, 12])


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"seats": [{}]}, "field-short"),
        ({"seats": [{}] * 5}, "field-long"),
        ({"seats": [{"name": "x" * 41}, {}]}, "field-long"),
        ({"seats": [{"name": " \u200b\x00"}, {}]}, "field-blank"),
        ({"seats": [{"colour": "teal"}] * 2}, "colour-taken"),
        ({"seats": [{"colour": "red"}, {}]}, "field-choice"),
        ({"seats": [{"bot": "oracle"}, {}]}, "no-bot"),
        ({"seats": [{"bot": "exec:echo"}, {}]}, "field-form"),
        ({"seats": [{"open": True}, {}]}, "open-needs-online"),
        ({"seats": [{}, {}], "online": {}, "seed": 1}, "one-screen-only"),
        ({"seats": [{}, {}], "components": "id = "}, "bad-components"),
        ({"seats": [{}, {}], "setup": {"cities": {}}}, "illegal"),
        ({}, "field-missing"),
    ],
)
def test_a_bad_new_game_is_refused_with_its_cause(server, body, code):
    me = server.person()
    assert me.no("POST", "/games", **body) == (422, code)
    assert me.listed() == []


def test_a_double_click_makes_one_game(either):
    me = either.person()
    first, second = at_once(*[lambda: me.create(key="form-1")] * 2)
    assert [first] == [second] == me.listed()
    assert either.person().create(key="form-1") != first


def test_the_list_is_newest_first_in_pages(either):
    me = either.person()
    games = [me.create() for _ in range(3)]
    me.move(games[0])
    page = me.ok("GET", "/games?limit=2")
    rest = me.ok("GET", f"/games?limit=2&before={page['next']}")
    assert [game["id"] for game in page["games"] + rest["games"]] == [games[0], games[2], games[1]]
    assert rest["next"] is None


def test_rename_export_and_delete(either):
    me = either.person()
    game = me.create()
    me.ok("PATCH", f"/games/{game}", title='../금요일 "night"\r\nX: y')
    me.ok("PATCH", f"/games/{game}/seats/2", name="Bo")
    export = me.http.get(f"/games/{game}/record")
    assert unquote(export.headers["content-disposition"]).endswith("''금요일 night X y.nippon")
    assert Game.from_record(export.content).names == ("P1", "Bo")
    with me.watch(game) as tab:
        assert tab.next("view")["version"] == 1
        me.ok("DELETE", f"/games/{game}")
        assert tab.next("closed")["problem"]["code"] == "not-found"
    assert me.listed() == []
    assert me.no("GET", f"/games/{game}") == (404, "not-found")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
def test_a_file_imports_however_notepad_saved_it(server, encoding):
    me = server.person()
    text = Game.load(WHOLE).record()
    typed = text.replace("components:", "place: 서울\ncomponents:").replace("\n", "\r\n")
    made = me.upload(typed.encode(encoding)).json()
    warnings = ["file-not-unicode"] * (encoding == "cp949") + ["record-unknown-key"]
    assert [warning["key"] for warning in made["warnings"]] == warnings
    view = me.view(made["id"])
    expected = json.loads(WHOLE.with_suffix(".json").read_text(encoding="utf-8"))
    assert (view["status"], len(view["log"])) == ("finished", expected["turns"])
    assert me.record(made["id"]).replace("place: 서울\n", "") == text


def test_a_bad_file_is_refused_with_its_line_and_rule(server):
    me = server.person()
    illegal = (LEGAL.parent / "illegal" / "A1-yen.nippon").read_bytes()
    problem = me.upload(illegal).json()
    assert (problem["rule"], problem["line"]) == ("A1", len(illegal.splitlines()))
    assert refused(me.upload(b"\x89PNG\x00\xff\xfe")) == (422, "unreadable")
    assert refused(me.upload(b"")) == (422, "unreadable")
    assert me.listed() == []


def test_a_game_that_would_not_open_again_is_never_stored(server):
    me = server.person()
    notes = "".join(f"note {number}: {'x' * 900}\n" for number in range(80))
    noted = Game(2, 1).record().replace("components:", f"{notes}components:")
    assert refused(me.upload(noted.encode())) == (413, "long-header")
    # Written out, this name is read as one with a slash.
    toml = write_components(standard()).replace("standard-1", r"box \u00bd")
    assert me.no("POST", "/games", seats=[{}, {}], components=toml)[0] == 422
    assert me.listed() == []


def test_a_file_that_stops_before_a_draw_plays_on_and_a_seat_can_go_to_a_bot(server):
    me = server.person()
    game = me.upload(Game(2, 1).record().partition("\ndraw")[0].encode()).json()["id"]
    me.ok("PATCH", f"/games/{game}/seats/1", bot="random")
    assert me.wait_for(game, lambda view: view["you"]["to_move"])["turns"] == 1


def test_playing_on_from_a_position_leaves_the_old_game_and_its_seed_alone(server):
    me = server.person()
    old = me.upload(PART.read_bytes()).json()["id"]
    record = me.record(old)
    new = me.ok("POST", f"/games/{old}/fork", turns=5)["id"]
    assert me.view(new)["scene"] == me.ok("GET", f"/games/{old}/positions/5")
    assert me.view(new)["you"]["take_back"] == "no"
    me.move(new)
    assert me.record(old) == record
    assert server.seed_of(new) != server.seed_of(old)
    assert me.no("POST", f"/games/{old}/fork", turns=1, seats=[{}, {}]) == (422, "seat-count")


def test_playing_on_may_begin_with_another_turn(server):
    me = server.person()
    old = me.create({"name": "Ana"}, {"name": "Bo"}, seed=1)
    new = me.ok("POST", f"/games/{old}/fork", turns=0, then="consolidate")["id"]
    assert (me.view(old)["turns"], me.view(new)["turns"]) == (0, 1)
    assert me.no("POST", f"/games/{old}/fork", turns=0, then="fly")[0] == 422


def test_a_rematch_is_made_once_and_the_next_seat_begins(server):
    me = server.person()
    game = me.create({"name": "Ana"}, {"name": "Bo"}, seed=1, options={"final_reward": False})
    first, second = at_once(*[lambda: me.ok("POST", f"/games/{game}/rematch")["id"]] * 2)
    assert first == second == me.view(game)["rematch"]
    view = me.view(first)
    assert [seat["name"] for seat in view["seats"]] == ["Bo", "Ana"]
    assert view["options"]["final_reward"] is False
    assert server.seed_of(first) != "1"


def test_a_game_carries_its_own_set(server):
    me = server.person()
    start = standard().start.model_copy(update={"yen": 20000, "source": "box"})
    toml = write_components(standard().model_copy(update={"id": "my-box", "start": start}))
    game = me.create(components=toml)
    copies = [me.upload(me.record(game).encode()).json(), me.ok("POST", f"/games/{game}/rematch")]
    for one in [game, *(copy["id"] for copy in copies)]:
        assert me.ok("GET", f"/games/{one}/components")["start"]["source"] == "box"
        assert me.view(one)["scene"]["position"]["companies"][0]["yen"] == 20000
    assert me.ok("GET", "/components/standard")["start"]["yen"] == 12000


def test_being_on_loopback_grants_no_right_over_a_game(either):
    me, stranger = either.person(), either.person()
    game = me.create()
    before = me.view(game)
    asks = [
        ("GET", "", {}),
        ("GET", "/record", {}),
        ("GET", "/components", {}),
        ("GET", "/positions/0", {}),
        ("GET", "/invitation", {}),
        ("PATCH", "", {"title": "mine"}),
        ("DELETE", "", {}),
        ("POST", "/draft", {"version": 1}),
        ("POST", "/turns", {"version": 1, "text": "consolidate"}),
        ("POST", "/take-back", {"version": 1}),
        ("POST", "/fork", {"turns": 0}),
        ("POST", "/rematch", {}),
        ("POST", "/join", {"name": "Eve"}),
        ("PATCH", "/seats/1", {"bot": "random"}),
        ("POST", "/seats/1/reissue", {}),
    ]
    for method, path, body in asks:
        assert stranger.no(method, f"/games/{game}{path}", **body) == (404, "not-found"), path
    assert stranger.no("POST", f"/games/{game}/claim", token="guess") == (403, "bad-link")
    with stranger.watch(game) as socket:
        assert socket.next("closed")["problem"]["code"] == "not-found"
        assert len(socket.received) == 1
    assert stranger.listed() == []
    assert me.view(game) == before


def test_the_printed_link_brings_games_back(start):
    server = start()
    unlinked, first = server.person(), server.operator()
    at_home, private = unlinked.create(), unlinked.create({}, {"open": True}, online={})
    online = first.create({}, {"open": True}, online={})
    proxied = server.person(x_forwarded_for="127.0.0.9").create()
    again = server.person()
    meanwhile = again.create({}, {"open": True}, online={})
    assert again.no("POST", "/me/claim", token="guess") == (403, "bad-link")
    token = server.server.operator_link().partition("#claim=")[2]
    assert again.ok("POST", "/me/claim", token=token)["operator"]
    assert set(again.listed()) == {at_home, online, meanwhile}
    assert again.view(meanwhile)["you"]["seats"] == [1]
    again.move(at_home)
    assert set(unlinked.listed()) == {at_home, private}
    assert again.no("GET", f"/games/{proxied}") == (404, "not-found")


def test_recover_prints_a_link_for_a_friend(server, capsys):
    lost = server.person()
    game = lost.create({"name": "잃어버린 친구"}, {"open": True}, online={})
    assert main(["recover", "잃어버린", "--data", str(server.options["data"])]) == 0
    (token,) = [
        word.partition("=")[2] for word in capsys.readouterr().out.split() if "#claim=" in word
    ]
    found = server.person()
    assert not found.ok("POST", "/me/claim", token=token)["operator"]
    assert found.listed() == [game]
    assert main(["recover", "nobody at all", "--data", str(server.options["data"])]) == 1
