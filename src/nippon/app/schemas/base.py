"""The parts that every schema shares: strict requests, people's text, and refusals."""

import sys
import unicodedata
from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, SerializeAsAny
from pydantic_core import PydanticCustomError, PydanticKnownError

from nippon.app.limits import CHAT_LENGTH, NAME_LENGTH, TITLE_LENGTH
from nippon.app.names import is_visible
from nippon.locales import Message

# A browser builds each schema when it first needs it, which takes a second off its start.
_LAZY = sys.platform == "emscripten"
# These would let a name reverse the text around it, or pass for an empty one.
_UNSEEN = set("\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufeff")


def tidy(text: str) -> str:
    """One line of composed characters, with nothing that a terminal or a database would obey."""
    kept = (
        " " if unicodedata.category(char) in ("Cc", "Cs") else char
        for char in text
        if char not in _UNSEEN
    )
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def _said(text: str) -> str:
    if not (text := tidy(text)):
        raise PydanticCustomError("blank", "The text is blank")
    return text


def _name(text: str) -> str:
    if not is_visible(text):
        raise PydanticCustomError("blank", "The name cannot be seen")
    return _said(text)


def _title(text: str) -> str:
    return tidy(text) if is_visible(text) else ""


def _within(limit: int, clean: Callable[[str], str]) -> AfterValidator:
    """Composing makes a few characters longer, so the limit holds for what is stored too."""

    def check(text: str) -> str:
        if len(text := clean(text)) > limit:
            raise PydanticKnownError("string_too_long", {"max_length": limit})
        return text

    return AfterValidator(check)


Name = Annotated[str, Field(min_length=1, max_length=NAME_LENGTH), _within(NAME_LENGTH, _name)]
Title = Annotated[str, Field(max_length=TITLE_LENGTH), _within(TITLE_LENGTH, _title)]
ChatText = Annotated[str, Field(min_length=1, max_length=CHAT_LENGTH), _within(CHAT_LENGTH, _said)]
Count = Annotated[int, Field(ge=0, le=2**31 - 1)]
SeatNumber = Annotated[int, Field(ge=1, le=4)]
Token = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,100}$")]
Language = Literal["en", "ko"]


class Ask(BaseModel):
    """A request's body. "2" or 2.5 is not a count, and an unknown field is a mistake."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=_LAZY)


class Answer(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=_LAZY)


class Said(Answer):
    """A Fluent message. An argument is a number, plain text, or another message."""

    key: str
    # Written by its own type: trying each member of the union was most of an offer's cost.
    args: dict[str, SerializeAsAny["int | float | str | Said"]]

    @classmethod
    def of(cls, message: Message) -> "Said":
        json: Any = message.to_json()
        return cls.model_validate({"args": {}, **json})


class Problem(Answer):
    """The body of every refusal."""

    code: str = Field(description="Stable, such as `stale`, `illegal` or `not-found`.")
    message: Said
    text: str = Field(description="The message in the language of `Accept-Language`.")
    rule: str | None = Field(description="The rule that a turn or a record broke.")
    line: int | None = Field(description="The line at fault in an imported file.")
