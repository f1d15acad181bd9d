"""The most memory that the site's tab takes, through a game and its review.

Playwright is left out, since a browser that it drives keeps a copy of every download.
"""

import tempfile
import time
from pathlib import Path

import psutil

from scripts import programs

PLAYER = Path(__file__).with_suffix(".js")
_PATIENCE = 1800


def renderers():
    children = psutil.Process().children(recursive=True)
    return [each for each in children if "--type=renderer" in " ".join(each.cmdline())]


def peak_memory(site):
    """In bytes that no other process shares, on a first visit."""
    script = f'<script type="module">{PLAYER.read_text("utf-8")}</script>'
    page = (site.folder / "index.html").read_text("utf-8")
    (site.folder / "play.html").write_text(page + script, "utf-8")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        log = Path(profile, "log")
        command = [
            programs.headless_shell() or programs.chromium(),
            *("--headless", "--no-sandbox", "--disable-gpu", "--no-proxy-server"),
            *("--remote-debugging-port=0", "--window-size=390,844", f"--user-data-dir={profile}"),
            *("--enable-logging=stderr", f"{site.url}/play.html"),
        ]
        with log.open("wb") as output, psutil.Popen(command, stderr=output) as browser:
            try:
                peak, deadline = 0, time.monotonic() + _PATIENCE
                while '"reviewed"' not in log.read_text("utf-8"):
                    assert time.monotonic() < deadline, log.read_text("utf-8")
                    peak = max([peak, *(each.memory_full_info().uss for each in renderers())])
                    time.sleep(0.5)
                return peak
            finally:
                # The program may be a script that starts the browser.
                for process in (*browser.children(), browser):
                    process.terminate()
