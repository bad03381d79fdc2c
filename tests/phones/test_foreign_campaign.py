"""A campaign from someone else is data: nothing in it runs, fetches or links, wherever it goes."""

import re
import sqlite3
from contextlib import closing
from xml.etree import ElementTree

from PySide6.QtGui import QColor, QImage

from companion.chronicle.model import gather
from companion.ink.marks import Label, Picture, at
from companion.store.campaign import Campaign
from companion.store.maps import image_name
from companion.table.maps import view_to_export
from companion.table.table import Table
from companion_ui.chronicle.document import map_picture
from companion_ui.chronicle.exports import exported
from companion_ui.maps.exports import export_map
from tests.support.browser import SMALLEST, USUAL, Browser
from tests.support.expedition import Trip

MARKUP = "</title><img src=/x onerror=a()><a href=/y>z</a><style>@import '/s';</style>![](/m)"
NAMES = ["<script>a()</script>", "[a](javascript:a()) ]]>", "محمد عبد الله", "W" * 40]
PARTY = [(name, 10, 6, 10, "<svg onload=a()>, url(/u)") for name in NAMES]
FURTHEST = "(cells) => Math.max(...cells.map((cell) => cell.getBoundingClientRect().left))"


def foreign(night):
    """Markup in all that a player can type, and written over all that only the app should."""
    with night.campaign() as campaign:
        trip = Trip(campaign, NAMES)
        trip.set_out(PARTY).gm("UseMap", map=(drawing := trip.table.new_map()).number)
        drawing.add(trip.state.players[0], "shared", Label(at(200, 200), 32, text=MARKUP))
    with closing(sqlite3.connect(campaign.path)) as db, db:
        for change in (
            "campaign set title = :it",
            "maps set title = :it",
            "games set summary = json_set(summary, '$.title', :it, '$.progress', :it)",
            "happenings set text = :it, quote = :it",
        ):
            db.execute(f"update {change}", {"it": MARKUP})
    return Campaign.open(campaign.path)


async def test_its_exports_show_markup_as_words_and_fit_a_phone(night, chromium, tmp_path):
    with foreign(night) as campaign:
        page, pdf, notes = (exported(campaign, f, secrets=True) for f in ("html", "pdf", "md"))
        view, _ = view_to_export(campaign, 1, secrets=True)
        export_map(view, tmp_path / "map.svg", MARKUP)

    tab, asked = await chromium.new_page(), []
    tab.on("request", lambda request: asked.append(request.url[:5]))
    await tab.set_content(page.decode())
    assert await tab.title() == MARKUP and set(asked) <= {"data:"}
    assert await tab.locator("script, svg, a, body style, img:not([src^=data])").count() == 0
    words = await tab.locator("body").inner_text()
    assert all(name in words for name in NAMES)
    for width, height in (SMALLEST, USUAL):
        await tab.set_viewport_size({"width": width, "height": height})
        assert await tab.evaluate("document.documentElement.scrollWidth") == width
        # A table of many columns may slide, but a long name must not push the rest out of sight.
        assert await tab.locator(".words + .words").evaluate_all(FURTHEST) < width * 0.6
    await tab.close()

    assert re.findall(rb"/(?:URI|JavaScript|Launch|GoToR)\b", pdf) == []
    assert re.findall(r"<|(?<!\\)\[", notes.decode()) == []
    drawn = {
        element.tag.split("}")[1] for element in ElementTree.parse(tmp_path / "map.svg").iter()
    }
    assert "title" in drawn and drawn & {"a", "img", "style", "script"} == set()


async def test_a_phone_shows_its_markup_as_words(night, chromium):
    await night.open(Table.open(foreign(night)))
    phone = await Browser.open(night, chromium, SMALLEST)
    await phone.sees(NAMES[0])
    await phone.check("foreign-lobby")
    await phone.sit(night.state.players[0])
    for tab in ("Play", "Map", "Mine", "More", "Table"):
        await phone.turn_to(tab)
        await phone.check(f"foreign-{tab}")
        assert await phone.page.locator("body :is(a, script, style, [onerror])").count() == 0
    await phone.sees(MARKUP)


def test_a_picture_that_is_really_an_svg_cannot_bring_in_a_file(qapp, campaign, tmp_path):
    private = QImage(64, 64, QImage.Format.Format_RGB32)
    private.fill(QColor("#ff00ff"))
    private.save(str(tmp_path / "private.png"))
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="64" height="64"><image xlink:href="{tmp_path / "private.png"}" width="64" '
        'height="64"/></svg>'
    ).encode()
    trip = Trip(campaign)
    trip.set_out().gm("UseMap", map=(drawing := trip.table.new_map()).number)
    picture = Picture(at(500, 500), 800, image=image_name(svg), shape=1)
    drawing.add(trip.state.gm, "prepared", picture, images={picture.image: svg})

    (plate,) = gather(campaign, 1, score_lines=False, secrets=True).games[0].maps
    drawn = QImage.fromData(map_picture(campaign, plate, secrets=True))

    assert drawn.pixelColor(drawn.rect().center()).green() > 100
