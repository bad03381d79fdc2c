"""Every page of the stage can be read from a sofa, and shows no secret."""

from dataclasses import replace
from random import Random
from typing import get_args

import pytest
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter

from companion.games.gods.game import GAME
from companion.games.gods.rules.actions import Act
from companion.games.gods.rules.corrections import WriteDeed
from companion.games.gods.rules.favour import Please
from companion.games.gods.setup import Setup
from companion.games.gods.tables import HAZARDS, TARGETS
from companion.games.gods.views import history as saga_history
from companion.games.gods.views.prompt import Name, situation
from companion.rules.chance import Seeded
from companion.rules.offers import Text
from companion.table.table import Table
from companion_ui.commands.screenshot import picture
from companion_ui.games import scene_for
from companion_ui.games.gods.art.challenges import draw_picture
from companion_ui.games.gods.stage.selection import StageSelection
from tests.support.gods import SECRETS, WEIGHTS, Gods, play_quests, sample_table, with_secret
from tests.support.legibility import faults
from tests.support.sitting import NAMES, new_campaign

MOMENTS = set(get_args(Name))
GAZES = (
    *(
        StageSelection(page)
        for page in ("quest", "tapestry", "standings", "heroes", "campaign", "recap")
    ),
    *(
        StageSelection("tapestry", "KS"),
        StageSelection("tapestry", "KS", "JD"),
        StageSelection("tapestry", era=0),
    ),
    *(StageSelection("tapestry", era=1), StageSelection(weighing=2)),
)


@pytest.fixture
def scene(qapp):
    scene = scene_for("gods")
    yield scene
    scene.settle()


def test_every_moment_of_random_play_is_legible_with_every_text_at_its_longest(
    scene, read, campaign, monkeypatch
):
    checked = Text.checked
    monkeypatch.setattr(
        Text, "checked", lambda f, text: checked(f, f"{text} {'Wide name ' * 60}"[: f.longest])
    )
    table = Table.start(campaign, GAME, Setup(), NAMES[:8], Seeded(b"stage"))
    views, weights = {}, WEIGHTS | {"ClosePantheon": 0}
    for _ in play_quests(table, Random(8), 10, weights):
        if situation(table.state).name == "founded":
            weights["ClosePantheon"] = 1
        quest, action = table.state.quest, table.state.action
        shape = quest and (len(quest.open), action and action.effects and len(action.effects.steps))
        if (key := (situation(table.state).name, shape)) not in views:
            views[key] = table.view()
        if {name for name, _ in views} >= MOMENTS:
            break
    assert {name for name, _ in views} >= MOMENTS
    for key, view in views.items():
        assert faults(read(view)) == [], key
    past = saga_history.whole(table.state, table.journal())
    for selection in GAZES:
        scene.look(replace(selection, history=past))
        assert faults(read(table.view())) == [], selection


def test_each_kind_of_challenge_has_a_picture_of_its_own(qapp):
    def pixels(draw, subject):
        image = QImage(68, 104, QImage.Format.Format_RGB32)
        image.fill(0)
        with QPainter(image) as painter:
            draw(painter, QRectF(image.rect()), subject)
        return bytes(image.constBits())

    pictures = {pixels(draw_picture, kind) for kind in (*HAZARDS, *TARGETS)}
    assert len(pictures) == 14


def test_a_result_arrives_after_its_steps_and_the_threats_move_last(scene, campaign):
    table = sample_table(campaign, NAMES[:4])
    scene.show_view(table.view())
    earlier, before = scene.panels, table.view()
    table.play(3, Act(trait="Speech", face=1))
    scene.show_view(table.view())
    starts = {m.name: m.start for m in scene.choreograph(before, table.view(), earlier, ())}
    order = [starts[name] for name in ("piece", "step 0", "step 1", "result", "former stop 1")]
    assert scene.moving and order == sorted(set(order))


@pytest.mark.parametrize("name", SECRETS)
def test_a_secret_changes_no_pixel_of_either_window(qapp, tmp_path, name):
    def pictures(variant):
        with new_campaign(tmp_path / f"{variant}.campaign") as campaign:
            table = with_secret(campaign, name, variant)
            return [picture(table, view, QSize(1366, 768)) for view in ("stage", "console")]

    assert pictures(0) == pictures(1)


def test_heroes_who_move_alike_with_a_god_are_named_together(read, campaign):
    gods = Gods(campaign, 4).begin().stand("QS", "Pleased").host(Please(hero=0, god="QS"))
    words = " ".join(each.text for each in read(gods.table.view()))
    assert "Ana: Pleased to Patron. Ben, Cy and Dee: Apathetic to Watching." in words


def test_a_pile_of_face_down_cards_is_counted_as_cards_and_not_like_threats(read, campaign):
    words = [each.text for each in read(Gods(campaign, 7).begin().table.view())]
    assert (words.count("?"), words.count("×3")) == (3, 1)


def test_the_heroes_sheets_share_one_size_of_type(scene, campaign):
    def sizes():
        scene.show_view(gods.table.view())
        return {scene.panels[f"sheet {seat}"].options["roomy"] for seat in gods.state.heroes}

    gods = Gods(campaign).begin().finish()
    scene.look(StageSelection("heroes"))
    before = sizes()
    for n, river in enumerate(("Styx", "Lethe", "Acheron"), 1):
        gods.play(2, WriteDeed(which=n, words=f"Swam the {river} twice, in armour, at night"))
    assert len(before) == len(sizes()) == 1 and before != sizes()
