"""The sample table's districts, made of the marks that the canvas's own tools make."""

from companion.ink.geometry import Box, Point, Points, curved, oval
from companion.ink.map import Map
from companion.ink.marks import Door, Fog, Label, Room, Stamp, Stroke, Water, at

TITLE = "The Dyers’ Terraces"
PARTY: Point = (552, 440)
LAIR: Point = (400, 512)
FRAME = Box(16, 0, 1184, 632)
UNDERCROFT_PARTY: Point = (224, 176)


def draw_district(map: Map, author: int) -> None:
    """The Dyers’ Terraces, with the east end still under the fog."""
    map.add(
        author,
        "prepared",
        _hall(64, 64, 320, 256),
        _hall(416, 32, 768, 288),
        Room(Points.of(oval(Box(832, 48, 1056, 272)))),
        _hall(96, 352, 352, 576),
        _hall(448, 384, 800, 608),
        _hall(992, 416, 1312, 640),
        _corridor((288, 160), (864, 160)),
        _corridor((192, 224), (192, 384)),
        _corridor((608, 256), (608, 416)),
        _corridor((320, 512), (1024, 512)),
        _corridor((944, 240), (944, 512)),
        _pool(
            (40, 470), (150, 448), (220, 472), (310, 446), (420, 476), (510, 540),
            (620, 530), (710, 580), (740, 680), (40, 680),
        ),
        _door((368, 128), (368, 192)),
        _door((800, 128), (800, 192)),
        _door((160, 304), (224, 304)),
        _door((976, 480), (976, 544)),
        Stamp(at(116, 116), 96, name="up"),
        Stamp(at(744, 432), 96, name="down"),
        Stamp(at(280, 104), name="barrels"),
        Stamp(at(944, 124), name="bell"),
        *(Stamp(at(x, y), 32, name="pillar") for x in range(464, 736, 51) for y in (64, 252)),
        Stamp(at(1264, 464), name="treasure"),
        Stamp(at(1152, 592), name="altar"),
        Label(at(192, 216), text="Rope Gate"),
        Label(at(592, 156), text="Hall of Scales"),
        Label(at(944, 190), text="Belfry"),
        Label(at(224, 392), text="Eel Cistern"),
        Label(at(224, 524), text="deep water", ink="blue"),
        Label(at(716, 516), text="Dye Vats"),
        Label(at(1152, 524), text="Madder Shrine"),
    )  # fmt: skip
    map.add(
        author,
        "notes",
        Stamp(at(944, 368), 48, name="trap"),
        Label(at(1180, 368), 24, text="ringing the bell drops this floor", ink="green"),
        Label(at(236, 606), 24, text="the crab comes to any light", ink="green"),
    )
    explored = (-400, -300), (1500, -300), (1500, 170), (1130, 210), (1060, 310), (900, 320)
    shore = (880, 420), (870, 620), (850, 1000), (-400, 1000)
    map.add(author, "fog", Fog(Points.of(curved([*explored, *shore], closed=True))))
    trail = (212, 160), (470, 160), (486, 216), (590, 210), (596, 284), (630, 310), (620, 390)
    map.add(
        author,
        "shared",
        Stroke(Points.of(curved([*trail, (590, 404)])), ink="red", width=5, dotted=True),
        Stamp(at(598, 322), 32, name="cross"),
        Label(at(452, 336), 28, text="loose floor!", ink="red"),
        Stroke(Points.of(curved([(536, 338), (558, 336), (582, 326)])), ink="red", width=3),
    )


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
