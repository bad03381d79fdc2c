"""What every moment holds to, in every game."""

from itertools import pairwise
from random import Random

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage, QTransform

from companion.games.cage_match.rules.beads import Green
from companion.games.cage_match.rules.showdown import Declare, ReportCount
from companion.games.cage_match.views import moments as cage_match
from companion.games.gods.views import moments as gods
from companion.games.thoth.views import moments as thoth
from companion.rules.moments import Fate, Moment
from companion_ui.games import scene_for
from companion_ui.stage.snapshot import render_scene
from companion_ui.theme import accessibility
from tests.gallery.frame.tours import PARTIES
from tests.support import any_game
from tests.support.legibility import Reader, faults
from tests.support.moments import TOURS, Audience, before_the_showdown
from tests.support.sitting import JAMES, KATE, Sitting

MODULES = {"cage-match": cage_match, "gods": gods, "thoth": thoth}


@pytest.fixture(autouse=True)
def usual_accessibility(qapp):
    yield
    accessibility.choose(accessibility.Accessibility())


class LevelReader(Reader):
    """Holds a tilted card level, since the boxes round slanting lines overlap when they do not."""

    def drawText(self, point, text):
        tilted = self.worldTransform()
        scale = abs(tilted.determinant()) ** 0.5
        self.setWorldTransform(QTransform(scale, 0, 0, scale, tilted.dx(), tilted.dy()))
        super().drawText(point, text)
        self.setWorldTransform(tilted)


def panels_at(script, now):
    return [script.ground, *(layer.panel for layer in script.layers if layer.pose(now))]


def written_at(script, now):
    """The words on show. A headline's shadow counts as the headline."""
    page, found = QImage(1, 1, QImage.Format.Format_RGB32), []
    with LevelReader(page) as reader:
        for panel in panels_at(script, now)[1:]:
            reader.bounds, reader.written = panel.bounds, []
            panel.paint(reader)
            shadowed = (
                panel.draw.__name__ == "draw_headline" and not accessibility.now().high_contrast
            )
            found += reader.written[: len(reader.written) // 2] if shadowed else reader.written
    return found


@pytest.mark.parametrize("party", PARTIES)
@pytest.mark.parametrize("kind", TOURS)
def test_the_tour_meets_every_kind_of_moment_and_each_is_legible(campaign, kind, party):
    met, wrong = set(), []
    for name, _, moment in TOURS[kind](campaign, PARTIES[party]):
        met.add(type(moment))
        for easier in (False, True):
            accessibility.choose(
                accessibility.Accessibility(larger_text=easier, high_contrast=easier)
            )
            script = scene_for(kind).script_for(moment)
            written = written_at(script, script.end)
            wrong += [f"{name}: {fault}" for fault in faults(written)]
            assert written and script.sounds
            assert script.reveals_at <= script.end

    kinds = (one for one in vars(MODULES[kind]).values() if isinstance(one, type))
    assert met == {one for one in kinds if issubclass(one, Moment) and one is not Moment}
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize("kind", TOURS)
def test_nothing_flashes(campaign, kind):
    """Flashing is three or more sudden changes of a tenth in the whole stage’s brightness."""
    for name, _, moment in TOURS[kind](campaign, PARTIES["fewest"]):
        scene = scene_for(kind)
        item, levels = scene.begin_moment(scene.script_for(moment)), []
        for now in range(0, item.script.end + 100, 100):
            item.seek(now)
            grey = render_scene(scene, QSize(64, 36)).convertToFormat(
                QImage.Format.Format_Grayscale8
            )
            levels.append(sum(grey.constBits()) / (64 * 36 * 255))
        steps = [after - before for before, after in pairwise(levels)]
        swings = [step for step in steps if abs(step) > 0.1]
        assert len(swings) <= 2, name


@pytest.mark.parametrize("kind", TOURS)
def test_whatever_is_played_its_moments_can_be_staged(campaign, caplog, kind):
    table = any_game.start(campaign, kind)
    stage, scene, random, met = Audience(table), scene_for(kind), Random(3), set()
    for _ in range(250):
        any_game.play_on(table, random)
        for moment in stage.moments:
            met.add(type(moment))
            script = scene.script_for(moment)
            assert written_at(script, script.end)

    assert len(met) >= 3
    assert not caplog.records


def pills(script, now):
    shown = panels_at(script, now)
    return [panel.args[0] for panel in shown if panel.draw.__name__ == "draw_pill"]


def plates(script):
    shown = (layer.panel for layer in script.layers)
    return [panel.args[0].lines[0] for panel in shown if panel.draw.__name__ == "_draw_plate"]


def test_lids_open_from_the_lowest_bid_and_the_plate_counts_ties(campaign):
    game = Sitting(campaign)
    stage = Audience(game.table)
    game.play(before_the_showdown(game), Declare(lucky=4))

    script = scene_for("cage-match").script_for(*stage.moments)

    assert plates(script) == [
        "The most 4s wins",
        "Michelle needs one 4",
        "John needs three 4s",
        "Kate needs three 4s",
        "Kate wins: the line stands",
    ]
    assert sorted(pills(script, script.end)) == ["One 4", "One 4", "Three 4s", "Wins: three 4s"]


@pytest.mark.parametrize("seed", range(12))
def test_the_crown_ends_on_the_winner_that_the_rules_name(campaign, seed):
    random = Random(seed)
    game = Sitting(campaign, names=PARTIES["most"][: random.randint(2, 8)])
    hands = ["".join(random.choices("1234", k=6)) for _ in game.state.present]
    stage, payer = Audience(game.table), before_the_showdown(game, hands)
    if seed % 3 == 0:
        game.play(payer := JAMES, Green())
    game.play(payer, Declare())

    script = scene_for("cage-match").script_for(*stage.moments)

    shown = panels_at(script, script.end)
    (rim,) = (panel.rect for panel in shown if panel.draw.__name__ == "draw_rim")
    (crowned,) = (
        p.args[0] for p in shown if p.draw.__name__ == "draw_wide" and p.rect.contains(rim)
    )
    assert crowned.who.player == game.state.name(game.state.auction.winner)


def test_real_dice_get_the_short_showdown_once_they_are_counted(campaign):
    game = Sitting(campaign, names=PARTIES["fewest"])
    game.table.send(JAMES, "SwitchDice", {})
    stage = Audience(game.table)
    game.tell()
    game.auction(JAMES, 1, 2)
    game.play(KATE, Declare())
    assert stage.moments == []

    game.play(JAMES, ReportCount(count=6))

    (moment,) = stage.moments
    assert (type(moment), moment.winner.player) == (cage_match.Decided, "Tomas")
    assert scene_for("cage-match").script_for(moment).reveals_at == 0


def test_a_death_that_is_taken_back_is_no_return(campaign):
    game = Sitting(campaign)
    stage = Audience(game.table)
    game.kill(KATE)
    assert [type(moment) for moment in stage.moments] == [Fate]

    game.table.send(KATE, "NeverDied", {})

    assert stage.moments == []
