"""The map editor, as a GM has it, and the sketchbook."""

from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from companion.ink.access import Access
from companion.ink.districts.dealing import deal_district
from companion.ink.districts.gazetteer import KINDS
from companion.ink.keying import MapKey
from companion.ink.sample import draw_district
from companion.ink.view import WHOLE
from companion_ui.maps.exports import export_map
from companion_ui.maps.tools.groups import GROUPS
from tests.gallery.frame.tours import Picture
from tests.support.drawing import Artist
from tests.support.host import settle
from tests.support.marks import ANA

TITLE = "Maps"


@contextmanager
def _gm(studio, draw=draw_district):
    district = studio.campaign().maps.create()
    draw(district, ANA)
    artist = Artist(district, Access.gm(ANA))
    artist.window.page.setContentsMargins(14, 12, 14, 12)
    try:
        yield artist
    finally:
        artist.quit()


def _keyed_harbour(district, author):
    district.add(author, "prepared", *deal_district(3, "harbour").marks)
    key = MapKey(district, Access.gm(author))
    for entry in key.entries[2:4]:
        key.set_found(entry.mark, True)


def _with_tool(artist, tool):
    [group] = [name for name, kinds in GROUPS.items() if tool in [k.title for k in kinds]] or [
        "City"
    ]
    artist.click(f"group {group}", f"tool {tool}")
    artist.press("0")
    while not artist.surface.sharp:  # a map is inked a slice at a time
        settle()
    return artist.window.grab().toImage()


def pictures(studio):
    with studio.host() as host:
        host.click("sketch")
        yield Picture("An empty sketch", studio.window(host))
    for kind in KINDS:
        dealt = studio.campaign().maps.create()
        dealt.add(ANA, "prepared", *deal_district(2, kind).marks)
        export_map(dealt.view(WHOLE), path := studio.folder() / "district.png", kind)
        image = QImage(str(path)).scaledToWidth(1366, Qt.TransformationMode.SmoothTransformation)
        yield Picture(f"A generated district: {kind}", image)
    with _gm(studio) as artist:
        for tool in ("Room", "Building", "District", "Stamp", "Pen", "Fog"):
            yield Picture(f"The editor: {tool}", _with_tool(artist, tool))
    with _gm(studio, _keyed_harbour) as artist:
        artist.press("Y")
        yield Picture("The key", _with_tool(artist, "Pin"))
        artist.tap(artist.surface.context.key.entries[3].pin.points[0])
        yield Picture("A pin’s entry", _with_tool(artist, "Pin"))


def _editor(studio):
    with _gm(studio) as artist:
        return _with_tool(artist, "Stamp")


MANUAL = {"map-editor.jpg": _editor}
