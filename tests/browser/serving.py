"""A real `nippon serve`, and a real Chromium."""

import os
import re
import shutil
import subprocess
import sys
import time
import urllib.error
import urllib.request

from nippon.server.config import CLIENT

# The first start compiles the rules.
START_SECONDS = 600


class Server:
    def __init__(self, data, *arguments):
        self.data, self.arguments, self.port = data, arguments, 0
        assert (CLIENT / "index.html").is_file(), "Build the client first: npm run build, in web/"
        self.start()

    def start(self):
        """Start it; after `kill`, on the same port and games."""
        command = [sys.executable, "-m", "nippon", "serve", "--no-browser", *self.arguments]
        self.process = subprocess.Popen(
            [*command, "--port", str(self.port), "--data", str(self.data)],
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        try:
            self.link = next(
                found[0]
                for line in self.process.stdout
                if (found := re.search(r"http://\S+#claim=\S+", line))
            )
            self.url, port = re.match(r"http://[^/]+:(\d+)", self.link).group(0, 1)
            self.port = int(port)
            self._wait_until_ready()
        except BaseException:
            self.kill()
            raise

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def _wait_until_ready(self):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        deadline = time.monotonic() + START_SECONDS
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                return direct.open(f"{self.url}/api/health").close()
            except urllib.error.URLError:
                time.sleep(0.2)
        raise AssertionError("The server did not become ready")


def launch_chromium(playwright):
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("NIPPON_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    assert path, "Put Chromium on the PATH, or name it in NIPPON_CHROMIUM"
    return playwright.chromium.launch(
        executable_path=path, args=["--disable-gpu", "--disable-quic", "--no-proxy-server"]
    )
