"""Help pages and complaints about arguments. Typer's own are in English only.

An option's `help` is a Fluent key, so that it is put into words when it is shown.
"""

import difflib
import re
from collections.abc import Iterable, Sequence
from enum import Enum
from typing import Any

from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from nippon.cli.console import CommandError, out, say
from nippon.locales import Message, excerpt, listed

HELP = ("--help", "-h")
MISUSED = 2


def show_overview(commands: Iterable[str]) -> None:
    _heading(f"nippon {say('usage-command')} [{say('usage-options')}]", say("help-nippon"))
    _section("usage-commands-title", [(name, say(f"help-{name}")) for name in commands])
    _section("usage-options-title", [*_common(), ("--version", say("help-version"))])
    out().print(Text("\n" + say("help-more"), "dim"))


def show_help(path: Sequence[str], command: Any) -> None:
    key = "-".join(("help", *path))
    subcommands = getattr(command, "commands", {})
    shown = [param for param in command.params if not param.hidden]
    arguments = [param for param in shown if param.param_type_name == "argument"]
    pieces = [say("usage-command")] if subcommands else [_label(param) for param in arguments]
    _heading(" ".join(("nippon", *path, *pieces, f"[{say('usage-options')}]")), say(key))
    _section("usage-commands-title", [(name, say(f"{key}-{name}")) for name in subcommands])
    _section("usage-arguments-title", [(_label(param), _about(param)) for param in arguments])
    options = [(_label(param), _about(param)) for param in shown if param not in arguments]
    _section("usage-options-title", options + _common())
    if (details := say(f"{key}-details")) != f"{key}-details":
        out().print("\n" + details)


def _common() -> list[tuple[str, str]]:
    return [("--lang en|ko", say("help-lang")), ("--help", say("help-help"))]


def _heading(line: str, summary: str) -> None:
    out().print(Text.assemble((say("usage-title") + ": ", "bold"), line, "\n\n", summary))


def _section(title: str, rows: list[tuple[str, str]]) -> None:
    if not rows:
        return
    table = Table.grid(padding=(0, 2))
    table.add_column(style="cyan", max_width=34, overflow="fold")
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*row)
    out().print(Text("\n" + say(title), "bold"), Padding(table, (0, 0, 0, 2), expand=False))


def _choices(param: Any) -> list[str]:
    choices = param.type_descriptor.choices or ()
    return [str(choice.value if isinstance(choice, Enum) else choice) for choice in choices]


def _label(param: Any) -> str:
    value = param.metavar or "|".join(_choices(param)) or param.name.rstrip("_").upper()
    if param.param_type_name == "argument":
        value += "..." if param.nargs == -1 and "..." not in value and "[" not in value else ""
        return str(value if param.required or "[" in value else f"[{value}]")
    names = ", ".join([*param.opts, *param.secondary_opts])
    return names if param.is_flag else f"{names} {value}"


def _about(param: Any) -> str:
    about = say(param.help) if param.help else ""
    default = param.default.value if isinstance(param.default, Enum) else param.default
    if param.show_default and type(default) in (int, float, str) and default != "":
        about += " " + say("usage-default", value=str(default))
    return about


def _suggesting(message: Message, typed: str, words: Iterable[str]) -> Message:
    close = difflib.get_close_matches(typed[:40], list(words), 1)
    return Message("did-you-mean", {"fault": message, "word": close[0]}) if close else message


def no_such_command(name: str, commands: Iterable[str]) -> CommandError:
    message = Message("usage-no-command", {"found": excerpt(name), "allowed": listed(commands)})
    return CommandError(_suggesting(message, name, commands), MISUSED)


def misuse(path: Sequence[str], error: Any) -> CommandError:
    """Typer's complaint, in the user's language."""
    args = {"fault": _fault(error), "command": " ".join(path)}
    return CommandError(Message("usage-see-help", args), MISUSED)


def _fault(error: Any) -> Message | str:
    # Typer does not export these classes.
    kind = type(error).__name__
    if kind == "NoSuchOption":
        message = Message("usage-no-option", {"found": excerpt(error.option_name)})
        return _suggesting(message, error.option_name, error.possibilities or ())
    if kind == "BadOptionUsage":
        key = "usage-needs-value" if "requires" in error.message else "usage-takes-no-value"
        return Message(key, {"name": excerpt(error.option_name)})
    if extra := re.match(r"Got unexpected extra argument\S* \((.*)\)", error.message):
        return Message("usage-extra", {"found": excerpt(extra[1])})
    param = getattr(error, "param", None)
    if param is None:
        return excerpt(error.message, 300)
    name = _label(param) if param.param_type_name == "argument" else param.opts[0]
    if kind == "MissingParameter":
        return Message("usage-missing", {"name": name})
    return Message("usage-bad-value", {"name": name, "wanted": _wanted(param, error.message)})


def _wanted(param: Any, complaint: str) -> Message | str:
    if choices := _choices(param):
        return Message("usage-one-of", {"allowed": listed(choices, "or")})
    number = {"int": "usage-whole", "float": "usage-number"}.get(param.bare_type())
    if number is None:
        return excerpt(complaint, 300)
    bounds = {"low": param.min, "high": param.max}
    given = {key: value for key, value in bounds.items() if value is not None}
    return Message("-".join(("usage-range", *given)), {"kind": Message(number), **given})
