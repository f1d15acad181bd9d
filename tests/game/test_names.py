import pytest

from nippon import Game, UnreadableError
from nippon.bots import warnings_of
from nippon.components import (
    SHIPPED_IDS,
    ComponentError,
    components_of,
    fingerprint_of,
    oddities_of,
    read_components,
    shipped,
    standard,
    write_components,
)
from nippon.game import read_turn
from tests.named_set import named_set


def edited(change):
    data = standard().model_dump(mode="json")
    change(data)
    return components_of(data)


def test_names_and_notes_survive_a_file_and_a_record_letter_for_letter():
    box = named_set()
    assert read_components(write_components(box)) == box
    assert Game.from_record(Game(2, 1, components=box).record()).components == box
    assert box.notes["silk-1"] == 'Torn corner # “second” "copy" _x_'


def test_a_word_processor_s_quotes_read_like_straight_ones():
    text = write_components(standard()) + "[Names]\nTokyo = “Edo”  # its old name\n"
    assert read_components(text).names["tokyo"].of("ko") == "Edo"


def test_names_do_not_change_how_a_set_plays():
    assert fingerprint_of(edited(lambda d: d.update(names={"tokyo": "Edo"}))) == fingerprint_of(
        standard()
    )


@pytest.mark.parametrize(
    ("names", "path"),
    [
        ({"tokio": "Edo"}, ("names", "tokio")),
        ({"tokyo": {"en": "x" * 41}}, ("names", "tokyo", "en")),
        ({"tokyo": {"ko": "a\x1bb"}}, ("names", "tokyo", "ko")),
        ({"tokyo": {"fr": "Edo"}}, ("names", "tokyo", "fr")),
    ],
)
def test_a_wrong_name_is_refused_at_its_place(names, path):
    with pytest.raises(ComponentError) as refused:
        edited(lambda data: data.update(names=names))
    assert refused.value.path == path


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("invest red: tomioka mill", "invest red: silk-1"),
        ("invest red: Tomioka Mill 2", "invest red: silk-2"),
        ("지역 시장 빨강: 에도 목화 2 타일 2", "market red: tokyo silk 2 tile 2"),
        ("produce red: raw cotton lens", "produce red: silk lens"),
        ("trains red: 간사이와 세토 내해 연안 지방 north", "trains red: west north"),
    ],
)
def test_the_reader_takes_a_set_s_names(typed, written):
    assert str(read_turn(typed, named_set())) == written


def test_a_city_line_may_use_the_set_s_names():
    record = Game(2, 1, components=named_set()).record()
    head, cities = record.split("city sapporo")
    typed = cities.replace("city tokyo", "에도").replace("silk", "raw cotton")
    assert Game.from_record(f"{head}city sapporo{typed}").record() == record


def test_an_id_keeps_its_meaning_and_a_name_for_two_pieces_is_refused():
    box = edited(lambda d: d.update(names={"north": "South", "east": "Mid", "west": "Mid"}))
    assert str(read_turn("trains red: south", box)) == "trains red: south"
    with pytest.raises(UnreadableError, match="east or west"):
        read_turn("trains red: mid", box)
    assert [each.path for each in oddities_of(box)] == [("names", "north"), ("names", "west")]


@pytest.mark.parametrize("id", SHIPPED_IDS)
def test_nothing_is_odd_in_a_shipped_set(id):
    assert oddities_of(shipped(id)) == []


@pytest.mark.parametrize(
    ("path", "value", "odd"),
    [
        (("prices", "ship"), 50_000, ("prices", "ship")),
        (("prices", "wage"), 300, ("prices", "wage")),
        (("tracks", "mine", 5), 3, ("tracks", "mine", 5)),
        (("scoring", "points", 0, 1), 70, ("scoring", "points", 0, 1)),
        (("contracts", "entries", "c1", "gain", "yen"), 4, ("contracts", "c1", "gain", "yen")),
        (("achievements", "yen", "per"), 6, ("achievements", "yen", "per")),
        (("foreign", "values", 2), 20, ("foreign", "values", 2)),
        (("scoring", "points", 0, 0), 100, ("scoring", "points", 0, 0)),
        (("contracts", "entries", "c1", "needs"), [11], ("contracts", "c1", "needs")),
        (("names",), {"silk-1": "Silk 2"}, ("names", "silk-1")),
        (("names",), {"silk-1": "Mill #1"}, ("names", "silk-1")),
        (("factories", "entries", "silk-2"), {"gain": {"knowledge": 2}}, ("factories", "silk-2")),
    ],
)
def test_a_likely_slip_is_named(path, value, odd):
    def change(data):
        for key in path[:-1]:
            data = data[key]
        data[path[-1]] = value

    assert [each.path for each in oddities_of(edited(change))] == [odd]


def test_a_set_s_name_comes_before_our_korean_term():
    box = edited(lambda d: d.update(names={"sendai": "도쿄", "silk": "종이"}))
    turn = read_turn("market red: 도쿄 종이 1 tile 1", box)
    assert str(turn) == "market red: sendai silk 1 tile 1"


def test_a_set_that_the_bots_never_saw_the_like_of_is_warned_of():
    box = edited(lambda d: d["start"].update(points=[97, 98, 99, 100]))
    assert [(path, said.key) for path, said in warnings_of(box)] == [
        (("start",), "set-odd-unusual")
    ]


def test_a_remark_on_the_rules_stays_an_unknown_key():
    record = Game(2, 1).record().replace("P1:", "Rules revision: 2nd printing\nP1:", 1)
    assert "Rules revision: 2nd printing" in Game.from_record(record).record()
