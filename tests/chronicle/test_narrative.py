"""Each game's chronicle as a story: told lines as prose, plain sentences for the rest."""

import json

import pytest

from companion.chronicle import export_text
from companion.chronicle.model import gather
from companion.games.gods.rules.favour import Please
from companion.games.gods.rules.rulings import CallOnPatron
from companion.rules.narrative import Gloss, Scene, TurningPoint
from companion.rules.seats import HOST
from tests.support.expedition import MARL, Trip
from tests.support.gods import ANA, BEN, PATRON, STRANGER, Gods
from tests.support.posters import BEST_LINE, EPITAPH, finished_match
from tests.support.sitting import JAMES, KATE


def beats(campaign):
    (game,) = gather(campaign, None, score_lines=False, secrets=False).games
    return game.narrative.episodes[-1].beats


def latest(table, topic):
    return [one.key for one in table.told.occasions() if one.happening.topic == topic][-1]


def test_a_quest_that_nobody_told_is_made_from_its_facts_with_the_rolls_in_the_margin(campaign):
    Gods(campaign).begin(giver="QS").roll(2).roll(6, "Warfare", BEN)

    opening, scene = beats(campaign)

    assert opening.sentences[0].startswith("Nyssa sent Ana, Ben and Cy to ")
    assert scene.sentences == ("Ana faltered, but Ben broke through by force of arms.",)
    assert [gloss[:2] for gloss in scene.margin] == [
        ("Ana", "Travel 2, failure"),
        ("Ben", "Warfare 8, heroic"),
    ]


def test_a_told_line_takes_the_plain_sentences_place_and_follows_its_correction(campaign):
    gods = Gods(campaign).begin().roll(4)
    key = latest(gods.table, "result")
    gods.table.told.write(key, ANA, "She wades in")
    gods.finish()
    gods.table.told.write(key, ANA, "She walks *through* them")

    scene = beats(campaign)[1]

    assert scene.sentences == ("She walks *through* them",)
    assert scene.margin[-1].text == f"Told by {gods.state.name(ANA)}"
    assert "She walks \\*through\\* them.\n" in export_text(campaign)
    (told,) = json.loads(export_text(campaign, "json"))["games"][0]["told"]
    assert told["lines"] == [{"author": ANA, "text": "She walks *through* them", "starred": False}]


def test_a_told_line_outlasts_a_patron_who_changes_its_result(campaign):
    gods = Gods(campaign).begin().draw(STRANGER, "neither")
    gods.table.told.write(latest(gods.table, "result"), ANA, "She prays aloud.")

    gods.play(ANA, CallOnPatron(god=PATRON))

    assert beats(campaign)[1].sentences == ("She prays aloud.",)


def test_steps_of_standing_are_one_turning_point_with_a_face_and_its_told_cause(campaign):
    gods = Gods(campaign).begin().host(*[Please(hero=ANA, god="QD")] * 3)
    assert beats(campaign)[-1].sentences == ("Ana had served Melisse’s cause.",)
    gods.table.told.write(latest(gods.table, "standing"), ANA, "She sowed the burnt ground.")

    (turn,) = (beat for beat in beats(campaign) if isinstance(beat, TurningPoint))

    assert (turn.title, turn.face.name) == ("Melisse becomes patron to Ana", "Melisse")
    assert turn.sentences == ("She sowed the burnt ground.",)
    assert turn.margin[0] == Gloss("Ana", "from Apathetic to Patron")


def test_a_spoken_match_keeps_its_stars_and_jots(sit, campaign):
    sitting = sit()
    sitting.tell(2)
    assert beats(campaign) == (Scene("", ("Kate and James told 2 sentences.",)),)
    first = sitting.table.told.occasions()[0].key
    sitting.table.told.star(first, HOST)
    sitting.table.told.write(first, JAMES, "first kiss")

    (scene,) = beats(campaign)

    assert scene.sentences == ("Kate’s sentence is remembered as “first kiss”.",)
    assert scene.margin[0].lead == "1 star"
    sitting.table.told.write(first, KATE, "Venn kisses the purser.")
    (scene,) = beats(campaign)
    assert scene.sentences == ("Venn kisses the purser.",)
    assert Gloss("James", "first kiss") in scene.margin


@pytest.mark.parametrize("form", ["md", "html"])
def test_a_death_has_its_face_and_epitaph(campaign, form):
    finished_match(campaign)
    death = next(beat for beat in beats(campaign) if isinstance(beat, TurningPoint))
    assert (death.title, death.sentences) == ("Purser Quill dies", (EPITAPH,))
    assert (death.face.name, death.face.dead) == ("Purser Quill", True)
    text = export_text(campaign, form)
    assert text.index(BEST_LINE) < text.index(EPITAPH)


def test_a_run_of_misses_is_one_sentence_and_no_mechanics_are_quoted(campaign):
    trip = Trip(campaign).set_out()
    trip.meet("Jade Juggernaut")
    for _ in range(3):
        trip.will_roll("111")
        trip.gm("Attack", explorer=MARL)

    fight = beats(campaign)[-1]

    assert fight.sentences[1:] == ("Marl fought Jade Juggernaut.",)
    assert [gloss[:2] for gloss in fight.margin] == [("Marl", "3 misses")]
    assert "“" not in export_text(campaign)
