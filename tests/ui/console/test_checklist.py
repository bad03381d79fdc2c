"""Ticking the score sheet without a mouse, and keeping one's place on it."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

TO_THE_SHEET = ("K", "2", "K", "3", "K", "4", "K", "5", "K", "6", *["Enter"] * 4, "Y")


@pytest.fixture
def scoring(playing):
    """At the second page, where nothing is ticked yet."""
    playing.press(*TO_THE_SHEET, "Enter")
    return playing


def lines(host):
    return [row.line for row in host.table.sheet().checklist.rows if row.cells]


def ticked(host):
    checklist = host.table.sheet().checklist
    return {
        (row.line, seat): cell.count
        for row in checklist.rows
        for seat, cell in zip(checklist.seats, row.cells, strict=False)
        if cell.count
    }


def in_view(host, name):
    widget = host.find(name)
    return widget.visibleRegion().boundingRect().size() == widget.size()


@pytest.mark.parametrize("alone", [True, False])
def test_arrows_choose_a_line_and_a_number_ticks_it_for_that_seat(scoring, alone):
    scoring.window.page.set_alone(alone)
    first, bonus, *_ = lines(scoring)

    scoring.press("Down", "Down", "3", "Up", "2", "5", "5")

    assert ticked(scoring) == {(first, 3): 1, (bonus, 3): 1, (first, 2): 1}


def test_a_number_ticks_nothing_until_a_line_of_this_page_is_chosen(scoring):
    scoring.press("Down", "Left", "Right", "3")

    assert not ticked(scoring)


def test_a_number_ticks_the_line_that_is_being_read_aloud(playing):
    playing.press(*TO_THE_SHEET, "A", "Enter", "Enter", "4")

    (read,) = (row.line for row in playing.table.sheet().checklist.rows if row.current)
    assert ticked(playing)[read, 4] == 1


def test_minus_takes_one_off_a_counted_line(scoring):
    while not (rows := [r for r in scoring.table.sheet().checklist.rows if "each" in r.points]):
        scoring.press("Enter")
    scoring.press(*["Down"] * (lines(scoring).index(rows[0].line) + 1))

    scoring.press("2", "2", "2", "-")

    assert ticked(scoring)[rows[0].line, 2] == 2


def test_numbers_answer_a_vote_and_leave_the_ticks_alone(scoring):
    scoring.press("Down", "3", "O", "3")
    before = ticked(scoring)

    scoring.press("Down", "1")

    assert scoring.state.vote is None
    assert ticked(scoring) == before


def test_the_place_is_kept_on_a_long_page_and_the_next_opens_at_its_top(host):
    host.start("pantheon")
    host.begin()
    host.press("M")
    host.click("VoteToEnd")
    while host.state.phase != "facts":
        host.press("Enter" if host.has("main") else "1")
    host.press("Enter", "Y")
    last = f"tick {lines(host)[-1]} 1"
    assert not in_view(host, last)

    host.press(*["Down"] * len(lines(host)), "1", "N", "Esc")
    assert in_view(host, last)

    host.press("Enter")
    assert in_view(host, f"tick {lines(host)[0]} 1")


@pytest.mark.parametrize("width", [36, 50, 66, 100])
def test_on_a_lone_laptop_a_key_covers_none_of_its_tick(scoring, width):
    def greens():
        image = QImage(width, 30, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            cell.draw_face(painter, QRectF(image.rect()))
        colours = (image.pixelColor(x, y) for x in range(width) for y in range(30))
        return sum(colour.green() > colour.red() + 20 for colour in colours)

    scoring.window.page.set_alone(True)
    scoring.press("Down", "3")
    cell = scoring.find(f"tick {lines(scoring)[0]} 3")
    assert cell.key == "3"
    with_key = greens()

    scoring.press("Down")

    assert not cell.key and with_key == greens() > 100
