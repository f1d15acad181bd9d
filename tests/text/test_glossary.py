"""Every message keeps to docs/glossary.md."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from nippon import locales

GLOSSARY = Path(__file__).parents[2] / "docs" / "glossary.md"
TERMS = GLOSSARY.read_text(encoding="utf-8").split("\n## ")[1]
ROWS = [line.split("|")[1:-1] for line in TERMS.splitlines() if line.startswith("| ")][1:]
AVOIDED = {
    word.strip(): korean.strip()
    for _, korean, never in ROWS
    for word in never.split(",")
    if word.strip()
}
# Words that merely contain an avoided one.
UNRELATED = re.compile("패턴|입니다")
# These show record notation, as it is typed.
NOTATION = {"wanted-reward", "play-help-examples"}

FORMATS = {
    "write thousands out, as 2,000": r"\d\s?천|\d\s?만\s?엔|[천만] 엔|\dK\b",
    "group the digits of yen": r"\d{4}\s?(엔|yen)",
    "write a multiplier as ×2": r"\dx(?![a-z\d])|(?<![\[\w])x\d|\d x \d",
}
MOUSE_AND_KEYS = re.compile(
    r"mouse|hover|click|\bpoint at|Page Up|\((Home|End|←|→)\)|Keyboard|마우스|클릭|키보드", re.I
)


def wordings(pattern, touch=False):
    """The pattern's text with all its variants, and 0 for whatever is filled in."""
    return "".join(
        element.value if isinstance(element, ast.TextElement) else filled(element.expression, touch)
        for element in pattern.elements
    )


def filled(expression, touch):
    if not isinstance(expression, ast.SelectExpression):
        return "0"
    variants = [
        v for v in expression.variants if not (touch and v.key.to_json().get("name") == "mouse")
    ]
    return "\n".join(wordings(variant.value, touch) for variant in variants)


def messages(files):
    return {
        f"{path.parent.name}/{path.name}: {entry.id.name}": entry.value
        for path in sorted(Path(locales.__file__).parent.glob(files))
        if path.name != "web-lazy-search.ftl"  # never shown
        for entry in parse(path.read_text(encoding="utf-8")).body
        if isinstance(entry, ast.Message) and entry.id.name not in NOTATION
    }


@pytest.fixture(scope="module")
def everything():
    return messages("*/*.ftl")


def test_korean_has_one_term_for_each_thing(everything):
    assert AVOIDED["턴"].startswith("차례")
    texts = {place: UNRELATED.sub("", wordings(pattern)) for place, pattern in everything.items()}
    assert [
        f"{place}: {word} should be {term}"
        for place, text in texts.items()
        for word, term in AVOIDED.items()
        if word in text
    ] == []


@pytest.mark.parametrize("advice", FORMATS)
def test_numbers_have_one_format(everything, advice):
    wrong = re.compile(FORMATS[advice])
    assert [place for place, pattern in everything.items() if wrong.search(wordings(pattern))] == []


def test_the_page_writes_a_true_minus_sign(everything):
    on_page = {
        place: wordings(pattern) for place, pattern in everything.items() if "/web-" in place
    }
    assert [place for place, text in on_page.items() if re.search(r"(^|[ (])-\d", text)] == []


def test_a_touch_screen_hears_of_no_mouse_or_keys(everything):
    assert [
        place
        for place, pattern in everything.items()
        if "/cli-" not in place and MOUSE_AND_KEYS.search(wordings(pattern, touch=True))
    ] == []
