"""What nobody foresaw stops neither the game nor the other phones."""

import pytest
from PySide6.QtGui import QImage

from companion.games.cage_match.rules.turns import Speak
from companion.hands import client as phones
from companion.hands.client import UNSHOWN
from companion.hands.room import FAILED
from companion.store.errorlog import log_path
from companion_ui.phones.remote_map import RemoteMapEditor
from companion_ui.phones.stage_stream import Broadcast
from companion_ui.theme.images import encoded
from tests.support.browser import Browser
from tests.support.expedition import Trip
from tests.support.sitting import JAMES, KATE, Sitting

SECRET = "The purser did it"


def fail(*_):
    raise ValueError(SECRET)


def logged_once(night, where):
    """In the file too, and with none of the error's own words."""
    (entry,), night.errors[:] = night.errors, []
    log = log_path().read_text(encoding="utf-8")
    return entry.startswith(where) and "ValueError" in log and SECRET not in log


def spoil_hand(patch, spoilt):
    sound = phones.hand_of
    patch.setattr(
        phones, "hand_of", lambda table, seat: fail() if seat == spoilt else sound(table, seat)
    )


async def drawing_players(night):
    trip = await night.lay(Trip)
    trip.set_out().gm("UseMap", map=trip.table.new_map().number)
    wires = [await night.seated(seat) for seat in trip.state.players[:2]]
    for wire in wires:
        await wire.open_map()
    return trip, *wires


async def test_a_rule_that_fails_halfway_leaves_the_last_good_move(night):
    await night.lay(Sitting)
    kate, james = await night.seated(KATE), await night.seated(JAMES)
    before, apply = night.state.model_dump(), Speak.apply

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Speak, "apply", lambda *how: fail(apply(*how)))
        assert await kate.move("Speak", text=SECRET) == FAILED

    assert night.state.model_dump() == before and logged_once(night, "A phone’s message")
    assert await kate.move("Speak", text="The lamps go out.") == ""
    assert await james.move("Challenge") == ""


async def test_a_hand_that_cannot_be_shown_says_so_and_comes_back(night, chromium):
    game = await night.lay(Sitting)
    kate, james = await Browser.seated(night, chromium, KATE), await night.seated(JAMES)

    with pytest.MonkeyPatch.context() as patch:
        spoil_hand(patch, KATE)
        game.tell()
        await kate.sees(UNSHOWN)
        await kate.check("trouble")
        assert await james.move("Speak", text="The lamps go out.") == ""
        assert night.room.presence[KATE] == "connected"

    await kate.tap("Try again")
    await kate.sees("The lamps go out.")
    assert logged_once(night, "Showing a phone its hand")


async def test_one_phones_broken_map_keeps_no_news_from_the_next(night, monkeypatch):
    trip, first, second = await drawing_players(night)
    spoil_hand(monkeypatch, first.news["seat"])

    trip.host("Doom")

    assert (await first.next("trouble"))["why"] == UNSHOWN
    assert (await second.next("hand"))["step"] == trip.state.step
    assert logged_once(night, "Showing a phone its hand")


async def test_a_photo_that_meets_a_fault_is_answered_plainly(night, monkeypatch):
    _, wire, _ = await drawing_players(night)
    monkeypatch.setattr(RemoteMapEditor, "_begin", fail)
    photo = QImage(300, 200, QImage.Format.Format_RGB32)
    photo.fill(0)
    headers = {"Origin": night.origin, "Authorization": f"Bearer {wire.key}"}

    sent = night.client.post(f"{night.origin}/photo", data=encoded(photo, "JPEG"), headers=headers)
    async with sent as answer:
        assert (answer.status, await answer.text()) == (500, FAILED)

    assert logged_once(night, "A phone’s request")
    assert await wire.move("Doom") == ""


async def test_a_browser_stage_that_cannot_be_painted_says_so(night, monkeypatch):
    await night.lay(Sitting)
    monkeypatch.setattr(Broadcast, "paint", fail)

    screen = await night.wire(code=night.room.code, screen=True)

    assert (await screen.next("trouble"))["why"] == UNSHOWN
    assert logged_once(night, "Showing a browser the stage")
