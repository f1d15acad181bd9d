"""`Game`: the one object that programs play Nippon through."""

from array import array
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from os import PathLike
from typing import Any, Literal, Self

from nippon.components import ComponentSet, standard, words
from nippon.components.words import Colour
from nippon.engine import bag, entries, fleets, numbering, order, phases
from nippon.engine.chance import weight
from nippon.engine.setup import wrong_removal
from nippon.engine.state import State, state_in
from nippon.engine.steps import CONSOLIDATE, DRAW, END, END_STEP
from nippon.engine.structs import Bytes
from nippon.engine.tables import Tables
from nippon.game import adjusting
from nippon.game.arguments import check_choice, check_type
from nippon.game.derive import events, scores
from nippon.game.derive.caching import tables_for
from nippon.game.derive.position import position_of, unshared, winners_of
from nippon.game.errors import IllegalError, NipponError
from nippon.game.events import PlayedTurn
from nippon.game.names import seat_names
from nippon.game.options import RULES_REVISION, Options
from nippon.game.position import Position
from nippon.game.record.header import Header
from nippon.game.record.notation import read_entry, read_turn
from nippon.game.record.reading import Record, read_record, read_record_file
from nippon.game.record.summary import summarise
from nippon.game.record.writing import write_record
from nippon.game.refusals import Wording, refusal, wording_of
from nippon.game.reports import Change, Outlook, Score, Standing, Waste
from nippon.game.seeds import stream_of
from nippon.game.setup import Setup
from nippon.game.start import first_state, removals_of, setup_of, tables_of
from nippon.game.steps import Phase, Step, join_steps, number_of, parts_of, split_clause
from nippon.game.turns import Adjustment, Advance, Draw, Entry, Free, Turn
from nippon.locales import Message

Chance = Literal["auto", "manual"]

_STEPS, _DRAW, _OVER = numbering.STEPS, phases.DRAW, phases.OVER


@dataclass(frozen=True, slots=True, eq=False)
class Constants:
    """What never changes in a game, and so is shared by its copies."""

    names: tuple[str, ...]
    options: Options
    components: ComponentSet
    origin: Bytes  # the state before the first step
    rules_revision: int = RULES_REVISION
    extra: Mapping[str, str] = field(default_factory=dict)
    warnings: tuple[Message, ...] = ()
    adjusted: tuple[adjusting.Adjusted, ...] = ()  # a game that gains one gets new constants
    supposed: bool = False  # the origin is a position that no record leads to


class Game:
    """A game of Nippon. Seats count from 1.

    The same `seed` gives the same deal and draws on any machine. With `chance="manual"` the caller
    supplies them instead, as chance steps or through `setup` and `draw`.
    """

    __slots__ = ("_buffer", "_constants", "_deals", "_history", "_packed", "_phase", "_stream")

    _constants: Constants
    _packed: Bytes
    _buffer: Bytes
    _history: "array[int]"
    _phase: int  # the state's, kept here because Python reads it at every step
    _stream: int
    _deals: bool  # or else the caller supplies chance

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
        seated = seat_names(players, names)
        options, components = options or Options(), components or standard()
        check_type("components", components, ComponentSet)
        self._packed = tables_of(components)
        origin = first_state(self._packed, len(seated), options, setup)
        self._constants = Constants(seated, options, components, origin)
        self._buffer = origin.copy()
        self._history = array("h")
        self._phase = self._state.phase
        if setup is not None:
            self._remove_rewards(removals_of(setup))
        self._choose_chance(chance, seed)
        self._deal()

    @classmethod
    def from_record(
        cls, text: str | bytes, *, seed: int | None = None, chance: Chance = "auto"
    ) -> Self:
        """Replay a record. If it stops where a draw is due, that is made once play goes on."""
        check_type("text", text, str, bytes, bytearray)
        return cls._replay(read_record(text), seed, chance)

    @classmethod
    def load(
        cls, path: str | PathLike[str], *, seed: int | None = None, chance: Chance = "auto"
    ) -> Self:
        """Replay a `.nippon` file."""
        return cls._replay(read_record_file(path), seed, chance)

    def copy(self) -> Self:
        """A game that plays on by itself, with the same draws to come."""
        twin = object.__new__(type(self))
        twin._constants = self._constants
        twin._packed = self._packed
        twin._buffer = self._buffer.copy()
        twin._history = self._history[:]
        twin._phase = self._phase
        twin._stream = self._stream
        twin._deals = self._deals
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __repr__(self) -> str:
        return f"<Game of {self.players}, round {self.round}, {self.turns} turns, {self.phase}>"

    @property
    def players(self) -> int:
        return len(self._constants.names)

    @property
    def names(self) -> tuple[str, ...]:
        return self._constants.names

    @property
    def options(self) -> Options:
        return self._constants.options

    @property
    def components(self) -> ComponentSet:
        return self._constants.components

    @property
    def rules_revision(self) -> int:
        """The revision of the rules that it is played under: the latest, or its record's."""
        return self._constants.rules_revision

    @property
    def warnings(self) -> tuple[Message, ...]:
        """What was odd, but not wrong, in the record that this game was read from."""
        return self._constants.warnings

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

    @property
    def is_over(self) -> bool:
        return self._phase == _OVER

    @property
    def is_chance(self) -> bool:
        """Whether a chance step is due: a piece of the set-up, or a worker from the bag."""
        return _DRAW <= self._phase < _OVER

    @property
    def phase(self) -> Phase:
        return phases.NAMES[self._phase]

    @property
    def draft(self) -> tuple[int, ...]:
        """The steps of the unfinished turn."""
        history, start = self._history, len(self._history)
        while start and END_STEP != history[start - 1] not in numbering.CHANCE_STEPS:
            start -= 1
        return tuple(history[start:])

    def play(self, turn: str | Turn) -> PlayedTurn:
        """Play one whole turn, after any advances in the draft. A refused one changes nothing."""
        after = self._after(turn)
        after._deal()
        played = after.history(self.turns)[0]
        self._adopt(after)
        return played

    def legal_steps(self) -> list[int]:
        """In rising order. Each can be completed to a legal turn."""
        if self._phase == _DRAW:
            self._deal()
        return entries.legal_steps(self._buffer, self._packed)

    def offered_steps(self) -> list[int]:
        """Every step that fits this moment and the set, legal or not."""
        self._deal()
        return [step for step, _ in entries.offers(self._buffer, self._packed)]

    def why_not(self, step: int | Step) -> IllegalError | None:
        """The refusal that this step would meet, or None if it is legal."""
        self._deal()
        return self._refusal_of(step, look_ahead=True)

    def step(self, step: int | Step) -> None:
        """Make one small step. A refused one changes nothing."""
        if type(step) is not int or not 0 <= step < _STEPS:
            step = number_of(step)
        if self._phase == _DRAW and step not in numbering.CHANCE_STEPS:
            self._deal()
        phase = entries.try_step(self._buffer, self._packed, step, True)
        if phase < 0:
            raise self._refusal_of(step, look_ahead=True) or AssertionError(step)
        self._history.append(step)
        self._phase = phase
        if phase == _DRAW:
            self._deal()

    def step_back(self) -> None:
        """Take back the draft's last step, if it has one."""
        if self.draft:
            self._rewind(len(self._history) - 1)

    def cancel(self) -> None:
        """Drop the draft."""
        self._rewind(len(self._history) - len(self.draft))

    def chances(self) -> list[tuple[int, float]]:
        """The chance steps that may come now, with their probabilities."""
        if not self.is_chance:
            return []
        legal = entries.legal_steps(self._buffer, self._packed)
        weights = [weight(self._state, step) for step in legal]
        return [(step, ways / sum(weights)) for step, ways in zip(legal, weights, strict=True)]

    def draw(self, workers: Iterable[Colour] | None = None) -> None:
        """Supply the whole draw that is due, or with no workers have it made at random."""
        if workers is None:
            self._deal(asked=True)
            return
        self._check_order(DRAW)
        trial = self.copy()
        due, drawn = bag.draws_due(self._state), list(workers)
        if len(drawn) != due:
            args = {"workers": due, "found": len(drawn)}
            raise IllegalError("B4", Message("refusal-wrong-draw", args))
        for colour in drawn:
            trial._force(Step("draw", colour=colour))
        self._adopt(trial)

    def adjust(self, adjustment: str | Adjustment) -> None:
        """Give or take what a real table did outside the rules, as in `"P1 adjust: coal +2"`.

        A refused one changes nothing.
        """
        check_type("adjustment", adjustment, str, Adjustment)
        # Through its text, so that the record can always be read back.
        if not isinstance(read := read_entry(str(adjustment), self.components), Adjustment):
            raise adjusting.refused("adjust-other-line")
        self._deal()
        if self.is_chance or self.draft:
            raise adjusting.refused("adjust-in-turn")
        fixed, buffer = self._constants, self._buffer.copy()
        if len(fixed.adjusted) >= adjusting.MAX_ADJUSTMENTS:
            raise adjusting.refused("adjust-limit", limit=adjusting.MAX_ADJUSTMENTS)
        adjusting.apply(state_in(buffer, 0), self._tables, read)
        made = adjusting.Adjusted(self.turns, len(self._history), read)
        self._buffer, self._constants = buffer, replace(fixed, adjusted=(*fixed.adjusted, made))

    @property
    def adjustments(self) -> tuple[tuple[int, Adjustment], ...]:
        """Each with the number of turns before it."""
        return tuple((each.turns, each.adjustment) for each in self._constants.adjusted)

    def steps_of(self, turn: str | Turn) -> list[int]:
        """The steps that would play this turn, or its refusal."""
        return list(events.segments(self._after(turn)._history)[-1].turn[len(self.draft) :])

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
        return join_steps(made, self._state.seat + 1)

    def undo(self) -> None:
        """Drop the draft, and take back the last turn, if any. The same draws come again."""
        self._adopt(self.at(max(0, self.turns - 1)))

    def at(self, turns: int) -> Self:
        """A copy, as the game stood after that many turns, their draws and adjustments."""
        if not 0 <= turns <= self.turns:
            raise IndexError(Message("no-such-turn", {"turn": turns, "turns": self.turns}).text())
        past = self.copy()
        past._rewind(events.length_of(self._segments()[: turns + 1]))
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
        supposed._constants = replace(
            self._constants, origin=supposed._buffer.copy(), adjusted=(), supposed=True
        )
        supposed._history = array("h")
        return supposed

    def history(self, start: int = 0) -> list[PlayedTurn]:
        """The turns played, without the first `start`."""
        segments, first = self._segments(), max(0, start) + 1
        buffer = self._buffer_after(self._history[: events.length_of(segments[:first])])
        played = []
        for segment in segments[first:]:
            turn = events.replay_turn(buffer, self._packed, segment)
            if adjustments := self._adjustments_after(turn.number):
                turn = adjusting.adjusted_turn(turn, state_in(buffer, 0), self._tables, adjustments)
            played.append(turn)
        return played

    def record(self) -> str:
        """The game as text, without the draft or the seed. A half-made draw is left out too."""
        if self._phase == phases.SETUP:
            self._check_order(END)
        lines: list[Entry] = []
        segments = self._segments()
        for index, (turn, chance) in enumerate(segments):
            if turn:
                lines.append(join_steps(turn, (index - 1) % self.players + 1))
            draw = events.draw_of(chance)
            if draw.workers and not (self.is_chance and index == len(segments) - 1):
                lines.append(draw)
            lines += self._adjustments_after(index)
        fixed = self._constants
        setup = setup_of(self._state, segments[0].chance)
        header = Header(
            fixed.names, fixed.components, fixed.options, setup, fixed.extra, fixed.rules_revision
        )
        return write_record(header, lines)

    def position(self) -> Position:
        """Everything on the table now, the draft included."""
        return unshared(self._shared_position())

    def summary(self) -> dict[str, Any]:
        """The position as the plain JSON values that the record format describes."""
        return summarise(self.position())

    def standings(self) -> tuple[Standing, ...]:
        """Each region, with what it would give at the next scoring (after the last: at that)."""
        return scores.next_standings(self._state, self._tables)

    def scores(self) -> tuple[Score, ...]:
        """Each seat's points so far, by source."""
        return scores.scores(self._state, self._tables)

    def final_scores(self) -> tuple[Score, ...]:
        """Each seat's points if the game ended now, with the best choices at E2."""
        return scores.unshared(scores.shared_final_scores(self._buffer, self._packed))

    def consolidation(self, seat: int | None = None) -> Outlook:
        """What consolidating now would bring a seat; by default, the mover."""
        index = self._state.seat if seat is None else self._index_of(seat)
        return scores.outlooks(self._state, self._tables)[index]

    def preview(self, step: int | Step) -> Change:
        """What one legal step would cost and gain the mover."""
        if error := self.why_not(step):
            raise error
        return scores.unshared_change(events.previewer(self._buffer, self._packed)(number_of(step)))

    def draft_turn(self) -> Turn:
        """The parts of the draft that can be written."""
        return join_steps(self.draft, self._state.seat + 1)

    def draft_change(self) -> Change:
        return self._draft_effects().change

    def draft_waste(self) -> tuple[Waste, ...]:
        return self._draft_effects().waste

    @property
    def _state(self) -> State:
        return state_in(self._buffer, 0)

    @property
    def _tables(self) -> Tables:
        return tables_for(self._packed)

    def _deal(self, *, asked: bool = False) -> None:
        if self.is_chance and (asked or self._deals):
            made = entries.deal(self._buffer, self._packed, self._stream, self._history)
            self._history.extend(made)
            self._phase = phases.TURN

    def _refusal_of(self, step: int | Step, *, look_ahead: bool) -> IllegalError | None:
        parts = parts_of(step) if isinstance(step, Step) else numbering.PARTS[number_of(step)]
        result = entries.check_step(self._buffer, self._packed, *parts, look_ahead)
        return refusal(result, self._state, _decoded(step)) if result[0] else None

    def _check_order(self, kind: int) -> None:
        result = order.check_order(self._state, self._tables, kind)
        if result[0]:
            raise refusal(result, self._state)

    def _force(self, step: Step) -> None:
        """Make a step without looking ahead, as part of something that is checked whole."""
        if error := self._refusal_of(step, look_ahead=False):
            raise error
        self._phase = entries.try_step(self._buffer, self._packed, step.number, False)
        self._history.append(step.number)

    def _adopt(self, other: Self) -> None:
        self._buffer, self._history, self._phase = other._buffer, other._history, other._phase
        self._constants = other._constants

    def _adjustments_after(self, turns: int) -> tuple[Adjustment, ...]:
        return tuple(each.adjustment for each in self._constants.adjusted if each.turns == turns)

    def _buffer_after(self, history: Sequence[int]) -> Bytes:
        buffer, made = self._constants.origin.copy(), 0
        for _, steps, adjustment in self._constants.adjusted:
            if steps <= len(history):
                entries.repeat(buffer, self._packed, array("h", history[made:steps]))
                adjusting.apply(state_in(buffer, 0), self._tables, adjustment)
                made = steps
        entries.repeat(buffer, self._packed, array("h", history[made:]))
        return buffer

    def _rewind(self, length: int) -> None:
        if length < len(self._history):
            self._history = self._history[:length]
            if adjusted := self._constants.adjusted:
                kept = tuple(each for each in adjusted if each.steps <= length)
                self._constants = replace(self._constants, adjusted=kept)
            self._buffer = self._buffer_after(self._history)
            self._phase = self._state.phase

    def _offers(self) -> Iterator[tuple[int, Wording | Change | None]]:
        """Each offered step with its `why_not` or its `preview`, at half their cost.

        Ending a turn has no preview: it scores and draws, which a draft must not give away.
        """
        self._deal()
        buffer, packed, action = self._buffer, self._packed, self._state.pending.action
        change_by = events.previewer(buffer, packed)
        for number, result in entries.offers(buffer, packed):
            if result[0]:
                yield number, wording_of(result, action, number)
            elif number == END_STEP:
                yield number, None
            else:
                yield number, change_by(number)

    def _shared_position(self) -> Position:
        """The position with its cached parts, for a reader that changes nothing."""
        action = next((step.action for step in map(Step.of, self.draft) if step.action), None)
        return position_of(
            self._state, self._tables, self.components.slots.actions, self.names, action
        )

    def _shared_scores(self) -> tuple[list[Score], list[Score], list[Outlook]]:
        """`scores`, `final_scores` and each seat's `consolidation`, for the same reader."""
        state, tables = self._state, self._tables
        final = scores.shared_final_scores(self._buffer, self._packed)
        return scores.shared_scores(state, tables), final, scores.outlooks(state, tables)

    def _segments(self) -> list[events.Segment]:
        if self._constants.supposed:
            raise IllegalError("T1", Message("refusal-only-supposed"))
        return events.segments(self._history)

    def _index_of(self, seat: int) -> int:
        if not 1 <= seat <= self.players:
            raise IndexError(Message("no-such-seat", {"seat": seat}).text())
        return seat - 1

    def _draft_effects(self) -> events.Effects:
        draft = self.draft
        start = self._buffer_after(self._history[: len(self._history) - len(draft)])
        return events.effects_of(start, self._packed, draft)

    def _effects_of(self, steps: Sequence[int]) -> events.Effects:
        """Of these legal steps, made from here."""
        return events.effects_of(self._buffer.copy(), self._packed, steps)

    def _remove_rewards(self, removals: list[Step]) -> None:
        while removals and self._phase == phases.SETUP:
            self._force(removals.pop(0))
        if removals or self._phase == phases.SETUP:
            raise refusal(wrong_removal(self._state), self._state)

    def _choose_chance(self, chance: Chance, seed: int | None) -> None:
        check_choice("chance", chance, ("auto", "manual"))
        self._stream, self._deals = stream_of(seed), chance == "auto"

    def _after(self, turn: str | Turn) -> Self:
        """A copy with this turn played, and its draw not yet made."""
        check_type("turn", turn, str, Turn)
        trial = self.copy()
        trial._deal()
        trial._force_turn(read_turn(turn, self.components) if isinstance(turn, str) else turn)
        return trial

    def _force_turn(self, turn: Turn) -> None:
        if turn.seat is not None:
            result = order.check_seat(self._state, turn.seat - 1)
            if result[0]:
                raise refusal(result, self._state)
        # A turn's shape (T1) is checked before any of its clauses.
        actions = sum(not isinstance(clause, Advance | Free) for clause in turn.clauses)
        if self._phase == phases.TURN and actions != 1:
            raise refusal(
                (order.SECOND_ACTION if actions else order.ACTION_DUE, 0, 0, 0), self._state
            )
        for clause in turn.clauses:
            if isinstance(clause, Free):
                self._check_free(clause)
            for step in split_clause(clause):
                if step.kind != "bump":
                    self._force_only_bump()
                self._force(step)
            self._force_only_bump()
        self._force(Step("end"))

    def _force_only_bump(self) -> None:
        """A typist may leave the bump out where there is no choice."""
        if self._phase == phases.BUMP:
            bumps = entries.legal_steps(self._buffer, self._packed)
            if len(bumps) == 1:
                self._force(Step.of(bumps[0]))

    def _check_free(self, clause: Free) -> None:
        named = Step("free", fleet=clause.fleet, region=words.REGIONS[0])
        kind, fleet, _ = parts_of(named)
        result = order.check_order(self._state, self._tables, kind)
        if not result[0]:
            result = fleets.check_count(self._state, fleet, len(clause.regions))
        if result[0]:
            raise refusal(result, self._state, named)

    def _enter(self, entry: Entry) -> None:
        """A line of a record. A refused turn may be left half made."""
        if isinstance(entry, Draw):
            self.draw(entry.workers)
        elif isinstance(entry, Adjustment):
            self.adjust(entry)
        else:
            self._force_turn(entry)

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
                game._enter(entry)
        except NipponError as error:
            raise error.at(record.file, error.line or line) from None
        game._constants = replace(
            game._constants,
            rules_revision=header.rules_revision,
            extra=header.extra,
            warnings=record.warnings,
        )
        game._choose_chance(chance, seed)
        return game


def _decoded(step: int | Step) -> Step:
    return step if isinstance(step, Step) else Step.of(step)
