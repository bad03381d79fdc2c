"""Game of the Gods by real clicks and keys."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from companion.games.gods.sample import NAMES
from companion.rules.seats import HOST
from tests.support.gods import by_hand, roll_by_hand, sample_table
from tests.support.host import settle
from tests.support.legibility import faults, written_on
from tests.support.sitting import new_campaign


def tap(host, grid, target):
    widget = host.find(grid)
    (rect,) = (each.rect for each in widget.targets_of(target[:2]) if each.name == target)
    point = widget.mapTo(host.window, rect.center().toPoint())
    assert host.window.childAt(point) is widget
    QTest.mouseClick(host.window.windowHandle(), Qt.MouseButton.LeftButton, pos=point)
    settle()


def stage(host):
    return host.controller.director.scene.panels


def stage_words(host):
    return repr(stage(host)["words"].args)


def win(host):
    while not host.state.quest.won:
        if not host.state.quest.open:
            host.press("N")
        by_hand(host, 3, "Warfare", "6")
    host.press("Enter")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("gods") / "sample.campaign"
    with new_campaign(path) as campaign:
        sample_table(campaign, NAMES)
    return path.read_bytes()


@pytest.fixture
def sample(host, saved, tmp_path):
    """Thalia (seat 2) has just called on Tavi, and one threat is left."""
    path = tmp_path / "sample.campaign"
    path.write_bytes(saved)
    host.controller.open(path, resume=True, fresh=True)
    settle()
    return host


def test_the_sample_opens_in_its_third_quest_with_no_recap(host):
    host.click("sample gods")
    assert host.state.era == 3 and "road" in stage(host)


def test_two_quests_with_a_restart_between_and_the_second_feels_the_first_s_debts(host):
    host.press("Enter")
    host.type("Rachel, Adam, Tim")
    host.press("Enter")
    host.click("kind gods", "shared_deck", "start")
    for card, name, other, link in (("JS", "Skye", "QD", "Ally"), ("QD", "Feast", "KC", "Enemy")):
        host.click(f"option {card}")
        host.type(name)
        host.press("Enter", "Enter")
        host.click(f"option {other}", f"option {link}")
        host.press("Enter")
    host.press("Enter")
    for _ in range(2):
        host.press("Enter", "Enter", "Enter", "1", "1", "1", "Enter", "Enter")
    host.press("Enter", "D", "K")
    host.click("to the desk", "quest reason", "die 6", "close", "hand back")
    host.press("Enter", "Enter")

    by_hand(host, 3, "Travel", "card KH")
    host.press("Enter", "P")
    assert host.state.action.effects.total == 10
    assert host.state.link("QD", "KH") == "Owing" and host.state.setup.shared_deck
    host.press("F", "3")
    host.click("option QD")
    win(host)
    host.press("T")
    tap(host, "links", "KC JS")
    host.click("cause")
    host.type("A wager was lost.")
    host.click("link Owing", "shut")
    host.press("Enter", "5", "5", "P", "P", "Enter")

    host.restart()
    host.press("Enter")
    assert stage(host)["Open debts"].args[2] == (
        "Feast owes the King of Hearts",
        "The King of Clubs owes Skye",
    )
    host.press("Enter")
    assert "Open debts" not in stage(host)
    host.press("Enter", "D", "K")
    host.click("to the desk", "quest reason", "die 6", "close", "hand back")
    host.press("Enter", "Enter")

    by_hand(host, 3, "Travel", "card KH")
    host.press("Enter")
    assert (host.state.action.effects.result, host.state.link("QD", "KH")) == ("Tragedy", "Enemy")
    by_hand(host, 2, "Travel", "card KC")
    host.press("Enter")
    assert (host.state.action.effects.total, host.state.link("KC", "JS")) == (10, "Neutral")
    win(host)
    assert [tale.outcome for tale in host.state.tales] == ["Won", "Won"]


def takes(host, move, *taps):
    """The last of these taps makes the move, and no earlier one makes any."""
    step = host.state.step
    for each in taps:
        assert host.state.step == step
        host.click(each)
    assert host.table.journal().moves()[step + 1] == move


@pytest.mark.parametrize("alone", [True, False])
def test_the_frequent_moves_keep_to_their_tap_budgets(sample, alone):
    sample.window.page.set_alone(alone)
    sample.press("4", "D", "C", "Esc")
    for taps in (
        ("Act", "seat 3", "die Craft"),
        ("Act", "seat 3", "gift Craft"),
        ("Act", "seat 4", "die Craft", "option 4"),
        ("Act", "seat 4", "gift Craft", "option 7"),
        ("Act", "seat 4", "gift Craft", "option K", "option H"),
        ("Cross", "Cross", "option 0", "option KD"),
        ("Please", "Please", "option 3", "option KD"),
        ("ExtraScene", "ExtraScene"),
    ):
        takes(sample, *taps)
        sample.press("Ctrl+Z")
    by_hand(sample, 3, "Craft", "card JC")
    takes(sample, "Rule", "option neither")
    for taps in (
        ("CallOnPatron", "CallOnPatron"),
        ("EnemyIntervenes", "EnemyIntervenes", "option KS"),
        ("EnemyIntervenes", "EnemyIntervenes", "option QD"),
        ("NextScene", "main"),
    ):
        takes(sample, *taps)
        sample.press("Ctrl+Z")


def test_a_tragedy_is_placed_and_its_god_involved_in_four_taps(sample):
    by_hand(sample, 3, "Speech", "1")
    before = [challenge.tokens for challenge in sample.state.quest.road]
    sample.click("option 2", "option 3", "option 4", "option JS")
    after = [challenge.tokens for challenge in sample.state.quest.road]
    assert [now - was for was, now in zip(before, after, strict=True)] == [0, -3, 1, 1, 1]
    assert sample.state.heroes[3].standing("JS") == "Watching"


def test_the_odds_are_on_the_stage_only_while_a_hero_chooses(sample):
    sample.press("5", "G")
    assert stage(sample)["odds"].args[0].name == "Kestor" and stage(sample)["odds"].args[1] == 2
    sample.press("C", "R")
    sample.press("Esc")
    assert sample.has("die Travel")
    sample.press("Esc")
    assert "odds" not in stage(sample)


def test_asking_and_distracting_use_the_same_roll(sample):
    sample.press("Q", "3")
    roll_by_hand(sample, "Wisdom", "6")
    sample.click("option KS")
    assert sample.table.view().quest.deed.consequence == "A true answer"
    sample.press("C", "3")
    sample.click("option QS", "Distract", "option 2")
    roll_by_hand(sample, "Craft", "6")
    assert sample.state.heroes[3].standing("QS") == "Apathetic"


def test_the_panel_shows_a_god_a_cell_and_the_past_on_the_stage_without_making_a_move(sample):
    step = sample.state.step
    sample.press("T")
    tap(sample, "links", "KS")
    assert "Twins: Brontor" in stage_words(sample)
    tap(sample, "links", "KS JD")
    assert "led the Sibyl away" in stage_words(sample)
    sample.press("Left", "Left")
    assert stage(sample)["grid"].args[0].link("KS", "JD") == "Neutral"
    assert not sample.has("link Ally")
    sample.press("Esc")
    assert "road" in stage(sample) and sample.state.step == step


def test_dragging_the_slider_replays_every_quest(sample):
    sample.press("T")
    slider, window = sample.find("replay"), sample.window.windowHandle()
    at = slider.mapTo(sample.window, slider.rect().center())
    left = at.x() - slider.width() // 2
    at.setX(left + slider.width() - 10)
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=at)
    titles = []
    for third in (2, 1, 0):
        at.setX(left + 10 + (slider.width() - 20) * third // 3)
        QTest.mouseMove(window, at)
        settle()
        titles.append(stage(sample)["grid"].args[0].title)
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=at)
    assert titles == ["The Ninth Wave", "The Red Harvest", "In the beginning"]


def test_the_panel_names_a_god_writes_a_tie_and_corrects_a_standing(sample):
    sample.press("T")
    tap(sample, "links", "JS")
    sample.press("E")
    sample.type("Morvane")
    sample.press("Enter", "Enter")
    tap(sample, "links", "JS QS")
    sample.click("tie")
    sample.type("Son and mother")
    sample.press("Enter")
    assert "Morvane" in stage_words(sample) and "Son and mother" in stage_words(sample)
    sample.press("S")
    tap(sample, "standings", "KC 4")
    sample.click("standing Watching")
    assert sample.last_said == "Corrected: Brontor to Ione is Watching, not Enemy."


def test_the_road_ahead_is_on_the_console_only_while_the_oracle_keeps_it(sample):
    label = sample.state.quest.ahead[0].label
    assert label not in sample.words()
    sample.press("D", "K")
    assert label in sample.words() and label not in repr(stage(sample))
    sample.press("D")
    assert label not in sample.words()


def test_a_hero_has_the_seat_s_number_when_acting_for_a_god_too(sample):
    sample.press("F", "3")
    sample.click("option QD")
    sample.press("C")
    sample.click("seat 4", "option QD")
    assert [(shift.seat, shift.god) for shift in sample.state.shifts] == [(4, "QD")]
    sample.press("Ctrl+Z")
    assert [(shift.seat, shift.god) for shift in sample.state.shifts] == [(3, "QD")]


def test_the_stage_is_on_the_page_where_it_was_left_after_a_restart(sample):
    def reopen():
        path = sample.table.campaign.path
        sample.restart()
        sample.controller.open(path, resume=True)
        settle()

    sample.press("T", "S")
    reopen()
    assert "standings 2" in stage(sample) and sample.has("standings")
    sample.press("Esc")
    reopen()
    assert "Open debts" in stage(sample) and not sample.has("standings")


def test_a_link_and_a_standing_are_changed_by_keys_alone(sample):
    sample.press("T", "Down")
    grid, before = sample.find("links"), sample.find("links").grab().toImage()
    sample.press("Down", "Right")
    assert grid.accessibleDescription() == "Melisse and Aurex are allies"
    assert grid.grab().toImage() != before
    sample.press("Enter", "1")
    assert sample.state.link("QD", "KD") == "Enemy" and grid.hasFocus()
    sample.press("S", "Down", "Right", "Enter", "5")
    assert sample.state.heroes[2].standing("KD") == "Offended"


def test_a_seat_keeps_its_real_dice_and_cards_and_they_are_entered_by_keys(sample):
    sample.press("3", "D", "C", "3", "2")
    assert sample.state.action.die == 2
    sample.press("3", "E", "3")
    assert sample.state.action.card == "3?" and sample.state.action.effects.total == 3 + 2
    sample.press("3", "E", "K", "Esc", "J", "C")
    assert sample.state.action.card == "JC"
    sample.press("Enter", "4", "1")
    assert sample.state.action.seat == 4 and sample.state.real_dice == [3]


def test_the_party_splits_by_heroes_names_and_the_stage_shows_who_went_where(sample):
    sample.press("M")
    sample.click("SplitParty", "option 3", "option 5")
    written = [one.text for one in written_on(sample.controller.director.scene)]
    assert {"Thalia and Ione", "Doran and Kestor"} <= set(written)
    sample.press("A")
    assert sample.find("option 3").label == "Doran"


def test_a_hero_who_is_choosing_has_their_gifts_and_the_gods_who_care_on_the_stage(sample):
    sample.press("5")
    hero, scene = sample.state.heroes[5], sample.controller.director.scene
    written = " ".join(one.text for one in written_on(scene)).lower()
    assert len(hero.gifts) == 2 and len(hero.standings) > 1
    for gift in hero.gifts:
        assert f"{gift.name}, from {sample.state.god_name(gift.giver)}".lower() in written
    for god, standing in hero.standings.items():
        assert sample.state.god_name(god).lower() in written and standing.lower() in written
    assert "ondros" not in written


def test_a_long_name_keeps_its_domain_and_a_long_history_is_read_to_its_end(sample):
    sample.table.send(0, "EditGod", {"god": "KS", "name": "Ondros Wavelord", "domain": "Deep Sea"})
    causes = [f"Cause {n} {'goes on and on ' * 6}to end{n}" for n in range(6)]
    for cause, link in zip(causes, ("Ally", "Enemy") * 3, strict=True):
        sample.table.send(0, "Weave", {"god": "KS", "other": "KD", "link": link, "cause": cause})
    sample.press("T")
    scene = sample.controller.director.scene
    assert "Deep Sea" in [one.text for one in written_on(scene)] and not sample.has("read on")

    tap(sample, "links", "KS")
    read = ""
    for _ in range(8):
        written = written_on(scene)
        assert faults(written) == []
        read += " ".join(one.text for one in written)
        sample.click("read on")
    assert all(cause in read for cause in causes) and "So it was from the beginning." in read


def test_a_phone_s_result_takes_the_stage_from_a_hero_who_is_choosing_at_the_console(sample):
    sample.click("seat 4")
    assert "chooser" in stage(sample)

    sample.table.send(5, "Act", {"trait": "Warfare", "face": 1})
    settle()

    assert "result" in stage(sample) and "chooser" not in stage(sample)
    takes(sample, "Act", "die Craft")


def test_a_hero_who_is_made_out_of_turn_is_named_over_the_questions(host):
    host.press("Enter")
    host.type("Rachel, Adam, Tim")
    host.press("Enter")
    host.click("kind gods", "start")
    host.table.send(HOST, "NameGod", {"card": "KD", "name": "Aurex", "domain": "Sun"})
    host.table.send(HOST, "ClosePantheon", {})
    settle()

    host.click("seat 3")

    assert "make tim’s hero" in host.words().lower()


@pytest.mark.parametrize("alone", [True, False])
def test_the_poster_is_on_offer_once_a_quest_is_closed(sample, alone):
    sample.window.page.set_alone(alone)
    win(sample)
    assert not sample.has("poster")
    sample.press("Enter", "N")
    assert sample.find("poster").width() > 115

    sample.press("O")

    assert sample.has("save poster")


def test_seats_that_stand_side_by_side_have_outlines(sample):
    for alone, look in ((True, "quiet"), (False, "bare")):
        sample.window.page.set_alone(alone)
        settle()
        assert sample.find("seat 4").look == look


@pytest.mark.parametrize("answered", range(6))
def test_a_name_that_a_phone_takes_is_asked_for_again_and_the_rest_is_kept(host, answered):
    host.press("Enter")
    host.type("Rachel, Adam, Tim")
    host.press("Enter")
    host.click("kind gods", "start")
    host.table.send(HOST, "NameGod", {"card": "KD", "name": "Aurex", "domain": "Sun"})
    host.table.send(HOST, "ClosePantheon", {})
    settle()
    host.click("seat 3")
    answers = ["Ione", "the swift", "1", "1", "1", "a net"]

    def give(*some):
        for answer in some:
            host.type(answer)
            host.press(*["Enter"] * (answer != "1"))

    give(*answers[:answered])
    traits = {"best": "Warfare", "second": "Wisdom", "third": "Craft"}
    host.table.send(2, "MakeHero", {"name": "Ione", "patron": "KD", "gift": "a bow", **traits})
    settle()
    give(answers[answered])

    assert "is taken" in host.notice
    assert host.find("answer").text() == "Ione"
    give("Iole", *answers[answered + 1 :])
    hero = host.state.heroes[3]
    assert (hero.name, hero.introduction, hero.gifts[0].name) == ("Iole", "the swift", "a net")
