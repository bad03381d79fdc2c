"""Chance that undo cannot fish in: the same draw from the same stream always gives the same."""

import hashlib
import secrets
from typing import Protocol


class Chance(Protocol):
    def draw(self, stream: str, number: int, sides: int, count: int) -> list[int]:
        """`count` values from 1 to `sides`: the stream's draw of that number."""


class Seeded:
    """Hashes a secret seed, so that results are the same on every Python and cannot be foreseen."""

    def __init__(self, seed: bytes) -> None:
        self._seed = seed

    def draw(self, stream: str, number: int, sides: int, count: int) -> list[int]:
        def one(index: int) -> int:
            message = f"{stream}/{number}/{index}".encode()
            digest = hashlib.blake2b(message, key=self._seed, digest_size=16).digest()
            return int.from_bytes(digest) % sides + 1

        return [one(index) for index in range(count)]


def new_seed() -> bytes:
    return secrets.token_bytes(32)
