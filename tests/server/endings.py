"""How one person brings a table to its end when nobody else answers. Nothing here is stored."""

from nippon.app.schemas.online import Propose, SeatChange, StartGame, Vote
from nippon.app.schemas.play import PlayTurn
from nippon.app.tables import consent, play, rights, seats
from nippon.app.tables.table import Edit
from nippon.bots import make_bot
from nippon.server.online import seating


class Alone:
    """Each step is a real command, so one that is refused fails the test."""

    def __init__(self, table, person, now):
        self.table, self.person, self.now = table, person, now
        self.deleted = False

    @property
    def state(self):
        return self.table.state

    def do(self, command, *arguments):
        self.change(lambda edit: command(edit, self.person, *arguments))

    def change(self, apply):
        apply(edit := Edit(self.table, self.now))
        self.deleted = edit.deleted
        if not edit.dropped:
            self.table, _ = edit.finish(chat_kept=1)

    def may(self, act):
        return act in rights.allowed(self.state, self.person)

    def come_back(self):
        for number in self.state.seats_of(self.person):
            if self.state.seats[number - 1].late:
                self.do(seating.take_seat_back, number)

    def propose(self, kind, seat=None):
        """And wait until it has passed, coming back whenever their own time runs out."""
        self.come_back()
        if self.state.proposal:
            self.do(consent.vote, Vote(proposal=self.state.proposal.id, agree=False))
        self.do(consent.propose, Propose(kind=kind, seat=seat))
        for _ in range(20):
            if not self.state.proposal:
                return
            assert self.table.row.deadline is not None, f"{kind} waits for ever"
            self.now = max(self.now, self.table.row.deadline)
            self.change(seating.meet_deadline)
        raise AssertionError(f"{kind} never passed")

    def start(self):
        if not self.state.is_host(self.person):
            self.propose("take-over")
        for number, seat in enumerate(self.state.seats, 1):
            if seat.open:
                self.do(seats.change, number, SeatChange(bot="random"))
        self.do(seating.start, StartGame())
        assert self.state.status == "playing"

    def abandon(self):
        self.propose("abandon")
        assert self.state.status == "abandoned"

    def make_own_turns(self):
        """Whoever lets their own clock run out is not there, and their proposal lapses."""
        self.come_back()
        while self.may("move") and self.table.game.to_move in self.state.seats_of(self.person):
            text = str(make_bot("random", 0).choose(self.table.game))
            self.do(play.play_turn, PlayTurn(version=self.table.version, text=text))

    def play_on(self):
        """Until every seat is theirs or a bot's, and the game runs."""
        mine = self.state.seats_of(self.person)
        for number in self.state.voters:
            if number not in mine:
                self.make_own_turns()
                if self.state.status == "finished":
                    return
                self.propose("stand-in", number)
        self.come_back()
        if self.state.paused:
            self.propose("resume")
        self.come_back()
        assert not self.state.paused
        assert set(self.state.voters) <= set(mine)

    def be_rid_of_it(self):
        if self.may("resign"):
            self.do(seating.resign, self.state.seats_of(self.person)[0])
        self.do(seating.discard)
        assert self.deleted or self.person not in self.state.members
