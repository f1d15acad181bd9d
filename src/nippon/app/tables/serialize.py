"""Scenes and drafts as JSON. Most of their parts are the last step's, and are not written again."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter

from nippon.app.schemas.play import Draft, Offer
from nippon.game import (
    CityMarket,
    Company,
    Factory,
    Outlook,
    Pile,
    Position,
    Round,
    Score,
    Slot,
    Standing,
)

if TYPE_CHECKING:
    from nippon.game import Game


def _writer(kind: Any) -> Callable[..., bytes]:
    return TypeAdapter(kind).serializer.to_json


class _Shared:
    """Writes values that the game remembers, and so hands out again as the very same objects."""

    def __init__(self, write: Callable[[Any], bytes], room: int) -> None:
        self._write = write
        self._room = room
        # Each value is held, so that no other can take its id.
        self._written: dict[int, tuple[object, bytes]] = {}

    def _add(self, value: object) -> tuple[object, bytes]:
        if len(self._written) >= self._room:
            self._written.clear()
        known = self._written[id(value)] = value, self._write(value)
        return known

    def one(self, value: object) -> bytes:
        return (self._written.get(id(value)) or self._add(value))[1]

    def each(self, values: Iterable[object]) -> bytes:
        known = self._written.get
        return b"[%b]" % b",".join([(known(id(value)) or self._add(value))[1] for value in values])


def _list(kind: Any, room: int, lists: int) -> Callable[[Any], bytes]:
    """For a tuple that is shared as a whole, and whose items are when it is not."""
    return _Shared(_Shared(_writer(kind), room).each, lists).one


_POSITION = {
    "rounds": _list(Round, 16, 1),
    "slots": _list(Slot, 4096, 1024),
    "cities": _list(CityMarket, 8192, 1024),
    "factories": _list(Factory, 16_384, 1024),
    "rewards": _Shared(_writer(tuple[Pile, ...]), 1024).one,
    "companies": _Shared(_writer(Company), 4096).each,
}
_SHARED_FIELDS = set(_POSITION)
_position, _draft = _writer(Position), _writer(Draft)
_standings = _list(Standing, 4096, 1024)
_scores = _Shared(_writer(Score), 4096).each
_outlooks = _Shared(_writer(Outlook), 4096).each
_offers = _Shared(_writer(Offer), 16_384).each


def _scene(game: Game) -> list[bytes]:
    position = game._shared_position()
    scores, final_scores, outlooks = game._shared_scores()
    parts = [b'{"position":', _position(position, exclude=_SHARED_FIELDS)[:-1]]
    for name, write in _POSITION.items():
        parts += b',"', name.encode(), b'":', write(getattr(position, name))
    parts += b'},"standings":', _standings(game.standings()), b',"scores":', _scores(scores)
    parts += b',"final_scores":', _scores(final_scores), b',"consolidations":', _outlooks(outlooks)
    return [*parts, b"}"]


def scene_json(game: Game) -> str:
    """A `Scene`."""
    return b"".join(_scene(game)).decode()


def draft_json(draft: Draft, drafted: Game | None = None) -> str:
    """A `Draft`, or with the game that its steps were made on a `DraftView`."""
    parts = [_draft(draft, exclude={"offers"})[:-1], b',"offers":', _offers(draft.offers)]
    if drafted:
        parts += b',"scene":', *_scene(drafted)
    return b"".join([*parts, b"}"]).decode()
