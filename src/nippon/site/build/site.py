"""The whole site: the client, the engine's folder, and the service worker that keeps both."""

import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from nippon.site.build.engine import PACKAGE, engine_folder

WEB = PACKAGE.parents[1] / "web"
# It marks a folder as ours to replace, and stops GitHub Pages from hiding some files.
_MARK = ".nojekyll"


def may_replace(out: Path) -> bool:
    if not out.exists():
        return True
    is_ours = (out / _MARK).exists() and any(out.glob("engine-*"))
    return is_ours or (out.is_dir() and not any(out.iterdir()))


def build_site(out: Path) -> None:
    """Raises `CalledProcessError`, and then leaves `out` as it was."""
    (cache := WEB.parent / ".cache" / "site").mkdir(parents=True, exist_ok=True)
    engine = engine_folder(WEB, cache)
    with tempfile.TemporaryDirectory(dir=cache) as scratch:
        site = Path(scratch, "site")
        environment = {**os.environ, "NIPPON_ENGINE": str(engine), "NIPPON_SITE": str(site)}
        subprocess.run(
            ["node", "site.js"], cwd=WEB, env=environment, check=True, capture_output=True
        )
        (site / _MARK).touch()
        for ours in ("assets", "engine-*", "workbox-*"):
            for old in out.glob(ours):
                shutil.rmtree(old) if old.is_dir() else old.unlink()
        shutil.copytree(site, out, dirs_exist_ok=True)
