"""The tools that draw for you: filling a block with houses, and dealing a whole district."""

from functools import partial
from random import randrange

from PySide6.QtGui import QPainter

from companion.errors import Refusal
from companion.ink.access import Access
from companion.ink.city_marks import SEEDS, Building, Yard
from companion.ink.districts import blocks, dealing
from companion.ink.districts.dealing import Exchange
from companion.ink.districts.gazetteer import KINDS, Kind, suggested
from companion.ink.geometry import SQUARE, Shift, box_at, enclosing, simplified
from companion.ink.marks import Fog, Mark, Room
from companion.ink.pins import Placeless
from companion.ink.regions import NOWHERE, Region, union
from companion.ink.view import Drawn
from companion_ui.maps.render.shapes import path_of
from companion_ui.maps.tools.tool import Option, Tool
from companion_ui.theme.paint import fill, stroke
from companion_ui.theme.palette import NAVY, faded

INVITATION = "Draw me a district"


class _Dealing(Tool):
    """It works on the prepared map, whichever layer is chosen."""

    @staticmethod
    def offered(access: Access) -> bool:
        return "prepared" in access.layers

    def loop(self) -> Region:
        land = Region.within(simplified(self.path, 12))
        if land.area > dealing.LARGEST_FILL:
            raise Refusal("That is too much land to fill at once. Draw a smaller loop.")
        return land

    def standing(self, land: Region) -> dict[int, Mark]:
        near = land.box.grown(dealing.OPEN_LAND) if land.box else None
        return self.context.marks_near(near, ["prepared"]) if near else {}

    def make(self, exchange: Exchange) -> list[int]:
        context, added = self.context, exchange.added
        drawn: list[Drawn] = [("prepared", mark) for mark in added]
        return context.map.exchange(context.access.author, exchange.erased, drawn)

    def draw_over(self, painter: QPainter) -> None:
        if self.path and self.dragged:
            loop, pixel = path_of([(*self.path, self.path[0])]), self.context.pixel
            fill(painter, loop, faded(NAVY, 0.12))
            stroke(painter, loop, NAVY, 2.5 * pixel, dash=8 * pixel)


class FillBlock(_Dealing):
    id, title, key = "fill", "Fill", "F"
    hint = "Click a block, or draw a loop, to line it with houses. Click again for others."
    housing = blocks.HOUSES
    _clicked = NOWHERE  # what the last click filled, which lanes may since have cut up

    def options(self) -> list[list[Option]]:
        kinds = {"Houses": blocks.HOUSES, "Hovels": blocks.HOVELS, "Mansions": blocks.MANSIONS}
        return [self.choice("housing", kinds)]

    def put_down(self) -> None:
        super().put_down()
        self._clicked = NOWHERE

    def finish(self) -> None:
        point = self.path[0]
        if self.dragged:
            land, self._clicked = self.loop(), NOWHERE
        elif not (land := self._clicked).holds(point):
            spot = Region.within(box_at(point, 2, 2).corners)
            land = self._clicked = dealing.block_at(self.standing(spot), point)
        exchange = dealing.fill_land(self.standing(land), land, self.housing, randrange(SEEDS))
        if not exchange.added:
            raise Refusal("There is no room for a house there.")
        self.make(exchange)


class Districts(_Dealing):
    id, title, key = "district", "District", "A"
    hint = "Deal one of any kind, or choose. Click a part, or draw a loop, to deal that again."
    kind: Kind | None = None
    _last: tuple[int, list[int]] = 0, []  # the edit that dealt a whole one, and its marks

    def options(self) -> list[list[Option]]:
        kinds = [Option(kind.title(), partial(self.deal, kind)) for kind in KINDS]
        return [[Option("Deal one", self.deal, chosen=True)], kinds]

    def invitation(self) -> list[list[Option]]:
        """A button to deal a district, for any other tool's bar while the map is blank."""
        return [] if self.context.view.box else [[Option(INVITATION, self.deal, chosen=True)]]

    def deal(self, kind: Kind | None = None) -> None:
        """Deals a district over the last if nothing was drawn since, or else beside the rest."""
        context, (edit, numbers) = self.context, self._last
        words = " ".join([context.about, *context.view.entries])
        dealt = dealing.deal_district(randrange(SEEDS), kind or suggested(words))
        erased = numbers if edit == context.map.last_edit else []
        kept = context.map.marks.keys() - erased
        marks = (context.map.marks[number][1] for number in kept)
        taken = enclosing(m.box for m in marks if not isinstance(m, Fog | Placeless))
        added = list(dealt.marks)
        if taken:
            beside = taken.grown(4 * SQUARE).on_grid()
            added = [mark.shifted(Shift(by=(beside.right, beside.top))) for mark in added]
        numbers = self.make(Exchange(erased, added))
        self.kind, self._last = dealt.kind, (context.map.last_edit, numbers)
        context.dealt.emit()

    def finish(self) -> None:
        if not self.context.view.box:
            self.deal()
            return
        under = self.context.under(self.path[0], 0).values()
        clicked = (m.region.grown(2) for m in under if isinstance(m, Building | Room | Yard))
        land = self.loop() if self.dragged else union(clicked)
        exchange = dealing.deal_part(self.standing(land), land, self.kind, randrange(SEEDS))
        if not exchange.added:
            raise Refusal(
                "There is nothing there to deal again. Try a block, a landmark or a room."
            )
        self.make(exchange)
