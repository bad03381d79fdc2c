"""From a tap to the stage's next paint: on one of eight phones, against the same on the console.

The phones are sockets in another process, on loopback, and stay connected throughout. The two
kinds of tap take turns, on the same move.
"""

import asyncio
import json
import sys
import time

import aiohttp

from tests.bench.figures import Figure, p95

REST = 0.15


def phones(shop):
    for what, pairs in shop.apart(_in_a_loop, shop.folder, shop.size(60, 1)).items():
        console, phone = (p95(times) for times in zip(*pairs, strict=True))
        yield Figure(what, phone, "ms", "on the console", console, 2)


async def be_phones(origin, code):
    """Reads "SEAT" to make that seat's bid, or "screen"; prints when the tap was made."""
    news, sockets = {}, {}

    async def listen(seat, socket):
        async for frame in socket:
            if frame.type is aiohttp.WSMsgType.BINARY:
                await socket.send_json({"say": "seen"})
            elif (said := json.loads(frame.data))["say"] == "hand":
                news[seat] = said

    async with aiohttp.ClientSession() as client:
        listening = []

        async def connect(seat):
            socket = sockets[seat] = await client.ws_connect(f"{origin}/socket", origin=origin)
            await socket.send_json({"say": "hello", "code": code, "screen": not seat})
            await socket.send_json({"say": "sit", "seat": seat})
            listening.append(asyncio.create_task(listen(seat, socket)))

        for seat in range(1, 9):
            await connect(seat)
        while line := await asyncio.to_thread(sys.stdin.readline):
            if not (seat := int(line)):
                await connect(0)
                continue
            while "offer" not in news[seat]["moves"]["Bid"]:
                await asyncio.sleep(0.01)
            hand = news[seat]
            move = {"say": "move", "move": "Bid", "id": str(time.monotonic_ns()), "answers": {}}
            move |= {
                "game": 1,
                "step": hand["step"],
                "about": hand["moves"]["Bid"]["offer"]["about"],
            }
            tapped = time.perf_counter()  # one clock for every process, on all three systems
            await sockets[seat].send_json(move)
            print(tapped, flush=True)


async def measure(folder, taps):
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    from companion.games.cage_match.rules.auction import Bid, Challenge
    from companion.store.campaign import Campaign
    from companion_ui.stage.view import StageView
    from tests.support.night import GameNight, until
    from tests.support.sitting import JAMES, NAMES, Sitting

    class Stage(StageView):
        step = painted = None

        def paintEvent(self, event):
            super().paintEvent(event)
            if self.step is not None and game.state.step > self.step:
                self.step, self.painted = None, time.perf_counter()

    night = GameNight(folder)
    game = Sitting(Campaign.create(folder / "bench.campaign", "Bench"), names=NAMES)
    game.tell()
    game.play(JAMES, Challenge())
    game.play(JAMES, Bid(beads=1))
    await night.open(game.table)
    host, scene = night.host, night.host.controller.director.scene
    await night.do(host.window.page.set_alone, False)
    stage = Stage(scene)
    stage.resize(1920, 1080)
    stage.show()
    pipes = {"stdin": asyncio.subprocess.PIPE, "stdout": asyncio.subprocess.PIPE}
    command = sys.executable, "-m", __name__, night.origin, night.room.code
    phones = await asyncio.create_subprocess_exec(*command, **pipes)
    await until(lambda: [*night.room.presence.values()] == ["connected"] * 8)

    def click():
        point, tapped = host.point_at("main"), time.perf_counter()
        QTest.mouseClick(host.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
        return tapped

    async def tap(on_phone):
        await asyncio.sleep(REST)
        stage.step = game.state.step
        if on_phone:
            phones.stdin.write(b"%d\n" % game.state.auction.waiting[0])
            tapped = float(await phones.stdout.readline())
        else:
            tapped = await night.do(click)
        await until(lambda: stage.step is None)
        await night.do(game.table.undo)
        return 1000 * (stage.painted - tapped)

    async def series(count):
        warm_up = count // 20
        return [(await tap(False), await tap(True)) for _ in range(warm_up + count)][warm_up:]

    rows = {"From a tap on one of eight phones to the stage (p95)": await series(taps)}
    phones.stdin.write(b"0\n")
    await until(lambda: any(phone.is_screen for phone in night.room.phones))
    rows["The same, with a browser’s stage too"] = await series(max(1, taps * 2 // 3))
    phones.stdin.close()
    await phones.wait()
    await night.end()
    return rows


def _in_a_loop(folder, taps):
    import qasync
    from PySide6.QtWidgets import QApplication

    with qasync.QEventLoop(QApplication.instance()) as loop:
        return loop.run_until_complete(measure(folder, taps))


if __name__ == "__main__":
    asyncio.run(be_phones(*sys.argv[1:]))
