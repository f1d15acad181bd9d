"""A BOT on the command line: `greedy`, `master@0.025`, `master@2000n`, `exec:...` or `py:...`."""

import difflib
import math
import re
import shutil
from dataclasses import dataclass
from typing import Literal

from nippon.bots import BOT_NAMES, describe, load_policy, traceback_of, words_of
from nippon.lab.errors import LabError
from nippon.locales import excerpt, listed

MAX_SECONDS = 3600
MAX_NODES = 10**9


@dataclass(frozen=True, slots=True)
class Entrant:
    """`target` is a built-in name, a command or `module:name`. A budget here is this bot's own."""

    kind: Literal["built-in", "exec", "py"]
    target: str
    seconds: float | None = None
    nodes: int | None = None


def read_entrant(text: str) -> Entrant:
    head, colon, target = text.strip().partition(":")
    name, at, budget = head.lower().partition("@")
    seconds, nodes = _read_budget(text, budget) if at else (None, None)
    if colon and name == "exec" and nodes is None and target.strip():
        return Entrant("exec", target.strip(), seconds)
    if colon and name == "py" and not at and re.fullmatch(r"[\w.]+:[\w.]+", target):
        return Entrant("py", target)
    if name in ("exec", "py"):
        raise LabError.of(f"arena-{name}-form", bot=excerpt(text))
    if not colon and name in BOT_NAMES:
        return Entrant("built-in", name, seconds, nodes)
    known = listed([*BOT_NAMES, "exec:COMMAND", "py:MODULE:NAME"])
    if nearest := difflib.get_close_matches(name, BOT_NAMES, 1):
        raise LabError.of("arena-misspelt-bot", bot=excerpt(text), nearest=nearest[0], known=known)
    raise LabError.of("arena-unknown-bot", bot=excerpt(text), known=known)


def _read_budget(text: str, budget: str) -> tuple[float | None, int | None]:
    if re.fullmatch(r"\d{1,10}n", budget) and 1 <= int(budget[:-1]) <= MAX_NODES:
        return None, int(budget[:-1])
    if re.fullmatch(r"\d*\.?\d+s?", budget) and is_seconds(float(budget.removesuffix("s"))):
        return float(budget.removesuffix("s")), None
    raise LabError.of("arena-budget-form", bot=excerpt(text))


def is_seconds(seconds: float) -> bool:
    return math.isfinite(seconds) and 0 < seconds <= MAX_SECONDS


def check_present(entrant: Entrant, folder: str) -> None:
    """Refuse a program or a policy that is not on this machine, before any game is played."""
    if entrant.kind == "exec":
        try:
            program = words_of(entrant.target)[0]
        except ValueError:
            raise LabError.of("arena-open-quote", command=excerpt(entrant.target, 200)) from None
        if shutil.which(program) is None:
            raise LabError.of("arena-no-program", program=excerpt(program, 200))
    elif entrant.kind == "py":
        module, name = entrant.target.split(":")
        try:
            load_policy(module, name, folder)
        except (Exception, SystemExit) as error:
            traceback = traceback_of(error)
            cause = f"\n{traceback}" if traceback else describe(error)
            policy = excerpt(entrant.target, 200)
            raise LabError.of("arena-no-policy", policy=policy, error=cause) from error
