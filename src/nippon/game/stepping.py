"""A game as a position and the small steps that led to it."""

import hashlib
import secrets
from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, Self

from nippon.components import ComponentSet
from nippon.components.words import Colour
from nippon.engine import bag, entries, numbering, order, phases, steps
from nippon.engine import chance as luck
from nippon.engine.state import State, state_in
from nippon.engine.structs import Bytes
from nippon.engine.tables import Tables, tables_in
from nippon.game.errors import IllegalError
from nippon.game.refusals import refusal
from nippon.game.setup import Options
from nippon.game.steps import Phase, Step, number_of, parts_of
from nippon.locales import Message

Chance = Literal["auto", "manual"]

_STEPS, _DRAW, _OVER = numbering.STEPS, phases.DRAW, phases.OVER


@dataclass(frozen=True, slots=True)
class Table:
    """What never changes in a game, and so is shared by its copies."""

    names: tuple[str, ...]
    options: Options
    components: ComponentSet
    origin: Bytes  # the state before the first step
    extra: Mapping[str, str] = field(default_factory=dict)
    warnings: tuple[Message, ...] = ()
    supposed: bool = False  # the origin is a position that no record leads to


def stream_of(seed: object) -> int:
    """The engine's seed for a caller's, or a new one for None."""
    if seed is None:
        return secrets.randbits(62)
    digest = hashlib.blake2b(str(seed).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "little") & luck.MASK


class Stepping:
    """The part of `Game` that works step by step."""

    __slots__ = ("_buffer", "_deals", "_history", "_packed", "_phase", "_stream", "_table")

    _table: Table
    _packed: Bytes
    _buffer: Bytes
    _history: "array[int]"
    _phase: int  # the state's, kept here because Python reads it at every step
    _stream: int
    _deals: bool  # or else the caller supplies chance

    def copy(self) -> Self:
        """A game that plays on by itself, with the same draws to come."""
        twin = object.__new__(type(self))
        twin._table = self._table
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
        while start and steps.END_STEP != history[start - 1] < numbering.PLAYER_STEPS:
            start -= 1
        return tuple(history[start:])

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
        return self._judge(step, look_ahead=True)

    def step(self, step: int | Step) -> None:
        """Make one small step. A refused one changes nothing."""
        if type(step) is not int or not 0 <= step < _STEPS:
            step = number_of(step)
        if self._phase == _DRAW and step < numbering.PLAYER_STEPS:
            self._deal()
        phase = entries.try_step(self._buffer, self._packed, step, True)
        if phase < 0:
            raise self._judge(step, look_ahead=True) or AssertionError(step)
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
        weights = [luck.weight(self._state, step) for step in legal]
        return [(step, ways / sum(weights)) for step, ways in zip(legal, weights, strict=True)]

    def draw(self, workers: Iterable[Colour] | None = None) -> None:
        """Supply the whole draw that is due, or with no workers have it made at random."""
        if workers is None:
            self._deal(asked=True)
            return
        self._check_order(steps.DRAW)
        trial = self.copy()
        due, drawn = bag.draws_due(self._state), list(workers)
        if len(drawn) != due:
            args = {"workers": due, "found": len(drawn)}
            raise IllegalError("B4", Message("refusal-wrong-draw", args))
        for colour in drawn:
            trial._force(Step("draw", colour=colour))
        self._adopt(trial)

    @property
    def _state(self) -> State:
        return state_in(self._buffer, 0)

    @property
    def _tables(self) -> Tables:
        return tables_in(self._packed, 0)

    def _deal(self, *, asked: bool = False) -> None:
        if self.is_chance and (asked or self._deals):
            made = entries.deal(self._buffer, self._packed, self._stream, self._history)
            self._history.extend(made)
            self._phase = phases.TURN

    def _judge(self, step: int | Step, *, look_ahead: bool) -> IllegalError | None:
        parts = parts_of(step) if isinstance(step, Step) else numbering.PARTS[number_of(step)]
        verdict = entries.judge(self._buffer, self._packed, *parts, look_ahead)
        return refusal(verdict, self._state, _decoded(step)) if verdict[0] else None

    def _check_order(self, kind: int) -> None:
        verdict = order.check_order(self._state, self._tables, kind)
        if verdict[0]:
            raise refusal(verdict, self._state)

    def _force(self, step: Step) -> None:
        """Make a step without looking ahead, as part of something that is judged whole."""
        if error := self._judge(step, look_ahead=False):
            raise error
        self._phase = entries.try_step(self._buffer, self._packed, step.number, False)
        self._history.append(step.number)

    def _adopt(self, other: Self) -> None:
        self._buffer, self._history, self._phase = other._buffer, other._history, other._phase

    def _buffer_after(self, history: Sequence[int]) -> Bytes:
        buffer = self._table.origin.copy()
        entries.repeat(buffer, self._packed, array("h", history))
        return buffer

    def _rewind(self, length: int) -> None:
        if length < len(self._history):
            self._history = self._history[:length]
            self._buffer = self._buffer_after(self._history)
            self._phase = self._state.phase


def _decoded(step: int | Step) -> Step:
    return step if isinstance(step, Step) else Step.of(step)
