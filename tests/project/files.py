"""The project's own files, with or without git."""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def project_files():
    if (ROOT / ".git").exists():
        listed = subprocess.run(
            ["git", "ls-files", "-z"], cwd=ROOT, capture_output=True, check=True
        )
        paths = [ROOT / name for name in listed.stdout.decode().split("\0") if name]
        return [path for path in paths if path.is_file()]
    ignored = (ROOT / ".gitignore").read_text(encoding="utf-8").split()
    names = {Path(pattern).name for pattern in ignored}
    paths = []
    for folder, subfolders, files in os.walk(ROOT):
        subfolders[:] = [name for name in subfolders if name not in names]
        paths += [Path(folder, name) for name in files if name not in names]
    return paths
