"""What the console shows of a match, and where each move sits."""

from collections.abc import Sequence

from companion.games.cage_match.rules import (
    aftereffects,
    auction,
    beads,
    casting,
    claims,
    doubts,
    ending,
    fates,
    pregame,
    scoring,
    scoring_progress,
    sealed_claims,
    showdown,
    stock,
    turns,
    votes,
)
from companion.games.cage_match.state import Match
from companion.games.cage_match.views.help import help_for
from companion.games.cage_match.views.more import more
from companion.games.cage_match.views.prompt import Situation, in_points, score, situation
from companion.games.cage_match.views.stage_play import status, tracker
from companion.games.cage_match.views.stage_scoring import is_open, numbered, rows_in_view, wording
from companion.rules.moves import Kind
from companion.rules.seating import NOTES
from companion.rules.seats import Seat
from companion.rules.sheets import (
    Block,
    Cell,
    Checklist,
    CheckRow,
    Dice,
    SeatRow,
    Sheet,
    Shelf,
    Words,
)
from companion.rules.shelves import name_of, names, shelf, stocked
from companion.rules.wording import counted, listed

_MAIN: dict[str, Kind] = {
    "first": pregame.ChooseFirst,
    "setup": pregame.ReadOn,
    "cast": casting.Pick,
    "invent": pregame.Begin,
    "ready": pregame.Begin,
    "opening": pregame.Begin,
    "preview": pregame.ReadSheet,
    "turn": turns.Speak,
    "bid": auction.Bid,
    "declare": showdown.Declare,
    "count": showdown.ReportCount,
    "rewrite": showdown.Rewrite,
    "change": aftereffects.SettleChange,
    "ending": ending.EndStory,
    "closing": ending.CloseStory,
    "closed": ending.TheEnd,
    "facts": scoring.OpenSheet,
    "vote": votes.ShowOfHands,
    "pages": scoring.GoOn,
    "doubt": doubts.SettleDoubt,
    "clash": scoring.SettleClash,
    "review": scoring.GoOn,
    "result": scoring.ShowUnclaimed,
}
_SEAT_MOVES: dict[str, Kind] = {
    "turn": turns.TakeTurn,
    "vote": votes.CastVote,
    "review": scoring.LookCloser,
}
_TYPING: dict[str, Kind] = {
    "turn": turns.Speak,
    "rewrite": showdown.Rewrite,
    "closing": ending.CloseStory,
    "closed": ending.CloseStory,
}


_SPECIALS = shelf(beads.White, beads.Black, beads.Green, heading="Play a special bead")
_OBJECTIONS = shelf(votes.Dispute, votes.Nominate)
_INTERRUPTING = names(auction.Challenge, showdown.RecordChallenge, beads.Black)


def sheet(match: Match, viewer: Seat | None) -> Sheet:
    now = situation(match)
    main, typing = _MAIN[now.name], _TYPING.get(now.name)
    if now.name == "bid" and match.auction and now.seat:
        short = match.players[now.seat].beads < auction.lowest_bid(match.auction)
        main = auction.DropOut if short else main
    seat_move = _SEAT_MOVES.get(now.name)
    if match.phase == "cast" and (match.setup.cast or match.setup.nicknames):
        seat_move = casting.Pick
    hidden = any(auction.hidden_dice(match, seat) for seat in match.seated)
    return Sheet(
        headline=now.headline,
        seat=now.seat,
        aside=now.aside,
        quote=now.detail or _yet_to_hand_in(match),
        main=main.__name__,
        typing=name_of(typing),
        interrupting=_INTERRUPTING if now.name == "turn" else (),
        shelves=stocked(_shelves(match, now)),
        more=more(match),
        seat_move=name_of(seat_move),
        curtain_move=auction.Peek.__name__,
        curtain_hint="Look at your dice" if hidden else _kept_secret(match),
        seats=tuple(_seat_row(match, place.seat, now) for place in match.seats),
        checklist=_checklist(match) if match.scoring and _has_lines_to_tick(match) else None,
        searched=("sentence", NOTES),
        secrets=_own(match, viewer) if viewer else (),
        help=help_for(match, now),
    )


def _yet_to_hand_in(match: Match) -> str:
    seats = sealed_claims.still_ticking(match) if match.scoring else []
    return f"Yet to hand in: {match.names(seats)}." if seats else ""


def _has_lines_to_tick(match: Match) -> bool:
    return not (scoring_progress.is_over(match) or scoring_progress.is_overview(match))


def _kept_secret(match: Match) -> str:
    if all(match.players[seat].revealed for seat in match.seated):
        return "Private notes"
    return f"Secret {match.rules.character}s"


def _shelves(match: Match, now: Situation) -> Sequence[Shelf]:
    rules, bout = match.rules, match.auction
    fate: Kind = stock.MoveStock if rules.no_deaths and rules.company else fates.Fate
    if rules.second_character and not any(match.players[seat].revealed for seat in match.seated):
        fate = fates.SecondFate  # no hidden character can die
    may_read = pregame.ReadSheet if match.seen else None
    again = auction.Reroll if auction.dice_were_shown(match) else None
    second = casting.NameSecond if rules.second_character else None
    named = None if rules.hidden_turns else casting.NameCharacter
    match now.name:
        case "first":
            return [shelf(pregame.AdmitSeen, may_read)]
        case "setup":
            return [shelf(pregame.ReadBack, pregame.SkipSetup)]
        case "cast" | "ready" if match.setup.cast:
            return [shelf(casting.Deal, casting.ShowCard)]
        case "cast":
            return [shelf(casting.Deal, named, pregame.Begin)]
        case "invent" | "ready":
            return [shelf(named, second)]
        case "opening":
            return [shelf(may_read)]
        case "preview":
            return [shelf(pregame.ReadBack, pregame.PutSheetAway)]
        case "turn":
            players = [match.players[seat] for seat in match.seated]
            undecided = any(not p.character.alive and not p.stays_dead for p in players)
            decline = fates.StayDead if rules.replacements and undecided else None
            calls = shelf(auction.Challenge, showdown.RecordChallenge, decline)
            return [calls, shelf(beads.Give, fate, _due(match)), _SPECIALS]
        case "bid" if bout and not bout.bids:
            fixes = shelf(auction.CorrectSpeaker, again)
            return [shelf(showdown.RecordChallenge, beads.Give), fixes, _SPECIALS]
        case "bid":
            passes = shelf(auction.DropOut, auction.AllPass)
            return [passes, shelf(beads.Give, showdown.RecordChallenge, again), _SPECIALS]
        case "declare" | "count":
            real = bout and not all(bout.dice[seat] for seat in bout.contenders)
            return [shelf(showdown.NameWinner if real else None, beads.Give, again), _SPECIALS]
        case "rewrite":
            return [shelf(showdown.LetStand, beads.Give), _SPECIALS]
        case "change":
            return [shelf(beads.Black, beads.Give)]
        case "ending":
            calls = shelf(auction.Challenge, showdown.RecordChallenge)
            return [shelf(ending.NotYet, beads.Give, fate), calls, _SPECIALS]
        case "closing":
            return [shelf(ending.TheEnd), shelf(beads.Give, fate)]
        case "closed":
            return [shelf(ending.CloseStory, beads.Black), shelf(beads.Give, fate)]
        case "facts" if rules.company:
            return [shelf(stock.MoveStock, stock.SetStock), shelf(stock.CompanyFate)]
        case "facts":
            return [shelf(fates.Fate, votes.VoteOnDeath), shelf(fates.NeverDied, _due(match))]
        case "vote":
            return [shelf(votes.CastVote, votes.CallOffVote)]
        case "pages" if claims.scoring_of(match).handed is not None:
            return [shelf(scoring.GoBack, scoring.CollectClaims)]
        case "pages":
            return [shelf(scoring.GoBack, scoring.SwitchPace, scoring.SwitchTotals), _OBJECTIONS]
        case "review":
            objections = shelf(votes.Dispute, votes.Nominate, scoring.LookCloser)
            return [shelf(scoring.GoBack, scoring.TurnTo, scoring.SwitchTotals), objections]
        case "doubt" | "clash":
            return [shelf(scoring.GoBack)]
    return [shelf(scoring.Reopen)]


def _due(match: Match) -> Kind | None:
    """The one move that the scenario's own rules make likely this turn."""
    player = match.players[match.turn]
    if match.setup.cast and not player.character.chosen:
        return casting.Pick
    if not all(match.players[seat].revealed for seat in match.seated):
        return fates.Reveal
    if match.rules.replacements and not player.character.alive and match.phase == "story":
        return fates.Replace
    return fates.SecondFate if match.rules.second_character else None


def _seat_row(match: Match, seat: Seat, now: Situation) -> SeatRow:
    player = match.players[seat]
    if match.scoring and not scoring_progress.shows_totals(match):
        return SeatRow(seat=seat, active=seat == now.seat)
    if match.scoring:
        points = claims.total(match, seat, claims.unsealed(match))
        return SeatRow(
            seat=seat, figure=in_points(points), brief=score(points), active=seat == now.seat
        )
    if seat not in match.seated:
        return SeatRow(seat=seat, status="Has left")
    pill = status(match, seat, now)
    return SeatRow(
        seat=seat,
        figure=counted(player.beads, "bead"),
        brief=str(player.beads),
        status=pill.text if pill else "" if player.character.alive else "Dead",
        active=seat == now.seat,
    )


def _checklist(match: Match) -> Checklist:
    shown, (lines, current) = claims.unsealed(match), rows_in_view(match)
    seats = tuple(place.seat for place in match.seats)
    numbers = {line: f"{number}. " for line, number in numbered(lines).items()}
    rows = tuple(
        CheckRow(
            line=line.number,
            text=numbers.get(line, "") + wording(match, line),
            points=line.worth,
            depth=line.depth,
            current=line is current,
            cells=tuple(
                Cell(
                    count=claims.claimants(match, line).get(seat, 0),
                    most=claims.may_claim(match, line, seat)
                    * (sealed_claims.MOST_TIMES if line.mode == "each" else 1),
                    doubted=claims.in_doubt(match, line, seat),
                )
                for seat in seats
                if line.scores
            ),
        )
        for line in lines
        if is_open(line, shown)
    )
    totalled = seats if scoring_progress.shows_totals(match) else ()
    totals = tuple(claims.total(match, seat, shown) for seat in totalled)
    return Checklist(move=scoring.Claim.__name__, seats=seats, rows=rows, totals=totals)


def _own(match: Match, seat: Seat) -> tuple[Block, ...]:
    player, blocks = match.players[seat], list[Block]()
    if dice := auction.hidden_dice(match, seat):
        best = showdown.best_faces(dice)
        most = listed([showdown.of_a_kind(dice.count(face), face) for face in best])
        text = "All different: any face will do." if len(best) == len(dice) else f"You have {most}."
        blocks.append(Dice(heading="Your dice", faces=tuple(dice), marked=tuple(best), text=text))
    if player.concept:
        blocks.append(Words(heading=f"Your secret {match.rules.character}", text=player.concept))
    if member := match.setup.cast.get(player.character.cast or ""):
        blocks.append(Words(heading=member.name, text=member.about))
    elif player.character.name:
        about = player.character.trait or tracker(match, seat)
        blocks.append(Words(heading=player.character.name, text=about))
    if match.scoring:
        shown = claims.unsealed(match)
        lines = [line for line in claims.claimed_by(match, seat) if line in shown]
        text = "\n".join(f"{line.worth}  {line.full_text}" for line in lines)
        blocks.append(Words(heading="Your claims so far", text=text or "None yet."))
    return tuple(blocks)
