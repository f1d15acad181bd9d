"""Every way of saying no: to a request, and to the operator who starts the server."""

import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from nippon.components import ComponentError
from nippon.game import IllegalError, NipponError
from nippon.locales import Message, printable
from nippon.server.schemas.base import Problem, Said, tidy

log = logging.getLogger("nippon.server")
DATABASE_ERRORS = (OperationalError, InterfaceError, PoolTimeoutError)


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
    def of(cls, error: NipponError) -> "RefusalError":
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

    def response(self, headers: Mapping[str, str]) -> Response:
        body = self.problem(headers.get("accept-language", "")).model_dump_json()
        again = {"Retry-After": "1"} if self.status in (429, 503) else None
        return Response(body, self.status, again, "application/json")


class StartError(Exception):
    """Why a command cannot go on. Its words are the Fluent message `serve-CODE`."""

    def __init__(self, code: str, **args: int | str) -> None:
        self.code = code
        shown = {key: printable(v) if isinstance(v, str) else v for key, v in args.items()}
        self.message = Message(f"serve-{code}", shown)
        super().__init__(code)

    def __str__(self) -> str:
        return self.message.text()


def language_of(accept_language: str) -> str:
    """Browsers list languages best first."""
    asked = (part.strip()[:2].lower() for part in accept_language.split(","))
    return next((language for language in asked if language in ("en", "ko")), "en")


def _invalid(error: Mapping[str, Any]) -> RefusalError:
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


async def _refuse(request: Request, error: Exception) -> Response:
    match error:
        case RefusalError():
            refusal = error
        case NipponError():
            refusal = RefusalError.of(error)
        case ComponentError():
            refusal = RefusalError(422, "bad-components", fault=error.message)
            refusal.line = error.line
        case RequestValidationError():
            refusal = _invalid(error.errors()[0])
        case HTTPException(status_code=405):
            response = RefusalError(405, "method").response(request.headers)
            response.headers.update(error.headers or {})
            return response
        case HTTPException():
            refusal = RefusalError(error.status_code, "not-json")
        case _:
            log.warning("database-away", extra={"cause": repr(getattr(error, "orig", error))})
            refusal = RefusalError(503, "database-away")
    return refusal.response(request.headers)


def answer_problems(app: FastAPI) -> None:
    ours = (RefusalError, NipponError, ComponentError)
    for kind in (*ours, RequestValidationError, HTTPException, *DATABASE_ERRORS):
        app.add_exception_handler(kind, _refuse)
