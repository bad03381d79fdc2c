"""Faces and the poster, with real clicks on the console and in the scenario editor."""

import pytest
from PIL import Image
from PySide6.QtGui import QGuiApplication, QImage

from companion.games.cage_match.authoring.toml_writer import as_toml
from companion.games.cage_match.scenarios.library import load_scenario
from companion.portraits.backdrops import backdrop_picture
from companion_ui.stage.snapshot import render_scene
from tests.support.host import settle

pytestmark = pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints")

ILSE = "cast:Ilse"


def stage(host):
    scene = host.controller.director.scene
    scene.settle()
    return render_scene(scene, host.window.size())


def photo(folder):
    Image.new("RGB", (300, 200), "#20C040").save(path := folder / "me.png")
    return path


def test_a_face_is_reshuffled_picked_pictured_and_put_back(host, tmp_path):
    host.controller.open_sample("cage-match")
    chosen, first = host.table.portraits.chosen, stage(host)
    host.click("menu", "faces", ILSE)
    host.press("R")
    shuffled = chosen[ILSE]
    host.press("R")
    assert chosen[ILSE] != shuffled and stage(host) != first

    host.click("part hat", "choice stetson")
    assert chosen[ILSE]["hat"] == "stetson"

    (tmp_path / "notes.png").write_text("Buy milk")
    host.click("use a picture")
    host.choose(tmp_path / "notes.png")
    assert "notes.png is not a picture" in host.notice and not chosen[ILSE].picture
    host.drop(photo(tmp_path))
    green = chosen[ILSE].picture
    red = QImage(64, 64, QImage.Format.Format_RGB32)
    red.fill("red")
    QGuiApplication.clipboard().setImage(red)
    host.press("Ctrl+V")
    QGuiApplication.clipboard().clear()
    assert green and chosen[ILSE].picture not in ("", green)

    host.press("F", "Esc", "Esc")
    assert (chosen, host.window.overlays, stage(host)) == ({}, [], first)


def test_the_dialog_goes_back_to_everyone_when_its_character_is_undone(host):
    host.controller.open_sample("gods")
    hero = next(key for key in host.table.portraits.busts(None) if key.startswith("hero"))
    host.click("menu", "faces", hero)
    host.table.go_to(0)
    settle()
    assert not host.has("reshuffle") and "Nobody has a face yet" in host.words()


def test_the_poster_is_saved_from_the_menu(host, tmp_path):
    host.controller.open_sample("thoth")
    host.click("menu", "the poster", "save poster")
    host.choose(tmp_path / "Friday 12.03")
    assert Image.open(tmp_path / "Friday 12.03.png").width == 1200


def test_the_editor_chooses_a_backdrop_a_wardrobe_and_a_face(host, tmp_path):
    host.click("scenarios", "write")
    draft = host.window.page.binding.draft
    host.click("backdrop", "The sea bed", "wardrobe", "option bronze")
    assert (draft.get(("backdrop",)), draft.get(("wardrobe",))) == ("trench", "bronze")
    host.click("backdrop", "use a picture")
    host.choose(photo(tmp_path))
    host.click("tab cast", "add cast")
    host.type("Ada")
    host.click("cast 0 face", "part hat", "choice laurel", "close")

    draft.put(("title",), "Mine")
    draft.append(("sheet",), {"text": "Part", "lines": [{"text": "Wave", "points": 1}]})
    (path := tmp_path / "mine.toml").write_text(as_toml(draft.scenario()), "utf-8")
    scenario = load_scenario(str(path))
    assert backdrop_picture(scenario.backdrop) and scenario.cast[0].face["hat"] == "laurel"
