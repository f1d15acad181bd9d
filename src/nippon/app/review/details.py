"""A verdict's lines and causes, as they are stored and as a page is shown them."""

from collections.abc import Sequence
from functools import cache

from pydantic import TypeAdapter

from nippon.app.schemas.base import Said
from nippon.app.schemas.review import Explanation
from nippon.components import ComponentSet
from nippon.locales import Argument
from nippon.review import Contrast


@cache
def _adapter() -> TypeAdapter[Contrast]:
    return TypeAdapter(Contrast)


def write_detail(contrast: Contrast) -> str:
    return _adapter().dump_json(contrast).decode()


def read_detail(text: str) -> Contrast:
    """The first release kept none."""
    return _adapter().validate_json(text) if text else Contrast()


def explanation(
    contrast: Contrast, names: Sequence[Argument], components: ComponentSet
) -> Explanation:
    causes = contrast.causes
    return Explanation(
        line=list(contrast.line),
        played_line=list(contrast.played_line),
        reasons=[Said.of(cause.message(names, components)) for cause in causes],
        pieces=[piece for cause in causes for piece in cause.pieces],
        theme=causes[0].theme if causes else None,
    )
