"""How much any one visitor may ask of the laptop. docs/phones.md states these."""

import time
from typing import NamedTuple

TOO_FAST = "That is too fast. Wait a moment."

_ADDRESSES_KEPT = 1024


class Rate(NamedTuple):
    burst: float
    a_second: float


class Limits(NamedTuple):
    message_bytes: int = 96 * 1024  # the longest notes, in any script
    messages: Rate = Rate(200, 60)  # on one socket
    writes: Rate = Rate(30, 8)  # by one seat: moves, ticks, notes and marks
    connections: int = 200
    connections_each: int = 40  # from one address
    connecting: Rate = Rate(1200, 60)  # from one address; the page is about 60 files
    sockets: int = 32  # that are open without a seat
    guesses: Rate = Rate(5, 0.1)  # wrong room codes from one address
    all_guesses: Rate = Rate(60, 1)
    sittings: Rate = Rate(16, 0.2)  # seats picked or added from one address
    screens: int = 3
    photo_bytes: int = 4 * 2**20
    photos: Rate = Rate(3, 0.1)  # by one seat
    posters: Rate = Rate(5, 0.2)  # fetched by one seat
    greeting_seconds: float = 20  # to finish a request, or to give the room code
    silence_seconds: float = 5  # before a ping; half as long again, and the phone is offline
    stuck_seconds: float = 10  # to take what it is sent


class Effort:
    """Work that is done for one visitor alone, from now on."""

    def __init__(self) -> None:
        self._cpu, self._wall = time.thread_time(), time.perf_counter()

    def fair_rest(self) -> float:
        """How long that visitor waits. However costly its requests, the laptop is then mostly
        free for the rest of the table."""
        # On Windows the first clock moves in steps of 16 ms, which would overcharge a stroke.
        spent = min(time.thread_time() - self._cpu, time.perf_counter() - self._wall)
        return min(3 * spent, 0.5)


class Allowance:
    """A bucket of tokens that refills at a steady rate."""

    def __init__(self, rate: Rate) -> None:
        self._rate, self._left, self._at = rate, rate.burst, time.monotonic()

    @property
    def spent(self) -> bool:
        now = time.monotonic()
        self._left = min(self._rate.burst, self._left + (now - self._at) * self._rate.a_second)
        self._at = now
        return self._left < 1

    def take(self) -> bool:
        if self.spent:
            return False
        self._left -= 1
        return True


class Allowances:
    """One for each address or seat. The one that has been quiet longest is forgotten first."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._each: dict[object, Allowance] = {}

    def __getitem__(self, who: object) -> Allowance:
        self._each[who] = self._each.pop(who) if who in self._each else Allowance(self._rate)
        if len(self._each) > _ADDRESSES_KEPT:
            del self._each[next(iter(self._each))]
        return self._each[who]
