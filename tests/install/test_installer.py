"""The installer's choices, with pip's answers given. test_launcher.py has the real pip."""

import subprocess
import sys

import pytest
from packaging.requirements import Requirement

from scripts import installer, pythons
from scripts.checks import read_plan
from scripts.installer import NoWheelsError, Pip
from scripts.messages import SetupError
from tests.project.files import ROOT

PINS = installer.read_pins()


def answering(monkeypatch, succeeds):
    """A pip that only notes the pins of each real install."""
    installs = []

    def run(_, arguments, pins=()):
        if "--dry-run" not in arguments:
            installs.append(pins)
        return subprocess.CompletedProcess([], int(not succeeds(arguments, pins)), b"")

    monkeypatch.setattr(Pip, "_run", run)
    return Pip(sys.executable), installs


@pytest.mark.parametrize("lacking", [PINS[:1], PINS[-1:], PINS[40:42], PINS[::17]])
def test_only_the_pins_without_wheels_are_dropped(monkeypatch, lacking):
    pip, installs = answering(monkeypatch, lambda _, pins: not set(pins) & set(lacking))
    pip.install(["numba"], bytecode=True)
    assert installs == [PINS, [pin for pin in PINS if pin not in lacking]]


@pytest.mark.parametrize(
    ("succeeds", "error"),
    [
        pytest.param(lambda arguments, _: False, SetupError, id="offline"),
        pytest.param(lambda arguments, _: "--dry-run" in arguments, SetupError, id="full disk"),
        pytest.param(lambda arguments, _: "numba" not in arguments, NoWheelsError, id="no wheel"),
    ],
)
def test_other_failures_are_told_apart_and_drop_no_pin(monkeypatch, succeeds, error):
    pip, installs = answering(monkeypatch, succeeds)
    with pytest.raises(error):
        pip.install(["numba"], bytecode=True)
    assert installs == [PINS]


@pytest.mark.parametrize(("installed", "chosen"), [("3.15", "3.13"), ("3.12", "3.12")])
def test_an_intel_mac_gets_a_python_that_it_has_or_the_newest_with_numba(
    monkeypatch, installed, chosen
):
    pip, _ = answering(monkeypatch, lambda arguments, _: not {"3.14", "3.15"} & set(arguments))

    def describe(command):
        return installed if command[-1].endswith(installed) else "3.14", "win-amd64"

    monkeypatch.setattr(pythons, "describe", describe)
    other = pythons.with_wheels(pip, ["numba"])
    assert (other.version, bool(other.command)) == (chosen, chosen == installed)


@pytest.mark.parametrize(
    ("system", "machine", "python", "expected"),
    [
        ("darwin", "x86_64", "3.13", {"numba==0.62.1", "cryptography==48.0.1"}),
        ("darwin", "arm64", "3.15", {"numpy==2.5.5"}),
        ("win32", "AMD64", "3.11", {"numpy==2.4.6"}),
    ],
)
def test_each_system_has_one_pin_for_each_package(system, machine, python, expected):
    here = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    pins = [pin for pin in map(Requirement, PINS) if not pin.marker or pin.marker.evaluate(here)]
    assert sorted(pin.name for pin in pins) == sorted({Requirement(pin).name for pin in PINS})
    assert expected <= {f"{pin.name}{pin.specifier}" for pin in pins}


@pytest.mark.parametrize(
    ("words", "marks", "lints", "platforms"),
    [
        ("", "not full", True, False),
        ("--full", "full or not full", True, True),
        ("--slow", "full", False, True),
        ("--full ruff", "full or not full", True, False),
        ("--full tests/lab", "full or not full", False, False),
        ("tests/platforms --slow", "full", False, True),
    ],
)
def test_check_installs_wine_and_the_other_browsers_only_for_their_tests(
    monkeypatch, words, marks, lints, platforms
):
    monkeypatch.chdir(ROOT)
    plan = read_plan(words.split())
    assert (plan.marks, "ruff" in plan.steps, plan.has_platform_tests) == (marks, lints, platforms)
