"""Everything that a rule of the Cage Match may read. C-numbers are rulings in docs/rulings.md."""

from typing import Literal

from companion.errors import Refusal
from companion.games.cage_match.scenarios.model import SpecialRules
from companion.games.cage_match.scenarios.score_sheet import ScoreSheet
from companion.games.cage_match.setup import Setup
from companion.rules.model import Model
from companion.rules.seats import HOST, Seat
from companion.rules.state import State

Phase = Literal["first", "setup", "cast", "opening", "story", "closing", "facts", "scoring"]
Special = Literal["white", "black", "green"]

SPECIALS: tuple[Special, ...] = ("white", "black", "green")
BEFORE_THE_STORY: tuple[Phase, ...] = ("first", "setup", "cast", "opening")
IN_THE_STORY: tuple[Phase, ...] = ("story", "closing", "facts")
OTHERS = "Others"  # the stock that none of the cast holds


class Character(Model):
    name: str = ""
    cast: str | None = None
    trait: str = ""
    chosen: bool = False
    introduced: bool = False
    alive: bool = True


class Player(Model):
    beads: int
    specials: dict[Special, int]  # counts, since gifts can make two of a colour (C56)
    characters: list[Character]  # more than one only where they may be replaced
    active: int = 0
    turns: int = 0
    own_dice: bool = False
    left: bool = False  # their beads have been taken out of play
    # Whoever leaves during the story has a supporting character (C12); an onlooker missed it all.
    part: Literal["player", "supporting", "onlooker"] = "player"
    stays_dead: bool = False  # has declined a replacement
    second: Character | None = None
    revealed: bool = True
    concept: str = ""  # secret until revealed

    @property
    def character(self) -> Character:
        return self.characters[self.active]


class Sentence(Model):
    """The latest one, which may still be challenged or struck out."""

    number: int
    speaker: Seat
    teller: Seat  # differs once it has been replaced (C34)
    round: int
    text: str = ""
    status: Literal["open", "challenged", "stands", "replaced", "struck"] = "open"
    introduces: bool = False
    assumed: bool = False  # the turn was moved past it; nobody marked its end


class Auction(Model):
    """A challenge, from the call until the story moves on."""

    about: str
    challenger: Seat
    stage: Literal["bidding", "declaring", "counting", "rewriting", "stood"] = "bidding"
    dice: dict[Seat, list[int]] = {}  # secret; empty for real dice
    looked: list[Seat] = []
    bids: dict[Seat, int] = {}
    passed: list[Seat] = []
    waiting: list[Seat] = []  # who has yet to answer the standing bid
    called_on: Literal["told", "telling"] = "told"  # the sentence, as it stood before the call
    called_at: int = 0  # the steps of the call and the green bead, for races (C16)
    green_at: int = 0
    payer: Seat | None = None  # won the auction
    paid: int = 0
    green: bool = False
    lucky: int | None = None
    counts: dict[Seat, int] = {}
    white: Seat | None = None
    winner: Seat | None = None  # won the challenge
    reason: str = ""

    @property
    def high_bidder(self) -> Seat | None:
        return max(self.bids, key=self.bids.__getitem__, default=None)

    @property
    def contenders(self) -> list[Seat]:
        """Whose dice count, the one who wins a tie first (C24, C30, C39)."""
        bidders = sorted(self.bids, key=self.bids.__getitem__, reverse=True)
        if not self.green or self.payer is None:
            return bidders
        still_here = [self.challenger] if self.challenger in self.dice else []
        return list(dict.fromkeys([self.payer, *bidders, *still_here]))


class Change(Model):
    """Something tracked lately, which falls if the sentence that told it does (C34)."""

    what: Literal["fate", "second", "stock", "company"]
    seat: Seat = HOST
    character: int = 0  # which of that seat's
    alive: bool = False  # what it made of the character, or the company
    giver: str = ""
    taker: str = ""
    percent: int = 0
    step: int = 0
    told: int = 0  # how many sentences had been marked as told
    questioned: bool = False


class Ending(Model):
    why: Literal["survivor", "nobody-lives", "beads", "no-beads", "vote"]
    closer: Seat
    told: int = 0  # closing sentences so far


class Vote(Model):
    on: Literal["death", "ending", "claim", "nomination"]
    seat: Seat | None = None  # the interested player
    line: int = 0
    ballots: dict[Seat, Literal["yes", "no", "abstains"]] = {}


class Scoring(Model):
    stage: Literal["pages", "review", "result", "unclaimed"] = "pages"
    aloud: bool
    totals_shown: bool = False  # before the countdown
    page: int = 0  # of the sheet; in the review, of one player's claims
    reviewed: Seat = HOST  # that player, if the table is looking closer at one
    reached: int = 0  # the furthest page of the sheet that has been shown
    unsealed: int = 0  # how many scoring lines of that page have been
    claims: dict[int, dict[Seat, int]] = {}  # by line number
    shared: dict[int, list[Seat]] = {}  # firsts ruled simultaneous (C72)
    # By line and seat: the count that the table has ruled on, whatever the app tracked.
    upheld: dict[int, dict[Seat, int]] = {}
    # While the sheet is on the phones: the ticks that each seat has handed in, still secret.
    handed: dict[Seat, str] | None = None


class Match(State):
    phase: Phase = "first"
    players: dict[Seat, Player] = {}
    suggested: Seat | None = None  # to start (C3)
    first: Seat = HOST
    turn: Seat = HOST
    page: int = 0  # of the set-up
    card: str | None = None  # the cast member on show
    round: int = 1
    told: int = 0
    challenges: int = 0
    spent: int = 0  # regular beads paid for auctions and closing sentences
    sentence: Sentence | None = None
    auction: Auction | None = None
    deaths: list[Seat] = []  # in order; a revival leaves it as it is (C69)
    changes: list[Change] = []  # those that the latest sentence or the next may have told
    stock: dict[str, int] = {}
    company_gone: bool = False
    last_holder: Seat | None = None  # C62
    declined: str = ""  # the ending that the table has waved away
    ending: Ending | None = None
    seen: list[Seat] = []  # who knew the score sheet beforehand
    preview: int | None = None  # the page of it that is being read before scoring (C75)
    vote: Vote | None = None
    scoring: Scoring | None = None

    @property
    def setup(self) -> Setup:
        setup: Setup = self._setup
        return setup

    @property
    def rules(self) -> SpecialRules:
        return self.setup.scenario.rules

    @property
    def score_sheet(self) -> ScoreSheet:
        setup = self.setup
        cast = self.played_by if self.scoring and setup.cast else setup.cast
        return setup.score_sheet(frozenset(cast), not self.seen)

    @property
    def played_by(self) -> dict[str, Seat]:
        return {cast: seat for seat, p in self.players.items() if (cast := p.character.cast)}

    @property
    def undecided(self) -> Auction | None:
        """The challenge that the story is waiting on, if any."""
        return self.auction if self.auction and self.auction.stage != "stood" else None

    @property
    def in_story(self) -> list[Seat]:
        """Whose characters count. Coming and going after the ending does not change it."""
        return [place.seat for place in self.seats if self.players[place.seat].part == "player"]

    @property
    def survivors(self) -> list[Seat]:
        return [seat for seat in self.in_story if self.players[seat].character.alive]

    @property
    def starter(self) -> Seat:
        """The first player, or whoever stands in for them."""
        return self.first if self.first in self.present else self.left_of(self.first)

    def character_of(self, seat: Seat) -> str:
        name = self.players[seat].character.name
        return name or f"{self.name(seat)}’s {self.rules.character}"

    def free_beads(self, seat: Seat) -> int:
        """A high bid is reserved (C28)."""
        auction, beads = self.auction, self.players[seat].beads
        if auction and auction.stage == "bidding" and auction.high_bidder == seat:
            return max(0, beads - auction.bids[seat])
        return beads

    def ring_from(self, seat: Seat) -> list[Seat]:
        """Every seat, clockwise, beginning with `seat`."""
        *others, own = self.clockwise(seat)
        return [own, *others]

    def from_turn(self, seat: Seat) -> list[Seat]:
        """Those seated, clockwise, beginning with `seat`."""
        seated = self.seated
        return [other for other in self.ring_from(seat) if other in seated]

    def spend(self, seat: Seat, beads: int) -> None:
        self.players[seat].beads -= beads
        self.spent += beads

    def track(self, change: Change) -> None:
        change.step, change.told = self.step, self.told
        self.changes.append(change)

    def question_changes(self) -> None:
        """The latest sentence is lost, and with it whatever it told."""
        for change in self.changes:
            change.questioned = True

    def forget_death(self, seat: Seat) -> None:
        """Their latest."""
        if seat in self.deaths:
            del self.deaths[-1 - self.deaths[::-1].index(seat)]

    def require_phase(self, *phases: Phase) -> None:
        if self.phase not in phases:
            raise Refusal(_why_not(self.phase, phases))

    def require_floor(self, *phases: Phase) -> None:
        """The right phase, and no vote that the table must finish first."""
        self.require_phase(*phases)
        if self.vote:
            raise Refusal("The table is voting.")

    def require_no_challenge(self) -> None:
        if self.undecided:
            raise Refusal("A challenge is being settled.")
        if any(change.questioned for change in self.changes):
            raise Refusal("First say what went with the lost sentence.")


def _why_not(now: Phase, wanted: tuple[Phase, ...]) -> str:
    if set(wanted) <= set(BEFORE_THE_STORY):
        begun = now not in BEFORE_THE_STORY
        return "The story has begun." if begun else "That belongs to another part of the set-up."
    if wanted == ("scoring",):
        return "The score sheet is sealed until the story ends."
    if now in BEFORE_THE_STORY:
        return "The story has not begun."
    if now == "story":
        return "The story has not ended."
    return "The story is being closed." if now == "closing" else "The story is over."
