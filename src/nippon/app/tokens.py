"""Random tokens, and the hashes that are stored in their place."""

import hashlib
import secrets


def new_token() -> str:
    """In hex, since a chat app leaves a last `-` or `_` out of a link."""
    return secrets.token_hex(16)


def hashed(*parts: object) -> str:
    """Tokens are random and long, so a plain hash is as good as a slow one."""
    return hashlib.sha256("\n".join(map(str, parts)).encode(errors="replace")).hexdigest()[:40]
