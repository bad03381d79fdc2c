"""The sample expedition in the chronicle, and under `check`."""

import json
import re

import pytest
from click.testing import CliRunner

from companion_ui.commands import top

SECRETS = ("murex", "Troll", "ringing for its dinner")


@pytest.fixture
def companion(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        result = CliRunner().invoke(top.companion, line, catch_exceptions=False)
        assert result.exit_code == 0, result.output

    run("demo thoth --save trip.campaign")
    return run


@pytest.mark.parametrize("form", ["md", "html", "json"])
def test_an_export_holds_secrets_only_when_asked(companion, tmp_path, form):
    companion(f"export trip.campaign --format {form} -o public")
    companion(f"export trip.campaign --format {form} -o whole --secrets")
    public, whole = ((tmp_path / name).read_text("utf-8") for name in ("public", "whole"))

    assert "Old Marl" in public and "A king’s spare teeth" in public
    assert [(secret in public, secret in whole) for secret in SECRETS] == [(False, True)] * 3


def test_the_chronicle_tells_the_expedition_level_by_level(companion, tmp_path):
    companion("check trip.campaign")
    companion("export trip.campaign --format json --game 2 -o out")
    (game,) = json.loads((tmp_path / "out").read_text("utf-8"))["games"]

    assert [section["heading"] for section in game["outline"]["after"]] == [
        "The party enters Thoth at The Salt Undercroft",
        "The party goes up to The Dyers’ Terraces",
        "Loot",
    ]


def test_the_gms_handling_of_a_monsters_card_is_no_part_of_the_story(companion, tmp_path):
    companion("export trip.campaign -o out.md")
    told = (tmp_path / "out.md").read_text("utf-8")
    assert (
        re.findall(r".*Lantern Crab\S*", told)
        == ["**Lantern Crab.**", "- A: Fight with Lantern Crab."] * 2
    )
