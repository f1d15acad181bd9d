"""The static site, on a plain file server and under a sub-path."""

import functools
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from nippon.site.build.site import build_site
from scripts.lock import locked

PATH = "games/nippon"
# A request to the app in the page's worker. Gives the status and the text.
ASK = """async ([method, path, body]) => {
  while (!globalThis.nippon) await new Promise((wake) => setTimeout(wake, 20));
  const options = { method, body: Array.isArray(body) ? new Uint8Array(body) : body };
  const answer = await nippon.fetch(new Request(`/api${path}`, options));
  return [answer.status, await answer.text()];
}"""


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Site:
    """`url` has no slash at its end, like a server's."""

    def __init__(self, root, built=None):
        self.folder = root / PATH
        if built:
            shutil.copytree(built, self.folder)
        else:
            with locked("site"):
                build_site(self.folder)
        handler = functools.partial(_Files, directory=root)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/{PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
