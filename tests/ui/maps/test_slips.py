"""No slip in the editor shows the table what is under the fog."""

import pytest

from companion.ink.access import Access
from companion.ink.view import TABLE, Token
from companion.rules.seats import HOST
from tests.support.marks import ANA, room


@pytest.fixture(params=[Access.gm(ANA), Access.player(HOST, directs=True)], ids=["gm", "shared"])
def director(request, seat, map):
    map.add(ANA, "prepared", room(64, 64, 960, 512))
    artist = seat(request.param)
    artist.moved = []
    artist.editor.token_moved.connect(lambda key, x, y: artist.moved.append((x, y)))
    return artist


def test_the_tool_in_hand_at_the_start_lifts_no_fog(director, map):
    director.tap((200, 200))
    director.drag((200, 200), (600, 200))
    assert not map.view(TABLE).clear.sweeps


@pytest.mark.parametrize(("key", "waiting"), [("L", True), ("L", False), ("P", True)])
def test_a_drag_from_the_flag_moves_the_flag(director, map, key, waiting):
    director.editor.set_tokens([Token("0", "Party", (300, 300), party=True, waiting=waiting)])
    director.press(key)
    director.tap((300, 300))
    director.drag((300, 300), (600, 200))
    assert director.moved == [pytest.approx((600, 200), abs=3)] and len(map.marks) == 1


def test_lifting_it_all_asks_first(director, map):
    director.press("L")
    director.click("option Lift it all", "option Keep the fog", "option Lift it all")
    assert not map.view(TABLE).clear.sweeps
    director.click("option Yes, show it all")
    assert map.view(TABLE).box
