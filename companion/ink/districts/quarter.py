"""Lays out a quarter: first water and terrace, then streets, then landmarks, then houses."""

import math
from dataclasses import dataclass, replace
from random import Random

from companion.ink.city_marks import (
    QUAY,
    TERRACE,
    Building,
    Canal,
    CityMark,
    Litter,
    Plaza,
    Street,
    Wall,
)
from companion.ink.districts import blocks, sites
from companion.ink.districts.blocks import HOUSES, HOVELS, MANSIONS, Housing
from companion.ink.districts.gazetteer import Gazetteer, Kind
from companion.ink.districts.sites import Site
from companion.ink.geometry import Box, Points, box_at, curved, distance_to, simplified
from companion.ink.marks import Figure, Label, Mark
from companion.ink.pins import Pin
from companion.ink.regions import Region, union
from companion.ink.vectors import Frame, Shape, blob, line_of, ring, scatter, shape_of, walk, xy

WIDTH, HEIGHT = 2304, 1280

PIN_ROOM = 100  # the side of a pin, with the whole quarter in view

_BOUNDS = Box(0, 0, WIDTH, HEIGHT)


@dataclass(frozen=True)
class Plan:
    housing: Housing
    sites: tuple[Site, ...]  # the first is the one that the quarter is known for
    street: float = 48
    water: float = 112
    plaza: float = 190
    crooked: float = 50
    walled: bool = False


_DOMED = replace(HOUSES, roofs={"gabled": 44, "hipped": 40, "domed": 12, "flat": 2, "ruined": 2})
PLANS: dict[Kind, Plan] = {
    "market": Plan(HOUSES, ("hall", "theatre", "colonnade", "tower", "wreck"), plaza=215),
    "temple": Plan(_DOMED, ("basilica", "colonnade", "cistern", "hall", "tower"), water=88),
    "slum": Plan(HOVELS, ("cistern", "hall", "wreck", "tower"), 36, 76, 125, crooked=95),
    "harbour": Plan(HOUSES, ("tower", "hall", "wreck", "colonnade"), water=250, plaza=160),
    "palace": Plan(
        MANSIONS, ("basilica", "hall", "theatre", "cistern", "tower"), 60, 80, 180, 14, walled=True
    ),
}


class Quarter:
    """It is planned with the way up on the left, and half the time comes out mirrored."""

    def __init__(self, kind: Kind, names: Gazetteer, chance: Random) -> None:
        self._plan, self._names, self._chance = PLANS[kind], names, chance
        self._harbour, self._mirrored = kind == "harbour", chance.random() < 0.5
        self._marks: list[Mark] = []
        self._streets: list[Street] = []

    def deal(self) -> list[Mark]:
        canal, terrace = self._dig_canal(), self._raise_terrace()
        plaza = self._lay_streets(canal, terrace)
        first, *others = self._plan.sites
        self._place(first, canal, named=True)
        self._place("sinkhole", canal)
        for site in others:
            self._place(site, canal)
        self._marks = [self._off_pins(m) if isinstance(m, Label) else m for m in self._marks]
        flats = self._silt_up(canal, plaza)
        land = blocks.free_land(Region.within(_BOUNDS.corners) - flats, self._marks)
        # A roof hides a label whose middle is under it, so no house may stand there.
        names = [mark.points[0] for mark in self._marks if isinstance(mark, Label)]
        return [
            mark
            for mark in blocks.fill(land, self._plan.housing, self._chance)
            if not (isinstance(mark, Building) and any(mark.touches(name, 1) for name in names))
        ] + self._marks

    def _off_pins(self, label: Label) -> Label:
        """Moved as little as will keep it clear. The water's name only slides along the water."""
        taken = [box_at(m.points[0], PIN_ROOM, PIN_ROOM) for m in self._marks if isinstance(m, Pin)]
        taken += [m.box for m in self._marks if isinstance(m, Figure) and m is not label]
        roofs = [mark for mark in self._marks if isinstance(mark, Building)]
        start = complex(*label.points[0])
        spots = [
            (start + complex(x, y) * 16, 1 + 0j) for x in range(-20, 21) for y in range(-16, 9)
        ]
        if label.ink == "blue":
            canal = next(mark for mark in self._marks if isinstance(mark, Canal))
            spots = [_nearest(canal, start + 32 * step) for step in range(-20, 21)]
        for where, way in sorted(spots, key=lambda spot: abs(spot[0] - start)):
            slope = math.degrees(math.atan(way.imag / way.real))
            moved = replace(sites.label(label.text, where, label.ink), turn=slope)
            free = _BOUNDS.holds(xy(where)) and not any(map(moved.box.meets, taken))
            if free and not any(roof.touches(xy(where), 1) for roof in roofs):
                return moved
        return label

    def _at(self, across: float, down: float, stray: float = 0) -> complex:
        """A place by its shares of the width and the height."""
        place = complex(WIDTH * (1 - across if self._mirrored else across), HEIGHT * down)
        return place + scatter(self._chance, stray)

    def _share(self, low: float, high: float) -> float:
        return self._chance.uniform(low, high)

    def _dig_canal(self) -> Canal:
        if self._harbour:
            level = 1 - (self._plan.water / 2 + QUAY) / HEIGHT
            depths = [level - self._share(0, 0.05) for _ in range(4)]
        else:
            low, swing, phase = self._share(0.77, 0.81), self._share(0.04, 0.1), self._share(0, 7)
            depths = [low + swing * math.sin(phase + 1.5 * bend) for bend in range(4)]
        shares = (0, 0.1, 0.37, 0.63, 0.9, 1)
        knots = map(self._at, shares, [depths[0], *depths, depths[-1]])
        canal = Canal(_smooth(list(knots)), self._plan.water)
        where, way = _nearest(canal, self._at(0.53, 0.8))
        name = self._names.name("{} Basin" if self._harbour else "{} Canal")
        slope = math.degrees(math.atan(way.imag / way.real))
        self._marks += [canal, replace(sites.label(name, where, "blue"), turn=slope)]
        return canal

    def _raise_terrace(self) -> Wall:
        side, top = self._share(0.27, 0.34), self._share(0.33, 0.4)
        line = [self._at(0, side), self._at(0.07, side), self._at(0.15, side - 0.05)]
        line += [self._at(0.24, 0.14), self._at(top - 0.03, 0.1), self._at(top, 0.012)]
        terrace = Wall(Points.of(line_of(line[:: -1 if self._mirrored else 1])), TERRACE, True)
        self._marks.append(terrace)
        return terrace

    def _street(self, *knots: complex, share: float = 1) -> Street:
        width = self._plan.street * share
        left, top, right, bottom = _BOUNDS.grown(-width / 2)
        kept = [
            complex(min(max(p.real, left), right), min(max(p.imag, top), bottom)) for p in knots
        ]
        self._streets.append(street := Street(_smooth(kept), width))
        self._marks.append(street)
        return street

    def _lay_streets(self, canal: Canal, terrace: Wall) -> complex:
        plan, at, bend = self._plan, self._at, self._plan.crooked
        plaza = at(self._share(0.3, 0.37), 0.46)
        while distance_to(list(canal.points), xy(plaza)) < plan.plaza + plan.water / 2 + QUAY:
            plaza -= 8j
        across = self._share(0.72, 0.8)
        square = at(across, 0.42, 30)
        stairs, way = _nearest(terrace, at(0.195, 0.2))
        landing = stairs - way * 150j
        foot = stairs + way * 110j
        climb = self._street(plaza, foot, landing, complex(landing.real, 0), share=1.1)
        self._street(plaza, at(0.55, 0.47, bend), square, at(0.9, 0.42, bend), at(1, 0.4, 60))
        self._street(plaza, at(0.14, 0.5, bend), at(0, self._share(0.46, 0.54)), share=0.9)
        self._street(landing, at(0.07, 0.13, bend / 3), at(0, 0.14), share=0.6)
        self._street(square, at(across + 0.02, 0.2, bend), at(across + self._share(0, 0.05), 0))
        crossings = [self._cross(canal, plaza, 0.24), self._cross(canal, square, across + 0.03)]
        if self._harbour:
            for share in (0.09, 0.39, 0.68, 0.92):
                where, way = _nearest(canal, at(share, 0.9))
                out = way * (-1j if way.real < 0 else 1j)
                self._street(where - out * (plan.water / 2 + 14), where, share=0.7)
        if plan.walled:
            corner = at(0.45, 0.64)
            line = [complex(corner.real, 0), corner - 110j, at(0.49, 0.64), at(1, 0.6)]
            wall = Wall(Points.of(line_of(line)))
            stretches = (Region.within(_BOUNDS.grown(9).corners) - canal.footprint).clip(
                [tuple(wall.points)]
            )
            self._marks += [Wall(Points.of(stretch)) for stretch in stretches]
        pin = self._names.pin("plaza", plaza - plan.plaza * (0.3 + 0.3j))
        self._marks += [
            Plaza(Points.of(line_of(ring(plaza, plan.plaza, 24))), round=True),
            Plaza(Points.of(line_of(ring(square, 0.9 * plan.street + 44, 12))), round=True),
            sites.stamp("up", landing, 96),
            self._names.pin("up", _nearest(climb, foot)[0]),
            pin,
            sites.label(pin.title, plaza + plan.plaza * 0.55j),
            self._names.pin("pier" if self._harbour else "bridge", self._chance.choice(crossings)),
        ]
        return plaza

    def _cross(self, canal: Canal, start: complex, share: float) -> complex:
        """A street that meets the water squarely. In a harbour it ends as a pier."""
        where, way = _nearest(canal, self._at(share, 0.8, 50))
        over = way * (-1j if way.real < 0 else 1j) * (canal.width / 2 + 80)
        beyond = [] if self._harbour else [where + over, complex((where + over).real, HEIGHT)]
        self._street(start, where - over, where, *beyond)
        return where - over * 0.2 * self._harbour

    def _place(self, site: Site, canal: Canal, *, named: bool = False) -> None:
        """Puts a site beside a street or a quay, as large as there is room for."""
        taken = union(m.footprint for m in self._marks if isinstance(m, CityMark)).grown(5)
        fronts = [(one, one.width / 2) for one in self._streets]
        quays = [(canal, canal.width / 2 + QUAY)]
        spots = [
            (where, way * side, verge)
            for mark, verge in (quays if site == "wreck" else [*fronts, *quays])
            for where, way in walk(shape_of(mark.points), 36)
            for side in (1, -1)
            if not (self._harbour and mark is canal and (way * side).real > 0)
        ]
        self._chance.shuffle(spots)
        for scale in (1, 0.88, 0.76, 0.62, 0.5):
            length, depth = (side * scale for side in sites.size_of(site))
            for where, way, verge in spots:
                frame = Frame(where + way * 1j * (verge + 16 + depth / 2), way, length, depth)
                outline = line_of(frame.corners())
                if not all(map(_BOUNDS.grown(-blocks.APRON).holds, outline)):
                    continue
                if not taken.holds(xy(frame.centre)) and not Region.within(outline) & taken:
                    self._build(site, frame, named)
                    return

    def _build(self, site: Site, frame: Frame, named: bool) -> None:
        marks = sites.build(site, frame, self._names, self._chance)
        building, pin = marks[0], marks[-1]
        assert isinstance(building, Building)
        assert isinstance(pin, Pin)
        apron = building.region.grown(blocks.APRON, sharp=True)
        self._marks += [Plaza(Points.of(apron.rings[0][:-1])), *marks]
        if site == "wreck":
            flat = [frame(*xy(p)) for p in blob(self._chance, 0, 0.66 * frame.length, frame.depth)]
            self._marks.append(Litter(Points.of(line_of(flat)), kind="silt"))
        if named:
            below = min(building.box.bottom + 10, HEIGHT - 40)
            across = min(max(frame.centre.real, 240), WIDTH - 240)
            self._marks.append(sites.label(pin.title, complex(across, below)))

    def _silt_up(self, canal: Canal, plaza: complex) -> Region:
        """Sparingly, and near the water. Gives the flats that are kept clear of houses."""
        chance = self._chance
        banks = [
            where + way * side * (canal.width / 2 + QUAY)
            for where, way in walk(shape_of(canal.points), 90)
            for side in (1j, -1j)
        ]
        banks = [place for place in banks if _BOUNDS.grown(-110).holds(xy(place))]
        edge = chance.choice(ring(plaza, 0.85 * self._plan.plaza, 9))
        flats = chance.sample(banks, 2)
        for place, size in [(edge, 70), *((flat, 125) for flat in flats)]:
            patch = Points.of(line_of(blob(chance, place, size, 0.65 * size)))
            self._marks.append(Litter(patch, kind="silt"))
        for place in chance.sample(banks, 5):
            patch = Points.of(line_of(blob(chance, place, 46, 34)))
            self._marks.append(Litter(patch, kind=chance.choice(("weed", "weed", "rubble"))))
        return union(Region.within(box_at(xy(flat), 200, 130).corners) for flat in flats)


def _smooth(knots: Shape) -> Points:
    return Points.of(simplified(curved(line_of(knots)), 2.5))


def _nearest(mark: Mark, place: complex) -> tuple[complex, complex]:
    return min(walk(shape_of(mark.points), 16), key=lambda spot: abs(spot[0] - place))
