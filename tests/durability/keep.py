"""Writes tests/durability/kept/format-N/, once, when format N is about to be released.

    .venv/bin/python -m tests.durability.keep

Each campaign has something in every table that its game uses. What is kept is never rewritten.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage

from companion.data import SCENARIOS
from companion.games import KINDS
from companion.ink.marks import Label, Picture, at
from companion.rules.chance import Seeded
from companion.rules.seating import NOTES
from companion.rules.seats import HOST
from companion.store.campaign import Campaign
from companion.store.maps import image_name
from companion.store.schema import newest_format
from companion.store.settings import Settings
from companion.table.sample import write_sample
from companion.table.table import Table
from tests.support.any_game import play_on, start
from tests.support.marks import line
from tests.support.self_play import play_out

KEPT = Path(__file__).with_name("kept")
TOLD = "Zoë cut the rope."


def photo(kind="PNG"):
    image, buffer = QImage(16, 12, QImage.Format.Format_RGB32), QBuffer()
    image.fill("tan")
    image.save(buffer, kind)
    return bytes(buffer.data().data())


def write_campaign(kind, path):
    write_sample(kind, path)
    with Campaign.open(path) as campaign:
        random = Random(kind)
        if kind == "cage-match":
            list(play_out(start(campaign, kind, ("Noor", "Zoë", "山田")), random))
        table = Table.open(campaign, 1, Seeded(b"kept"))
        seat = table.state.present[0]
        table.save_draft(seat, NOTES, "The purser lies.\nSo does 山田.")
        table.told.write(table.told.occasions()[-1].key, seat, TOLD)
        table.portraits.use_picture(min(table.portraits.busts(None)), HOST, photo("JPEG"))
        if kind == "thoth":
            map = campaign.maps.open(campaign.maps.entries()[0].number)
            name = image_name(photo())
            map.add(seat, "notes", Picture(at(0, 0), image=name), images={name: photo()})
            map.add(seat, "shared", Label(at(90, 90), text="Café"))
            map.add(seat, "shared", line((0, 0), (50, 80), pressures=b"\x40\xc0"))
            map.undo(seat)
        play_on(table, random, 3)
        table.undo()
        table.undo()
        campaign.file.db.execute("vacuum")


def main():
    folder = KEPT / f"format-{newest_format()}"
    if folder.exists():
        sys.exit(f"{folder} is there already, and is never rewritten.")
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["COMPANION_HOME"] = home
        for kind in KINDS:
            write_campaign(kind, folder / f"{kind}.campaign")
        readers = {"the-night-ferry": ["Noor"]}
        Settings(recent=["Fridays.campaign"], tv="HDMI-1", port=8123, readers=readers).save()
        shutil.copy(Path(home, "settings.json"), folder)
    shutil.copy(SCENARIOS / "the-night-ferry.toml", folder / "scenario.toml")


if __name__ == "__main__":
    main()
