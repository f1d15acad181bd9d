"""Text for people, in English and Korean, from the Fluent files beside this module."""

from nippon.locales.language import LANGUAGES, current_language, set_language
from nippon.locales.message import Argument, Message, excerpt, listed, printable, word

__all__ = [
    "LANGUAGES",
    "Argument",
    "Message",
    "current_language",
    "excerpt",
    "listed",
    "printable",
    "set_language",
    "word",
]
