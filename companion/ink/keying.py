"""Writing a map's key: placing pins, filling them in, ordering them and marking them found."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from companion.errors import Refusal
from companion.ink.access import Access
from companion.ink.geometry import Point
from companion.ink.map import Map
from companion.ink.marks import at
from companion.ink.pins import (
    HEADINGS,
    LONGEST_ENTRY,
    LONGEST_PASSAGE,
    LONGEST_THING,
    LONGEST_TITLE,
    MOST_THINGS,
    Entries,
    Found,
    KeyEntry,
    Pin,
)

Words = Literal["title", "aloud", "secret"]
Things = Literal["waiting", "loot"]

MOST_PINS = 500


@dataclass(frozen=True)
class MapKey:
    """A map's key, as one person may read and change it. A pin goes by its mark's number."""

    map: Map
    access: Access

    @property
    def entries(self) -> tuple[KeyEntry, ...]:
        return self.map.view(self.access.sight).key

    @property
    def editable(self) -> bool:
        return self.access.sight.secrets

    @property
    def in_play(self) -> bool:
        """Whether there is a table to find its pins."""
        return self.editable and self.access.directs

    @property
    def district(self) -> tuple[str, ...]:
        """A sketch's three entries, blank where they are unwritten."""
        return (*self.map.view(self.access.sight).entries, "", "", "")[: len(HEADINGS)]

    def entry(self, mark: int) -> KeyEntry | None:
        return next((one for one in self.entries if mark and one.mark == mark), None)

    def place(self, point: Point) -> int:
        """A new pin, last in the key."""
        self._require_editable()
        if len(self.entries) >= MOST_PINS:
            raise Refusal(f"A map holds {MOST_PINS} pins.")
        rank = max((one.pin.rank for one in self.entries), default=0)
        return self.map.add(self.access.author, "prepared", Pin(at(*point), rank=rank))[0]

    def move(self, mark: int, to: Point) -> None:
        self._change(mark, points=at(*to))

    def write(self, mark: int, part: Words, text: str) -> None:
        """A run of typing in one pin is one undo step."""
        what, most = ("title", LONGEST_TITLE) if part == "title" else ("passage", LONGEST_PASSAGE)
        _require_short(text, f"A pin’s {what}", most)
        words: dict[str, Any] = {part: text}
        self.map.revise(self.access.author, mark, replace(self._own(mark).pin, **words))

    def set_things(self, mark: int, part: Things, names: Sequence[str]) -> None:
        """Replaces a pin's monsters or loot. A run of typing is one undo step."""
        things: dict[str, Any] = {part: _checked(names)}
        self.map.revise(self.access.author, mark, replace(self._own(mark).pin, **things))

    def add_thing(self, mark: int, part: Things, name: str) -> None:
        self._change(mark, **{part: _checked([*getattr(self._own(mark).pin, part), name])})

    def remove_thing(self, mark: int, part: Things, name: str) -> None:
        things = list(getattr(self._own(mark).pin, part))
        if name in things:
            things.remove(name)
            self._change(mark, **{part: tuple(things)})

    def reorder(self, mark: int, by: int) -> None:
        """Move a pin that many places down the key, among those that are not yet found."""
        entry = self._own(mark)
        if entry.found:
            raise Refusal("A found pin keeps the number that the table knows it by.")
        order = [one for one in self.entries if not one.found]
        was = order.index(entry)
        if (place := min(max(was + by, 0), len(order) - 1)) != was:
            order.insert(place, order.pop(was))
            moved = ((rank, one) for rank, one in enumerate(order) if one.pin.rank != rank)
            ranked = {one.mark: replace(one.pin, rank=rank) for rank, one in moved}
            self.map.change(self.access.author, ranked)

    def set_found(self, mark: int, found: bool) -> None:
        if not self.in_play:
            raise Refusal("Only the GM of a level in play can mark a pin found.")
        if found and not self._own(mark).found:
            self.map.add(self.access.author, "fog", Found(pin=mark))
        elif not found:
            findings = (n for n, (_, one) in self.map.marks.items() if one == Found(pin=mark))
            self.map.change(self.access.author, dict.fromkeys(findings))

    def delete(self, mark: int) -> None:
        self._require_editable()
        if self.entry(mark):
            self.map.change(self.access.author, {mark: None})

    def write_district(self, index: int, text: str) -> None:
        self._require_editable()
        _require_short(text, "A district’s entry", LONGEST_ENTRY)
        lines = tuple(text if n == index else line for n, line in enumerate(self.district))
        kept = [n for n, (_, one) in self.map.marks.items() if isinstance(one, Entries)]
        if kept:
            self.map.revise(self.access.author, kept[-1], Entries(lines=lines))
        elif text:
            self.map.add(self.access.author, "notes", Entries(lines=lines))

    def _require_editable(self) -> None:
        if not self.editable:
            raise Refusal("Only the GM can change the key.")

    def _own(self, mark: int) -> KeyEntry:
        self._require_editable()
        if (entry := self.entry(mark)) is None:
            raise Refusal("That pin is no longer on the map.")
        return entry

    def _change(self, mark: int, **changes: Any) -> None:
        self.map.change(self.access.author, {mark: replace(self._own(mark).pin, **changes)})


def _checked(names: Sequence[str]) -> tuple[str, ...]:
    if len(names) > MOST_THINGS:
        raise Refusal(f"A pin lists at most {MOST_THINGS} monsters, and as much loot.")
    _require_short(max(names, key=len, default=""), "A name", LONGEST_THING)
    return tuple(names)


def _require_short(text: str, what: str, most: int) -> None:
    if len(text) > most:
        raise Refusal(f"{what} holds {most:,} characters, and this has {len(text):,}.")
