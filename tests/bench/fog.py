"""Editing and opening a map with much fog, and a large city, beside maps a tenth their size."""

import math
from functools import partial
from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QWidget

from companion.ink.access import Access
from companion.ink.city_marks import Building, Street
from companion.ink.districts.dealing import KINDS, deal_district
from companion.ink.geometry import Points, box_at
from companion.ink.marks import Fog, Room
from companion.ink.view import OPEN, TABLE
from companion.store.campaign import Campaign
from companion_ui.maps.editor.surface import Surface
from companion_ui.maps.stage_item import MapItem
from companion_ui.maps.tools.context import ToolContext
from companion_ui.maps.tools.marking import Pen
from tests.bench import campaigns
from tests.bench.figures import Figure, from_pairs, in_turns, milliseconds
from tests.bench.ink import SIZE, Canvas, pen_times, zoom_times
from tests.bench.workshop import ROOT

GM = 1
SAMPLE = ROOT / "tests/durability/kept/format-2/thoth.campaign"  # its map 2 is the Dyers’ Terraces


def fog(shop):
    figures = []
    for kind, many in (_Dungeon, shop.size(300, 20)), (_City, shop.size(1000, 30)):
        sizes = many, many // 10, 0
        paths = [campaigns.with_map(shop, kind.name(n), partial(kind.draw, n)) for n in sizes]
        turns = shop.size(9, 1)
        copies = [[shop.copy(path) for path in paths] for _ in range(2)]
        figures += shop.apart(_opening, kind, many, copies[0][:2], shop.size(5, 1))
        figures += shop.apart(_editing, kind, many, copies[1], turns)
    kinds = shop.size(KINDS, KINDS[:1])
    times = [shop.apart(_generating, shop.copy(SAMPLE), kind, n) for n, kind in enumerate(kinds)]
    opened, staged = ([(one[0], one[n]) for one in times] for n in (1, 2))
    what = "Generating a district and drawing it on the stage"
    return [
        *figures,
        from_pairs(what, "opening the Dyers’ Terraces", opened, 2),
        from_pairs("The same", "their stage alone", staged, None),
    ]


def _places(many, gap):
    across = math.ceil(math.sqrt(many * 1.6))
    return [(gap * (n % across), gap * (n // across)) for n in range(many)]


def _sweep(x, y, chance):
    """As the fog brush leaves it."""
    way = [(x - 60 + 20 * n, y + 30 * math.sin(n / 2) + chance.uniform(-6, 6)) for n in range(8)]
    return Fog(Points.of(way), 160)


class _Dungeon:
    thing = "room"

    @staticmethod
    def name(many):
        return f"{many} rooms and {many} lifts"

    @staticmethod
    def draw(many, map):
        chance = Random(1)
        for x, y in _places(many, 288):
            map.add(GM, "prepared", _Dungeon.new(x, y))
        for x, y in _places(many, 288):
            map.add(GM, "fog", _sweep(x, y, chance))

    @staticmethod
    def new(x, y):
        return Room(Points.of(box_at((x, y), 192, 160).corners))


class _City:
    thing = "building"

    @staticmethod
    def name(many):
        return f"{many:,} buildings"

    @staticmethod
    def draw(many, map):
        places, chance = _places(many, 112), Random(1)
        map.add(GM, "prepared", *(_City.new(x, y) for x, y in places))
        for y in sorted({y for _, y in places})[::2]:
            ends = (-56, y + 56), (max(x for x, _ in places) + 56, y + 56)
            map.add(GM, "prepared", Street(Points.of(ends), 32))
        for x, y in places[::4]:
            map.add(GM, "fog", _sweep(x, y, chance))

    @staticmethod
    def new(x, y):
        corners = Points.of(box_at((x, y), 72, 76).corners)
        return Building(
            corners, kind=("gabled", "hipped")[int(x + y) % 3 == 0], seed=int(x + 7 * y)
        )


class _Table(QWidget):
    """The GM's editor and the TV, each fitted to the whole of one map."""

    def __init__(self, path, number=1):
        super().__init__()
        self._number = number
        self.spells = [milliseconds(self._open, path)]  # of work, between two looks at the input
        self.spells += [milliseconds(self._show_editor), milliseconds(self._show_stage)]
        self.settle()

    def _open(self, path):
        self.campaign = Campaign.open(path)
        self.map = self.campaign.maps.open(self._number)

    def _show_editor(self):
        context = ToolContext(self.map, Access.gm(GM), self)
        self.surface = Surface(context, Pen(context), None, self)
        self.surface.resize(*SIZE)
        self.resize(*SIZE)
        self.show()

    def _show_stage(self):
        self.stage, self.sheet = QGraphicsView(), MapItem(QRectF(96, 54, 1182, 780))
        self.stage.setScene(QGraphicsScene(0, 0, *SIZE, self.stage))
        self.stage.scene().addItem(self.sheet)
        self.sheet.animated = False
        self.sheet.show_map(self.map, TABLE)
        self.stage.resize(*SIZE)
        self.stage.show()

    def settle(self):
        """Until both have drawn everything."""
        calm = 0
        while calm < 3:  # a scene gathers its changes in one pass, and paints in the next
            self.spells.append(milliseconds(QApplication.processEvents))
            calm = calm + 1 if self.surface.sharp and not self.sheet.filling_in else 0

    def timed(self, edit, *arguments):
        return milliseconds(lambda: (edit(*arguments), self.settle()))

    def shut(self):
        self.surface.shut()
        self.sheet.show_map(None)
        self.stage.close()
        self.close()
        self.campaign.close()


def _opening(kind, many, paths, turns):
    def opened(path):
        table = _Table(path)
        assert QTest.qWaitForWindowExposed(table.stage)
        table.shut()
        return sum(table.spells), max(table.spells)

    opened(paths[1])  # fonts and materials are loaded once, whatever the map
    pairs = in_turns(partial(opened, paths[0]), partial(opened, paths[1]), turns)
    whole, longest = ([(ours[n], small[n]) for ours, small in pairs] for n in (0, 1))
    return [
        from_pairs(f"Opening {kind.name(many)}, until all is drawn", "a tenth of it", whole, 3),
        Figure("The longest that it takes no input meanwhile", min(longest)[0], "ms"),
    ]


def _generating(path, kind, seed):
    """In a process of its own, since a second drawing of it would find its shapes cached."""
    campaign, stage = Campaign.open(path), QGraphicsView()
    stage.setScene(QGraphicsScene(0, 0, *SIZE, stage))
    stage.scene().addItem(sheet := MapItem(QRectF(96, 54, 1182, 780)))
    sheet.animated = False
    stage.resize(*SIZE)
    stage.show()

    def show(map, sight):
        sheet.show_map(map, sight)
        calm = 0
        while calm < 3:
            QApplication.processEvents()
            calm = 0 if sheet.filling_in else calm + 1

    def generate():
        map = campaign.maps.create()
        map.add(GM, "prepared", *deal_district(seed, kind).marks)
        show(map, OPEN)

    assert QTest.qWaitForWindowExposed(stage)
    show(campaign.maps.open(1), OPEN)  # fonts and materials are loaded once, whatever the map
    staged = milliseconds(lambda: show(campaign.maps.open(2), TABLE))
    ours = milliseconds(generate)
    sheet.show_map(None)
    campaign.close()
    table = _Table(path, 2)
    table.shut()
    return ours, sum(table.spells), staged


def _editing(kind, many, paths, turns):
    tables, chance = [_Table(path) for path in paths[:2]], Random(2)
    for table in tables:  # or an edit at the edge would move the camera on the small map alone
        table.sheet.set_frame(table.map.view(TABLE).box.grown(64))
        table.settle()
    lifts, undos, additions = [], [], []
    for turn in range(turns):
        x, y = 150 + 60 * turn, 140 + 90 * (turn % 3)
        sweep = _sweep(x, y, chance)
        lifts.append([one.timed(one.map.add, GM, "fog", sweep) for one in tables])
        undos.append([one.timed(one.map.undo, GM) for one in tables])
        additions.append([one.timed(one.map.add, GM, "prepared", kind.new(x, y)) for one in tables])
    for table in tables:
        table.shut()
    full, empty = Canvas(paths[0], Access.gm(GM)), Canvas(paths[2], Access.gm(GM))
    empty.surface.look_at(full.surface.context.seen)
    empty.sharpen()
    points, _ = pen_times([full, empty], turns)
    zooms = zoom_times([full, empty])
    for canvas in (full, empty):
        canvas.campaign.close()
    name, tenth = kind.name(many), "a tenth of it"
    return [
        from_pairs(f"A lift of the fog, {name}", tenth, lifts, 2),
        from_pairs("Its undo", tenth, undos, 2),
        from_pairs(f"A new {kind.thing}", tenth, additions, 2),
        from_pairs("A live pen point", "an empty map", points, 1.5),
        from_pairs("A zoom frame", "an empty map", zooms, 1.5),
    ]
