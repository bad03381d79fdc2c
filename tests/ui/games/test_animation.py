"""Cues only decorate: a scene is right from its view alone."""

from PySide6.QtCore import QSize

from companion.games.cage_match.rules.auction import Bid, Challenge, DropOut, Peek
from companion.games.cage_match.rules.beads import Black, Give, White
from companion.games.cage_match.rules.facts import Cues
from companion.games.cage_match.rules.fates import Fate
from companion.games.cage_match.rules.scoring import GoOn
from companion.games.cage_match.rules.showdown import Declare
from companion.games.cage_match.rules.turns import Speak
from companion.rules.happenings import Cue
from companion.rules.seats import HOST
from companion_ui.games import scene_for
from companion_ui.games.cage_match.stage.play_layout import mat_places
from companion_ui.stage.snapshot import render_scene
from companion_ui.theme import motion
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE

KINDS = tuple(Cues)
SCORING = ("claim", "unseal", "winner")


def picture(scene):
    return render_scene(scene, QSize(640, 360))


def drawn_alone(view):
    fresh = scene_for("cage-match")
    fresh.show_view(view)
    assert not fresh.moving
    return picture(fresh)


def follow(scene, sitting):
    """Shows each move on the scene, and returns the list in which its cues are gathered."""
    heard = []

    def watch(happenings):
        scene.settle()
        heard[:] = [told.cue for told in happenings if told.cue]
        scene.show_view(sitting.table.view(), heard)

    scene.show_view(sitting.table.view())
    sitting.table.watch(watch)
    return heard


def assert_moves_then_rests(scene, view):
    frames = []
    for share in (0.15, 0.4):
        assert scene.moving
        scene.clock.setCurrentTime(int(scene.clock.duration() * share))
        frames.append(picture(scene))
    scene.settle()

    assert not scene.moving
    assert frames[0] != frames[1]
    assert frames[0] != picture(scene)
    assert picture(scene) == drawn_alone(view)


def test_every_cue_at_the_table_moves_something_and_leaves_no_trace(scene, sit):
    sitting = sit()
    cues, seen = follow(scene, sitting), set()
    sitting.will_roll("112345", "666123", "122345", "123456")
    for seat, move in (
        (KATE, Give(to=JOHN, beads=5)),
        (KATE, Give(to=JOHN, beads="green")),
        (KATE, Speak(text="The lamps go out.")),
        (JAMES, Challenge()),
        (JAMES, Peek()),
        (JAMES, Bid(beads=7)),
        *((seat, DropOut()) for seat in (MICHELLE, JOHN, KATE)),
        (JAMES, Declare(lucky=6)),
        (JOHN, White(to=KATE)),
        (MICHELLE, Black()),
        (JOHN, Fate()),
    ):
        sitting.play(seat, move)
        if cues:
            seen |= {cue.kind for cue in cues}
            assert_moves_then_rests(scene, sitting.table.view())

    assert seen == set(KINDS) - set(SCORING)


def test_the_score_sheet_moves_on_its_cues_and_leaves_no_trace(scene, sit):
    sitting, cues, seen = sit(), [], set()
    sitting.open_sheet(aloud=True)
    scene.show_view(sitting.table.view())
    sitting.table.watch(lambda told: cues.extend(one.cue for one in told if one.cue))
    script = [
        lambda: sitting.play(HOST, GoOn()),
        lambda: sitting.claim(sitting.state.first, "One of two left alive"),
        lambda: (
            sitting.go_on_to("review"),
            sitting.uphold_doubted_claims(),
            cues.clear(),
            sitting.go_on_to("result"),
        ),
    ]

    for play in script:
        cues.clear()
        play()
        scene.show_view(sitting.table.view(), cues)
        seen |= {cue.kind for cue in cues}
        assert_moves_then_rests(scene, sitting.table.view())

    assert seen == set(SCORING)


def test_given_beads_fly_from_one_mat_to_the_other(scene, sit):
    sitting = sit()
    follow(scene, sitting)
    at_rest = set(scene.items())

    sitting.play(KATE, Give(to=MICHELLE, beads=1))

    (bead,) = set(scene.items()) - at_rest
    kate, _, michelle, _ = mat_places(4)
    assert kate.contains(bead.sceneBoundingRect().center())
    scene.clock.setCurrentTime(motion.BEAD_FLIGHT - 1)
    assert michelle.contains(bead.sceneBoundingRect().center())


def test_the_winner_is_not_named_until_the_dice_lie_still(scene, sit):
    def middle():
        return picture(scene).copy(200, 0, 240, 360)

    sitting = sit()
    follow(scene, sitting)
    sitting.will_roll("112345", "666123", "122345", "123456")
    sitting.play(KATE, Speak())
    sitting.play(JAMES, Challenge())
    sitting.play(JAMES, Bid(beads=7))
    for seat in (MICHELLE, JOHN, KATE):
        sitting.play(seat, DropOut())
    scene.settle()
    undecided = middle()

    sitting.play(JAMES, Declare(lucky=6))

    scene.clock.setCurrentTime(scene.clock.duration() - 1)
    assert middle() == undecided
    scene.settle()
    assert middle() != undecided


def test_an_animation_ends_by_itself(qtbot, scene, sit):
    sitting = sit()
    follow(scene, sitting)

    with qtbot.waitSignal(scene.clock.finished):
        sitting.play(KATE, Give(to=JOHN, beads=40))
        assert scene.clock.duration() <= motion.BEADS_IN_ALL

    assert not scene.moving
    assert picture(scene) == drawn_alone(sitting.table.view())


def test_views_that_interrupt_an_animation_are_harmless(scene, game_of):
    for number, step in enumerate(game_of(3)):
        scene.show_view(step.view, step.cues)
        if scene.moving:
            scene.clock.setCurrentTime(120)
        if step.cues and number % 5 == 0:
            picture(scene)
            scene.settle()
            assert picture(scene) == drawn_alone(step.view), step.moment


def test_a_cue_about_nothing_on_the_stage_is_harmless(scene, game_of):
    cues = [Cue(kind=kind, seat=seat, to=98, count=3) for kind in KINDS for seat in (1, 99, None)]
    for view in {step.view.scene.kind: step.view for step in game_of(3)}.values():
        scene.show_view(view, cues)
        scene.settle()

        assert picture(scene) == drawn_alone(view)


def test_reduced_motion_is_a_short_cross_fade_in_which_nothing_travels(scene, sit):
    sitting = sit()
    scene.reduced_motion = True
    follow(scene, sitting)

    sitting.play(KATE, Give(to=JOHN, beads=5))

    assert scene.clock.duration() == motion.CROSS_FADE
    scene.clock.setCurrentTime(motion.CROSS_FADE // 2)
    assert all(item.pos().isNull() for item in scene.items())
    assert_moves_then_rests(scene, sitting.table.view())
