"""An expedition with many deaths is no heavier to play than a short one, and forgets nobody."""

from companion.games.thoth.game import GAME
from companion.games.thoth.rules.monsters import MOST_MONSTERS
from companion.games.thoth.state import MOST_EXPLORERS
from tests.support.expedition import MARL, PARTY


def hire_and_lose(trip, name):
    trip.host("CopyExplorer", name=name, armour=9, hp=5, status=9, items="Sling, Rope")
    trip.gm("Dies", explorer=trip.state.explorers[-1].number)


def test_the_long_dead_leave_the_state_and_stay_in_the_recap_and_the_chronicle(trip):
    names = [f"Porter {number}" for number in range(30)]
    for name in names:
        hire_and_lose(trip, name)
    strip = [tile.name for tile in trip.scene.party]
    trip.gm("GoUp")

    assert [explorer.label for explorer in trip.state.explorers] == strip
    assert len(strip) == MOST_EXPLORERS
    trip.host("GoHome")
    assert trip.scene.fallen == tuple(names)
    assert trip.scene.verdict.startswith("4 of 34 explorers came home")
    outline = GAME.outline(trip.state, trip.table.journal(), score_lines=False, secrets=False)
    table, *sheets = outline.before
    assert [row[0] for row in table.grid.rows] == [*(one[0] for one in PARTY), *names]
    assert sheets[len(PARTY)].paragraphs == ("Carries: Sling (Quiver 3) and Rope.",)


def test_nobody_is_left_behind_before_the_party_moves_on(trip):
    for number in range(MOST_EXPLORERS):
        hire_and_lose(trip, f"Porter {number}")
    trip.gm("Dies", explorer=MARL)
    trip.host("Revive", explorer=MARL)

    assert trip.explorer(MARL).hp == 1


def test_fights_that_are_broken_off_do_not_overfill_a_level(trip):
    prepared = trip.meet("Troll", "HideMonster")
    for _ in range(MOST_MONSTERS):
        trip.gm("AddMonster", species="Eyeballer", count=2)
        trip.gm("EndFight")

    assert len(trip.state.level.monsters) == 1 + MOST_MONSTERS
    assert trip.state.monster(prepared).hidden
    assert not any("wanders" in told.text for told in trip.table.journal().latest())
