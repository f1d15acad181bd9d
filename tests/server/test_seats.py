"""Invitations, seats and their links."""

import json
import logging
from urllib.parse import unquote

import sqlalchemy as sa

from nippon.server.storage.schema import metadata
from tests.server.support import at_once, play_on


def token_of(link):
    address, _, token = link["url"].partition("#seat=")
    assert "?" not in address
    return token


def test_friends_sit_down_and_the_host_starts(either):
    host, friend = either.person(), either.person()
    game = host.create({"name": "Ana"}, *[{"open": True}] * 3, online={})
    invitation = host.ok("GET", f"/games/{game}/invitation")
    assert (invitation["url"], invitation["reach"]) == (f"{either.url}/games/{game}", "computer")
    assert "<svg" in unquote(invitation["qr"])
    assert host.no("POST", f"/games/{game}/start") == (409, "too-few-seats")
    assert host.no("POST", f"/games/{game}/turns", version=1, text="consolidate") == (
        409,
        "is-lobby",
    )
    assert friend.listed() == []
    with host.watch(game) as socket:
        friend.ok("POST", f"/games/{game}/join", name="보라", seat=3, colour="plum")
        socket.next("view", lambda view: view["seats"][2]["name"] == "보라")
    host.ok("PATCH", f"/games/{game}/seats/4", bot="random")
    host.ok("POST", f"/games/{game}/start")
    view = friend.view(game)
    assert [(seat["name"], seat["colour"]) for seat in view["seats"]] == [
        ("Ana", "pine"),
        ("보라", "plum"),
        ("Random", "teal"),
    ]
    assert (view["status"], view["you"]["seats"], friend.listed()) == ("playing", [2], [game])
    assert len(view["scene"]["position"]["companies"]) == 3
    assert either.person().no("POST", f"/games/{game}/join", name="Late") == (409, "is-playing")


def test_of_two_people_for_one_seat_exactly_one_wins(either):
    game = either.person().create({}, {"open": True}, online={})
    people = [either.person(), either.person()]
    answers = at_once(
        *(lambda p=p: p.send("POST", f"/games/{game}/join", name="X", seat=2) for p in people)
    )
    assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert sorted(person.view(game)["you"]["seats"] for person in people) == [[], [2]]


def test_only_a_holder_moves_and_only_the_host_manages(server):
    game, host, friend = server.table()
    spectator = server.person()
    turn = host.turn(game)
    assert friend.no("POST", f"/games/{game}/turns", **turn) == (403, "not-your-turn")
    assert spectator.no("POST", f"/games/{game}/turns", **turn) == (403, "not-seated")
    host.ok("POST", f"/games/{game}/turns", **turn)
    assert host.no("POST", f"/games/{game}/turns", **friend.turn(game)) == (403, "not-your-turn")
    before = host.view(game)
    for person in (friend, spectator):
        for method, path, body in [
            ("PATCH", "", {"title": "mine"}),
            ("POST", "/start", {}),
            ("PUT", "/settings", {"hints": True}),
            ("PATCH", "/seats/1", {"name": "Fool"}),
            ("DELETE", "/seats/1", {}),
            ("POST", "/seats/1/link", {}),
            ("POST", "/seats/1/reissue", {}),
            ("POST", "/seats/1/resign", {}),
            ("DELETE", "/discord", {}),
        ]:
            assert person.no(method, f"/games/{game}{path}", **body)[0] == 403, path
    assert spectator.no("DELETE", f"/games/{game}") == (403, "host-only")
    assert host.no("POST", f"/games/{game}/seats/2/link") == (403, "not-your-seat")
    assert host.no("PATCH", f"/games/{game}/seats/2", bot="random") == (409, "seat-taken")
    assert host.view(game) == before


def test_leaving_and_being_removed_from_a_lobby(server):
    game, host, bo, cy, di = server.table(4, start=False)
    di.ok("DELETE", f"/games/{game}")
    token = token_of(cy.ok("POST", f"/games/{game}/seats/3/link"))
    bo.ok("DELETE", f"/games/{game}/seats/2")
    host.ok("DELETE", f"/games/{game}/seats/3")
    assert [seat["open"] for seat in host.view(game)["seats"]] == [False, True, True, True]
    assert bo.listed() == cy.listed() == di.listed() == []
    assert cy.no("POST", f"/games/{game}/claim", token=token) == (403, "bad-link")


def test_a_link_moves_a_seat_with_the_hosts_role_and_nothing_else(either):
    game, host, friend = either.table()
    earlier = host.create()
    token = token_of(host.ok("POST", f"/games/{game}/seats/1/link"))
    assert friend.no("POST", f"/games/{game}/claim", token=token) == (409, "already-seated")
    phone = either.person()
    phone.ok("POST", f"/games/{game}/claim", token=token)
    assert (phone.listed(), host.listed()) == ([game], [earlier])
    assert phone.view(game)["you"]["host"]
    assert host.no("POST", f"/games/{game}/turns", **host.turn(game)) == (403, "not-seated")
    phone.move(game)
    host.ok("POST", f"/games/{game}/claim", token=token)
    assert host.view(game)["you"]["seats"] == [1]


def test_a_revoked_seat_fails_on_a_socket_that_is_already_open(either):
    game, host, friend = either.table(spectators=False)
    host.move(game)
    turn = friend.turn(game)
    old = token_of(friend.ok("POST", f"/games/{game}/seats/2/link"))
    with friend.watch(game) as socket:
        assert socket.next("view")["you"]["to_move"]
        new = token_of(host.ok("POST", f"/games/{game}/seats/2/reissue"))
        assert socket.next("closed")["problem"]["code"] == "not-found"
    assert friend.no("POST", f"/games/{game}/turns", **turn) == (404, "not-found")
    assert friend.no("POST", f"/games/{game}/claim", token=old) == (403, "bad-link")
    assert either.person().no("POST", f"/games/{game}/join", name="Eve") == (404, "not-found")
    device = either.person()
    device.ok("POST", f"/games/{game}/claim", token=new)
    device.ok("POST", f"/games/{game}/turns", **turn)


def test_a_removed_player_becomes_a_spectator_and_a_bot_plays_on(either):
    game, host, friend = either.table()
    with friend.watch(game) as socket:
        socket.next("view")
        host.ok("DELETE", f"/games/{game}/seats/2")
        assert socket.next("view")["you"]["seats"] == []
    host.move(game)
    view = host.wait_for(game, lambda view: view["turns"] == 2)
    assert view["seats"][1]["stand_in"] == "removed"
    assert friend.no("POST", f"/games/{game}/seats/2/return") == (403, "not-your-seat")
    token = token_of(host.ok("POST", f"/games/{game}/seats/2/reissue"))
    friend.ok("POST", f"/games/{game}/claim", token=token)
    assert host.view(game)["seats"][1]["stand_in"] is None


def test_no_token_or_cookie_is_stored_logged_or_shown(either, caplog):
    caplog.set_level(logging.INFO, "nippon")
    game, host, friend = either.table()
    token = token_of(friend.ok("POST", f"/games/{game}/seats/2/link"))
    either.person().ok("POST", f"/games/{game}/claim", token=token)
    link = either.server.operator_link().partition("=")[2]
    stored = [either.services.database.rows(sa.select(table)) for table in metadata.sorted_tables]
    logged = [vars(record) for record in caplog.records if record.name.startswith("nippon")]
    everything = json.dumps(
        [[tuple(row) for rows in stored for row in rows], logged, host.view(game)], default=str
    )
    assert "/claim" in str(logged)
    assert game not in str(logged)
    for secret in (token, link, *host.http.cookies.values(), *friend.http.cookies.values()):
        assert secret not in everything


def test_hints_are_off_between_people_unless_the_table_allows_them(server):
    game, host, _ = server.table()
    assert not host.view(game)["you"]["may_analyse"]
    assert host.no("POST", f"/games/{game}/fork", turns=0) == (403, "no-analysis")
    for game, host, *_ in (server.table(hints=True), server.table(1, bots=1)):
        assert host.view(game)["you"]["may_analyse"]


def test_a_finished_table_has_a_history_a_rematch_and_stays_for_the_others(server):
    game, host, friend = server.table()
    assert host.no("DELETE", f"/games/{game}") == (409, "still-playing")
    assert host.no("POST", f"/games/{game}/rematch") == (409, "is-playing")
    view = play_on(game, [host, friend], lambda view: view["status"] == "finished")
    assert view["you"]["may_analyse"]
    assert view["you"]["take_back"] == "no"
    host.upload(host.record(game).encode())
    history = host.ok("GET", "/me/history")
    assert [past["id"] for past in history["games"]] == [game]
    assert {
        one["name"]: (one["me"], one["games"], one["mean_points"], one["wins"])
        for one in history["people"]
    } == {
        name: (
            seat == 1,
            1,
            view["log"][-1]["points"][seat - 1],
            (seat in view["winners"]) / len(view["winners"]),
        )
        for seat, name in ((1, "Ana"), (2, "Bo"))
    }
    assert server.person().ok("GET", "/me/history") == {"people": [], "games": []}

    rematch = friend.ok("POST", f"/games/{game}/rematch")["id"]
    assert host.ok("POST", f"/games/{game}/rematch")["id"] == rematch
    assert (host.view(rematch)["status"], host.view(rematch)["you"]["seats"]) == ("lobby", [2])

    host.ok("DELETE", f"/games/{game}")
    assert game not in host.listed()
    assert game in friend.listed()
    friend.ok("DELETE", f"/games/{game}")
    assert friend.no("GET", f"/games/{game}") == (404, "not-found")


def test_two_people_at_a_table_never_share_a_name(server):
    host, friend = server.person(), server.person()
    game = host.create({"name": "Ana"}, {"open": True}, online={})
    assert friend.no("POST", f"/games/{game}/join", name="ANA") == (409, "name-taken")
    friend.ok("POST", f"/games/{game}/join", name="보라")
    assert friend.no("PATCH", f"/games/{game}/seats/2", name="Ana") == (409, "name-taken")
    assert [seat["name"] for seat in host.view(game)["seats"]] == ["Ana", "보라"]
