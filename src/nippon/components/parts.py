"""What every part of a component set shares: known keys, in a fixed order, that never change."""

from collections.abc import Mapping
from typing import Any, NoReturn

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from nippon.components.errors import ComponentError
from nippon.components.typed_text import suggesting
from nippon.components.values import fault, shown
from nippon.locales import Message, excerpt, listed


def check_keys(data: object, allowed: tuple[str, ...]) -> None:
    if not isinstance(data, Mapping):
        raise fault("table", found=shown(data))
    for key in data:
        if key not in allowed:
            names = listed(allowed) if len(allowed) < 20 else f"{allowed[0]} ... {allowed[-1]}"
            unknown = Message("set-unknown-key", {"allowed": names})
            raise ComponentError(suggesting(unknown, str(key), allowed), (excerpt(str(key)),))


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, cls):
            data = cls._arranged(data)
            check_keys(data, tuple(cls.model_fields))
        return data

    @classmethod
    def _arranged(cls, data: Any) -> Any:
        return data


class Frozen(dict[Any, Any]):
    """Games share their set, so none may change it."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("a component set cannot be changed; make a new one")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return Frozen, (dict(self),)


def frozen(entries: dict[str, Any]) -> dict[str, Any]:
    return Frozen(entries)


def keyed_by(allowed: tuple[str, ...]) -> BeforeValidator:
    """A table with any of these keys, which are kept in this order."""

    def arrange(data: Any) -> dict[str, Any]:
        check_keys(data, allowed)
        return {key: data[key] for key in allowed if key in data}

    return BeforeValidator(arrange)
