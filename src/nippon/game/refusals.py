"""The result of an engine's check, put into words."""

from dataclasses import dataclass
from functools import lru_cache

from nippon.components import words
from nippon.engine.checks import ACTION_RULES, OF_THE_ACTION, REASONS, CheckResult
from nippon.engine.state import State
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


def refusal(result: CheckResult, state: State, step: Step | None = None) -> IllegalError:
    worded = _worded(result, state.pending.action, step)
    return IllegalError(worded.rule, worded.message)


@lru_cache(maxsize=8192)
def wording_of(result: CheckResult, pending_action: int, step: int) -> Wording:
    """A table greys out dozens of pieces at every step, mostly for the same reasons as before."""
    return _worded(result, pending_action, Step.of(step))


def _worded(result: CheckResult, pending_action: int, step: Step | None) -> Wording:
    """The message may use the refused step's fields, and the result's numbers by their names."""
    reason = REASONS[result[0]]
    action = (step and step.action) or words.ACTIONS[pending_action]
    values = {"action": action, **(fields_of(step) if step else {})}
    values |= zip(reason.numbers, result[1:], strict=False)
    args = {name: _argument(name, value) for name, value in values.items() if value is not None}
    rule = reason.rule
    if rule == OF_THE_ACTION:
        rule = ACTION_RULES[words.ACTIONS.index(action)]
    return Wording(rule, Message(f"refusal-{reason.key}", args))
