"""One person on several devices and servers, and their group's history."""

from tests.server.support import play_on


def link_of(person):
    return person.ok("POST", "/me/link")["url"].partition("#join=")[2]


def finished(server, **online):
    game, ana, bo = server.table(**online)
    play_on(game, [ana, bo], lambda view: view["status"] == "finished")
    return game, ana, bo


def test_a_device_joins_once_with_its_rated_game_and_its_other_devices(server):
    phone, laptop, tablet, late = (server.person() for _ in range(4))
    game = phone.create({}, {"bot": "novice"}, rated=True)
    token = link_of(laptop)
    assert phone.no("POST", "/me/claim", token=token) == (403, "bad-link")
    phone.ok("POST", "/me/join", token=token)
    assert late.no("POST", "/me/join", token=token) == (403, "bad-link")
    laptop.ok("POST", "/me/join", token=link_of(tablet))
    for device in (phone, laptop, tablet):
        assert device.ok("GET", "/profile")["rating"]["open_game"] == game
        assert device.view(game)["you"]["host"]


def test_a_link_of_a_rival_or_one_that_the_operator_opens_is_refused(server):
    _, ana, bo = server.table()
    assert bo.no("POST", "/me/join", token=link_of(ana)) == (409, "link-of-rival")
    assert server.operator().no("POST", "/me/join", token=link_of(ana)) == (409, "link-other-way")


def test_a_backup_keeps_the_history_and_whose_seat_was_whose(start, tmp_path):
    game, _, bo = finished(start(data=tmp_path / "old"))
    history = bo.ok("GET", "/me/history")
    assert all(each["rating"] for each in history["people"])
    moved = start(data=tmp_path / "new").person()
    moved.ok("POST", "/backup", **bo.ok("GET", "/backup")["backup"])
    assert moved.ok("GET", "/me/history") == history
    assert moved.view(game)["you"]["seats"] == [2]


def test_a_table_with_hints_moves_no_rating(server):
    _, ana, _ = finished(server, hints=True)
    assert [each["rating"] for each in ana.ok("GET", "/me/history")["people"]] == [None, None]


def test_a_copy_of_a_game_gets_no_hints_that_the_game_does_not(server):
    game, ana, _ = server.table()
    copy = ana.upload(ana.send("GET", f"/games/{game}/record").content).json()["id"]
    assert ana.no("GET", f"/games/{copy}/positions/0/hints") == (403, "no-analysis")


def test_no_take_back_removes_what_a_late_player_played(server):
    game, ana, bo = server.table()
    play_on(game, [ana, bo], lambda view: view["turns"] == 4)
    ana.ok("POST", f"/games/{game}/proposals", kind="stand-in", seat=2)
    ask = {"version": ana.view(game)["version"], "turns": 0}
    assert ana.no("POST", f"/games/{game}/take-back", **ask) == (409, "nothing-to-take-back")
