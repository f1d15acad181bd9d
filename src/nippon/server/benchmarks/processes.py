"""A real server and a real PostgreSQL, each a process that can be killed."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from http.client import HTTPConnection
from itertools import count
from pathlib import Path
from typing import Any, Self


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class ServerProcess:
    """`nippon serve`, on the same port every time. `source` holds another release to run."""

    def __init__(
        self, folder: Path, database: str | None = None, *options: str, source: Path | None = None
    ) -> None:
        self._source = source
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.output = folder / f"server-{self.port}.log"
        self._options = ["--data", str(folder), "--port", str(self.port), "--no-browser", *options]
        self._options += ["--database", database] if database else []
        folder.mkdir(parents=True, exist_ok=True)

    def start(self, patience: float = 600) -> Self:
        """Returns once it is healthy, which the first time includes compiling the rules."""
        program = "import sys; from nippon.cli import main; sys.exit(main())"
        # A benchmark must never reach the operator's own database.
        environment = {key: value for key, value in os.environ.items() if key != "NIPPON_DATABASE"}
        if self._source:
            environment["PYTHONPATH"] = str(self._source)
        with self.output.open("ab") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-c", program, "serve", *self._options],
                stdout=output,
                stderr=output,
                env=environment,
            )
        deadline = time.monotonic() + patience
        while not self._is_healthy():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output.read_text()[-2000:]}")
            time.sleep(0.1)
        return self

    def _is_healthy(self) -> bool:
        with suppress(OSError), closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as http:
            http.request("GET", "/api/health")
            return http.getresponse().status == 200
        return False

    def cookie_name(self) -> str:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=30)) as http:
            http.request("GET", "/api/me")
            return http.getresponse().getheader("Set-Cookie", "").partition("=")[0]

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.kill()


class Postgres:
    """A cluster of its own, on a free port of loopback, which is gone after the `with` block."""

    def __enter__(self) -> Self:
        self.port = free_port()
        self._folder = Path(tempfile.mkdtemp(prefix="nippon-postgres-"))
        self._numbers = count(1)
        self._as: dict[str, Any] = {}
        if hasattr(os, "geteuid") and os.geteuid() == 0:  # PostgreSQL will not run as root.
            self._as = {"user": "nobody"}
            shutil.chown(self._folder, "nobody")
        self._run(
            "initdb",
            "--username=nippon",
            "--auth=trust",
            "--encoding=UTF8",
            "--no-locale",
            "--no-sync",
        )
        with (self._folder / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\n")
            settings.write("unix_socket_directories = ''\n")
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(subprocess.CalledProcessError):
            self.crash()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--log", str(self._folder / "server.log"))

    def crash(self) -> None:
        """No checkpoint: the next start recovers from the write-ahead log."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def new_database(self) -> str:
        import psycopg

        cluster, name = f"postgresql://nippon@127.0.0.1:{self.port}", f"n{next(self._numbers)}"
        with psycopg.connect(f"{cluster}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}".encode())
        return f"{cluster}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        # Debian keeps these off the PATH.
        debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"))
        found = shutil.which(program) or next(map(str, reversed(debian)), None)
        if found is None:
            raise RuntimeError(f"PostgreSQL's {program} is not installed, or not on the PATH.")
        command = [found, "-D", str(self._folder), *arguments]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, cwd=self._folder, **self._as)
