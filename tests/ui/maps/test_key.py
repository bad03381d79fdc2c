"""Pins, their entries and their list, by real input."""

import math

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from companion.games.thoth.tables import bestiary
from companion.ink.access import Access
from companion.ink.city_marks import Building
from companion.ink.geometry import Box, Points
from companion.ink.keying import MapKey
from companion.ink.marks import LONGEST_LABEL, Label, Stamp, at
from companion.ink.pins import LONGEST_PASSAGE, Pin
from companion.ink.view import TABLE, WHOLE
from companion.table.pin_reader import PinReader
from companion.table.tv_card import TvCard
from companion_ui.maps.render.pins import LILAC
from tests.support.drawing import LEFT, Television
from tests.support.host import settle
from tests.support.marks import ANA, BEN, lifted, room


def pins(map, *titles):
    placed = (Pin(at(200 + 150 * n, 300), title=title) for n, title in enumerate(titles))
    return map.add(ANA, "prepared", *placed)


def titles(map, sight=WHOLE):
    return [entry.title for entry in map.view(sight).key]


def test_a_pin_is_placed_and_written_without_a_key_reaching_the_tools(ana, map):
    ana.press("Q")
    ana.tap((400, 300))
    ana.tap((400, 300))  # a double click places one
    ana.type("Rope Gate")
    ana.press("Up", "Ctrl+D", "Enter")
    ana.type("Ropes creak.")
    ana.press("Enter")
    ana.type("<b>Doors</b> swing.")
    ana.find("pin secret").edit()
    ana.type("The toll is a tooth.")
    ana.click("add waiting")
    monster = next(iter(bestiary()))
    ana.type(monster[:4].lower())
    ana.click(f"idea {monster}", "add waiting")
    ana.type("lurking thing")
    ana.press("Enter")
    ana.click("add loot")
    ana.type("A brass key")
    ana.editor.workspace.settle()  # as closing the map does, with all of it half typed
    (entry,) = map.view(WHOLE).key
    assert (entry.title, entry.pin.aloud) == ("Rope Gate", "Ropes creak.\n<b>Doors</b> swing.")
    assert entry.pin.secret == "The toll is a tooth."
    assert (entry.pin.waiting, entry.pin.loot) == ((monster, "lurking thing"), ("A brass key",))
    assert ana.surface.tool.id == "pin" and len(map.marks) == 1
    ana.click("remove A brass key", "delete pin")
    assert ana.has("find pin") and not map.marks
    ana.click("undo")
    assert titles(map) == ["Rope Gate"] and ana.has("pin 1")


def test_words_are_kept_when_the_map_is_closed_in_mid_sentence(ana, map):
    ana.press("Q")
    ana.tap((400, 300))
    ana.type("Belfry")
    ana.press("Enter")
    ana.type("A bell with no")
    ana.editor.close_map()
    assert [(e.title, e.pin.aloud) for e in map.view(WHOLE).key] == [("Belfry", "A bell with no")]


def test_a_passage_past_the_limit_is_refused_and_stays_in_its_editor(ana, map):
    ana.press("Q")
    ana.tap((400, 300))
    ana.press("Enter")
    ana.find("pad").setPlainText("word " * (LONGEST_PASSAGE // 5 + 1))
    ana.click("done writing")
    assert "20,000 characters" in ana.notice and ana.has("pad")
    ana.find("pad").setPlainText("word " * (LONGEST_PASSAGE // 5))
    ana.click("done writing")
    assert len(map.view(WHOLE).key[0].pin.aloud) == LONGEST_PASSAGE - 1


def test_the_list_finds_and_reorders(seat, map):
    gate, well, _ = pins(map, "Gate", "Well", "Tower")
    MapKey(map, Access.drawer(ANA)).write(well, "secret", "An eel lives here.")
    ana = seat(Access.drawer(ANA))
    ana.click(f"down {gate}")
    assert titles(map) == ["Well", "Gate", "Tower"]
    handle, start, end = ana.window.windowHandle(), ana.point_at("pin 3"), ana.point_at("pin 1")
    QTest.mousePress(handle, LEFT, pos=start)
    QTest.mouseMove(handle, end)
    QTest.mouseRelease(handle, LEFT, pos=end + QPoint(0, 3))
    settle()
    assert titles(map) == ["Tower", "Well", "Gate"]
    ana.click("find pin")
    ana.type("EEL")
    assert ana.has("pin 2") and not ana.has("pin 1")
    ana.press("Enter")
    assert ana.find("pin title").text() == "Well"
    ana.click("next pin")
    assert ana.find("pin title").text() == "Gate"


def test_the_table_sees_pins_numbered_as_they_are_found(seat, map):
    pins(map, "Gate", "Well", "Tower")
    map.add(ANA, "fog", lifted(0, 0, 900, 600))
    gm, tv = seat(Access.gm(ANA)), Television(map)
    unfound = tv.picture()
    assert gm.shows(LILAC, (500 - 12 * gm.surface.context.pixel, 300))
    for place in (500, 300), (200, 300):
        gm.tap(place)  # with the Tokens tool in hand
        gm.click("pin found")
    assert [(e.number, e.title) for e in map.view(TABLE).key] == [(1, "Tower"), (2, "Gate")]
    assert titles(map) == ["Tower", "Gate", "Well"] and tv.picture() != unfound
    gm.click("pin found", "undo", "undo", "undo")
    assert titles(map, TABLE) == [] and tv.picture() == unfound


def test_a_read_aloud_passage_goes_on_the_tv_and_comes_down_with_its_pin(seat, map):
    map.add(ANA, "prepared", Pin(at(200, 300), title="Gate", aloud="It creaks.", secret="A toll"))
    gm, tv = seat(Access.drawer(ANA)), TvCard()
    gm.editor.reader = PinReader(tv)
    gm.editor.open(map, Access.gm(ANA))
    settle()
    gm.tap((200, 300))
    gm.click("show on tv")
    assert (tv.card.title, tv.card.paragraphs) == ("Gate", ("It creaks.",))
    assert titles(map, TABLE) == ["Gate"] and gm.has("take down") and "toll" not in repr(tv.card)
    gm.click("pin found")
    assert tv.card is None and gm.has("show on tv")


def test_a_player_has_no_key_and_cannot_touch_a_found_pin(seat, map):
    MapKey(map, Access.gm(ANA)).set_found(pins(map, "Gate", "Well")[0], True)
    ben, before = seat(Access.player(BEN)), dict(map.marks)
    ben.press("Q", "Y", "E")
    ben.drag((180, 300), (220, 300))
    assert map.marks == before and not ben.has("key panel") and "Well" not in ben.words()


def test_a_pin_is_dragged_and_a_building_takes_its_pin_and_notes_along(ana, map):
    house = Building(Points.of(Box(128, 128, 320, 256).corners))
    map.add(
        ANA, "prepared", house, Pin(at(600, 400)), Stamp(at(288, 224), 32), room(640, 96, 768, 224)
    )
    map.add(ANA, "notes", Label(at(224, 140), 22, text="A note that is far wider than its house"))
    map.add(ANA, "prepared", Pin(at(766, 160)))
    ana.press("Q")
    ana.drag((600, 400), (200, 200))
    ana.press("V")
    before = [mark.points[0] for mark in ana.marks]
    ana.drag((140, 245), (140, 373))
    ana.drag((670, 200), (670, 328))
    moved = [
        math.dist(mark.points[0], (x, y + 128))
        for mark, (x, y) in zip(ana.marks, before, strict=True)
    ]
    assert max(moved) < 0.01
    assert abs(before[1][0] - 200) < 3


def test_a_label_takes_new_lines_and_outlasts_a_zoom(ana):
    ana.press("T")
    ana.tap((400, 300))
    ana.type("Rope Gate")
    QTest.keyClick(ana.window.windowHandle(), Qt.Key.Key_Return, Qt.KeyboardModifier.ShiftModifier)
    ana.surface.zoom_by(1.25)
    ana.press("Down", "Ctrl+D")
    ana.type("reed door")
    ana.press("Enter")
    assert [mark.lines for mark in ana.marks] == [("Rope Gate", "reed door")]
    assert ana.surface.tool.id == "label"


def test_a_long_note_wraps_and_is_told_its_limit(ana):
    ana.press("T")
    ana.tap((400, 300))
    ana.find("label words").insertPlainText("The tide comes in. " * 200)
    assert "2,000 characters" in ana.notice
    ana.press("Enter")
    (note,) = ana.marks
    assert len(note.text) == LONGEST_LABEL and note.box.width < 5 * note.box.height


def test_each_row_and_arrow_of_the_list_is_drawn_as_itself(ana, map):
    first, _ = pins(map, "Gate", "Gate")
    ana.press("Y")
    for one, other in (("pin 1", "pin 2"), (f"up {first}", f"down {first}")):
        assert ana.find(one).grab().toImage() != ana.find(other).grab().toImage()
