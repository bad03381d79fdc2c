"""Phones cost no more late at night than early."""

import asyncio
import gc
from collections import Counter, deque

from companion.hands.limits import Limits, Rate
from tests.support.expedition import Trip
from tests.support.night import until

OURS = (
    "companion.hands",
    "companion_ui.phones",
    "companion_ui.maps.render.live_view",
    "aiohttp.web_ws",
)


def held():
    """The phones' living objects, and the length of everything that they keep."""
    gc.collect()
    sizes = Counter()
    for each in gc.get_objects():
        if str(type(each).__module__).startswith(OURS) and hasattr(each, "__dict__"):
            sizes[type(each).__name__] += 1
            for name, value in vars(each).items():
                if isinstance(value, list | dict | set | deque):
                    sizes[f"{type(each).__name__}.{name}"] += len(value)
    return sizes + Counter(tasks=len(asyncio.all_tasks()))


async def test_nothing_is_kept_of_past_moves_pictures_or_visits(night):
    night.phones.limits = Limits(writes=Rate(1000, 1000))
    trip = await night.lay(Trip)
    trip.set_out().gm("UseMap", map=trip.table.new_map().number)
    stays, leaves = [await night.seated(seat) for seat in trip.state.players[:2]]
    await leaves.close()

    async def play(rounds):
        for number in range(rounds):
            back = await night.wire(code=night.room.code, key=leaves.key)
            screen = await night.wire(code=night.room.code, screen=True)
            await screen.next("bytes")
            for wire in (back, stays):
                await wire.open_map()
                await wire.draw([100, number], [900, 500])
                await wire.look("play")
                seat = wire.news["seat"]
                note = {"page": f"notes:{seat}", "key": str(seat), "text": f"Round {number}"}
                assert await wire.write("passage", **note) == ""
            assert await stays.move("Doom") == ""
            await back.close()
            await screen.close()
        await until(lambda: len(night.phones.server._open) == 1)
        await stays.settle()
        await asyncio.sleep(0.1)
        return held()

    early = await play(2)
    assert early["Phone"] and await play(5) - early == Counter()
