"""The README's way in on Windows, under Wine: from a ZIP to a whole game and the table."""

import json
import shutil
import socket
import subprocess

import pytest

from nippon import Game
from scripts import ROOT
from scripts.bundle import OUTPUT
from tests.install.test_installs import fetch, is_listening, unpack
from tests.lab.processes import wait_for
from tests.platforms.wine import Wine

pytestmark = pytest.mark.full


def test_run_cmd_installs_plays_a_whole_game_and_serves_the_table(tmp_path):
    with Wine(tmp_path / "wine") as wine:
        folder = unpack(wine.drive / "내려받은 파일" / "nippon 게임")
        play = ("play", "easy", "master", "--seconds", "0.02", "--save", "game.nippon")
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        played = wine.start("run.cmd", *play, cwd=folder, **pipes)
        said = played.communicate(b"", timeout=2400)[0].decode(errors="replace")
        assert played.returncode == 0, said[-4000:]
        assert Game.load(folder / "game.nippon").is_over

        # Node 24 cannot reserve its memory under Wine 8, so the page is the one built here.
        shutil.copytree(OUTPUT, folder / OUTPUT.relative_to(ROOT))
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        serve = ("serve", "--port", str(port), "--data", "data", "--no-browser")
        server = wine.start("run.cmd", *serve, cwd=folder, **pipes)
        wait_for(lambda: server.poll() is not None or is_listening(port), 1800)
        assert server.poll() is None, server.communicate()[0].decode(errors="replace")[-4000:]
        assert fetch(port, "/")[0] == "text/html"
        assert json.loads(fetch(port, "/api/tutorial")[1])
        wine.switch_off()
        server.communicate()
