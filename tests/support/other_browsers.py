"""WebKit and Firefox as Debian has them, which Playwright cannot drive.

WebKit speaks WebDriver and Firefox speaks WebDriver BiDi. Both take the same input actions.
"""

import asyncio
import itertools
import json
import os
import shutil
import signal
import socket
import time
from contextlib import asynccontextmanager, suppress

import aiohttp

from tests.support.browser import SEEN
from tests.support.night import PATIENCE

SIZE = {"width": 500, "height": 800}
_STARTING = 6 * PATIENCE

_BOX = """(() => {
  const [selector, words] = %s;
  const found = [...document.querySelectorAll(selector)].find(
    (one) => !one.closest("[inert]") && one.textContent.includes(words),
  );
  if (found) found.scrollIntoView({ block: "nearest", inline: "nearest" });
  return found ? found.getBoundingClientRect().toJSON() : null;
})()"""


async def _eventually(attempt, patience=PATIENCE):
    give_up = time.monotonic() + patience
    while True:
        with suppress(aiohttp.ClientConnectionError):
            if result := await attempt():
                return result
        if time.monotonic() > give_up:
            raise TimeoutError
        await asyncio.sleep(0.1)


class Driven:
    """`go` opens an address, `value` works out an expression, and `act` performs input actions."""

    def __init__(self, go, value, act):
        self.go, self.value, self._act = go, value, act

    async def find(self, selector, words=""):
        try:
            return await _eventually(lambda: self.value(_BOX % json.dumps([selector, words])))
        except TimeoutError:
            page = await self.value("document.body.innerText")
            raise AssertionError(f"No {selector} with {words!r} in {page!r}") from None

    async def drag(self, selector, words, *path):
        """Through places in the element, in shares of its width and height."""
        await self.find(selector, words)
        await asyncio.sleep(SEEN)
        box = await self.find(selector, words)
        first, *rest = (
            {
                "type": "pointerMove",
                "x": round(box["x"] + x * box["width"]),
                "y": round(box["y"] + y * box["height"]),
            }
            for x, y in path
        )
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        await self._act([{"type": "pointer", "id": "finger", "actions": [first, down, *rest, up]}])

    async def tap(self, words, selector="button"):
        await self.drag(selector, words, (0.5, 0.5))

    async def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        await self._act([{"type": "key", "id": "keys", "actions": keys}])


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@asynccontextmanager
async def _running(*command, env, home):
    """With a home of its own and no proxy. Its children end with it."""
    env = {name: value for name, value in env.items() if not name.lower().endswith("_proxy")}
    quiet = dict.fromkeys(("stdout", "stderr"), asyncio.subprocess.DEVNULL)
    process = await asyncio.create_subprocess_exec(
        *command, env=env | {"HOME": str(home)}, start_new_session=True, **quiet
    )
    try:
        async with aiohttp.ClientSession() as client:
            yield client
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()


@asynccontextmanager
async def webkit(folder, display):
    port = _free_port()
    env = display | {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "NO_AT_BRIDGE": "1"}
    command = "WebKitWebDriver", f"--port={port}", "--host=127.0.0.1"
    async with _running(*command, env=env, home=folder) as client:

        async def post(path, **body):
            answer = await client.post(f"http://127.0.0.1:{port}/session{path}", json=body)
            value = (await answer.json())["value"]
            assert answer.ok, value
            return value

        session = await _eventually(lambda: post("", capabilities={}), _STARTING)
        own = f"/{session['sessionId']}"
        yield Driven(
            lambda address: post(f"{own}/url", url=address),
            lambda script: post(f"{own}/execute/sync", script=f"return {script}", args=[]),
            lambda actions: post(f"{own}/actions", actions=actions),
        )


@asynccontextmanager
async def firefox(folder, display):
    """It looks up no name, so it reaches nothing but the address that it is given."""
    port, numbers = _free_port(), itertools.count()
    settings = {"network.dns.disabled": True, "network.proxy.type": 0, "network.trr.mode": 5}
    lines = (f"user_pref({json.dumps(list(pair))[1:-1]});\n" for pair in settings.items())
    (folder / "user.js").write_text("".join(lines))
    program = shutil.which("firefox-esr") or "firefox"
    command = program, "--headless", "--profile", folder, f"--remote-debugging-port={port}"
    async with _running(*command, env=display, home=folder) as client:

        async def connect():
            with suppress(aiohttp.WSServerHandshakeError):  # it listens before it is ready
                return await client.ws_connect(f"ws://127.0.0.1:{port}/session")

        line = await _eventually(connect, _STARTING)

        async def ask(method, **params):
            await line.send_json({"id": next(numbers), "method": method, "params": params})
            answer = await line.receive_json(timeout=_STARTING)
            assert answer["type"] == "success", answer
            return answer["result"]

        await ask("session.new", capabilities={})
        page = {"context": (await ask("browsingContext.create", type="tab"))["context"]}
        await ask("browsingContext.setViewport", viewport=SIZE, **page)

        async def value(script):
            whole = f"JSON.stringify({script})"
            said = await ask("script.evaluate", expression=whole, target=page, awaitPromise=False)
            return json.loads(said["result"]["value"])

        yield Driven(
            lambda address: ask("browsingContext.navigate", url=address, wait="complete", **page),
            value,
            lambda actions: ask("input.performActions", actions=actions, **page),
        )
