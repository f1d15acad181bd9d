"""Bots think off the request path, and no bot can freeze a game."""

import threading
from dataclasses import replace

import pytest

from nippon.app import bots
from nippon.game import Advance, Consolidate, Game, Turn
from nippon.server.config import Limits
from tests.server.support import eventually


@pytest.fixture
def gate():
    """A bot that thinks until the gate opens."""

    class Gate:
        thinking, opened = threading.Event(), threading.Event()

        def think(self, name, game, network):
            self.thinking.set()
            self.opened.wait(60)
            return bots.think(name, game, network)

    yield Gate()
    Gate.opened.set()


def raises(name, game, network):
    raise RuntimeError("a broken bot")


def cheats(name, game, network):
    return Turn((Advance("income"), Advance("income"), Consolidate()))


def says_nothing(name, game, network):
    return None


@pytest.mark.parametrize("think", [raises, cheats, says_nothing])
def test_a_bot_that_fails_is_replaced_by_a_legal_turn(server, monkeypatch, caplog, think):
    monkeypatch.setattr(server.services.bots, "think", think)
    me = server.person()
    game = me.create({"bot": "greedy"}, {})
    me.wait_for(game, lambda view: view["you"]["to_move"])
    assert Game.from_record(me.record(game)).turns == 1
    assert "bot-replaced" in caplog.messages


def test_a_bot_that_hangs_is_replaced_by_a_legal_turn(start, gate):
    server = start(limits=replace(Limits(), bot_seconds=0.1))
    server.services.bots.think = gate.think
    me = server.person()
    game = me.create({"bot": "greedy"}, {"bot": "greedy"}, {"bot": "greedy"}, {})
    assert me.wait_for(game, lambda view: view["you"]["to_move"])["turns"] == 3


def test_another_table_and_its_bot_go_on_while_a_bot_thinks(server, monkeypatch, gate):
    def think(name, game, network):
        return (gate.think if name == "greedy" else bots.think)(name, game, network)

    monkeypatch.setattr(server.services.bots, "think", think)
    waiting, other = server.person(), server.person()
    slow = [waiting.create({"bot": "greedy"}, {}) for _ in range(3)]
    eventually(gate.thinking.is_set)
    game = other.create({}, {"bot": "random"})
    other.move(game)
    other.wait_for(game, lambda view: view["turns"] == 2)
    assert waiting.view(slow[0])["turns"] == 0
    assert waiting.no("POST", f"/games/{slow[0]}/turns", version=1, text="consolidate") == (
        403,
        "not-your-turn",
    )
    gate.opened.set()
    for game in slow:
        waiting.wait_for(game, lambda view: view["turns"] == 1)


def test_a_turn_thought_of_before_a_take_back_is_not_played(server, monkeypatch, gate):
    monkeypatch.setattr(server.services.bots, "think", gate.think)
    me = server.person()
    game = me.create({}, {"bot": "random"})
    me.move(game)
    eventually(gate.thinking.is_set)
    me.take_back(game)
    gate.opened.set()
    eventually(lambda: not server.services.bots.is_playing(game))
    assert me.view(game)["turns"] == 0


def test_a_restart_resumes_a_bots_turn_with_nobody_looking(start, address, gate):
    server = start(database=address)
    server.services.bots.think = gate.think
    me = server.person()
    me.create({"bot": "random"}, {})
    eventually(gate.thinking.is_set)
    server.restart()
    eventually(lambda: me.ok("GET", "/games")["games"][0]["turns"] == 1)


def test_a_bot_is_handed_nothing_of_the_games_draws(server, monkeypatch):
    futures = []

    def think(name, game, network):
        ahead = game.copy()
        while ahead.round < 2:
            ahead.step(ahead.legal_steps()[0])
        futures.append(ahead.record())
        return bots.think(name, game, network)

    monkeypatch.setattr(server.services.bots, "think", think)
    me = server.person()
    for _ in range(2):
        game = me.upload(Game(2, 1).record().encode()).json()["id"]
        me.ok("PATCH", f"/games/{game}/seats/1", bot="random")
        me.wait_for(game, lambda view: view["turns"] == 1)
    assert futures[0] == futures[1]


def test_queued_bot_work_is_bounded_for_one_visitor_alone(start, gate):
    server = start(limits=replace(Limits(), queued_work_a_visitor=2))
    server.services.bots.think = gate.think
    me = server.person()
    seats = [{"bot": "random"}, {}]
    me.create(*seats)
    me.create(*seats)
    assert me.no("POST", "/games", seats=seats) == (429, "too-much-work")
    assert server.person().create(*seats)


def test_new_cookies_do_not_get_one_address_all_of_the_bots(start, gate):
    server = start(limits=replace(Limits(), queued_work_a_visitor=1, visitors_an_address=2))
    server.services.bots.think = gate.think
    *crowd, last = [server.person(x_forwarded_for="2001:db8::1") for _ in range(3)]
    seats = [{"bot": "random"}, {}]
    for person in crowd:
        person.create(*seats)
    assert last.no("POST", "/games", seats=seats) == (429, "busy-address")
    assert server.person(x_forwarded_for="2001:db8:1::1").create(*seats)


def test_a_waiting_person_goes_before_their_own_games_of_bots(start, gate):
    server = start()
    server.services.bots.think = lambda name, game, network: (
        gate.think if name == "greedy" else bots.think
    )(name, game, network)
    me = server.person()
    alone = [me.create(*[{"bot": "greedy"}] * 4) for _ in range(Limits().queued_work_a_visitor)]
    eventually(gate.thinking.is_set)
    assert me.no("POST", "/games", seats=[{"bot": "greedy"}] * 2) == (429, "too-much-work")
    game = me.create({}, {"bot": "random"})
    assert me.ok("GET", f"/games/{game}/positions/0/hints")["hints"]
    me.move(game)
    me.wait_for(game, lambda view: view["turns"] == 2)
    assert [me.view(each)["turns"] for each in alone] == [0] * len(alone)
