"""Thinking time, on a clock that the tests turn."""

from contextlib import closing

import pytest

from nippon.server.storage import presence
from nippon.server.storage.database import Database
from nippon.server.storage.uptime import Uptime
from tests.server.support import Running, eventually


@pytest.fixture(scope="module")
def timed(tmp_path_factory):
    server = Running(data=tmp_path_factory.mktemp("timed"))
    server.now = 0
    server.services.uptime.now = lambda: server.now
    yield server
    server.close()


def remaining(person, game):
    return person.view(game)["clock"]["remaining"]


def test_a_live_clock_charges_the_mover_and_adds_the_increment(timed):
    game, ana, bo = timed.table(clock={"kind": "live", "seconds": 600, "increment": 20})
    timed.now += 50
    assert ana.view(game)["clock"] == {"remaining": [550, 600], "running": 1}
    ana.move(game)
    timed.now += 10
    assert ana.view(game)["clock"] == {"remaining": [570, 590], "running": 2}
    ana.take_back(game)
    assert remaining(bo, game) == [550, 600]


def test_days_a_turn_start_afresh_each_turn(timed):
    game, ana, _ = timed.table(clock={"kind": "daily", "seconds": 86400})
    timed.now += 80000
    assert remaining(ana, game) == [6400, 86400]
    ana.move(game)
    assert remaining(ana, game) == [86400, 86400]


def test_no_time_passes_in_a_lobby_or_a_pause(timed):
    game, ana, bo = timed.table(start=False, clock={"kind": "live", "seconds": 60})
    timed.now += 500
    ana.ok("POST", f"/games/{game}/start")
    timed.now += 5
    for person in (ana, bo):
        person.ok("POST", f"/games/{game}/proposals", kind="pause")
    timed.now += 500
    assert ana.view(game)["clock"] == {"remaining": [55, 60], "running": None}
    ana.ok("POST", f"/games/{game}/proposals", kind="resume")
    timed.now += 5
    assert remaining(ana, game) == [50, 60]


def test_a_bot_stands_in_only_where_the_table_chose_it_and_gives_the_seat_back(timed):
    patient, waiting, _ = timed.table(clock={"kind": "live", "seconds": 300})
    game, ana, bo = timed.table(clock={"kind": "live", "seconds": 300, "on_timeout": "bot"})
    timed.now += 301
    assert bo.wait_for(game, lambda view: view["turns"] == 1)["seats"][0]["stand_in"] == "timeout"
    assert remaining(waiting, patient) == [0, 300]
    waiting.move(patient)

    bo.move(game)
    bo.wait_for(game, lambda view: view["turns"] == 3)
    assert bo.view(game)["you"]["take_back"] == "free"
    ana.ok("POST", f"/games/{game}/seats/1/return")
    assert bo.view(game)["you"]["take_back"] == "consent"
    assert remaining(ana, game)[0] == 60
    bo.move(game)
    ana.move(game)


def test_a_table_where_everybody_is_late_waits_for_them(timed):
    game, ana = timed.table(1, bots=1, clock={"kind": "daily", "seconds": 60, "on_timeout": "bot"})
    timed.now += 61
    assert ana.wait_for(game, lambda view: view["paused"])["turns"] == 0
    ana.ok("POST", f"/games/{game}/seats/1/return")
    assert ana.view(game)["you"]["to_move"]


def test_time_runs_out_on_the_real_clock_with_nobody_looking(either):
    _, ana, _ = either.table(clock={"kind": "live", "seconds": 1, "on_timeout": "bot"})
    eventually(lambda: ana.ok("GET", "/games")["games"][0]["seats"][0]["stand_in"] == "timeout")


def test_downtime_is_charged_to_nobody(start, address):
    server = start(database=address)
    game, ana, _ = server.table(clock={"kind": "live", "seconds": 600, "on_timeout": "bot"})
    server.stop()

    def a_day_later(services):
        wall = services.uptime._wall
        services.uptime._wall = lambda: wall() + 86400

    server.start(before=a_day_later)
    eventually(lambda: server.services.uptime._started)
    view = ana.view(game)
    assert view["clock"]["remaining"][0] > 500
    assert (view["clock"]["running"], view["seats"][0]["stand_in"]) == (1, None)


def test_uptime_runs_while_any_process_does(postgres, tmp_path):
    address, wall = postgres.new_database(), [1000.0]
    with (
        closing(Database.open(tmp_path, address)) as one,
        closing(Database.open(tmp_path, address)) as two,
    ):
        first, second = Uptime(one, lambda: wall[0]), Uptime(two, lambda: wall[0])
        first.beat()
        presence.check_in(one)
        for uptime, passed, expected in [
            (first, 1, 1),
            (second, 1, 2),  # It starts while the first is serving.
            (second, 2, 4),
            (first, 1, 5),
            (first, 3600, 5),  # Both were asleep.
            (second, 1, 6),
            (first, -1, 6),  # Its machine's clock is behind.
            (second, 2, 7),
        ]:
            wall[0] += passed
            uptime.beat()
            assert uptime.now() == expected


def test_a_take_back_buys_no_new_day_and_costs_the_next_player_none(timed):
    game, ana, bo = timed.table(clock={"kind": "daily", "seconds": 86400})
    timed.now += 80000
    ana.move(game)
    timed.now += 70000
    ana.take_back(game)
    assert remaining(ana, game) == [6400, 86400]

    # What everybody agrees to starts a new day for all.
    ana.move(game)
    timed.now += 70000
    bo.move(game)
    ana.take_back(game)
    bo.ok("POST", f"/games/{game}/votes", proposal=bo.view(game)["proposal"]["id"], agree=True)
    assert (ana.view(game)["turns"], remaining(ana, game)) == (0, [86400, 86400])


def test_a_take_back_past_a_rivals_own_returns_the_rivals_time(timed):
    game, ana, bo = timed.table(clock={"kind": "live", "seconds": 300})
    ana.move(game)
    timed.now += 20
    bo.move(game)
    bo.take_back(game)
    assert remaining(ana, game) == [300, 280]
    ana.take_back(game)
    assert (ana.view(game)["turns"], remaining(ana, game)) == (0, [300, 300])


def test_a_game_is_not_abandoned_behind_a_late_players_back(timed):
    game, ana, bo = timed.table(clock={"kind": "live", "seconds": 300, "on_timeout": "bot"})
    timed.now += 301
    bo.wait_for(game, lambda view: view["turns"] == 1)
    bo.ok("POST", f"/games/{game}/proposals", kind="abandon")
    view = ana.view(game)
    assert view["status"] == "playing"
    assert view["proposal"]["waiting"] == [1]
    ana.ok("POST", f"/games/{game}/votes", proposal=view["proposal"]["id"], agree=True)
    assert bo.view(game)["status"] == "abandoned"


def test_a_process_that_was_slow_to_start_charges_nobody_for_that(pair, start):
    async def no_round_yet():
        pass

    def an_hour_of_compiling(services):
        services.uptime._last = tuple(moment - 3600 for moment in services.uptime._last)
        services._poller._round = no_round_yet

    game, ana, bo = pair[0].table(clock={"kind": "daily", "seconds": 86400})
    late = start(database=pair[0].options["database"])
    late.restart(before=an_hour_of_compiling)
    ana.on(late.url).move(game)
    assert remaining(bo, game)[1] > 86400 - 1800


def test_taking_back_a_stand_ins_turn_costs_no_increment(timed):
    clock = {"kind": "live", "seconds": 300, "increment": 20, "on_timeout": "bot"}
    game, ana, bo = timed.table(clock=clock)
    timed.now += 301
    bo.wait_for(game, lambda view: view["turns"] == 1)
    ana.ok("POST", f"/games/{game}/seats/1/return")
    ana.take_back(game)
    assert ana.view(game)["clock"] == {"remaining": [60, 300], "running": 1}


def test_a_late_player_who_gets_a_new_link_keeps_their_say_and_their_game(timed):
    game, ana, bo = timed.table(clock={"kind": "live", "seconds": 300, "on_timeout": "bot"})
    ana.move(game)
    timed.now += 301
    ana.wait_for(game, lambda view: view["turns"] == 2)
    link = ana.ok("POST", f"/games/{game}/seats/2/reissue")["url"]
    assert bo.view(game)["you"]["seats"] == []
    ana.ok("POST", f"/games/{game}/proposals", kind="abandon")
    assert ana.view(game)["proposal"]["waiting"] == [2]
    timed.now += 301
    assert ana.wait_for(game, lambda view: view["seats"][0]["stand_in"])["paused"]
    phone = timed.person()
    phone.ok("POST", f"/games/{game}/claim", token=link.partition("#seat=")[2])
    assert phone.wait_for(game, lambda view: view["you"]["to_move"])["turns"] == 3
