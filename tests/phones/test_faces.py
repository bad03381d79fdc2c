"""Faces and the poster, from phones."""

from io import BytesIO

from PIL import Image

from companion.games.cage_match.rules.fates import Conceive
from tests.support.browser import SMALLEST, Browser
from tests.support.night import until
from tests.support.pictures import halves, saved
from tests.support.posters import finished_match
from tests.support.sitting import JAMES, KATE, Sitting

VENN = "cast:Venn"


async def choose_file(phone, name, data):
    file = {"name": name, "mimeType": "image/png", "buffer": data}
    await phone.page.get_by_label("Use a picture").set_input_files(file)


async def test_a_player_reshuffles_picks_and_photographs_their_face(night, chromium):
    await night.lay(Sitting)
    chosen = night.table.portraits.chosen
    kate = await Browser.seated(night, chromium, KATE, SMALLEST)
    james = await Browser.seated(night, chromium, JAMES)
    await james.turn_to("Table")
    await kate.turn_to("Mine")

    await kate.tap("Change face", "Reshuffle face")
    await until(lambda: VENN in chosen)
    await kate.caught_up()
    await kate.tap("Hat", "Stetson")
    await until(lambda: chosen[VENN]["hat"] == "stetson")
    hatted = chosen[VENN].code
    await kate.pictures_drawn()
    await kate.check("faces-hats")
    await kate.tap("Reshuffle face")
    await until(lambda: chosen[VENN].code != hatted)
    await kate.caught_up()
    await kate.check("faces-parts")

    await choose_file(kate, "notes.png", b"Buy milk")
    await kate.sees("not a picture")
    await choose_file(kate, "me.png", saved(halves(), "PNG"))
    await until(lambda: chosen[VENN].picture)
    await james.page.locator(f'.seats img[src$="{chosen[VENN].code}"]').wait_for()
    await james.pictures_drawn()
    await james.check("faces-table")

    await kate.tap("The first face")
    await until(lambda: not chosen)


async def test_the_poster_is_saved_on_a_phone(night, chromium):
    await night.open(finished_match(night.campaign()))
    kate = await Browser.seated(night, chromium, KATE)

    await kate.tap("The poster")
    async with kate.page.expect_download() as saving:
        await kate.tap("Save the poster", role="link")

    download = await saving.value
    assert download.suggested_filename.endswith(" poster.png")
    assert Image.open(await download.path()).width == 1200
    await kate.pictures_drawn()
    await kate.check("faces-poster")


async def test_a_hidden_monster_reaches_only_its_own_phones_own_page(night):
    await night.lay(Sitting, "destroy-all-buildings")
    await night.do(night.table.play, KATE, Conceive(concept="A giant moth"))
    kate, james = await night.seated(KATE), await night.seated(JAMES)
    assert kate.last("faces")["mine"] == []
    for phone in (kate, james):
        await phone.look("own")
    key, heard = kate.last("faces")["mine"][0]["key"], james.all("faces")

    await kate.write("face", key=key, how="pick", part="beast", choice="kraken")
    await james.settle()

    assert "kraken" in kate.last("faces")["mine"][0]["src"]
    assert james.all("faces") == heard and key not in str(heard)
    assert "moth" not in str(james.last("faces")["seats"])
    assert "not yours" in await james.write("face", key=key, how="first")


async def test_pictures_and_posters_need_a_seat_and_have_limits(night):
    await night.lay(Sitting)
    kate = await night.seated(KATE)
    seated = {"Origin": night.origin, "Authorization": f"Bearer {kate.key}"}

    async def send(key, data):
        address = f"{night.origin}/photo?face={key}"
        answer = await night.client.post(address, data=BytesIO(data), headers=seated)
        return await answer.text()

    async def status(path, **headers):
        return (await night.client.get(night.origin + path, headers=headers)).status

    assert "not yours" in await send("cast:Quill", saved(halves(), "JPEG"))
    assert "2,560 pixels" in await send(VENN, saved(Image.new("1", (2561, 40)), "PNG"))
    assert "2,560 pixels" in await send(VENN, saved(halves(), "TIFF"))
    assert night.table.portraits.chosen == {}
    for path in ("/face/", "/face/0/calm/colander", "/face/0/calm/a/b"):
        assert await status(path) == 404
    assert await status("/poster.png") == 403
    assert [await status("/poster.png", **seated) for _ in range(6)] == [200] * 5 + [429]
