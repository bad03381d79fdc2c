"""The stage and the phone's page give any line the same direction, and isolate the same words."""

import random

from companion import bidi
from tests.support.browser import Browser
from tests.support.sitting import KATE, Sitting

NAMES = ["שרה", "محمد عبد الله", "דנה Smithson", "Jo"]
WORDS = [*NAMES, "ושרה", "הספינה", "שׁוֹקַעַת", "القبطان", "Pip", "bids", "Привет", "12", "·", "!"]
RUNS_BACKWARD = {
    "הספינה שוקעת, Pip צוחק!": True,
    "Pip צוחק על הספינה השוקעת": True,
    "הספינה הגדולה שוקעת ok": False,
    "שרה bids 5": False,
    "שרה": True,
    "דנה Smithson": False,
}
DRAW = """async ([names, lines]) => {
  (await import("/direction.js")).knowNames(names);
  const { render } = await import("/dom.js");
  return lines.map((line) => {
    const element = document.createElement("p");
    element.dir = "auto";
    render(element, line);
    const text = element.innerHTML.replaceAll("<bdi>", "\u2068").replaceAll("</bdi>", "\u2069");
    return [text.replace(/^[\u200e\u200f]/, ""), element.matches(":dir(rtl)")];
  });
}"""


async def test_python_and_the_page_follow_one_rule(night, chromium):
    await night.lay(Sitting)
    phone = await Browser.seated(night, chromium, KATE)
    chance = random.Random(1)
    lines = [*RUNS_BACKWARD]
    lines += [" ".join(chance.choices(WORDS, k=chance.randint(1, 6))) for _ in range(2000)]

    on_the_page = await phone.page.evaluate(DRAW, [NAMES, lines])

    bidi.know_names(NAMES)
    for line, shown in zip(lines, on_the_page, strict=True):
        (drawn,), backward = bidi.ordered((line,))
        assert shown == [drawn, backward], line
        assert backward == RUNS_BACKWARD.get(line, backward), line
