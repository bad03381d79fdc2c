"""A map as one viewer may know it. What is private, or under the fog, is not in the view at all."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby

from companion.ink.city_marks import Building, CityMark
from companion.ink.city_view import Part, Roofs, part_of
from companion.ink.geometry import Box, Line, Point, Points, enclosing
from companion.ink.marks import Area, Fog, Layer, Mark, Picture, Room, Stroke, Water
from companion.ink.pins import Found, Pin
from companion.ink.regions import EVERYWHERE, NOWHERE, Region, union

CLEARING = 60  # the room that a wall needs, to stand clear of the fog with its hatching

Drawn = tuple[Layer, Mark]


@dataclass(frozen=True)
class Sight:
    secrets: bool  # the notes, and the prepared map whatever the fog
    fog: bool


TABLE = Sight(secrets=False, fog=True)
OPEN = Sight(secrets=False, fog=False)
GM = Sight(secrets=True, fog=True)
WHOLE = Sight(secrets=True, fog=False)


@dataclass(frozen=True)
class Token:
    """The party or a monster. Where it stands is the game's to keep."""

    key: str
    label: str
    at: Point
    party: bool = False
    emblem: str = ""
    waiting: bool = False  # shown in an editor, to be dragged onto the map


@dataclass(frozen=True)
class Ground:
    """Rooms merged into one floor with its walls, and pools into one water."""

    floor: Region = NOWHERE
    walls: tuple[Line, ...] = ()
    water: Region = NOWHERE
    secret_floor: Region = NOWHERE  # rooms and water among the notes, which merge with nothing


@dataclass(frozen=True)
class MapView:
    sight: Sight
    lifted: Region  # where the prepared map is out of the fog
    clear: Region  # where no fog is drawn: that, and round the shared rooms
    ground: Ground
    # Only the renderer can cut pixels. It keeps those within `shown`, before it does anything else.
    pictures: tuple[tuple[Picture, Region], ...]
    marks: tuple[Drawn, ...]  # strokes, doors, stamps and labels, the lowest first
    image: Callable[[str], bytes] = field(compare=False, repr=False)
    city: tuple[Part, ...] = ()
    roofs: Roofs = field(default_factory=Roofs, compare=False, repr=False)  # closed to this sight

    @cached_property
    def box(self) -> Box | None:
        """Round everything in the view; None if it is blank."""
        ground = self.ground
        areas = [ground.floor, ground.water, ground.secret_floor]
        areas += [shown for _, shown in self.pictures]
        areas += [part.footprint for part in self.city]
        return enclosing([*(area.box for area in areas), *(mark.box for _, mark in self.marks)])

    def shows(self, token: Token) -> bool:
        if token.party or self.sight.secrets:
            return True
        return self.clear.holds(token.at) and not self.roofs.cover(token.at)


class Lens:
    """Makes the views for one sight, and remembers the work that the next one can use again."""

    def __init__(self, sight: Sight, image: Callable[[str], bytes]) -> None:
        self._sight, self._image = sight, image
        self._fog: list[Fog] = []
        self._lifted = NOWHERE if sight.fog else EVERYWHERE
        self._known = self._lifted if sight == TABLE else EVERYWHERE
        self._cut: dict[int, tuple[Mark, list[Drawn]]] = {}
        self._areas: list[tuple[Layer, Area]] | None = None
        self._ground, self._clear = Ground(), NOWHERE
        self._roofs = Roofs()
        self._parts: dict[int, tuple[Drawn, Part | None]] = {}
        self._unroofed: dict[int, tuple[Mark, list[Drawn]]] = {}

    def view(self, drawn: Iterable[Drawn]) -> MapView:
        fog: list[Fog] = []
        areas: list[tuple[Layer, Area]] = []
        pictures: list[tuple[Layer, Picture]] = []
        inked: list[Drawn] = []
        city: list[Drawn] = []
        for entry in drawn:
            layer, mark = entry
            if layer == "notes" and not self._sight.secrets:
                continue
            if type(mark) is Stroke:  # nearly all are, on a map that is large enough to matter
                inked.append(entry)
            elif isinstance(mark, Pin | Found):
                continue
            elif isinstance(mark, Fog):
                fog.append(mark)
            elif isinstance(mark, CityMark):
                city.append(entry)
            elif isinstance(mark, Area):
                areas.append((layer, mark))
            elif isinstance(mark, Picture):
                pictures.append((layer, mark))
            else:
                inked.append(entry)
        if self._sight.fog and fog != self._fog:
            self._move_fog(fog)
        if not self._sight.secrets:
            self._move_roofs(mark for _, mark in city if isinstance(mark, Building))
        if self._roofs:
            inked = [part for entry in inked for part in self._outdoors(entry)]
            outdoors = [part for entry in areas for part in self._outdoors(entry)]
            areas = [(layer, mark) for layer, mark in outdoors if isinstance(mark, Area)]
        if areas != self._areas:
            self._lay_ground(areas)
        if self._known != EVERYWHERE:
            inked = [part for entry in inked for part in self._remembered(entry)]
        shown = [(p, self._within(layer, Region.within(p.outline))) for layer, p in pictures]
        shared = [Region.within(p.outline) for layer, p in pictures if layer == "shared"]
        if not self._sight.secrets:
            built = (m for layer, m in city if layer == "shared" and isinstance(m, CityMark))
            shared += [mark.footprint.grown(CLEARING) for mark in built]
        return MapView(
            sight=self._sight,
            lifted=self._lifted,
            clear=union([self._clear, *shared]) if shared else self._clear,
            ground=self._ground,
            pictures=tuple(entry for entry in shown if entry[1]),
            marks=tuple(inked),
            image=self._image,
            city=tuple(filter(None, map(self._part, city))),
            roofs=self._roofs,
        )

    def wet(self, layer: Layer, mark: Mark) -> list[Drawn]:
        """As much of a mark that is still being drawn as this sight may see."""
        if self._sight.secrets or layer == "shared":
            return [(layer, mark)]
        if layer != "prepared" or isinstance(mark, Picture):
            return []
        parts = [mark] if isinstance(mark, CityMark) else self._roofs.outside(mark, _out_of_fog)
        return [drawn for part in parts for drawn in self._wet_out_of_fog(layer, part)]

    def _wet_out_of_fog(self, layer: Layer, mark: Mark) -> list[Drawn]:
        if self._known == EVERYWHERE:
            return [(layer, mark)]
        if isinstance(mark, Area):
            edges = self._known.clip(mark.region.rings)
            return [(layer, Stroke(Points.of(edge))) for edge in edges]
        return [(layer, part) for part in _out_of_fog(mark, self._known)]

    def _move_fog(self, fog: list[Fog]) -> None:
        before, done = self._lifted, len(self._fog)
        lifted, fresh = (before, fog[done:]) if fog[:done] == self._fog else (NOWHERE, fog)
        for mark in fresh:
            lifted = lifted | mark.region if mark.lift else lifted - mark.region
        self._fog, self._lifted, self._areas = fog, lifted, None
        if not self._sight.secrets:
            self._known = lifted
            if moved := (before ^ lifted).box:
                near = moved.grown(1)
                self._cut = {k: cut for k, cut in self._cut.items() if not cut[0].box.meets(near)}
                self._parts = {k: v for k, v in self._parts.items() if not v[0][1].box.meets(near)}

    def _move_roofs(self, buildings: Iterable[Building]) -> None:
        if moved := enclosing(self._roofs.update(buildings)):
            self._unroofed = {k: v for k, v in self._unroofed.items() if not v[0].box.meets(moved)}

    def _outdoors(self, entry: Drawn) -> list[Drawn]:
        layer, mark = entry
        if layer != "prepared":
            return [entry]
        if id(mark) not in self._unroofed:
            parts = self._roofs.outside(mark, _out_of_fog)
            self._unroofed[id(mark)] = mark, [(layer, part) for part in parts]
        return self._unroofed[id(mark)][1]

    def _part(self, entry: Drawn) -> Part | None:
        if id(entry) not in self._parts:
            layer, mark = entry
            assert isinstance(mark, CityMark)
            fogged = layer == "prepared" and self._known != EVERYWHERE
            self._parts[id(entry)] = entry, part_of(layer, mark, self._known if fogged else None)
        return self._parts[id(entry)][1]

    def _within(self, layer: Layer, region: Region) -> Region:
        return region & self._known if layer == "prepared" and self._known != EVERYWHERE else region

    def _lay_ground(self, areas: list[tuple[Layer, Area]]) -> None:
        # Each room is cut to the fog before any merge, so a hidden one cannot so much as move a
        # corner by a rounding error.
        rooms: list[tuple[bool, Region]] = []
        pools: dict[bool, list[Region]] = {True: [], False: []}
        secret, shared = NOWHERE, NOWHERE
        for layer, area in areas:
            cut, region = isinstance(area, Room) and area.cut, self._within(layer, area.region)
            if layer == "notes":
                secret = secret - region if cut else secret | region
            elif region and isinstance(area, Water):
                pools[area.indoors].append(region)
            elif region:
                rooms.append((cut, region))
            if layer == "shared" and not cut:
                shared |= region
        floor = NOWHERE
        for cut, run in groupby(rooms, key=lambda room: room[0]):
            merged = union(region for _, region in run)
            floor = floor - merged if cut else floor | merged
        walls = floor.rings
        if self._known != EVERYWHERE:
            # Where a room runs on into the fog, its edge is no wall.
            walls = (self._known.grown(-0.5) | shared.grown(0.5)).clip(walls)
        water = (union(pools[True]) & floor) | union(pools[False])
        self._areas, self._ground = areas, Ground(floor, walls, water, secret)
        self._clear = self._lifted if self._sight.secrets else self._lifted | shared.grown(CLEARING)

    def _remembered(self, entry: Drawn) -> list[Drawn]:
        layer, mark = entry
        if layer != "prepared":
            return [entry]
        if id(mark) not in self._cut:
            self._cut[id(mark)] = mark, [(layer, part) for part in _out_of_fog(mark, self._known)]
        return self._cut[id(mark)][1]


def _out_of_fog(mark: Mark, lifted: Region) -> list[Mark]:
    """A stroke is cut where the fog begins. Anything else shows whole if its middle does."""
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
