"""The Saga's book: on the laptop for the Oracle and the table, and its cards on the TV."""

from tests.gallery.frame.tours import NAMES, Picture
from tests.support.book import fill_the_book, key_of
from tests.support.gods import sample_table
from tests.support.host import settle
from tests.support.legibility import AWKWARD_NAMES
from tests.support.quests import open_table

TITLE = "The book"


def screens(host):
    host.press("Enter", "D", "K", "Ctrl+B")
    book, hero = host.window.overlays[-1], host.state.heroes[host.state.company[0]].name
    book.follow("god:KS")
    yield "A quest, for the Oracle"
    host.click(f"page {host.state.god_name('KS')}")
    book.follow(key_of(book.book, "Old Maron"))
    yield "A god, and a secret person"
    host.press("E")
    yield "Editing a god"
    host.press("Esc", "Ctrl+F")
    host.type("the")
    host.click("page Old Maron", "add passage")
    host.type("He knows [[The Drowned Bell]].")
    yield "Writing, beside a search"
    host.click("done writing")
    host.press("E")
    yield "Editing a person"
    host.press("Esc", "Esc", "D", "Ctrl+B")
    host.click(f"page {hero}")
    host.window.overlays[-1].follow(book.book.first_page())
    yield "A hero, as the table knows them"


def pictures(studio):
    for party, names in {"most": NAMES, "awkward": AWKWARD_NAMES}.items():
        with studio.host() as host:
            open_table(host, fill_the_book(sample_table(studio.campaign(), names)))
            host.window.page.set_alone(False)
            for name in screens(host):
                settle()
                yield Picture(name, studio.window(host), party=party)
