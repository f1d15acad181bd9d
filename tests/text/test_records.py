import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nippon.components import standard
from nippon.game import (
    MAX_RECORD_BYTES,
    Options,
    UnreadableError,
    read_record,
    read_record_file,
    write_record,
)
from nippon.locales import printable

GAMES = Path(__file__).parents[1] / "conformance"
TEXT = (GAMES / "legal/05-2p-part.nippon").read_text(encoding="utf-8").replace("Pine", "소나무")
HEADER = read_record(TEXT).header


def rewritten(source):
    record = read_record(source)
    return write_record(record.header, [entry for _, entry in record.entries()])


def edited(old, new):
    assert old in TEXT
    return TEXT.replace(old, new, 1)


def test_every_conformance_game_is_written_as_it_was_read():
    """But for those that carry a set, whose TOML may be laid out in any way."""
    paths = [*GAMES.glob("legal/*.nippon"), *GAMES.glob("illegal/*.nippon")]
    assert len(paths) > 80
    for path in paths:
        text = path.read_text(encoding="utf-8")
        assert rewritten(text).strip() == re.sub(" *#.*", "", text).strip()


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp949"]
)
@pytest.mark.parametrize("line_end", ["\r\n", "\r", "  \n\n"])
def test_a_file_from_notepad_reads_like_a_clean_one(encoding, line_end):
    assert rewritten(TEXT.replace("\n", line_end).encode(encoding)) == rewritten(TEXT)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("nippon 1", "Friday: P1 against P2\nNippon 2015\n=====\n  NIPPON  １ # the format"),
        ("nippon 1", "\ufeffnippon 1"),
        ("P1: Crane", " ｐ１ ：\tCrane "),
        ("P1: Crane", "P1 Crane"),
        ("P1 knowledge blue: 3", "```\nP1 knowledge blue: 3"),
        ("components: standard-1\n", ""),
        ("round-end: empty-slot", "Round End  Empty Slot # the player aid's way"),
        ("city sapporo: bento bulb paper clock", "도시 삿포로 도시락, 전구, 종이, 시계"),
        ("2x coal, 2x yen", "2× 석탄 2X 엔"),
        ("draw yellow blue", "뽑기: 노랑, 파랑"),
        ("P1 knowledge blue: 3", "P1: knowledge blue 3"),
    ],
)
def test_what_people_type(old, new):
    assert rewritten(edited(old, new)) == rewritten(TEXT)
    assert read_record(edited(old, new)).warnings == ()


def test_options_that_are_left_out_have_their_defaults():
    text = re.sub("(round-end|final-reward).*\n", "", TEXT)
    assert read_record(text).header.options == Options("last-row", True)


def test_unknown_keys_are_kept_with_a_warning():
    text = edited("P1: Crane", "Export date: 3 May\nCity: 서울 # at home\nround-edn: x\nP1: Crane")
    record = read_record(text)
    assert record.header.extra == {"Export date": "3 May", "City": "서울", "round-edn": "x"}
    assert record.warnings[0].text("en").startswith('Line 2: the header key "Export date"')
    assert record.warnings[2].text("en").endswith('Did you mean "round-end"?')
    assert read_record(rewritten(text)).header == record.header


@pytest.mark.parametrize("before", ["P1: Crane", "components:", "draw yellow"])
@pytest.mark.parametrize("key", ["P1 rating", "P2 colour", "city-tiles"])
def test_an_unknown_key_may_begin_like_a_known_one(before, key):
    text = edited(before, f"{key}: red\n{before}")
    assert read_record(rewritten(text)).header == replace(HEADER, extra={key: "red"})


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("nippon 1", "nippon 2", 1, "has format 2"),
        ("nippon 1\n", "", 1, "not a Nippon record"),
        ("P2:", "P1:", 3, '"P1" is given twice. It is also on line 2.'),
        ("P2:", "P3:", 17, 'lacks the line "P2: name"'),
        ("P2:", "P5:", 3, "there is no P5"),
        ("Crane", "x" * 101, 2, "at most 100"),
        ("Crane", "Cr\x1b[2Jane", 2, "control characters"),
        ("standard-1", "my-box", 4, '"my-box" is not built in'),
        ("standard-1", "box\n| id = 'box'\n| yen 3", 6, "not valid TOML"),
        ("empty-slot", "emty-slot", 5, 'Did you mean "empty-slot"?'),
        ("final-reward: no", "some words", 6, "not a header line"),
        ("city sendai", "city sapporo", 8, "given twice"),
        ("city sendai", "city sendia", 8, 'Did you mean "sendai"?'),
        ("city sendai", "# city sendai", 17, 'lacks a "city" line for: sendai'),
        ("bento bulb paper clock", "bento bulb paper paper", 7, "four different goods"),
        ("bento bulb paper clock", "bento bulb paper", 7, "four different goods"),
        ("2x coal,", "2x cole,", 15, "in place of a bonus"),
        ("draw yellow", "darw yellow", 17, 'Did you mean "draw"?'),
        ("P1 invest blue", "P1 invset blue", 20, 'Did you mean "invest"?'),
    ],
)
def test_a_fault_has_its_line(old, new, line, said):
    with pytest.raises(UnreadableError) as caught:
        list(read_record(edited(old, new), "game.nippon").entries())
    assert caught.value.text("en").startswith(f"game.nippon:{line}: record: ")
    assert said in caught.value.text("en")


def test_lines_before_an_unreadable_one_are_given_first():
    entries = read_record(edited("P2 knowledge yellow", "P2 what")).entries()
    assert [next(entries)[0], next(entries)[0]] == [17, 18]
    with pytest.raises(UnreadableError):
        next(entries)


def test_a_record_may_stop_after_its_header():
    record = read_record(TEXT.partition("\n\n")[0])
    assert (record.header, record.header.rewards_line) == (HEADER, 15)
    assert list(record.entries()) == []


def test_a_file_over_one_megabyte_is_refused(tmp_path):
    path = tmp_path / "long.nippon"
    path.write_bytes(TEXT.encode().ljust(MAX_RECORD_BYTES, b"#"))
    assert read_record_file(path).header == HEADER
    path.write_bytes(TEXT.encode().ljust(MAX_RECORD_BYTES + 1, b"#"))
    with pytest.raises(UnreadableError) as caught:
        read_record_file(path)
    assert caught.value.message.key == "file-too-large"


def test_an_edited_set_is_carried_even_under_the_standard_id():
    prices = standard().prices.model_copy(update={"train": 4000})
    header = replace(HEADER, components=standard().model_copy(update={"prices": prices}))
    carried = read_record(write_record(header, [])).header.components
    assert (carried.id, carried.prices.train) == ("standard-1-edited", 4000)
    assert carried.factories == standard().factories


awkward = st.sampled_from(["#1 fan", ": )", "draw red", "consolidate", "nippon 2", "Ｐ２： x", "|"])
names = (st.text(min_size=1, max_size=30) | awkward).map(printable).map(str.strip).filter(bool)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(names, min_size=2, max_size=4).map(tuple))
def test_names_survive_writing_and_reading(names):
    header = replace(HEADER, names=names)
    assert read_record(write_record(header, []).encode()).header == header


@pytest.mark.parametrize(
    "change",
    [{"names": ("a\nP3: b", "c")}, {"names": (" ", "c")}, {"extra": {"note": "a\ndraw red"}}],
)
def test_a_header_that_would_not_read_back_is_not_written(change):
    with pytest.raises(UnreadableError):
        write_record(replace(HEADER, **change), [])
