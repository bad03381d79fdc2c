"""Reading, searching, totalling and exporting a campaign, from its page and the command line."""

import json
import re
from base64 import b64encode
from itertools import islice, pairwise
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint

from companion.chronicle.blocks import blocks
from companion.chronicle.model import gather
from companion.games import game_of_kind
from companion.games.cage_match.rules.auction import AllPass, Bid, Challenge
from companion.games.cage_match.rules.ending import EndStory, TheEnd
from companion.games.cage_match.rules.fates import Fate
from companion.games.cage_match.rules.scoring import GoOn, OpenSheet, is_over
from companion.games.cage_match.rules.showdown import Declare, LetStand
from companion.games.cage_match.rules.turns import Speak
from companion.rules.chance import Seeded
from companion.rules.seats import HOST
from companion.store.campaign import Campaign
from companion.table.sample import write_sample
from companion.table.table import Table
from companion_ui.chronicle.dice_chart import verdict
from companion_ui.chronicle.document import map_picture
from companion_ui.chronicle.exports import exported, exporting
from companion_ui.chronicle.printing.chapters import Typesetter
from companion_ui.chronicle.printing.flow import paginate
from tests.support.sitting import Sitting

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")

SENTENCE = "🙂 Zoë’s <b>kraken</b> wakes."


@pytest.fixture(scope="module")
def nights(tmp_path_factory):
    """Two expeditions, a saga, and a Cage Match that Noor has won."""
    folder = tmp_path_factory.mktemp("nights")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COMPANION_HOME", str(folder))
        write_sample("thoth", folder / "nights.campaign")
        with Campaign.open(folder / "nights.campaign") as campaign:
            gods = game_of_kind("gods")
            gods.sample(lambda *how: Table.start(campaign, gods, *how, Seeded(b"sample")))
            sitting = Sitting(campaign, names=["Noor", "Tomas"])
            noor, tomas = sitting.state.seated
            sitting.play(noor, Speak(text=SENTENCE))
            sitting.play(tomas, Challenge())
            sitting.play(tomas, Bid(beads=1))
            sitting.play(noor, Bid(beads=2))
            sitting.play(HOST, AllPass())
            sitting.play(noor, Declare())
            if sitting.state.undecided:
                sitting.play(tomas, LetStand())
            sitting.play(tomas, Fate())
            sitting.table.save_draft(noor, "notes", "A private kraken")
            for move in (EndStory(), TheEnd(), OpenSheet()):
                sitting.play(HOST, move)
            while not is_over(sitting.state):
                sitting.play(HOST, GoOn())
    return (folder / "nights.campaign").read_bytes()


@pytest.fixture
def path(nights, tmp_path):
    (tmp_path / "nights.campaign").write_bytes(nights)
    return tmp_path / "nights.campaign"


@pytest.fixture
def browsing(host, path):
    host.controller.open(path)
    return host


def search(host, words):
    host.click("search")
    host.press("Ctrl+A")
    host.type(words)
    host.press("Enter")


def in_sight(reader):
    corners = QPoint(0, 0), reader.viewport().rect().bottomRight()
    first, last = (reader.cursorForPosition(corner).position() for corner in corners)
    return reader.toPlainText()[first:last]


def test_each_game_is_read_from_its_top(browsing):
    browsing.click("read")
    reader = browsing.find("reader")
    assert in_sight(reader).startswith("The Night Ferry")
    assert SENTENCE in reader.toPlainText()

    browsing.press("PgDown")
    assert "The Night Ferry" not in in_sight(reader)
    browsing.click("game 3")
    assert in_sight(reader).startswith("The Age of Bronze")


def test_a_search_turns_to_the_passage_whatever_its_case_and_accents(browsing):
    browsing.click("read", "game 1")
    reader = browsing.find("reader")

    search(browsing, "KRAKEN zoe's")

    assert browsing.has("hit 0") and not browsing.has("hit 1")
    assert [mark.cursor.selectedText() for mark in reader.extraSelections()] == ["Zoë’s", "kraken"]
    assert "wakes" in in_sight(reader)
    search(browsing, "sibyl needed another")
    assert "will be needed for another quest" in in_sight(reader)


@pytest.mark.parametrize("secret", ["private kraken", "murex", "only one left alive"])
def test_a_search_finds_no_secret_and_no_score_line(browsing, path, secret):
    told = gather(browsing.controller.campaign, None, score_lines=True, secrets=True).as_json()
    browsing.click("read")
    search(browsing, secret)
    assert secret in told and not browsing.has("hit 0")


def tab_to(host, name):
    """Every stop on the way has a name."""
    for _ in range(40):
        host.press("Tab")
        focused = host.window.focusWidget()
        assert focused.accessibleName(), focused
        if focused.objectName() == name:
            return
    raise AssertionError(f"Tab never reaches {name}")


def test_the_reader_and_the_record_work_by_keyboard_alone(browsing):
    tab_to(browsing, "read")
    browsing.press("Enter")
    reader = browsing.find("reader")
    tab_to(browsing, "game 4")
    browsing.press("Down", "Enter")
    assert in_sight(reader).startswith("The Age of Bronze")
    tab_to(browsing, "reader")
    browsing.press("PgDown")
    assert not in_sight(reader).startswith("The Age of Bronze")
    tab_to(browsing, "search")
    browsing.type("kraken")
    browsing.press("Enter")
    assert "wakes" in in_sight(reader)
    tab_to(browsing, "hit 0")
    tab_to(browsing, "reader")
    browsing.press("Esc")

    tab_to(browsing, "record")
    browsing.press("Enter", "2")
    assert "Noor 12, Tomas 6" in browsing.words()
    tab_to(browsing, "dice 1")
    browsing.press("Enter")
    assert sum(browsing.find("dice chart").counts) == 6
    browsing.press("Esc")
    assert browsing.has("read")


def test_a_long_search_shows_progress_and_can_be_stopped_and_taken_up(host, path, qtbot):
    with Campaign.open(path) as campaign:
        for _ in range(60):
            Sitting(campaign, names=["Noor", "Tomas"], begin=False)
    host.controller.open(path)
    host.click("read")

    search(host, "kraken")
    assert re.search(r"Searching game \d+ of 64", host.words()) and host.has("stop")
    host.press("Esc")
    qtbot.wait(20)
    assert not host.has("stop") and not host.has("hit 0")
    assert "Enter searches the rest" in host.words()

    host.press("Enter")
    qtbot.waitUntil(lambda: not host.has("stop"), timeout=60_000)
    assert "wakes" in in_sight(host.find("reader"))


def test_the_record_shows_wins_scores_seen_sheets_and_dice(browsing):
    browsing.controller.settings.readers["pantheon"] = ["yuki"]
    browsing.click("record")
    assert "Noor 4 1 12 12" in browsing.words() and "Tomas 4 0 6 6" in browsing.words()
    browsing.click("scores")
    assert "Noor 12, Tomas 6" in browsing.words()
    browsing.click("sheets seen")
    assert re.search(r"The Night Ferry\s+Seen by Noor and Tomas\s", browsing.words())
    assert re.search(r"Pantheon\s+Seen by Yuki\s", browsing.words())

    everyone = sum(browsing.find("dice chart").counts)
    browsing.click("dice 1")
    assert (sum(browsing.find("dice chart").counts), everyone) == (6, 12)


@pytest.mark.parametrize(
    ("counts", "begins"),
    [
        ([0] * 6, "None of"),
        ([1] * 6, "Only 6 so far"),
        ([9, 11, 10, 10, 8, 12], "Nothing odd: 60 fair dice"),
        ([5, 5, 5, 5, 5, 35], "Very unusual: 60 fair dice fall at least this unevenly less than"),
    ],
)
def test_the_dice_are_judged_in_words(counts, begins):
    assert verdict(counts).startswith(begins)


def test_the_console_saves_a_web_page_and_a_pdf_with_their_maps(browsing, tmp_path, qtbot):
    browsing.click("export", "pdf")
    browsing.choose(tmp_path / "all.pdf")
    qtbot.waitUntil(lambda: not browsing.window.overlays, timeout=60_000)
    browsing.click("read", "game 2", "export", "html")
    browsing.choose(tmp_path / "one.html")
    qtbot.waitUntil(lambda: not browsing.window.overlays, timeout=60_000)

    pdf, page = (tmp_path / "all.pdf").read_bytes(), (tmp_path / "one.html").read_text("utf-8")
    assert pdf.startswith(b"%PDF") and len(re.findall(rb"/Type /Page\b", pdf)) >= 8
    assert b"/Subtype /Image" in pdf
    assert page.count("data:image/jpeg") == 2 and "The Age of Bronze" not in page


@pytest.mark.parametrize("form", ["pdf", "html", "md", "json"])
def test_an_export_tells_how_far_it_is_and_stops_when_told_to(qapp, path, form):
    with Campaign.snapshot(path) as campaign:
        shares = list(exporting(campaign, form))
        stopped = exporting(campaign, form)
        assert list(islice(stopped, len(shares) - 2)) == shares[:-2]
        stopped.close()  # with a PDF's painter still open, which Qt would warn of
    assert shares == sorted(shares) and shares[-1] == 1
    assert max(after - before for before, after in pairwise([0, *shares])) <= 0.25


@pytest.mark.parametrize("height", range(1300, 1540, 60))
def test_a_pdfs_pages_hold_every_line_and_no_heading_ends_one(qapp, path, height):
    with Campaign.snapshot(path) as campaign:
        run = blocks(gather(campaign, 3, score_lines=False, secrets=False))
    boxes = [box for block in run for box in Typesetter(1000, height).boxes(block)]
    pages = list(paginate(boxes, height))
    page_of = {piece.paint: n for n, page in enumerate(pages) for piece in page.pieces}

    assert page_of.keys() == {piece.paint for box in boxes for piece in box.pieces}
    assert max(one.top + one.height for page in pages for one in page.pieces) <= height + 1
    for box, following in pairwise(boxes):
        if box.sticks:
            assert page_of[box.pieces[-1].paint] == page_of[following.pieces[0].paint]


def test_a_map_is_drawn_under_its_fog_unless_secrets_are_asked_for(qapp, path):
    with Campaign.snapshot(path) as campaign:
        _, fogged = gather(campaign, 2, score_lines=False, secrets=False).games[0].maps
        public = map_picture(campaign, fogged, secrets=False)
        whole = map_picture(campaign, fogged, secrets=True)
        page = exported(campaign, "html", game=2)
        secret_page = exported(campaign, "html", game=2, secrets=True)
    assert [b64encode(picture) in page for picture in (public, whole)] == [True, False]
    assert b64encode(whole) in secret_page


def test_the_format_follows_the_files_ending(qapp, companion, path):
    for name, begins in [("a.HTML", b"<!doctype html>"), ("a.pdf", b"%PDF"), ("a.txt", b"# ")]:
        assert companion(f"export {path.name} --game 4 -o {name}") == (0, "", "")
        assert path.with_name(name).read_bytes().startswith(begins)


def test_every_key_of_all_three_games_json_is_documented(companion, path):
    keys = set()
    text = companion(f"export {path.name} --format json -o - --secrets --score-lines")[1]
    json.loads(text, object_hook=lambda held: keys.update(held) if "Ally" not in held else None)
    manual = (Path(__file__).parents[3] / "docs" / "chronicle.md").read_text(encoding="utf-8")
    assert {key for key in keys if f"`{key}`" not in manual} == set()
