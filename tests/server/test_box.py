"""Saved component sets, the calculator's route, and draws by hand."""

import pytest

from nippon.components import read_components, standard, write_components
from nippon.game import Draw, Game, read_record
from nippon.server.config import Limits
from nippon.server.storage.backup import back_up
from tests.engine.generating import RICHEST, generated_set
from tests.server.support import LEGAL, refused

SHIPPED = ["standard-1", "standard-2"]


def own_set(name="내 상자", yen=20000):
    data = standard().model_dump(mode="json")
    data["id"] = name
    data["start"] |= {"yen": yen, "source": "box"}
    return data


def save(person, data=None):
    return person.ok("POST", "/components", components=data or own_set())["id"]


def names(person):
    return [each["name"] for each in person.ok("GET", "/components")["sets"]]


def test_a_set_is_saved_once_changed_exported_and_deleted(either):
    me = either.person()
    id = save(me)
    assert save(me) == id
    assert names(me) == [*SHIPPED, "내 상자"]
    for _ in range(2):
        changed = me.ok("PUT", f"/components/{id}", components=own_set(yen=9000), revision=1)
    assert (changed["revision"], changed["components"]) == (2, own_set(yen=9000))
    stale = me.no("PUT", f"/components/{id}", components=own_set(yen=1), revision=1)
    assert stale == (409, "set-changed")
    file = me.send("GET", f"/components/{id}/file")
    assert read_components(file.content).start.yen == 9000
    assert file.headers["content-disposition"].endswith("%EB%82%B4%20%EC%83%81%EC%9E%90.toml")
    me.ok("DELETE", f"/components/{id}")
    assert me.no("GET", f"/components/{id}") == (404, "no-set")


def test_whoever_has_the_address_reads_a_set_and_only_its_owner_changes_it(either):
    me, friend = either.person(), either.person()
    id = save(me)
    assert me.ok("GET", f"/components/{id}/link")["url"].endswith(f"/calculator?set={id}")
    assert names(friend) == SHIPPED
    assert friend.ok("GET", f"/components/{id}")["mine"] is False
    assert friend.no("DELETE", f"/components/{id}") == (403, "not-your-set")
    change = {"components": own_set(yen=1), "revision": 1}
    assert friend.no("PUT", f"/components/{id}", **change) == (403, "not-your-set")
    assert me.ok("GET", f"/components/{id}")["components"] == own_set()


def test_sets_are_limited_backed_up_and_open_to_the_operator(start, tmp_path):
    server = start(limits=Limits(sets_a_visitor=1))
    me = server.person()
    save(me)
    assert me.no("POST", "/components", components=own_set("two")) == (429, "too-many-sets")
    assert names(server.operator()) == [*SHIPPED, "내 상자"]
    (tmp_path / "copy").mkdir()
    copy = tmp_path / "copy" / "nippon.sqlite3"
    back_up(server.services.database, copy, copy)
    assert names(me.on(start(data=tmp_path / "copy").url)) == [*SHIPPED, "내 상자"]


def test_a_set_that_would_not_read_back_is_never_stored(server):
    me, odd = server.person(), own_set("상자 ½")
    id = save(me)
    assert me.no("POST", "/components", components=odd) == (422, "bad-components")
    assert me.no("PUT", f"/components/{id}", components=odd, revision=1) == (422, "bad-components")
    assert names(me) == [*SHIPPED, "내 상자"]


def test_a_check_gives_every_wrong_value_with_its_place(server):
    data = own_set(name="")
    data["prices"]["steps"][1] = "3천"
    data["tracks"]["income"][2] = 1000
    data["contracts"]["entries"]["c1"]["needs"] = [0]
    data["factories"]["entries"]["silk-4"]["gain"]["machines"] = 3
    me = server.person()
    faults = me.ok("POST", "/components/check", components=data)["faults"]
    assert [(fault["path"], fault["message"]["args"]["problem"]["key"]) for fault in faults] == [
        (["id"], "set-id"),
        (["prices", "steps", 1], "set-whole"),
        (["tracks", "income", 2], "set-falls"),
        (["contracts", "c1", "needs", 0], "set-whole"),
        (["factories", "silk-4", "gain", "machines"], "set-whole"),
    ]
    assert me.no("POST", "/components", components=data) == (422, "bad-components")
    assert me.ok("POST", "/components/check", components=own_set())["faults"] == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_a_file_from_notepad_is_imported(server, encoding):
    text = write_components(standard()).replace("standard-1", "우리 집").replace("\n", "\r\n")
    me = server.person()
    assert me.http.post("/components/import", content=text.encode(encoding)).status_code == 201
    wrong = text.replace("advance = 3", "advance = 0").encode(encoding)
    answer = me.http.post("/components/import", content=wrong)
    assert refused(answer) == (422, "bad-components")
    assert "[prices] advance: Must be a whole number from 1 to 20" in answer.json()["text"]
    assert names(me) == [*SHIPPED, "우리 집"]


def test_a_game_carries_its_set_after_the_set_has_changed_and_gone(start):
    server = start()
    me = server.person()
    id = save(me)
    game = me.create(components=me.send("GET", f"/components/{id}/file").text)
    me.move(game)
    me.ok("PUT", f"/components/{id}", components=own_set(yen=1000), revision=1)
    me.ok("DELETE", f"/components/{id}")
    server.restart()
    assert me.ok("GET", f"/games/{game}/components") == own_set()
    assert me.view(game)["scene"]["position"]["companies"][1]["yen"] == 20000
    assert Game.from_record(me.record(game)).components.model_dump(mode="json") == own_set()


def test_the_calculator_takes_a_saved_sets_numbers(server):
    me, data = server.person(), own_set()
    data["scoring"]["points"][1] = [30, 20, 10]
    tile = {"city": "tokyo", "space": 0, "seat": 2, "tile": 3}
    sheet = {"scoring": 2, "players": [{}, {"points": -4}], "tiles": [tile]}
    assert me.ok("POST", "/calculator", **sheet)["tallies"][1]["after"] == 7
    assert me.ok("POST", "/calculator", **sheet, set=save(me, data))["tallies"][1]["after"] == 16
    assert me.no("POST", "/calculator", **sheet, set="gone") == (404, "no-set")
    assert me.no("POST", "/calculator", **sheet | {"tiles": [tile, tile]}) == (422, "unreadable")
    assert me.ok("GET", "/calculator")["removals"] == {"2": 2, "3": 1, "4": 0}


def test_a_real_evening_is_entered_corrected_and_exported(server):
    text = (LEGAL / "05-2p-whole.nippon").read_text(encoding="utf-8")
    record, me = read_record(text), server.person()
    header = record.header
    removed = [{"multiplier": r.multiplier, "bonus": r.bonus} for r in header.setup.rewards_removed]
    game = me.create(
        *({"name": name} for name in header.names),
        options={
            "round_end": header.options.round_end,
            "final_reward": header.options.final_reward,
        },
        setup={"cities": dict(header.setup.cities), "rewards_removed": removed},
        manual_draws=True,
    )
    path, version = f"/games/{game}", 1
    first = me.ok("GET", f"{path}/draws")["places"]
    assert [(p["kind"], p["wanted"]) for p in first] == [("slot", 3)] * 5 + [("row", 2)] * 2
    for index, (_, entry) in enumerate(record.entries()):
        if not isinstance(entry, Draw):
            version = me.ok("POST", f"{path}/turns", version=version, text=str(entry))["version"]
            if index == 1:
                late = me.no("POST", f"{path}/draws/reopen", version=version)
                assert late == (409, "no-draw-to-correct")
            continue
        places = me.ok("GET", f"{path}/draws")["places"]
        assert sum(place["wanted"] for place in places) == len(entry.workers)
        mistake = list(reversed(entry.workers))
        me.ok("POST", f"{path}/draws", version=version, workers=mistake)
        assert me.ok("GET", f"{path}/draws")["correctable"]
        reopened = me.ok("POST", f"{path}/draws/reopen", version=version + 1)
        assert sorted(reopened["workers"]) == sorted(mistake)
        version = me.ok("POST", f"{path}/draws", version=version + 2, workers=entry.workers)[
            "version"
        ]
    assert me.view(game)["status"] == "finished"
    assert me.record(game) == Game.from_record(text).record()


def test_an_ordinary_game_shows_and_reopens_no_draw(server):
    me = server.person()
    path = f"/games/{me.create()}/draws"
    assert me.no("GET", path) == (409, "draws-are-automatic")
    assert me.no("POST", f"{path}/reopen", version=1) == (409, "draws-are-automatic")


def test_every_route_that_takes_a_set_admits_one_full_of_abilities(server):
    me, components = server.person(), generated_set(RICHEST, 1)
    toml, draft = write_components(components), components.model_dump(mode="json", by_alias=True)
    assert len(toml) > 100_000
    assert me.ok("POST", "/components/check", components=draft)["faults"] == []
    path = f"/components/{me.ok('POST', '/components', components=draft)['id']}"
    assert me.ok("PUT", path, revision=1, components=draft | {"id": "rich"})["revision"] == 2
    assert me.http.post("/components/import", content=toml.ljust(150_000)).status_code == 201
    game = me.create(components=toml)
    me.move(game)
    again = me.upload(me.record(game).encode()).json()["id"]
    assert me.ok("GET", f"/games/{again}/components") == me.ok("GET", f"/games/{game}/components")
    assert me.no("POST", "/components/check", components={"id": "x" * 2**20}) == (413, "too-large")
