"""Stars, jots and epitaphs from the laptop."""

from companion.chronicle import export_text
from companion.games.cage_match.rules.ending import EndStory, TheEnd
from companion.games.cage_match.rules.fates import Fate
from companion.games.cage_match.rules.scoring import OpenSheet
from companion.rules.seats import HOST
from companion_ui.console.journal import Journal


def story(host):
    return [told.quote for told in host.showing(Journal)[0].told]


def test_one_key_stars_the_sentence_just_told_and_makes_no_move(playing):
    playing.press("Space")
    step, undo = playing.state.step, playing.table.undo_label

    playing.press("*")

    assert playing.table.told.occasions()[-1].stars == 1
    assert (playing.state.step, playing.table.undo_label) == (step, undo)
    playing.click("star")
    assert playing.table.told.occasions()[-1].stars == 0


def test_an_earlier_sentence_is_written_down_and_found_in_the_story(playing):
    playing.press("Space", "Space", "Z")
    playing.type("Quill <b>fines</b> the wind")
    playing.showing(Journal)[0].setCurrentRow(1)
    playing.type("Venn loses a hat")
    playing.press("Tab")
    playing.type("first to lose one")
    playing.press("Enter")
    playing.restart()
    playing.click("continue")

    playing.press("F")

    assert story(playing) == ["Venn loses a hat (first to lose one)", "Quill <b>fines</b> the wind"]


def test_a_death_offers_an_epitaph_and_one_too_long_stays_to_be_shortened(playing):
    playing.table.play(2, Fate(alive=False))
    assert playing.find("tell").accessibleName().startswith("Epitaph")

    playing.click("tell")
    playing.type("x" * 121)
    playing.press("Enter")
    assert "120" in playing.notice
    playing.press("Backspace", "Enter")

    assert playing.table.told.occasions()[-1].words == "x" * 120
    assert not playing.window.overlays


def test_words_that_an_undo_hid_are_offered_again(playing):
    playing.press("Space", "Z")
    playing.type("The ferry lists")
    playing.press("Enter", "Ctrl+Z", "S")
    playing.press("Esc", "Space", "Z")

    playing.click("use again")
    playing.press("Enter")

    assert playing.table.told.occasions()[-1].words == "The ferry lists"


def test_a_line_is_shown_on_the_tv_and_follows_its_correction(playing):
    playing.tell("Venn loses a hat.")
    playing.press("Z")
    playing.click("show told")
    assert playing.table.tv.card.paragraphs == ("Venn loses a hat.",)

    playing.table.told.write(playing.table.tv.key, HOST, "the first hat")

    assert playing.table.tv.card.paragraphs == ("Venn loses a hat.", "the first hat")


def test_stars_lines_and_epitaphs_stand_beside_the_score_sheet(playing):
    playing.press("Space", "*", "Z")
    playing.type("Venn loses a hat")
    playing.press("Enter")
    for seat in playing.state.present[1:]:
        playing.table.play(seat, Fate(alive=False))
    playing.press("Z")
    playing.type("Never paid")
    playing.press("Enter")

    for move in (EndStory(), TheEnd(), OpenSheet()):
        playing.table.play(HOST, move)

    first, *_, last = story(playing)
    assert first == "★ Venn loses a hat" and last.endswith(" dies. Never paid")


def test_a_finished_quest_is_told_the_next_morning_and_reads_so_in_the_chronicle(host):
    host.controller.open_sample("gods")
    host.restart()
    host.click("continue")
    lines = {
        "Whisper Stones": "The stones knew their names.",
        "Thalia Heroic 9": "She answered in a whisper of her own.",
        "Brontor Ione’s Enemy": "She stole his thunder.",
        "Ninth Wave won": "The sea went quiet.",
    }
    host.press("Z")
    for sought, line in lines.items():
        host.click("search told")
        host.press("Ctrl+A")
        host.type(sought.replace("’", "'"))
        host.showing(Journal)[0].setCurrentRow(0)
        host.type(line)
    host.press("Enter")

    chapter = export_text(host.table.campaign).split("The second quest")[1].split("The third")[0]
    assert [line for line in lines.values() if line not in chapter] == []
