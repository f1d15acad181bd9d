"""An engine's verdict, put into words."""

from dataclasses import dataclass
from functools import lru_cache

from nippon.components import words
from nippon.engine.state import State
from nippon.engine.verdicts import ACTION_RULES, OF_THE_ACTION, REASONS, Verdict
from nippon.game.errors import IllegalError
from nippon.game.steps import WORDS, Step, fields_of
from nippon.locales import Message, word

_IDS = ("factory", "contract", "fleet")


def _argument(name: str, value: int | str) -> int | str | Message:
    if name == "seat":
        return int(value) + 1
    if name not in WORDS:
        return value
    text = value if isinstance(value, str) else WORDS[name][value] or ""
    return text if name in _IDS else word(name, text)


@dataclass(frozen=True, slots=True, eq=False)
class Wording:
    """A refusal's rule and message. It is shared, and so is a cheap key."""

    rule: str
    message: Message


def refusal(verdict: Verdict, state: State, step: Step | None = None) -> IllegalError:
    worded = _worded(verdict, state.pending.action, step)
    return IllegalError(worded.rule, worded.message)


@lru_cache(maxsize=8192)
def wording_of(verdict: Verdict, pending_action: int, step: int) -> Wording:
    """A table greys out dozens of pieces at every step, mostly for the same reasons as before."""
    return _worded(verdict, pending_action, Step.of(step))


def _worded(verdict: Verdict, pending_action: int, step: Step | None) -> Wording:
    """The message may use the refused step's fields, and the verdict's numbers by their names."""
    reason = REASONS[verdict[0]]
    action = (step and step.action) or words.ACTIONS[pending_action]
    values = {"action": action, **(fields_of(step) if step else {})}
    values |= zip(reason.numbers, verdict[1:], strict=False)
    args = {name: _argument(name, value) for name, value in values.items() if value is not None}
    rule = reason.rule
    if rule == OF_THE_ACTION:
        rule = ACTION_RULES[words.ACTIONS.index(action)]
    return Wording(rule, Message(f"refusal-{reason.key}", args))
