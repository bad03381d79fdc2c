"""Printed pages as words and pictures, and a saga that is hard to print."""

import pypdfium2

from companion.games.gods.rules.pantheon import NameGod
from companion.rules.seats import HOST
from companion_ui.chronicle.exports import at_once, exporting_part
from tests.support.gods import sample_table
from tests.support.legibility import AWKWARD_NAMES

LONG_GODS = {"JC": "Halcyrionandromache", "JH": "Pyrrhandros the Thrice-Forged", "JS": "Morvath"}


def part(campaign, name, form="pdf", **choices):
    return at_once(exporting_part(campaign, name, form, **choices))


def pages_of(pdf):
    """The words on each."""
    document = pypdfium2.PdfDocument(pdf)
    return [" ".join(page.get_textpage().get_text_bounded().split()) for page in document]


def crowded_saga(campaign):
    """Eight awkward names, twelve gods, and a long told line on all of the latest quest."""
    table = sample_table(campaign, AWKWARD_NAMES)
    for card, name in LONG_GODS.items():
        table.play(HOST, NameGod(card=card, name=name, domain="Forgotten Harbours and Lost Oars"))
    for one in table.told.occasions(8):
        table.told.write(one.key, one.teller, "The road went on, and so did the rain. " * 20)
    return table
