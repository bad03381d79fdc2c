"""Lays out catacombs, with rooms, corridors, doors and stamps."""

from itertools import pairwise
from random import Random

from companion.ink.districts import sites
from companion.ink.districts.gazetteer import Gazetteer
from companion.ink.geometry import SQUARE, Box, Points, box_at, oval
from companion.ink.marks import Door, Mark, Room, StampName, Water
from companion.ink.regions import Region, union
from companion.ink.vectors import blob, line_of, unit, xy

_COLUMNS, _ROWS = 5, 3
_CELL = 13 * SQUARE, 12 * SQUARE
_FURNITURE: dict[str, tuple[StampName, StampName]] = {  # in the middle, and in the corners
    "crypt": ("treasure", "tomb"),
    "chapel": ("altar", "pillar"),
    "ossuary": ("statue", "bones"),
    "well": ("well", "pillar"),
}

_Cell = tuple[int, int]


def catacombs(names: Gazetteer, chance: Random) -> list[Mark]:
    links = _maze(chance)
    cells = sorted({cell for link in links for cell in link})
    up, down = (0, chance.randrange(_ROWS)), (_COLUMNS - 1, chance.randrange(_ROWS))
    others = chance.sample([cell for cell in cells if cell not in (up, down)], 9)
    boxes = {
        cell: box_at(xy(_middle(cell)), *(2 * SQUARE * chance.randint(3, n) for n in (5, 4)))
        for cell in [up, *sorted(others), down]
    }
    marks: list[Mark] = []
    for link in links:
        marks += _passage(link, boxes, chance)
    for cell, box in boxes.items():
        if cell in (up, down):
            way: StampName = "up" if cell == up else "down"
            stairs = sites.stamp(way, _middle(cell), 96)
            marks += [Room(Points.of(box.corners)), stairs, names.pin(way, _middle(cell) - 72)]
        else:
            marks += chamber(box, names if cell in others[:6] else None, chance)
    return marks


def chamber(box: Box, names: Gazetteer | None, chance: Random) -> list[Mark]:
    """A furnished room that reaches the middle of each side of its box. With `names`, a pin too."""
    middle, place = complex(*box.centre), chance.choice([*_FURNITURE])
    left, top, right, bottom = box
    arms = Box(left + SQUARE, top, right - SQUARE, bottom), Box(left, top + 32, right, bottom - 32)
    cross = union(Region.within(arm.corners) for arm in arms).rings[0][:-1]
    outline = {"chapel": cross, "well": oval(box)}.get(place, box.corners)
    marks: list[Mark] = [Room(Points.of(outline))]
    centrepiece, lesser = _FURNITURE[place]
    if place == "well":
        pool = blob(chance, middle + 20j, 0.42 * box.width, 0.36 * box.height)
        marks.append(Water(Points.of(line_of(pool)), indoors=True))
    else:
        inset, size = (54, 26) if lesser == "pillar" else (38, 56)
        marks += [sites.stamp(lesser, complex(*at), size) for at in box.grown(-inset).corners]
    marks.append(sites.stamp(centrepiece, middle))
    return [*marks, names.pin(place, middle - 48j)] if names else marks


def _middle(cell: _Cell) -> complex:
    return complex(cell[0] * _CELL[0] + 6 * SQUARE, cell[1] * _CELL[1] + 6 * SQUARE)


def _maze(chance: Random) -> list[tuple[_Cell, _Cell]]:
    """Links that join every cell, and three more that make loops."""
    cells = [(column, row) for column in range(_COLUMNS) for row in range(_ROWS)]
    links = [(a, b) for a in cells for b in ((a[0] + 1, a[1]), (a[0], a[1] + 1)) if b in cells]
    chance.shuffle(links)
    joined, chosen = {cells[0]}, []
    while link := next((one for one in links if len(joined & {*one}) == 1), None):
        joined |= {*link}
        chosen.append(link)
    return chosen + [link for link in links if link not in chosen][:3]


def _passage(link: tuple[_Cell, _Cell], boxes: dict[_Cell, Box], chance: Random) -> list[Mark]:
    """A corridor, with a door or with burial niches along it."""
    start, end = map(_middle, link)
    way, middle = unit(end - start), (start + end) / 2
    marks: list[Mark] = [Room(Points.of(line_of([start, end])), 2 * SQUARE)]
    if all(cell in boxes for cell in link):
        if chance.random() < 0.7:
            marks.append(Door(Points.of(line_of([middle - way * 32j, middle + way * 32j]))))
        return marks
    rooms = [box.grown(40) for box in boxes.values()]
    for near, far in pairwise(range(32, int(abs(end - start)) - 32, 64)):
        place = start + way * (near + far) / 2
        if near > 32 and not any(room.holds(xy(place)) for room in rooms):
            marks.append(Room(Points.of(line_of([place - way * 48j, place + way * 48j])), SQUARE))
    if chance.random() < 0.4:
        hazards: tuple[StampName, ...] = ("rubble", "bones", "pit")
        marks.append(sites.stamp(chance.choice(hazards), middle, 48))
    return marks
