"""A seat's name, its colour, and whether a bot plays it."""

from nippon.app.errors import RefusalError
from nippon.app.schemas.games import CompanyColour
from nippon.app.schemas.online import SeatChange
from nippon.app.tables import create
from nippon.app.tables.state import Seat
from nippon.app.tables.table import Edit


def change(edit: Edit, person: str, number: int, ask: SeatChange) -> None:
    state, seat = edit.state, edit.seat(number)
    if seat.person != person:
        edit.require_host(person)
        if seat.person:
            raise RefusalError(409, "seat-taken")
    if "bot" in ask.model_fields_set:
        _seat_bot(edit, person, seat, ask.bot)
    if ask.name and not (state.online and seat.open):
        rename(edit, seat, ask.name)
    if ask.colour:
        recolour(edit, seat, ask.colour)


def _seat_bot(edit: Edit, person: str, seat: Seat, bot: str | None) -> None:
    edit.require_host(person)
    if edit.state.online is None:
        seat.bot = bot and create.check_bot(bot)
        return
    edit.require_status("lobby")
    seat.bot = bot and create.check_bot(bot)
    seat.person, seat.link_hash, seat.name = None, None, (bot or "").capitalize()


def rename(edit: Edit, seat: Seat, name: str) -> None:
    """The chat and a group's history tell people apart by name."""
    others = (other for other in edit.state.seats if other is not seat and other.person)
    if edit.state.online and any(other.name.casefold() == name.casefold() for other in others):
        raise RefusalError(409, "name-taken")
    seat.name = name


def recolour(edit: Edit, seat: Seat, colour: CompanyColour) -> None:
    for other in edit.state.seats:
        if other is not seat and other.colour == colour:
            if other.person:
                raise RefusalError(409, "colour-taken")
            other.colour = seat.colour
    seat.colour = colour
