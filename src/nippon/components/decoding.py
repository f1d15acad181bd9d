"""From a file's bytes to its text.

charset-normalizer makes the guess. Our files are ASCII but for a name or two, which is too little
for it: given a whole record, it takes 김철수 for Windows-1252, even in UTF-8. So it is shown only
the words in doubt, and only the encodings that they can be in.
"""

import codecs
import re
from typing import NamedTuple

_WIDE = ["utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_NOT_UNICODE = {"cp949": "CP949", "cp1252": "CP1252"}
_SAMPLE_BYTES = 512
# Some Hangul in CP949 is valid UTF-8 too: 창호 reads as "âȣ", a word with no plain letter.
_HANGUL_WORD = re.compile(rb"(?<![A-Za-z])(?:[\xc2-\xc8][\xa1-\xbf])+(?![A-Za-z])")


class Decoded(NamedTuple):
    text: str
    # The name of the encoding, if it is not Unicode and so is a guess.
    guessed: str | None = None


def decode(data: bytes) -> Decoded | None:
    """None for bytes that are not text."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or 0 in data.rstrip(b"\0"):
        return _guess(data, data, _WIDE, 0.2)
    as_utf8 = data.decode("utf-8", "ignore")
    if as_utf8.encode() == data and not _is_hangul(data):
        return Decoded(as_utf8)
    # Korean has two such bytes in a row. Nearly anything is valid CP1252, damaged UTF-8 too.
    encodings = ["cp949"] * bool(re.search(rb"[\x80-\xff]{2}", data))
    encodings += ["cp1252"] * as_utf8.isascii()
    words = b"".join(word + b" " for word in data.split() if not word.isascii())
    sample = words * (1 + _SAMPLE_BYTES // len(words))
    return _guess(data, sample, encodings, float("inf")) if encodings else None


def _is_hangul(utf8: bytes) -> bool:
    """Whether valid UTF-8 is such words alone, and not Western signs or words such as ½ and è."""
    words = b"".join(_HANGUL_WORD.findall(utf8)).decode()
    return max(words, default="") > "\xff" and _HANGUL_WORD.sub(b"", utf8).isascii()


def _guess(data: bytes, sample: bytes, encodings: list[str], mess: float) -> Decoded | None:
    from charset_normalizer import from_bytes

    best = from_bytes(sample, threshold=mess, cp_isolation=encodings).best()
    if best is None:
        return None
    return Decoded(data.decode(best.encoding), _NOT_UNICODE.get(best.encoding))
