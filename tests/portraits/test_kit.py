"""The kit: every part draws, and a name seeds one face."""

from collections import Counter
from xml.etree import ElementTree

import pytest

from companion.games.cage_match.scenarios.library import load_scenario
from companion.portraits.backdrops import BACKDROPS
from companion.portraits.busts import Subject, busts_of
from companion.portraits.kit import CLOTHES, PARTS, WARDROBES, from_code
from companion.portraits.seeding import seeded
from companion.portraits.svg import portrait_svg

SCENARIOS = (
    *("the-night-ferry", "grave-and-watery", "boardroom-blitz"),
    *("destroy-all-buildings", "pantheon", "the-big-hole"),
)


@pytest.mark.parametrize("wardrobe", ["modern", "monster"])
def test_each_choice_of_each_part_is_a_picture_of_its_own(wardrobe):
    face = seeded("Ada", wardrobe, {"hat": "none", "hair": "bob"} if wardrobe == "modern" else {})
    for part, choices in face.choices.items():
        drawings = {portrait_svg(face.with_part(part, choice)) for choice in choices}
        assert len(drawings) == len(choices), part
        assert all(ElementTree.fromstring(svg).tag.endswith("svg") for svg in drawings)
        assert not any("var(" in svg for svg in drawings)


@pytest.mark.parametrize("wardrobe", WARDROBES)
def test_a_face_can_be_read_back_from_its_code_and_the_dead_look_different(wardrobe):
    face = seeded("Ada", wardrobe)
    assert portrait_svg(from_code(face.code)) == portrait_svg(face) != portrait_svg(face, 0, "dead")


@pytest.mark.parametrize("wardrobe", CLOTHES)
def test_seeded_faces_wear_their_period_and_none_is_a_child(wardrobe):
    faces = [seeded(f"Name {number}", wardrobe) for number in range(200)]
    assert {face["clothes"] for face in faces} == set(CLOTHES[wardrobe])
    assert {face["age"] for face in faces} == {"adult", "old"}


@pytest.mark.parametrize("title", ["Captain", "Doctor", "Queen", "Old"])
def test_a_title_never_decides_the_skin(title):
    skins = Counter(seeded(f"{title} {number}")["skin"] for number in range(350))
    assert set(skins) == set(PARTS["skin"]) and max(skins.values()) < 80


def test_a_title_pins_a_hat_and_a_monster_looks_like_its_name():
    assert seeded("Captain Hook")["hat"] == "captain"
    assert seeded("A robot the size of a mountain", "monster")["beast"] == "robot"


@pytest.mark.parametrize("wardrobe", CLOTHES)
def test_no_two_at_a_table_share_both_hair_and_hat_and_a_newcomer_changes_nobody(wardrobe):
    subjects = [Subject(str(number), f"Name {number}", wardrobe) for number in range(14)]
    busts = busts_of(subjects, {})
    assert len({(one.portrait["hair"], one.portrait["hat"]) for one in busts.values()}) == 14
    assert busts_of(subjects[:9], {}).items() <= busts.items()


def test_each_scenario_has_a_backdrop_of_its_own_and_a_face_for_all_its_cast():
    scenarios = [load_scenario(name) for name in SCENARIOS]
    backdrops = {scenario.backdrop for scenario in scenarios}
    assert len(backdrops) == 6 and backdrops < set(BACKDROPS) - {"felt"}
    assert all(member.face for scenario in scenarios for member in scenario.cast)
