import asyncio
import gc
import sys

from companion.hands.client import Phone
from companion.hands.commands import MOVED_ON
from companion.hands.limits import Limits, Rate
from companion.hands.socket import Socket
from companion.ink.view import TABLE
from tests.support.expedition import Trip
from tests.support.host import settle
from tests.support.night import until
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, Sitting


async def test_a_resent_move_counts_once_even_after_a_restart(night):
    await night.lay(Sitting)
    kate = await night.seated(KATE)
    gift = {"id": "once", **kate.prepared("Give", to=JAMES, beads=5)}
    assert [await kate.write("move", **gift) for _ in range(2)] == ["", ""]

    await night.restart()
    back = await night.wire(key=kate.key)
    await back.next("hand")

    assert await back.write("move", again=True, **gift) == ""
    assert night.state.players[KATE].beads == 45


async def test_a_move_for_a_sentence_or_a_game_that_has_gone_is_refused_kindly(night):
    game = await night.lay(Sitting)
    game.tell()
    john = await night.seated(JOHN)
    late = john.prepared("Black")
    game.tell()

    assert await john.write("move", **late) == MOVED_ON
    assert await john.write("move", game=2, **john.prepared("Black")) == MOVED_ON
    assert game.state.players[JOHN].specials["black"] == 1


async def test_c16_two_phones_that_call_at_once_are_ranked_by_their_seats(night):
    game = await night.lay(Sitting)
    game.tell()
    john, michelle = await night.seated(JOHN), await night.seated(MICHELLE)
    call = john.prepared("Challenge", sentence="told", dice="app")

    assert [await wire.write("move", **call) for wire in (john, michelle)] == ["", ""]
    assert game.state.auction.challenger == MICHELLE


async def test_a_phones_move_spares_what_the_host_is_in_the_middle_of(night):
    game = await night.lay(Sitting)
    kate, host = await night.seated(KATE), night.host
    await night.do(host.click, "Give", f"option {JOHN}", f"option {JAMES}")

    assert await kate.move("Speak") == ""
    await night.do(host.press, "3", "Enter")

    assert [game.state.players[seat].beads for seat in (JOHN, JAMES)] == [47, 53]


async def test_a_phones_move_that_cannot_be_saved_is_put_to_the_host(night):
    game = await night.lay(Sitting)
    kate, step = await night.seated(KATE), game.state.step
    game.campaign.file.db.execute("pragma query_only = on")

    assert "could not be written" in await kate.move("Speak")

    assert game.state.step == step
    assert [card.objectName() for card in night.host.window.overlays] == ["not saved"]


async def test_a_locked_phone_that_says_nothing_is_marked_offline_everywhere(night):
    night.phones.limits = Limits(silence_seconds=1)
    await night.lay(Sitting)
    kate, james = await night.seated(KATE), await night.seated(JAMES)
    james.socket._response.connection.transport.pause_reading()

    await until(lambda: kate.last("seats")["seats"][1]["phone"] == "offline")

    assert night.phones.join_info().seats[:2] == (("Kate", 0, "connected"), ("James", 1, "offline"))
    await night.do(settle)
    assert night.host.find(f"seat {JAMES}").accessibleDescription().endswith("offline")
    james.socket._response.connection.transport.abort()


async def test_a_phone_keeps_its_seat_between_games_and_through_an_undo(night):
    await night.lay(Sitting)
    wire, controller = await night.wire(code=night.room.code), night.host.controller
    await wire.say("sit", name="Zed")
    await wire.next("hand")

    for change, told in ((night.table.undo, "lobby"), (night.table.redo, "hand")):
        await night.do(change)
        await wire.next(told)
    path = controller.campaign.path
    await night.do(controller.home)
    await wire.next("lobby")
    await night.do(controller.open, path, resume=True)

    assert night.state.name((await wire.next("hand"))["seat"]) == "Zed"


async def test_a_stroke_that_is_cut_off_leaves_no_wet_ink(night):
    trip = await night.lay(Trip)
    trip.set_out().gm("UseMap", map=(drawing := trip.table.new_map()).number)
    player = await night.seated(trip.state.players[0])
    await player.open_map()
    await player.say("touch", phase="down", points=[[0, 0], [90, 90]])
    await until(lambda: drawing.wet(TABLE))

    await player.close()

    await until(lambda: not drawing.wet(TABLE))
    assert not drawing.marks


async def test_200_drops_and_rejoins_leave_no_ghost_and_take_no_memory(night):
    night.phones.limits = Limits(
        connecting=Rate(1000, 1000), greeting_seconds=2, silence_seconds=2, stuck_seconds=2
    )
    await night.lay(Sitting)
    wire = await night.seated(KATE)
    key = wire.key

    async def churn(times):
        nonlocal wire
        for count in range(times):
            if count % 3 == 0:
                await wire.close()
            elif count % 3 == 1:
                wire.socket._response.connection.transport.abort()
            wire = await night.wire(key=key)  # every third finds its old socket still open
            await wire.next("hand")
        await until(lambda: len(night.room.phones) == 1 == len(night.phones.server._open))
        await asyncio.sleep(2.1)  # qasync keeps a cancelled timer until it would have fired
        await night.do(settle)
        gc.collect()
        return sys.getallocatedblocks()

    def alive():
        return sum(isinstance(thing, Phone | Socket) for thing in gc.get_objects())

    before, objects = await churn(30), alive()
    after = await churn(200)

    assert night.room.presence == {KATE: "connected"}
    assert alive() <= objects
    assert after - before < 1000  # blocks; one socket that was kept would hold hundreds
