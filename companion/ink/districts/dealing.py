"""A whole district from a seed, and the edits that fill or deal again a part of a map."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from random import Random

from companion.ink.city_marks import Building, CityMark, Yard
from companion.ink.districts import blocks, sites
from companion.ink.districts.blocks import Housing
from companion.ink.districts.catacombs import catacombs, chamber
from companion.ink.districts.gazetteer import KINDS, Gazetteer, Kind
from companion.ink.districts.outlines import SIZES
from companion.ink.districts.quarter import PLANS, Quarter
from companion.ink.geometry import Box, Point, Points, box_at, enclosing
from companion.ink.index import Index
from companion.ink.marks import Area, Label, Mark, Picture, Room, Stamp
from companion.ink.pins import Pin
from companion.ink.regions import Region, union
from companion.ink.vectors import Frame, shape_of, unit

LARGEST_FILL = 3200 * 2400  # about a thousand houses
OPEN_LAND = 1400  # how far a click fills where nothing closes the block in
_FIRST_BLOCK = 420, 280


@dataclass(frozen=True)
class Dealt:
    title: str
    kind: Kind
    marks: tuple[Mark, ...]


@dataclass
class Exchange:
    """Marks to erase, by number, and marks to add."""

    erased: list[int] = field(default_factory=list)
    added: list[Mark] = field(default_factory=list)


def deal_district(seed: int, kind: Kind | None = None) -> Dealt:
    """The same seed and kind always give the same district."""
    kind = kind or Random(seed).choice(KINDS)
    chance = Random(f"{kind} {seed}")
    names = Gazetteer(kind, chance)
    marks = catacombs(names, chance) if kind == "catacombs" else Quarter(kind, names, chance).deal()
    return Dealt(names.title(), kind, tuple(marks))


def block_at(marks: Mapping[int, Mark], point: Point) -> Region:
    """The yard at a point, or else the free land round it, out to the edge of the city."""
    for mark in marks.values():
        if isinstance(mark, Yard) and mark.region.holds(point):
            return mark.region
    reach = box_at(point, OPEN_LAND, OPEN_LAND)
    near = [mark for mark in marks.values() if isinstance(mark, Area) and mark.box.meets(reach)]
    city = enclosing(mark.box for mark in near if isinstance(mark, CityMark))
    if city is None or not city.holds(point):
        city = box_at(point, *_FIRST_BLOCK)
    # Short of the streets' round ends, or the land would run on past them into the next block.
    land = blocks.free_land(Region.within(city.grown(-24).corners), near)
    piece = land.piece_at(point)
    return piece if piece.area < OPEN_LAND**2 else piece & Region.within(reach.corners)


def fill_land(marks: Mapping[int, Mark], land: Region, housing: Housing, seed: int) -> Exchange:
    """Line the land with houses, in place of those that were dealt there before."""
    exchange = Exchange(cleared(marks, land))
    standing = [m for n, m in marks.items() if n not in exchange.erased and not isinstance(m, Yard)]
    gone = [marks[number] for number in exchange.erased]
    land = union([land, *(house.region for house in gone if isinstance(house, Building))])
    for number, yard in marks.items():
        if isinstance(yard, Yard) and yard.region & land:
            exchange.erased.append(number)
            if rest := (yard.region - land).grown(-2, sharp=True).grown(2, sharp=True):
                exchange.added.append(Yard(Points.of(rest.outline)))
    near = [mark for mark in standing if land.box and mark.box.meets(land.box)]
    exchange.added += blocks.fill(blocks.free_land(land, near), housing, Random(seed))
    return exchange


def cleared(marks: Mapping[int, Mark], land: Region) -> list[int]:
    """The dealt houses that stand on this land. One that is lifted or holds anything stays."""
    kept: Index[int] = Index()
    for number, mark in marks.items():
        if not isinstance(mark, CityMark | Picture | Label):
            kept.add(number, box_at(mark.box.centre, 0, 0))
    inner = land.grown(-3)
    return [
        number
        for number, house in marks.items()
        if isinstance(house, Building) and house.dealt and not house.lifted
        if inner.box and house.box.meets(inner.box) and house.region & inner
        if not any(house.region.holds(marks[n].box.centre) for n in kept.meeting(house.box))
    ]


def deal_part(marks: Mapping[int, Mark], loop: Region, kind: Kind | None, seed: int) -> Exchange:
    """New houses, landmarks and chambers within a loop. Streets, water and stairs stay."""
    chance = Random(seed)
    kind = kind or chance.choice([*PLANS])
    exchange = Exchange()
    stairs = [m for m in marks.values() if isinstance(m, Stamp) and m.name in ("up", "down")]
    pins = [mark for mark in marks.values() if isinstance(mark, Pin)]
    names, tombs = Gazetteer(kind, chance), Gazetteer("catacombs", chance)
    # The largest first, so that a room goes with the building that it is in.
    for number, site in sorted(marks.items(), key=lambda entry: -entry[1].box.width):
        whole = isinstance(site, Building | Room) and not site.width and not site.region - loop
        if not whole or number in exchange.erased:
            continue
        assert isinstance(site, Building | Room)
        pinned = _within(site, pins)
        if _within(site, stairs) or (isinstance(site, Building) and not pinned):
            continue
        if isinstance(site, Building):
            fresh = _another_site(site, names, chance)
        else:
            fresh = [] if site.cut else chamber(site.box, tombs if pinned else None, chance)
        if fresh:
            exchange.erased += [number, *_contents(marks, site)]
            exchange.added += fresh
            _rename(marks, pinned, fresh[-1], exchange)
    left = {n: mark for n, mark in marks.items() if n not in exchange.erased}
    yards = union(mark.region for mark in left.values() if isinstance(mark, Yard))
    housing = PLANS[kind].housing if kind in PLANS else blocks.HOUSES
    houses = fill_land(left, yards & loop, housing, seed)
    return Exchange(exchange.erased + houses.erased, houses.added + exchange.added)


def _within(site: Area, marks: Iterable[Mark]) -> list[Mark]:
    return [mark for mark in marks if site.region.holds(mark.box.centre)]


def _contents(marks: Mapping[int, Mark], site: Area) -> list[int]:
    walls: Box = site.box.grown(16)
    return [
        number
        for number, mark in marks.items()
        if mark is not site and not isinstance(mark, CityMark | Picture | Label)
        if all(map(walls.holds, mark.points)) and site.touches(mark.box.centre, 2)
        if not (isinstance(mark, Room) and mark.width)
    ]


def _another_site(old: Building, names: Gazetteer, chance: Random) -> list[Mark]:
    """Builds another site of about the same shape, within the old one's land."""
    shape = shape_of(old.points)
    frame = Frame.around(shape, unit(shape[1] - shape[0]))
    if len(shape) > 4 and old.kind in SIZES:  # a round one has no room for corners
        return sites.build(next(k for k in SIZES if k == old.kind), frame, names, chance)
    squat: list[sites.Site] = ["hall", "cistern", "theatre", "basilica"]
    narrow: list[sites.Site] = ["colonnade", "wreck"]
    fitting = [s for s in (narrow if frame.length > 2.2 * frame.depth else squat) if s != old.kind]
    return sites.build(chance.choice(fitting), frame, names, chance) if len(shape) == 4 else []


def _rename(marks: Mapping[int, Mark], old: list[Mark], new: Mark, exchange: Exchange) -> None:
    """A label that gave the old pin's title gives the new one's."""
    titles = {pin.title for pin in old if isinstance(pin, Pin)}
    for number, mark in marks.items():
        if isinstance(mark, Label) and mark.text in titles and isinstance(new, Pin):
            exchange.erased.append(number)
            exchange.added.append(replace(mark, text=new.title))
