"""`companion map`, on the sample expedition."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.errors import CompanionError
from companion.ink import sample
from companion.ink.city_marks import Wall
from companion.ink.districts.dealing import deal_district
from companion.ink.marks import Door
from companion.ink.view import TABLE, WHOLE
from companion.pictures.stored import decode
from companion.store.campaign import Campaign
from companion.store.sketchbook import sketches
from companion.table.sample import write_sample
from companion_ui.commands import top
from companion_ui.maps.exports import export_map
from tests.support import pictures
from tests.support.marks import ANA, marks_of, room


@pytest.fixture
def numbers(qapp, tmp_path, monkeypatch):
    """Of the level in play, a map that the table has not seen, and a sketch."""
    monkeypatch.chdir(tmp_path)
    write_sample("thoth", Path("trip.campaign"))
    with Campaign.open(Path("trip.campaign")) as campaign:
        maps = campaign.maps
        level = max(maps.entries(), key=lambda entry: entry.marks)
        hidden, sketch = maps.create(game=1), maps.create("Net Loft")
        for map in (hidden, sketch):
            map.add(ANA, "shared", room(0, 0, 64, 64))
        return level.number, hidden.number, sketch.number


def companion(line):
    return CliRunner().invoke(top.companion, line, catch_exceptions=False).output


def test_the_list_names_only_what_the_table_has_found(numbers):
    level, hidden, sketch = numbers
    assert {
        f"Map {level}: {sample.TITLE} (game 1)",
        f"Map {hidden}: Not yet found (game 1)",
        f"Map {sketch}: Net Loft (a sketch, 1 mark)",
    } <= set(companion("map list trip.campaign").splitlines())


@pytest.mark.parametrize(("option", "sight"), [("", TABLE), ("--secrets", WHOLE)])
def test_an_export_is_the_tables_view_unless_secrets_are_asked_for(numbers, option, sight):
    companion(f"map export trip.campaign --map {numbers[0]} -o level.svg {option}")
    with Campaign.open(Path("trip.campaign")) as campaign:
        export_map(campaign.maps.open(numbers[0]).view(sight), Path("wanted.svg"), sample.TITLE)
    assert Path("level.svg").read_bytes() == Path("wanted.svg").read_bytes()


def test_an_unseen_map_an_unknown_one_and_a_bad_place_are_refused(numbers):
    level, hidden, sketch = numbers
    for number, out, cause in (
        (hidden, "a.png", "Add --secrets"),
        (sketch, "a.png", "Add --secrets"),
        (10**30, "a.png", "has no map"),
        (level, "a.jpg", "must end in"),
        (level, "nowhere/a.svg", "no folder"),
    ):
        with pytest.raises(CompanionError, match=cause):
            companion(f"map export trip.campaign --map {number} -o {out}")
    assert not list(Path().glob("a.*"))


def test_an_export_needs_no_display(numbers):
    line = f"map export trip.campaign --map {numbers[2]} -o sketch.pdf --secrets"
    unset = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
    bare = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, "-m", "companion_ui", *line.split()]
    done = subprocess.run(command, env=bare, capture_output=True, timeout=120)
    assert (done.returncode, done.stderr) == (0, b"")
    assert Path("sketch.pdf").read_bytes().startswith(b"%PDF")


def test_a_picture_is_imported_into_the_sketchbook_or_a_new_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("St. Orrin.tif").write_bytes(pictures.two_pages("TIFF"))
    companion("map import 'St. Orrin.tif'")
    assert [(one.title, one.marks) for one in sketches()] == [("St. Orrin", 1)]

    assert "map 1 of" in companion("map import 'St. Orrin.tif' --page 2 -o new.campaign")
    with pytest.raises(CompanionError, match="already"):
        companion("map import 'St. Orrin.tif' -o new.campaign")
    with Campaign.open(Path("new.campaign")) as campaign:
        view = campaign.maps.open(1).view(WHOLE)
        image = decode(view.image(view.pictures[0][0].image))
    assert pictures.has_halves(image, pictures.BLUE, pictures.RED)


def test_a_district_is_generated_from_its_seed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    dealt = deal_district(7, "harbour")
    said = companion("map generate --seed 7 --kind Harbour -o docks.campaign")
    assert said.startswith(f"{dealt.title} (harbour, seed 7) is map 1 of ")
    with Campaign.open(Path("docks.campaign")) as campaign:
        assert tuple(marks_of(campaign.maps.open(1))) == dealt.marks
    with pytest.raises(CompanionError, match="already"):
        companion("map generate -o docks.campaign")

    companion("map generate")
    assert [one.marks > 50 for one in sketches()] == [True]


def test_a_universal_vtt_file_keeps_its_scale_walls_and_doors(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("inn.dd2vtt").write_bytes(pictures.vtt())
    companion("map import inn.dd2vtt -o inn.campaign")
    with Campaign.open(Path("inn.campaign")) as campaign:
        picture, wall, door = marks_of(campaign.maps.open(1))
    assert picture.box == (0, 0, 128, 64)
    assert (type(wall), list(wall.points)) == (Wall, [(64, 0), (64, 32)])
    assert (type(door), list(door.points)) == (Door, [(64, 32), (64, 64)])


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.png", b"words", "not a picture"),
        ("a.uvtt", b"words", "cannot be read as Universal VTT"),
        ("a.uvtt", pictures.vtt(resolution={}), "resolution.map_size"),
        ("a.uvtt", pictures.vtt(image="d29yZHM="), "The picture in a.uvtt is not a picture"),
        ("a.uvtt", pictures.vtt(line_of_sight=[[{"x": 1e40, "y": 0}]]), "far off"),
    ],
    ids=range(5),
)
def test_a_refused_import_leaves_no_file(tmp_path, monkeypatch, name, data, cause):
    monkeypatch.chdir(tmp_path)
    Path(name).write_bytes(data)
    with pytest.raises(CompanionError, match=cause):
        companion(f"map import {name} -o new.campaign")
    assert not Path("new.campaign").exists()
