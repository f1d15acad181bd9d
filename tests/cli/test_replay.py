import json
import re
from pathlib import Path

from nippon.components import standard
from nippon.game import read_turn
from nippon.locales import Message
from tests.cli.terminal import GAMES

DOCS = Path(__file__).parents[2] / "docs"
WHOLE = GAMES / "legal/01-4p-whole.nippon"


def expected(record):
    return json.loads(record.with_suffix(".json").read_text(encoding="utf-8"))


def test_each_legal_file_gets_its_summary(nippon):
    records = sorted(GAMES.glob("legal/*.nippon"))
    ran = nippon("replay", *records, "--json")
    assert ran.code == 0
    for record, line in zip(records, ran.out.splitlines(), strict=True):
        summary, wanted = json.loads(line), expected(record)
        assert {key: summary[key] for key in wanted} == wanted


def test_each_illegal_file_gets_its_rule_and_line(nippon):
    records = sorted(GAMES.glob("illegal/*.nippon"))
    ran = nippon("replay", "--json", *records, "missing.nippon", WHOLE)
    *refusals, missing, legal = map(json.loads, ran.out.splitlines())
    assert (ran.code, missing["error"]["rule"], legal["to_move"]) == (1, "record", None)
    for record, refusal in zip(records, refusals, strict=True):
        last = len(record.read_text(encoding="utf-8").splitlines())
        assert (refusal["error"]["rule"], refusal["error"]["line"]) == (record.name[:2], last)


def test_a_refusal_names_the_file_the_line_and_the_rule(nippon):
    ran = nippon("replay", GAMES / "illegal/A1-knowledge.nippon")
    assert ran.code == 1
    assert re.search(r"A1-knowledge.nippon:\d+: A1: .*lens-1", ran.err)


def test_the_readable_form_tells_the_whole_game(nippon):
    ran = nippon("replay", WHOLE, "--turns")
    points = " ".join(str(player["points"]) for player in expected(WHOLE)["players"])
    assert f"total {points} " in ran.flat
    assert re.findall(r"Scoring (\d) of 3", ran.out) == ["1", "2", "3"]


def test_a_name_stays_text_and_a_warning_stays_off_the_json(nippon):
    text = WHOLE.read_text(encoding="utf-8").replace("P1: Crane", "P1: [red]:sun:\nclub: Seoul")
    Path("game.nippon").write_text(text, encoding="utf-8")
    assert "P1 [red]:sun:" in nippon("replay", "game.nippon").out
    ran = nippon("replay", "game.nippon", "--json")
    assert json.loads(ran.out)["round"] == 8
    assert '"club" is unknown' in ran.err


def test_the_examples_in_the_docs_and_the_help_are_read(nippon):
    page = (DOCS / "records.md").read_text(encoding="utf-8")
    Path("game.nippon").write_text(page.split("```")[1].removeprefix("text"), encoding="utf-8")
    assert json.loads(nippon("replay", "game.nippon", "--json").out)["turns"] == 3

    pairs = re.findall(r"^\| `([a-z][^`]*)` \| `([가-힣][^`]*)` \|", page, re.MULTILINE)
    examples = (Message("play-help-examples").text(lang).split("\n") for lang in ("en", "ko"))
    pairs += zip(*examples, strict=True)
    assert len(pairs) == 21
    for english, korean in pairs:
        assert str(read_turn(korean, standard())) == str(read_turn(english, standard())) == english


def test_a_pattern_that_the_shell_left_alone_is_filled_in(nippon):
    Path("[old]").mkdir()
    for name, record in (("b", WHOLE), ("a", GAMES / "legal/01-4p-part.nippon")):
        Path(f"[old]/{name}.nippon").write_bytes(record.read_bytes())
    ran = nippon("replay", "[old]/*.nippon", "none-*.nippon", "--json")
    part, whole, missing = map(json.loads, ran.out.splitlines())
    assert (part["winners"], whole["to_move"], missing["error"]["rule"]) == ([], None, "record")
