import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from nippon.cli import COMMANDS
from nippon.components import load_components, standard
from tests.cli.terminal import GAMES

PART = GAMES / "legal/05-2p-part.nippon"


def process(*arguments, **environment):
    return subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env={**os.environ, "NIPPON_LANG": "en", **environment},
    )


def test_help_loads_no_numba():
    script = (
        "import sys; from nippon.cli import COMMANDS, main\n"
        "assert not any(main([*name, '--help']) for name in [[], *([name] for name in COMMANDS)])\n"
        "assert 'numba' not in sys.modules"
    )
    child = process("-c", script)
    assert (child.communicate()[1], child.returncode) == (b"", 0)


@pytest.mark.parametrize("command", COMMANDS)
def test_help_is_in_the_users_language(nippon, command):
    before, after = nippon("--lang", "ko", command, "--help"), nippon(command, "-h", "--lang=ko")
    assert before == after
    assert before.out.startswith(f"사용법: nippon {command}")
    for ran in (before, nippon(command, "--help")):
        assert ran.code == 0
        assert "help-" not in ran.out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("pley", 'Did you mean "play"?'),
        ("play --sead 1", 'There is no option --sead. Did you mean "--seed"?'),
        ("play --seed", "--seed needs a value."),
        ("play --players 5", "It must be a whole number from 2 to 4."),
        ("play --players two --lang ko", "2부터 4까지의 정수여야 합니다."),
        ("play --seconds nan", "--seconds"),
        ("play --round-end soon", "It must be last-row or empty-slot."),
        ("play human gredy", 'Did you mean "greedy"?'),
        ("play A B C D E", "5 seats are named, but there is room for 4."),
        ("replay", "FILE... is required."),
        ("replay x --json=yes", "--json takes no value."),
        ("components export a b", "Too many arguments: b"),
        ("--lang fr play", '--lang must be en or ko, not "fr".'),
    ],
)
def test_a_wrong_command_line_is_explained(nippon, arguments, said):
    ran = nippon(*arguments.split())
    assert ran.code == 2
    assert said in ran.err


@pytest.mark.parametrize(("encoding", "word"), [("cp949", "삿포로"), ("ascii", "Sapporo")])
def test_the_board_survives_a_narrow_encoding(encoding, word):
    arguments = ("-m", "nippon", "replay", PART, "--turns", "--lang", "ko")
    child = process(*arguments, PYTHONIOENCODING=encoding)
    shown = child.communicate()[0].decode(encoding)
    assert child.returncode == 0
    assert word in shown
    assert not re.search("[?■─]", shown)


@pytest.mark.parametrize("arguments", [["components", "export"], ["--help"]])
def test_a_closed_pipe_is_no_error_to_shout_about(arguments):
    with process("-m", "nippon", *arguments) as child:
        child.stdout.close()
        assert child.stderr.read() == b""


def test_a_set_is_exported_edited_and_checked(nippon):
    box = Path("내 상자.toml")
    assert nippon("components", "export", box).code == 0
    assert load_components(box) == standard()
    text = box.read_text(encoding="utf-8")
    assert nippon("components", "export").out == text

    box.write_text(text.replace("wage = 3000", "wage = 2000"), encoding="utf-16")
    assert "already exists" in nippon("components", "export", box).err
    checked = nippon("components", "check", box)
    assert checked.code == 0
    assert "changed from standard-1: prices\n" in checked.out

    box.write_text(text.replace("advance = 3", "advance = 0"), encoding="utf-8")
    refused = nippon("components", "check", box)
    assert refused.code == 1
    assert "[prices] advance: Must be a whole number from 1 to 20, not 0." in refused.err


def test_export_takes_one_file(nippon):
    ran = nippon("components", "export", "a.toml", "--out", "b.toml")
    assert (ran.code, ran.err.strip()) == (2, "Too many arguments: a.toml")
