"""One map: its marks, each person's undo, and whoever is watching it being drawn.

Every edit is a set of versions of marks. A mark is its latest version that has not been undone, so
an undo takes back one person's edit and leaves whatever anyone else has done since.
"""

import logging
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, get_args

from companion.errors import CompanionError
from companion.ink import codec
from companion.ink.geometry import Box, Point, Points
from companion.ink.index import Index
from companion.ink.lens import Lens
from companion.ink.marks import Fog, Layer, Mark
from companion.ink.pins import Entries, Found, Pin
from companion.ink.view import Drawn, MapView, Sight

LAYERS: tuple[Layer, ...] = get_args(Layer)

COPIED = -1  # the author of a copy's marks

Stop = Callable[[], None]


@dataclass(slots=True)
class Edit:
    """One gesture. Its versions are by the mark's number; None in place of a mark erases it."""

    number: int
    author: int
    versions: dict[int, tuple[Layer, Mark | None]]
    undone: bool = False


def author_of_step(step: int) -> int:
    """Stands for the author of ink that a game's step left. Such ink follows the game's undo."""
    return COPIED - step


class Ledger(Protocol):
    """Where a map is kept. Each change is on disk when it returns, or raises and is not made."""

    def append(self, edit: Edit, dropped: Sequence[Edit], images: Mapping[str, bytes]) -> None: ...

    def set_undone(self, edit: Edit, undone: bool) -> None: ...

    def image(self, name: str) -> bytes: ...


class Atlas(Protocol):
    """As much of the store as a game needs."""

    def create(self, title: str = "", game: int | None = None) -> "Map": ...

    def open(self, number: int) -> "Map": ...


class Map:
    def __init__(self, number: int, ledger: Ledger, edits: Iterable[Edit] = ()) -> None:
        self.number, self._ledger = number, ledger
        self._edits = list(edits)
        self._history: defaultdict[int, list[Edit]] = defaultdict(list)
        for edit in self._edits:
            for mark in edit.versions:
                self._history[mark].append(edit)
        self._last_mark = max(self._history, default=0)
        self._marks = {n: drawn for n in sorted(self._history) if (drawn := self._latest(n))}
        self._revision: Edit | None = None
        self._index: Index[int] | None = None
        self._lenses: dict[Sight, Lens] = {}
        self._touched: dict[Sight, set[int]] = {}  # since each lens last looked
        self._views: dict[Sight, MapView] = {}
        self._wet: dict[int, Sequence[Drawn]] = {}
        self._watchers: defaultdict[str, list[Callable[..., None]]] = defaultdict(list)

    @property
    def marks(self) -> Mapping[int, Drawn]:
        """Every mark with its layer, secrets and all, by number. Higher numbers lie on top."""
        return self._marks

    @property
    def last_edit(self) -> int:
        return self._edits[-1].number if self._edits else 0

    def secrets_after(self, edit: int, *, but_for: int) -> set[int]:
        """The later edits to the prepared map and the notes, other than one author's."""
        return {
            later.number
            for later in self._edits
            if later.number > edit and later.author != but_for and not later.undone
            if later.author >= COPIED
            if any(layer in ("prepared", "notes") for layer, _ in later.versions.values())
        }

    def marks_without(self, edits: Collection[int]) -> dict[int, Drawn]:
        return {n: drawn for n in sorted(self._history) if (drawn := self._latest(n, edits))}

    def view(self, sight: Sight) -> MapView:
        if sight not in self._views:
            self._views[sight] = self._lens(sight).view(self._marks)
        return self._views[sight]

    def work_ahead(self, sight: Sight) -> bool:
        """A little of the work of `view`, for one who must not wait. True when none is left."""
        return sight in self._views or self._lens(sight).work_ahead(self._marks)

    def _lens(self, sight: Sight) -> Lens:
        if sight not in self._lenses:
            self._lenses[sight] = Lens(sight, self._ledger.image, self.near)
        self._lenses[sight].note(self._marks, self._touched.get(sight, self._marks))
        self._touched[sight] = set()
        return self._lenses[sight]

    def near(self, box: Box, layers: Collection[Layer]) -> list[int]:
        """The marks on those layers whose boxes meet this one, the topmost first."""
        found = (n for n in self._indexed().meeting(box) if self._marks[n][0] in layers)
        return sorted(found, reverse=True)

    def add(
        self, author: int, layer: Layer, *marks: Mark, images: Mapping[str, bytes] | None = None
    ) -> list[int]:
        """Draw marks as one undo step, and return their numbers. A picture brings its image."""
        return self.add_drawn(author, [(layer, mark) for mark in marks], images)

    def add_drawn(
        self, author: int, drawn: Sequence[Drawn], images: Mapping[str, bytes] | None = None
    ) -> list[int]:
        """`add`, for marks that are not all on one layer."""
        first, self._last_mark = self._last_mark + 1, self._last_mark + len(drawn)
        self._commit(author, dict(enumerate(drawn, first)), images or {})
        return list(range(first, first + len(drawn)))

    def change(
        self, author: int, marks: Mapping[int, Mark | None], to: Layer | None = None
    ) -> None:
        """Replace or erase marks as one undo step, passing over any that have gone meanwhile."""
        there = {n: mark for n, mark in marks.items() if n in self._marks}
        self._commit(author, {n: (to or self._marks[n][0], m) for n, m in there.items()}, {})

    def exchange(self, author: int, erased: Iterable[int], drawn: Sequence[Drawn]) -> list[int]:
        """Erase some marks and draw others, as one undo step. Returns the new numbers."""
        gone = {n: (self._marks[n][0], None) for n in erased if n in self._marks}
        first, self._last_mark = self._last_mark + 1, self._last_mark + len(drawn)
        self._commit(author, {**gone, **dict(enumerate(drawn, first))}, {})
        return list(range(first, first + len(drawn)))

    def revise(self, author: int, number: int, mark: Mark) -> None:
        """`change`, for words as they are typed: a run of these on one mark is one undo step."""
        if number not in self._marks or self._marks[number][1] == mark:
            return
        last = self._edits[-1]
        going_on = last is self._revision and not last.undone and last.author == author
        replaced = [last] if going_on and number in last.versions else []
        self._commit(author, {number: (self._marks[number][0], mark)}, {}, replaced)
        self._revision = self._edits[-1]

    def draft(self, author: int, changed: Mapping[int, Mark], added: Sequence[Drawn]) -> Edit:
        """An edit for the caller to store, in a transaction of its own, and then to `adopt`."""
        versions: dict[int, tuple[Layer, Mark | None]] = {
            **{n: (self._marks[n][0], mark) for n, mark in changed.items()},
            **dict(enumerate(added, self._last_mark + 1)),
        }
        return self._checked(author, versions)

    def adopt(self, edit: Edit) -> None:
        """Take in an edit that is on disk."""
        self._last_mark = max(self._last_mark, *edit.versions)
        self._edits.append(edit)
        for number in edit.versions:
            self._history[number].append(edit)
        self._refresh(edit)

    def wind_to(self, step: int) -> None:
        """Follow the game to a step, as the file has: the ink of later steps is undone."""
        stepped = (edit for edit in self._edits if edit.author < COPIED)
        if flipped := [one for one in stepped if one.undone != (one.author < author_of_step(step))]:
            for edit in flipped:
                edit.undone = not edit.undone
            self._refresh(*flipped)

    def drop_steps_after(self, step: int) -> None:
        """Forget the ink of undone steps that the file has dropped."""
        self._drop([edit for edit in self._edits if edit.author < author_of_step(step)])

    def lift_all(self, author: int) -> None:
        """Publish the prepared map. The notes stay private."""
        self.add(author, "fog", Fog(Points()))

    def to_undo(self, author: int, layers: Collection[Layer] = LAYERS) -> Edit | None:
        return self._own(reversed(self._edits), author, layers, undone=False)

    def to_redo(self, author: int, layers: Collection[Layer] = LAYERS) -> Edit | None:
        return self._own(self._edits, author, layers, undone=True)

    def undo(self, author: int, layers: Collection[Layer] = LAYERS) -> None:
        """Take back that person's last edit, among those on layers where they may still draw."""
        self._flip(self.to_undo(author, layers))

    def redo(self, author: int, layers: Collection[Layer] = LAYERS) -> None:
        self._flip(self.to_redo(author, layers))

    def set_wet(self, author: int, drawn: Sequence[Drawn]) -> None:
        """Show what someone is in the middle of drawing. It is never stored."""
        if drawn or self._wet.get(author):
            self._wet[author] = drawn
            self._tell("wet")

    def wet(self, sight: Sight) -> list[Drawn]:
        self.view(sight)  # brings the lens's fog up to date
        lens = self._lenses[sight]
        return [part for drawn in self._wet.values() for one in drawn for part in lens.wet(*one)]

    def ping(self, point: Point) -> None:
        self._tell("ping", point)

    def watch(self, watcher: Callable[[], None]) -> Stop:
        """Call `watcher` after each edit is on disk. It then asks for its own view."""
        return self._join("marks", watcher)

    def watch_wet(self, watcher: Callable[[], None]) -> Stop:
        return self._join("wet", watcher)

    def watch_pings(self, watcher: Callable[[Point], None]) -> Stop:
        return self._join("ping", watcher)

    def _commit(
        self,
        author: int,
        versions: dict[int, tuple[Layer, Mark | None]],
        images: Mapping[str, bytes],
        replaced: Sequence[Edit] = (),
    ) -> None:
        if not versions:
            return
        edit = self._checked(author, versions)
        dropped = [old for old in self._edits if old.undone and old.author == author]
        dropped += replaced
        self._ledger.append(edit, dropped, images)
        self._drop(dropped)
        self.adopt(edit)

    def _checked(self, author: int, versions: dict[int, tuple[Layer, Mark | None]]) -> Edit:
        for layer, mark in versions.values():
            if mark is not None:
                _check(layer, mark)
        return Edit(self.last_edit + 1, author, versions)

    def _drop(self, dropped: Sequence[Edit]) -> None:
        if gone := {old.number for old in dropped}:
            self._edits = [old for old in self._edits if old.number not in gone]
        for old in dropped:
            for number in old.versions:
                self._history[number].remove(old)

    @staticmethod
    def _own(
        edits: Iterable[Edit], author: int, layers: Collection[Layer], *, undone: bool
    ) -> Edit | None:
        theirs = (edit for edit in edits if edit.author == author and edit.undone == undone)
        return next((e for e in theirs if all(v[0] in layers for v in e.versions.values())), None)

    def _flip(self, edit: Edit | None) -> None:
        if edit:
            self._ledger.set_undone(edit, not edit.undone)
            edit.undone = not edit.undone
            self._refresh(edit)

    def _latest(self, number: int, without: Collection[int] = ()) -> Drawn | None:
        for edit in reversed(self._history[number]):
            if not edit.undone and edit.number not in without:
                layer, mark = edit.versions[number]
                return None if mark is None else (layer, mark)
        return None

    def _refresh(self, *edits: Edit) -> None:
        numbers = {number for edit in edits for number in edit.versions}
        top, in_order = next(reversed(self._marks), 0), True
        index = self._index or Index()  # one that has not been needed yet is not kept up
        for number in sorted(numbers):
            index.discard(number)
            if drawn := self._latest(number):
                in_order &= number in self._marks or number > top
                self._marks[number] = drawn
                index.add(number, drawn[1].box)
            else:
                self._marks.pop(number, None)
        if not in_order:
            self._marks = dict(sorted(self._marks.items()))
        for touched in self._touched.values():
            touched.update(numbers)
        self._views.clear()
        self._tell("marks")

    def _indexed(self) -> Index[int]:
        if self._index is None:
            self._index = Index()
            for number, (_, mark) in self._marks.items():
                self._index.add(number, mark.box)
        return self._index

    def _join(self, topic: str, watcher: Callable[..., None]) -> Stop:
        self._watchers[topic].append(watcher)

        def stop() -> None:
            self._watchers[topic] = [w for w in self._watchers[topic] if w is not watcher]

        return stop

    def _tell(self, topic: str, *news: Any) -> None:
        for watcher in list(self._watchers[topic]):
            try:
                watcher(*news)
            except Exception:
                logging.getLogger(__name__).exception("A watcher of map %s failed.", self.number)


def _check(layer: Layer, mark: Mark) -> None:
    """Read a mark back before it is written, so that nothing is stored that would not load."""
    try:
        if layer not in LAYERS or (layer == "fog") != isinstance(mark, Fog | Found):
            raise ValueError(f"it does not belong on the layer “{layer}”")
        if layer == "shared" and isinstance(mark, Pin):
            raise ValueError("a pin is the GM’s, and shows when it is marked found")
        if layer != "notes" and isinstance(mark, Entries):
            raise ValueError("a district’s entries belong among the notes")
        codec.decode(*codec.encode(mark))
    except ValueError as error:
        raise CompanionError(f"That cannot be drawn: {error}.") from error
