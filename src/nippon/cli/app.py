"""From arguments to a command, and from whatever goes wrong to a message."""

import errno
import importlib
import os
import sys
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import typer

from nippon.cli import usage
from nippon.cli.console import CommandError, can_show, complain, harden_streams, say, warn
from nippon.files import reason_of, typed_path
from nippon.locales import LANGUAGES, Message, excerpt, listed, printable
from nippon.locales.language import language_of

INTERRUPTED = 130
# `--lang` goes into the environment, so that worker processes follow it too.
_LANGUAGE = "NIPPON_LANG"


def run(commands: Mapping[str, str], arguments: Sequence[str] | None) -> int:
    harden_streams()
    language = os.environ.get(_LANGUAGE)
    try:
        code = _dispatch(commands, _take_language(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except typer.Exit as stop:
        return stop.exit_code
    except (KeyboardInterrupt, typer.Abort):
        complain(say("cli-interrupted"))
        return INTERRUPTED
    except Exception as error:
        if os.environ.get("NIPPON_DEBUG"):
            raise
        return _report(error)
    finally:
        os.environ.pop(_LANGUAGE, None)
        if language is not None:
            os.environ[_LANGUAGE] = language
    return code


def _take_language(arguments: Sequence[str]) -> list[str]:
    """Obey `--lang` wherever it stands, and return the other arguments."""
    rest: list[str] = []
    words = iter(arguments)
    for word in words:
        if word == "--":
            rest += [word, *words]
        elif word.partition("=")[0] == "--lang":
            tag = word.partition("=")[2] if "=" in word else next(words, "")
            if language_of(tag) is None:
                choices = listed(LANGUAGES, "or")
                message = Message("cli-bad-language", {"found": excerpt(tag), "allowed": choices})
                raise CommandError(message, usage.MISUSED)
            os.environ[_LANGUAGE] = tag
        else:
            rest.append(word)
    if not can_show("한"):
        os.environ[_LANGUAGE] = "en"
    return rest


def _dispatch(commands: Mapping[str, str], arguments: list[str]) -> int:
    name, *rest = arguments or ["--help"]
    if name == "help":
        name, *rest = [*rest, "--help"]
    if name in usage.HELP:
        usage.show_overview(commands)
        return 0
    if name == "--version":
        from nippon import __version__

        print(f"nippon {__version__}")
        return 0
    if name not in commands:
        raise usage.no_such_command(name, commands)
    command, path = _load(commands[name]), [name]
    while subcommands := getattr(command, "commands", None):
        if rest and rest[0] in subcommands:
            path.append(rest.pop(0))
            command = subcommands[path[-1]]
        elif not rest or rest[0] in usage.HELP:
            usage.show_help(path, command)
            return 0
        else:
            raise usage.no_such_command(rest[0], subcommands)
    if set(usage.HELP) & set(rest[: rest.index("--")] if "--" in rest else rest):
        usage.show_help(path, command)
        return 0
    try:
        with _plain_warnings(), command.make_context(" ".join(("nippon", *path)), rest) as context:
            for key, value in context.params.items():
                if isinstance(value, Path):
                    context.params[key] = typed_path(value)
            command.invoke(context)
    except typer.TyperException as error:
        raise usage.misuse(path, error) from error
    return 0


@contextmanager
def _plain_warnings() -> Iterator[None]:
    """A warning about a file's encoding is for the user, and needs no line of source."""
    usual = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *place: Any, **more: Any) -> None:
        if category is UnicodeWarning:
            warn(str(message))
        else:
            usual(message, category, *place, **more)

    with warnings.catch_warnings(action="default", category=UnicodeWarning):
        warnings.showwarning = show
        yield


def _load(target: str) -> Any:
    module, _, attribute = target.partition(":")
    found = getattr(importlib.import_module(module), attribute)
    if isinstance(found, typer.Typer):
        return typer.main.get_group(found)
    app = typer.Typer(add_completion=False)
    app.command()(found)
    return typer.main.get_command(app)


def _report(error: Exception) -> int:
    if _was_interrupted(error):
        complain(say("cli-interrupted"))
        return INTERRUPTED
    if _is_closed_pipe(error):
        _discard_output()
    elif isinstance(getattr(error, "message", None), Message):
        complain(str(error))
        return error.code if isinstance(error, CommandError) else 1
    elif isinstance(error, OSError):
        reason = ": ".join(str(part) for part in (error.filename, reason_of(error)) if part)
        complain(say("cli-system-error", reason=printable(reason)))
        try:
            sys.stdout.flush()
        except OSError:
            _discard_output()
    else:
        complain(say("cli-bug", reason=excerpt(f"{type(error).__name__}: {error}", 500)))
    return 1


def _discard_output() -> None:
    """Python would try to write it again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _was_interrupted(error: BaseException) -> bool:
    """Ctrl-C inside a compiled call surfaces as a `SystemError` that it caused."""
    while isinstance(error, SystemError) and error.__cause__:
        error = error.__cause__
    return isinstance(error, KeyboardInterrupt)


def _is_closed_pipe(error: Exception) -> bool:
    if os.name == "nt" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)
