"""The gallery's command, and the manual's debt to it."""

import re

from PySide6.QtGui import QImageReader

from tests.gallery.frame.hanging import MAKER
from tests.gallery.frame.tours import Stop, wings
from tests.gallery.render import PICTURES, ROOT, render_gallery, render_manual
from tests.support.sitting import Sitting

MANUAL = [file for wing in wings("MANUAL").values() for file in wing.MANUAL]


class SmallWing:
    TITLE = "Cats & <dogs>"
    MANUAL = {"console.jpg": wings()["cage_match"].MANUAL["console.jpg"]}

    def tour(campaign, names):
        yield Stop("Who <b>starts</b>?", Sitting(campaign, names=names, begin=False).table)


def test_the_index_shows_each_picture_that_was_written(qapp, tmp_path):
    render_gallery({"small": SmallWing}, tmp_path / "out", ["fewest"])

    page = (tmp_path / "out" / "index.html").read_text("utf-8")
    found = re.findall(r'<a href="([^"]+)"><img src="([^"]+)"', page)
    shown = [tmp_path / "out" / file for pair in found for file in pair]
    assert sorted(shown) == sorted((tmp_path / "out").rglob("*.jpg"))
    widths = [QImageReader(str(path)).size().width() for path in shown]
    assert widths == [1600, 640, 1366, 640, 1366, 640]
    assert "Cats &amp; &lt;dogs&gt;" in page
    assert "<b>" not in page


def test_with_no_party_named_the_stage_has_each_and_the_laptop_the_fullest(qapp, tmp_path):
    render_gallery({"small": SmallWing}, tmp_path)

    page = (tmp_path / "index.html").read_text("utf-8")
    assert sorted(re.findall(r'<figure data-view="([^"]+)" data-party="(\w+)"', page)) == [
        ("console", "most"),
        ("one screen", "most"),
        ("stage", "awkward"),
        ("stage", "fewest"),
        ("stage", "most"),
    ]


def test_a_picture_for_the_manual_comes_out_the_same_each_time(qapp, tmp_path):
    for folder in "ab":
        render_manual({"small": SmallWing}, tmp_path / folder)

    first, second = (tmp_path / folder / "console.jpg" for folder in "ab")
    assert first.read_bytes() == second.read_bytes()


def test_every_picture_in_the_manual_is_one_that_the_gallery_makes():
    shown = {
        (page.parent / link).resolve()
        for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
        for link in re.findall(
            r'(?:!\[[^\]]*\]\(|<img [^>]*src=")([^)"]+)', page.read_text("utf-8")
        )
    }

    assert len(MANUAL) == len(set(MANUAL))
    assert shown == {PICTURES / file for file in MANUAL} == set(PICTURES.iterdir())
    for path in shown:
        assert QImageReader(str(path)).text("Software") == MAKER, path
        assert path.stat().st_size < 500_000, path
