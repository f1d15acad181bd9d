"""Scenes and drafts as JSON. Most of their parts are the last step's, and are not written again."""

from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter

from nippon.app.schemas.play import Draft, DraftView, Offer, Scene
from nippon.game import CityMarket, Company, Factory, Outlook, Pile, Position, Round, Standing


class _Shared:
    """Writes values that the game remembers, and so hands out again as the very same objects."""

    def __init__(self, kind: Any, room: int) -> None:
        self._dump = TypeAdapter(kind).dump_json
        self._room = room
        # Each value is held, so that no other can take its id.
        self._written: dict[int, tuple[object, str]] = {}

    def one(self, value: object) -> str:
        known = self._written.get(id(value))
        if known is None:
            if len(self._written) >= self._room:
                self._written.clear()
            known = self._written[id(value)] = value, self._dump(value).decode()
        return known[1]

    def each(self, values: Iterable[object]) -> str:
        return f"[{','.join(map(self.one, values))}]"


_POSITION = {
    "rounds": _Shared(tuple[Round, ...], 1).one,
    "cities": _Shared(CityMarket, 8192).each,
    "factories": _Shared(Factory, 16_384).each,
    "rewards": _Shared(tuple[Pile, ...], 1024).one,
    "companies": _Shared(Company, 4096).each,
}
_SCENE = {"standings": _Shared(Standing, 4096).each, "consolidations": _Shared(Outlook, 4096).each}
_DRAFT = {"offers": _Shared(Offer, 16_384).each}
_dump_position = TypeAdapter(Position).dump_json


def _fields(whole: object, shared: dict[str, Any]) -> str:
    return ",".join(f'"{name}":{write(getattr(whole, name))}' for name, write in shared.items())


def scene_json(scene: Scene) -> str:
    position = _dump_position(scene.position, exclude={*_POSITION}).decode()[1:-1]
    position += f",{_fields(scene.position, _POSITION)}"
    rest = scene.model_dump_json(exclude={"position", *_SCENE})[1:-1]
    return f'{{"position":{{{position}}},{rest},{_fields(scene, _SCENE)}}}'


def draft_json(draft: Draft) -> str:
    rest = draft.model_dump_json(exclude={"scene", *_DRAFT})[1:-1]
    scene = f',"scene":{scene_json(draft.scene)}' if isinstance(draft, DraftView) else ""
    return f"{{{rest},{_fields(draft, _DRAFT)}{scene}}}"
