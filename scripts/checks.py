"""./check: install what the tests need, then run every lint and test."""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from scripts import ROOT, bundle, environment, programs
from scripts.launch import find_node
from scripts.messages import SetupError, choose_language

_EXTRAS = ("dev", "bench", "cluster", "postgres", "research", "train")
_CORES = min(os.cpu_count() or 1, 8)
_LINT_IMPORTS = "from importlinter.cli import lint_imports_command as main; main()"
_COMPILE = "import nippon.bots; nippon.bots.warm_up()"

Outcome = subprocess.CompletedProcess[bytes]


def _python(*arguments: str) -> Outcome:
    return subprocess.run(
        [environment.PYTHON, *arguments],
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        check=False,
    )


# They run side by side, longest first. The compile is here so that no test waits for it.
_STEPS: dict[str, Callable[[], Outcome]] = {
    "compile": lambda: _python("-c", _COMPILE),
    "mypy": lambda: _python("-m", "mypy"),
    "web-lint": lambda: find_node().npm("run", "lint"),
    "web-check": lambda: find_node().npm("run", "check"),
    "web-test": lambda: find_node().npm("test"),
    "imports": lambda: _python("-c", _LINT_IMPORTS),
    "ruff": lambda: _python("-m", "ruff", "check"),
    "format": lambda: _python("-m", "ruff", "format", "--check"),
}


def main(arguments: list[str]) -> int:
    choose_language([])
    names = [*_STEPS, "pytest"]
    parser = argparse.ArgumentParser(prog="./check", description="Run every lint and test.")
    parser.add_argument("--full", action="store_true", help="add the slow tests, marked `full`")
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"only these: {', '.join(names)}")
    options = parser.parse_args(arguments)
    if unknown := set(options.steps) - set(names):
        parser.error(f"no such step: {', '.join(sorted(unknown))}")
    try:
        return _check(options.steps or names, options.full)
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _check(steps: list[str], full: bool) -> int:
    started = time.monotonic()
    # The tests start Python hundreds of times, and each would compile the sources anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor(1) as beside:
        others = beside.submit(_install_other_tools, steps)
        environment.ensure(environment.requirements(_EXTRAS))
    if missing := others.result():
        print(f"The tests need {', '.join(missing)}. See docs/install.md.", file=sys.stderr)
        print(f"On Debian: sudo apt install {' '.join(missing)}", file=sys.stderr)
        return 1

    side_by_side = [step for step in _STEPS if step in steps]
    with ThreadPoolExecutor(_CORES) as pool:
        passed = dict(zip(side_by_side, pool.map(_passes, side_by_side), strict=True))
    if "pytest" in steps:
        passed["pytest"] = _tests_pass(full)

    failed = [step for step, ok in passed.items() if not ok]
    verdict = f"FAILED: {', '.join(failed)}" if failed else "All checks passed"
    print(f"{verdict} ({time.monotonic() - started:.0f} s)")
    return 1 if failed else 0


def _install_other_tools(steps: list[str]) -> list[str]:
    """Set up what these steps need besides Python, and return the programs that are missing."""
    if "pytest" in steps:
        if missing := programs.provide():
            return missing
        bundle.build(find_node())
    if any(step.startswith("web-") for step in steps):
        bundle.install_tools(find_node())
    return []


def _passes(step: str) -> bool:
    started = time.monotonic()
    done = _STEPS[step]()
    verdict = "FAIL" if done.returncode else "ok"
    report = f"{verdict:4} {step} ({time.monotonic() - started:.0f} s)\n"
    if done.returncode:
        report += done.stdout.decode(errors="replace")
    print(report, end="", flush=True)
    return done.returncode == 0


def _tests_pass(full: bool) -> bool:
    pytest = ["-m", "pytest", "-q", "-n", str(_CORES), "--dist", "worksteal", "--durations", "10"]
    if full:
        pytest += ["-m", "full or not full"]
    return subprocess.call([environment.PYTHON, *pytest], cwd=ROOT) == 0
