"""`Game`: the one object that programs play Nippon through."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import replace
from os import PathLike
from typing import Any, Self

from nippon.components import ComponentSet, standard
from nippon.engine import entries, order, phases
from nippon.engine.setup import wrong_removal
from nippon.engine.steps import CONSOLIDATE, END, END_STEP
from nippon.game import dealing, reckoning, retelling
from nippon.game.errors import IllegalError, NipponError
from nippon.game.events import PlayedTurn
from nippon.game.notation import read_turn
from nippon.game.position import Position
from nippon.game.record import Header, Record, read_record, read_record_file, write_record
from nippon.game.refusals import Wording, refusal, wording_of
from nippon.game.reports import Change, Outlook, Score, Standing, Waste
from nippon.game.setup import Options, Setup
from nippon.game.spelling import gather, spell
from nippon.game.stepping import Chance, Stepping, Table, stream_of
from nippon.game.steps import Step, number_of
from nippon.game.summary import summarise
from nippon.game.surveying import survey, unshared, winners_of
from nippon.game.turns import Advance, Draw, Turn
from nippon.locales import Message


class Game(Stepping):
    """A game of Nippon. Seats count from 1.

    The same `seed` gives the same deal and draws on any machine. With `chance="manual"` the caller
    supplies them instead, as chance steps or through `setup` and `draw`.
    """

    __slots__ = ()

    def __init__(
        self,
        players: int | None = None,
        seed: int | None = None,
        *,
        names: Sequence[str] | None = None,
        options: Options | None = None,
        components: ComponentSet | None = None,
        setup: Setup | None = None,
        chance: Chance = "auto",
    ) -> None:
        seated = dealing.seat_names(players, names)
        options, components = options or Options(), components or standard()
        dealing.check_type("components", components, ComponentSet)
        self._packed = dealing.tables_of(components)
        origin = dealing.first_state(self._packed, len(seated), options, setup)
        self._table = Table(seated, options, components, origin)
        self._buffer = origin.copy()
        self._history = array("h")
        self._phase = self._state.phase
        if setup is not None:
            self._remove_rewards(dealing.removals(setup))
        self._choose_chance(chance, seed)
        self._deal()

    @classmethod
    def from_record(
        cls, text: str | bytes, *, seed: int | None = None, chance: Chance = "auto"
    ) -> Self:
        """Replay a record. If it stops where a draw is due, that is made once play goes on."""
        dealing.check_type("text", text, str, bytes, bytearray)
        return cls._replay(read_record(text), seed, chance)

    @classmethod
    def load(
        cls, path: str | PathLike[str], *, seed: int | None = None, chance: Chance = "auto"
    ) -> Self:
        """Replay a `.nippon` file."""
        return cls._replay(read_record_file(path), seed, chance)

    def __repr__(self) -> str:
        return f"<Game of {self.players}, round {self.round}, {self.turns} turns, {self.phase}>"

    @property
    def players(self) -> int:
        return len(self._table.names)

    @property
    def names(self) -> tuple[str, ...]:
        return self._table.names

    @property
    def options(self) -> Options:
        return self._table.options

    @property
    def components(self) -> ComponentSet:
        return self._table.components

    @property
    def warnings(self) -> tuple[Message, ...]:
        """What was odd, but not wrong, in the record that this game was read from."""
        return self._table.warnings

    @property
    def to_move(self) -> int | None:
        return None if self.is_over else self._state.seat + 1

    @property
    def turns(self) -> int:
        """How many have been played."""
        return self._state.turns

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def winners(self) -> tuple[int, ...]:
        return winners_of(self._state)

    def play(self, turn: str | Turn) -> PlayedTurn:
        """Play one whole turn, after any advances in the draft. A refused one changes nothing."""
        after = self._after(turn)
        after._deal()
        played = after.history(self.turns)[0]
        self._adopt(after)
        return played

    def steps_of(self, turn: str | Turn) -> list[int]:
        """The steps that would play this turn, or its refusal."""
        return list(retelling.stretches(self._after(turn)._history)[-1].turn[len(self.draft) :])

    def turn_of(self, steps: Sequence[int | Step]) -> Turn:
        """The turn that these steps would make, or the first refusal."""
        trial = self.copy()
        trial._deal()
        if not trial.draft:
            trial._check_order(CONSOLIDATE)
        for step in steps:
            trial.step(step)
        made = [*self.draft, *map(number_of, steps)]
        if END_STEP in made[:-1]:
            raise IllegalError("T1", Message("refusal-second-action"))
        return gather(made, self._state.seat + 1)

    def undo(self) -> None:
        """Drop the draft, and take back the last turn, if any. The same draws come again."""
        self._adopt(self.at(max(0, self.turns - 1)))

    def at(self, turns: int) -> Self:
        """A copy, as the game stood after that many turns and their draws."""
        if not 0 <= turns <= self.turns:
            raise IndexError(Message("no-such-turn", {"turn": turns, "turns": self.turns}).text())
        past = self.copy()
        past._rewind(retelling.length_of(self._stretches()[: turns + 1]))
        return past

    def for_bot(self, seed: int = 0) -> Self:
        """A copy that knows nothing of this game's seed: it draws from `seed` instead."""
        self._deal()
        blind = self.copy()
        blind._stream, blind._deals = stream_of(f"bot {seed}"), True
        return blind

    def supposing(self, seat: int) -> Self:
        """A copy, to try a draft on, in which that seat is about to move. It has no history."""
        supposed = self.for_bot()
        supposed.cancel()
        supposed._check_order(CONSOLIDATE)
        supposed._state.seat = self._index_of(seat)
        supposed._table = replace(self._table, origin=supposed._buffer.copy(), supposed=True)
        supposed._history = array("h")
        return supposed

    def history(self, start: int = 0) -> list[PlayedTurn]:
        """The turns played, without the first `start`."""
        stretches, first = self._stretches(), max(0, start) + 1
        buffer = self._buffer_after(self._history[: retelling.length_of(stretches[:first])])
        return [retelling.retell(buffer, self._packed, stretch) for stretch in stretches[first:]]

    def record(self) -> str:
        """The game as text, without the draft or the seed. A half-made draw is left out too."""
        if self._phase == phases.SETUP:
            self._check_order(END)
        lines: list[Turn | Draw] = []
        stretches = self._stretches()
        for index, (turn, chance) in enumerate(stretches):
            if turn:
                lines.append(gather(turn, (index - 1) % self.players + 1))
            draw = retelling.draw_of(chance)
            if draw.workers and not (self.is_chance and index == len(stretches) - 1):
                lines.append(draw)
        table = self._table
        setup = dealing.setup_of(self._state, stretches[0].chance)
        header = Header(table.names, table.components, table.options, setup, table.extra)
        return write_record(header, lines)

    def position(self) -> Position:
        """Everything on the table now, the draft included."""
        return unshared(self._survey())

    def summary(self) -> dict[str, Any]:
        """The position as the plain JSON values that the record format describes."""
        return summarise(self.position())

    def standings(self) -> tuple[Standing, ...]:
        """Each region, with what it would give at the next scoring (after the last: at that)."""
        return reckoning.next_standings(self._state, self._tables)

    def scores(self) -> tuple[Score, ...]:
        """Each seat's points so far, by source."""
        return reckoning.scores(self._state, self._tables)

    def final_scores(self) -> tuple[Score, ...]:
        """Each seat's points if the game ended now, with the best choices at E2."""
        return reckoning.final_scores(self._buffer, self._packed)

    def consolidation(self, seat: int | None = None) -> Outlook:
        """What consolidating now would bring a seat; by default, the mover."""
        index = self._state.seat if seat is None else self._index_of(seat)
        return reckoning.outlook(self._state, self._tables, index)

    def preview(self, step: int | Step) -> Change:
        """What one legal step would cost and gain the mover."""
        if error := self.why_not(step):
            raise error
        return retelling.change_by(self._buffer, self._packed, number_of(step))

    def draft_turn(self) -> Turn:
        """The parts of the draft that can be written."""
        return gather(self.draft, self._state.seat + 1)

    def draft_change(self) -> Change:
        return self._draft_effects().change

    def draft_waste(self) -> tuple[Waste, ...]:
        return self._draft_effects().waste

    def _offers(self) -> Iterator[tuple[int, Wording | Change | None]]:
        """Each offered step with its `why_not` or its `preview`, at half their cost.

        Ending a turn has no preview: it scores and draws, which a draft must not give away.
        """
        self._deal()
        buffer, packed, action = self._buffer, self._packed, self._state.pending.action
        for number, verdict in entries.offers(buffer, packed):
            if verdict[0]:
                yield number, wording_of(verdict, action, number)
            elif number == END_STEP:
                yield number, None
            else:
                yield number, retelling.change_by(buffer, packed, number)

    def _survey(self) -> Position:
        """The position with its remembered parts, for a reader that changes nothing."""
        action = next((step.action for step in map(Step.of, self.draft) if step.action), None)
        return survey(self._state, self._tables, self.components.slots.actions, self.names, action)

    def _stretches(self) -> list[retelling.Stretch]:
        if self._table.supposed:
            raise IllegalError("T1", Message("refusal-only-supposed"))
        return retelling.stretches(self._history)

    def _index_of(self, seat: int) -> int:
        if not 1 <= seat <= self.players:
            raise IndexError(Message("no-such-seat", {"seat": seat}).text())
        return seat - 1

    def _draft_effects(self) -> retelling.Effects:
        draft = self.draft
        start = self._buffer_after(self._history[: len(self._history) - len(draft)])
        return retelling.follow(start, self._packed, draft)

    def _remove_rewards(self, removals: list[Step]) -> None:
        while removals and self._phase == phases.SETUP:
            self._force(removals.pop(0))
        if removals or self._phase == phases.SETUP:
            raise refusal(wrong_removal(self._state), self._state)

    def _choose_chance(self, chance: Chance, seed: int | None) -> None:
        dealing.check_choice("chance", chance, ("auto", "manual"))
        self._stream, self._deals = stream_of(seed), chance == "auto"

    def _after(self, turn: str | Turn) -> Self:
        """A copy with this turn played, and its draw not yet made."""
        dealing.check_type("turn", turn, str, Turn)
        trial = self.copy()
        trial._deal()
        trial._force_turn(read_turn(turn, self.components) if isinstance(turn, str) else turn)
        return trial

    def _force_turn(self, turn: Turn) -> None:
        if turn.seat is not None:
            verdict = order.check_seat(self._state, turn.seat - 1)
            if verdict[0]:
                raise refusal(verdict, self._state)
        # A turn's shape (T1) is judged before any of its clauses.
        actions = sum(not isinstance(clause, Advance) for clause in turn.clauses)
        if self._phase == phases.TURN and actions != 1:
            raise refusal(
                (order.SECOND_ACTION if actions else order.ACTION_DUE, 0, 0, 0), self._state
            )
        for step in spell(turn):
            if self._phase == phases.BUMP and step.kind != "bump":
                bumps = entries.legal_steps(self._buffer, self._packed)
                if len(bumps) == 1:  # a typist may leave it out where there is no choice
                    self._force(Step.of(bumps[0]))
            self._force(step)

    @classmethod
    def _replay(cls, record: Record, seed: int | None, chance: Chance) -> Self:
        header, line = record.header, record.header.rewards_line
        try:
            game = cls(
                names=header.names,
                options=header.options,
                components=header.components,
                setup=header.setup,
                chance="manual",
            )
            for number, entry in record.entries():
                line = number
                if isinstance(entry, Draw):
                    game.draw(entry.workers)
                else:
                    game._force_turn(entry)
        except NipponError as error:
            raise error.at(record.file, error.line or line) from None
        game._table = replace(game._table, extra=header.extra, warnings=record.warnings)
        game._choose_chance(chance, seed)
        return game
