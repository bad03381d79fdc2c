"""What the built program must do. A move counts only once it is found in the campaign's file."""

import asyncio
import html
import io
import itertools
import re
import sqlite3
import sys
import time
from contextlib import closing

import aiohttp
from PIL import Image, ImageChops, ImageCms, ImageStat

from companion import __version__
from companion.data import HAND
from companion.games import KINDS
from companion.games.cage_match.scenarios.library import shipped_names
from tests.smoke.screen import PATIENCE, until
from tests.support import pictures
from tests.support.sitting import Sitting, new_campaign

_ALIKE = 2.5


def it_has_its_version_and_scenarios(program):
    assert program.says("--version").strip() == f"Table Companion {__version__}"
    assert program.says("scenario", "list").split() == shipped_names()


def a_score_sheet_from_notepad_is_read(program):
    (program.home / "sheet.txt").write_text("Met Zoë at the café +3\n", "utf-16")
    assert "Met Zoë at the café" in program.says("scenario", "import", "sheet.txt", "-o", "-")


def a_chronicle_and_a_map_export(program):
    program.says("demo", "thoth", "--save", "Город.campaign")
    program.says("export", "Город.campaign", "-o", "story.pdf")
    program.says("map", "export", "Город.campaign", "--map", "1", "--secrets", "-o", "map.png")
    story = (program.home / "story.pdf").read_bytes()
    assert story.startswith(b"%PDF") and b"/FontDescriptor" in story
    with Image.open(program.home / "map.png") as picture:
        assert len(picture.getcolors(2**24)) > 100


def each_kind_of_picture_becomes_a_map(program):
    files = {"heic": pictures.HEIC}
    files |= {form: pictures.saved(pictures.halves(), form) for form in ("avif", "webp", "pdf")}
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    files["tif"] = pictures.saved(
        pictures.halves(), "TIFF", compression="tiff_lzw", icc_profile=srgb
    )
    for ending, data in files.items():
        path, campaign = program.home / f"scan.{ending}", f"{ending}.campaign"
        path.write_bytes(data)
        program.machine.hand_over(path)
        program.says("map", "import", path.name, "-o", campaign)
        (stored,) = _rows(program.home / campaign, "select data from images")
        assert pictures.has_halves(Image.open(io.BytesIO(stored))), ending


def an_emoji_in_a_name_is_in_colour(program):
    purple = []
    for name in ("Zoya", "🟪🟪🟪"):
        path = program.home / f"{name}.campaign"
        with new_campaign(path) as campaign:
            Sitting(campaign, names=(name, "Kate", "James"))
        program.machine.hand_over(path)
        program.says("screenshot", path.name, "-o", "tv.png")
        with Image.open(program.home / "tv.png") as picture:
            colours = picture.convert("RGB").getcolors(2**24)
        purple.append(sum(n for n, (r, g, b) in colours if min(r, b) > g + 60))
    assert purple[1] > purple[0] + 1000, f"Purple pixels, without and with: {purple}"


def each_game_takes_a_move_and_a_phone_joins(program):
    for kind in KINDS:
        path = program.home / "Documents" / f"Пятница {kind}.campaign"
        given = program.machine.inside(path)
        program.says("demo", kind, "--save", given)
        with program.window(given, "--phones", "127.0.0.1:0") as printed:
            link = until(
                lambda: re.search(r"join at (\S+)#(\w+)", printed()), "the phones' address"
            )
            _make_a_move(program.screen, path)
            seat = asyncio.run(asyncio.wait_for(_join(*link.groups()), PATIENCE))
            assert _rows(path, "select id from players where key_hash != ''") == [seat]
            program.photograph(kind)
        assert "is a sound campaign" in program.says("check", given)
        program.says("export", given, "-o", "story.html")
        story = html.unescape((program.home / "story.html").read_text(encoding="utf-8"))
        assert _rows(path, f"select name from players where id = {seat}")[0] in story


def each_game_opens_on_a_new_tv_and_is_played_on(program):
    for kind in KINDS:
        path = program.home / "Documents" / f"{kind} on a TV.campaign"
        given = program.machine.inside(path)
        program.says("demo", kind, "--save", given)
        with program.with_a_tv(f"tv-{kind}"), program.window(given):
            _play_on_the_tv(program, path, f"tv-{kind}")


def a_sample_opens_from_the_home_screen_into_the_usual_folder(program):
    samples = program.home / ".local/share/Table Companion/Samples"
    with program.window():
        program.photograph("home")
        program.screen.press("1")
        until(lambda: list(samples.glob("*.campaign")), "a sample table")


def the_about_card_adds_it_to_the_desktop(program):
    entry = program.home / ".local/share/applications/table-companion.desktop"
    with program.window():
        for key, name in (("Escape", "menu"), ("a", "about"), ("l", "licences"), ("c", "about")):
            _turn_the_page(program.screen, key)
            program.photograph(name)
        program.screen.press("m")
        until(entry.exists, "the desktop entry")
    assert f'Exec="{program.path}" %f' in entry.read_text(encoding="utf-8")


def a_refusal_after_a_double_click_is_in_a_window(program):
    with program.window("/one.campaign", "/two.campaign", status=2, XDG_CURRENT_DESKTOP="openbox"):
        assert "could not start" in program.screen.title()


def nothing_went_wrong_unseen(program):
    for log in program.home.rglob("errors.log"):
        raise AssertionError(log.read_text(encoding="utf-8"))


WITH_NO_DISPLAY = [
    it_has_its_version_and_scenarios,
    a_score_sheet_from_notepad_is_read,
    a_chronicle_and_a_map_export,
    each_kind_of_picture_becomes_a_map,
]
IN_A_WINDOW = [
    an_emoji_in_a_name_is_in_colour,
    each_game_takes_a_move_and_a_phone_joins,
    each_game_opens_on_a_new_tv_and_is_played_on,
    a_sample_opens_from_the_home_screen_into_the_usual_folder,
    the_about_card_adds_it_to_the_desktop,
    a_refusal_after_a_double_click_is_in_a_window,
]
CHECKS = [*WITH_NO_DISPLAY, *(IN_A_WINDOW if sys.platform == "linux" else [])]
CHECKS.append(nothing_went_wrong_unseen)


def _rows(path, sql):
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", uri=True, timeout=30)) as db:
        return [value for (value,) in db.execute(sql)]


def _make_a_move(screen, path):
    """Enter starts the main move, and Enter or a number answers each of its questions."""
    keys, before = itertools.cycle(["Return", "1", "2"]), _rows(path, "select step from games")

    def moved():
        screen.press(next(keys))
        time.sleep(1)  # a key too many would begin the next move
        return _rows(path, "select step from games") > before

    until(moved, "a move to be saved")


def _play_on_the_tv(program, path, name):
    tv = program.screen.tv_picture
    until(lambda: tv().convert("L").getextrema()[1] > 150, "the TV to say that it is the TV")
    asking = tv()
    program.photograph(f"{name}-1-asked")
    program.screen.press("y")
    until(lambda: _apart(tv(), asking) > _ALIKE, "the game to be on the TV")
    opened = tv()
    program.photograph(f"{name}-2-opened")
    _make_a_move(program.screen, path)
    program.says("screenshot", program.machine.inside(path), "-o", "tv.png")
    with Image.open(program.home / "tv.png") as saved:
        near = min(_ALIKE, _apart(opened, saved))
        until(lambda: _apart(tv(), saved) < near, "the TV to show the move", pause=0.3)
    program.photograph(f"{name}-3-played")


def _apart(one, other):
    """By how many levels of 255 two pictures differ, on average."""
    small = [picture.convert("RGB").resize((160, 90)) for picture in (one, other)]
    return max(ImageStat.Stat(ImageChops.difference(*small)).mean)


def _turn_the_page(screen, key):
    before = screen.picture()
    screen.press(key)

    def turned():  # more than a highlight
        box = ImageChops.difference(before, screen.picture()).getbbox()
        return box and box[3] - box[1] > before.height / 3

    until(turned, f"{key} to turn the page")


async def _join(address, code):
    """As the page does. Gives the seat that it took."""
    async with aiohttp.ClientSession(address, headers={"Origin": address.rstrip("/")}) as phone:
        for path, name in (("/", "index.html"), ("/main.js", "main.js")):
            async with phone.get(path) as reply:
                assert await reply.read() == (HAND / name).read_bytes(), f"{name} is not today's."
        async with phone.ws_connect("/socket") as tv:
            await tv.send_json({"say": "hello", "code": code, "screen": True})
            while not isinstance(frame := (await tv.receive()).data, bytes):
                assert not tv.closed, "The stage was not sent."
            assert b"JFIF" in frame[:64]
        async with phone.ws_connect("/socket") as socket:
            await socket.send_json({"say": "hello", "code": code})
            seat = (await _hear(socket, "seats"))["seats"][0]["seat"]
            await socket.send_json({"say": "sit", "seat": seat})
            assert (await _hear(socket, "hand"))["seat"] == seat
    return seat


async def _hear(socket, awaited):
    while (message := await socket.receive_json())["say"] != awaited:
        assert message["say"] not in ("refused", "stranger", "trouble"), message
    return message
