import random

import pytest

from nippon.components import load_components, read_components, standard, write_components
from nippon.components.decoding import decode
from nippon.game import read_record
from tests.cli.terminal import GAMES

RECORD = (GAMES / "legal" / "01-4p-whole.nippon").read_text(encoding="utf-8")
SET = write_components(standard())
WESTERN = "Álvaro José Müller Zoë François Søren Åsa Àlex Þór Weiß Conceição Kääriäinen É"
KOREAN = "창호 김철수 영희 똠방 홍 철호 치호 효치 최창호 Kim철수 짱구 金哲洙"
ELSEWHERE = "Łukasz Łódź Çağrı 田中 Дмитрий Σοφία محمد Nguyễn 김🎲 ★Aki★ £5 ½ è öö ·· ±3"


def saved(text, name, encoding):
    return text.replace("Crane", name).replace('"standard-1"', f'"{name}"').encode(encoding)


@pytest.mark.parametrize(("encoding", "names"), [("CP1252", WESTERN), ("CP949", KOREAN)])
def test_a_file_that_is_not_unicode_gives_the_name_and_a_warning(encoding, names, tmp_path):
    for name in names.split():
        record = read_record(saved(RECORD, name, encoding))
        assert record.header.names[0] == name
        assert [encoding in warning.text("ko") for warning in record.warnings] == [True]
        (tmp_path / "box.toml").write_bytes(saved(SET, name, encoding))
        with pytest.warns(UnicodeWarning, match=f"box.toml: .*{encoding}"):
            assert load_components(tmp_path / "box.toml").id == name


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_unicode_is_never_taken_for_anything_else(encoding):
    for name in f"{WESTERN} {KOREAN} {ELSEWHERE}".split():
        record = read_record(saved(RECORD, name, encoding))
        assert (record.header.names[0], record.warnings) == (name, ())
    assert read_components(saved(SET, "창호", encoding)).id == "창호"


def test_korean_names_by_the_hundred():
    choose = random.Random(1).choice
    syllables = "민서지현준우윤하은수영호철창환태찬진희도연치천홍혜효화훈"
    for _ in range(200):
        name = choose(["", *"김이박최정홍"]) + choose(syllables) + choose(syllables)
        assert decode(f"P1: {name}\n".encode("cp949")) == (f"P1: {name}\n", "CP949")


def test_bytes_that_are_both_hangul_and_western_utf8_are_read_as_utf8():
    assert decode("철채".encode("cp949")) == ("öä", None)


@pytest.mark.parametrize("name", ["김철수", "José"])
def test_damaged_utf8_is_refused(name):
    assert decode(f"P1: {name}\n".encode() + b"P2: \xff\n") is None
