"""Encodes and decodes a game's state as compressed JSON."""

import zlib
from pathlib import Path

from companion.store import limits
from companion.store.errors import damaged


def pack(state: str) -> bytes:
    limits.allow_json(state, limits.STATE)
    return zlib.compress(state.encode())


def unpack(packed: bytes, campaign: Path, where: str) -> str:
    """It stops at the limit, so a few bytes cannot unfold into more than the laptop holds."""
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(packed, limits.STATE.most + 1)
        if len(data) > limits.STATE.most:
            raise limits.STATE.broken_by(campaign)
        if not unpacker.eof:
            raise damaged(campaign, where)
        return limits.checked_json(data.decode(), campaign)
    except (zlib.error, UnicodeDecodeError, TypeError) as error:
        raise damaged(campaign, where) from error
