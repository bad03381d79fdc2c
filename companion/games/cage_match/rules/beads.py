"""The green, white and black beads, and gifts."""

from companion.errors import Refusal
from companion.games.cage_match.rules.auction import (
    Which,
    challenged,
    has_precedence,
    require_in_challenge,
    sentence_meant,
    which_sentence,
)
from companion.games.cage_match.rules.facts import Cues, OfSentence
from companion.games.cage_match.rules.showdown import decide, refund
from companion.games.cage_match.state import (
    BEFORE_THE_STORY,
    IN_THE_STORY,
    SPECIALS,
    Match,
    Special,
)
from companion.rules.happenings import Cue
from companion.rules.moves import Move, Play
from companion.rules.offers import Fields, Number, Offer, Option
from companion.rules.questions import anyone_but, which_seat
from companion.rules.seats import Seat
from companion.rules.wording import counted


def _require_bead(match: Match, seat: Seat, colour: Special) -> None:
    match.require_present(seat)
    if not match.players[seat].specials[colour]:
        raise Refusal(f"{match.name(seat)} has no {colour} bead.")


def _spend(match: Match, play: Play, colour: Special) -> Cue:
    match.players[play.seat].specials[colour] -= 1
    return Cue(kind=Cues.SPECIAL, seat=play.seat, special=colour)


class Green(Move[Match]):
    """Win the auction for nothing. The dice may still go the other way (C39)."""

    title = "Seize the bid"
    key = "G"
    icon = "green"
    who = "Who plays a green bead?"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        auction, _ = challenged(match)
        if auction.stage not in ("bidding", "declaring"):
            raise Refusal("Green is played before the lucky number is declared.")  # C38
        if auction.green and auction.payer is not None:
            racing = auction.green_at == match.step and has_precedence(match, seat, auction.payer)
            if not racing:
                raise Refusal("Only one green bead may be played in a challenge.")  # C41
        require_in_challenge(match, auction, seat)
        _require_bead(match, seat, "green")
        return Offer(label="Seize the bid", about=auction.about)

    def apply(self, match: Match, play: Play) -> None:
        auction, _ = challenged(match)
        cue = _spend(match, play, "green")
        play.say(f"{play.name} seizes the auction with a green bead.", cue=cue)
        refund(match, play, auction)
        auction.stage, auction.waiting = "declaring", []
        auction.payer, auction.green, auction.green_at = play.seat, True, match.step


class White(Move[Match]):
    """Hand the challenge to another player. The auction's winner is repaid (C45)."""

    title = "Gift the win"
    key = "W"
    icon = "white"
    who = "Who plays a white bead?"

    to: Seat

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        auction, _ = challenged(match)
        if auction.white is not None:
            raise Refusal("The first white bead is final.")  # C46
        _require_bead(match, seat, "white")

        def require_other(other: Seat) -> None:
            match.require_present(other)
            if other == seat:
                raise Refusal("A white bead wins the challenge for someone else.")  # C43

        if match.present == [seat]:
            raise Refusal("Nobody else is at the table.")
        to = which_seat(match, "Who is given the win?", require_other)
        return Offer(label="Gift the win", about=auction.about, fields={"to": to})

    def apply(self, match: Match, play: Play) -> None:
        auction, _ = challenged(match)
        auction.white = play.seat
        cue = _spend(match, play, "white")
        play.say(f"{play.name} plays a white bead for {match.name(self.to)}.", cue=cue)
        refund(match, play, auction)
        decide(
            match, play, self.to, f"{play.name}’s white bead gives {match.name(self.to)} the win."
        )


def _being_told_by(match: Match) -> Seat | None:
    """Whose words a black bead must hit, where there is no doubt."""
    auction, sentence = match.undecided, match.sentence
    if auction and sentence:
        return auction.winner if auction.stage == "rewriting" else sentence.speaker
    if match.phase != "closing":
        return None
    if not match.setup.house.black_cancels_ending:
        raise Refusal("By house rule, closing sentences cannot be struck out.")  # C54
    if sentence is None or sentence.status == "struck":
        raise Refusal("There is no closing sentence to strike out.")
    return sentence.teller


class Black(Move[Match]):
    """Strike out another player's sentence. Nothing is refunded (C48 to C51)."""

    title = "Strike out"
    key = "B"
    icon = "black"
    who = "Who plays a black bead?"

    sentence: Which = "told"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_floor("story", "closing")
        teller = _being_told_by(match)
        _require_bead(match, seat, "black")
        if teller == seat:
            raise Refusal("Nobody strikes out their own sentence.")  # C53
        offer = Offer(label="Strike out", about=f"sentence {match.told}")
        if teller is None:
            offer.fields["sentence"] = which_sentence(match, seat, challenging=False)
        return offer

    def apply(self, match: Match, play: Play) -> None:
        rewriter = _being_told_by(match)
        sentence = sentence_meant(match, self.sentence)
        teller = rewriter or sentence.teller
        sentence.status, match.auction = "struck", None
        match.question_changes()
        match.players[sentence.speaker].character.introduced &= not sentence.introduces  # C9
        play.say(f"{play.name} plays a black bead.", cue=_spend(match, play, "black"))
        play.say(
            f"{match.name(teller)}’s sentence is struck out.",
            seat=teller,
            data=OfSentence(number=sentence.number),
            struck=True,
            topic="strike",
            cue=Cue(kind=Cues.STRIKE),
        )


class Give(Move[Match]):
    """At once, in public, and with no debt kept (C55)."""

    title = "Give beads"
    key = "T"
    who = "Who gives?"

    to: Seat
    beads: int | Special

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_phase(*BEFORE_THE_STORY, *IN_THE_STORY)
        match.require_seated(seat)
        free, specials, name = (
            match.free_beads(seat),
            match.players[seat].specials,
            match.name(seat),
        )
        others = tuple(
            Option(value=colour, label=f"{colour.title()} bead", icon=colour)
            for colour in SPECIALS
            if specials[colour]
        )
        if not free and not others:
            raise Refusal(f"{name} has no beads to spare.")
        takers = anyone_but(seat, "A gift is for someone else.")
        fields: Fields = {
            "to": which_seat(match, "To whom?", takers),
            "beads": Number(ask=f"How many does {name} give?", low=1, high=free, others=others),
        }
        return Offer(label="Give beads", hint="Any seat to another", fields=fields)

    def apply(self, match: Match, play: Play) -> None:
        giver, taker = match.players[play.seat], match.players[self.to]
        if isinstance(self.beads, int):
            giver.beads -= self.beads
            taker.beads += self.beads
            gift = counted(self.beads, "bead")
            cue = Cue(kind=Cues.GIVE, seat=play.seat, to=self.to, count=self.beads)
        else:
            giver.specials[self.beads] -= 1
            taker.specials[self.beads] += 1
            gift = f"a {self.beads} bead"
            cue = Cue(kind=Cues.GIVE, seat=play.seat, to=self.to, count=1, special=self.beads)
        play.say(f"{play.name} gives {match.name(self.to)} {gift}.", topic="gift", cue=cue)
