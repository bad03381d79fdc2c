"""Writing a quest on its page, and having it to hand in play."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from companion.games.gods.rules.heroes import NewOracle
from companion.games.gods.rules.scenes import Brief
from companion.rules.seats import HOST
from companion_ui.stage.passage_card import PassageScene
from tests.support.gods import ANA, ORACLE, Gods
from tests.support.host import settle
from tests.support.png import png
from tests.support.quests import open_table


@pytest.fixture
def oracle(host, campaign):
    """With the console kept, beside a TV, before the first quest."""
    gods = Gods(campaign).weave("JD", "QS", "Owing").weave("QS", "KC", "Enemy")
    open_table(host, gods.stand("QS", "Watching").table, fresh=True)
    host.window.page.set_alone(False)
    host.press("D", "K")
    host.taps = 0
    return host


def road(host):
    quest = host.state.quest or host.state.prepared[-1]
    return [(one.kind, one.label, one.tokens) for one in quest.road]


@pytest.mark.parametrize(("by", "taps"), [("keys", 12), ("mouse", 9)])
def test_the_rulebook_s_example_takes_twelve_taps_at_most(oracle, by, taps):
    oracle.press("W") if by == "keys" else oracle.click("prepare")
    for dice, name in (("14", "the Sorcerer"), ("443", "Island"), ("3", "Chasm"), ("2", "Troll")):
        oracle.press(*dice) if by == "keys" else oracle.click(*(f"die {die}" for die in dice))
        oracle.type(name)
        if by == "keys" or name == "Troll":
            oracle.press("Enter")

    (quest,) = oracle.state.prepared
    assert (quest.purpose, quest.reason, quest.giver) == ("Destroy", "offence", "KD")
    assert road(oracle) == [
        ("sea", "Island", 1),
        ("obstacle", "Chasm", 2),
        ("creature", "Troll", 3),
        ("monster", "the Sorcerer", 3),
    ]
    assert oracle.taps == taps


@pytest.mark.parametrize(
    ("total", "reason"), [("10", "needed"), ("12", "chosen"), ("3", "favourite")]
)
def test_real_dice_are_typed_straight_through(oracle, total, reason):
    oracle.press("W", *f"53{total}6145")
    (quest,) = oracle.state.prepared
    assert (quest.purpose, quest.target, quest.reason) == ("Steal", "item", reason)
    assert [kind for kind, _, _ in road(oracle)] == ["magic", "army", "swamp", "item"]
    assert not any(letter.isdigit() for _, name, _ in road(oracle) for letter in name)


def test_a_hook_fills_in_the_sides_and_a_secret_page_may_be_one(oracle):
    oracle.table.book(ORACLE).make_page("Who robbed Melisse?", "loose end")
    oracle.press("W")
    assert "Tavi still owes Nyssa, and Nyssa is watching Ana" in oracle.words()
    for key, sides in (("X", ("QS", "KC")), ("Y", ("QD", None))):
        oracle.press(key)
        assert (oracle.state.prepared[0].giver, oracle.state.prepared[0].opposed) == sides
    oracle.click("quest opposed", "god QD")
    assert oracle.notice == "That god is on the other side."
    oracle.click("god JD", "quest giver", "mortal")
    oracle.type("a widow")
    oracle.press("Enter")
    (quest,) = oracle.state.prepared
    assert (quest.giver, quest.mortal, quest.opposed) == (None, "a widow", "JD")

    oracle.press("Esc", "D", "Ctrl+B")
    assert "robbed" not in oracle.words() and not oracle.has("prepare")


def test_cards_move_by_dragging_or_alt_and_the_object_stays_last(oracle):
    oracle.press("W", *"116123")
    window, start = oracle.window.windowHandle(), oracle.point_at("card 1")
    end = oracle.point_at("card 4") + QPoint(20, 9)
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=start)
    for at in (start + QPoint(30, 0), end):
        QTest.mouseMove(window, at)
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=end)
    settle()
    assert [kind for kind, _, _ in road(oracle)] == ["creature", "obstacle", "army", "person"]

    oracle.click("card 3")
    oracle.press("Alt+Right", "Alt+Left", "Alt+Left", "Alt+Left")
    assert [kind for kind, _, _ in road(oracle)] == ["army", "creature", "obstacle", "person"]
    oracle.click("card 2", "drop challenge")
    assert len(road(oracle)) == 3
    oracle.click("undo change", "add challenge", "die 6")
    assert [(kind, tokens) for kind, _, tokens in road(oracle)[2:4]] == [
        ("obstacle", 2),
        ("magic", 3),
    ]


def test_a_name_that_is_half_typed_is_kept_and_an_empty_one_is_not(oracle):
    oracle.press("W", "1", "1")
    suggested = road(oracle)[-1][1]
    oracle.press("Backspace", "Enter")
    assert oracle.find("challenge name").text() == road(oracle)[-1][1] == suggested
    oracle.click("quest title")
    oracle.press("Ctrl+A")
    oracle.type("<b>The 3 Sisters")
    oracle.window.page.hide_secrets()
    assert oracle.state.prepared[0].title == "<b>The 3 Sisters" and not oracle.window.overlays


def test_a_second_quest_is_written_put_first_or_discarded(oracle):
    oracle.press("W", "1", "1", "W")  # the second W goes into the name
    oracle.click("prepare")
    oracle.press("4", "6")
    assert [quest.purpose for quest in oracle.state.prepared] == ["Destroy", "Find"]
    oracle.click("play next")
    assert [quest.purpose for quest in oracle.state.prepared] == ["Find", "Destroy"]
    oracle.click("discard quest", "back", "discard quest", "sure")
    assert [quest.purpose for quest in oracle.state.prepared] == ["Destroy"]


def test_the_page_follows_a_briefing_and_closes_when_the_role_moves(oracle):
    oracle.press("W", "1")
    oracle.table.play(HOST, Brief())
    settle()
    assert not oracle.has("quest title") and not oracle.has("die 1")
    oracle.click("card 2", "threat +")
    assert road(oracle)[1][2] == 3
    oracle.table.go_to(oracle.state.step - 2)
    settle()
    assert oracle.has("quest title")
    oracle.table.play(HOST, NewOracle(oracle=ANA))
    assert not oracle.window.overlays


@pytest.mark.qt_log_ignore("propagateSizeHints")
def test_a_challenge_s_picture_and_passages_come_when_its_card_turns(oracle, tmp_path):
    (photo := tmp_path / "troll.png").write_bytes(png(400, 300))
    oracle.press("W")
    oracle.click("card 1", "challenge picture", "picture desert", "challenge picture")
    oracle.click("use a picture")
    oracle.choose(photo)
    assert oracle.notice == ""
    for key, words in (("R", "It smells you."), ("A", "It fears goats.")):
        oracle.press(key)
        oracle.type(words)
        oracle.press("Esc")
    oracle.press("Esc", "Enter")
    assert "goats" not in oracle.words() and "photo" not in str(oracle.table.view())

    oracle.press("Enter")
    assert "It fears goats." in oracle.words() and oracle.table.tv.card is None
    assert oracle.table.view().quest.road[0].kind.startswith("photo:")
    oracle.press("L")
    scene = oracle.controller.director.scene
    assert isinstance(scene, PassageScene) and scene.leaves == ["It smells you."]
    assert scene.panels["portrait"].draw.keywords["name"].startswith("challenge photo:")
    oracle.press("D")
    assert "goats" not in oracle.words()
    oracle.press("D")
    oracle.hold()
    assert "It fears goats." in oracle.words()


def test_a_new_challenge_asks_what_it_is_before_the_tv_hears_of_it(host, campaign):
    open_table(host, Gods(campaign).begin().roll(2).table, fresh=True)
    step = host.state.step
    host.press("V", "4", "3")
    host.type("Black Lagoon")
    assert host.state.step == step
    host.press("Enter")
    assert [(one.kind, one.label) for one in host.state.quest.open[1:]] == [("sea", "Black Lagoon")]
    host.press("M")
    host.click("ChangeKind", "option 1", "option creature")
    assert host.table.view().quest.road[1].kind == "creature"


def test_a_rolled_quest_is_opened_by_a_key_and_no_second_one_is_rolled(oracle):
    oracle.press("Enter")
    assert "Write another" in oracle.words()
    oracle.press("J")
    assert oracle.has("quest title") and len(oracle.state.prepared) == 1


def test_no_move_has_a_key_of_the_kept_console(oracle):
    keys = {move.key for move in oracle.table.game.moves.values()}
    assert not keys & set("JWL")


def test_a_face_down_card_s_picture_stays_off_the_tv_when_its_words_are_read(oracle):
    oracle.press("W")
    oracle.click("card 1")
    oracle.press("R")
    oracle.type("It smells you.")
    oracle.press("Esc", "T")
    scene = oracle.controller.director.scene
    assert scene.leaves == ["It smells you."] and "portrait" not in scene.panels


def test_on_a_mirrored_screen_the_oracle_prepares_only_between_quests(host, campaign):
    host.controller.settings.mirrored = True
    open_table(host, Gods(campaign).table, fresh=True)
    host.press("D")
    assert "look away" in host.words()
    host.press("K", "W")
    assert host.has("quest title")
    host.click("close", "hand back")
    host.table.play(HOST, Brief())
    settle()
    host.press("D", "K")
    assert "TV shows this screen" in host.notice
