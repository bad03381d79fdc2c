"""Names and sentences in any script keep their order, and are never cut inside a letter."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout, QTextOption

from companion import bidi
from companion_ui.theme.fonts import label_font
from companion_ui.theme.text import elided, fit_paragraph, wrapped

OMAR, DANA = "عمر عبد الله", "דנה"
CLUSTERS = ["👩‍👩‍👧‍👦", "🇳🇿", "👍🏽", "e\u0301\u0323"]


@pytest.fixture(autouse=True)
def names(qapp):
    bidi.know_names([OMAR, DANA, "Jo"])
    yield
    bidi.know_names([])


def from_the_left(text, *parts):
    (line,), backward = bidi.ordered((text,))
    option = QTextOption()
    option.setTextDirection(
        Qt.LayoutDirection.RightToLeft if backward else Qt.LayoutDirection.LeftToRight
    )
    layout = QTextLayout(line, label_font(20))
    layout.setTextOption(option)
    layout.beginLayout()
    laid = layout.createLine()
    laid.setLineWidth(5000)
    layout.endLayout()
    return sorted(parts, key=lambda part: laid.cursorToX(line.index(part) + 1)[0])


@pytest.mark.parametrize(
    "parts",
    [
        (OMAR, " 12"),
        (OMAR, " 12", ", ", DANA, " 10"),
        (OMAR, " bids", " 55."),
        ("Jo, ", DANA, ", ", OMAR, " share 30"),
        ("Jo is ", "القبطان", " 20 times"),
    ],
)
def test_the_apps_own_words_read_from_the_left_whoever_is_named(parts):
    told = [part.strip(" ,") for part in parts if part.strip(" ,")]

    assert from_the_left("".join(parts), *told) == told


def test_a_sentence_typed_from_the_right_stays_so():
    assert from_the_left("لدي 30 قطة", "لدي", "30", "قطة") == ["قطة", "30", "لدي"]
    assert from_the_left("Jo says لدي 30 قطة", "Jo", "لدي", "30", "قطة") == [
        *("Jo", "قطة", "30", "لدي")
    ]


@pytest.mark.parametrize("cluster", CLUSTERS)
def test_a_cluster_is_never_cut(cluster):
    text, font = cluster * 30, label_font(30)

    for width in range(90, 200, 13):
        pieces = [*wrapped(text, font, width), elided(text, font, width).removesuffix("…")]
        assert len(pieces) > 2
        assert {piece.replace(cluster, "").strip("\u200d") for piece in pieces} == {""}


def test_a_script_without_spaces_wraps_before_it_shrinks():
    assert fit_paragraph("夜のフェリー" * 4, label_font(40), 400, 400, 28).font.pixelSize() == 40


def test_a_cut_line_gains_no_space():
    fitted = fit_paragraph("Jo-Anne Montgomery-Featherstonehaugh", label_font(30), 340, 40)

    assert fitted.lines[0].startswith("Jo-Anne Montgomery-F")
