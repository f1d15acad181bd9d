"""People do anything at a real server's tables, in any order, and press each button twice."""

import asyncio
import random
from functools import partial

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from nippon.app.names import is_visible, name_key
from nippon.app.schemas.play import PlayTurn
from nippon.app.storage import OPERATOR
from nippon.app.tables import clock, create, play, rematch, rights
from nippon.app.tables.drafts import END
from nippon.server.config import Limits
from nippon.server.online import seating
from tests.server.endings import Alone
from tests.server.support import Running, refused

PEOPLE = st.integers(0, 3)
SEATS = st.integers(1, 4)
NAMES = st.sampled_from(
    ["Ana", "ana", "Ana\u200c", "Ｂｏ", "Random", "김", "\u1100\u1175\u11b7", "\u3164"]
)
CLOCKS = st.sampled_from(
    [
        None,
        {"kind": "live", "seconds": 300, "increment": 10},
        {"kind": "live", "seconds": 300, "increment": 10, "on_timeout": "bot"},
        {"kind": "daily", "seconds": 86400, "on_timeout": "bot"},
    ]
)
NO_RIGHT = {"host-only", "not-seated", "operator-only", "barred", "still-playing", "resigned"}


class Site(Running):
    """Its time passes, and its bots move, only when the test says so."""

    now = 0

    def start(self):
        super().start(before=self._hold_still)

    def _hold_still(self, services):
        services.uptime.now = lambda: self.now
        services.bots._wake = lambda table: None
        services.tables.on_news.append(lambda _: setattr(self, "loop", asyncio.get_running_loop()))

    def change(self, game, apply):
        changing = self.services.tables.change(game, None, apply)
        return asyncio.run_coroutine_threadsafe(changing, self.loop).result()


def a_turn(game):
    trial, dice = game.copy(), random.Random(game.turns)
    while END not in (legal := trial.legal_steps()):
        trial.step(dice.choice(legal))
    return trial.draft_turn()


def in_state(*statuses):
    return precondition(lambda self: self.table and self.table.state.status in statuses)


any_table = precondition(lambda self: self.table)


class Tables(RuleBasedStateMachine):
    def __init__(self, site, people, operator):
        super().__init__()
        self.site, self.people, self.operator = site, people, operator
        self.tables = {}
        self.game = None
        self.links = []
        self.results = {}
        # For each game and number of turns made: the least that each clock may go back to.
        self.owed = {}

    @property
    def table(self):
        return self.tables.get(self.game)

    def teardown(self):
        for game in self.tables:
            self.operator.ok("DELETE", f"/games/{game}?for_all=true")

    def read(self):
        tables = self.site.services.tables
        self.tables = {game: table for game in self.tables if (table := tables.cached(game))}
        if self.game not in self.tables:
            self.game = next(reversed(self.tables), None)
        for game, table in self.tables.items():
            if table.state.status == "playing":
                self.owed.setdefault(game, {}).setdefault(len(table.turns), self.clocks(table))

    def clocks(self, table):
        view = clock.view(table.state, self.site.now)
        return view.remaining if view else []

    def person(self, who):
        """People are numbered by seat where they can be, so that most commands are a player's."""
        seated = [seat.person for seat in self.table.state.seats if seat.person]
        ranked = sorted(self.people, key=lambda p: seated.index(p) if p in seated else len(seated))
        return ranked[who]

    def seat_of(self, person):
        return next(iter(self.table.state.seats_of(person)), 1)

    def press(self, person, act, method, path="", *, again=True, **body):
        """The command's answer if it was carried out. `act` is the right that it needs."""
        game, before = self.game, self.table
        send = partial(self.people[person].send, method, f"/games/{game}{path}", **body)
        first = send()
        self.read()
        once = self.tables.get(game)
        allowed = act in rights.allowed(before.state, person)
        if not first.is_success:
            status, code = refused(first)
            assert status < 500
            assert not (allowed and code in NO_RIGHT)
            assert once is before
            return None
        assert allowed or act is None or once is before
        if once is None:
            return first
        self.check_clocks(before, once, person)
        if again:
            second = send()
            self.read()
            assert second.is_success or not once.state.may_see(person), second.text
            assert self.shown(self.tables[game]) == self.shown(once)
        return first

    def shown(self, table):
        state = table.state.model_dump(
            exclude={"running_since": ..., "seats": {"__all__": {"banks"}}}
        )
        return state, table.turns, table.chat, self.clocks(table)

    def check_clocks(self, before, after, person):
        """No command costs another seat time, and a take-back returns what others spent since."""
        if before.state.status != "playing" or not before.state.online.clock:
            return
        kept, owed = len(after.turns), self.owed[after.id]
        was, now = self.clocks(before), self.clocks(after)
        if kept >= len(before.turns):
            mine = before.state.seats_of(person)
            assert all(now[n] >= was[n] for n in range(len(now)) if n + 1 not in mine)
            return
        asked = before.state.proposal
        free = before.state.seats_of(person) and self.taking_back
        taker = (before.state.seats_of(person)[0] if free else asked.seat) - 1
        if before.state.online.clock.kind == "live":
            assert now[taker] <= was[taker]
        assert all(now[n] >= owed[kept][n] for n in range(len(now)) if n != taker)
        for turns in list(owed):
            if turns >= kept:
                del owed[turns]
        owed[kept] = now

    taking_back = False

    @initialize(
        clock=CLOCKS,
        guests=st.integers(1, 3),
        bot=st.booleans(),
        public=st.booleans(),
        turns=st.sampled_from([None, 0, 3, 7]),
    )
    def open_a_table(self, clock, guests, bot, public, turns):
        host, *others = self.people.values()
        seats = [{"name": "Ana"}, {"open": True}, {"open": True}]
        seats.append({"bot": "random"} if bot else {"open": True})
        self.game = host.create(*seats, online={"clock": clock, "spectators": public})
        for guest, name in zip(others[: min(guests, 3 - bot)], ("Bo", "Cy", "Di"), strict=False):
            guest.ok("POST", f"/games/{self.game}/join", name=name)
        self.tables[self.game] = None
        self.read()
        if turns is not None:
            self.start(0)
            for _ in range(turns):
                self.move(20)

    @in_state("lobby")
    @rule(who=PEOPLE, name=NAMES)
    def join(self, who, name):
        self.press(self.person(who), "join", "POST", "/join", name=name)

    @in_state("lobby")
    @rule(who=PEOPLE, seat=SEATS, bot=st.sampled_from(["random", None]))
    def seat_a_bot(self, who, seat, bot):
        self.press(self.person(who), "set-up", "PATCH", f"/seats/{seat}", bot=bot)

    @in_state("lobby")
    @rule(who=PEOPLE)
    def readmit(self, who):
        self.press(self.person(who), "set-up", "DELETE", "/barred")

    @in_state("lobby")
    @rule(who=st.integers(0, 1))
    def start(self, who):
        self.press(self.person(who), "set-up", "POST", "/start")

    @any_table
    @rule(who=PEOPLE, seat=st.none() | SEATS, name=NAMES)
    def rename(self, who, seat, name):
        person = self.person(who)
        seat = seat or self.seat_of(person)
        act = "edit-seat" if seat in self.table.state.seats_of(person) else "manage-seats"
        self.press(person, act, "PATCH", f"/seats/{seat}", name=name)

    @any_table
    @rule(who=PEOPLE, seat=st.none() | SEATS)
    def leave_or_remove(self, who, seat):
        person = self.person(who)
        seat = seat or self.seat_of(person)
        act = "leave" if seat in self.table.state.seats_of(person) else "manage-seats"
        self.press(person, act, "DELETE", f"/seats/{seat}")

    @any_table
    @rule(who=PEOPLE, act=st.sampled_from(["resign", "return"]))
    def resign_or_return(self, who, act):
        person = self.person(who)
        self.press(person, act, "POST", f"/seats/{self.seat_of(person)}/{act}")

    @any_table
    @rule(who=PEOPLE, seat=st.none() | SEATS)
    def make_a_link(self, who, seat):
        person, act = self.person(who), "reissue" if seat else "link"
        path = f"/seats/{seat or self.seat_of(person)}/{act}"
        if made := self.press(person, act, "POST", path, again=False):
            self.links.append(made.json()["url"].partition("#seat=")[2])

    @precondition(lambda self: self.table and self.links)
    @rule(who=PEOPLE)
    def open_a_link(self, who):
        self.press(self.person(who), None, "POST", "/claim", token=self.links[-1])

    @precondition(lambda self: self.table and self.table.state.mover)
    @rule(seconds=st.sampled_from([0, 20, 100]))
    def move(self, seconds):
        self.wait(seconds)
        table = self.table
        if not (mover := table.state.mover):
            return
        turn = a_turn(table.game)
        if mover.played_by_bot:
            self.site.change(
                self.game, partial(play.play_bot_turn, version=table.version, turn=turn)
            )
            self.read()
        elif mover.person:
            assert self.press(
                mover.person, "move", "POST", "/turns", version=table.version, text=str(turn)
            )

    @in_state("playing", "finished")
    @rule(who=PEOPLE, others_agree=st.booleans())
    def take_back(self, who, others_agree):
        self.taking_back = True
        self.press(self.person(who), "take-back", "POST", "/take-back", version=self.table.version)
        self.taking_back = False
        if others_agree:
            self.all_agree()

    @any_table
    @rule(
        who=PEOPLE,
        kind=st.sampled_from(["pause", "resume", "abandon", "stand-in", "take-over"]),
        seat=SEATS,
    )
    def propose(self, who, kind, seat):
        self.press(self.person(who), kind, "POST", "/proposals", kind=kind, seat=seat)

    @precondition(lambda self: self.table and self.table.state.proposal)
    @rule(who=PEOPLE, agree=st.booleans())
    def vote(self, who, agree):
        proposal = self.table.state.proposal.id
        self.press(self.person(who), "vote", "POST", "/votes", proposal=proposal, agree=agree)

    @precondition(lambda self: self.table and self.table.state.proposal)
    @rule()
    def all_agree(self):
        for person in self.people:
            state = self.table.state
            if person in state.yet_to_answer:
                assert self.press(
                    person, "vote", "POST", "/votes", proposal=state.proposal.id, agree=True
                )
        assert not self.table.state.yet_to_answer

    @any_table
    @rule(seconds=st.sampled_from([30, 130, 400, 90_000]))
    def wait(self, seconds):
        """Only the mover's clock runs."""
        before = {game: self.clocks(table) for game, table in self.tables.items()}
        self.site.now += seconds
        for game, table in self.tables.items():
            for number, (was, now) in enumerate(
                zip(before[game], self.clocks(table), strict=True), 1
            ):
                waited_for = table.state.mover and number == table.state.progress.to_move
                assert now in (was, max(0, was - seconds) if waited_for else was)
            if len(self.site.change(game, seating.meet_deadline).turns) < len(table.turns):
                self.owed.pop(game)  # A take-back that only the late player had still to answer.
        self.read()

    @precondition(lambda self: self.table and self.table.state.mover)
    @rule()
    def play_to_the_end(self):
        def play_on(edit):
            turn, mover = a_turn(edit.game), edit.state.mover
            if mover.played_by_bot:
                play.play_bot_turn(edit, edit.before.version, turn)
            else:
                play.play_turn(
                    edit, mover.person, PlayTurn(version=edit.before.version, text=str(turn))
                )

        while (mover := self.table.state.mover) and not mover.open:
            self.site.change(self.game, play_on)
            self.read()

    @in_state("playing", "finished", "abandoned")
    @rule(who=PEOPLE)
    def rematch(self, who):
        person, old = self.person(who), self.table.state
        if not (answer := self.press(person, "rematch", "POST", "/rematch")):
            return
        self.game = answer.json()["id"]
        is_new = self.game not in self.tables
        self.tables[self.game] = None
        self.read()
        state = self.table.state
        assert state.status in ("lobby", "playing")
        assert not is_new or (state.host, state.online) == (old.host, old.online)

    @precondition(lambda self: len(self.tables) > 1)
    @rule(which=st.integers(0, 2))
    def go_to_another_table(self, which):
        self.game = list(self.tables)[which % len(self.tables)]

    @any_table
    @rule(who=PEOPLE)
    def delete(self, who):
        self.press(self.person(who), "delete", "DELETE")

    @precondition(lambda self: self.table and not self.restarted)
    @rule()
    def restart(self):
        before, self.restarted = {game: self.shown(t) for game, t in self.tables.items()}, True
        self.site.restart()
        for game, table in self.tables.items():
            self.people[min(table.state.members)].view(game)
        self.read()
        assert {game: self.shown(table) for game, table in self.tables.items()} == before

    restarted = False

    @precondition(lambda self: not self.table)
    @rule()
    def stay_deleted(self):
        assert self.game not in self.tables

    @invariant()
    def anybody_present_can_reach_an_end(self):
        if not self.table:
            return
        state = self.table.state
        assert state.host in state.members
        assert "destroy" in rights.allowed(state, OPERATOR)
        for person in state.members:
            alone = partial(Alone, self.table, person, self.site.now)
            seats = [state.seats[number - 1] for number in state.seats_of(person)]
            has_stake = any(seat.stand_in != "resigned" for seat in seats)
            if state.status == "lobby":
                alone().start()
            if state.status == "playing" and has_stake:
                alone().abandon()
            if state.status == "playing" and (has_stake or state.is_host(person)):
                alone().play_on()
            if seats or state.status != "playing":
                alone().be_rid_of_it()

    @invariant()
    def names_are_visible_and_unique(self):
        for table in self.tables.values():
            names = [seat.name for seat in table.state.seats if seat.name or not seat.open]
            assert all(map(is_visible, names))
            assert len(set(map(name_key, names))) == len(names)

    @invariant()
    def a_rematch_leads_to_a_table(self):
        assert {table.state.rematch for table in self.tables.values()} <= {None, *self.tables}

    @invariant()
    def a_result_is_final(self):
        for game, table in self.tables.items():
            state = table.state
            if state.status in ("finished", "abandoned") or game in self.results:
                seats = [(seat.name, seat.colour, seat.bot, seat.stand_in) for seat in state.seats]
                result = (state.status, state.ended, state.progress, table.turns, seats)
                assert self.results.setdefault(game, result) == result

    @in_state("finished")
    @invariant()
    def a_result_is_counted_once(self):
        person = min(self.table.state.members)
        history = self.people[person].ok("GET", "/me/history")
        played = {
            game: table.state
            for game, table in self.tables.items()
            if table.state.status == "finished"
            and table.state.seats_of(person)
            and person in table.state.members
        }
        assert sorted(past["id"] for past in history["games"]) == sorted(played)
        assert all(one["wins"] <= one["games"] <= len(played) for one in history["people"])
        wins = sum(
            (state.seats[number - 1].stand_in is None) / len(state.progress.winners)
            for state in played.values()
            for number in state.progress.winners
        )
        assert sum(one["wins"] for one in history["people"]) == pytest.approx(wins)


@pytest.mark.parametrize("examples", [25, pytest.param(400, marks=pytest.mark.full)])
def test_a_table_can_always_reach_its_end(examples, tmp_path, monkeypatch):
    for module in (create, rematch):
        monkeypatch.setattr(module, "new_seed", lambda: 1)
    limits = Limits(requests_a_second=1e6, new_games_an_hour=10**6)
    site = Site(data=tmp_path, limits=limits)
    try:
        people = {}
        for browser in [site.person() for _ in range(4)]:
            game = browser.create()
            people[site.services.tables.cached(game).state.owner] = browser
            browser.ok("DELETE", f"/games/{game}")
        run_state_machine_as_test(
            partial(Tables, site, people, site.operator()),
            settings=settings(
                max_examples=examples,
                stateful_step_count=30,
                deadline=None,
                derandomize=True,
                database=None,
                suppress_health_check=list(HealthCheck),
            ),
        )
    finally:
        site.close()
