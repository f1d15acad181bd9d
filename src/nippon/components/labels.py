"""The words on a set's pieces: their display names, and an owner's notes."""

import unicodedata
from collections.abc import Callable, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from nippon.components import capacities
from nippon.components.parts import Part, frozen, keyed_by
from nippon.components.values import fault, shown
from nippon.components.words import ACHIEVEMENTS, CITIES, GOODS, REGIONS
from nippon.locales import printable

MAX_NAME_LENGTH = 40
MAX_NOTE_LENGTH = 200

# Each piece that may have a name, with its kind.
NAMED: dict[str, str] = {
    **dict.fromkeys(REGIONS, "region"),
    **dict.fromkeys(CITIES, "city"),
    **dict.fromkeys(GOODS, "good"),
    **dict.fromkeys(capacities.FACTORY_IDS, "factory"),
}
_BOARDS = ("start", "prices", "slots", "levels", "influence", "tracks", "transport", "scoring")
_TILES = ("rewards", "achievements", "foreign", "regions", "city_tiles", "contracts", "factories")
NOTED = (
    *NAMED,
    *capacities.CONTRACT_IDS,
    *(f"achievement-{name}" for name in ACHIEVEMENTS),
    *_BOARDS,
    *_TILES,
)


def _line_within(limit: int) -> Callable[[object], str]:
    def check(value: object) -> str:
        if isinstance(value, str):
            text = unicodedata.normalize("NFC", " ".join(value.split()))
            if len(text) <= limit and printable(text) == text:
                return text
        raise fault("text", limit=limit, found=shown(value))

    return check


_Name = Annotated[
    str, Field(max_length=MAX_NAME_LENGTH), BeforeValidator(_line_within(MAX_NAME_LENGTH))
]
_Note = Annotated[
    str, Field(max_length=MAX_NOTE_LENGTH), BeforeValidator(_line_within(MAX_NOTE_LENGTH))
]


class DisplayName(Part):
    """A language without a name shows the other's. One string stands for both."""

    en: _Name = ""
    ko: _Name = ""

    @classmethod
    def _arranged(cls, data: Any) -> Any:
        return data if isinstance(data, Mapping) else {"en": data, "ko": data}

    def of(self, language: str) -> str:
        return (self.ko or self.en) if language == "ko" else (self.en or self.ko)


def _without_blanks(entries: dict[str, Any]) -> dict[str, Any]:
    return frozen({id: text for id, text in entries.items() if text not in ("", DisplayName())})


Names = Annotated[dict[str, DisplayName], keyed_by(tuple(NAMED)), AfterValidator(_without_blanks)]
Notes = Annotated[dict[str, _Note], keyed_by(NOTED), AfterValidator(_without_blanks)]


def words_of(names: Mapping[str, DisplayName]) -> dict[str, Callable[[str], str]]:
    """The messages that these names replace, for `use_words`."""
    return {f"{NAMED[id]}-{id}": name.of for id, name in names.items()}
