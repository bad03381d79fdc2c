"""Disks that fill up, and files that the system will not let the app write."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from companion.store.campaign import Campaign
from companion.table.table import Table
from companion.table.verify import verify
from tests.support.sitting import Sitting, new_campaign

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and permissions")

START = """
import os, resource, sys
from pathlib import Path
from companion.errors import CompanionError
from companion.games.cage_match.rules.turns import Speak
from companion.store import backups
from companion.store.campaign import Campaign
from companion.table.table import Table
from tests.support.marks import line
path = Path(sys.argv[1])

def speak(table):
    table.play(table.state.turn, Speak(text="Long. " * 60))

def refused(action):
    try:
        action()
    except CompanionError as error:
        return f"{type(error).__name__}: {error}"
"""

FILLING = """
with Campaign.open(path) as campaign:
    campaign.file.db.execute("pragma synchronous = OFF")
    table, map = Table.open(campaign), campaign.maps.create()
    draw = lambda: map.add(0, "shared", line(*((x, x) for x in range(900))))
    failed = set()
    # From no room even for the journal, to room for all but the last page of a commit.
    for room in [0, 600, 5000, 20_000, 60_000, *[None] * 6]:
        cap = path.stat().st_size + 100 if room is None else room
        for change in (lambda: speak(table), draw, lambda: backups.back_up(path)):
            resource.setrlimit(resource.RLIMIT_FSIZE, (cap, -1))
            before = table.state.told, len(map.marks), campaign.file.revision
            if said := refused(change):
                failed.add(said.replace(os.environ["COMPANION_HOME"], "").split("/")[0])
                assert before == (table.state.told, len(map.marks), campaign.file.revision)
            resource.setrlimit(resource.RLIMIT_FSIZE, (-1, -1))
            campaign.file.mend()
            assert Table.open(campaign).state.model_dump() == table.state.model_dump()
            assert campaign.maps.entry(1).marks == len(map.marks)
        speak(table)
        draw()
    print(table.state.told, *sorted(failed), sep="\\n")
"""

FORBIDDEN = """
with Campaign.open(path) as campaign:  # while everything can still be imported
    speak(Table.open(campaign))
if os.getuid() == 0:
    for made in (path.parent.parent, *path.parent.parent.rglob("*")):
        os.chown(made, 65534, 65534)
    os.setgid(65534)
    os.setuid(65534)
for place in (path, path.parent):
    place.chmod(0o555)
    print(refused(lambda: Campaign.open(path)))
    with Campaign.snapshot(path) as reader:
        assert Table.open(reader).state.told == 1
    place.chmod(0o755)
with Campaign.open(path) as campaign:
    table = Table.open(campaign)
    path.parent.chmod(0o555)
    print(refused(lambda: speak(table)))
    assert refused(campaign.file.mend)
    campaign.file.save_copy(path.parent.parent / "copy.campaign")
    path.parent.chmod(0o755)
    campaign.file.mend()
    speak(table)
"""


def run(script, folder):
    path = folder / "drive" / "Fridays.campaign"
    with new_campaign(path) as campaign:
        Sitting(campaign)
    done = subprocess.run(
        [sys.executable, "-B", "-c", START + script, path],
        env=os.environ | {"COMPANION_HOME": str(folder / "home")},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    with Campaign.snapshot(path) as campaign:
        verify(campaign)
        return Table.open(campaign).state.told, done.stdout.splitlines()


def test_wherever_the_disk_fills_a_move_or_a_stroke_is_whole_or_absent(tmp_path):
    told, (shown, *failures) = run(FILLING, tmp_path)

    assert told == int(shown) >= 11
    assert any(said.startswith("NotSaved: Fridays.campaign could not be") for said in failures)
    assert all("disk is full" in said or "A copy could not" in said for said in failures), failures
    assert list(tmp_path.rglob("*.part")) == []


def test_a_read_only_file_or_folder_is_named_and_can_be_read_copied_and_tried_again():
    with tempfile.TemporaryDirectory() as folder:  # pytest's own is closed to other users
        told, said = run(FORBIDDEN, Path(folder))
        with Campaign.snapshot(Path(folder, "copy.campaign")) as copy:
            assert (told, Table.open(copy).state.told) == (2, 1)

    assert said == [
        "Unavailable: Fridays.campaign is read-only.",
        "Unavailable: Fridays.campaign is in a read-only folder.",
        "NotSaved: Fridays.campaign could not be written: it is read-only, or its folder is.",
    ]
