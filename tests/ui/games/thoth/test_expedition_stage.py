"""Every moment of an expedition can be read from a sofa, and shows no secret."""

from random import Random

import pytest
from PySide6.QtCore import QPointF, QSize
from PySide6.QtGui import QImage, QPainter

from companion.games.thoth.tables import emblems
from companion.store.campaign import Campaign
from companion.table.sample import write_sample
from companion.table.table import Table
from companion_ui.commands.screenshot import picture
from companion_ui.games import scene_for
from companion_ui.games.thoth.emblems import draw_emblem
from companion_ui.screens.stage_director import StageDirector
from companion_ui.stage.snapshot import render_scene
from tests.support.expedition import FENNICK, Trip
from tests.support.legibility import AWKWARD_NAMES, faults
from tests.support.marks import room
from tests.support.sitting import new_campaign

SIZE = QSize(960, 540)


@pytest.fixture
def scene(qapp):
    scene = scene_for("thoth")
    yield scene
    scene.settle()


def variety(scene):
    """What makes one picture differ in layout from another."""
    if scene.kind != "exploring":
        return scene.kind, getattr(scene, "sheet", None) is None
    middle = bool(scene.city), bool(scene.sheet), scene.outcome and len(scene.outcome.dice)
    return middle, min(len(scene.badness), 3), min(len(scene.foes), 3), bool(scene.tray.owed)


@pytest.mark.parametrize(("seats", "extra"), [(5, 3), (8, 6)])
def test_every_mix_of_monsters_omens_and_dice_is_legible(read, campaign, seats, extra):
    trip = Trip(campaign, AWKWARD_NAMES[:seats], extra=extra)
    views = {"blank": trip.table.view()}
    trip.host("QuickFill", part="everything")
    for _ in trip.wander(Random(seats), 160):
        views[variety(trip.scene)] = trip.table.view()

    assert len(views) >= 8
    for view in views.values():
        assert faults(read(view)) == []


@pytest.mark.parametrize(("game", "explorers"), [(None, 5), (1, 14)])
def test_the_sample_names_every_explorer_in_full(read, tmp_path, game, explorers):
    write_sample("thoth", tmp_path / "sample.campaign")
    with Campaign.open(tmp_path / "sample.campaign") as campaign:
        view = Table.open(campaign, game).view()
    written = read(view)

    assert len(view.scene.party) == explorers and faults(written) == []
    assert {tile.name for tile in view.scene.party} | {"Lantern Crab"} <= {w.text for w in written}


def test_every_emblem_is_a_picture_of_its_own(qapp):
    def drawn(emblem):
        image = QImage(64, 64, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            draw_emblem(painter, QPointF(32, 32), 30, emblem)
        return bytes(image.constBits())

    assert len(set(map(drawn, emblems()))) == len(emblems()) == 28


def test_games_that_differ_only_in_the_gms_secrets_look_the_same(qapp, tmp_path):
    def pictures(name, hidden, wound, meaning, cellar):
        with new_campaign(tmp_path / f"{name}.campaign") as campaign:
            trip = Trip(campaign).set_out()
            level = trip.table.new_map()
            level.add(trip.state.gm, "shared", room(0, 0, 256, 256))
            level.add(trip.state.gm, "prepared", room(*cellar))
            level.add(trip.state.gm, "notes", room(*cellar))
            trip.gm("UseMap", map=level.number)
            trip.gm("MoveHidden", token=trip.meet(hidden, "HideMonster"), x=wound * 30, y=64)
            trip.gm("CorrectMonster", monster=trip.meet("Troll"), health=wound)
            trip.gm("Announce", omen="Singing")
            trip.gm("NoteMeaning", meaning=meaning)
            log = [(told.text, told.quote) for told in trip.table.journal().latest()]
            stage = picture(trip.table, "stage", SIZE), log, trip.table.actions()
            trip.gm("PublishMap")
            return stage, picture(trip.table, "stage", SIZE)

    one = pictures("one", "Bat", 3, "Sirens", (512, 0, 640, 128))
    other = pictures("other", "Hellmaid", 7, "Only the wind", (-900, 400, -512, 640))

    assert one[0] == other[0] and one[1] != other[1]


def test_the_dice_land_before_the_stage_shows_what_they_decide(qapp, campaign):
    trip, director = Trip(campaign).set_out(), StageDirector()
    director.follow(trip.table)
    scene, strip = director.scene, (0, 420, 960, 120)
    trip.will_roll("666", "2")
    trip.gm("Defend", explorer=FENNICK, doom=True)
    rolling = render_scene(scene, SIZE)
    scene.clock.setCurrentTime(scene.clock.duration())

    assert rolling.copy(650, 110, 270, 30) != render_scene(scene, SIZE).copy(650, 110, 270, 30)
    assert render_scene(scene, SIZE).copy(*strip) == picture(trip.table, "stage", SIZE).copy(*strip)
    assert "owed" in scene.panels and not scene.moving
    director.follow(None)


def test_at_a_small_table_each_name_stays_close_to_what_they_play(read, campaign):
    trip = Trip(campaign, ("Ana", "Bo")).set_out()
    trip.host("ShowCity")
    ink = {written.text: written.ink for written in read(trip.table.view())}

    assert 0 < ink["Game Master"].top() - ink[trip.state.name(trip.state.gm)].bottom() < 30
