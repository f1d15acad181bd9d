"""The ways that people get Nippon, each from nothing. These download packages."""

import os
import re
import shutil
import socket
import subprocess
import sys
import urllib.request
import zipfile

import pytest

from nippon import Game
from tests.lab.processes import wait_for
from tests.project.files import ROOT, project_files

pytestmark = pytest.mark.full

SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"
# Each extra, and something that fails without it.
EXTRAS = {
    "arena": "from choix import ilsr_pairwise_dense",
    "tune": "from cmaes import SepCMA",
    "train": "import nippon.lab.training.plot, nippon.lab.training.learner as l; l.Learner(0)",
    "cluster": "import nippon.lab.workers.cluster, distributed",
    "research": "import nippon.envs.openspiel, nippon.envs.pettingzoo as z; z.env().reset(seed=1)",
    "postgres": "import sqlalchemy; sqlalchemy.create_engine('postgresql+psycopg://')",
    "bench": "from nippon.lab.bench.rows import missing_peers; assert not missing_peers()",
}


def run(*command, env, cwd, typed=""):
    done = subprocess.run(
        command, env=env, cwd=cwd, input=typed, capture_output=True, encoding="utf-8", timeout=1200
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done


def unpack(folder):
    """As a download arrives: through a ZIP, with no .git and no executable bits."""
    archive = folder.with_name("download.zip")
    archive.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(archive, "w") as packed:
        for path in project_files():
            packed.write(path, path.relative_to(ROOT))
    shutil.unpack_archive(archive, folder)
    return folder


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    """A machine with git and a shell, but no Node and nothing compiled."""
    folder = tmp_path_factory.mktemp("machine")
    if sys.platform == "win32":
        places = os.environ["PATH"].split(os.pathsep)
        path = os.pathsep.join(place for place in places if not shutil.which("node", path=place))
    else:
        for program in ("git", "sh"):
            (folder / program).symlink_to(shutil.which(program))
        path = str(folder)
    assert shutil.which("node", path=path) is None
    outside = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    own = {"NIPPON_CACHE": str(folder / "cache"), "NIPPON_LANG": "en", "PYTHONUTF8": "1"}
    return {**outside, **own, "PATH": path}


@pytest.fixture(scope="module")
def venv(tmp_path_factory, env):
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", folder, env=env, cwd=folder)
    return folder / SCRIPTS


def test_run_plays_from_a_zip_in_a_folder_with_hangul_and_spaces(tmp_path, env):
    folder = unpack(tmp_path / "내려받은 파일" / "nippon 게임")
    play = ["play", "human", "greedy", "--seed", "1", "--save", "첫 게임.nippon"]
    run(sys.executable, "run", *play, env=env, cwd=folder, typed="consolidate\nquit\n")
    game = Game.load(folder / "첫 게임.nippon")
    assert game.turns == 2
    assert "P1 consolidate" in game.record()
    assert not (folder / "web" / "node_modules").exists()

    moved = folder.rename(tmp_path / "옮긴 폴더")
    again = run(sys.executable, moved / "run", "--help", env=env, cwd=tmp_path)
    assert "replay" in again.stdout
    assert again.stderr == ""


def test_a_wheel_serves_the_page_and_brings_each_extra(tmp_path, env, venv):
    source = unpack(tmp_path / "source")
    run(venv / "pip", "wheel", "--no-deps", "-w", tmp_path, source, env=env, cwd=tmp_path)
    shutil.rmtree(source)
    wheel = next(tmp_path.glob("nippon-*.whl")).as_uri()
    install_and_serve(wheel, tmp_path, env, venv)
    install_and_use_extras(wheel, tmp_path, env, venv)


def test_a_git_url_serves_the_page_and_brings_each_extra(tmp_path, env, venv):
    source = unpack(tmp_path / "source")
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "-m", "Test"]):
        run("git", *step, env=os.environ, cwd=source)
    # After `name @`, older pips refuse a git URL that has no host.
    url = "git+" + source.as_uri().replace("file://", "file://localhost")
    install_and_serve(url, tmp_path, env, venv)
    install_and_use_extras(url, tmp_path, env, venv)


def install(requirement, folder, env, venv):
    run(venv / "pip", "uninstall", "--yes", "nippon", env=env, cwd=folder)
    run(venv / "pip", "install", "-c", ROOT / "constraints.txt", requirement, env=env, cwd=folder)


def install_and_use_extras(url, folder, env, venv):
    install(f"nippon[{','.join(EXTRAS)}] @ {url}", folder, env, venv)
    for use in EXTRAS.values():
        run(venv / "python", "-c", use, env=env, cwd=folder)


def install_and_serve(url, folder, env, venv):
    install(f"nippon @ {url}", folder, env, venv)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    serve = [venv / "nippon", "serve", "--port", str(port), "--data", "data", "--no-browser"]
    with subprocess.Popen(serve, env=env, cwd=folder) as server:
        try:
            wait_for(lambda: server.poll() is not None or is_listening(port), 600)
            kind, page = fetch(port, "/")
            assets = re.findall(r'(?:src|href)="(/[^"]+)"', page.decode())
            kinds = {asset: fetch(port, asset)[0] for asset in assets}
        finally:
            server.kill()
    assert kind == "text/html"
    assert {"text/javascript", "text/css"} <= set(kinds.values())
    # A missing file might be answered with the page.
    assert "text/html" not in kinds.values()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def fetch(port, path):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(f"http://127.0.0.1:{port}{path}", timeout=300) as answer:
        body = answer.read()
        assert body
        return answer.headers.get_content_type(), body
