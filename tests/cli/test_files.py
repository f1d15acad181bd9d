"""Every command takes `~`, names a full disk, and leaves nothing behind when it refuses."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from nippon.bots import warm_up, words_of
from nippon.files import write_whole
from nippon.server.storage.database import Database
from tests.cli.terminal import GAMES
from tests.disks import contents, files_limited_to

ARENA = ("arena", "random", "random", "--games", 1, "--workers", 1)
BALANCE = ("balance", "--bot", "random", "--games", 1, "--no-forced", "--workers", 1)


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "home"
    folder.mkdir()
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(folder))
    yield folder
    assert not (tmp_path / "~").exists()


@pytest.fixture(autouse=True, scope="module")
def compiled():
    warm_up()


def test_a_tilde_is_the_home_folder_in_every_path(nippon, home, monkeypatch):
    def made(*arguments):
        before = set(contents(home))
        ran = nippon(*arguments)
        assert ran.code == 0, ran.err
        return set(contents(home)) - before

    shutil.copy(GAMES / "legal" / "21-2p-part.nippon", home / "old.nippon")
    assert made("components", "export", "~/a.toml") == {"a.toml"}
    assert made("components", "export", "--out=~/b.toml", "--from=~/old.nippon") == {"b.toml"}
    assert nippon("components", "check", "~/*.toml").flat.count("is a valid set") == 2
    assert made("replay", "~/old.nippon") == set()
    assert "x" in made("play", "Ana", "Bo", "--save=~/x", "--components=~/a.toml")
    assert "old.nippon.json" in made("play", "~/old.nippon")
    monkeypatch.setenv("NIPPON_DATA", "~/data")
    assert "data/terminal" in made("play", "Ana", "Bo")
    Database.open(home / "data").close()
    assert made("backup", "~/b") == {"b"}
    assert "c/nippon.sqlite3" in made("restore", "~/b", "--data=~/c")
    assert "d.db" in made("restore", "~/b", "--database=sqlite:///~/d.db")
    assert list(map(Path, words_of("~/bot ~/net"))) == [home / "bot", home / "net"]


@pytest.mark.parametrize("command", [ARENA, BALANCE], ids=lambda command: command[0])
def test_a_run_looks_for_its_folder_at_home(nippon, home, command):
    (home / "run").mkdir()
    (home / "run" / f"{command[0]}.json").write_text("{")
    ran = nippon(*command, "--out=~/run")
    assert ran.code == 1
    assert str(home / "run") in ran.err


@pytest.mark.parametrize(
    ("room", "command"),
    [
        (0, ("components", "export", "new/deep/set.toml")),
        (0, ("components", "export", "kept.toml", "--force")),
        (0, ("play", "Ana", "Bo")),
        (200, ("play", "Ana", "Bo", "--save", "new/game.nippon")),
        (0, (*ARENA, "--out", "new/match")),
        (0, (*BALANCE, "--out", "new/study")),
        pytest.param(400, (*ARENA, "--out", "new/match"), marks=pytest.mark.full),
        (0, ("study", "drills", "--out", "new/drills.json")),
        (0, ("study", "averages", "--out", "kept.toml")),
        (0, ("serve", "--port", 0, "--no-browser", "--data", "new/data")),
        (20_000, ("serve", "--port", 0, "--no-browser", "--data", "new/data")),
        (20_000, ("backup", "new/games.backup", "--data", "old")),
        (20_000, ("backup", "kept.toml", "--force", "--data", "old")),
        (20_000, ("restore", "old/nippon.sqlite3", "--data", "new/data")),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else None,
)
def test_a_full_disk_is_named_and_nothing_is_left(nippon, tmp_path, room, command):
    (tmp_path / "kept.toml").write_text("mine")
    if "old" in " ".join(map(str, command)):
        Database.open(tmp_path / "old").close()
    before = contents(tmp_path)
    with files_limited_to(room):
        ran = nippon(*command, "--lang", "ko")
    assert ran.code == 1
    assert "디스크가 가득 찼습니다" in ran.err
    assert contents(tmp_path) == before


@pytest.mark.parametrize(
    "command",
    [
        ("play", "Ana", "Bo", "--save", "new/game.nippon", "--components", "missing.toml"),
        (*ARENA[:5], "--out", "new/match", "--cluster", " "),
        (*BALANCE[:6], "--out", "new/study", "--cluster", " "),
        ("study", "drills", "--out", "new/drills.json", "--workers", 1, "--cluster", "x"),
        ("study", "drills", "--out", "."),
        ("components", "export", "new/set.toml", "--from", "missing.nippon"),
        ("components", "export", ".", "--force"),
        ("serve", "--data", "new/data", "--port", 0, "--notify", "pigeon"),
        ("backup", "new/games.backup", "--data", "new/data"),
        ("restore", "missing.backup", "--data", "new/data"),
        ("recover", "--data", "new/data"),
    ],
    ids=lambda command: command[0],
)
def test_a_refused_command_leaves_nothing_behind(nippon, tmp_path, command):
    ran = nippon(*command)
    assert ran.code in (1, 2)
    assert "bug report" not in ran.err
    assert contents(tmp_path) == {}


@pytest.mark.skipif(sys.platform == "win32", reason="links, modes and pipes of POSIX")
def test_writing_keeps_a_link_a_mode_and_a_pipe(tmp_path):
    file, link, pipe = (tmp_path / name for name in ("file", "link", "pipe"))
    file.touch(0o600)
    link.symlink_to(file)
    write_whole(link, b"new")
    assert (link.is_symlink(), file.read_bytes(), file.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole(pipe, b"through")
        assert reader.read() == b"through"


def test_the_next_write_clears_what_a_killed_one_left(tmp_path):
    killed = (
        "import os, pathlib, nippon.files\n"
        "with nippon.files.replacing(pathlib.Path('monday')) as partial:\n"
        "    partial.write_text('half'); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", killed], cwd=tmp_path, check=False).returncode == 9
    assert len(contents(tmp_path)) == 1
    write_whole(tmp_path / "tuesday", b"whole")
    assert contents(tmp_path) == {"tuesday": b"whole"}


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs Linux")
def test_output_to_a_full_disk_is_one_line():
    command = [sys.executable, "-m", "nippon", "--lang=en", "components", "export"]
    with Path("/dev/full").open("w") as full:
        ran = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, check=False)
    assert (ran.returncode, ran.stderr) == (1, "The system refused: the disk is full\n")
