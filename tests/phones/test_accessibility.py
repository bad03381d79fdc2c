"""The page follows the phone's own settings, and shows any words as they were typed."""

import re

from playwright.async_api import expect

from companion.games.cage_match.rules.auction import Challenge
from companion.games.cage_match.rules.beads import Give
from tests.support.browser import SMALLEST, USUAL, Browser
from tests.support.sitting import JAMES, KATE, MICHELLE, Sitting

ARABIC, HEBREW = "محمد عبد الله", "שרה"
MARKUP = "<img src=//x.test/a onerror=a()> 👩🏽‍🚀"

_LEFTS = """(element, words) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT), nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  return words.map((word) => {
    const node = nodes.find((one) => one.data.includes(word)), range = new Range();
    range.setStart(node, node.data.indexOf(word));
    range.setEnd(node, node.data.indexOf(word) + word.length);
    return range.getBoundingClientRect().left;
  });
}"""
_STYLE = "(element, name) => getComputedStyle(element)[name]"


async def run_from_the_left(place, *words):
    lefts = await place.evaluate(_LEFTS, words)
    return lefts == sorted(lefts)


def luminance(colour):
    shares = [int(n) / 255 for n in re.findall(r"\d+", colour)[:3]]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares]
    return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


async def test_names_and_sentences_run_their_own_way_and_are_never_markup(night, chromium):
    game = await night.lay(Sitting, names=[ARABIC, HEBREW, MARKUP])
    phone = await Browser.seated(night, chromium, MICHELLE, USUAL)
    await expect(phone.page.locator("h1")).to_have_text(MARKUP)

    game.play(KATE, Give(to=JAMES, beads=3))
    await phone.caught_up()
    latest = phone.page.locator(".latest")
    await expect(latest).to_have_text(night.host.last_said)
    order = sorted([ARABIC, "gives", HEBREW, "3"], key=night.host.last_said.index)
    assert await run_from_the_left(latest, *order)

    game.tell(text="הספינה שוקעת, Pip צוחק!")
    game.play(MICHELLE, Challenge())
    await phone.caught_up()
    sentence = phone.page.locator(".moment .parchment > p")
    assert await run_from_the_left(sentence, "!", "צוחק", "Pip", "הספינה")
    await phone.check("any-script")
    await phone.resize(SMALLEST)
    await phone.turn_to("Table")
    await phone.check("any-script-table")
    assert await phone.page.locator("#hand img:not([src^='/face/'])").count() == 0


async def test_the_page_follows_the_phones_text_size_contrast_and_motion(night, chromium):
    await night.lay(Sitting)
    kate = await Browser.seated(night, chromium, KATE)
    words = kate.page.locator(".moment .parchment > p")
    await expect(words).to_have_css("font-size", "18px")
    await kate.resize(USUAL, text=24)
    await expect(words).to_have_css("font-size", "27px")
    await kate.resize(USUAL)

    await kate.page.emulate_media(contrast="more")
    for ink, ground in [
        (".moment h2", ".moment .parchment"),
        (".heads small", ".moment .parchment"),
        (".latest", "body"),
        (".brass", ".brass"),
        (".who i", "header"),
    ]:
        under = kate.page.locator(ground).first
        await expect(under).to_have_css("background-image", "none")
        colours = (
            await kate.page.locator(ink).first.evaluate(_STYLE, "color"),
            await under.evaluate(_STYLE, "backgroundColor"),
        )
        dark, light = sorted(map(luminance, colours))
        assert (light + 0.05) / (dark + 0.05) >= 7, ink
    await kate.check("more-contrast")
    await kate.page.emulate_media(contrast="no-preference", forced_colors="active")
    await kate.check("forced-colours")

    await kate.tap("Give beads")
    await expect(kate.page.get_by_role("dialog")).to_have_css("animation-name", "rise")
    await kate.page.emulate_media(reduced_motion="reduce")
    await expect(kate.page.get_by_role("dialog")).to_have_css("animation-name", "none")


async def test_a_keyboard_opens_a_move_and_is_put_back_where_it_was(night, chromium):
    await night.lay(Sitting)
    kate = await Browser.seated(night, chromium, KATE)
    give, focused = kate.button("Give beads"), kate.page.locator(":focus")
    for _ in range(12):
        await kate.page.keyboard.press("Tab")
        if await focused.get_attribute("data-move") == "Give":
            break
    await expect(give).to_have_css("outline-style", "solid")

    await kate.page.keyboard.press("Enter")
    await expect(kate.page.get_by_role("dialog", name="Give beads")).to_be_focused()
    await kate.page.keyboard.press("Escape")
    await expect(give).to_be_focused()


async def test_a_half_typed_name_outlasts_a_reload(night, chromium):
    await night.lay(Sitting)
    phone = await Browser.open(night, chromium)
    await phone.type("Add your name", "Imog")
    await phone.page.reload()
    await expect(phone.page.get_by_label("Add your name")).to_have_value("Imog")
