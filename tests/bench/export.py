"""The same strokes as a PNG of the same size, by our command line and by Xournal++'s."""

import gzip
import struct
import subprocess

from companion.ink.view import WHOLE
from companion.store.campaign import Campaign
from companion_ui.maps.exports import area_of
from companion_ui.maps.render.shapes import INKS, PAPER
from tests.bench import campaigns
from tests.bench.figures import from_pairs, in_turns, milliseconds
from tests.bench.workshop import APP


def export(shop):
    count, environment = shop.size(10_000, 20), shop.environment()
    path, notebook = shop.copy(campaigns.drawn(shop, count)), shop.folder / "strokes.xopp"
    with Campaign.open(path, writable=False) as campaign:
        notebook.write_bytes(gzip.compress(_as_xopp(campaign.maps.open(1).view(WHOLE)).encode()))
    mine, theirs = shop.folder / "ours.png", shop.folder / "theirs.png"
    environment["HOME"] = environment["COMPANION_HOME"]  # for Xournal++'s settings

    def run(*command):
        subprocess.run(command, env=environment, check=True, capture_output=True)

    def ours():
        return milliseconds(run, *APP, "map", "export", path, "--map=1", "--secrets", "-o", mine)

    def baseline():
        width = f"--export-png-width={_size(mine)[0]}"
        return milliseconds(run, "xournalpp", notebook, "-i", theirs, width)

    pairs = in_turns(ours, baseline, shop.size(3, 1))
    (width, height), (other_width, other_height) = _size(mine), _size(theirs)
    assert width == other_width and abs(height - other_height) <= 1
    what = f"Export {count:,} strokes to a {width}×{height} PNG, whole process"
    yield from_pairs(what, "Xournal++", pairs, 1)


def _size(png):
    with png.open("rb") as file:
        return struct.unpack(">II", file.read(24)[16:])


def _as_xopp(view):
    sheet = area_of(view)
    strokes = "\n".join(
        f'<stroke tool="pen" color="{INKS[mark.ink].name()}ff" width="{mark.width}">'
        + " ".join(f"{x - sheet.left:.2f} {y - sheet.top:.2f}" for x, y in mark.points)
        + "</stroke>"
        for _, mark in view.marks
    )
    return (
        '<?xml version="1.0" standalone="no"?><xournal creator="bench" fileversion="4">'
        f'<page width="{sheet.width}" height="{sheet.height}">'
        f'<background type="solid" color="{PAPER.name()}ff" style="plain"/>'
        f"<layer>{strokes}</layer></page></xournal>"
    )
