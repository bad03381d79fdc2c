"""Each game with four unruly phones. The host moves it on between scenes, from the console.

`Player.double_tap` finds a second move, `Crowd.play` a lost word, `Player.change_tabs` a changed
tool, and `Crowd.moves_by_phones` an answer given for another seat. Whatever a fair trial needs is
played for until it has happened, at a point in the game where it can.
"""

import asyncio
import os
from random import Random

import pytest

from companion.games.gods.game import GAME
from companion.games.gods.setup import Setup
from companion.table.table import Table
from tests.support import expedition, gods
from tests.support.self_play import CAGE_MATCH_WEIGHTS, play_one
from tests.support.sitting import NAMES, Scripted, Sitting
from tests.support.unruly import Crowd, beats_until

SEED = os.environ.get("COMPANION_SEED", "1")
_STAYING = dict.fromkeys(("Leave", "AddSeat", "StepAway", "NewOracle", "Retire", "GoHome"), 0)


@pytest.fixture(autouse=True)
def every_state_is_kept(monkeypatch):
    """Each phone's move is judged by the state before it, however long chance plays on."""
    monkeypatch.setattr("companion.store.game_log.STATES_KEPT", 10**6)


async def move_on(night, weights, arrived):
    def play():
        random = Random(SEED)
        while not arrived():
            play_one(night.table, random, weights | _STAYING)

    await night.do(play)


def busy(crowd):
    taps = sum(player.double_taps for player in crowd.players)
    return len(crowd.moves_by_phones()) >= 8 and taps >= 8


def played(crowd, move):
    """That it was a fair trial: many moves, this among them, by double taps, among typed words."""
    made = crowd.moves_by_phones()
    assert busy(crowd) and move in made, made
    assert any(player.words for player in crowd.players)


async def test_a_cage_match(night, chromium):
    game = await night.lay(Sitting)
    await night.do(game.tell)
    crowd = await Crowd.gather(night, chromium, SEED)

    await crowd.begin_typing()
    for _ in beats_until(lambda: "Challenge" in crowd.moves_by_phones()):
        await crowd.go_for("[data-move=Challenge]")
    await crowd.play(15)
    for _ in beats_until(lambda: busy(crowd)):
        await crowd.play(1)
    calm = ("Speak", "EndStory", "CloseStory", "TheEnd")
    await move_on(night, CAGE_MATCH_WEIGHTS, lambda: game.table.sheet().main in calm)
    await night.do(game.open_sheet, aloud="phones")
    await crowd.play(6)
    if game.state.scoring.handed is not None:
        await night.do(game.table.send, 0, "CollectClaims", {})
    await crowd.play(5)

    played(crowd, "Challenge")


async def test_a_saga(night, chromium):
    await night.open(Table.start(night.campaign(), GAME, Setup(), NAMES[:4], Scripted()))
    crowd = await Crowd.gather(night, chromium, SEED)
    weights = gods.WEIGHTS | {"ClosePantheon": 5}

    def a_hero_can_act():
        return GAME.action("Act", night.state, None).offers

    await crowd.begin_typing()
    await crowd.play(4)
    await move_on(night, weights, lambda: night.state.phase != "pantheon")
    await crowd.play(7)
    for _ in beats_until(lambda: "Act" in crowd.moves_by_phones()):
        await move_on(night, weights, a_hero_can_act)
        await crowd.go_for("[data-move=Act], form[aria-label='Heroic action'] .options button")
    await move_on(night, weights, lambda: night.state.quest and night.state.quest.open)
    await crowd.play(9)
    for _ in beats_until(lambda: busy(crowd)):
        await move_on(night, weights, a_hero_can_act)
        await crowd.play(1)
    await move_on(
        night,
        weights,
        lambda: night.state.aftermath and night.state.aftermath.time_passes is not None,
    )
    await crowd.play(5)

    played(crowd, "Act")


async def test_an_expedition(night, chromium):
    trip = await night.lay(expedition.Trip)
    crowd = await Crowd.gather(night, chromium, SEED)

    async def look_at_maps():
        await asyncio.gather(*(player.come_back() for player in crowd.players))
        await asyncio.gather(*(player.change_tabs() for player in crowd.players))

    await crowd.begin_typing()
    for _ in beats_until(lambda: "Write" in crowd.moves_by_phones()):
        await crowd.go_for("[data-move=Write]")
    await crowd.play(9)
    await night.do(trip.host, "QuickFill", part="districts")
    await look_at_maps()
    await crowd.play(2)
    await look_at_maps()
    await night.do(trip.set_out)
    await night.do(trip.gm, "UseMap", map=trip.table.new_map().number)
    await night.do(trip.meet, "Troll")
    await look_at_maps()
    await crowd.play(8)
    for _ in beats_until(lambda: busy(crowd)):
        await crowd.play(1)
    await look_at_maps()
    for _ in beats_until(lambda: sum(player.tools_checked for player in crowd.players) >= 4):
        await look_at_maps()

    played(crowd, "Write")
