"""The flags for the rule options, made from their declaration."""

import inspect
from collections.abc import Callable, Iterator
from functools import wraps
from typing import Annotated, Any, Literal, NewType

import typer

from nippon.game import OPTIONS

# The options whose flags were given, as keyword arguments for `Options`.
Chosen = NewType("Chosen", dict[str, Any])

_KEYWORD = inspect.Parameter.KEYWORD_ONLY


def _flags(prefix: str) -> Iterator[inspect.Parameter]:
    for option in OPTIONS:
        words: Any = Literal.__getitem__(tuple(option.words))
        about = "help-balance-versus-option" if prefix else f"help-option-{option.key}"
        annotation = Annotated[words | None, typer.Option(help=about)]
        yield inspect.Parameter(prefix + option.name, _KEYWORD, default=None, annotation=annotation)


def with_option_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Put a flag for each option in place of each `Chosen` parameter.

    `options` gives `--round-end`, and `versus_options` gives `--versus-round-end`.
    """
    parameters: list[inspect.Parameter] = []
    prefixes = []
    for parameter in inspect.signature(command).parameters.values():
        if parameter.annotation is Chosen:
            prefixes.append(parameter.name.removesuffix("options"))
            parameters += _flags(prefixes[-1])
        else:
            parameters.append(parameter.replace(kind=_KEYWORD))

    @wraps(command)
    def run(**given: Any) -> None:
        for prefix in prefixes:
            typed = [(option, given.pop(prefix + option.name)) for option in OPTIONS]
            chosen = {option.name: option.words[word] for option, word in typed if word}
            given[f"{prefix}options"] = chosen
        command(**given)

    vars(run)["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
