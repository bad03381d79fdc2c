"""Makes one sight's views of a map. An edit costs what it touches, and the rest is kept."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import replace
from itertools import chain, islice
from typing import Any, TypeVar

from companion.ink.city_marks import Building, CityMark
from companion.ink.city_view import Part, Roofs, part_of
from companion.ink.clearing import NO_FOG, Clearing
from companion.ink.geometry import Box, Points
from companion.ink.ground import Piece
from companion.ink.marks import Area, Fog, Layer, Mark, Picture, Stroke
from companion.ink.pile import Pile
from companion.ink.pins import Entries, Found, Pin, key_of
from companion.ink.regions import EVERYWHERE, Region
from companion.ink.view import CLEARING, TABLE, Drawn, MapView, Sight

T = TypeVar("T")

_MARKS_A_STEP = 48
_UNSEEN = Fog, Pin, Found, Entries  # as marks: they shape the view, but are not drawn in it


class Lens:
    def __init__(
        self,
        sight: Sight,
        image: Callable[[str], bytes],
        near: Callable[[Box, Collection[Layer]], Iterable[int]],
    ) -> None:
        """`near` gives the numbers of the marks that meet a box."""
        self._sight, self._image, self._near = sight, image, near
        self._begun = False
        self._uncut: set[int] = set()
        self._lifted = Clearing() if sight.fog else NO_FOG
        self._kept_clear: Pile[Region] = Pile()
        self._pieces: Pile[Piece] = Pile()
        self._roofs = Roofs()
        # These are by the number of the mark.
        self._buildings: dict[int, Building] = {}
        self._inked: dict[int, list[Drawn]] = {}
        self._parts: dict[int, Part] = {}
        self._pictures: dict[int, tuple[Picture, Region]] = {}
        self._pins: dict[int, Pin] = {}
        self._found: dict[int, Found] = {}
        self._entries: dict[int, Entries] = {}

    def note(self, marks: Mapping[int, Drawn], touched: Collection[int]) -> None:
        """`touched` are the marks that have come, gone or changed since the last note."""
        moved = self._move_fog(marks, touched) + self._move_roofs(marks, touched)
        self._uncut.update(touched)
        if self._begun:
            self._uncut.update(*(self._near(box.grown(1), ["prepared"]) for box in moved))
        self._begun = True

    def work_ahead(self, marks: Mapping[int, Drawn]) -> bool:
        """A little of what the next view needs. Says whether that was the last of it."""
        some = [*islice(self._uncut, _MARKS_A_STEP)]
        self._cut(marks, some)
        self._uncut.difference_update(some)
        return not self._uncut

    def view(self, marks: Mapping[int, Drawn]) -> MapView:
        self._cut(marks, self._uncut)
        self._uncut = set()
        secrets = self._sight.secrets
        return MapView(
            sight=self._sight,
            clear=Clearing(self._lifted.sweeps, self._kept_clear),
            pieces=self._pieces,
            pictures=_in_order(self._pictures),
            marks=tuple(chain.from_iterable(_in_order(self._inked))),
            city=_in_order(self._parts),
            key=key_of(self._pins, [one.pin for one in _in_order(self._found)], secrets=secrets),
            entries=self._entries[max(self._entries)].lines if self._entries and secrets else (),
            image=self._image,
            roofs=self._roofs,
        )

    def wet(self, layer: Layer, mark: Mark) -> list[Drawn]:
        """As much of a mark that is still being drawn as this sight may see."""
        if self._sight.secrets or layer == "shared":
            return [(layer, mark)]
        if layer != "prepared" or isinstance(mark, (Picture, *_UNSEEN)):
            return []
        if not isinstance(mark, Area):
            return self._ink(layer, mark)
        parts = [mark] if isinstance(mark, CityMark) else self._outdoors(layer, mark)
        if (known := self._known(layer, mark)) is EVERYWHERE:
            return [(layer, part) for part in parts]
        rings = (ring for part in parts if isinstance(part, Area) for ring in part.region.rings)
        return [(layer, Stroke(Points.of(edge))) for edge in known.clip(rings)]

    def _move_fog(self, marks: Mapping[int, Drawn], touched: Collection[int]) -> list[Box]:
        """Gives the places where this sight may now know more or less."""
        if not self._sight.fog:
            return []
        before = self._lifted.sweeps
        fogs = _of_kind(Fog, marks, touched)
        sweeps = {n: (fog.box, fog) if fog else None for n, fog in fogs.items()}
        self._lifted = Clearing(before.changed(sweeps))
        return [] if self._sight.secrets else before.differs(self._lifted.sweeps)

    def _move_roofs(self, marks: Mapping[int, Drawn], touched: Collection[int]) -> list[Box]:
        if self._sight.secrets:
            return []
        moved = False
        for number, building in _of_kind(Building, marks, touched).items():
            standing = building if building and marks[number][0] != "notes" else None
            moved |= _put(self._buildings, number, standing)
        return self._roofs.update(self._buildings.values()) if moved else []

    def _cut(self, marks: Mapping[int, Drawn], touched: Collection[int]) -> None:
        """Work out again what is known of each of these marks."""
        pieces: dict[int, tuple[Box, Piece] | None] = {}
        clear: dict[int, tuple[Box, Region] | None] = {}
        tables: list[dict[int, Any]] = [self._inked, self._parts, self._pictures]
        tables += [self._pins, self._found, self._entries]
        for number in touched:
            drawn = marks.get(number)
            if drawn is None or (drawn[0] == "notes" and not self._sight.secrets):
                pieces[number] = clear[number] = None
                for table in tables:
                    table.pop(number, None)
                continue
            layer, mark = drawn
            if not isinstance(mark, (Area, Picture, *_UNSEEN)):
                _put(self._inked, number, self._ink(layer, mark) or None)
            elif isinstance(mark, Pin):
                self._pins[number] = mark
            elif isinstance(mark, Found):
                self._found[number] = mark
            elif isinstance(mark, Entries):
                self._entries[number] = mark
            elif isinstance(mark, Picture):
                whole, known = Region.within(mark.outline), self._known(layer, mark)
                shown = whole if known is EVERYWHERE else whole & known
                _put(self._pictures, number, (mark, shown) if shown else None)
                clear[number] = (mark.box, whole) if layer == "shared" else None
            elif isinstance(mark, Area) and not isinstance(mark, Fog):
                pieces[number], cleared = self._area(number, layer, mark)
                clear[number] = (cleared.box, cleared) if cleared and cleared.box else None
        self._pieces = self._pieces.changed(pieces)
        if self._sight.fog:
            self._kept_clear = self._kept_clear.changed(clear)

    def _area(
        self, number: int, layer: Layer, area: Area
    ) -> tuple[tuple[Box, Piece] | None, Region | None]:
        """Its piece of the ground, and what it keeps clear of fog."""
        known, clears = self._known(layer, area), layer == "shared" and self._sight == TABLE
        if isinstance(area, CityMark):
            _put(self._parts, number, part_of(layer, area, None if known is EVERYWHERE else known))
            return None, area.footprint.grown(CLEARING) if clears else None
        for outdoors in self._outdoors(layer, area) if known else []:
            assert isinstance(outdoors, Area)
            piece = Piece.of(layer, outdoors, known)
            if box := piece.region.box:
                cleared = piece.region.grown(CLEARING) if clears and piece.kind != "cut" else None
                return (box, piece), cleared
        return None, None

    def _ink(self, layer: Layer, mark: Mark) -> list[Drawn]:
        parts = self._outdoors(layer, mark)
        if layer == "prepared" and self._sight == TABLE:
            parts = [seen for one in parts for seen in _out_of_fog(one, self._known(layer, one))]
        return [(layer, part) for part in parts]

    def _outdoors(self, layer: Layer, mark: Mark) -> list[Mark]:
        roofed = layer == "prepared" and self._roofs
        return self._roofs.outside(mark, _out_of_fog) if roofed else [mark]

    def _known(self, layer: Layer, mark: Mark) -> Region:
        fogged = layer == "prepared" and self._sight == TABLE
        known = self._lifted.near(mark.box.grown(1)) if fogged else EVERYWHERE
        if layer == "prepared" and isinstance(mark, CityMark) and self._roofs:
            return known - hidden if (hidden := self._roofs.hiding(mark)) else known
        return known


def _of_kind(
    kind: type[T], marks: Mapping[int, Drawn], numbers: Iterable[int]
) -> dict[int, T | None]:
    """Those of that kind, and None for any that has gone. A mark never changes its kind."""
    found: dict[int, T | None] = {}
    for number in numbers:
        if (drawn := marks.get(number)) is None:
            found[number] = None
        elif isinstance(mark := drawn[1], kind):
            found[number] = mark
    return found


def _put(table: dict[int, T], number: int, value: T | None) -> bool:
    """Says whether that was a change. An equal value stays, since painters go by identity."""
    if table.get(number) == value:
        return False
    if value is None:
        del table[number]
    else:
        table[number] = value
    return True


def _in_order(table: Mapping[int, T]) -> tuple[T, ...]:
    return tuple(map(table.__getitem__, sorted(table)))


def _out_of_fog(mark: Mark, lifted: Region) -> list[Mark]:
    """A stroke is cut where the fog begins. Anything else shows whole if its middle does."""
    if lifted is EVERYWHERE:
        return [mark]
    if not isinstance(mark, Stroke) or len(mark.points) == 1:
        return [mark] if lifted.holds(mark.points.box.centre) else []
    covered = lifted.covers(mark.box)
    if covered is not None:
        return [mark] if covered else []
    return [
        replace(
            mark,
            points=Points.of(point for _, point in span),
            pressures=mark.pressures and bytes(mark.pressures[index] for index, _ in span),
        )
        for span in lifted.spans(list(mark.points))
    ]
