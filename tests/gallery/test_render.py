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
    shown = [tmp_path / "out" / file for file in re.findall(r'<img src="([^"]+)"', page)]
    assert sorted(shown) == sorted((tmp_path / "out").rglob("*.png"))
    assert [QImageReader(str(path)).size().width() for path in shown] == [1600, 1366, 1366]
    assert "Cats &amp; &lt;dogs&gt;" in page
    assert "<b>" not in page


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
