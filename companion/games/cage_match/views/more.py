"""The headings under More. A move gets its heading by being named here."""

from companion.games.cage_match.rules import (
    auction,
    beads,
    casting,
    corrections,
    ending,
    fates,
    pregame,
    scoring,
    showdown,
    stock,
    turns,
    votes,
)
from companion.games.cage_match.state import Match
from companion.rules.moves import Kind
from companion.rules.seating import SEATING
from companion.rules.sheets import Shelf
from companion.rules.shelves import names, shelf, without

_MORE = (
    shelf(
        *(turns.FixSentence, turns.SkipTurn, turns.TakeTurn, beads.Give),
        *(ending.EndStory, votes.VoteToEnd),
        heading="The story",
    ),
    shelf(
        *(auction.Challenge, showdown.RecordChallenge, auction.CorrectChallenger),
        *(auction.CorrectSpeaker, auction.AllPass, showdown.NameWinner, auction.Reroll),
        heading="Challenges",
    ),
    shelf(
        *(casting.Pick, casting.NameCharacter, casting.NameSecond, fates.Fate, fates.NeverDied),
        *(votes.VoteOnDeath, fates.SecondFate, fates.Reveal, fates.Replace, fates.StayDead),
        fates.SwapBack,
        heading="The characters",
    ),
    shelf(stock.MoveStock, stock.SetStock, stock.CompanyFate, heading="The stock"),
    shelf(
        *(pregame.AdmitSeen, pregame.ReadSheet, votes.Dispute, votes.Nominate),
        *(scoring.TurnTo, scoring.SwitchTotals),
        heading="The score sheet",
    ),
    shelf(*SEATING, auction.SwitchDice, heading="The seats"),
    shelf(
        *(corrections.CorrectBeads, corrections.CorrectTurns, corrections.CorrectRound),
        corrections.CorrectFirstDeath,
        heading="Corrections",
    ),
)


def more(match: Match) -> tuple[Shelf, ...]:
    """The shelves, without the moves for special rules that this scenario does not have."""
    rules = match.rules
    special: list[tuple[object, tuple[Kind, ...]]] = [
        (rules.company, (stock.MoveStock, stock.SetStock, stock.CompanyFate)),
        (rules.second_character, (casting.NameSecond, fates.SecondFate)),
        (rules.hidden_turns, (fates.Reveal,)),
        (rules.replacements, (fates.Replace, fates.StayDead, fates.SwapBack)),
    ]
    return without(_MORE, {name for rule, moves in special if not rule for name in names(*moves)})
