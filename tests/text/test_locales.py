import ast
import json
import pickle
import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from nippon import locales
from nippon.components import Perks, words
from nippon.locales import Message, current_language, excerpt, listed, set_language, word

FOLDER = Path(locales.__file__).parent
FILES = sorted({path.name for path in FOLDER.glob("*/*.ftl")})


@pytest.fixture(autouse=True)
def no_language(monkeypatch):
    for variable in ("NIPPON_LANG", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    set_language(None)
    yield
    set_language(None)


class Variables(Visitor):
    def __init__(self, entry):
        self.names = set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def messages(lang, name):
    body = parse((FOLDER / lang / name).read_text(encoding="utf-8")).body
    assert [entry.content for entry in body if isinstance(entry, ftl.Junk)] == []
    return [entry for entry in body if isinstance(entry, ftl.Message)]


def variables(lang, name):
    return {entry.id.name: entry for entry in messages(lang, name)}


class Plurals(Variables):
    """The variables that are shown, as against those that only pick a plural form."""

    def visit_SelectExpression(self, node):
        self.visit(node.variants)


@pytest.mark.parametrize("name", FILES)
def test_both_languages_have_the_same_keys_and_variables(name):
    english, korean = variables("en", name), variables("ko", name)
    assert english.keys() == korean.keys()
    for key in english:
        assert Plurals(english[key]).names <= Variables(korean[key]).names, key
        assert Plurals(korean[key]).names <= Variables(english[key]).names, key


@pytest.mark.parametrize("left_out", ["web-", "cli-"])
def test_no_key_is_defined_twice(left_out):
    names = [name for name in FILES if not name.startswith(left_out)]
    keys = Counter(entry.id.name for name in names for entry in messages("en", name))
    assert [key for key, count in keys.items() if count > 1] == []


@pytest.mark.parametrize("lang", locales.LANGUAGES)
def test_every_message_can_be_put_into_words(lang):
    for name in FILES:
        for entry in [] if name.startswith("web-") else messages(lang, name):
            text = Message(entry.id.name, dict.fromkeys(Variables(entry).names, 2)).text(lang)
            assert text != entry.id.name or text.isalpha()
            assert not re.search("[\u2068\u2069]", text)


def test_every_key_that_the_source_names_exists():
    known = {key for name in FILES if not name.startswith("web-") for key in variables("en", name)}
    named = {
        node.args[0].value
        for path in FOLDER.parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("say", "Message")
        if node.args and isinstance(node.args[0], ast.Constant)
    }
    assert len(named) > 100
    assert named - known == set()


def test_every_word_of_the_game_has_a_name():
    kinds = {
        "good": words.GOODS,
        "colour": words.COLOURS,
        "action": words.ACTIONS,
        "track": words.TRACKS,
        "region": words.REGIONS,
        "city": words.CITIES,
        "achievement": words.ACHIEVEMENTS,
        "bonus": words.BONUSES,
        "source": words.SOURCES,
        "perk": Perks.model_fields,
    }
    keys = {word(kind, name).key for kind, names in kinds.items() for name in names}
    assert keys <= variables("ko", "words.ftl").keys()


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({"LANG": "ko_KR.UTF-8"}, "ko"),
        ({"LANG": "ko_KR.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "ko"}, "ko"),
        ({"LC_ALL": "en_US", "NIPPON_LANG": "KO"}, "ko"),
        ({"LANG": "kok_IN"}, "en"),
    ],
)
def test_the_language_follows_the_environment(monkeypatch, environment, language):
    for variable, value in environment.items():
        monkeypatch.setenv(variable, value)
    assert current_language() == language


def test_a_chosen_language_comes_first(monkeypatch):
    monkeypatch.setenv("NIPPON_LANG", "en")
    set_language("ko")
    assert str(word("good", "silk")) == "비단"
    assert word("good", "silk").text("en") == "silk"
    with pytest.raises(ValueError, match="fr"):
        set_language("fr")


def test_nested_messages_travel():
    message = listed([word("good", "silk"), 12000, "{ $x } [b]"], "or")
    assert message.text("en") == "silk, 12,000 or { $x } [b]"
    assert Message.from_json(json.loads(json.dumps(message.to_json()))) == message
    assert pickle.loads(pickle.dumps(message)) == message


def test_an_excerpt_cannot_steer_a_terminal():
    assert excerpt("a\x1b[2J\n\u202eb") == "a?[2J??b"
    assert excerpt("x" * 100, 5) == "xxxxx..."
