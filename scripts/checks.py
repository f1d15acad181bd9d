"""./check: install what the tests need, then run every lint and test.

Installing, compiling and linting overlap: each step starts as soon as what it needs is there.
"""

import argparse
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from scripts import ROOT, bundle, environment, programs
from scripts.launch import find_node
from scripts.messages import SetupError, choose_language

_EXTRAS = ("dev", "arena", "bench", "cluster", "postgres", "research", "site", "train", "tune")
_PLATFORM_TESTS = ROOT / "tests" / "platforms"
_CORES = min(os.cpu_count() or 1, 8)
_LINT_IMPORTS = "from importlinter.cli import lint_imports_command as main; main()"
_COMPILE = (
    "import gc; from nippon import bots; gc.set_threshold(100_000); "
    "bots.warm_up(); bots.warm_up_baselines()"
)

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


# Each step, with the part of the set-up that it waits for.
_STEPS: dict[str, tuple[str, Callable[[], Outcome]]] = {
    "compile": ("game", lambda: _python("-c", _COMPILE)),
    "ruff": ("python", lambda: _python("-m", "ruff", "check")),
    "format": ("python", lambda: _python("-m", "ruff", "format", "--check")),
    "imports": ("python", lambda: _python("-c", _LINT_IMPORTS)),
    "mypy": ("python", lambda: _python("-m", "mypy")),
    "web-lint": ("page", lambda: find_node().npm("run", "lint")),
    "web-check": ("page", lambda: find_node().npm("run", "check")),
    "web-test": ("page", lambda: find_node().npm("test")),
}
_NAMES = [*_STEPS, "pytest"]


@dataclass(frozen=True)
class Plan:
    steps: list[str]
    tests: list[str]
    marks: str

    @property
    def has_platform_tests(self) -> bool:
        chosen = [Path(test.partition("::")[0]) for test in self.tests] or [ROOT]
        covered = any(
            path.is_relative_to(_PLATFORM_TESTS) or _PLATFORM_TESTS.is_relative_to(path)
            for path in chosen
        )
        return covered and "pytest" in self.steps and self.marks != "not full"


class MissingProgramsError(Exception):
    pass


def main(arguments: list[str]) -> int:
    choose_language([])
    plan = read_plan(arguments)
    started = time.monotonic()
    # The tests start Python hundreds of times, and each would compile the sources anew.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    try:
        failed = _failures(plan)
    except (SetupError, MissingProgramsError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    verdict = f"FAILED: {', '.join(failed)}" if failed else "All checks passed"
    print(f"{verdict} ({time.monotonic() - started:.0f} s)")
    return 1 if failed else 0


def read_plan(arguments: list[str]) -> Plan:
    parser = argparse.ArgumentParser(prog="./check", description="Run every lint and test.")
    speed = parser.add_mutually_exclusive_group()
    speed.add_argument("--full", action="store_true", help="add the slow tests, marked `full`")
    speed.add_argument("--slow", action="store_true", help="run the slow tests alone")
    about = f"only these steps ({', '.join(_NAMES)}), or the tests at these paths"
    parser.add_argument("only", nargs="*", metavar="STEP|PATH", help=about)
    options = parser.parse_intermixed_args(arguments)

    steps = [word for word in options.only if word in _NAMES]
    tests = []
    for word in (word for word in options.only if word not in _NAMES):
        path, separator, name = word.partition("::")
        if not Path(path).exists():
            parser.error(f"no such step or path: {word}")
        tests.append(f"{Path(path).resolve()}{separator}{name}")
    if tests or options.slow or "pytest" in steps:
        steps += ["compile", "pytest"]
    marks = "full" if options.slow else "full or not full" if options.full else "not full"
    return Plan([name for name in _NAMES if name in steps or not steps], tests, marks)


def _failures(plan: Plan) -> list[str]:
    linting = threading.Semaphore(max(1, _CORES - 1))
    stopped = threading.Event()

    def run(step: str) -> bool:
        needs, command = _STEPS[step]
        ready[needs].result()
        # The tests wait for the compile, so it waits for no lint.
        if step == "compile":
            return _passes(step, command)
        with linting:
            return not stopped.is_set() and _passes(step, command)

    with ThreadPoolExecutor(2 * len(_NAMES)) as pool:
        try:
            ready = _set_up(plan, pool)
            running = {step: pool.submit(run, step) for step in plan.steps if step in _STEPS}
            for part in ready.values():
                part.result()
            tested = "pytest" not in plan.steps or (running["compile"].result() and _test(plan))
            passed = {step: done.result() for step, done in running.items()} | {"pytest": tested}
        finally:
            stopped.set()
    return [step for step, ok in passed.items() if not ok]


def _set_up(plan: Plan, pool: ThreadPoolExecutor) -> dict[str, Future[object]]:
    # Most modules of these packages are never imported, so Python compiles them on demand.
    def install(*extras: str) -> object:
        return environment.ensure(environment.requirements(extras), bytecode=False)

    def install_tools() -> object:
        game.result()
        return install(*_EXTRAS, *(["platforms"] if plan.has_platform_tests else []))

    def build_page() -> None:
        node = bundle.system_node()
        if node is None:
            game.result()
            node = find_node()
        bundle.install_tools(node)
        bundle.build(node)

    game = pool.submit(install)
    ready = {"game": game, "python": pool.submit(install_tools)}
    if any(step == "pytest" or step.startswith("web-") for step in plan.steps):
        ready["page"] = pool.submit(build_page)
    if "pytest" in plan.steps:
        ready = {"programs": pool.submit(_provide_programs, plan), **ready}
    return ready


def _provide_programs(plan: Plan) -> None:
    if missing := programs.provide(plan.has_platform_tests):
        raise MissingProgramsError(
            f"The tests need {', '.join(missing)}. docs/install.md says where to get each."
        )


def _passes(step: str, command: Callable[[], Outcome]) -> bool:
    started = time.monotonic()
    done = command()
    verdict = "FAIL" if done.returncode else "ok"
    report = f"{verdict:4} {step} ({time.monotonic() - started:.0f} s)\n"
    if done.returncode:
        report += done.stdout.decode(errors="replace")
    print(report, end="", flush=True)
    return done.returncode == 0


def _test(plan: Plan) -> bool:
    # A test spends a third of its time waiting for a server, a clock or the next frame.
    workers = ["-n", str(_CORES + 1), "--dist", "worksteal"]
    pytest = ["-m", "pytest", "-q", *workers, "--durations", "10", "-m", plan.marks, *plan.tests]
    return subprocess.call([environment.PYTHON, *pytest], cwd=ROOT) == 0
