"""What a player's phone shows of a match."""

from itertools import groupby

from companion.games.cage_match.rules import (
    auction,
    beads,
    casting,
    claims,
    ending,
    fates,
    pregame,
    scoring,
    sealed_claims,
    showdown,
    turns,
    votes,
)
from companion.games.cage_match.rules.scoring_progress import is_over, pages_in_view, shows_totals
from companion.games.cage_match.scenarios.score_sheet import Line
from companion.games.cage_match.state import BEFORE_THE_STORY, Match
from companion.games.cage_match.views import console
from companion.games.cage_match.views.prompt import REWRITE_RULE, Situation, in_points, situation
from companion.games.cage_match.views.stage_review import claims_of
from companion.rules.hands import Entry, Hand, Piece, Roster, Tick, Ticklist, TickPage, hand_from
from companion.rules.moves import Kind
from companion.rules.offers import Value
from companion.rules.seats import Seat
from companion.rules.sheets import Block, Dice, Shelf
from companion.rules.shelves import moves_on, name_of, names, shelf, with_the_rest, without
from companion.rules.wording import counted

_SPECIALS = shelf(beads.White, beads.Black, beads.Green)
# Each of these answers for other players, which is the host's to do.
_CONSOLE_ONLY = set(
    names(auction.AllPass, auction.CorrectChallenger, showdown.RecordChallenge, scoring.LookCloser)
)
_CONFIRMED = names(
    *(beads.White, beads.Black, beads.Green, ending.EndStory, ending.TheEnd),
    *(scoring.CollectClaims, fates.NeverDied),
)
_NAMING = names(fates.Fate, fates.SecondFate, votes.VoteOnDeath, votes.Dispute, votes.Nominate)
_LABELS: dict[Kind, str] = {
    auction.Bid: "Bid {}",
    auction.DropOut: "Pass",
    auction.Challenge: "Challenge",
    beads.Give: "Give beads",
    turns.Speak: "I have spoken",
    showdown.Rewrite: "I have retold it",
    fates.NeverDied: "My death never happened",
}
_ASKS = {
    "Bid.beads": "What do you bid?",
    "Declare.lucky": "What is your lucky number?",
    "Speak.text": "Type your sentence, if you like",
    "Rewrite.text": "Type your replacement, if you like",
    "CloseStory.text": "Type your closing sentence, if you like",
    "Pick.character": "Who do you play?",
    "Give.beads": "How many do you give?",
}
_EXPLAINED = {
    "White": "Spend your white bead, and another player wins this challenge.",
    "Black": "Spend your black bead, and that sentence was never said.",
    "Green": "Spend your green bead to win the auction for nothing. The dice still decide.",
    "NeverDied": "For a death in a sentence that was replaced or struck out.",
}


def hand(match: Match, seat: Seat, ticks: str) -> Hand:
    now, sheet = situation(match), console.sheet(match, seat)
    main, beside, shelves = _moves(match, seat, now, sheet.main, sheet.shelves)
    more = (*sheet.more, shelf(fates.Conceive, heading="In private"))
    in_view = {main, beside, *moves_on(shelves)}
    others = (name for name in (sheet.main, *moves_on(sheet.shelves)) if name not in in_view)
    player = match.players[seat]
    held = "" if match.scoring else counted(player.beads, "bead")
    seen = "I have not seen" if seat in match.seen else "I have seen"
    labels = _LABELS | {
        pregame.AdmitSeen: f"{seen} the score sheet",
        auction.SwitchDice: "Use the app’s dice" if player.own_dice else "Use real dice",
    }
    if match.ending and not match.ending.told:  # later ones are bought
        labels[ending.CloseStory] = _LABELS[turns.Speak]
    return hand_from(
        sheet,
        heading="Tick what you earned"
        if match.scoring and match.scoring.handed is not None
        else now.headline,
        aside="" if now.name == "pages" else now.aside,
        text=_text(match, seat, now),
        subtitle=" · ".join(filter(None, [held, player.character.name])),
        awaited=_awaited(match, now),
        pieces=_under_review(match, seat)
        if now.name == "review"
        else _pieces(match, seat, sheet.secrets),
        own=tuple(block for block in sheet.secrets if not isinstance(block, Dice)),
        main=main,
        beside=beside,
        shelves=shelves,
        more=without(with_the_rest(more, *others), _CONSOLE_ONLY),
        labels={move.__name__: label for move, label in labels.items()},
        chosen=("sentence",) if now.name == "turn" else (),
        aims=_aims(match, seat),
        late_words=_late_words(match, seat),
        asks=_ASKS,
        confirmed=_CONFIRMED,
        explained=_EXPLAINED,
        naming=_NAMING,
        ticklist=_ticklist(match, seat, ticks) if now.name in ("pages", "review") else None,
    )


def _text(match: Match, seat: Seat, now: Situation) -> str:
    if now.name == "turn" and seat != now.seat and _character_wanted(match, seat):
        return "Think who you will play, before your turn comes."
    if now.name == "rewrite" and match.sentence and match.sentence.text:
        return f"“{match.sentence.text}”\n{REWRITE_RULE}"
    if now.name == "result":  # the standings are listed below it
        return ""
    return REWRITE_RULE if now.name == "rewrite" else now.detail


def _pieces(match: Match, seat: Seat, secrets: tuple[Block, ...]) -> list[Piece]:
    if match.phase in BEFORE_THE_STORY:  # a secret concept is not laid face up
        name = match.players[seat].character.name
        return [one for one in secrets if name and one.heading == name]
    if is_over(match):
        places = (
            Entry(name=f"{one.rank}. {one.name}", aside=in_points(one.points))
            for one in claims.standings(match)
        )
        return [Roster(entries=tuple(places))]
    return [*(one for one in secrets if isinstance(one, Dice)), *_showdown(match, seat)]


def _showdown(match: Match, viewer: Seat) -> list[Piece]:
    """The lucky number, the winner's dice and one's own, until the story moves on."""
    bout = match.auction
    if bout is None or not (bout.lucky or bout.reason):
        return []
    entries = tuple(
        Entry(
            name=match.name(seat),
            aside=showdown.of_a_kind(count, bout.lucky or 0),
            faces=tuple(bout.dice.get(seat, ())),
        )
        for seat, count in bout.counts.items()
        if seat in (bout.winner, viewer)  # a row for every bidder would push the moves out of sight
    )
    heading = f"Lucky number {bout.lucky}. {bout.reason}" if bout.lucky else bout.reason
    return [Roster(heading=heading.strip(), entries=entries, marked=(bout.lucky or 0,))]


def _aims(match: Match, seat: Seat) -> dict[str, Value]:
    """A line that is past challenging is still the one that a listener means (C15)."""
    sentence = match.sentence
    settled = sentence and sentence.status in ("replaced", "stands") and sentence.teller != seat
    return {"sentence": "told"} if settled else {}


def _late_words(match: Match, seat: Seat) -> dict[str, str]:
    """A sentence that was challenged or passed over while being typed can still be written down."""
    sentence = match.sentence
    if sentence is None or sentence.teller != seat or sentence.text or match.scoring:
        return {}
    tellings = names(turns.Speak, showdown.Rewrite, ending.CloseStory)
    return dict.fromkeys(tellings, turns.FixSentence.__name__)


def _under_review(match: Match, seat: Seat) -> list[Piece]:
    """The others' claims in full, even those that the stage has no room for."""
    reviewed = claims.scoring_of(match).reviewed
    others = [reviewed] if reviewed else [one for one in claims.review_order(match) if one != seat]
    return [
        Roster(
            heading=match.name(other),
            entries=tuple(Entry(name=row.text, aside=row.points) for row in claims_of(match, other))
            or (Entry(name="Nothing claimed"),),
        )
        for other in others
    ]


def _awaited(match: Match, now: Situation) -> list[Seat]:
    if match.vote:
        return [seat for seat in votes.voters(match, match.vote) if seat not in match.vote.ballots]
    if now.name == "pages":
        return sealed_claims.still_ticking(match)
    return [now.seat] if now.seat and not match.scoring else []


def _character_wanted(match: Match, seat: Seat) -> str:
    """The move that gives this seat a character. Only one from a cast is asked for all game."""
    player = match.players[seat]
    if match.setup.cast or (match.setup.nicknames and not player.turns):
        return "" if player.character.chosen else casting.Pick.__name__
    if player.turns or player.character.name or player.concept:
        return ""
    return name_of(casting.NameCharacter if player.revealed else fates.Conceive)


def _moves(
    match: Match, seat: Seat, now: Situation, main: str, shelves: tuple[Shelf, ...]
) -> tuple[str, str, tuple[Shelf, ...]]:
    """The main move, the one beside it, and the shelves, given the console's."""
    give = shelf(beads.Give)
    match now.name:
        case "turn":
            choose = _character_wanted(match, seat)
            fate = without(shelves[1:2], {*_CONSOLE_ONLY, casting.Pick.__name__})
            return main, choose, (shelf(auction.Challenge), _SPECIALS, *fate)
        case "bid":
            return main, auction.DropOut.__name__, (_SPECIALS, give)
        case "declare" | "count":
            return main, "", (_SPECIALS, give)
        case "rewrite":
            return main, showdown.LetStand.__name__, (_SPECIALS, give)
        case "cast" if main == casting.Pick.__name__ and match.players[seat].character.chosen:
            return "", "", ()
        case "invent" if not match.players[seat].revealed:
            return main, "", (shelf(fates.Conceive), *shelves)
        case "setup" | "opening" if seat != now.seat:
            return "", "", ()
        case "closed" if seat != now.seat:
            return main, "", without(shelves, {ending.CloseStory.__name__})
        case "first":
            return main, "", ()
        case "vote":
            return votes.CastVote.__name__, "", ()
        case "pages" if claims.scoring_of(match).handed is not None:
            return "", "", ()
        case "pages":
            return "", "", (shelf(scoring.GoBack, scoring.GoOn),)
        case "review":
            return main, "", (shelf(votes.Dispute, votes.Nominate),)
    return main, "", without(shelves, _CONSOLE_ONLY)


def _ticklist(match: Match, seat: Seat, ticks: str) -> Ticklist:
    sheet, state, shown = match.score_sheet, claims.scoring_of(match), claims.unsealed(match)
    pages, draft, move = sheet.pages, None, scoring.Claim.__name__
    if state.handed is not None:
        (match, draft), move = sealed_claims.drafted(match, seat, ticks), scoring.HandIn.__name__
    elif state.stage == "pages":
        pages = [pages[number] for number in pages_in_view(match)]

    def count(line: Line) -> int:
        return claims.claimants(match, line).get(seat, 0)

    def is_open(line: Line) -> bool:
        """A bonus opens under its ticked parent, and a heading shows over what is open."""
        if not line.scores:
            return any(map(is_open, line.children))
        earned = all(count(above) for above in line.ancestors if above.scores)
        return earned and line in shown and claims.may_claim(match, line, seat)

    def tick(line: Line) -> Tick:
        most = line.scores * (sealed_claims.MOST_TIMES if line.mode == "each" else 1)
        return Tick(
            line=line.number,
            text=line.text,
            points=line.worth,
            loss=line.scores and line.points < 0,
            depth=line.depth,
            count=count(line),
            most=most,
        )

    themes = []
    for (part, title), run in groupby(pages, key=lambda page: (page.part, page.title)):
        lines = dict.fromkeys(row for page in run for row in page.rows)
        if rows := tuple(map(tick, filter(is_open, lines))):
            title = " · ".join(dict.fromkeys([sheet.parts[part], title]))
            themes.append(TickPage(title=title, rows=rows))
    total = sum(claims.total(match, seat, shown, doubted=doubted) for doubted in (False, True))
    ticked = counted(sum(count(line) > 0 for line in shown), "tick")
    return Ticklist(
        heading="Your own lines" if state.stage == "review" else "",
        move=move,
        pages=tuple(themes),
        total=in_points(total) if shows_totals(match) else ticked,
        draft=draft,
        handed_in=state.handed is not None and state.handed.get(seat) == draft,
    )
