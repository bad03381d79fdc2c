"""The Saga's book: on the laptop for the Oracle and the table, and on a player's phone."""

from types import SimpleNamespace

from companion.rules.seats import HOST
from tests.gallery.frame.tours import NAMES, Picture
from tests.gallery.phones import TALL, _browsing, _shot
from tests.support.book import key_of
from tests.support.browser import Browser
from tests.support.gods import sample_table
from tests.support.host import settle
from tests.support.legibility import AWKWARD_NAMES
from tests.support.quests import open_table

TITLE = "The book"
EPITHET = "Lord of the Ninth Wave"


def screens(host):
    host.press("Enter", "D", "K", "Ctrl+B")
    book, hero = host.window.overlays[-1], host.state.heroes[host.state.company[0]].name
    book.follow("god:KS")
    yield "A quest, for the Oracle"
    host.click("page The Drowned Song", "card 3")
    yield "A quest being prepared"
    host.click("quest giver")
    yield "Who gives it"
    host.click("challenge picture")
    yield "A challenge's picture"
    host.press("W")
    yield "A new quest, and three hooks"
    host.press("1", "6")
    yield "Naming the Object, beside the reasons"
    host.press("4")
    yield "A challenge from a real die"
    host.press("Esc")
    yield "The passages at hand"
    host.press("Ctrl+B")
    book = host.window.overlays[-1]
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


async def _on_a_phone(night, chromium):
    await night.lay(lambda file: SimpleNamespace(table=sample_table(file, NAMES)))
    seat, shots = night.state.company[0], []
    phone = await Browser.seated(night, chromium, seat, TALL)

    async def take(name, awaited):
        await phone.sees(awaited)
        shots.append(Picture(name, await _shot(phone.page), "phone"))

    await phone.turn_to("Book")
    await take("The contents", "Gods ·")
    await phone.tap(night.state.heroes[seat].name)
    await phone.button("Add a passage").scroll_into_view_if_needed()
    await take("A player's own page", "I left home")
    await phone.tap(night.state.god_name("KS"), role="link")
    await take("A god", "Debts and enmities")
    await phone.tap("Contents")
    await phone.type("Search the book", "sibyl")
    await take("A search", "Passage")
    return shots


def pictures(studio):
    with _browsing(studio) as run:
        yield from run(_on_a_phone)
    for party, names in {"most": NAMES, "awkward": AWKWARD_NAMES}.items():
        with studio.host() as host:
            table = sample_table(studio.campaign(), names)
            table.send(HOST, "TitleGod", {"god": "KS", "word": "god", "epithet": EPITHET})
            open_table(host, table)
            host.window.page.set_alone(False)
            for name in screens(host):
                settle()
                yield Picture(name, studio.window(host), party=party)


def _oracles_book(studio):
    with studio.host() as host:
        open_table(host, sample_table(studio.campaign(), NAMES[:5]))
        host.window.page.set_alone(False)
        next(name for name in screens(host) if name == "A quest being prepared")
        return studio.window(host)


MANUAL = {"book.jpg": _oracles_book}
