"""The sample table's districts, made of the marks that the canvas's own tools make."""

from dataclasses import replace

from companion.ink.city_marks import Building
from companion.ink.districts.dealing import deal_district
from companion.ink.geometry import Box, Point, Points, curved
from companion.ink.map import Map
from companion.ink.marks import Door, Fog, Label, Room, Stamp, Stroke, Water, at
from companion.ink.pins import Found, Pin

TITLE = "The Dyers’ Terraces"
PARTY: Point = (1110, 600)
LAIR: Point = (1130, 800)
HIDEOUT: Point = (1930, 760)
FRAME = Box(150, 50, 2320, 1150)
UNDERCROFT_PARTY: Point = (224, 176)

_VISITED: Point = (1440, 450)  # the house whose roof is off
_TRAIL = (400, 190), (520, 330), (640, 440), (790, 470), (920, 520), (1050, 590)


def draw_district(map: Map, author: int) -> None:
    """A market quarter. The party has crossed its plaza, and the east is under the fog."""
    marks = [
        replace(mark, lifted=True)
        if isinstance(mark, Building) and mark.region.holds(_VISITED)
        else mark
        for mark in deal_district(1, "market").marks
    ]
    numbers = map.add(author, "prepared", *marks)
    map.add(
        author,
        "notes",
        Stamp(at(1900, 540), 48, name="trap"),
        Label(at(2040, 620), 32, text="ringing the bell drops this street", ink="green"),
        Label(at(1130, 880), 32, text="the crab comes to any light", ink="green"),
    )
    shore = (1700, -300), (1660, 200), (1720, 480), (1640, 760), (1660, 1100), (1600, 1700)
    explored = Fog(Points.of(curved([*shore, (-500, 1700), (-500, -300)], closed=True)))
    map.add(author, "fog", explored)
    for number, mark in zip(numbers, marks, strict=True):
        if isinstance(mark, Pin) and mark.points[0][0] < 1640 and mark.points[0][1] < 700:
            map.add(author, "fog", Found(Points(), pin=number))
    map.add(author, "shared", Stroke(Points.of(curved(_TRAIL)), ink="red", width=9, dotted=True))


def draw_undercroft(map: Map, author: int) -> None:
    """A smaller level that has been explored from end to end."""
    cave = (560, 60), (760, 20), (960, 90), (1010, 280), (900, 440), (660, 420), (540, 280)
    map.add(
        author,
        "prepared",
        _hall(64, 64, 384, 288),
        _hall(160, 384, 448, 544),
        Room(Points.of(curved(cave, closed=True))),
        _corridor((352, 192), (576, 192)),
        _corridor((288, 256), (288, 416)),
        _corridor((416, 480), (736, 480), (736, 400)),
        _pool((740, 230), (880, 190), (1100, 200), (1060, 480), (800, 460)),
        _door((256, 336), (320, 336)),
        _door((464, 160), (464, 224)),
        Stamp(at(120, 112), 96, name="up"),
        Stamp(at(216, 432), 96, name="down"),
        Stamp(at(340, 108), name="crates"),
        Stamp(at(880, 300), 80, 20, name="boat"),
        Stamp(at(640, 300), name="fire"),
        Label(at(224, 250), text="Net Loft"),
        Label(at(764, 130), text="Smugglers’ Slip"),
        Label(at(330, 510), text="Salt Store"),
    )
    map.lift_all(author)


def _hall(left: float, top: float, right: float, bottom: float) -> Room:
    return Room(Points.of(Box(left, top, right, bottom).corners))


def _corridor(*line: Point) -> Room:
    return Room(Points.of(line), width=64)


def _pool(*outline: Point) -> Water:
    return Water(Points.of(curved(outline, closed=True)), indoors=True)


def _door(*jambs: Point) -> Door:
    return Door(Points.of(jambs))
