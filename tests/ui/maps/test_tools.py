"""Each tool, by real mouse events and keys: the marks that are stored and the pixels that show."""

import random
from typing import get_args

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from companion.ink.access import Access
from companion.ink.geometry import Box
from companion.ink.marks import Door, Label, Stamp, StampName, Stroke, at
from companion.ink.view import TABLE, WHOLE
from companion.store.campaign import Campaign
from companion_ui.maps.render.shapes import FLOOR, INKS, NOTE, PAPER, TIMBER, WATER
from companion_ui.maps.tools.groups import COMMON, GROUPS, TOOLS
from companion_ui.theme.palette import INK, SEPIA
from companion_ui.widgets.tile import Tile
from tests.support.drawing import alike, settle
from tests.support.marks import ANA, BEN, line, marks_of, room

SHIFT = Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def two_rooms(ana):
    ana.drag((60, 70), (325, 315))
    ana.drag((515, 60), (770, 325))
    return ana


def test_rooms_snap_and_a_corridor_joins_them_within_one_hatched_wall(two_rooms, map):
    ana = two_rooms
    assert ana.marks == [room(64, 64, 320, 320), room(512, 64, 768, 320)]
    assert ana.shows(INK, (320, 200), (512, 200)) and ana.shows(PAPER, (410, 200))
    ana.press("C")
    ana.drag((250, 186), (400, 205), (600, 180))
    assert len(map.view(WHOLE).ground.walls) == 1
    assert ana.shows(FLOOR, (325, 200), (410, 200), (507, 200)) and ana.shows(INK, (410, 160))

    def hatched(y):
        return sum(c.lightness() < 175 for c in ana.colours(*((x, y) for x in range(80, 300))))

    assert hatched(55) > 30 and hatched(74) == hatched(20) == 0


def test_the_gm_starts_with_a_room_on_an_empty_map_and_can_click_it_out_of_the_fog(seat, map):
    first = seat(Access.gm(ANA))
    first.drag((60, 70), (325, 315))
    assert first.marks == [room(64, 64, 320, 320)] and not map.view(TABLE).clear.sweeps
    second = seat(Access.gm(ANA))
    second.press("L")
    second.tap((200, 200))
    assert map.view(TABLE).clear.sweeps


def test_round_and_free_rooms(ana):
    ana.press("O")
    ana.drag((64, 64), (320, 320))
    ana.press("F")
    ana.drag((500, 100), (800, 100), (650, 400))
    assert ana.shows(FLOOR, (200, 200), (650, 200)) and ana.shows(INK, (64, 192))
    assert ana.shows(PAPER, (70, 70), (520, 360))


def test_floor_can_be_cut_away_and_the_wall_follows(two_rooms):
    two_rooms.press("X")
    two_rooms.drag((128, 128), (256, 256))
    assert two_rooms.shows(PAPER, (200, 200)) and two_rooms.shows(INK, (128, 200))
    assert two_rooms.marks[-1] == room(128, 128, 256, 256, cut=True)


def test_with_snap_off_a_room_is_where_it_was_dragged(ana):
    ana.press("N")
    ana.drag((75, 77), (210, 205))
    assert ana.marks[0].box == pytest.approx((75, 77, 210, 205), abs=1)


def test_the_grid_can_be_hidden(ana):
    ana.press("H")
    ana.tap((0, 300))
    row = [(x, 10) for x in range(100, 200)]
    assert len({colour.rgb() for colour in ana.colours(*row)}) > 1
    ana.press("G")
    assert {colour.rgb() for colour in ana.colours(*row)} == {PAPER.rgb()}


def test_a_click_with_a_building_tool_leaves_nothing(ana):
    for key in "ROFCXW":
        ana.press(key)
        ana.tap((143, 143), (146, 146))
    assert ana.marks == []


def test_water_stops_at_the_walls_indoors_but_not_in_the_open(two_rooms):
    ana = two_rooms
    ana.press("W")
    ana.drag((20, 200), (380, 200), (380, 380), (20, 380))
    ana.drag((500, 420), (800, 420), (800, 600), (500, 600))
    assert [mark.indoors for mark in ana.marks[2:]] == [True, False]
    assert ana.shows(WATER, (200, 232), (650, 520)) and ana.shows(PAPER, (200, 360))


def test_a_click_in_a_corridor_hangs_a_door_across_it(two_rooms):
    ana = two_rooms
    ana.press("C")
    ana.drag((250, 192), (600, 192))
    ana.press("D")
    ana.tap((414, 180))
    assert isinstance(ana.marks[-1], Door) and set(ana.marks[-1].points) == {(416, 160), (416, 224)}
    ana.press("H")
    assert ana.shows(TIMBER, (416, 200))


def test_every_stamp_has_a_picture_of_its_own(ana):
    names, pictures = get_args(StampName), set()
    ana.press("G", "S")
    for _ in names:
        ana.tap((208, 208))
        corner = ana.surface.place_of((150, 150)).toPoint()
        part = ana.picture().copy(corner.x(), corner.y(), 120, 120)
        pictures.add(bytes(part.constBits()))
        assert ana.marks[0].name == names[len(pictures) - 1]
        ana.press("Ctrl+Z", "S")
    assert len(pictures) == len(names) >= 18


def test_a_drag_lays_a_row_of_pillars_as_one_step(ana):
    ana.press("S")
    ana.click("option Pillar")
    ana.drag((96, 96), (300, 110))
    assert [mark.points[0] for mark in ana.marks] == [(x, 96) for x in range(96, 300, 48)]
    assert ana.shows(SEPIA, (144, 96))
    ana.press("Ctrl+Z")
    assert ana.marks == []


def test_a_label_is_typed_in_place_changed_and_emptied(ana):
    ana.press("T")
    ana.tap((400, 300))
    ana.type("<b>Rope  Gate")  # every one of these letters is a tool's key too
    ana.press("Enter")
    assert [mark.text for mark in ana.marks] == ["<b>Rope Gate"]
    assert any(alike(colour, INK) for colour in ana.colours(*((x, 302) for x in range(330, 470))))
    ana.tap((400, 300))
    ana.type("Belfry")
    ana.press("Esc")
    ana.tap((400, 300))
    assert ana.find("label words").toPlainText() == "<b>Rope Gate"
    ana.press("Backspace", "Enter")
    assert ana.marks == []


def test_a_half_typed_label_is_kept_when_the_map_closes(ana, map):
    ana.press("T")
    ana.tap((400, 300))
    ana.type("Eel Cist")
    ana.editor.close_map()
    assert [mark.text for mark in marks_of(map)] == ["Eel Cist"]


def test_the_pen_takes_an_ink_and_a_width_and_is_on_disk_when_lifted(ana, campaign):
    ana.press("P")
    ana.click("option Red ink", "option Bold")
    ana.drag((100, 112), (400, 112))
    with Campaign.open(campaign.path, writable=False) as again:
        [stroke] = marks_of(again.maps.open(1))
    assert (stroke.ink, stroke.width, stroke.pressures) == ("red", 8, b"")
    assert stroke.points.box == pytest.approx((100, 112, 400, 112), abs=1)
    assert ana.shows(INKS["red"], (240, 110), (240, 114)) and ana.shows(PAPER, (240, 120))


def test_a_note_is_highlighted_and_can_be_moved_to_the_map(ana, map):
    ana.press("2", "P")
    ana.drag((100, 112), (400, 112))
    assert map.marks[1][0] == "notes" and ana.shows(NOTE, (240, 118))
    ana.press("V")
    ana.tap((240, 112))
    ana.click("option To Map")
    assert map.marks[1][0] == "prepared"


def test_the_eraser_takes_what_it_crosses_in_one_step_and_a_room_only_by_a_click(two_rooms, map):
    ana = two_rooms
    map.add(BEN, "prepared", line((100, 80), (100, 300)), Stamp(at(200, 200)), line((600, 90)))
    ana.press("E")
    ana.drag((70, 200), (300, 200))
    assert len(ana.marks) == 3 and ana.shows(FLOOR, (100, 150), (205, 205))
    ana.press("Ctrl+Z")
    assert len(ana.marks) == 5 and ana.shows(INK, (100, 150))
    ana.tap((700, 250))
    assert ana.shows(PAPER, (700, 250))


def test_a_room_is_moved_with_its_furniture_resized_and_deleted(two_rooms, map):
    ana = two_rooms
    map.add(ANA, "prepared", Stamp(at(256, 256)))
    ana.press("V")
    ana.drag((120, 120), (125, 380))
    assert (ana.marks[0], ana.marks[2]) == (room(64, 320, 320, 576), Stamp(at(256, 512)))
    assert ana.shows(PAPER, (200, 200)) and ana.shows(FLOOR, (150, 400))
    ana.drag((326, 582), (454, 550))
    assert (ana.marks[0], ana.marks[2]) == (room(64, 320, 448, 544), Stamp(at(256, 512)))
    ana.press("Right")
    assert ana.marks[0] == room(96, 320, 480, 544)
    ana.press("Del")
    assert len(ana.marks) == 2 and ana.shows(PAPER, (150, 400))


def test_the_knob_turns_and_a_corner_scales_a_stamp(ana, map):
    map.add(ANA, "prepared", Stamp(at(400, 300), name="boat"))
    ana.press("V")
    ana.tap((400, 300))
    ana.drag((400, 268 - 34 / ana.surface.zoom), (500, 303))
    assert ana.marks == [Stamp(at(400, 300), 64, 90, "boat")]
    ana.drag((438, 338), (502, 402))
    assert ana.marks == [Stamp(at(432, 332), 128, 90, "boat")]
    ana.press("]")
    assert ana.marks[0].turn == 180


def test_a_lasso_and_shift_select_several_to_copy(ana, map):
    map.add(ANA, "prepared", *(Label(at(x, 200), text="a") for x in (200, 300, 600, 800)))
    ana.press("V")
    ana.drag((100, 100), (400, 300))
    ana.tap((800, 200), key=SHIFT)
    ana.press("Ctrl+D")
    assert [mark.points[0] for mark in ana.marks[4:]] == [(232, 232), (332, 232), (832, 232)]


@pytest.mark.parametrize("key", ["Ctrl+Z", "Ctrl+Y", "Esc", "E", "2"])
@pytest.mark.parametrize("tool", "PRV")
def test_undo_or_another_tool_in_mid_drag_drops_that_drag_and_nothing_else(
    two_rooms, map, tool, key
):
    ana, before = two_rooms, two_rooms.marks
    ana.press(tool)
    ana.down((200, 200))
    ana.along((200, 200), (400, 500))
    assert map.wet(WHOLE)
    ana.press(key)
    ana.along((400, 500), (600, 200))
    ana.up((600, 200))
    assert ana.marks == before and not map.wet(WHOLE)


def test_undo_in_the_editor_passes_over_other_peoples_marks(seat, map):
    ana = seat(Access.player(ANA, fog=False))
    ana.drag((100, 100), (300, 100))
    map.add(BEN, "shared", bens := line((100, 200), (300, 200)))
    ana.press("Ctrl+Z", "Ctrl+Z")
    assert ana.marks == [bens] and ana.shows(INK, (200, 200)) and ana.shows(PAPER, (200, 100))
    ana.click("redo")
    assert [type(mark) for mark in ana.marks] == [Stroke, Stroke] and ana.shows(INK, (200, 100))


def test_panning_zooming_and_fitting_change_no_mark(two_rooms):
    ana, handle = two_rooms, two_rooms.window.windowHandle()
    before, spot, zoom = ana.marks, ana.spot((320, 200)), ana.surface.zoom
    QTest.wheelEvent(handle, spot, QPoint(0, 240))
    settle()
    assert ana.surface.zoom == pytest.approx(zoom * 1.44)
    assert (ana.spot((320, 200)) - spot).manhattanLength() <= 2
    spot = ana.spot((320, 200))
    for button in (Qt.MouseButton.RightButton, Qt.MouseButton.LeftButton):
        QTest.mousePress(handle, button, pos=spot)
        QTest.mouseMove(handle, spot := spot + QPoint(40, 30))
        QTest.mouseRelease(handle, button, pos=spot)
        assert ana.spot((320, 200)) == spot
        ana.hold()
    ana.let_go()
    assert ana.shows(INK, (320, 200))
    ana.press(*"+" * 12, "0")
    assert all(map(ana.surface.context.seen.holds, Box(64, 64, 768, 320).corners))
    assert ana.marks == before


def test_each_tool_on_show_has_a_key_of_its_own(gm):
    for group, tools in GROUPS.items():
        gm.click(f"group {group}")
        for tool in (*COMMON, *tools):
            gm.press(tool.key)
            assert type(gm.surface.tool) is tool and gm.has(f"tool {tool.title}")
            keys = [tile.key for tile in gm.showing(Tile) if tile.key]
            assert len(keys) == len(set(keys))


def test_a_key_reaches_a_tool_in_a_group_that_is_put_away(gm):
    for key, title in zip(
        "RJRLR4R", ["Room", "Landmark", "Building", "Fog", "Building", "Room", "Room"], strict=True
    ):
        gm.press(key)
        assert gm.surface.tool.title == title and gm.has(f"tool {title}")


def test_the_bars_fit_a_narrow_panel(gm):
    gm.editor.setFixedSize(900, 560)
    for key in "SPLJRA":
        gm.press(key)
        boxes = [t.rect().translated(t.mapTo(gm.editor, QPoint())) for t in gm.showing(Tile)]
        assert all(gm.editor.rect().contains(box) for box in boxes)
        assert not any(one.intersects(two) for n, one in enumerate(boxes) for two in boxes[:n])


def test_a_stroke_that_cannot_be_saved_says_so_and_vanishes(ana, campaign):
    campaign.file.revision -= 1
    ana.press("P")
    ana.drag((100, 100), (300, 100))
    assert "changed by another program" in ana.notice
    assert ana.marks == [] and ana.shows(PAPER, (200, 100))


@pytest.mark.parametrize("seed", range(2))
def test_any_muddle_of_presses_and_keys_leaves_a_sound_map(gm, campaign, map, seed):
    chance, handle = random.Random(seed), gm.window.windowHandle()
    keys = [tool.key for tool in TOOLS if tool.key != "A"] + [
        "Ctrl+Z",
        "Ctrl+Y",
        "Ctrl+D",
        "Esc",
        "Del",
        "]",
        "Left",
    ]
    area = gm.surface.rect().translated(gm.surface.mapTo(gm.window, QPoint()))
    for _ in range(70):
        gm.press(chance.choice([*keys, *"123456N+-0"]))
        spots = [
            area.center() + QPoint(chance.randint(-200, 200), chance.randint(-200, 200))
            for _ in range(chance.choice((1, 2, 4)))
        ]
        QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=spots[0])
        for spot in spots:
            QTest.mouseMove(handle, spot)
            if chance.random() < 0.05:
                gm.press(chance.choice(keys))
        QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=spots[-1])
        if gm.has("label words"):
            gm.press("A", "Enter")
    with Campaign.open(campaign.path, writable=False) as again:
        assert again.maps.open(1).view(TABLE) == map.view(TABLE)
        assert again.maps.open(1).marks == map.marks
    assert len(map.marks) > 5 and not map.wet(WHOLE)
    assert gm.notice in ("", "There is no room for a house there.")
