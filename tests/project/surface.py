"""What the project offers to programs today. `python -m tests.project.surface` prints it."""

import dataclasses
import importlib
import inspect

from nippon.cli import COMMANDS
from nippon.cli.app import _load
from nippon.server.app import create_api

MODULES = ("nippon", "nippon.bots", "nippon.components", "nippon.envs")
MODULES += ("nippon.envs.pettingzoo", "nippon.envs.openspiel")
# The other classes are values, or take their methods from PettingZoo and OpenSpiel.
WITH_METHODS = ("Game", "Step", "NipponError", "Bot", "BatchEnv")


def _parameters(thing):
    if dataclasses.is_dataclass(thing):
        return [field.name for field in dataclasses.fields(thing)]
    if inspect.isfunction(thing) or inspect.ismethod(thing):
        return [name for name in inspect.signature(thing).parameters if name != "self"]
    if inspect.isclass(thing) and thing.__name__ in ("Game", "BatchEnv"):
        return _parameters(thing.__init__)
    return []


def python_names():
    for module in map(importlib.import_module, MODULES):
        for name in module.__all__:
            thing = getattr(module, name)
            yield f"{module.__name__}.{name}", _parameters(thing)
            for member in dir(thing) if name in WITH_METHODS else ():
                if not member.startswith("_") and member not in (
                    *dir(Exception),
                    *_parameters(thing),
                ):
                    yield f"{module.__name__}.{name}.{member}", _parameters(getattr(thing, member))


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
