import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontInfo, QImage, QPainter

from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font, story_font, title_font
from companion_ui.theme.text import (
    balanced,
    draw_paragraph,
    fit_line,
    fit_paragraph,
    text_width,
    wrapped,
)

pytestmark = pytest.mark.usefixtures("qapp")
SENTENCE = "Purser Quill cuts the last lifeboat loose while the Countess hunts for pearls."


def test_the_bundled_families_are_the_ones_used():
    families = [QFontInfo(font(30)).family() for font in (title_font, story_font, label_font)]

    assert families == ["Cinzel", "Literata", "Atkinson Hyperlegible"]
    assert text_width(SENTENCE, story_font(30, bold=True)) > text_width(SENTENCE, story_font(30))


def test_a_line_shrinks_before_it_is_cut():
    font = label_font(40)
    width = text_width("Wolfgang Amadeus", font)

    shrunk = fit_line("Wolfgang Amadeus", font, width * 0.8, smallest=28)
    cut = fit_line("Wolfgang Amadeus", font, width * 0.5, smallest=28)

    assert shrunk.lines == ("Wolfgang Amadeus",)
    assert 28 < shrunk.font.pixelSize() < 40
    assert (cut.font.pixelSize(), cut.lines[0][-1], cut.whole) == (28, "…", False)
    assert cut.width <= width * 0.5


def test_a_paragraph_with_no_room_ends_in_an_ellipsis():
    paragraph = fit_paragraph(SENTENCE, story_font(40), 300, 80, smallest=28)

    assert (len(paragraph.lines), paragraph.lines[-1][-1], paragraph.whole) == (2, "…", False)


@pytest.mark.parametrize("text", [SENTENCE, "🙂 one 🙂🙂 two " * 6, "夜のフェリー" * 9, "W" * 60])
def test_wrapping_loses_nothing(text):
    lines = wrapped(text, story_font(30), 300)

    assert len(lines) > 1
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


def test_balancing_leaves_no_word_alone_on_the_last_line():
    font = story_font(30)
    ragged = fit_paragraph(SENTENCE, font, text_width(SENTENCE, font) - 20, 500)

    even = balanced(ragged)

    assert ragged.lines[-1] == "pearls."
    assert (len(even.lines), " ".join(even.lines)) == (2, SENTENCE)
    assert even.width < 0.6 * ragged.width


def test_balancing_puts_no_space_after_a_hyphen_that_ended_a_line():
    font, start = story_font(30), "Played by Maximiliana Featherstonehaugh-"
    ragged = fit_paragraph(f"{start}Cholmondeley", font, text_width(start, font) + 20, 500)

    assert ragged.lines == (start, "Cholmondeley")
    assert balanced(ragged).lines == ("Played by Maximiliana", "Featherstonehaugh-Cholmondeley")


def test_a_script_with_no_italic_is_set_upright():
    italic = story_font(30, italic=True)

    assert fit_line("Zoë’s turn", italic, 400).font.italic()
    assert not fit_line("محمد’s turn", italic, 400).font.italic()


@pytest.mark.parametrize("text", [SENTENCE * 9, "W" * 500, "<h1>big</h1>\n" * 40])
def test_no_ink_falls_outside_the_box(text):
    blank = QImage(500, 300, QImage.Format.Format_RGB32)
    blank.fill(palette.WHITE)
    image, box = blank.copy(), QRectF(100, 100, 300, 100)

    with QPainter(image) as painter:
        draw_paragraph(painter, box, text, label_font(40), palette.INK, smallest=28)
    assert image != blank
    with QPainter(image) as painter:
        painter.fillRect(box.adjusted(-1, -1, 1, 1), palette.WHITE)
    assert image == blank


def test_an_endless_word_is_cut_to_its_box():
    word, font = "W" * 900_000, story_font(40)
    paragraph = fit_paragraph(word, font, 1200, 400, smallest=30)
    assert (len(paragraph.lines), paragraph.whole, paragraph.lines[-1][-2:]) == (10, False, "W…")
    assert 1100 < fit_line(word, font, 1200).width <= 1200
    assert sum(map(len, wrapped(word, font, 1200))) == 40_001
