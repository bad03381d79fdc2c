"""A quest from its preparation to its exports, by real input on the laptop and two phones."""

import re

from companion.chronicle.vault import vault
from companion_ui.chronicle.exports import exported
from tests.support.book import rows
from tests.support.browser import Browser
from tests.support.gods import ANA, BEN, CY, ORACLE, Gods, by_hand
from tests.support.night import until
from tests.support.printed import pages_of

ALOUD, NOTE = "The wind drops.", "The pilot is [[Old Maron]], sworn to Nyssa."


def prepare(host):
    host.window.page.set_alone(False)
    host.press("D", "K", "W", "X", *"14443")
    host.type("The Strait")
    host.press("Enter", "3", "2", "Enter")
    host.click("quest title")
    host.press("Ctrl+A")
    host.type("The Drowned Song")
    host.click("card 1")
    for key, words in (("R", ALOUD), ("A", NOTE)):
        host.press(key)
        host.type(words)
        host.press("Esc")
    host.press("Esc", "D", "Enter", "Enter")


def finished(steps):
    while True:
        try:
            next(steps)
        except StopIteration as done:
            return done.value


async def test_a_quest_is_prepared_told_corrected_and_found_again(night, chromium):
    await night.lay(lambda campaign: Gods(campaign).weave("JD", "QS", "Owing"))
    host = night.host
    await night.do(prepare, host)
    ana, ben, oracle = [await Browser.seated(night, chromium, s) for s in (ANA, BEN, ORACLE)]
    await oracle.sees("The pilot is Old Maron, sworn to Nyssa")
    await oracle.check("saga-at-hand")
    await oracle.page.locator(".passage.aloud").get_by_role("button", name="Show").click()
    await until(lambda: night.table.tv.card)
    assert night.table.tv.card.paragraphs == (ALOUD,)

    for seat, phone, line in ((ANA, ana, "Ana rows all nite."), (BEN, ben, "Ben spans the gap.")):
        await night.do(by_hand, host, seat, "Warfare", "6")
        await phone.tap(re.compile("^Write.* down"))
        await phone.type("What happens?", line)
        await phone.tap("Save")
        await until(lambda line=line: night.table.book().search(line).hits)
        assert "Maron" not in await phone.words()
        await night.do(host.press, "N")
    for _ in range(2):
        await night.do(by_hand, host, CY, "Warfare", "6")
        await night.do(by_hand, host, CY, "Warfare", "6")
        await night.do(host.press, "Enter")
    assert [tale.outcome for tale in night.state.tales] == ["Won"]

    await night.restart()
    await ana.caught_up()
    await ana.tap(re.compile("^Story"), "rows all nite")
    await ana.type("What happens?", "Ana rows all night.")
    await ana.tap("Save")

    await ben.turn_to("Book")
    await ben.type("Search the book", "rows all night")
    await ben.sees("Quest 1")
    await night.do(host.press, "Enter", "Ctrl+B", "D", "K", "Ctrl+F")
    await night.do(host.type, "pilot")
    await night.do(host.press, "Enter")
    assert host.find("working title").text == "The Strait" and "Old Maron" in host.words()
    book = night.table.book(ORACLE)
    assert rows(book, "Old Maron", "Mentioned in") == [("<The Strait>", "", "Quest 1")]

    campaign, lines = night.table.campaign, ("Ana rows all night.", "Ben spans the gap.")
    for secrets in (False, True):
        files = finished(vault(campaign, None, secrets=secrets, draw=lambda *_: b""))
        quest = files["Quests/The Drowned Song.md"]
        assert b"[[Ana]] rows all night." in quest and b"[[Ben]] spans the gap." in quest
        assert ALOUD.encode() in files["Challenges/The Strait.md"]
        assert ("Maron" in str(files)) == secrets
    texts = [exported(campaign, form).decode() for form in ("md", "html", "json")]
    for text in (*texts, " ".join(pages_of(exported(campaign, "pdf")))):
        assert all(line in text for line in lines) and "The Strait" in text
        assert "Maron" not in text and "all nite" not in text
