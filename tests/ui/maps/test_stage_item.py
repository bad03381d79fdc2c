"""What the table sees while the GM works."""

import random

import pytest
from PySide6.QtCore import QPointF, QRect, QRectF, QVariantAnimation
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QGraphicsView

from companion.ink import sample
from companion.ink.access import Access
from companion.ink.geometry import Box, Points, Shift
from companion.ink.marks import Label, Room, Stamp, Water, at
from companion.ink.view import GM, OPEN, TABLE, Token
from companion_ui.maps.render.shapes import FLOOR, INKS, PAPER, WATER
from companion_ui.maps.render.tokens import draw_counters
from companion_ui.theme.palette import INK
from tests.support.drawing import Television, settle
from tests.support.dungeon import WEST_END, draw_dungeon
from tests.support.marks import ANA, BEN, lifted, line, room

FRAME = Box(0, 0, 874, 483)  # the television's window, so that a unit is a pixel
WEST, EAST = (200, 200), (650, 200)


@pytest.fixture
def tv(map):
    corridor = Room(Points.of([(256, 192), (576, 192)]), 64)
    map.add(ANA, "prepared", room(64, 64, 320, 320), room(512, 64, 768, 320), corridor)
    return Television(map, frame=FRAME)


def test_the_gm_lifts_the_fog_by_room_by_brush_and_all_at_once(tv, gm):
    assert not tv.shows(FLOOR, WEST)
    gm.press("L")
    gm.tap((130, 130))
    assert tv.shows(FLOOR, WEST, (300, 300)) and tv.shows(INK, (64, 200))
    assert not tv.shows(FLOOR, (430, 200))
    gm.drag((380, 200), (460, 200))
    assert tv.shows(FLOOR, (430, 200)) and not tv.shows(FLOOR, EAST)
    gm.click("option Lift it all", "option Yes, show it all")
    assert tv.shows(FLOOR, EAST)
    gm.click("option Cover")
    gm.tap(WEST)
    assert tv.shows(FLOOR, EAST) and not tv.shows(FLOOR, WEST)
    gm.press("Ctrl+Z")
    assert tv.shows(FLOOR, WEST)


def test_ink_shows_on_the_stage_as_it_is_drawn(tv, gm, map):
    map.lift_all(ANA)
    gm.press("P")
    tv.picture()
    settle()
    repainted = []
    tv.scene.changed.connect(repainted.extend)
    gm.down((100, 110))
    gm.along((100, 110), (280, 110))
    settle()
    assert any(rect.contains(tv.item.place_of((200, 110))) for rect in repainted)
    assert tv.shows(INK, (200, 110)) and len(map.marks) == 4
    gm.press("Esc")
    assert tv.shows(FLOOR, (200, 110))
    gm.up((280, 110))


@pytest.mark.parametrize("layer", "12")
def test_drawing_under_the_fog_or_in_the_notes_does_not_stir_the_stage(tv, gm, map, layer):
    map.add(ANA, "fog", lifted(0, 0, 400, 400))
    tv.item.set_frame(None)
    before = tv.picture()
    start = (600, 100) if layer == "1" else (100, 100)
    for tool in "PRWS":
        gm.press(layer, tool)
        gm.down(start)
        gm.along(start, (740, 120), (700, 300))
        assert tv.picture() == before
        gm.up((700, 300))
    assert len(map.marks) > 7 and tv.picture() == before


def test_shared_ink_and_rooms_can_be_read_over_the_fog(tv, map):
    map.add(BEN, "shared", line((500, 430), (800, 430), ink="red"), room(600, 100, 700, 160))
    assert tv.shows(INKS["red"], (650, 430)) and tv.shows(PAPER, (650, 436))
    assert tv.shows(FLOOR, (650, 140)) and not tv.shows(FLOOR, (650, 185))


def test_a_player_has_no_gm_tool_and_cannot_touch_the_prepared_map(tv, seat, map):
    map.add(ANA, "notes", Stamp(at(*WEST)))
    map.lift_all(ANA)
    ben, before = seat(Access.player(BEN)), dict(map.marks)
    assert not any(ben.has(name) for name in ("tool Fog", "tool Frame", "tool Tokens", "notes"))
    assert ben.shows(FLOOR, (205, 205))
    ben.press("E")
    ben.tap(WEST)
    ben.press("V")
    ben.drag(WEST, EAST)
    ben.press("Del", "Ctrl+Z")
    assert map.marks == before


def test_the_gm_frames_the_stage_moves_tokens_and_pings(tv, gm, map):
    map.lift_all(ANA)
    asked = []
    gm.editor.frame_set.connect(tv.item.set_frame)
    gm.editor.token_moved.connect(lambda *move: asked.append(move))
    gm.editor.pinged.connect(lambda *spot: asked.append(spot))
    gm.editor.set_tokens([Token("party", "Party", WEST, party=True), Token("crab", "Crab", EAST)])
    gm.press("K")
    gm.drag((64, 64), (320, 320))
    assert tv.item.place_of((192, 192)).x() == pytest.approx(450, abs=2)
    assert tv.item.place_of(EAST).x() > 900
    gm.click("option All that is known")
    assert tv.item.place_of(EAST).x() < 900
    gm.press("M")
    gm.drag(EAST, (700, 100))
    gm.tap((400, 192))
    gm.click("option Send the party here")
    before = tv.picture()
    gm.press("I")
    gm.tap((100, 100))
    assert tv.picture() != before
    wanted = [("crab", 700, 100), ("party", 400, 192), (100, 100)]
    assert asked == [pytest.approx(one, abs=1) for one in wanted]


def test_a_monster_shows_only_where_the_fog_has_lifted(tv, map):
    map.add(ANA, "fog", lifted(0, 0, 400, 400))
    tv.item.set_frame(None)
    before = tv.picture()
    tv.item.set_tokens([Token("crab", "Crab", EAST)])
    assert tv.picture() == before
    tv.item.set_tokens([Token("crab", "Crab", WEST)])
    assert not tv.shows(FLOOR, (WEST[0] + 24, WEST[1]))


def test_the_fog_lifts_gradually_but_comes_back_at_once(tv, map):
    tv.item.animated = True
    fogged = tv.picture()
    map.lift_all(ANA)
    assert not tv.shows(FLOOR, WEST)
    for animation in tv.item.findChildren(QVariantAnimation):
        animation.setCurrentTime(animation.duration())
    assert tv.shows(FLOOR, WEST)
    map.undo(ANA)
    assert tv.picture() == fogged


class Window(QGraphicsView):
    repainted = QRect()

    def paintEvent(self, event):
        self.repainted |= event.rect()
        super().paintEvent(event)

    def frame_at(self, fade, milliseconds):
        self.repainted = QRect()
        fade.setCurrentTime(milliseconds)
        settle()
        return self.screen().grabWindow(self.winId()).toImage()

    def reached(self, point):
        return self.repainted.contains(self.mapFromScene(point))


def test_while_fog_lifts_only_the_place_that_changes_is_repainted(tv, map, qtbot):
    map.add(ANA, "fog", lifted(70, 70, 120, 120))
    tv.item.animated = True
    qtbot.addWidget(window := Window(tv.scene))
    window.resize(1100, 780)
    with qtbot.waitExposed(window):
        window.show()
    settle()
    map.add(ANA, "fog", lifted(150, 150, 250, 250))
    clocks = tv.item.findChildren(QVariantAnimation)
    (fade,) = (clock for clock in clocks if clock.state() == clock.State.Running)
    fade.pause()
    first, halfway = window.frame_at(fade, 1), window.frame_at(fade, fade.duration() // 2)

    assert window.reached(tv.item.place_of(WEST))
    assert not window.reached(tv.item.place_of((850, 450)))
    last = window.frame_at(fade, fade.duration())
    assert first != halfway != last
    window.viewport().update()
    assert window.frame_at(fade, fade.duration()) == last


def test_a_map_that_has_left_the_stage_is_no_longer_heard(tv, map):
    tv.item.show_map(None)
    tv.item.set_notice("This level is on paper")
    before = tv.picture()
    map.lift_all(ANA)
    map.ping(WEST)
    assert tv.picture() == before != Television(None).picture()


@pytest.mark.parametrize("sight", [TABLE, GM])
@pytest.mark.parametrize(("draw", "rounding"), [(draw_dungeon, 0), (sample.draw_district, 48)])
def test_a_picture_kept_up_edit_by_edit_is_the_one_drawn_afresh(map, sight, draw, rounding):
    """A city's hairlines are smoothed a shade differently at the edge of a repainted patch."""
    draw(map, ANA)
    tv, chance = Television(map, sight, WEST_END), random.Random(3)
    for step in range(24):
        tv.picture()
        x, y = chance.uniform(0, 1000), chance.uniform(0, 500)
        some = chance.choice([n for n, (layer, _) in map.marks.items() if layer != "fog"])
        pool = Water(Points.of(Box(x, y, x + 200, y + 130).corners))
        made = [line((x, y), (x + 150, y + 70)), room(x, y, x + 90, y + 70), Label(at(x, y)), pool]
        match step % 8:
            case 4:
                map.add(ANA, "fog", lifted(x, y, x + 220, y + 160, lift=step % 16 == 4))
            case 5:
                map.change(ANA, {some: map.marks[some][1].shifted(Shift(by=(70, 40)))})
            case 6:
                map.change(ANA, {some: None})
            case 7:
                map.undo(ANA)
            case kind:
                map.add(ANA, ("prepared", "shared", "notes")[step % 3], made[kind])
    kept, fresh = tv.picture(), Television(map, sight, WEST_END).picture()
    pairs = zip(bytes(kept.constBits()), bytes(fresh.constBits()), strict=True)
    assert max(abs(one - other) for one, other in pairs) <= rounding


def test_a_level_is_part_explored(map):
    draw_dungeon(map, ANA)
    tv = Television(map, frame=WEST_END)
    assert tv.shows(FLOOR, (552, 440)) and tv.shows(WATER, (130, 560))
    shrine = 1040, 460
    assert not tv.shows(FLOOR, shrine) and Television(map, OPEN, WEST_END).shows(FLOOR, shrine)


def test_a_name_steps_aside_for_a_label_when_its_other_sides_are_taken(qapp):
    image = QImage(600, 400, QImage.Format.Format_ARGB32)
    image.fill(0)
    crab, label = Token("1", "Lantern Crab", (0, 0)), QRectF(100, 185, 175, 30)
    crowd = [
        (QPointF(x, y), Token(f"{x} {y}", "", (0, 0)))
        for x, y in ((350, 200), (350, 250), (350, 150))
    ]
    with QPainter(image) as painter:
        draw_counters(
            painter, [(QPointF(300, 200), crab), *crowd], 22, QRectF(image.rect()), [label], None
        )
    assert not image.pixel(240, 200) and image.pixel(240, 237)
