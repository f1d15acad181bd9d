"""Running the app under uvicorn, until a signal asks it to stop."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from nippon.app.storage import OPERATOR
from nippon.server.asgi import create_app
from nippon.server.config import Config
from nippon.server.network import bind, origin_of
from nippon.server.notify.outbound import AllowList
from nippon.server.problems import StartError
from nippon.server.services import Services
from nippon.server.storage import people
from nippon.server.storage.database import Database

GRACE_SECONDS = 5


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """`Server.run` has them, so that every listener stops and the exit code is 0."""
        yield


class _Socket(WebSocketsSansIOProtocol):
    """Compresses at the quickest level, with no state between messages: there are many sockets."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.conn.available_extensions = [
            ServerPerMessageDeflateFactory(
                server_no_context_takeover=True,
                client_no_context_takeover=True,
                compress_settings={"level": 1},
            )
        ]


class Server:
    """Making one takes the port and opens the database, or raises `StartError`."""

    def __init__(self, config: Config) -> None:
        AllowList(config.notify)
        try:
            public_url = config.public_url and origin_of(config.public_url)
        except ValueError:
            raise StartError("bad-public-url", url=config.public_url or "") from None
        self._socket = bind(config.host, config.port)
        config = replace(config, port=self._socket.getsockname()[1], public_url=public_url or None)
        try:
            database = Database.open(config.data, config.database, alone=True)
            with database.undone_if_refused():
                self.services = Services(config, database)
        except StartError:
            self._socket.close()
            raise
        self.services.network.listen = self._listen
        self.app = create_app(self.services)
        self._listeners = [self._uvicorn(lifespan=True)]
        self._tasks: list[asyncio.Task[None]] = []

    def operator_link(self) -> str:
        services = self.services
        url = services.config.public_url or services.network.local_url
        return f"{url}/#claim={people.new_link(services.database, OPERATOR)}"

    def _uvicorn(self, *, lifespan: bool) -> _Uvicorn:
        config = self.services.config
        settings = uvicorn.Config(
            self.app,
            loop="nippon.server.proactor:new_loop" if sys.platform == "win32" else "auto",
            lifespan="on" if lifespan else "off",
            log_config=None,
            access_log=False,
            server_header=False,
            forwarded_allow_ips=list(config.trusted_proxies),
            ws=_Socket,
            ws_max_size=config.limits.socket_message_bytes,
            timeout_keep_alive=65,
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        return _Uvicorn(settings)

    async def _listen(self, sockets: list[socket.socket]) -> Callable[[], Awaitable[None]]:
        listener = self._uvicorn(lifespan=False)
        task = asyncio.create_task(listener.serve(sockets))
        self._listeners.append(listener)
        self._tasks.append(task)

        async def stop() -> None:
            listener.should_exit = True
            await asyncio.wait([task], timeout=1)

        return stop

    def stop(self, *_: object) -> None:
        """Finish the requests in hand and close the sockets. Asked twice, it does not wait."""
        for listener in self._listeners:
            listener.force_exit = listener.should_exit
            listener.should_exit = True

    def serve(self) -> None:
        self._listeners[0].run([self._socket])

    def run(self) -> None:
        """Serve as this process's one job."""
        for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self.stop)
        # A write takes the GIL back some twenty times, and must not wait 5 ms for each.
        sys.setswitchinterval(0.0001)
        # Views are many small objects that die young, and a full collection stops every table.
        gc.set_threshold(20_000, 20, 100)
        self.services.warmup.on_ready = _freeze
        allow_many_sockets()
        self.serve()


def _freeze() -> None:
    """Spare every later collection the modules and the compiler's objects."""
    gc.collect()
    gc.freeze()


def allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 10_240)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
