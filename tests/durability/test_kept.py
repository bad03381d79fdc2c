"""What each released format wrote is opened, undone and played on by this version."""

import json
import shutil
import sqlite3
import tomllib
import zlib
from contextlib import closing
from random import Random

import pytest

from companion.chronicle import export_text
from companion.games import KINDS
from companion.games.cage_match.scenarios.library import load_scenario
from companion.games.cage_match.setup import Setup
from companion.ink.city_marks import Building
from companion.ink.marks import Label, Picture, Stroke
from companion.ink.pins import Pin
from companion.rules.chance import Seeded
from companion.rules.seating import NOTES
from companion.store.campaign import Campaign
from companion.store.schema import newest_format
from companion.store.settings import Settings
from companion.table.table import Table
from companion.table.verify import verify
from tests.durability.keep import KEPT, TOLD, photo
from tests.support.any_game import play_on
from tests.support.host import Host

FORMATS = [KEPT / f"format-{number}" for number in range(1, newest_format() + 1)]

every_game = pytest.mark.parametrize("kind", KINDS)
since_the_third = pytest.mark.parametrize("folder", FORMATS[2:], ids=lambda folder: folder.name)


@pytest.fixture(params=FORMATS, ids=lambda folder: folder.name)
def folder(request):
    return request.param


@pytest.fixture
def path(folder, kind, tmp_path):
    assert folder.exists(), "A new format needs its campaigns kept: see keep.py."
    return shutil.copy(folder / f"{kind}.campaign", tmp_path / "kept.campaign")


def stored(path, sql, *values):
    """Read with nothing of the app's, as a second witness."""
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql, values).fetchall()


def lost(old, new, where=""):
    """What `old` had that `new` has not. `new` may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [gone for key in old for gone in lost(old[key], new.get(key), f"{where}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [gone for pair in zip(old, new, strict=True) for gone in lost(*pair, where)]
    return [] if old == new else [f"{where}: {old!r} is now {new!r}"]


@every_game
def test_it_opens_whole(folder, path):
    assert stored(path, "pragma user_version") == [(FORMATS.index(folder) + 1,)]
    names = stored(path, "select name from players order by id")
    games = {
        number: (
            step,
            stored(path, "select number, version, state from steps where game = ?", number),
            stored(
                path,
                "select text, quote from happenings where game = ? and step <= ? order by id",
                *(number, step),
            ),
        )
        for number, step in stored(path, "select id, step from games")
    }

    with Campaign.open(path) as campaign:
        verify(campaign)
        assert [(player.name,) for player in campaign.players()] == names
        assert {game.number for game in campaign.games()} == set(games)
        for number, (step, states, journal) in games.items():
            table = Table.open(campaign, number)
            assert table.state.step == step
            assert [(h.text, h.quote) for h in table.journal(secrets=True).latest()] == journal
            for kept, version, packed in states[::7]:
                was = json.loads(table.game.upgraded(zlib.decompress(packed).decode(), version))
                assert lost(was, table.state_at(kept).model_dump(mode="json")) == []
        table = Table.open(campaign, 1)
        assert table.draft(table.state.present[0], NOTES) == "The purser lies.\nSo does 山田."


@every_game
def test_it_is_undone_to_the_start_redone_and_played_on(path):
    with Campaign.open(path) as campaign:
        table = Table.open(campaign, 1, Seeded(b"later"))
        left_at = table.state
        table.undo()
        assert table.state.step == left_at.step - 1
        table.go_to(0)
        assert table.undo_label is None and table.sheet().headline
        table.go_to(left_at.step)
        assert table.state.model_dump() == left_at.model_dump()
        table.redo()
        table.redo()
        assert table.redo_label is None
        play_on(table, Random(1), 40)

    with Campaign.open(path) as campaign:
        verify(campaign)
        assert Table.open(campaign).state.step == left_at.step + 42


@every_game
def test_reading_it_changes_nothing(path):
    before = path.read_bytes()
    with Campaign.open(path, writable=False) as campaign:
        assert campaign.players()[0].name in export_text(campaign)
    assert path.read_bytes() == before


@every_game
def test_the_app_resumes_it(qapp, qtbot, path):
    ((step,),) = stored(path, "select step from games where id = 1")
    host = Host()
    host.controller.open(path, resume=True)
    host.press("Ctrl+Z")
    assert (host.state.step, host.notice) == (step - 1, "")
    host.quit()


@pytest.mark.parametrize("kind", ["thoth"])
def test_its_maps_keep_their_marks_photos_and_undo(path):
    with Campaign.open(path) as campaign:
        seat = Table.open(campaign).state.present[0]
        map = campaign.maps.open(campaign.maps.entries()[0].number)
        map.redo(seat)
        *_, (_, picture), (_, label), (_, stroke) = map.marks.values()
        ((image,),) = campaign.file.rows("select data from images")

    assert (type(picture), type(label), type(stroke)) == (Picture, Label, Stroke)
    assert (label.text, stroke.pressures) == ("Café", b"\x40\xc0")
    assert list(stroke.points) == [(0, 0), (50, 80)]
    assert image[:24] == photo()[:24]  # a PNG's signature and size


@since_the_third
@every_game
def test_its_told_lines_passages_and_faces_are_kept(path):
    lines = stored(path, "select text from told_lines where game = 1 and text != ''")
    passages = stored(path, "select key, data ->> 'text' from passages where game = 1")
    ((character,),) = stored(path, "select character from portraits where game = 1")

    with Campaign.open(path) as campaign:
        table = Table.open(campaign, 1)
        told = [(line.text,) for one in table.told.occasions() for line in one.lines if line.text]
        assert (TOLD,) in told and sorted(told) == sorted(lines)
        known = table.passages(secrets=True).known()
        assert {one.key: one.text for one in known} == dict(passages)
        assert table.portraits.chosen[character].picture


@since_the_third
@pytest.mark.parametrize("kind", ["thoth"])
def test_its_city_keeps_its_buildings_and_pins(path):
    with Campaign.open(path) as campaign:
        marks = [mark for _, mark in campaign.maps.open(2).marks.values()]

    pins = [mark for mark in marks if isinstance(mark, Pin)]
    assert len(pins) == 9 and all(pin.title for pin in pins)
    assert sum(isinstance(mark, Building) for mark in marks) == 331


def test_its_settings_load(folder, home):
    home.mkdir(exist_ok=True)
    shutil.copy(folder / "settings.json", home)
    settings = Settings.load()

    assert (settings.recent, settings.tv, settings.port) == (["Fridays.campaign"], "HDMI-1", 8123)
    assert settings.readers == {"the-night-ferry": ["Noor"]}


def test_its_scenario_loads_as_the_copy_in_its_campaign(folder, tmp_path):
    file = folder / "scenario.toml"
    path = shutil.copy(folder / "cage-match.campaign", tmp_path / "kept.campaign")
    ((setup,),) = stored(path, "select setup from games where id = 1")
    scenario = load_scenario(file)

    assert scenario.title == tomllib.loads(file.read_text("utf-8"))["title"]
    assert scenario == Setup.model_validate_json(setup).scenario


@pytest.mark.parametrize("kind", ["cage-match"])
def test_a_match_from_before_there_were_pictures_has_its_scenarios(path):
    ferry = load_scenario("the-night-ferry")

    with Campaign.open(path) as campaign:
        games = (game for game in campaign.games() if game.summary.title == ferry.title)
        table = Table.open(campaign, next(games).number)
        poster = table.game.poster(table.state, table.journal())

    assert poster.backdrop == "ferry"
    assert [one.face for one in table.state.setup.cast.values()] == [one.face for one in ferry.cast]
