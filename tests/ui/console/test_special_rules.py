"""What a scenario's own rules call for is in view, and not left under More."""

from companion_ui.theme.paint import Pictures
from companion_ui.widgets import tile


def test_a_nickname_is_offered_with_its_trait(host, monkeypatch):
    host.start("the-big-hole")
    host.press("1", "X")
    drawn = []
    monkeypatch.setattr(tile, "_PICTURES", Pictures(1))  # or its kept pixels would be copied
    monkeypatch.setattr(tile, "draw_paragraph", lambda _, __, text, *a, **k: drawn.append(text))

    host.find("option Alimony").grab()

    assert host.state.setup.nicknames["Alimony"].trait in drawn


def test_a_human_can_die_in_two_keys_while_no_monster_can(host):
    host.start("destroy-all-buildings")
    host.begin()

    host.press("J", "2")

    assert host.last_said == "Tomas’s human dies."


def test_the_curtain_says_that_it_is_where_a_monster_is_noted(host):
    host.start("destroy-all-buildings")
    host.press("1", "X")

    assert host.find("curtain").hint == "Secret monsters"


def test_dead_gods_who_decline_to_return_bring_on_the_ending(host):
    host.start("pantheon", "Ana, Bo, Cy")
    host.begin()

    host.press("K", "2", "K", "3", "O", "2", "O", "3")

    assert host.find("main").label == "End the story"
