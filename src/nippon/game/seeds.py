"""From a caller's seed to the engine's."""

import hashlib
import secrets

from nippon.engine.chance import MASK


def stream_of(seed: object) -> int:
    """The engine's seed for a caller's, or a new one for None."""
    if seed is None:
        return secrets.randbits(62)
    digest = hashlib.blake2b(str(seed).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "little") & MASK
