"""The socket: views, presence and chat, from one process and from two."""

import threading

import pytest
import sqlalchemy as sa
from pydantic import TypeAdapter
from websockets.exceptions import ConnectionClosed

from nippon.app.schemas.play import ServerMessage
from nippon.server import poller
from nippon.server.config import Limits
from nippon.server.storage import games
from tests.server.support import PATIENCE, at_once, eventually, lit


def test_a_turn_reaches_every_seat_and_a_draft_reaches_nobody(either):
    game, host, friend = either.table()
    with friend.watch(game) as seat, either.person().watch(game) as spectator:
        before = seat.next("view")
        spectator.next("view")
        host.turn(game, "mine")
        host.move(game, "knowledge")
        views = [seat.next("view"), spectator.next("view")]
    assert [view["revision"] - before["revision"] for view in views] == [1, 1]
    assert [view["log"][0]["clauses"][0]["action"] for view in views] == ["knowledge"] * 2
    assert [view["you"]["to_move"] for view in views] == [True, False]
    for message in seat.received:
        TypeAdapter(ServerMessage).validate_python(message)
    assert [person.ok("GET", "/games")["my_turns"] for person in (host, friend)] == [[], [game]]


def test_a_reconnect_brings_just_what_was_missed(either):
    game, host, friend = either.table()
    host.move(game)
    with host.watch(game) as socket:
        seen = socket.next("view")["version"]
    friend.move(game)
    with host.watch(game, since=seen) as socket:
        view = socket.next("view")
    assert (view["log_start"], [entry["number"] for entry in view["log"]]) == (1, [2])
    # A version from the future was a restored server's: start again.
    assert host.view(game, since=99)["log_start"] == 0


def test_a_draft_can_be_tried_while_waiting_and_carried_into_your_turn(server):
    game, host, friend = server.table()
    version = friend.view(game)["version"]
    empty = friend.draft(game, version, [], seat=2)
    take = next(offer["number"] for offer in lit(empty) if offer["step"]["action"] == "knowledge")
    draft = friend.draft(game, version, [take], seat=2)
    draft = friend.draft(game, version, [take, lit(draft)[0]["number"]], seat=2)
    assert (draft["trial"], draft["seat"]) == (True, 2)
    assert [company["yen"] for company in draft["scene"]["position"]["companies"]] == [12000, 11000]
    assert friend.no("POST", f"/games/{game}/turns", version=version, steps=draft["confirm"]) == (
        403,
        "not-your-turn",
    )
    host.move(game, "consolidate")
    carried = friend.draft(game, version + 1, [*draft["steps"], take], seat=2, trim=True)
    assert (carried["trial"], carried["steps"]) == (False, draft["steps"])


def test_presence_follows_sockets_and_closing_a_tab_is_not_leaving(either):
    game, host, friend = either.table()
    with host.watch(game) as socket:
        assert socket.next("presence") == {"type": "presence", "seats": [1], "spectators": 0}
        with friend.watch(game), either.person().watch(game):
            socket.next("presence", lambda here: (here["seats"], here["spectators"]) == ([1, 2], 1))
        socket.next("presence", lambda here: (here["seats"], here["spectators"]) == ([1], 0))
    assert friend.view(game)["you"]["seats"] == [2]


def test_chat_stays_text_is_said_once_and_is_kept(either):
    game, host, friend = either.table()
    markup = "<img src=x onerror=alert(1)> { $name } '); DROP TABLE chat;--"
    version = host.view(game)["version"]
    for _ in range(2):
        friend.ok("POST", f"/games/{game}/chat", text=f"{markup}\x00\x1b", key="once")
    spectator = either.person()
    assert spectator.no("POST", f"/games/{game}/chat", text="hi") == (422, "field-missing")
    assert spectator.no("POST", f"/games/{game}/chat", text="x" * 501, name="Ed") == (
        422,
        "field-long",
    )
    with host.watch(game) as socket:
        lines = socket.next("chat")["lines"]
        spectator.ok("POST", f"/games/{game}/chat", text="안녕", name="Bo")
        lines += socket.next("chat")["lines"]
    assert [line["notice"]["key"] for line in lines[:2]] == ["notice-joined", "notice-started"]
    assert [(line["seat"], line["name"], line["text"]) for line in lines[2:]] == [
        (2, "Bo", markup),
        (None, "Bo", "안녕"),
    ]
    assert host.view(game)["version"] == version


def test_the_socket_answers_a_ping_and_closes_on_anything_strange(server):
    me = server.person()
    game = me.create()
    with me.watch(game) as socket:
        socket.send("ping")
        socket.next("pong")
        socket.send("move")
        assert socket.next("closed")["problem"]["code"] == "bad-message"
    with me.watch(game) as socket:
        socket.socket.send("x" * 2000)
        with pytest.raises(ConnectionClosed) as closed:
            socket.next("pong")
        assert closed.value.rcvd.code == 1009


def test_any_process_serves_any_table(pair):
    here, there = pair
    game, host, friend = here.table(2, bots=1)
    friend = friend.on(there.url)
    with host.watch(game) as near, friend.watch(game) as far:
        for socket in (near, far):
            socket.next("presence", lambda present: present["seats"] == [1, 2])
        host.move(game)
        far.next("view", lambda view: view["you"]["to_move"])
        friend.move(game)
        near.next("view", lambda view: view["turns"] == 3)
        friend.ok("POST", f"/games/{game}/chat", text="hello")
        near.next("chat", lambda chat: chat["lines"][-1]["text"] == "hello")
        host.ok("DELETE", f"/games/{game}/seats/2")
        far.next("view", lambda view: view["you"]["seats"] == [])
    host.take_back(game)
    assert host.view(game)["scene"] == friend.view(game)["scene"]
    assert friend.view(game)["turns"] == 0


def test_two_processes_racing_for_one_version_store_one_turn(pair):
    me = pair[0].person()
    twins = [me, me.on(pair[1].url)]
    game = me.create()
    for number in range(1, 4):
        turns = (
            [me.turn(game, "consolidate"), me.turn(game, "mine")]
            if number < 3
            else [me.turn(game)] * 2
        )
        racers = zip(twins, turns, strict=True)
        answers = at_once(
            *(lambda p=p, t=t: p.send("POST", f"/games/{game}/turns", **t) for p, t in racers)
        )
        assert sorted(answer.status_code for answer in answers) == [200, 409 if number < 3 else 200]
        assert twins[0].view(game) == twins[1].view(game)
        assert me.view(game)["turns"] == number


def test_two_processes_that_read_one_revision_give_a_seat_or_a_turn_once(pair, monkeypatch):
    def race(path, *asks):
        """Neither writes until both have decided to."""
        both, save = threading.Barrier(2, timeout=PATIENCE), games.save

        def save_together(*write):
            both.wait()
            return save(*write)

        with monkeypatch.context() as patched:
            patched.setattr(games, "save", save_together)
            answers = at_once(*(lambda p=p, b=b: p.send("POST", path, **b) for p, b in asks))
        return sorted(answer.status_code for answer in answers)

    host, people = pair[0].person(), [server.person() for server in pair]
    game = host.create({}, {"open": True}, online={})
    assert race(f"/games/{game}/join", *((person, {"name": "X"}) for person in people)) == [
        200,
        409,
    ]
    assert sorted(person.view(game)["you"]["seats"] for person in people) == [[], [2]]
    host.ok("POST", f"/games/{game}/start")
    turns = (host, host.turn(game, "consolidate")), (host.on(pair[1].url), host.turn(game, "mine"))
    assert race(f"/games/{game}/turns", *turns) == [200, 409]
    assert [len(person.view(game)["log"]) for person in people] == [1, 1]


def test_idle_tables_beyond_the_cache_are_not_read_again_and_again(postgres, start, monkeypatch):
    server = start(database=postgres.new_database(), limits=Limits(cached_games=1))
    me, loads, rounds = server.person(), [], []
    first, second = me.create(), me.create()

    def counted(calls, function):
        return lambda *arguments: calls.append(arguments) or function(*arguments)

    with me.watch(first) as one, me.watch(second) as two:
        one.next("view")
        two.next("view")
        monkeypatch.setattr(games, "revisions", counted(rounds, games.revisions))
        eventually(lambda: rounds)
        monkeypatch.setattr(games, "load", counted(loads, games.load))
        eventually(lambda: len(rounds) >= 3)
        assert loads == []
        me.move(first)
        one.next("view", lambda view: view["turns"] == 1)


def test_clients_catch_up_when_a_listen_connection_is_dropped(pair, monkeypatch):
    here, there = pair
    game, host, friend = here.table()
    friend = friend.on(there.url)
    listeners = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"
    rows = here.services.database.rows
    with host.watch(game) as near, friend.watch(game) as far:
        far.next("view")
        first, second = host.turn(game, "consolidate"), {"version": 3, "text": "consolidate"}
        assert len(rows(sa.text(f"SELECT pg_terminate_backend(pid, 5000) {listeners}"))) == 2
        host.ok("POST", f"/games/{game}/turns", **first)
        far.next("view", lambda view: view["turns"] == 1)
        friend.ok("POST", f"/games/{game}/turns", **second)
        near.next("view", lambda view: view["turns"] == 2)

        # They listen again: with the comparing of revisions off, a turn still crosses.
        eventually(lambda: len(rows(sa.text(f"SELECT pid {listeners}"))) == 2)

        async def nothing(_):
            pass

        monkeypatch.setattr(poller.Poller, "_catch_up", nothing)
        host.move(game)
        far.next("view", lambda view: view["turns"] == 3)
