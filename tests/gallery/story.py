"""Told lines on the laptop, and every kind of printed page."""

import pypdfium2
from PIL.ImageQt import ImageQt

from companion.games import KINDS
from companion_ui.chronicle.exports import exported
from tests.gallery.frame.tours import Picture
from tests.support.posters import finished_match
from tests.support.printed import crowded_saga, part
from tests.support.trails import remembered

TITLE = "The story, told and printed"


def pictures(studio):
    with studio.host() as host:
        host.controller.open_sample("gods")
        for name, steps in {
            "The story as told": ("tell",),
            "To send and to print": ("close", "menu", "export this game", "handouts"),
        }.items():
            host.click(*steps)
            yield Picture(name, studio.window(host))
    samples = {kind: studio.sample(kind).campaign for kind in KINDS}
    for kind, campaign in samples.items():
        yield from _pages(f"The chronicle of {kind}", exported(campaign, "pdf"))
        yield from _pages(
            f"Previously in {kind}", part(campaign, "recap", teaser="The tide turns.")
        )
    yield from _pages("Sheets", part(samples["gods"], "sheets", secrets=True))
    trip = remembered(studio.campaign())
    yield from _pages("An expedition remembered", exported(trip.table.campaign, "pdf"))
    match, saga = (
        finished_match(studio.campaign()).campaign,
        crowded_saga(studio.campaign()).campaign,
    )
    yield from _pages("A finished match on Letter", exported(match, "pdf", paper="letter"))
    yield from _pages("A crowded saga on Letter", exported(saga, "pdf", paper="letter"), "awkward")
    for name in ("recap", "sheets"):
        yield from _pages(f"Its {name} on Letter", part(saga, name, paper="letter"), "awkward")


def _pages(name, pdf, party=""):
    for number, page in enumerate(pypdfium2.PdfDocument(pdf), 1):
        image = ImageQt(page.render(2).to_pil().convert("RGB")).copy()
        yield Picture(f"{name}, page {number}", image, party=party)
