"""The real app with its phones on, and bare sockets that speak to it as the page does."""

import asyncio
import itertools
import json
import time

import aiohttp

from tests.support.host import Host
from tests.support.sitting import new_campaign

PATIENCE = 20


async def until(true):
    give_up = time.monotonic() + PATIENCE
    while not true():
        if time.monotonic() > give_up:
            raise TimeoutError
        await asyncio.sleep(0.005)


class GameNight:
    def __init__(self, folder):
        self.host, self.browsers, self._folder = Host(), [], folder
        self.errors = []  # the log's entries; a test that expects some takes them out
        self._client, self._numbers, self._wires = None, itertools.count(), []

    @property
    def phones(self):
        return self.host.controller.phones

    @property
    def room(self):
        return self.phones.room

    @property
    def table(self):
        return self.host.table

    @property
    def state(self):
        return self.table.state

    @property
    def origin(self):
        return f"http://{self.phones.address}"

    @property
    def client(self):
        self._client = self._client or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), timeout=aiohttp.ClientTimeout()
        )
        return self._client

    async def do(self, action, *arguments, **options):
        """Outside any task, as a click is: the host's input runs Qt's events within it."""
        done = asyncio.get_running_loop().create_future()

        def call():
            try:
                done.set_result(action(*arguments, **options))
            except BaseException as error:
                done.set_exception(error)

        asyncio.get_running_loop().call_soon(call)
        return await done

    def campaign(self):
        return new_campaign(self._folder / f"{next(self._numbers)}.campaign")

    async def lay(self, game, *arguments, on=True, **options):
        """Open `game(campaign, …)`, which has a `table`, in the app."""
        made = game(self.campaign(), *arguments, **options)
        await self.open(made.table, on=on)
        return made

    async def open(self, table, *, on=True):
        def open_in_app():
            controller = self.host.controller
            controller._close_campaign()
            controller.campaign = table.campaign
            controller._play(table)
            if on:
                self.phones.turn_on(("127.0.0.1", 0))

        await self.do(open_in_app)

    async def restart(self):
        path, port = self.table.campaign.path, self.phones.server.port
        await self.do(self.host.restart)
        await self.do(self.host.controller.open, path, resume=True)
        await self.do(self.phones.turn_on, ("127.0.0.1", port))

    async def wire(self, **hello):
        socket = await self.client.ws_connect(f"{self.origin}/socket", origin=self.origin)
        self._wires = [*(wire for wire in self._wires if not wire.closed), wire := Wire(socket)]
        if hello:
            await wire.say("hello", **hello)
        return wire

    async def seated(self, seat):
        wire = await self.wire(code=self.room.code)
        await wire.say("sit", seat=seat)
        wire.key = (await wire.next("key"))["key"]
        await wire.settle()
        return wire

    async def end(self):
        for closing in (*self.browsers, *self._wires, *filter(None, [self._client])):
            await closing.close()
        await self.do(self.host.quit)
        await asyncio.sleep(0.02)


class Wire:
    def __init__(self, socket):
        self.socket, self.heard, self.key = socket, [], ""
        self._read, self._ids = 0, itertools.count()
        self._listening = asyncio.create_task(self._listen())

    async def _listen(self):
        async for frame in self.socket:
            if frame.type is aiohttp.WSMsgType.TEXT:
                self.heard.append(json.loads(frame.data))
            elif frame.type is aiohttp.WSMsgType.BINARY:
                self.heard.append({"say": "bytes", "data": frame.data})

    @property
    def closed(self):
        return self._listening.done()

    @property
    def news(self):
        return self.last("hand")

    def all(self, say):
        return [message for message in self.heard if message["say"] == say]

    def last(self, say):
        return self.all(say)[-1]

    async def say(self, say, **rest):
        await self.socket.send_json({"say": say, **rest})

    async def next(self, *says):
        """The next message of these kinds that has not been waited for yet."""

        def found():
            unread = range(self._read, len(self.heard))
            return [index for index in unread if self.heard[index]["say"] in says]

        await until(found)
        index = found()[0]
        self._read = index + 1
        return self.heard[index]

    async def settle(self):
        """Until all that has happened so far has been heard: an answer follows the news."""
        await self.say("ping")
        await self.next("pong")

    async def look(self, tab="play", move=""):
        await self.say("look", tab=tab, move=move)
        await self.settle()
        return self.news

    async def write(self, say, **rest):
        """The reason that it was refused, or nothing."""
        usual = {"id": f"{id(self)}-{next(self._ids)}", "game": self.news["game"]}
        await self.say(say, **usual | rest)
        return (await self.next("done", "refused", "garbled")).get("why", "")

    def prepared(self, move, **answers):
        """A move as it would be sent from what the phone shows now."""
        offer = self.news["moves"].get(move, {}).get("offer", {"about": ""})
        return {
            "move": move,
            "answers": answers,
            "about": offer["about"],
            "step": self.news["step"],
        }

    async def move(self, move, **answers):
        await self.settle()
        return await self.write("move", **self.prepared(move, **answers))

    async def draw(self, *points):
        await self.say("touch", phase="down", points=points[:1])
        await self.say("touch", phase="up", points=points[1:])
        await self.settle()

    async def open_map(self):
        await self.settle()
        await self.look("draw" if self.news["sketch"] and not self.news["board"] else "map")
        await self.say("window", width=400, height=400, density=1, box=[0, 0, 1000])
        await self.settle()

    async def close(self):
        await self.socket.close()
        await self._listening
