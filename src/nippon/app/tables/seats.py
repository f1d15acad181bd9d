"""A seat's name, its colour, and whether a bot plays it."""

from nippon.app.errors import RefusalError
from nippon.app.names import free_name
from nippon.app.schemas.games import CompanyColour
from nippon.app.schemas.online import SeatChange
from nippon.app.tables import create, rights
from nippon.app.tables.state import Seat
from nippon.app.tables.table import Edit


def change(edit: Edit, person: str, number: int, ask: SeatChange) -> None:
    state, seat = edit.state, edit.seat(number)
    if state.online is None:
        edit.require_host(person)
        # A result is final, and History knows it by these names.
        edit.require_status("playing")
    elif seat.person == person:
        rights.require(state, person, "edit-seat")
    else:
        rights.require(state, person, "manage-seats")
        if seat.person:
            raise RefusalError(409, "seat-taken")
    if "bot" in ask.model_fields_set:
        if ask.bot != seat.bot and state.is_rated_now:
            state.rating = "helped"
        if ask.bot != seat.bot:
            state.challenge = None
        _seat_bot(edit, person, number, ask.bot)
    if state.online and ask.bot:
        seat.name = free_name(ask.name or ask.bot.capitalize(), _other_names(edit, seat))
    elif ask.name and not (state.online and seat.open):
        rename(edit, seat, ask.name)
    if ask.colour:
        recolour(edit, seat, ask.colour)


def _seat_bot(edit: Edit, person: str, number: int, bot: str | None) -> None:
    seat = edit.seat(number)
    if edit.state.online:
        rights.require(edit.state, person, "set-up")
        seat.person, seat.link_hash, seat.name = None, None, ""
    elif bot is None or seat.bot is None:
        played = any(turn.seat == number and turn.receipt for turn in edit.before.turns)
        seat.handed_over = bot is not None and played
    seat.bot = bot and create.check_bot(bot)


def _other_names(edit: Edit, seat: Seat) -> list[str]:
    return [other.name for other in edit.state.seats if other is not seat]


def rename(edit: Edit, seat: Seat, name: str) -> None:
    """The chat and a group's history tell people apart by name."""
    if name != seat.name and free_name(name, _other_names(edit, seat)) != name:
        raise RefusalError(409, "name-taken", name=name)
    seat.name = name


def recolour(edit: Edit, seat: Seat, colour: CompanyColour) -> None:
    for other in edit.state.seats:
        if other is not seat and other.colour == colour:
            if other.person:
                raise RefusalError(409, "colour-taken")
            other.colour = seat.colour
    seat.colour = colour
