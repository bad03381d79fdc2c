import base64
import json
import re
from pathlib import Path
from random import Random

import pytest

from companion.chronicle import export_text
from companion.errors import CompanionError
from companion.games.cage_match.rules import claims
from companion.games.cage_match.rules.aftereffects import SettleChange
from companion.games.cage_match.rules.auction import AllPass, Bid, Challenge
from companion.games.cage_match.rules.beads import Black
from companion.games.cage_match.rules.ending import CloseStory, EndStory, TheEnd
from companion.games.cage_match.rules.fates import Conceive, Fate
from companion.games.cage_match.rules.scoring import Claim, GoOn, OpenSheet, SwitchTotals, is_over
from companion.games.cage_match.rules.showdown import Declare, RecordChallenge, Rewrite
from companion.games.cage_match.rules.turns import Speak
from companion.games.cage_match.rules.votes import ShowOfHands, VoteOnDeath
from companion.games.cage_match.scenarios.library import shipped_names
from companion.rules.seating import ShareNotes
from companion.rules.seats import HOST
from companion.store.export_file import write_output
from tests.support.self_play import play_out
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, NAMES

either_format = pytest.mark.parametrize("form", ["md", "html", "json"])


def outline_of(campaign, **choices):
    return json.loads(export_text(campaign, "json", **choices))["games"][0]["outline"]


def tell_a_story(sitting, typed=True):
    """John is the last one alive."""
    sitting.will_roll("112345", "222345", "123456", "123456")
    for seat, move in [
        (KATE, Speak(text="The lamps go out" * typed)),
        (JAMES, Speak(text="Quill jumps." * typed)),
        (KATE, Challenge()),
        (KATE, Bid(beads=3)),
        (JAMES, Bid(beads=4)),
        (HOST, AllPass()),
        (JAMES, Declare()),
        (MICHELLE, Speak(text="The Countess sings." * typed)),
        (JOHN, RecordChallenge(price=7)),
        (JOHN, Rewrite(text="The Countess sinks." * typed)),
        (MICHELLE, Fate()),
        (JOHN, Speak(text="Bram wins." * typed)),
        (KATE, Black()),
        (HOST, SettleChange(stands=True)),
        (KATE, Fate()),
        (JAMES, VoteOnDeath()),
        (HOST, ShowOfHands(result="yes")),
        (HOST, EndStory()),
        (JOHN, CloseStory(text="Dawn comes." * typed)),
        (HOST, TheEnd()),
    ]:
        sitting.play(seat, move)
    return sitting


def score(sitting):
    sitting.play(HOST, OpenSheet())
    line = sitting.table.actions()["Claim"].offers[KATE].fields["line"].options[-1].value
    sitting.play(KATE, Claim(line=line))
    while not is_over(sitting.state):
        sitting.play(HOST, GoOn())
    return sitting


def lines_quoted(sitting, text):
    """A heading that is only a character's name, or a word or two, may occur by chance."""
    found = [line for line in sitting.state.score_sheet.lines.values() if line.text in text]
    return {line for line in found if line.scores or (len(line.text) > 12 and not line.node.who)}


def test_markdown_tells_a_game_from_its_set_up_to_its_winner(sit, campaign):
    sitting = score(tell_a_story(sit(starting_beads=30)))
    text = export_text(campaign, game=1)
    winner = claims.standings(sitting.state)[0]
    assert re.match(r"# The Night Ferry\n\nGame 1 · Cage Match · \d+ \w+ \d{4}.* · Finished", text)
    in_order = [
        "| Kate | Captain Venn (Master of the Perpetua; dead) | 30 | 1 | 0 | 1 |",
        sitting.state.setup.scenario.setup[0],
        "Each player starts with 30 beads.",
        "\nThe lamps go out. Quill jumps. The Countess sinks.\n",
        "**Countess Ilse dies.**",
        "**Captain Venn dies.**",
        "**Purser Quill dies.**",
        "\nDawn comes.\n",
        "1. Kate challenges James. James wins the auction and pays 4. James’s lucky number is 2. "
        "James wins the challenge. James has three 2s; the next best is one 2.\n",
        "John wins the auction and pays 7. John wins the challenge. "
        "The sentence was: “The Countess sings.” John retells it. “The Countess sinks.”\n",
        "1. Kate plays a black bead. John’s sentence is struck out. “Bram wins.”\n",
        "Only Bram the stoker is left alive. The story ends, and John closes it.",
        f"**{winner.name} wins.**",
        f"| 1 | {winner.name} | {winner.points} |",
    ]
    places = [text.index(words) for words in in_order]
    assert places == sorted(places)


def test_a_story_that_nobody_typed_still_has_its_challenges_deaths_and_scores(sit, campaign):
    score(tell_a_story(sit(), typed=False))
    text = export_text(campaign)
    assert "5 sentences told in 2 rounds. The story was told aloud" in text
    for words in ("John retells it.\n", "Countess Ilse dies.", "### The scores\n"):
        assert words in text
    assert "“" not in text


@either_format
def test_a_sealed_sheet_never_appears(sit, campaign, form):
    sitting = score(tell_a_story(sit()))
    while sitting.state.scoring:
        sitting.table.undo()
    text = export_text(campaign, form, score_lines=True, secrets=True)
    assert lines_quoted(sitting, text) == set()


@either_format
def test_claimed_lines_are_quoted_only_when_asked_for_and_unclaimed_never(sit, campaign, form):
    sitting = score(tell_a_story(sit()))
    claimed = {line for seat in (KATE, JOHN) for line in claims.claimed_by(sitting.state, seat)}
    assert lines_quoted(sitting, export_text(campaign, form, secrets=True)) == set()
    quoted = lines_quoted(sitting, export_text(campaign, form, score_lines=True))
    assert claimed <= quoted
    assert all(claims.claimants(sitting.state, line) for line in quoted)


def test_a_pre_tick_on_a_line_not_yet_read_gives_nothing_away(sit, campaign):
    sitting = tell_a_story(sit())
    sitting.play(HOST, OpenSheet(aloud=True))
    sitting.play(HOST, SwitchTotals())
    read = claims.unsealed(sitting.state)
    ticked = [
        line for seat in sitting.state.seated for line in claims.claimed_by(sitting.state, seat)
    ]
    assert set(ticked) - read
    text = export_text(campaign, score_lines=True)
    assert {line for line in lines_quoted(sitting, text) if line.scores} <= read
    total = sum(score["points"] for score in outline_of(campaign)["scores"])
    assert total == sum(line.points for line in ticked if line in read)
    assert "The scores so far" in text


@pytest.mark.parametrize("form", ["md", "html"])
def test_sealed_totals_are_in_no_chronicle_that_people_read(sit, campaign, form):
    sitting = tell_a_story(sit())
    sitting.play(HOST, OpenSheet())
    sealed, scores = export_text(campaign, form), outline_of(campaign)["scores"]

    sitting.play(HOST, SwitchTotals())

    assert "sealed until the countdown" in sealed
    assert "Points" not in sealed
    assert "Points" in export_text(campaign, form)
    assert scores == outline_of(campaign)["scores"] != []


@either_format
def test_games_that_differ_only_in_secrets_export_alike_unless_asked(sit, campaign, form):
    public = []
    for monster, dice, note in [
        ("Vast moth", "111111", "Doubt James"),
        ("Crab", "123456", "Bid low"),
    ]:
        sitting = sit("destroy-all-buildings")
        sitting.will_roll(dice)
        sitting.table.save_draft(KATE, "notes", note)
        for seat, move in [(KATE, Conceive(concept=monster)), (KATE, Speak()), (JOHN, Challenge())]:
            sitting.play(seat, move)
        number = sitting.table.number
        text = export_text(campaign, form, game=number, score_lines=True)
        public.append(
            re.sub(rf'"\d{{4}}-.*"|"number": {number}|game-{number}|Game {number} .*', "", text)
        )
        secret = export_text(campaign, form, game=number, secrets=True)
        assert all(words in secret for words in (monster, " ".join(dice), note))
    assert public[0] == public[1]


@either_format
def test_no_export_holds_the_seed(sit, campaign, form):
    score(tell_a_story(sit()))
    (seed,) = campaign.file.one("select seed from games")
    text = export_text(campaign, form, score_lines=True, secrets=True)
    for spelling in (seed.hex(), base64.b64encode(seed).decode(), repr(seed)[2:-1], '"seed"'):
        assert spelling not in text


def test_shared_notes_are_public_and_later_private_ones_are_not(sit, campaign):
    sitting = sit()
    sitting.play(KATE, ShareNotes(notes="Pip lies.\nOften."))
    sitting.table.save_draft(KATE, "notes", "So do I.")
    assert export_text(campaign).endswith("Kate’s shared notes\n\n> Pip lies.  \n> Often.  \n")
    assert export_text(campaign, secrets=True).endswith("Kate’s private notes\n\n> So do I.  \n")


@either_format
def test_undone_steps_are_left_out(sit, campaign, form):
    sitting = sit()
    sitting.play(KATE, Speak(text="Kept."))
    sitting.play(JAMES, Speak(text="Regretted."))
    sitting.table.undo()
    text = export_text(campaign, form, secrets=True)
    assert ("Kept." in text, "Regretted." in text) == (True, False)


def test_a_campaign_exports_every_game_in_the_order_begun_or_just_one(sit, campaign):
    assert export_text(campaign) == "# Test campaign\n\nNo game has been played yet.\n"
    first = sit()
    sit("pantheon", begin=False)
    first.play(KATE, Speak())
    titles = re.findall(r"(?m)^##? (.*)", export_text(campaign))
    assert titles == ["Test campaign", "The Night Ferry", "Pantheon"]
    (game,) = json.loads(export_text(campaign, "json", game=2))["games"]
    assert (game["title"], game["outline"]["story_note"]) == (
        "Pantheon",
        "The story has not begun.",
    )


@pytest.mark.parametrize(("seed", "scenario"), list(enumerate(shipped_names())))
def test_the_outline_of_a_random_game_agrees_with_its_state(sit, campaign, seed, scenario):
    sitting = sit(scenario, NAMES[: 3 + seed], begin=False)
    table = sitting.table
    for _ in play_out(table, Random(seed)):
        pass
    match = table.state
    outline = table.game.outline(match, table.journal(), score_lines=True, secrets=False)
    events = {section.heading: section.events for section in outline.after}
    assert len(events.get("Challenges", ())) == match.challenges
    assert "not settled yet" not in str(events)
    assert [told.text for paragraph in outline.story for told in paragraph] == sitting.story
    assert [(s.seat, s.rank, s.points) for s in outline.scores] == [
        (s.seat, s.rank, s.points) for s in claims.standings(match)
    ]
    assert all(sum(line.points for line in s.lines) == s.points for s in outline.scores)
    assert "The story ends, and" in export_text(campaign)


def test_every_key_of_the_json_is_documented(sit, campaign):
    score(tell_a_story(sit())).play(KATE, ShareNotes(notes="Well played."))
    keys = set()
    json.loads(export_text(campaign, "json", score_lines=True), object_hook=keys.update)
    manual = (Path(__file__).parents[2] / "docs" / "chronicle.md").read_text(encoding="utf-8")
    assert {key for key in keys if f"`{key}`" not in manual} == set()


def test_an_export_replaces_an_earlier_one_but_never_a_campaign(sit, campaign, tmp_path):
    sit().play(KATE, Speak(text="夜のフェリー 🙂"))
    target, before = tmp_path / "story.md", campaign.path.read_bytes()
    target.write_text("An earlier export")
    write_output(target, export_text(campaign).encode())
    assert target.read_bytes().decode() == export_text(campaign)
    (tmp_path / "alias.md").hardlink_to(campaign.path)
    for name, cause in [
        (campaign.path.name, "is a campaign"),
        ("alias.md", "is a campaign"),
        (".", "is a folder"),
        ("missing/story.md", "no folder at"),
    ]:
        with pytest.raises(CompanionError, match=cause):
            write_output(tmp_path / name, export_text(campaign).encode())
    assert campaign.path.read_bytes() == before
