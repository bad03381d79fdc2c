"""Calling a challenge, rolling for it, and bidding."""

from typing import Literal

from companion.errors import Refusal
from companion.games.cage_match.rules.facts import Cues, Offered
from companion.games.cage_match.rules.turns import finish_sentence, tell_untyped
from companion.games.cage_match.state import Auction, Match, Sentence
from companion.rules.happenings import Cue
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Number, Offer, Option
from companion.rules.seats import Seat
from companion.rules.wording import counted

DICE = 6
Which = Literal["told", "telling"]


def challenged(match: Match) -> tuple[Auction, Sentence]:
    match.require_floor("story")
    if match.auction is None or match.sentence is None:
        raise Refusal("No sentence is being challenged.")
    return match.auction, match.sentence


def has_precedence(match: Match, seat: Seat, rival: Seat) -> bool:
    """In a race, the seat nearest the speaker's left wins, and the speaker is last (C16)."""
    order = match.clockwise(challenged(match)[1].speaker)
    return order.index(seat) < order.index(rival)


def which_sentence(match: Match, seat: Seat | None, *, challenging: bool) -> Choice:
    """The sentence just told, or the one being told: the shout may come on either side of Next."""

    def option(value: Which, teller: Seat, note: str, refused: str = "") -> Option:
        if teller == seat:  # C14, C53
            refused = f"Nobody {'challenges' if challenging else 'strikes out'} their own sentence."
        return Option(
            value=value, label=match.name(teller), note=note, seat=teller, refused=refused
        )

    options = [option("telling", match.turn, "speaking now")]
    likely = options
    if sentence := match.sentence:
        refused = "That sentence has been struck out." if sentence.status == "struck" else ""
        if challenging and sentence.status not in ("open", "struck"):
            refused = "A sentence can be challenged only once."  # C15
        options = [option("told", sentence.teller, "just told", refused), *options]
        likely = options[::-1] if sentence.assumed else options
    default = next((option.value for option in likely if not option.refused), None)
    if default is None:
        raise Refusal(options[0].refused)
    return Choice(ask="Whose sentence?", options=tuple(options), default=default, quiet=True)


def sentence_meant(match: Match, which: Which) -> Sentence:
    if which == "telling":
        finish_sentence(match)
    assert match.sentence is not None
    return match.sentence


def next_challenge(match: Match) -> str:
    """Differs for each challenge, so that a late tap meant for one cannot land on the next."""
    return f"challenge {match.challenges + 1}, after sentence {match.told}"


def open_auction(match: Match, play: Play, which: Which) -> Auction:
    about = next_challenge(match)
    sentence_meant(match, which).status = "challenged"
    match.challenges += 1
    match.auction = Auction(
        about=about, challenger=play.seat, called_on=which, called_at=match.step
    )
    return match.auction


def _roll(match: Match, play: Play, auction: Auction, seats: list[Seat]) -> None:
    for seat in seats:
        own = match.players[seat].own_dice
        auction.dice[seat] = [] if own else sorted(play.roll(f"dice:{seat}", DICE))


def _dice_field(match: Match) -> Choice:
    own = [seat for seat in match.present if match.players[seat].own_dice]
    options = [Option(value="app", label="The app’s"), Option(value="real", label="Real dice")]
    default = "real" if own else "app"
    if own and own != match.present:
        options.append(Option(value="mixed", label=f"Real for {counted(len(own), 'player')}"))
        default = "mixed"
    return Choice(ask="Which dice?", options=tuple(options), default=default, quiet=True)


def _being_settled(match: Match, auction: Auction) -> str:
    return f"{match.name(auction.challenger)}’s challenge is being settled."


def _same_sentence(match: Match, auction: Auction) -> Choice:
    """A call that was sent before the first one landed races it only for that sentence (C16)."""
    other = "told" if auction.called_on == "telling" else "telling"
    options = (
        Option(value=auction.called_on, label=match.name(challenged(match)[1].speaker)),
        Option(value=other, label="Another", refused=_being_settled(match, auction)),
    )
    return Choice(ask="Whose sentence?", options=options, default=auction.called_on, quiet=True)


class Challenge(Move[Match]):
    title = "Challenge"
    key = "C"
    who = "Who challenges?"

    sentence: Which = "told"
    dice: Literal["app", "real", "mixed"] = "app"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_floor("story")
        match.require_present(seat)
        if auction := match.undecided:
            racing = auction.called_at == match.step and auction.stage == "bidding"
            if not racing or not has_precedence(match, seat, auction.challenger):
                raise Refusal(_being_settled(match, auction))
            same: Fields = {"sentence": _same_sentence(match, auction)}
            return Offer(label="Called it too", about=auction.about, fields=same, moot=("dice",))
        fields: Fields = {
            "sentence": which_sentence(match, seat, challenging=True),
            "dice": _dice_field(match),
        }
        about = next_challenge(match)
        return Offer(label="Challenge", hint="Roll and bid here", about=about, fields=fields)

    def apply(self, match: Match, play: Play) -> None:
        if auction := match.undecided:
            auction.challenger, auction.waiting = play.seat, [play.seat]
            auction.called_at = match.step
            play.say(f"{play.name} called too, and has precedence.")
            return
        if self.dice != "mixed":
            for seat in match.seated:
                match.players[seat].own_dice = self.dice == "real"
        auction = open_auction(match, play, self.sentence)
        auction.waiting = [play.seat]
        _roll(match, play, auction, match.present)
        told = f"{play.name} challenges {match.name(challenged(match)[1].speaker)}."
        play.say(told, quote="Everyone rolls six dice.", cue=Cue(kind=Cues.ROLL))
        if self.sentence == "telling":
            tell_untyped(match, play, "{}’s sentence is under challenge.")


def _unopened(match: Match) -> tuple[Auction, Sentence]:
    auction, sentence = challenged(match)
    if auction.stage != "bidding" or auction.bids:
        raise Refusal("The bidding has opened.")
    return auction, sentence


class CorrectChallenger(Move[Match]):
    title = "Someone else challenged"
    who = "Who called it first?"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        auction, sentence = _unopened(match)
        require_in_challenge(match, auction, seat)
        if seat == sentence.speaker:
            raise Refusal("Nobody challenges their own sentence.")
        if seat == auction.challenger:
            raise Refusal(f"{match.name(seat)} is the challenger.")
        return Offer(label="Was the challenger", about=auction.about)

    def apply(self, match: Match, play: Play) -> None:
        auction, _ = _unopened(match)
        auction.challenger, auction.waiting = play.seat, [play.seat]
        play.say(f"The challenge is {play.name}’s.")


class CorrectSpeaker(Move[Match]):
    """The call was for the sentence after the one that the app took it for."""

    title = "It was the next sentence"
    key = "N"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        auction, _ = _unopened(match)
        if match.turn == auction.challenger:
            raise Refusal("The next sentence is the challenger’s own.")
        return Offer(label=f"It was {match.name(match.turn)}’s line", about=auction.about)

    def apply(self, match: Match, play: Play) -> None:
        auction, _ = _unopened(match)
        sentence_meant(match, "telling").status = "challenged"
        match.auction = auction
        tell_untyped(match, play, "The sentence challenged is {}’s.")


def require_in_challenge(match: Match, auction: Auction, seat: Seat) -> None:
    match.require_present(seat)
    if seat not in auction.dice:
        raise Refusal(f"{match.name(seat)} was not here for the roll.")  # C11


def _awaiting(match: Match, seat: Seat) -> Auction:
    auction, _ = challenged(match)
    if auction.stage != "bidding":
        raise Refusal("The auction is over.")
    if seat != auction.waiting[0]:
        raise Refusal(f"It is {match.name(auction.waiting[0])}’s bid.")
    return auction


def lowest_bid(auction: Auction) -> int:
    """The challenger may open with nothing; after that each bid is higher (C18, C19)."""
    return max(auction.bids.values(), default=-1) + 1


class Bid(Move[Match]):
    """Raise the standing bid. Only the auction's winner will pay."""

    title = "Bid"

    beads: int

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        auction, held, name = _awaiting(match, seat), match.players[seat].beads, match.name(seat)
        low = lowest_bid(auction)
        if held < low:
            raise Refusal(f"{name} needs {counted(low, 'bead')} to raise, and has {held}.")
        beads = Number(
            ask=f"What does {name} bid?",
            low=low,
            high=held,
            default=max(low, min(1, held)),
            before="Bid",
            after=f"for {name}",
            purse=held,
        )
        return Offer(label="Bid", about=auction.about, fields={"beads": beads})

    def apply(self, match: Match, play: Play) -> None:
        auction = _awaiting(match, play.seat)
        auction.bids[play.seat] = self.beads
        if match.setup.house.passers_may_return:  # C23
            auction.passed = []
        cue = Cue(kind=Cues.BID, seat=play.seat, count=self.beads)
        play.say(f"{play.name} bids {self.beads}.", data=Offered(beads=self.beads), cue=cue)


class DropOut(Move[Match]):
    title = "Pass"
    key = "P"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        auction = _awaiting(match, seat)
        if not auction.bids:
            raise Refusal("The challenger must open, if only with 0.")  # C17
        after = auction.waiting[1:]
        hint = f"{match.name(after[0])} is asked next" if after else "That ends the auction"
        return Offer(label=f"{match.name(seat)} passes", hint=hint, about=auction.about)

    def apply(self, match: Match, play: Play) -> None:
        auction = _awaiting(match, play.seat)
        auction.passed.append(play.seat)
        play.say(f"{play.name} passes.")


class AllPass(Move[Match]):
    title = "The rest pass"
    key = "R"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        auction, _ = challenged(match)
        high = auction.high_bidder
        if auction.stage != "bidding" or high is None:
            raise Refusal("There is no bid to pass on.")
        hint = f"{match.name(high)} pays {auction.bids[high]}"
        about = f"{auction.about} at {auction.bids[high]}"
        return Offer(label="The rest pass", hint=hint, about=about)

    def apply(self, match: Match, play: Play) -> None:
        auction, _ = challenged(match)
        auction.passed += auction.waiting
        play.say("Everyone else passes.")


def hidden_dice(match: Match, seat: Seat) -> list[int]:
    """A seat's dice, for as long as they are theirs to look at."""
    auction = match.auction
    if auction is None or auction.stage not in ("bidding", "declaring"):
        return []
    return auction.dice.get(seat, [])


class Peek(Move[Match]):
    """The curtain shows the dice; this tells the table that it did."""

    title = "Look at dice"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        if match.auction is None or not hidden_dice(match, seat):
            raise Refusal(f"{match.name(seat)} has no dice under the lid.")
        return Offer(label="Look at my dice", about=match.auction.about)

    def apply(self, match: Match, play: Play) -> None:
        assert match.auction is not None
        if play.seat not in match.auction.looked:
            match.auction.looked.append(play.seat)
        play.say(f"{play.name} looks at their dice.", cue=Cue(kind=Cues.PEEK, seat=play.seat))


def note_dice_shown(match: Match, play: Play, seat: Seat) -> None:
    stream = f"dice:{seat}"
    play.remember(stream, max(match.draws[stream], match.memory.get(stream, 0)))


def dice_were_shown(match: Match) -> bool:
    streams = [f"dice:{seat}" for seat in match.seated if hidden_dice(match, seat)]
    return any(match.memory.get(stream, 0) >= match.draws[stream] for stream in streams)


class Reroll(Move[Match]):
    """Undo cannot make people forget a showdown, so the table may roll afresh."""

    title = "Roll again"
    key = "O"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        auction, _ = challenged(match)
        if not dice_were_shown(match):
            raise Refusal("These dice have not been shown.")
        return Offer(label="Roll again", hint="These dice were shown", about=auction.about)

    def apply(self, match: Match, play: Play) -> None:
        auction, _ = challenged(match)
        for seat in [seat for seat, dice in auction.dice.items() if dice]:
            stream = f"dice:{seat}"
            match.draws[stream] = max(match.draws[stream], match.memory.get(stream, 0))
            auction.dice[seat] = sorted(play.roll(stream, DICE))
        auction.looked = []
        play.say("Those dice had been seen, so everyone rolls again.", cue=Cue(kind=Cues.ROLL))


class SwitchDice(Move[Match]):
    title = "Real dice for one player"
    who = "Who switches between the app’s dice and real ones?"

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_phase("first", "setup", "cast", "opening", "story")
        match.require_seated(seat)
        if match.players[seat].own_dice:
            return Offer(label="Use the app’s dice", hint="Has real dice")
        return Offer(label="Use real dice", hint="Has the app’s")

    def apply(self, match: Match, play: Play) -> None:
        player = match.players[play.seat]
        player.own_dice = not player.own_dice
        dice = "real dice" if player.own_dice else "the app’s dice"
        play.say(f"{play.name} will roll {dice} from the next challenge.")
