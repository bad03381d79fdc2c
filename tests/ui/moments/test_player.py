"""Moments in the real app: what waits, what does not, and who is told first."""

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest

from companion.games.cage_match.rules.beads import Give
from companion.games.cage_match.rules.showdown import Declare
from companion.games.gods.rules.scenes import Bypass, NextScene
from companion.rules.seats import HOST
from companion_ui.console.prompt_panel import PromptPanel
from companion_ui.screens.moment_player import HOLD
from companion_ui.shell.moment_controller import WATCH
from companion_ui.sound.names import Sound
from companion_ui.stage.moments.item import MomentItem
from companion_ui.stage.moments.script import FADE
from companion_ui.stage.snapshot import render_scene
from companion_ui.theme import accessibility
from tests.support.gods import ANA, BEN, Gods, by_hand
from tests.support.host import settle
from tests.support.moments import Theatre, before_the_showdown
from tests.support.sitting import JAMES, KATE, MICHELLE, Sitting, new_campaign

SMALL = QSize(480, 270)
RESULT = "Michelle 50 beads Three 4s"  # her row on the console
KATE_WINS = ("264152", "414643", "351426", "444126")
MICHELLE_WINS = ("264152", "414443", "351426", "444126")


@pytest.fixture
def theatre(host):
    return Theatre(host)


@pytest.fixture
def showdown(theatre, campaign):
    """Kate has just named the lucky number, and will win."""
    game = theatre.open(Sitting(campaign))
    game.play(before_the_showdown(game, KATE_WINS), Declare(lucky=4))
    return game


def test_the_result_is_on_disk_at_once_and_on_the_console_only_after_the_last_lid(
    host, theatre, showdown
):
    assert showdown.table.state_at(showdown.state.step).auction.winner == KATE
    assert host.notice == WATCH
    script = theatre.player.item.script

    theatre.wait(script.reveals_at)
    assert RESULT not in host.words()
    theatre.wait(320)

    assert RESULT in host.words()
    assert host.notice == ""


def test_a_moment_fades_in_at_once_and_its_beats_wait_for_their_layers(theatre, showdown):
    player = theatre.player
    player.advance(FADE - 1)
    assert player.item.opacity() > 0.99

    player.advance(1)  # too short a time to paint them all
    assert player.preparing
    assert player.item.now < 0

    player.advance(60_000)
    assert not player.preparing
    assert not player.hiding


def test_until_the_first_lid_lifts_the_laptop_looks_the_same_whoever_wins(host, theatre, tmp_path):
    def laptop(hands, name=""):
        game = theatre.open(Sitting(new_campaign(tmp_path / f"{name}{hands[1]}.campaign")))
        before_the_showdown(game, hands)
        host.controller.director.scene.settle()
        host.press("Space")
        if not theatre.player.hiding:
            host.press("Enter")
        assert theatre.player.hiding
        theatre.wait(1100)
        return game.state.auction.winner, host.words(), theatre.frame(SMALL)

    laptop(KATE_WINS, "first")  # Qt shades a large letter differently the first time
    (one, *seen), (other, *also_seen) = laptop(KATE_WINS), laptop(MICHELLE_WINS)

    assert (one, other) == (KATE, MICHELLE)
    assert seen == also_seen


def test_a_key_only_reveals_and_the_next_skips_and_does_its_job(host, theatre, showdown):
    step = showdown.state.step

    host.press("Space")
    assert showdown.state.step == step
    assert RESULT in host.words()
    assert theatre.player.item.now == theatre.player.item.script.end

    host.press("Space")
    assert showdown.state.step == step + 1
    assert theatre.player.item is None


def test_a_tap_only_reveals(host, theatre, showdown):
    step = showdown.state.step
    QTest.mouseClick(
        host.window.windowHandle(), Qt.MouseButton.LeftButton, pos=host.point_at("Give")
    )
    settle()

    assert (showdown.state.step, theatre.player.hiding) == (step, False)
    assert theatre.player.item


def test_undo_acts_at_once_and_takes_the_moment_with_it(host, theatre, showdown):
    host.press("Ctrl+Z")

    assert showdown.state.auction.stage == "declaring"
    assert (theatre.player.item, theatre.player.hiding, host.notice) == (None, False, "")


def test_when_the_screens_change_the_stage_shows_the_result_with_the_console(
    host, theatre, showdown
):
    theatre.wait(1000)

    host.controller.screens.changed.emit()
    settle()

    assert RESULT in host.words()
    assert theatre.player.item.now == theatre.player.item.script.end
    assert host.notice == ""


def test_a_death_fades_in_over_the_living_and_out_over_the_dead(host, theatre, campaign):
    game = theatre.open(Sitting(campaign))
    scene = host.controller.director.scene
    before = scene.panels

    game.kill(JAMES)
    theatre.wait(FADE // 2)
    assert scene.panels == before

    theatre.wait(theatre.player.item.script.end + FADE)
    assert scene.panels == scene.arrange(game.table.view()) != before


def test_no_screen_has_the_score_sheet_until_its_seal_is_broken(host, theatre, campaign):
    game = theatre.open(Sitting(campaign))
    game.open_sheet()
    assert "How it ended" not in host.words()

    theatre.wait(theatre.player.item.script.end + FADE)

    assert "How it ended" in host.words()


def test_f12_acts_at_once(host, theatre, showdown):
    host.press("F12")

    assert host.controller.director.scene is not host.controller.director.game_scene
    assert (theatre.player.item, theatre.player.hiding) == (None, False)


def test_a_move_from_elsewhere_reveals_first(host, theatre, showdown):
    showdown.play(JAMES, Give(to=KATE, beads=1))

    assert RESULT in host.words()
    assert theatre.player.item.now == theatre.player.item.script.end


def test_a_backlog_is_dropped(theatre, campaign):
    game = theatre.open(Sitting(campaign))
    game.kill(KATE, JAMES)

    theatre.wait(60_000)

    assert theatre.heard.count(Sound.BELL) == 1


def test_a_moves_moments_play_in_turn_and_hide_its_result_until_the_last(theatre, campaign):
    game = theatre.open(Gods(campaign).begin(opposed="KC"))
    game.draw("KC")
    first = theatre.player.item.script

    theatre.wait(first.end + 400)
    assert theatre.player.hiding
    theatre.wait(60_000)

    assert theatre.heard.index(Sound.HARP) < theatre.heard.index(Sound.THUNDER)
    assert not theatre.player.hiding


def test_the_question_that_made_a_move_is_gone_once_its_moment_has_shown_the_result(
    host, theatre, campaign
):
    theatre.open(Gods(campaign).begin())
    by_hand(host, ANA, "Travel", "1")
    assert theatre.player.hiding

    theatre.wait(60_000)

    assert not host.has("back")
    assert "Tragedy" in host.showing(PromptPanel)[0].accessibleName()


def test_the_headline_follows_another_s_move_while_a_question_is_open(host, theatre, campaign):
    game = theatre.open(Gods(campaign).begin())
    host.click(f"seat {ANA}")

    game.roll(1, seat=BEN)
    theatre.wait(60_000)

    assert host.has("die Travel")
    assert "Tragedy" in host.showing(PromptPanel)[0].accessibleName()


def test_a_letter_that_is_being_typed_is_not_lost_to_a_moment(host, theatre, campaign):
    game = theatre.open(Sitting(campaign))
    payer = before_the_showdown(game)
    host.press("F")
    field = host.window.focusWidget()
    game.play(payer, Declare())
    assert theatre.player.hiding

    host.press("X")

    assert field.text().lower() == "x"


def test_afterwards_the_stage_is_at_rest_and_as_it_would_have_been(host, theatre, showdown):
    scene = host.controller.director.scene

    theatre.wait(60_000)

    assert not theatre.player.clock.isActive()
    assert not scene.moving
    assert not [item for item in scene.items() if isinstance(item, MomentItem)]
    after = render_scene(scene, SMALL)
    host.controller.director.follow(showdown.table)
    assert after == render_scene(host.controller.director.scene, SMALL)


def test_a_moment_fades_from_the_stage_and_back_to_it(theatre, campaign):
    def colours():
        small = theatre.frame(SMALL).scaled(8, 4, mode=Qt.TransformationMode.SmoothTransformation)
        return bytes(small.constBits())

    def apart(one, other):
        return max(abs(a - b) for a, b in zip(one, other, strict=True))

    game = theatre.open(Sitting(campaign))
    before = colours()
    game.kill(KATE)
    first, end = colours(), theatre.player.item.script.end
    theatre.wait(FADE + end + HOLD)
    held = colours()
    theatre.wait(FADE - 16)
    last = colours()
    assert theatre.player.item
    theatre.wait(60_000)

    assert apart(first, before) < 6 and apart(last, colours()) < 30 < apart(held, colours())


def test_its_own_clock_plays_it_to_the_end(qtbot, host, theatre, campaign):
    game = theatre.open(Sitting(campaign))
    host.controller.settings.moments = "brisk"
    theatre.let_the_clock_run()
    game.kill(KATE)
    assert theatre.player.item

    qtbot.waitUntil(lambda: theatre.player.item is None, timeout=60_000)

    assert theatre.heard == [Sound.BELL]


def test_brisk_takes_half_as_long_and_off_has_no_moment(host, theatre, showdown):
    def length(key):
        showdown.table.undo()
        host.press("Esc", "S", key, "Esc")
        showdown.play(KATE, Declare(lucky=4))
        return theatre.wait(60_000)

    full, brisk = length("F"), length("B")

    assert brisk == pytest.approx(full / 2, abs=40)
    assert length("O") == 0
    assert RESULT in host.words()
    assert theatre.heard[-1] == Sound.DICE


def test_reduced_motion_fades_to_the_finished_picture_and_holds_it(theatre, campaign):
    accessibility.choose(accessibility.Accessibility(reduced_motion=True))
    game = theatre.open(Sitting(campaign))
    game.play(before_the_showdown(game), Declare(lucky=4))

    theatre.wait(128)
    first = theatre.frame(SMALL)
    assert not theatre.player.hiding
    assert theatre.player.item.now == theatre.player.item.script.end
    theatre.wait(2800)

    assert theatre.frame(SMALL) == first
    assert theatre.heard[-1] == Sound.CHORD


def test_an_old_epitaph_does_not_take_the_stage(theatre, campaign):
    game = theatre.open(Sitting(campaign))
    game.kill(KATE)
    death = game.table.told.occasions(1)[0]
    game.tell(13)
    theatre.wait(60_000)

    game.table.told.write(death.key, HOST, "Went down with it.")

    assert theatre.player.item is None


def test_the_mute_key_is_remembered_and_skips_nothing(host, theatre, showdown):
    host.press("F7")

    assert theatre.player.hiding
    assert not type(host.controller.settings).load().muted


def test_a_double_tap_leaves_the_moment_that_it_began(host, theatre, campaign):
    gods = theatre.open(Gods(campaign).begin())
    while not gods.quest.won:
        gods.host(Bypass() if gods.quest.open else NextScene())
    settle()
    step = gods.state.step

    QTest.mouseDClick(
        host.window.windowHandle(), Qt.MouseButton.LeftButton, pos=host.point_at("main")
    )
    settle()

    assert gods.state.step == step + 1
    assert theatre.player.item
