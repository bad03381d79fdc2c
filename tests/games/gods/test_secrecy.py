"""Two sagas that differ only in a secret of the Oracle's look the same to everyone else."""

import json

import pytest

from companion.chronicle import export_text
from companion.errors import Refusal
from companion.games.gods.rules.heroes import NewOracle
from companion.games.gods.rules.quest_prep import NameQuest
from companion.games.gods.rules.scenes import Brief
from tests.support.gods import ANA, BEN, ORACLE, SECRETS, sample_table, with_secret
from tests.support.sitting import NAMES, new_campaign


def seen_by(table, viewer):
    journal = table.journal(viewer).latest()
    return table.view(viewer), table.sheet(viewer), table.actions(viewer), journal, table.undo_label


@pytest.mark.parametrize("name", SECRETS)
def test_only_the_oracle_and_an_export_with_secrets_can_tell(tmp_path, name):
    with new_campaign(tmp_path / "a.campaign") as a, new_campaign(tmp_path / "b.campaign") as b:
        one, other = with_secret(a, name, 0), with_secret(b, name, 1)

        for viewer in (None, ANA, BEN):
            assert seen_by(one, viewer) == seen_by(other, viewer)
        for form in ("md", "json"):
            assert export_text(a, form) == export_text(b, form)
        assert seen_by(one, ORACLE) != seen_by(other, ORACLE)
        assert export_text(a, "json", secrets=True) != export_text(b, "json", secrets=True)


def test_nobody_else_works_on_the_quest(gods):
    with pytest.raises(Refusal, match="Only the Oracle"):
        gods.roll_quest().play(ANA, NameQuest(name="Mine", label="gold"))


def test_a_prepared_quest_is_hidden_from_both_oracles_until_the_role_returns(gods):
    gods.roll_quest().host(NewOracle(oracle=ANA))
    assert not gods.table.sheet(ORACLE).secrets and not gods.table.sheet(ANA).secrets
    with pytest.raises(Refusal, match="No quest has been rolled"):
        gods.host(Brief())
    assert gods.host(NewOracle(oracle=ORACLE)).table.sheet(ORACLE).secrets


def test_the_chronicle_tells_the_gods_heroes_and_quests_and_keeps_the_road_back(campaign):
    ahead = sample_table(campaign, NAMES[:5]).state.quest.ahead[0].label
    text = export_text(campaign)

    for told in ("Tavi, god of Roads", "Tavi owes Nyssa.", "I am Thalia"):
        assert told in text
    assert "The second quest: The Ninth Wave\n\n*Played and won on" in text
    assert ahead not in text and ahead in export_text(campaign, secrets=True)
    assert json.loads(export_text(campaign, "json"))["games"][0]["kind"] == "gods"
