"""What the figures were measured on."""

import platform
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from nippon.lab.bench.rows import PEERS
from nippon.lab.workers import cores


def describe_machine() -> dict[str, str]:
    facts = {
        "processor": _processor(),
        "cores": str(cores()),
        "system": f"{platform.system()} {platform.machine()}",
        "python": platform.python_version(),
    }
    for package in ("numba", *PEERS):
        with suppress(metadata.PackageNotFoundError):
            facts[package] = metadata.version(package)
    return facts


def _processor() -> str:
    with suppress(OSError):
        for line in Path("/proc/cpuinfo").read_text(encoding="utf-8").splitlines():
            if line.startswith("model name"):
                return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()
