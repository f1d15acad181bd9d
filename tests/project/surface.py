"""What the project offers to programs today. `python -m tests.project.surface` prints it."""

import dataclasses
import importlib
import inspect
import typing

from pydantic import BaseModel

from nippon.cli import COMMANDS
from nippon.cli.app import _load
from nippon.server.asgi import create_api

MODULES = ("nippon", "nippon.bots", "nippon.components", "nippon.envs")
MODULES += ("nippon.envs.pettingzoo", "nippon.envs.openspiel")
# Arguments for the classes whose attributes only an instance shows.
SAMPLES = {"NipponError": ("T1", None), "ComponentError": (None,), "BatchEnv": (1,)}
# A `Message` is private: programs read an error through `text()`.
PRIVATE = {"message", "make_py_observer"}
MADE_BY_USERS = ("Game", "BatchEnv", "NipponEnv")


def _fields(thing):
    """Each field of a class of values, with its type."""
    if not inspect.isclass(thing):
        return {}
    if issubclass(thing, BaseModel):
        return {name: field.annotation for name, field in thing.model_fields.items()}
    if dataclasses.is_dataclass(thing):
        return {field.name: field.type for field in dataclasses.fields(thing)}
    return dict.fromkeys(getattr(thing, "_fields", ()))


def _parameters(thing):
    if inspect.isclass(thing) and thing.__name__ in MADE_BY_USERS:
        thing = thing.__init__
    if inspect.isroutine(thing) or hasattr(thing, "__wrapped__"):
        return [name for name in inspect.signature(thing).parameters if name != "self"]
    return list(_fields(thing))


def _members(kind, public):
    """Its own, without those that a public class or a library's brings or asks for."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("nippon.")]
    ours = [base for base in ours if base is kind or base not in public]
    theirs = {name for base in kind.__mro__ if base not in ours for name in vars(base)}
    names = {name for base in ours for name in vars(base)} - theirs - set(_fields(kind))
    if kind.__name__ in SAMPLES:
        names |= vars(kind(*SAMPLES[kind.__name__])).keys()
    return sorted(name for name in names - PRIVATE if not name.startswith("_"))


def _nested(path, annotation, seen):
    """The values inside a public one. Their fields are public, though their classes are not."""
    if _fields(annotation) and annotation not in seen:
        seen.add(annotation)
        yield path, list(_fields(annotation))
        for name, inner in _fields(annotation).items():
            yield from _nested(f"{path}.{name}", inner, seen)
    for inner in typing.get_args(annotation):
        yield from _nested(f"{path}[]", inner, seen)


def python_names():
    public = {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in map(importlib.import_module, MODULES)
        for name in module.__all__
    }
    seen, described = {thing for thing in public.values() if inspect.isclass(thing)}, set()
    for path, thing in public.items():
        if not inspect.isclass(thing):
            yield path, _parameters(thing)
        elif thing in described:
            yield path, []
        else:
            described.add(thing)
            yield path, _parameters(thing)
            for name in _members(thing, seen):
                yield f"{path}.{name}", _parameters(getattr(thing, name, None))
            for name, annotation in _fields(thing).items():
                yield from _nested(f"{path}.{name}", annotation, seen)


def _command(path, command):
    if subcommands := getattr(command, "commands", None):
        for name, subcommand in subcommands.items():
            yield from _command(f"{path} {name}", subcommand)
    else:
        yield path, [flag for each in command.params for flag in each.opts if flag.startswith("--")]


def commands():
    for name, target in COMMANDS.items():
        yield from _command(f"nippon {name}", _load(target))


def routes():
    for path, ways in sorted(create_api().openapi()["paths"].items()):
        yield path, sorted(way.upper() for way in ways)


SECTIONS = {"Python": python_names, "Commands": commands, "Routes": routes}


def line_of(name, parts):
    return f"{name}: {' '.join(parts)}" if parts else name


if __name__ == "__main__":
    for title, listing in SECTIONS.items():
        print(f"## {title}\n\n```text", *(line_of(*item) for item in listing()), "```\n", sep="\n")
