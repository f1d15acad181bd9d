"""A text file for the browser to save."""

import re
from typing import NamedTuple

# Most file systems allow 255 bytes, and a browser adds " (1)" or ".crdownload".
_STEM_BYTES = 200
# Windows takes these for devices, with any extension.
_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\w", re.IGNORECASE)


class Download(NamedTuple):
    name: str
    text: str


def file_stem(title: str, default: str) -> str:
    """The title's words, as every system takes them for a file's name."""
    words = " ".join(re.findall(r"[\w-]+", title))
    stem = words.encode()[:_STEM_BYTES].decode(errors="ignore").strip(" -")
    return default if not stem or _DEVICE.fullmatch(stem) else stem
