"""./run with a real environment and real pip, around a tiny program with one tiny dependency."""

import json
import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.project.files import ROOT

PROGRAM = """
import json, sys, teapot
print(json.dumps([teapot.VERSION, *sys.argv[1:]]))
sys.exit(3 if "fail" in sys.argv else 0)
"""
PROJECT = '[project]\ndependencies = ["teapot"]\n[project.optional-dependencies]\n'
OTHER_PYTHON = "3.13" if sys.version_info[:2] == (3, 12) else "3.12"
OTHER_TAG = "cp" + OTHER_PYTHON.replace(".", "")


def make_wheel(folder, version, name="teapot", python="py3", requires=()):
    info = f"{name}-{version}.dist-info"
    metadata = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    metadata += [f"Requires-Dist: {other}" for other in requires]
    with zipfile.ZipFile(folder / f"{name}-{version}-{python}-none-any.whl", "w") as wheel:
        wheel.writestr(f"{name}.py", f"VERSION = {version}")
        wheel.writestr(f"{info}/METADATA", "\n".join(metadata))
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")


class Project:
    def __init__(self, folder):
        self.wheels, self.root = folder / "wheels", folder / "내 문서" / "nippon 게임"
        self.wheels.mkdir()
        self.path = os.environ["PATH"]
        shutil.copytree(ROOT / "scripts", self.root / "scripts")
        shutil.copy(ROOT / "run", self.root)
        for language in ("en", "ko"):
            name = f"src/nippon/locales/{language}/cli-run.ftl"
            self.write(name, (ROOT / name).read_text(encoding="utf-8"))
        self.write("src/nippon/__main__.py", PROGRAM)
        self.write("pyproject.toml", PROJECT)
        self.write("constraints.txt", "teapot==1\n")

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text, encoding="utf-8")

    def run(self, *arguments):
        offline = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": self.wheels.as_uri()}
        return subprocess.run(
            [sys.executable, self.root / "run", *arguments],
            cwd=self.wheels,
            env={
                **os.environ,
                **offline,
                "NIPPON_LANG": "en",
                "PYTHONUTF8": "1",
                "PATH": self.path,
            },
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )

    def go_online(self):
        """An index that can be reached has pip."""
        make_wheel(self.wheels, 1, "pip")

    def installed(self):
        return {path.stem for path in self.root.glob(".venv/**/*.dist-info")}

    def printed(self, *arguments):
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout), done.stderr


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.mark.full
def test_a_failed_install_resumes_and_then_nothing_is_installed_until_the_pins_change(project):
    failed = project.run("--lang", "ko", "play")
    assert (failed.returncode, failed.stdout) == (1, "")
    assert "설치하지 못했습니다" in failed.stderr
    assert "teapot" in failed.stderr
    assert "Traceback" not in failed.stderr

    # What a kill in the middle of unpacking leaves: the package's name without its files.
    packages = next(project.root.glob(".venv/**/site-packages")).relative_to(project.root)
    project.write(packages / "teapot-1.dist-info/METADATA", "Name: teapot\nVersion: 1")
    make_wheel(project.wheels, 1)
    make_wheel(project.wheels, 2)
    assert project.printed("play", "두 낱말")[0] == [1, "play", "두 낱말"]

    project.root = project.root.rename(project.root.parent.with_name("옮긴 폴더"))
    assert project.printed("play") == ([1, "play"], "")
    assert project.run("fail").returncode == 3

    project.write("constraints.txt", "teapot==2\n")
    assert project.printed("play")[0] == [2, "play"]


@pytest.mark.full
def test_a_pin_without_a_wheel_gives_way_with_those_that_need_it_and_the_others_hold(project):
    project.go_online()
    project.write("constraints.txt", "# Pins\ncup==1\nlid==1\nspout==1\nteapot==1\n")
    for version in (1, 2):
        make_wheel(project.wheels, version, requires=["cup", "lid"])
        make_wheel(project.wheels, version, "cup")
        make_wheel(project.wheels, version, "lid", requires=[f"spout=={version}"])
    make_wheel(project.wheels, 1, "spout", OTHER_TAG)
    make_wheel(project.wheels, 2, "spout")
    assert "in place of lid==1, spout==1." in project.printed("play")[1]
    assert {"cup-1", "lid-2", "spout-2", "teapot-1"} <= project.installed()


@pytest.mark.full
def test_a_python_without_wheels_is_told_of_one_that_has_them(project):
    project.go_online()
    project.path = str(project.wheels)
    nowhere = project.run("play")
    assert nowhere.returncode == 1
    assert "has no build for this system" in nowhere.stderr

    make_wheel(project.wheels, 1, python=OTHER_TAG)
    elsewhere = project.run("play")
    assert elsewhere.returncode == 1
    assert f"Install Python {OTHER_PYTHON} " in elsewhere.stderr
    for said in (nowhere.stderr, elsewhere.stderr):
        assert "teapot" in said
        assert "internet" not in said


@pytest.mark.full
def test_an_environment_whose_python_is_gone_is_made_again(project):
    make_wheel(project.wheels, 1)
    project.write(".venv/pyvenv.cfg", "home = nowhere\n")
    project.write(".venv/left-over", "")
    assert project.printed("play")[0] == [1, "play"]
    assert not (project.root / ".venv/left-over").exists()


@pytest.mark.full
def test_the_page_is_built_for_serve_alone_and_only_after_a_change(project):
    make_wheel(project.wheels, 1)
    build = """
        const fs = require("fs"), out = "../src/nippon/server/static";
        fs.mkdirSync(out, {recursive: true});
        fs.copyFileSync("index.html", out + "/index.html");
    """
    project.write("web/build.js", build)
    project.write("web/package.json", '{"scripts": {"build": "node build.js"}}')
    project.write("web/package-lock.json", '{"lockfileVersion": 3, "packages": {"": {}}}')
    page = project.root / "src/nippon/server/static/index.html"

    assert project.printed("play")[0] == [1, "play"]
    broken = project.run()
    assert broken.returncode == 1
    assert "./run play" in broken.stderr

    project.write("web/index.html", "first")
    assert project.printed()[0] == [1, "serve"]
    assert page.read_text() == "first"
    assert project.printed("--lang", "en") == ([1, "--lang", "en", "serve"], "")

    project.write("src/nippon/locales/ko/words.ftl", "good-silk = 비단")
    assert "Building" in project.printed("serve")[1]

    (project.root / "web/index.html").unlink()
    assert "the earlier one is used" in project.printed("serve")[1]
