"""Whose word it takes for a phone to make one of the table's moves in a match."""

from typing import Any

from companion.games.cage_match.rules import (
    casting,
    claims,
    corrections,
    ending,
    pregame,
    scoring,
    sealed_claims,
    stock,
    turns,
    votes,
)
from companion.games.cage_match.rules.scoring_progress import clash_in_question
from companion.games.cage_match.state import Match
from companion.rules.consent import or_everyone
from companion.rules.moves import Move
from companion.rules.seating import AddSeat
from companion.rules.seats import Seat

# These keep the books or put a question, and take nothing from anyone.
_ANYONE = (
    *(AddSeat, casting.ShowCard, turns.FixSentence, ending.NotYet, votes.VoteToEnd),
    *(stock.MoveStock, stock.SetStock, corrections.CorrectRound, pregame.ChooseFirst),
)
_READING = (pregame.ReadOn, pregame.ReadBack, pregame.SkipSetup, pregame.Begin)


def deciders(match: Match, move: Move[Any]) -> list[Seat]:
    if not move.by_host or isinstance(move, _ANYONE):
        return []
    if isinstance(move, _READING) and match.preview is None:
        return or_everyone(match, match.starter)
    if isinstance(move, ending.TheEnd) and match.ending:
        return or_everyone(match, match.ending.closer)
    if isinstance(move, scoring.CollectClaims):
        return or_everyone(match, *sealed_claims.still_ticking(match))
    if isinstance(move, scoring.SettleClash) and (line := clash_in_question(match)):
        return or_everyone(match, *claims.claimants(match, line))
    return match.present
