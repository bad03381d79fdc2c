"""Every choice can still be read on a lone laptop when there are many to choose from."""

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from companion.games.gods.rules.favour import Cross
from companion.games.gods.rules.scenes import ExtraSceneByHand, Relabel
from tests.support.buttons import check_buttons
from tests.support.gods import BEN, PATRON, STRANGER, Gods, roll_by_hand
from tests.support.host import settle
from tests.support.sitting import new_campaign


class Lines(QPainter):
    def drawText(self, point, text):
        self.lines.append(text)


def painted(tile):
    """The words that really get onto a tile, at the size that it has."""
    page = QImage(1, 1, QImage.Format.Format_RGB32)
    painter = Lines(page)
    painter.lines = []
    tile.draw_face(painter, QRectF(tile.rect()))
    painter.end()
    return " ".join(painter.lines)


@pytest.fixture
def crowded(host, tmp_path):
    """Opens a quest of seven heroes, as `arrange` leaves it."""

    def open_after(arrange):
        path = tmp_path / "crowded.campaign"
        with new_campaign(path) as campaign:
            arrange(Gods(campaign, 7).begin(opposed="KC"))
        host.controller.open(path, resume=True, fresh=True)
        settle()
        return host

    return open_after


def test_four_open_challenges_can_be_told_apart(crowded):
    labels = ("Sleeping Vale", "Whisper Stones", "Siege of Ankor", "Hungry Cyclops")

    def arrange(gods):
        gods.host(*[ExtraSceneByHand(die=1)] * 3)
        gods.host(*(Relabel(which=index, label=label) for index, label in enumerate(labels)))

    host = crowded(arrange)
    host.click("seat 2", "where 1")
    assert tuple(painted(host.find(f"where {index}")) for index in range(4)) == labels
    roll_by_hand(host, "Travel", "2")
    assert [challenge.tokens for challenge in host.state.quest.open] == [1, 2, 1, 1]


def test_a_distraction_says_from_which_of_many_heroes(crowded):
    host = crowded(lambda gods: gods.host(Cross(hero=0, god=STRANGER)))
    host.press("I", "2")
    roll_by_hand(host, "Craft", "6")
    assert "Nyssa, from Gaia" in painted(host.find("option 5"))
    host.press("Enter")
    assert host.state.heroes[BEN].standing(STRANGER) == "Apathetic"


@pytest.mark.parametrize("enemies", [("QD", "JD"), ("QD", "JD", "QC", "JC", "KH", "QH", "JH")])
def test_each_of_several_enemies_shows_its_name_and_its_price_before_it_steps_in(crowded, enemies):
    def arrange(gods):
        for enemy in enemies:
            gods.weave(PATRON, enemy, "Enemy")
        gods.weave("KC", STRANGER, "Ally").draw(STRANGER, "neither")

    host = crowded(arrange)
    host.press("E")
    assert painted(host.find("option QD")).endswith("Melisse owes Nyssa")
    assert painted(host.find("option KC")).endswith("Brontor owes Nyssa, in place of Ally")
    check_buttons(host)
    host.click("source 7", "option KC")
    assert host.state.quest.object.tokens == 2
    assert host.state.link("KC", STRANGER) == "Owing"


def test_every_free_card_is_in_view_for_each_new_god_in_a_short_window(host):
    host.window.resize(1366, 700)
    host.press("Enter")
    host.type("Rachel, Adam, Tim, Gage")
    host.press("Enter")
    host.click("kind gods", "start")
    for _ in range(3):
        last = host.find("option JS")
        assert last.visibleRegion().boundingRect() == last.rect()
        host.press("Enter", "Enter", "Enter")
        host.click("option none")
    assert len(host.state.named) == 3
