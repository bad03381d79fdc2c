"""The book and a seat's notes, on phones."""

import json
import re
from types import SimpleNamespace

from playwright.async_api import expect

from tests.support.book import keep_secrets, key_of, passages, told_saga, write
from tests.support.browser import SMALLEST, Browser
from tests.support.gods import ANA, BEN, ORACLE, sample_table
from tests.support.legibility import AWKWARD_NAMES
from tests.support.night import until
from tests.support.sitting import JAMES, KATE, Sitting


def only(words):
    return re.compile(f"^{words}$")


async def test_a_player_looks_things_up_and_writes_on_their_hero_s_page(night, chromium):
    await night.lay(told_saga)
    book = night.table.book(ANA)
    ana = await Browser.seated(night, chromium, ANA)
    await ana.turn_to("Book")
    await ana.sees("Gods ·")
    await ana.check("book-contents")
    await ana.type("Search the book", "FERRYMAN")
    await ana.sees("Told by James · Quest 1")
    await ana.check("book-search")
    await ana.tap("sings the ferryman")
    await expect(ana.page.get_by_text("sings the ferryman")).to_be_in_viewport()
    await ana.tap("Tavi", role="link")
    await ana.sees("Mentioned in")
    await ana.check("book-god")
    await expect(ana.button("Add a passage")).to_have_count(0)
    await ana.page.go_back()
    await ana.sees("Who went")
    assert night.table.tv.card is None

    await ana.tap("Contents", only("Ana"), "Add a passage")
    await ana.type("Your passage", "<b>I</b> owe [[Kestrel]] and Tavi.")
    await ana.check("book-writing")
    await ana.cut_off()
    await ana.reconnect()
    await ana.caught_up()
    await expect(ana.page.get_by_label("Your passage")).to_be_focused()
    await ana.tap("Done")
    await until(lambda: passages(book, "Ana") == ["<b>I</b> owe <Kestrel> and <Tavi>."])
    await ana.sees("<b>I</b> owe Kestrel and Tavi.")
    await ana.tap("Kestrel", role="link")
    await ana.tap("Edit page")
    await ana.type("The page’s title", "Kestrel’s Rock")
    await ana.tap("A place")
    await ana.check("book-naming")
    await ana.tap("Save", "Back")
    await ana.sees("owe Kestrel’s Rock")
    assert passages(night.table.book(BEN), "Ana") == []

    await ana.tap(only("Show"), "Yes, on the TV")
    await until(lambda: night.table.tv.card)
    assert night.table.tv.card.paragraphs == ("<b>I</b> owe Kestrel’s Rock and Tavi.",)
    await ana.tap("Take down")
    await until(lambda: not night.table.tv.card)
    await ana.tap("Options", "Delete")
    await until(lambda: not passages(book, "Ana"))
    await ana.tap("Undo delete")
    await ana.page.reload()
    await ana.sees("owe Kestrel’s Rock")


async def test_a_page_arrives_when_it_is_shown_and_goes_when_it_is_hidden(night, chromium):
    await night.lay(told_saga)
    oracle = await Browser.seated(night, chromium, ORACLE)
    ben = await Browser.seated(night, chromium, BEN)
    for phone in (oracle, ben):
        await phone.turn_to("Book")
    await oracle.tap("New page")
    await oracle.type("The page’s title", "Old Maron")
    await oracle.tap("Save", "Old Maron", "Show on the TV")
    assert "Maron" not in await ben.words()
    await oracle.tap("Yes, show it")
    await ben.tap("Old Maron")
    await expect(ben.page.locator(".leaf img")).to_have_js_property("complete", True)
    await oracle.tap("Hide again")
    await ben.sees("Gods ·")
    assert "Maron" not in await ben.words() and night.table.tv.card is None


async def test_every_kind_of_page_fits_the_smallest_phone(night, chromium):
    def sample(campaign):
        return SimpleNamespace(table=sample_table(campaign, AWKWARD_NAMES))

    await night.lay(sample)
    phone = await Browser.open(night, chromium, SMALLEST)
    await phone.sit(night.state.oracle)
    await phone.turn_to("Book")
    book = night.table.book(night.state.oracle)

    async def check(name):
        for text in (32, 16):
            await phone.resize(SMALLEST, text)
            await phone.check(f"book-small-{name}-{text}")

    for kind, page in {
        page.kind: page for page in book.pages.values() if page.key != "strays"
    }.items():
        if kind == "challenge":  # only its quest's road leads to it
            await phone.tap(night.state.prepared[-1].title)
        await phone.tap(page.title, role="link" if kind == "challenge" else "button")
        await expect(phone.page.locator(".leaf h2")).to_contain_text(page.title[:2])
        await check(kind)
        await phone.tap("Contents")
    await phone.sees("Gods ·")
    await check("contents")


async def test_notes_are_passages_that_outlast_a_lost_connection(night, chromium):
    await night.lay(Sitting)
    kate = await Browser.seated(night, chromium, KATE)
    james = await Browser.seated(night, chromium, JAMES)
    for phone in (kate, james):
        await phone.turn_to("Mine")
    await expect(kate.page.locator("nav")).not_to_contain_text("Book")
    await kate.type("Your private notes", "The purser lies.")
    await kate.cut_off()
    await kate.tap("Add a passage")
    await kate.page.keyboard.type("Meet me on deck. ")
    await kate.tap("Done")
    await kate.sees("Your words")
    await kate.reconnect()
    await until(lambda: night.table.draft(KATE, "notes") == "The purser lies.\n\nMeet me on deck.")

    await kate.page.get_by_role("button", name="Options").last.tap()
    await kate.check("notes-options")
    await kate.tap("Hand to James")
    await expect(james.page.get_by_label("Your private notes")).to_have_value("Meet me on deck.")
    assert "purser" not in await james.words()


async def test_a_phone_cannot_change_what_is_not_its_own(night):
    await night.lay(told_saga)
    oracle = night.table.book(ORACLE)
    secret = await night.do(write, oracle, "Aurex", "He serves [[Old Maron]].")
    page, before = key_of(oracle, "Old Maron"), night.table.writings.revision
    ben = await night.seated(BEN)

    answers = {await ben.write("passage", page=page, key=secret, text="Mine now.")}
    for how in ("show", "show on tv", "hide", "hand on", "delete", "bring back"):
        answers.add(await ben.write("change passage", key=secret, how=how, to=ANA))
    for how in ("name", "show on tv", "hide", "delete", "bring back"):
        answers.add(await ben.write("change page", key=page, how=how, title="Mine"))

    assert answers == {"That is not yours to change."}
    assert night.table.writings.revision == before and night.table.tv.card is None
    assert "did not understand" in await ben.write("passage", page="", key="k", text="x" * 20_001)


async def test_sagas_that_differ_only_in_secret_passages_and_pages_send_the_same(night):
    heard = []
    for variant in (0, 1):
        await night.lay(told_saga)
        table, wires = night.table, {seat: await night.seated(seat) for seat in (ANA, ORACLE)}
        await night.do(keep_secrets, table, variant)
        quest = next(
            key for key, page in table.book(ORACLE).pages.items() if "quest" in key and page.secret
        )
        places = [{"page": key} for key in (*table.book(ANA).pages, quest)]
        places += [{"sought": words} for words in ("maron", "betrayed", "kestrel", "a", "")]
        for wire in wires.values():
            await wire.look("own")
            await wire.look("book")
            for place in places:
                await wire.say("browse", **place)
                await wire.settle()
        count = len(wires[ANA].heard)
        await night.do(write, table.book(BEN), "Ben", "Tavi must never know.")
        await wires[ANA].settle()
        assert wires[ANA].heard[count:] == [{"say": "pong"}]
        said = {
            seat: json.dumps(
                [m for m in wire.heard if m["say"] in ("book", "book pictures", "notes")]
            )
            for seat, wire in wires.items()
        }
        heard.append({seat: re.sub("[0-9a-f]{32}", "KEY", text) for seat, text in said.items()})
        for wire in wires.values():
            await wire.close()

    assert heard[0][ANA] == heard[1][ANA] and "Ask Old Maron" in heard[0][ANA]
    assert "Traitor" in heard[0][ORACLE] and "Traitor" not in heard[1][ORACLE]
