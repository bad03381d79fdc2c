from companion.data import HAND, RESOURCES
from tests.support.sitting import Sitting


async def test_a_file_comes_whole_with_its_type_and_only_once(night):
    await night.lay(Sitting)
    font = max((RESOURCES / "fonts").glob("*.ttf"), key=lambda path: path.stat().st_size)

    for address, path, kind in (
        ("/", HAND / "index.html", "text/html"),
        ("/tv", HAND / "tv.html", "text/html"),
        ("/main.js", HAND / "main.js", "/javascript"),
        ("/input/tap_guard.js", HAND / "input" / "tap_guard.js", "/javascript"),
        ("/look.css", HAND / "look.css", "text/css"),
        (f"/{font.name}", font, ""),
    ):
        first = await night.client.get(night.origin + address)
        assert await first.read() == path.read_bytes()
        assert first.content_type.endswith(kind)
        known = {"If-None-Match": first.headers["ETag"]}
        assert (await night.client.get(night.origin + address, headers=known)).status == 304
