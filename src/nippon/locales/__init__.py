"""Text for people, in English and Korean, from the Fluent files beside this module."""

from nippon.locales.language import LANGUAGES, current_language, set_language
from nippon.locales.message import Argument, Message, excerpt, listed, printable, use_words, word

__all__ = [
    "LANGUAGES",
    "Argument",
    "Message",
    "current_language",
    "excerpt",
    "listed",
    "printable",
    "set_language",
    "use_words",
    "word",
]
