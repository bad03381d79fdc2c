"""Every kind of hand in every game fits the smallest phone, in usual type and at twice the size."""

import pytest

from tests.gallery.frame.tours import PARTIES, wings
from tests.support.browser import SMALLEST, USUAL
from tests.support.rounds import pass_round

GAMES = wings("screens_at")


async def fits(phone, name):
    for size, text in ((SMALLEST, 32), (SMALLEST, 16), (USUAL, 16)):
        await phone.resize(size, text)
        await phone.check(f"{name} {size[0]} {text}")


@pytest.mark.parametrize("game", GAMES)
async def test_every_kind_of_hand_fits_with_eight_awkward_names(night, chromium, game):
    shown = 0
    async for shown, phone, stop in pass_round(night, chromium, GAMES[game], PARTIES["awkward"]):
        name = f"{game} {shown:02} {stop}"
        await fits(phone, name)
        to_do = phone.page.locator("main button:not([aria-disabled=true]), footer p, .idle")
        assert await to_do.count(), name
        if shown % 8 == 0:
            for tab in ("Mine", "Table", "More", "Play"):
                await phone.turn_to(tab)
                await fits(phone, f"{name} {tab}")
    assert shown >= 8
