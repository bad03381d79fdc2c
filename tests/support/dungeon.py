"""A level of rooms and corridors, with notes, shared ink and some fog."""

from companion.ink.geometry import Box, Points, curved, oval
from companion.ink.marks import Door, Fog, Label, Room, Stamp, Stroke, Water, at

WEST_END = Box(16, 0, 1184, 632)


def draw_dungeon(map, author):
    """Its east end is still under the fog."""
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


def _hall(left, top, right, bottom):
    return Room(Points.of(Box(left, top, right, bottom).corners))


def _corridor(*line):
    return Room(Points.of(line), width=64)


def _pool(*outline):
    return Water(Points.of(curved(outline, closed=True)), indoors=True)


def _door(*jambs):
    return Door(Points.of(jambs))
