"""Drawing a city in the editor, by real input."""

import random
from collections import Counter
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QInputDevice
from PySide6.QtTest import QTest

from companion.ink.access import Access
from companion.ink.city_marks import Building, Canal, Litter, Plaza, Street, Wall, Yard
from companion.ink.geometry import Box, Points
from companion.ink.marks import Room, Stamp, at
from companion.ink.pins import Pin
from companion.ink.view import OPEN
from companion_ui.maps.render.shapes import FLOOR
from companion_ui.theme import palette
from tests.support.drawing import Television, steps
from tests.support.host import settle
from tests.support.marks import ANA, BEN


@pytest.fixture(autouse=True)
def the_same_deal_each_time():
    random.seed(1)


def of(artist, kind):
    return [mark for mark in artist.marks if isinstance(mark, kind)]


def take(artist, tool, *options):
    artist.click("group City", f"tool {tool}", *(f"option {one}" for one in options))


def draw_a_quarter(artist):
    """In ten strokes."""
    artist.surface.look_at(Box(-60, -60, 1860, 1160))
    take(artist, "Canal")
    artist.drag((0, 760), (400, 780), (800, 930), (1300, 940), (1800, 800))
    take(artist, "Wall", "Terrace")
    artist.drag((0, 350), (260, 330), (520, 160), (760, 0))
    take(artist, "Plaza")
    artist.tap((660, 500))
    take(artist, "Street")
    artist.drag((280, 0), (380, 220), (620, 480), (520, 760), (440, 1100))
    artist.drag((0, 560), (660, 520), (1200, 590), (1800, 520))
    artist.drag((1600, 0), (1560, 560), (1620, 1100))
    take(artist, "Landmark")
    artist.tap((1200, 330))
    take(artist, "Fill")
    artist.drag((0, 0), (1800, 0), (1800, 1100), (0, 1100), (0, 0))
    take(artist, "Brush", "Silt")
    artist.drag((520, 640), (640, 670))
    take(artist, "Brush", "Weed")
    artist.drag((900, 860), (1000, 870))


def test_ten_strokes_make_a_quarter_and_a_pin_keys_it(ana, map):
    draw_a_quarter(ana)
    kinds = Counter(type(mark) for mark in ana.marks)
    assert [kinds[kind] for kind in (Canal, Wall, Plaza, Street, Litter)] == [1, 1, 1, 3, 2]
    assert kinds[Building] > 100 and map.last_edit == 10
    built = of(ana, Building) + of(ana, Street)[:1]
    for one, other in combinations(built, 2):
        assert not one.box.meets(other.box) or not one.footprint & other.footprint.grown(-3)
    ana.click("tool Pin")
    ana.tap((1200, 330))
    ana.type("The Last Lamp")
    ana.press("Esc")
    assert [pin.title for pin in of(ana, Pin)] == ["The Last Lamp"]


def test_neighbours_keep_their_own_walls_and_a_house_shows_on_a_plaza(ana):
    ana.surface.look_at(Box(0, 0, 1152, 640))  # near enough to see a wall
    take(ana, "Building", "Flat")
    ana.drag((192, 192), (320, 288))
    ana.drag((320, 192), (448, 288))
    before = ana.colours((256, 240), (384, 240))
    take(ana, "Plaza", "Box")
    ana.drag((96, 96), (640, 480))
    assert [house.box for house in of(ana, Building)] == [
        (192, 192, 320, 288),
        (320, 192, 448, 288),
    ]
    assert ana.colours((256, 240), (384, 240)) == before
    assert ana.colours((320, 240))[0].lightness() < 70


@pytest.mark.parametrize("water", ["canal", "stream"])
def test_a_bridge_appears_where_a_street_crosses_water(ana, water):
    ana.click(
        *(["group City", "tool Canal"] if water == "canal" else ["tool Water", "option Canal"])
    )
    ana.drag((100, 320), (900, 320))
    crossing = [(500 + n, 310 + 4 * n) for n in range(6)]
    assert sum(c.blue() > c.red() for c in ana.colours(*crossing)) > 3
    take(ana, "Street")
    ana.drag((500, 100), (500, 560))
    assert all(c.red() > c.blue() for c in ana.colours(*crossing))
    assert sum(c.blue() > c.red() for c in ana.colours(*((x + 150, y) for x, y in crossing))) > 3


def test_a_building_of_any_outline_and_a_new_roof_for_it(ana):
    take(ana, "Building", "Any outline")
    ana.drag((128, 128), (448, 128), (448, 256), (256, 256), (256, 448), (128, 448), (128, 128))
    [house] = of(ana, Building)
    assert house.region.area == 320 * 128 + 128 * 192
    pictures = []
    for roof in ("Gabled", "Hipped", "Domed", "Flat", "Ruined"):
        ana.click(f"option {roof}")
        ana.tap((200, 200))
        assert [one.kind for one in of(ana, Building)] == [roof.lower()]
        assert ana.picture() not in pictures
        pictures.append(ana.picture())


def test_a_click_fills_a_block_and_another_deals_it_again(ana):
    take(ana, "Street")
    for line in [((64, y), (1000, y)) for y in (96, 544)] + [
        ((x, 40), (x, 600)) for x in (128, 900)
    ]:
        ana.drag(*line)
    take(ana, "Building")
    ana.drag((448, 256), (576, 352))
    [own] = of(ana, Building)
    take(ana, "Fill")
    ana.tap((300, 300))
    first = set(of(ana, Building)) - {own}
    assert len(first) > 20
    assert all(Box(150, 118, 878, 522).holds(point) for house in first for point in house.points)
    ana.tap((300, 300))
    second = set(of(ana, Building))
    assert own in second and len(second) > 20 and not first & second
    ana.press("Ctrl+Z")
    assert set(of(ana, Building)) == first | {own}


def test_a_new_street_clears_the_dealt_houses_in_its_way_in_one_step(ana):
    take(ana, "Fill")
    ana.drag((100, 100), (800, 100), (800, 500), (100, 500))
    before = of(ana, Building)
    take(ana, "Street")
    ana.drag((60, 150), (860, 450))
    [street], left = of(ana, Street), of(ana, Building)
    assert 0 < len(left) < len(before)
    assert not any(house.region & street.region.grown(-4) for house in left)
    ana.press("Ctrl+Z")
    assert of(ana, Building) == before and not of(ana, Street)


def test_filling_where_there_is_no_room_says_so(ana):
    take(ana, "Plaza", "Box")
    ana.drag((100, 100), (800, 500))
    take(ana, "Fill")
    ana.tap((400, 300))
    assert "no room for a house" in ana.notice and len(ana.marks) == 1


def test_a_roof_lifts_on_the_tv_to_show_rooms_and_stamps(ana, map):
    take(ana, "Building")
    ana.drag((128, 128), (640, 448))
    tv = Television(map, OPEN)
    closed = tv.picture()
    ana.click("group Rooms")
    ana.drag((384, 160), (608, 416))
    ana.press("S")
    ana.tap((256, 256))
    take(ana, "Wall", "Thin")
    ana.drag((160, 352), (352, 352))
    assert len(ana.marks) == 4 and tv.picture() == closed
    ana.press("Z")
    ana.tap((200, 400))
    assert tv.shows(FLOOR, (500, 300)) and len(map.view(OPEN).marks) == 1
    assert [type(part.mark) for part in map.view(OPEN).city] == [Building, Wall]
    ana.tap((200, 400))
    assert tv.picture() == closed


def test_the_keyboard_a_stylus_and_a_finger_all_draw_streets(ana):
    ana.press("5", "Shift+Right", "Shift+Enter", *["Right"] * 6, "Enter")
    line = steps((100, 100), (400, 140))
    ana.stylus(QEvent.Type.TabletPress, line[0])
    for point in line:
        ana.stylus(QEvent.Type.TabletMove, point)
    ana.stylus(QEvent.Type.TabletRelease, line[-1], 0)
    screen = QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)
    handle, line = ana.window.windowHandle(), steps((100, 500), (400, 540))
    QTest.touchEvent(handle, screen).press(0, ana.spot(line[0]), handle).commit()
    for point in line:
        QTest.touchEvent(handle, screen).move(0, ana.spot(point), handle).commit()
    QTest.touchEvent(handle, screen).release(0, ana.spot(line[-1]), handle).commit()
    settle()
    assert [round(street.points.box.width, -2) for street in of(ana, Street)] == [200, 300, 300]


def test_one_tap_deals_a_district_of_the_kind_that_its_words_suggest(ana, map):
    ana.editor.set_about("Smugglers’ boats rot along the wharf")
    ana.click("option Draw me a district")
    assert of(ana, Canal)[0].width == 250 and 6 <= len(of(ana, Pin)) <= 10
    assert all(ana.surface.context.seen.holds(pin.points[0]) for pin in of(ana, Pin))
    ana.click("option Catacombs")
    assert of(ana, Room) and not of(ana, Canal)
    ana.press("Ctrl+Z", "Ctrl+Z")
    assert not ana.marks


def test_a_second_district_goes_beside_what_has_been_drawn(ana):
    ana.drag((96, 96), (320, 320))
    take(ana, "District", "Catacombs")
    room, *dealt = ana.marks
    assert room.box == (96, 96, 320, 320) and min(mark.box.left for mark in dealt) > 320


def test_a_part_is_dealt_again_while_the_rest_stays(ana):
    take(ana, "District", "Temple")
    before = set(ana.marks)
    [basilica] = [one for one in of(ana, Building) if one.kind == "basilica"]
    ana.tap(basilica.box.centre)
    changed = before ^ set(ana.marks)
    assert basilica in changed and len(of(ana, Pin)) == sum(isinstance(m, Pin) for m in before)
    assert all(mark.box.meets(basilica.box.grown(60)) for mark in changed)
    before, loop = set(ana.marks), Box(0, 0, 900, 1280)
    ana.drag(*loop.corners)
    changed = before ^ set(ana.marks)
    assert len(changed) > 60 and not any(isinstance(mark, Street | Canal) for mark in changed)
    far = {m for m in before if not isinstance(m, Yard) and not m.box.meets(loop.grown(200))}
    assert not far & changed


def test_a_player_draws_a_city_in_the_open_and_touches_nothing_hidden(seat, map):
    hidden = Building(Points.of(Box(200, 200, 300, 300).corners), dealt=True)
    map.add(ANA, "prepared", hidden, Stamp(at(600, 100)))
    ben = seat(Access.player(BEN))
    take(ben, "Street")
    assert not any(ben.has(f"tool {name}") for name in ("Fill", "Roof", "District"))
    ben.drag((100, 250), (500, 250))
    assert hidden in ben.marks and map.marks[3][0] == "shared"


def test_a_blank_map_makes_room_for_a_whole_district_but_stays_put_once_drawn_on(ana):
    close = ana.surface.zoom
    take(ana, "Street")
    far = ana.surface.zoom
    ana.drag((20, 20), (2280, 1260))
    ana.click("group Rooms")

    assert len(of(ana, Street)) == 1 and ana.surface.zoom == far < close


def test_the_key_opens_without_hiding_any_of_the_map(ana):
    draw_a_quarter(ana)
    before = ana.surface.context.seen
    ana.click("tool Pin")

    after = ana.surface.context.seen
    assert (after.left, after.right) == pytest.approx((before.left, before.right))


def test_only_the_gm_sees_which_secret_pins_have_monsters_waiting(ana, map):
    quiet, lair = Pin(at(300, 300)), Pin(at(600, 300), waiting=("Bat",))
    map.add(ANA, "prepared", quiet, lair)
    settle()
    rim = 24 * ana.surface.context.pixel

    assert ana.shows(palette.RED, (600 + rim * 0.95, 300 - rim * 0.63))
    assert not ana.shows(palette.RED, (300 + rim * 0.95, 300 - rim * 0.63))
    assert map.view(OPEN).key == ()
