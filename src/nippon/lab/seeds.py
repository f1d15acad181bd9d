"""Many independent seeds from one."""

import hashlib


def derive_seed(*parts: int | str) -> int:
    """The same on every machine. Neighbouring seeds share no games, as `seed + number` would."""
    digest = hashlib.blake2b(repr(parts).encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> 2
