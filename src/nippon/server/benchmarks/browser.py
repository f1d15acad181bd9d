"""A player that sends what the page sends. It is lean, as it shares the cores with the server."""

import asyncio
import gzip
import json
import random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

from nippon.app.tokens import new_token


class RefusedError(Exception):
    def __init__(self, status: int, body: bytes) -> None:
        super().__init__(status, body[:300])
        self.status = status


class Browser:
    """One cookie and one kept-alive connection. With an `address`, it comes through a proxy."""

    def __init__(self, cookie_name: str, port: int, address: str | None = None) -> None:
        self.cookie = new_token()
        self.port = port
        self._headers = {"Cookie": f"{cookie_name}={self.cookie}"}
        if address:
            self._headers["X-Forwarded-For"] = address
        self._stream: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def ask(self, path: str, body: object = None) -> Any:
        """GET, or POST if there is a body. Raises `RefusedError`, `OSError` or `EOFError`."""
        content = b"" if body is None else json.dumps(body).encode()
        headers = self._headers | {
            "Host": f"127.0.0.1:{self.port}",
            "Accept-Encoding": "gzip",
            "Content-Type": "application/json",
            "Content-Length": str(len(content)),
        }
        lines = [f"{'POST' if content else 'GET'} /api{path} HTTP/1.1"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        if self._stream is None or self._stream[0].at_eof():
            self.close()
            self._stream = await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = self._stream
        try:
            writer.write("\r\n".join([*lines, "", ""]).encode() + content)
            head = (await reader.readuntil(b"\r\n\r\n")).lower()
            answer = await reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        except BaseException:
            self.close()
            raise
        if (status := int(head.split()[1])) >= 400:
            raise RefusedError(status, answer)
        return json.loads(gzip.decompress(answer) if b"content-encoding: gzip" in head else answer)

    async def watch(self, game: str) -> ClientConnection:
        address = f"ws://127.0.0.1:{self.port}/api/games/{game}/socket"
        return await connect(
            address,
            additional_headers=self._headers,
            proxy=None,
            ping_interval=None,
            open_timeout=120,
        )

    def close(self) -> None:
        if self._stream:
            self._stream[1].close()
            self._stream = None


def next_steps(draft: Any, dice: random.Random) -> list[int] | None:
    """The draft with one more piece touched, or None to confirm. Mostly it does all that it can."""
    lit = [o for o in draft["offers"] if o["refusal"] is None and o["step"]["kind"] != "end"]
    if draft["confirm"] and (not lit or dice.random() < 0.25):
        return None
    return [*draft["steps"], dice.choice(lit)["number"]]
