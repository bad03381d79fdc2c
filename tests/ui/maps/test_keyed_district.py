"""A district from blank paper to the table, by mouse and keyboard alone."""

from companion.ink.city_marks import Building
from companion.ink.view import TABLE, WHOLE
from companion_ui.maps.editor.widget import MapEditor
from companion_ui.widgets.tile import Tile
from tests.support.drawing import Drawing
from tests.support.host import Host


class Sketcher(Drawing, Host):
    @property
    def editor(self):
        (editor,) = self.showing(MapEditor)
        return editor

    def write(self, card, words):
        """Press that card's own Edit button, and type."""
        self.find(card).findChild(Tile, "edit passage").setObjectName(f"edit {card}")
        self.click(f"edit {card}")
        self.type(words)


def draw(host):
    host.click("sketch", "district")
    host.type("The Assayers' Ward")
    host.press("Enter")
    host.click("group City", "tool Canal")
    host.drag((60, 540), (600, 500), (1100, 540))
    host.click("tool Street")
    host.drag((60, 80), (1100, 80))
    for x in 120, 560, 1040:
        host.drag((x, 80), (x, 620))
    host.click("tool Building")
    host.drag((672, 192), (928, 352))
    host.click("tool Fill")
    host.tap((340, 280))
    host.press("D")
    host.tap((800, 354))
    host.press("T")
    host.tap((340, 530))
    host.type("Lamprey Canal")
    host.press("Enter")


def key(host):
    host.press("Q")
    for place, title in ((560, 500), "Toll Bridge"), ((800, 270), "Assay House"):
        host.tap(place)
        host.type(title)
        host.press("Enter")
        host.type(f"The {title} drips.")
        host.write("pin secret", "The scales wake the eel.")
    host.click("add waiting")
    host.type("troll")
    host.press("Enter")
    host.click("add loot")
    host.type("True weight")
    host.click("all pins", "the district")
    host.write("passage entry 0", "Gold was weighed here.")
    host.write("passage entry 2", "The scales rock by themselves.")


def play(host):
    host.click("new")
    host.type("Ana, Bo")
    host.press("Enter")
    host.click("kind thoth", "start", "BringSketch", "option 2", "sketch 1")
    host.click("QuickFill", "option explorers", "Unfold", "SetOut")
    assert "Gold was" not in host.words() + repr(host.table.view())
    assert host.table.view(2).screen.entries == (
        ("Before it sank", "Gold was weighed here."),
        ("Phenomena", "The scales rock by themselves."),
    )
    level = host.table.campaign.maps.open(host.state.level.map)
    house = level.view(WHOLE).key[1].pin
    assert (house.secret, house.waiting) == ("The scales wake the eel.", ("Troll",))
    assert house.loot == ("True weight",) and not level.view(TABLE).key
    host.click("curtain", "keep", "Map")
    host.tap((800, 270))
    host.click("show on tv")
    assert [(one.number, one.title) for one in level.view(TABLE).key] == [(1, "Assay House")]
    assert host.table.tv.card.paragraphs == ("The Assay House drips.",)


def test_a_district_is_drawn_keyed_and_brought_to_the_table(qapp):
    host = Sketcher()
    try:
        draw(host)
        assert sum(isinstance(mark, Building) for mark in host.marks) > 8
        key(host)
        host.restart()
        play(host)
    finally:
        host.quit()
