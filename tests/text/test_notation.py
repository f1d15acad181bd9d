import pickle
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nippon.components import standard, words
from nippon.game import IllegalError, UnreadableError, read_turn, terms, turns
from nippon.locales import Message, word

SET = standard()
quick = settings(max_examples=200, deadline=None, derandomize=True)


def several(strategy):
    return st.lists(strategy, max_size=4).map(tuple)


one_of = st.sampled_from
colours, goods, numbers = one_of(words.COLOURS), one_of(words.GOODS), st.integers(0, 20)
placements = st.builds(
    turns.Placement, one_of(words.CITIES), goods, numbers, numbers, st.none() | goods
)
shipments = st.builds(turns.Shipment, one_of(list(SET.contracts.entries)), several(goods))
rewards = st.builds(turns.Reward, numbers, one_of(words.BONUSES)) | st.just(turns.Reward(2, None))
clauses = st.one_of(
    st.builds(turns.Invest, colours, one_of(list(SET.factories.entries))),
    st.builds(turns.Produce, colours, several(goods)),
    st.builds(turns.Market, colours, several(placements)),
    st.builds(turns.Machinery, colours, several(goods | st.just("spare"))),
    st.builds(turns.Climb, one_of(["knowledge", "mine"]), colours, numbers),
    st.builds(
        turns.Transport, one_of(["trains", "ships"]), colours, several(one_of(words.REGIONS))
    ),
    st.builds(turns.Export, colours, several(shipments)),
    st.just(turns.Consolidate()),
    st.builds(turns.Consolidate, rewards, st.none() | one_of(words.ACHIEVEMENTS)),
    st.builds(turns.Advance, one_of(words.TRACKS)),
)
any_turn = st.builds(turns.Turn, several(clauses).filter(bool), st.none() | st.integers(0, 9))


@quick
@given(any_turn)
def test_a_turn_survives_writing_and_reading_legal_or_not(turn):
    text = str(turn)
    wide = "".join("\u3000" if c == " " else chr(ord(c) + 0xFEE0) for c in text)
    bare = text.replace(":", "").replace(",", "")
    for typed in (text, text.upper(), wide, bare, text.replace(" ", " \t ") + " # why not"):
        assert read_turn(typed, SET) == turn


vocabulary = [form for kind in terms.ALL for form in kind.forms] + list("cpx-;:,.23²٣") + ["tile"]


@quick
@given(st.text() | st.lists(one_of(vocabulary)).map(" ".join))
def test_any_text_is_a_turn_or_unreadable(text):
    with suppress(UnreadableError):
        turn = read_turn(text, SET)
        assert read_turn(str(turn), SET) == turn


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("P1 생산 빨강: 비단 종이", "P1 produce red: silk paper"),
        ("p 2: Invest GRAY lens 2.", "P2 invest grey: lens-2"),
        ("산업 투자 흰색: 렌즈–2", "invest white: lens-2"),
        ("산업투자 흰색 렌즈2", "invest white: lens-2"),
        (
            "지역  시장 노랑: 도쿄 비단 2 영향력 타일 2、요코하마 렌즈 1개 타일3 밀어내기 종이",
            "market yellow: tokyo silk 2 tile 2, yokohama lens 1 tile 3 bump paper",
        ),
        ("석탄 검정: 2; 프리액션 석탄;", "mine black: 2; advance mine"),
        ("합병: 3× 석탄 on 석탄", "consolidate: 3x coal on mine"),
        ("합병: 보상 타일 3배 엔 배 업적", "consolidate: 3x yen on ships"),
        ("합병 추가 업적 계약서", "consolidate: extra on contracts"),
        ("합병: 3×엔 업적 배", "consolidate: 3x yen on ships"),
        ("consolidate x4 blueprint", "consolidate: 4x blueprints"),
        ("consolidate: extra 2x on ship", "consolidate: extra on ships"),
        ("기계 파랑: 비단, 예비", "machinery blue: silk spare"),
        ("배 회색: 북부 남부", "ships grey: north south"),
        ("수출 빨강: 계약서 4 비단 렌즈 C1 종이", "export red: c4 silk lens, c1 paper"),
    ],
)
def test_what_people_type(typed, written):
    assert str(read_turn(typed, SET)) == written


@pytest.mark.parametrize(
    ("kind", "forms"),
    [
        ("good", terms.GOODS),
        ("colour", terms.COLOURS),
        ("action", terms.VERBS),
        ("track", terms.TRACKS),
        ("region", terms.REGIONS),
        ("city", terms.CITIES),
        ("bonus", terms.BONUSES),
        ("achievement", terms.ACHIEVEMENTS),
    ],
)
def test_every_word_on_screen_can_be_typed(kind, forms):
    for meaning in set(forms.forms.values()):
        assert forms.forms[word(kind, meaning).text("ko").replace(" ", "")] == meaning


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("prodcue red: silk", 'Did you mean "produce"?'),
        ("produce red: slik", 'Did you mean "silk"?'),
        ("생산 빨강: 비딘", 'Did you mean "비단"?'),
        ("market red: tokio silk 1 tile 1", 'Did you mean "tokyo"?'),
        ("market red: tokyo silk 1 tlie 1", 'Did you mean "tile"?'),
        ("produce silk", 'Found "silk" in place of a worker\'s colour'),
        ("invest red:", "stops short of a factory"),
        ("invest red: lens-5", "no factory lens-5. It has: lens-1, lens-2, lens-3, lens-4."),
        ("export red: c9 silk", "no contract c9"),
        ("mine red: -1", 'Found "-1"'),
        ("mine red: 1.5", 'Found "1.5"'),
        ("mine red: 1,5", '"5" does not belong here'),
        ("mine red: " + "9" * 99, "in place of a whole number"),
        ("mine red: 1 advance mine", '"advance" does not belong here'),
        ("consolidate\nconsolidate", "one line"),
        ("produce red:" + " silk" * 500, "at most 2,000"),
        ("P1", "stops short of an action"),
    ],
    ids=lambda text: text[:30],
)
def test_what_cannot_be_read_says_why(typed, said):
    with pytest.raises(UnreadableError) as caught:
        read_turn(typed, SET)
    assert caught.value.rule == "record"
    assert said in caught.value.text("en")


def test_errors_keep_their_place_through_pickling():
    message = Message("file-missing")
    for error in (UnreadableError(message), IllegalError("A1", message)):
        copy = pickle.loads(pickle.dumps(error.at("game.nippon", 1057)))
        assert type(copy) is type(error)
        assert copy.text("en") == f"game.nippon:1057: {error.rule}: There is no such file."
