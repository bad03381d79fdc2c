"""A campaign is copied in from paper, by real clicks and keys."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtTest import QTest

from companion.games.gods.cards import FACES
from companion.games.gods.tables import STANDINGS, TRAITS
from tests.support import paper
from tests.support.host import settle


@pytest.fixture
def fresh(host):
    host.press("Enter")
    host.type(", ".join(paper.PLAYERS))
    host.press("Enter")
    host.click("kind gods", "start")
    host.taps = 0
    return host


def write(host, name, text):
    host.click(name)
    host.type(text)


def tap_trait(host, name, value):
    host.point_at(name)
    scale = host.find(name)
    place = scale.place_of(value, QRectF(scale.rect())).center().toPoint()
    at = scale.mapTo(host.window, place)
    QTest.mouseClick(host.window.windowHandle(), Qt.MouseButton.LeftButton, pos=at)
    host.taps += 1


def test_twelve_gods_twenty_links_three_heroes_and_six_quests_take_at_most_100_taps(fresh):
    host = fresh
    host.click("From paper")
    for card, god in paper.GODS.items():
        write(host, f"god {card}", god)
    for link in set(paper.LINKS.values()):
        cells = (f"link {a} {b}" for (a, b), one in paper.LINKS.items() if one == link)
        host.click(f"mark link {link}", *cells)
    for standing in ("Patron", "Pleased", "Offended", "Enemy"):
        host.click(f"mark {standing}")
        for seat, gods in paper.STANDINGS.items():
            host.click(*(f"standing {god} {seat}" for god in gods if gods[god] == standing))
    for seat, (name, traits, gifts) in paper.HEROES.items():
        write(host, f"hero {seat}", name)
        for trait, value in zip(TRAITS, traits, strict=True):
            if value:
                tap_trait(host, f"trait {seat} {trait}", value)
        for number, gift in enumerate(gifts):
            write(host, f"gift {seat} {number}", gift)
    for number, quest in enumerate(paper.QUESTS):
        for field, text in zip(("title", "date", "goal"), quest, strict=True):
            write(host, f"{field} {number}", text)
    host.click(f"outcome {paper.ABANDONED}", "bring in")

    assert host.taps <= 100
    paper.check_brought_in(host.state)
    assert host.state.step == 1 and not host.has("From paper")
    assert host.table.view().progress == "After quest 6"


def test_it_is_done_by_tab_alone_in_one_pass_down_the_page(fresh):
    host, typed = fresh, {f"god {card}": god for card, god in paper.GODS.items()}
    keys = {f"link {a} {b}": link[0] for (a, b), link in paper.LINKS.items()}
    for seat, (name, traits, gifts) in paper.HEROES.items():
        typed |= {f"hero {seat}": name} | {f"gift {seat} {n}": g for n, g in enumerate(gifts)}
        keys |= {f"trait {seat} {t}": str(value) for t, value in zip(TRAITS, traits, strict=True)}
        for god, standing in paper.STANDINGS[seat].items():
            keys[f"standing {god} {seat}"] = str(STANDINGS.index(standing) + 1)
    for n, (title, date, goal) in enumerate(paper.QUESTS):
        typed |= {f"title {n}": title, f"date {n}": date, f"goal {n}": goal}
    keys[f"outcome {paper.ABANDONED}"] = "Space"

    host.press("F")
    seen = []
    while (name := host.window.focusWidget().objectName()) != "bring in":
        assert name not in seen and not host.window.focusWidget().visibleRegion().isEmpty()
        seen.append(name)
        if name in typed:
            host.type(typed[name])
        elif name in keys:
            host.press(keys[name])
        QTest.keyClick(host.window.windowHandle(), Qt.Key.Key_Tab)
    host.press("Enter")
    paper.check_brought_in(host.state)


def test_the_sheets_outlast_a_wrong_line_a_restart_and_an_undo(fresh):
    host, path = fresh, fresh.table.campaign.path
    host.press("F")
    host.type("Aurex")
    host.press("Enter")
    host.type("Melisse, Harvest")
    host.click("mark link Owing", "link QD KD", "link KD JS", "link KD JS")
    write(host, "cause KD QD", "A borrowed star")
    host.press("Ctrl+Enter")
    assert "Aurex needs a domain" in host.notice and host.find("god KD").hasFocus()
    host.type("Aurex, Sun")

    host.restart()
    host.controller.open(path, resume=True)
    settle()
    host.press("F", "Ctrl+Enter")
    assert host.state.named == list(FACES[:2]) and host.state.links == {"KD-QD": "Creditor"}
    host.press("Ctrl+Z", "F")
    assert host.find("cause KD QD").text() == "A borrowed star"
