"""The bestiary, what the players learn of a monster, and the table's own monsters and moves."""

import json

import pytest

from companion.data import RESOURCES
from companion.errors import CompanionError
from companion.games.thoth.tables import bestiary
from companion.table.verify import verify
from tests.support.expedition import MARL

HOUND = {
    "name": "Silt Hound",
    "damage": 2,
    "health": 7,
    "moves": "Bay, Drag under",
    "where": "kept",
}


def test_the_bestiary_has_the_books_26_monsters_and_keeps_their_licence():
    monsters = bestiary()

    assert len(monsters) == len({monster.emblem for monster in monsters.values()}) == 26
    assert monsters["Voice of Trolls"].figures == "Damage 1D+4 · Health 16 · Armour 14"
    assert monsters["Hallows Ghost"].figures == "Damage none · Health 5 · Armour none"
    for monster in monsters.values():
        assert 1 <= len(monster.moves) <= 3
        assert {monster.spawns, monster.becomes, monster.rises_as} <= {"", *monsters}
    text = (RESOURCES / "thoth" / "bestiary.toml").read_text(encoding="utf-8")
    assert "Chris Sakkas" in text and "by-sa/3.0" in text and "Sage LaTorra" in text


def test_players_learn_name_and_armour_and_the_rest_only_if_the_gm_shows_it(trip):
    trip.meet("Eyeballer", "HideMonster")
    assert trip.scene.foes == ()
    trip.gm("RevealMonster")
    (card,) = trip.scene.foes
    assert (card.name, card.armour, card.health, card.moves) == ("Eyeballer", "Armour 12", None, ())
    trip.gm("ShowCard")

    (card,) = trip.scene.foes
    assert (card.health, card.qualities, card.moves) == ((10, 10), ("Flying",), ("Gaze of nausea",))


def test_a_monsters_move_is_a_hard_move(trip):
    trip.meet("Troll")
    trip.host("CorrectOwed", owed=1)
    trip.gm("MonsterMove", move="Trample")

    assert (trip.scene.outcome.heading, trip.state.owed) == ("Troll: Trample", 0)


def test_the_harlequin_rises_twice_at_full_health(trip):
    trip.meet("Harlequin Initiate")
    assert "No monster has another form" in trip.refusal(trip.state.gm, "ChangeForm")
    for form, health in (("Harlequin Dervish", 8), ("Harlequin Revealed", 16)):
        trip.gm("CorrectMonster", health=1)
        trip.will_roll("666", "6")
        trip.gm("Attack", explorer=MARL)
        trip.gm("ChangeForm")
        assert [(m.name, m.health) for m in trip.state.foes] == [(form, health)]

    assert trip.state.slain == {"Harlequin Initiate": 1, "Harlequin Dervish": 1}


def test_a_cultist_turns_and_an_anemone_sprouts(trip):
    trip.meet("Snake Cultist")
    trip.meet("Sea Anemone Adult")
    for move in ("ChangeForm", "Spawn", "Spawn"):
        trip.gm(move)

    names = ["Giant Snake", "Sea Anemone Adult", "Sea Anemone Child", "Sea Anemone Child 2"]
    assert [monster.name for monster in trip.state.foes] == names


def test_the_builder_allows_any_armour_and_warns_past_three_moves(trip):
    trip.gm(
        "BuildMonster",
        name="Wall",
        armour="other",
        other_armour=14,
        moves="a, b, c, d",
        where="fight",
    )

    assert trip.state.foes[0].species.armour == 14
    assert "more than the usual three" in trip.table.journal(trip.state.gm).latest(1)[0].text
    assert (
        trip.offer(trip.state.gm, "AddMonster").fields["species"].find("Wall").note
        == "Very hard to hit"
    )
    assert "is taken" in trip.refusal(trip.state.gm, "BuildMonster", name="troll", where="kept")


def test_a_tables_monsters_and_moves_stay_in_the_campaign(trip, folding, campaign):
    trip.gm("BuildMonster", **HOUND)
    trip.host("WriteCard", name="Ritual", text="When you chant, roll.", test="Rank")
    campaign.delete_game(trip.table.number)
    later = folding().set_out()
    later.meet("Silt Hound", "HideMonster")
    later.will_roll("666")
    later.gm("PlayCard", explorer=MARL)

    assert later.state.level.monsters[0].species.moves == ("Bay", "Drag under")
    assert (later.scene.outcome.heading, later.scene.outcome.good) == ("Marl · Ritual", True)


def test_undo_takes_a_monster_out_of_the_campaign_and_redo_puts_it_back(trip, campaign):
    trip.gm("BuildMonster", **HOUND)
    trip.table.undo()
    assert campaign.keepsakes("thoth") == {}
    trip.table.redo()

    assert list(campaign.keepsakes("thoth")) == ["monster:Silt Hound"]


def test_playing_an_older_game_spares_what_a_later_one_made(trip, folding, campaign):
    folding().set_out().gm("BuildMonster", **HOUND)
    trip.host("Doom")
    trip.table.undo()

    assert list(campaign.keepsakes("thoth")) == ["monster:Silt Hound"]


def test_check_finds_a_damaged_monster(trip, campaign):
    trip.gm("BuildMonster", **HOUND)
    verify(campaign)
    with campaign.file.writing() as db:
        db.execute("update keepsakes set text = '{}'")

    with pytest.raises(CompanionError, match="what the table has made for Gadding-Thoth"):
        verify(campaign)


def test_fight_after_fight_leaves_the_state_and_the_view_no_larger(trip):
    sizes = []
    for _ in range(40):
        trip.gm("CorrectMonster", monster=trip.meet("Bat"), health=0)
        sizes.append(len(trip.state.model_dump_json()) + len(trip.table.view().model_dump_json()))

    assert sizes[-1] <= sizes[0] + 8 and trip.state.slain == {"Bat": 40}


def test_a_campaign_that_lists_the_defeated_one_by_one_is_read(trip):
    saved = json.loads(trip.state.model_dump_json()) | {"slain": ["Bat", "Troll", "Bat"]}
    game = trip.table.game
    state = game.read(game.upgraded(json.dumps(saved), 1), trip.table.setup, {})

    assert state.slain == {"Bat": 2, "Troll": 1}


def test_one_move_worked_out_alone_hides_its_refusals_as_the_whole_list_does(trip):
    game, gm = trip.table.game, trip.state.gm
    with_none_hidden = game.action("RevealMonster", trip.state, None)
    assert game.action("RevealMonster", trip.state, gm).refusals == {gm: "No monster is in hiding."}
    trip.meet("Eyeballer", "HideMonster")

    assert game.action("RevealMonster", trip.state, None) == with_none_hidden
