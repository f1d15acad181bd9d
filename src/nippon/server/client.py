"""The built page: its files, compressed once, and index.html for every address that it routes."""

import asyncio
import gzip
import hashlib
import html
import mimetypes
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from nippon.app.errors import RefusalError, language_of
from nippon.locales import Message

# Windows takes these from its registry, where some programs leave them wrong.
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".ftl": "text/plain",
    ".woff2": "font/woff2",
    ".png": "image/png",
}
_PACKED = (".woff2", ".png")


class _File(NamedTuple):
    plain: bytes
    packed: bytes | None
    tag: str
    type: str


@lru_cache(maxsize=512)
def _read(path: Path, changed: int) -> _File:
    plain = path.read_bytes()
    packed = None if path.suffix in _PACKED else gzip.compress(plain, mtime=0)
    kind = _TYPES.get(path.suffix) or mimetypes.guess_type(path)[0] or "application/octet-stream"
    return _File(plain, packed, f'W/"{hashlib.sha256(plain).hexdigest()[:16]}"', kind)


def _find(folder: Path, address: str) -> _File | None:
    if any(part.startswith(".") or "\\" in part or ":" in part for part in address.split("/")):
        return None
    try:
        path = folder / address.lstrip("/")
        return _read(path, path.stat().st_mtime_ns) if path.is_file() else None
    except (OSError, ValueError):
        return None


async def serve_page(request: Request, folder: Path) -> Response:
    address = request.scope["path"]
    if address.startswith("/api/") or request.method not in ("GET", "HEAD"):
        raise RefusalError(404, "no-route")
    file = await asyncio.to_thread(_find, folder, address)
    hashed = address.startswith("/assets/")
    if file is None:
        if hashed or Path(address).suffix in _TYPES:
            raise RefusalError(404, "no-route")
        request.scope["page"] = True
        file = await asyncio.to_thread(_find, folder, "index.html")
    if file is None:
        language = language_of(request.headers.get("accept-language", ""))
        return HTMLResponse(html.escape(Message("server-no-page").text(language)), 404)
    headers = {
        "Cache-Control": "public, max-age=31536000, immutable" if hashed else "private, no-cache",
        "ETag": file.tag,
        "Vary": "Accept-Encoding",
    }
    if request.headers.get("if-none-match") == file.tag:
        return Response(None, 304, headers)
    if file.packed and "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.packed, 200, {**headers, "Content-Encoding": "gzip"}, file.type)
    return Response(file.plain, 200, headers, file.type)
