import base64
import json
import math
import re
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ImageStat
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from companion.errors import CompanionError
from companion.ink.access import Access
from companion.ink.city_marks import Building, Canal, Plaza, Street, Wall
from companion.ink.geometry import Box, Points
from companion.ink.keying import MapKey
from companion.ink.marks import Door, Label, Picture, Room, Stamp, Water, at
from companion.ink.pins import Pin
from companion.ink.view import TABLE, WHOLE
from companion.store.maps import image_name
from companion_ui.maps.exports import export_map
from companion_ui.maps.render.shapes import FLOOR, PAPER
from companion_ui.theme.images import encoded
from companion_ui.theme.palette import INK
from tests.support.drawing import Television, alike
from tests.support.marks import ANA, BEN, lifted, line, room

ENDINGS = ".png", ".svg", ".pdf", ".uvtt"


@pytest.fixture
def export(qapp, tmp_path):
    def export(view, ending):
        export_map(view, tmp_path / f"map{ending}", "Rope <Gate> & Co")
        return (tmp_path / f"map{ending}").read_bytes()

    return export


def district(campaign, secret):
    """West of x = 300 is out of the fog. Everything that depends on `secret` lies east of it."""
    map, far = campaign.maps.create(), 500 + 200 * secret
    scan = QImage(400, 100, QImage.Format.Format_RGB32)
    scan.fill(Qt.GlobalColor.white)
    with QPainter(scan) as painter:
        painter.fillRect(300, 0, 100, 100, (Qt.GlobalColor.red, Qt.GlobalColor.blue)[secret])
    data = encoded(scan, "PNG")
    picture = Picture(at(200, 330), 400, image=image_name(data), shape=0.25)
    map.add(ANA, "prepared", picture, images={picture.image: data})
    map.add(
        ANA,
        "prepared",
        room(0, 0, 192, 192),
        Room(Points.of([(96, 96), (far, 96)]), 64),
        Water(Points.of([(100, 220), (far, 220), (far, 260), (100, 260)])),
        line((20, 20), (320, 40), (far, 300)),
        Label(at(400, 200), text=f"Vault {secret}"),
        *[room(302, 0, 400, 60), Stamp(at(310, 150)), Door(Points.of([(320, 64), (320, 128)]))]
        * secret,
    )
    map.add(ANA, "notes", Label(at(96, 60 + 40 * secret), text="Trapped"))
    map.add(ANA, "fog", lifted(-100, -100, 300, 500))
    return map


def test_maps_that_differ_only_under_the_fog_give_one_stage_picture(qapp, campaign):
    one, other = district(campaign, 0), district(campaign, 1)
    assert Television(one).picture() == Television(other).picture()
    assert Television(one).shows(FLOOR, (80, 150))
    assert Television(one, WHOLE).picture() != Television(other, WHOLE).picture()


@pytest.mark.parametrize("ending", ENDINGS)
def test_maps_that_differ_only_under_the_fog_give_one_public_export(campaign, export, ending):
    one, other = district(campaign, 0), district(campaign, 1)
    assert export(one.view(TABLE), ending) == export(other.view(TABLE), ending)
    assert export(one.view(WHOLE), ending) != export(other.view(WHOLE), ending)


def keyed_city(campaign, secret):
    """What depends on `secret` is under the fog, under a roof, or in the GM's part of the key."""
    map, far = campaign.maps.create(), 600 + 200 * secret
    key, house = MapKey(map, Access.gm(ANA)), Points.of(Box(0, 0, 160, 128).corners)
    map.add(ANA, "prepared", *[Pin(at(60, 200), title="Pit"), Pin(at(-900, 0))] * secret)
    map.add(
        ANA,
        "prepared",
        Building(house),
        Street(Points.of([(0, 180), (400, 180), (far, 100)])),
        Canal(Points.of([(0, 330), (440, 330), (far, 420)])),
        Wall(Points.of([(200, -60), (400, -60), (far, -160)])),
        *[Plaza(Points.of(Box(304, 0, 500, 150).corners)), Stamp(at(80, 64), 32)] * secret,
        *[Building(Points.of(Box(304, 210, 380, 240).corners)), room(32, 32, 96, 96)] * secret,
    )
    gate, well = key.place((200, 180)), key.place((240, 60 + 30 * secret))
    key.write(gate, "title", "Rope Gate")
    for pin, part in (gate, "aloud"), (gate, "secret"), (well, "title"):
        key.write(pin, part, f"Words {secret}")
    key.add_thing(gate, "loot", f"Key {secret}")
    key.write_district(0, f"A market {secret}")
    key.reorder(well, -secret)
    key.set_found(gate, True)
    map.add(ANA, "fog", lifted(-100, -100, 300, 500))
    return map


@pytest.mark.parametrize("ending", [*ENDINGS, "ink-light", "stage"])
def test_cities_that_differ_only_in_secrets_look_the_same(campaign, export, tmp_path, ending):
    def seen(map, sight):
        if ending == "stage":
            return Television(map, sight).picture()
        if ending != "ink-light":
            return export(map.view(sight), ending)
        export_map(map.view(sight), tmp_path / "light.pdf", ink_light=True)
        return (tmp_path / "light.pdf").read_bytes()

    one, other = keyed_city(campaign, 0), keyed_city(campaign, 1)
    assert seen(one, TABLE) == seen(other, TABLE)
    assert seen(one, WHOLE) != seen(other, WHOLE)
    MapKey(other, Access.gm(ANA)).set_found(1, True)
    assert seen(one, TABLE) != seen(other, TABLE)


def pages_of(pdf):
    return [
        " ".join(p.get_textpage().get_text_bounded().split()) for p in pypdfium2.PdfDocument(pdf)
    ]


def test_the_gms_pdf_is_the_map_and_then_all_of_its_key(campaign, export):
    map = keyed_city(campaign, 1)
    long = " ".join(f"bell{n}" for n in range(2000))
    MapKey(map, Access.gm(ANA)).write(1, "secret", f"<b>{long}")
    drawing, *key = pages_of(export(map.view(WHOLE), ".pdf"))
    words = " ".join(key)
    assert drawing.casefold() == "rope <gate> & co"
    assert len(key) > 2 and words.startswith("Key to Rope <Gate> & Co")
    for part in "A market 1", "1 Rope Gate found", "Read aloud Words 1", "Loot Key 1":
        assert part in words
    assert set(f"<b>{long}".split()) <= set(words.split())
    assert pages_of(export(map.view(TABLE), ".pdf")) == [drawing]


def test_an_ink_light_pdf_keeps_the_lines_and_little_else(campaign, export, tmp_path):
    def printed(pdf):
        return pypdfium2.PdfDocument(pdf)[0].render(2).to_pil().convert("L")

    view = keyed_city(campaign, 1).view(TABLE)
    export_map(view, tmp_path / "light.pdf", ink_light=True)
    light, full = printed((tmp_path / "light.pdf").read_bytes()), printed(export(view, ".pdf"))
    inks = [255 - ImageStat.Stat(page).mean[0] for page in (light, full)]
    assert inks[0] < inks[1] / 5 and sum(light.histogram()[:80]) > 2000
    with pytest.raises(CompanionError, match="Only a PDF"):
        export_map(view, tmp_path / "light.png", ink_light=True)


@pytest.fixture
def cell(map):
    """Its sheet runs from (-96, -64) to (256, 192)."""
    map.add(ANA, "prepared", room(0, 0, 192, 128), Door(Points.of([(0, 32), (0, 96)])))
    return map.view(WHOLE)


def test_the_png_and_the_svg_show_the_map(cell, export):
    png = QImage.fromData(export(cell, ".png"))
    svg = QImage(png.size(), png.format())
    with QPainter(svg) as painter:
        QSvgRenderer(export(cell, ".svg")).render(painter)
    assert png.size().toTuple() == (704, 512)
    for image in (png, svg):
        for x, colour in (-80, PAPER), (80, FLOOR), (192, INK):
            assert alike(image.pixelColor(2 * (x + 96), 2 * (80 + 64)), colour)


def test_the_pdf_is_one_landscape_page_with_a_true_table_of_contents(cell, export):
    pdf = export(cell, ".pdf")
    assert re.findall(rb"/MediaBox \[0 0 (\d+)\S* (\d+)", pdf) == [(b"842", b"595")]
    offsets = [int(offset) for offset in re.findall(rb"(\d{10}) 00000 n", pdf)]
    assert offsets and all(re.match(rb"\d+ 0 obj", pdf[offset:]) for offset in offsets)


def test_universal_vtt_has_the_walls_with_a_gap_for_the_door(cell, export):
    vtt = json.loads(export(cell, ".dd2vtt"))
    assert (vtt["format"], vtt["lights"]) == (0.3, [])
    assert vtt["resolution"] == {
        "map_origin": {"x": 0, "y": 0},
        "map_size": {"x": 11, "y": 8},
        "pixels_per_grid": 64,
    }
    assert QImage.fromData(base64.b64decode(vtt["image"])).size().toTuple() == (11 * 64, 8 * 64)
    [door] = vtt["portals"]
    assert (door["position"], door["closed"]) == ({"x": 3, "y": 4}, True)
    assert door["bounds"] == [{"x": 3, "y": 3}, {"x": 3, "y": 5}]
    walls = [[(point["x"], point["y"]) for point in wall] for wall in vtt["line_of_sight"]]
    assert {(3, 2), (9, 2), (9, 6), (3, 6)} <= {point for wall in walls for point in wall}
    length = sum(sum(map(math.dist, wall, wall[1:])) for wall in walls)
    assert length == pytest.approx(20 - 2, abs=0.3)


def test_a_vast_map_is_exported_at_a_size_that_fits(map, export):
    map.add(ANA, "prepared", line((-19_000, 0), (19_000, 0)))
    assert 4000 < QImage.fromData(export(map.view(WHOLE), ".png")).width() <= 8192


def test_a_blank_map_or_an_unknown_ending_is_refused(map, cell, export, tmp_path):
    with pytest.raises(CompanionError, match="nothing on this map"):
        export(map.view(TABLE), ".png")
    with pytest.raises(CompanionError, match=r"map\.gif must end in"):
        export(cell, ".gif")
    assert not list(tmp_path.glob("map.*"))


@pytest.mark.parametrize(("key", "sight"), [("2", TABLE), ("6", WHOLE)])
@pytest.mark.qt_log_ignore("propagateSizeHints", extend=True)
def test_the_editor_exports_either_view(campaign, seat, export, tmp_path, key, sight):
    map = district(campaign, 1)
    gm = seat(Access.gm(ANA), map)
    gm.editor.set_title("Rope <Gate> & Co")
    gm.press("U", key)
    gm.choose_file(tmp_path / "chosen.svg")
    assert (tmp_path / "chosen.svg").read_bytes() == export(map.view(sight), ".svg")


def test_a_player_is_offered_only_the_tables_view(seat):
    ben = seat(Access.player(BEN))
    ben.press("U")
    assert "As the table sees it" in ben.words() and "Whole" not in ben.words()


def test_the_svg_is_well_formed_whatever_its_title_holds(cell, tmp_path):
    export_map(cell, tmp_path / "map.svg", "Crypt\uffff\ufffe\x01 <2>")
    assert ElementTree.parse(tmp_path / "map.svg").findtext("{*}title") == "Crypt <2>"
