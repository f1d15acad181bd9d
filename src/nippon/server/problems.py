"""Every way of saying no: to a request, and to the operator who starts the server."""

import logging
from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from sqlalchemy.exc import InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from nippon.app.errors import REFUSED, RefusalError, invalid_field
from nippon.files import DiskFault
from nippon.locales import Message, printable

log = logging.getLogger("nippon.server")


class StartError(Exception):
    """Why a command cannot go on. Its words are the Fluent message `serve-CODE`."""

    def __init__(self, code: str, **args: int | str | Message) -> None:
        self.code = code
        shown = {key: printable(v) if isinstance(v, str) else v for key, v in args.items()}
        self.message = Message(f"serve-{code}", shown)
        super().__init__(code)

    def __str__(self) -> str:
        return self.message.text()


class DiskError(StartError):
    """As text it is for the operator, and names the database. A visitor gets its `refusal`."""

    def __init__(self, fault: DiskFault, database: str, cause: str) -> None:
        super().__init__(f"disk-{fault}", database=database)
        self.fault = fault
        self.cause = cause

    def refusal(self) -> RefusalError:
        return RefusalError(503, self.code)


DATABASE_ERRORS = (DiskError, OperationalError, InterfaceError, PoolTimeoutError)
PROBLEMS = (*REFUSED, RequestValidationError, HTTPException, *DATABASE_ERRORS)


def response_to(refusal: RefusalError, headers: Mapping[str, str]) -> Response:
    body = refusal.problem(headers.get("accept-language", "")).model_dump_json()
    again = {"Retry-After": "1"} if refusal.status in (429, 503) else None
    return Response(body, refusal.status, again, "application/json")


def refusal_for(error: Exception) -> RefusalError:
    """For one of `PROBLEMS`."""
    match error:
        case _ if isinstance(error, REFUSED):
            return RefusalError.of(error)
        case DiskError():
            return error.refusal()
        case RequestValidationError():
            return invalid_field(error.errors()[0])
        case HTTPException():
            return RefusalError(error.status_code, "not-json")
    log.warning("database-away", extra={"cause": repr(getattr(error, "orig", error))})
    return RefusalError(503, "database-away")


async def _refuse(request: Request, error: Exception) -> Response:
    return response_to(refusal_for(error), request.headers)


def answer_problems(app: FastAPI) -> None:
    for kind in PROBLEMS:
        app.add_exception_handler(kind, _refuse)
