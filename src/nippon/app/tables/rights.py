"""Who may do what at an online table. docs/online.md prints this, and a test compares the two."""

from typing import Literal, NamedTuple

from nippon.app.errors import RefusalError
from nippon.app.schemas.online import Act
from nippon.app.storage import OPERATOR
from nippon.app.tables.state import Seat, TableState

Role = Literal["anybody", "player", "late", "resigned", "host", "last", "operator"]
Roles = tuple[Role, ...]


class Right(NamedTuple):
    """The roles that may do a thing, in each state of a table."""

    lobby: Roles = ()
    running: Roles = ()
    paused: Roles = ()
    over: Roles = ()
    # What somebody at the table is told whose role is the wrong one.
    refusal: str | None = None


def _started(
    *roles: Role, lobby: Roles = (), over: Roles = (), refusal: str | None = None
) -> Right:
    return Right(lobby, roles, roles, over, refusal)


def _always(*roles: Role) -> Right:
    return Right(roles, roles, roles, roles)


_SEATED: Roles = ("player", "late", "resigned")
RIGHTS: dict[Act, Right] = {
    "join": Right(lobby=("anybody",)),
    "chat": _always("anybody"),
    "set-up": Right(lobby=("host",)),
    "manage": _always("host"),
    "edit-seat": _started("player", "late", lobby=("player",), refusal="resigned"),
    "link": _started(*_SEATED, lobby=("player",), over=_SEATED),
    "manage-seats": _started("host", lobby=("host",)),
    "reissue": _started("host"),
    "move": Right(running=("player",), refusal="stand-in"),
    "take-back": _started("player"),
    "pause": Right(running=("player",)),
    "resume": Right(paused=("player", "host")),
    "stand-in": _started("player", "host"),
    "take-over": _started("player", lobby=("player",)),
    "abandon": _started("player"),
    "vote": _started("player", "late", "host", lobby=("player", "host")),
    "return": _started("late", refusal="resigned"),
    "resign": _started("player", "late"),
    "leave": _started(*_SEATED, lobby=("player",)),
    "rematch": Right(over=(*_SEATED, "host")),
    "delete": _started(
        "resigned",
        "last",
        lobby=("player", "host"),
        over=(*_SEATED, "host"),
        refusal="still-playing",
    ),
    "destroy": _always("operator"),
}


def allowed(state: TableState, person: str) -> list[Act]:
    if state.online is None:
        return []
    roles, stage = _roles(state, person), _stage(state)
    return [act for act, right in RIGHTS.items() if not roles.isdisjoint(getattr(right, stage))]


def require(state: TableState, person: str, act: Act) -> None:
    if state.online is None:
        raise RefusalError(409, "not-online")
    roles, right = _roles(state, person), RIGHTS[act]
    now: Roles = getattr(right, _stage(state))
    if not roles.isdisjoint(now):
        return
    ever = {*right.lobby, *right.running, *right.paused, *right.over}
    if not now and (ever == {"anybody"} or roles & ever):
        raise RefusalError(
            409, "paused" if state.paused and right.running else f"is-{state.status}"
        )
    if right.refusal and (state.seats_of(person) or "host" in roles):
        raise RefusalError(409, right.refusal)
    if ever == {"anybody"}:
        raise RefusalError(403, "barred")
    if ever == {"operator"}:
        raise RefusalError(403, "operator-only")
    raise RefusalError(403, "host-only" if ever == {"host"} else "not-seated")


def _stage(state: TableState) -> str:
    if state.status == "playing":
        return "paused" if state.paused else "running"
    return "lobby" if state.status == "lobby" else "over"


def _roles(state: TableState, person: str) -> set[Role]:
    held: dict[Role, bool] = {
        "anybody": person not in state.barred,
        "host": state.is_host(person),
        "last": state.members == {person},
        "operator": person == OPERATOR,
    }
    seated = {_role_in(seat) for seat in state.seats if seat.person == person}
    return seated | {role for role, holds in held.items() if holds}


def _role_in(seat: Seat) -> Role:
    return "player" if seat.stand_in is None else "late" if seat.late else "resigned"
