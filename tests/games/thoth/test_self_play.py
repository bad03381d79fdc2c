"""The game plays itself at every size of table, and keeps its secrets while it does."""

from collections import Counter
from random import Random

import pytest

from companion.games.thoth.game import GAME
from companion.games.thoth.state import MOST_EXPLORERS
from companion.games.thoth.tables import bestiary
from companion.rules.seats import HOST
from tests.support.expedition import Trip
from tests.support.sitting import NAMES, new_campaign

SIZES = range(2, 9)
MOVES = 260
MAKE_SECRETS = {"Write", "FinishMap", "Attack", "HideMonster", "BuildMonster", "NoteMeaning"}


def with_other_secrets(state, viewer):
    """A twin that differs in everything that `viewer` may not know."""
    twin = state.model_copy(deep=True)
    screen = GAME.view(state, viewer, None).screen
    for district in twin.districts:
        if district.unfolded or (screen and screen.title == state.title_of(district)):
            continue
        own = district.step - 1 if district.holder and district.last_writer == viewer else None
        for step in range(district.height is not None, len(district.entries)):
            if step != own or viewer is None:
                district.entries[step] = "Something else"
        for monster in district.monsters:
            if monster.hidden:
                monster.species, monster.at = bestiary()["Harlequin Dervish"], (1, 1)
            if monster.health and not monster.studied:
                # That it is wounded is public. How badly is not.
                most = monster.species.health + (
                    3 if monster.health < monster.species.health else 1
                )
                other = {"moves": ("Another",), "health": most}
                monster.health += 1
                monster.species = monster.species.model_copy(update=other)
        if district.number == twin.here:
            district.monsters = [monster for monster in district.monsters if not monster.hidden]
    for sheet in twin.sheets:
        sheet.hp, sheet.status = sheet.hp + 1, sheet.status + 1
        for item in sheet.items:
            item.lost = not item.lost
        if viewer is None or sheet.last_writer != viewer:
            sheet.feature, sheet.origin, sheet.armour = "Other", "Other", 13
    for card in twin.badness:
        if viewer != card.author and not (card.handed_on and viewer and viewer == state.gm):
            card.meaning = "Something else"
    if viewer is None or viewer != state.gm:
        twin.own_species = {n: s for n, s in twin.own_species.items() if n in twin.met}
    return twin


def all_shown(state, viewer):
    return (
        GAME.view(state, viewer, None),
        GAME.sheet(state, viewer, None),
        GAME.actions(state, viewer),
    )


def check(state, name):
    assert len(state.living) <= MOST_EXPLORERS and len(set(state.doom)) == len(state.doom), name
    for explorer in state.explorers:
        assert 0 <= explorer.hp <= explorer.most_hp, name
        assert (explorer.fate == "up") == (explorer.hp > 0), name
    if state.gm:
        assert not state.held_by(state.gm), name
    heights = [level.height for level in state.levels]
    assert heights == list(range(max(heights, default=0), min(heights, default=1) - 1, -1)), name


def play(campaign, seats):
    random = Random(seats)
    house = {
        "attack": ("vs_armour", "stunt", "auto_hit")[seats % 3],
        "zero_hp": ("gm", "dead")[seats % 2],
    }
    trip = Trip(campaign, NAMES[:seats], extra=random.randint(1, 6), seed=bytes([seats]), **house)
    table, made, before, differed = trip.table, Counter(), trip.state, 0
    for name in trip.wander(random, MOVES):
        state = table.state
        made[name] += 1
        check(state, name)
        assert table.view().scene
        if random.random() < 0.06 or (name in MAKE_SECRETS and made[name] <= 2):
            viewer = random.choice([None, *state.seated] if made[name] > 1 else [None])
            twin = with_other_secrets(state, viewer)
            differed += twin != state
            shown = all_shown(state, viewer)
            assert shown == all_shown(twin, viewer), f"{viewer} learns a secret after {name}"
            _, sheet, actions = shown
            assert actions[sheet.main].offers if sheet.main else sheet.holder, (
                f"{sheet.main} after {name}"
            )
            table.undo()
            assert table.state.model_dump() == before.model_dump(), name
            table.redo()
        before = table.state
    if table.state.phase == "exploring":
        table.send(HOST, "GoHome", {})
    assert GAME.outline(table.state, table.journal(), score_lines=False, secrets=True).verdict
    return made, table.state, differed


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """Each game is played once, whichever test asks first."""
    results = {}

    def result(seats):
        if seats not in results:
            with new_campaign(tmp_path_factory.mktemp("thoth") / "self.campaign") as campaign:
                results[seats] = play(campaign, seats)
        return results[seats]

    return result


@pytest.mark.parametrize("seats", SIZES)
def test_a_game_reaches_two_levels_and_a_fight_and_keeps_its_secrets(played, seats):
    made, state, secrets_tried = played(seats)

    assert len(state.levels) >= 2 and made["Attack"] and secrets_tried >= 10


def test_nearly_every_kind_of_move_is_played(played):
    made = sum((played(seats)[0] for seats in SIZES), Counter())

    # A few need a rare monster or a wiped-out party, and have tests of their own.
    assert len(set(GAME.moves) - set(made)) <= 3, set(GAME.moves) - set(made)
