"""Two games that differ in one secret give the same frames and the same sounds."""

import pytest
from PySide6.QtCore import QSize

from companion.games.cage_match.rules.showdown import Declare
from companion.store.settings import Settings
from companion.table.table import Table
from companion_ui.screens.moment_player import MomentPlayer
from companion_ui.screens.stage_director import StageDirector
from companion_ui.stage.snapshot import render_scene
from tests.support import gods, secrets
from tests.support.expedition import Trip
from tests.support.moments import before_the_showdown
from tests.support.sitting import JOHN, KATE, Sitting, new_campaign

SMALL, STEP = QSize(320, 180), 400


class Camera:
    """A real stage, which notes its sounds and frames through each move from now on."""

    def __init__(self, table):
        self.film, self.moments, self._director = [], 0, StageDirector()
        self._player = MomentPlayer(self._director, Settings(), self.film.append)
        self._player.clock.blockSignals(True)
        self._director.follow(table)

        def play_and_watch(*arguments, **options):
            Table.play(table, *arguments, **options)
            self._watch()

        table.play = play_and_watch

    def _watch(self):
        player, scene = self._player, self._director.scene
        self.moments += bool(player.item)
        while player.item:
            scene.settle()
            if player.item.now < player.item.script.end + STEP:
                self.film.append((player.hiding, render_scene(scene, SMALL)))
            player.advance(STEP)
        scene.settle()  # or its clock may still be running when another thread collects it


def cage_match(name):
    def play(campaign, variant, watch):
        secrets.PAIRS[name](campaign, variant, watch)

    return play


def showdown_of_hidden_monsters(campaign, variant, watch):
    game = Sitting(campaign, "destroy-all-buildings")
    secrets.monster_concept(game, variant)
    watch(game.table)
    game.play(before_the_showdown(game), Declare(lucky=4))


def tragedy_on_a_secret_road(campaign, variant, watch):
    saga = gods.Gods(campaign)
    saga.roll_quest("46", "33", ("123", "156")[variant])
    watch(saga.table)
    saga.host(gods.Brief(), gods.NextScene()).roll(1)


def saga(name):
    def play(campaign, variant, watch):
        game = gods.Gods(campaign)
        watch(game.table)
        gods.SECRETS[name](game, variant)

    return play


def hidden_monster(campaign, variant, watch):
    trip = Trip(campaign).set_out()
    watch(trip.table)
    species = list(trip.state.species)
    trip.meet(species[variant], "HideMonster")
    trip.gm("CorrectMonster", monster=trip.meet(species[0]), health=0)
    for face in "33":
        trip.will_roll(face)
        trip.host("Doom")


PAIRS = {
    **{
        name: cage_match(name)
        for name in (
            "dice_after_a_green_bead",
            "dice_of_a_non_bidder_after_the_showdown",
            "dice_after_a_white_bead",
            "dice_voided_by_a_black_bead",
            "dice_of_a_challenge_finished_aloud",
            "sheet_at_the_final_facts",
            "lines_not_yet_read_aloud",
            "monster_never_revealed",
        )
    },
    **{name: saga(name) for name in ("reason_never_told", "intervention_s_token")},
    **{
        play.__name__: play
        for play in (showdown_of_hidden_monsters, tragedy_on_a_secret_road, hidden_monster)
    },
}


@pytest.fixture
def film(qapp, tmp_path_factory):
    def film(play, variant):
        cameras = []
        with new_campaign(tmp_path_factory.mktemp("film") / "a.campaign") as campaign:
            play(campaign, variant, lambda table: cameras.append(Camera(table)))
        assert cameras[0].moments
        return cameras[0].film

    return film


@pytest.mark.parametrize("name", PAIRS)
def test_a_secret_changes_no_frame_and_no_sound(film, name):
    one, other = film(PAIRS[name], 0), film(PAIRS[name], 1)
    if one != other:  # Qt shades a large letter differently the first time
        one = film(PAIRS[name], 0)

    assert one == other


def test_a_public_difference_does(film):
    def play(campaign, variant, watch):
        game = Sitting(campaign)
        watch(game.table)
        game.kill((KATE, JOHN)[variant])

    assert film(play, 0) != film(play, 1)
