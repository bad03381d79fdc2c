"""Settles a challenge: the lucky number, the dice, and the replacement sentence."""

from typing import Literal

from companion.errors import Refusal
from companion.games.cage_match.rules.auction import (
    DICE,
    Which,
    challenged,
    next_challenge,
    note_dice_shown,
    open_auction,
    which_sentence,
)
from companion.games.cage_match.rules.facts import Counted, Cues, Offered, OfSentence
from companion.games.cage_match.rules.sentences import words
from companion.games.cage_match.rules.turns import tell_untyped
from companion.games.cage_match.state import Auction, Match
from companion.rules.happenings import Cue
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Number, Offer, Option
from companion.rules.questions import which_seat
from companion.rules.seats import HOST, Seat
from companion.rules.wording import counted

BEST = 0
FACES = range(1, 7)
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")


def of_a_kind(count: int, face: int) -> str:
    return f"{_NUMBERS[count]} {face}{'' if count == 1 else 's'}"


def best_faces(dice: list[int]) -> list[int]:
    most = max(map(dice.count, dice))
    return [face for face in FACES if dice.count(face) == most]


def close_auction(match: Match, play: Play, auction: Auction, payer: Seat, price: int) -> None:
    """The winner of the auction pays now, whatever the dice will say (C27, C28)."""
    auction.stage, auction.waiting = "declaring", []
    auction.payer, auction.paid = payer, min(price, match.players[payer].beads)
    match.spend(payer, auction.paid)
    told = f"{match.name(payer)} wins the auction and pays {auction.paid or 'nothing'}."
    cue = Cue(kind=Cues.PAY, seat=payer, count=auction.paid)
    play.say(told, seat=payer, topic="paid", data=Offered(beads=auction.paid), cue=cue)


def refund(match: Match, play: Play, auction: Auction) -> None:
    payer = auction.payer
    if payer is None or payer not in match.seated:
        return
    if auction.green:
        match.players[payer].specials["green"] += 1
        play.say(f"{match.name(payer)} gets the green bead back.", seat=payer)
    elif auction.paid:
        match.spend(payer, -auction.paid)
        told = f"{match.name(payer)} gets {counted(auction.paid, 'bead')} back."
        play.say(told, seat=payer, cue=Cue(kind=Cues.REFUND, seat=payer, count=auction.paid))
    auction.paid = 0


def decide(match: Match, play: Play, winner: Seat, reason: str) -> None:
    auction, sentence = challenged(match)
    auction.winner, auction.reason, auction.waiting = winner, reason, []
    stands = winner == sentence.speaker  # C31
    auction.stage = "stood" if stands else "rewriting"
    sentence.status = "stands" if stands else "challenged"
    play.say(
        f"{match.name(winner)} wins the challenge.", quote=reason, seat=winner, topic="decided"
    )


def uncounted(auction: Auction) -> list[Seat]:
    return [seat for seat in auction.contenders if seat not in auction.counts]


def decide_on_dice(match: Match, play: Play, auction: Auction) -> None:
    """Once every contender's count is known. The most wins, and ties go by rank (C30)."""
    contenders, lucky, counts = auction.contenders, auction.lucky, auction.counts
    assert lucky is not None
    if len(contenders) == 1:
        decide(match, play, contenders[0], f"Nobody bid against {match.name(contenders[0])}.")
    elif not uncounted(auction):
        winner, second, *_ = sorted(contenders, key=lambda seat: -counts[seat])
        name, has = match.name(winner), of_a_kind(counts[winner], lucky)
        if not counts[second]:
            reason = f"{name} has {has}; no other bidder has any."
        elif counts[winner] > counts[second]:
            reason = f"{name} has {has}; the next best is {of_a_kind(counts[second], lucky)}."
        elif auction.green and winner == auction.payer:
            reason = f"Tied on {has}; {name}’s green bead breaks the tie."
        else:
            reason = f"Tied on {has}; {name} bid higher than {match.name(second)}."
        decide(match, play, winner, reason)


class Declare(Move[Match]):
    """The auction's winner names the lucky number. It is never automatic: that would shut out
    the green bead (C38)."""

    title = "Lucky number"

    lucky: int = BEST

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        auction, _ = challenged(match)
        if auction.stage != "declaring" or auction.payer is None:
            raise Refusal("It is not time for the lucky number.")
        if seat != auction.payer:
            raise Refusal(f"{match.name(auction.payer)} won the auction.")
        dice = auction.dice[seat]
        legal = best_faces(dice) if dice else FACES  # C29; real dice are on trust (C36)
        why = "The lucky number must be a face that you rolled most often."
        options = [Option(value=f, label=str(f), refused="" if f in legal else why) for f in FACES]
        if dice:
            options.append(Option(value=BEST, label="My best face", note="Without looking"))
        lucky = Choice(
            ask=f"What is {match.name(seat)}’s lucky number?",
            look="die",
            options=tuple(options),
            default=BEST if dice else None,
            private=True,
        )
        return Offer(label="Declare", about=auction.about, fields={"lucky": lucky})

    def apply(self, match: Match, play: Play) -> None:
        auction, _ = challenged(match)
        auction.lucky = lucky = self.lucky or best_faces(auction.dice[play.seat])[-1]
        auction.stage = "counting"
        for seat in auction.contenders:
            if auction.dice[seat]:
                auction.counts[seat] = auction.dice[seat].count(lucky)
                note_dice_shown(match, play, seat)
                play.show_dice(auction.dice[seat], seat)
        shown = "; ".join(
            f"{match.name(seat)} {' '.join(map(str, auction.dice[seat]))}"
            for seat in auction.counts
        )
        play.say(
            f"{play.name}’s lucky number is {lucky}.",
            quote=shown,
            data=Counted(lucky=lucky, counts=auction.counts),
            cue=Cue(kind=Cues.SHOWDOWN),
        )


class ReportCount(Move[Match]):
    title = "Count real dice"

    count: int

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        auction, _ = challenged(match)
        if auction.stage != "counting" or seat not in uncounted(auction):
            raise Refusal(f"{match.name(seat)} has no dice to count.")
        ask = f"How many {auction.lucky}s has {match.name(seat)}?"
        count = Number(ask=ask, low=int(seat == auction.payer), high=DICE)
        return Offer(label="Count", about=auction.about, fields={"count": count})

    def apply(self, match: Match, play: Play) -> None:
        auction, _ = challenged(match)
        assert auction.lucky is not None
        auction.counts[play.seat] = self.count
        fact = Counted(lucky=auction.lucky, counts={play.seat: self.count})
        play.say(f"{play.name} has {of_a_kind(self.count, auction.lucky)}.", data=fact)


class NameWinner(Move[Match]):
    """With real dice the table can see who won, and need count nothing (C36)."""

    title = "Just name the winner"
    key = "N"
    by_host = True

    winner: Seat = HOST

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        auction, _ = challenged(match)
        all_real = not any(auction.dice.get(other) for other in auction.contenders)
        if not (auction.stage == "counting" or (auction.stage == "declaring" and all_real)):
            raise Refusal("There are no real dice to compare.")

        def require_contender(other: Seat) -> None:
            if other not in auction.contenders:
                raise Refusal(f"{match.name(other)} did not bid, so their dice do not count.")

        winner = which_seat(match, "Whose dice won?", require_contender, default=auction.payer)
        return Offer(label="Name the winner", about=auction.about, fields={"winner": winner})

    def apply(self, match: Match, play: Play) -> None:
        decide(match, play, self.winner, "The table compared its own dice.")


class RecordChallenge(Move[Match]):
    """A challenge that was bid aloud and rolled for real. The mover won its auction."""

    title = "Settled aloud"
    key = "A"
    who = "Who won the auction?"

    sentence: Which = "told"
    price: int | Literal["green"]
    winner: Seat = HOST

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_floor("story")
        match.require_present(seat)
        auction, player, name = match.undecided, match.players[seat], match.name(seat)
        if auction and auction.stage != "bidding":
            raise Refusal("The auction is over.")
        fields: Fields = {}
        if auction is None:
            fields["sentence"] = which_sentence(match, None, challenging=True)
        no_green = "" if player.specials["green"] else f"{name} has no green bead."
        green = Option(value="green", label="Green bead", icon="green", refused=no_green)
        fields["price"] = Number(
            ask=f"What did {name} pay?", low=0, high=player.beads, others=(green,)
        )
        fields["winner"] = which_seat(match, "Whose dice won?", match.require_present, default=seat)
        about = auction.about if auction else next_challenge(match)
        return Offer(label="Settled aloud", hint="Enter the outcome", about=about, fields=fields)

    def apply(self, match: Match, play: Play) -> None:
        untold = not match.undecided and self.sentence == "telling"
        auction = match.undecided or open_auction(match, play, self.sentence)
        auction.dice, auction.bids, auction.passed = {}, {}, []
        play.say("A challenge is settled aloud.", seat=HOST)
        if untold:
            tell_untyped(match, play, "The sentence challenged is {}’s.")
        if self.price == "green":
            match.players[play.seat].specials["green"] -= 1
            auction.payer, auction.green = play.seat, True
            cue = Cue(kind=Cues.SPECIAL, seat=play.seat, special="green")
            play.say(f"{play.name} seizes the auction with a green bead.", cue=cue)
        else:
            close_auction(match, play, auction, play.seat, self.price)
        decide(match, play, self.winner, "Bid aloud, and rolled at the table.")


def _rewriting(match: Match, seat: Seat) -> Auction:
    auction, _ = challenged(match)
    if auction.stage != "rewriting" or auction.winner is None:
        raise Refusal("Nobody has won the right to rewrite.")
    if seat != auction.winner:
        raise Refusal(f"{match.name(auction.winner)} won the challenge.")
    return auction


class Rewrite(Move[Match]):
    title = "Replacement told"

    text: str = ""

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        return Offer(
            about=_rewriting(match, seat).about,
            label=f"{match.name(seat)} has retold it",
            hint=f"{match.name(match.turn)} is next",  # C35
            fields={"text": words(f"Type {match.name(seat)}’s replacement, if you like")},
        )

    def apply(self, match: Match, play: Play) -> None:
        _, sentence = challenged(match)
        sentence.teller, sentence.text, sentence.status = play.seat, self.text, "replaced"
        sentence.assumed = False
        match.question_changes()
        match.auction = None
        play.say(
            f"{play.name} retells it.", quote=self.text, data=OfSentence(number=sentence.number)
        )


class LetStand(Move[Match]):
    title = "Let it stand"
    key = "L"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        about = _rewriting(match, seat).about
        return Offer(label="Let it stand", hint="Keep the original", about=about)

    def apply(self, match: Match, play: Play) -> None:
        challenged(match)[1].status = "stands"  # C32
        match.auction = None
        play.say(f"{play.name} lets the sentence stand.")
