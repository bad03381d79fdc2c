"""`companion map`, on the sample expedition."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from companion.errors import CompanionError
from companion.ink import sample
from companion.ink.view import TABLE, WHOLE
from companion.store.campaign import Campaign
from companion.table.sample import write_sample
from companion_ui.commands import top
from companion_ui.maps.exports import export_map
from tests.support.marks import ANA, room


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
