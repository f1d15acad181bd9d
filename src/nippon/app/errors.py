"""A refused request, and its words."""

from collections.abc import Mapping
from typing import Any

from nippon.app.schemas.base import Problem, Said, tidy
from nippon.components import ComponentError
from nippon.game import IllegalError, NipponError
from nippon.locales import Message


class RefusalError(Exception):
    """A refused request. Its words are the Fluent message `server-CODE`."""

    def __init__(self, status: int, code: str, **args: int | str | Message) -> None:
        super().__init__(code)
        self.status = status
        self.code = code
        self.message = Message(f"server-{code}", args)
        self.rule: str | None = None
        self.line: int | None = None

    @classmethod
    def of(cls, error: "RefusalError | NipponError | ComponentError") -> "RefusalError":
        if isinstance(error, RefusalError):
            return error
        if not isinstance(error, NipponError):
            refusal = cls(422, "bad-components", fault=error.message)
            refusal.line = error.line
            return refusal
        refusal = cls(422, "illegal" if isinstance(error, IllegalError) else "unreadable")
        refusal.message, refusal.rule, refusal.line = error.message, error.rule, error.line
        return refusal

    def problem(self, accept_language: str) -> Problem:
        return Problem(
            code=self.code,
            message=Said.of(self.message),
            text=self.message.text(language_of(accept_language)),
            rule=self.rule,
            line=self.line,
        )


REFUSED = (RefusalError, NipponError, ComponentError)


def language_of(accept_language: str) -> str:
    """Browsers list languages best first."""
    asked = (part.strip()[:2].lower() for part in accept_language.split(","))
    return next((language for language in asked if language in ("en", "ko")), "en")


def invalid_field(error: Mapping[str, Any]) -> RefusalError:
    place = error["loc"][1:] or error["loc"]
    field = tidy(".".join(str(part) for part in place))[:80]
    limits = error.get("ctx", {})
    match error["type"]:
        case "json_invalid":
            return RefusalError(400, "not-json")
        case "missing":
            return RefusalError(422, "field-missing", field=field)
        case "extra_forbidden":
            return RefusalError(422, "field-unknown", field=field)
        case "blank" | "string_too_short":
            return RefusalError(422, "field-blank", field=field)
        case "string_too_long" | "too_long":
            return RefusalError(422, "field-long", field=field, limit=limits["max_length"])
        case "too_short":
            return RefusalError(422, "field-short", field=field, limit=limits["min_length"])
        case "greater_than_equal":
            return RefusalError(422, "field-low", field=field, limit=limits["ge"])
        case "less_than_equal":
            return RefusalError(422, "field-high", field=field, limit=limits["le"])
        case "int_type" | "int_parsing" | "int_from_float":
            return RefusalError(422, "field-whole", field=field)
        case "literal_error":
            choices = str(limits["expected"]).replace(" or ", ", ")
            return RefusalError(422, "field-choice", field=field, choices=choices)
    return RefusalError(422, "field-form", field=field)
