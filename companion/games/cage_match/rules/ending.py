"""How a story ends: the app proposes, the host confirms, and one player closes it."""

from companion.errors import Refusal
from companion.games.cage_match.rules.facts import Cues, OfSentence
from companion.games.cage_match.rules.sentences import record_sentence, words
from companion.games.cage_match.state import Ending, Match
from companion.rules.happenings import Cue
from companion.rules.moves import Move, Play
from companion.rules.offers import Offer
from companion.rules.seats import Seat

SENTENCE_PRICE = 10


def ending_due(match: Match) -> Ending | None:
    """The ending that the book calls for now, if any (C58 to C63)."""
    if match.phase != "story" or match.undecided:
        return None
    survivors = match.survivors
    may_return = match.rules.replacements and any(
        seat not in survivors and not match.players[seat].stays_dead for seat in match.seated
    )
    if len(survivors) <= 1 and not may_return:
        if survivors:
            return Ending(why="survivor", closer=survivors[0])
        return Ending(why="nobody-lives", closer=richest(match))
    holders = [seat for seat in match.seated if match.players[seat].beads]
    if len(holders) == 1:
        return Ending(why="beads", closer=holders[0])
    if not holders:
        last = match.last_holder
        return Ending(why="no-beads", closer=last if last in match.seated and last else match.turn)
    return None


def signature(ending: Ending) -> str:
    return f"{ending.why} {ending.closer}"


def ending_proposed(match: Match) -> Ending | None:
    ending = ending_due(match)
    return ending if ending and signature(ending) != match.declined else None


def require_no_ending(match: Match) -> None:
    if ending_proposed(match):
        raise Refusal("The story may be over. End it, or say “Not yet”.")


def richest(match: Match) -> Seat:
    """Ties go to whoever would speak sooner."""
    return max(match.from_turn(match.turn), key=lambda seat: match.players[seat].beads)


def why_it_ends(match: Match, ending: Ending) -> str:
    closer = match.name(ending.closer)
    piles = [match.players[seat].beads for seat in match.seated]
    most = "has the most beads"
    if piles.count(match.players[ending.closer].beads) > 1:
        most = "ties on beads but speaks sooner"
    return {
        "survivor": f"Only {match.character_of(ending.closer)} is left alive.",
        "nobody-lives": f"Nobody is left alive, and {closer} {most}.",
        "beads": f"Only {closer} has any beads left.",
        "no-beads": "Nobody has any beads left.",
        "vote": f"The table has voted to stop, and {closer} {most}.",
    }[ending.why]


def end_story(match: Match, play: Play, ending: Ending) -> None:
    match.phase, match.ending = "closing", ending
    match.sentence = match.auction = None
    match.changes = []
    play.say(
        f"The story ends, and {match.name(ending.closer)} closes it.",
        quote=why_it_ends(match, ending),
        seat=ending.closer,
        topic="ending",
    )


def _ends_when(match: Match) -> str:
    beads = "only one player has beads"
    return beads if match.rules.no_deaths else f"only one {match.rules.character} lives, or {beads}"


class EndStory(Move[Match]):
    title = "End the story"
    key = "E"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_floor("story")
        match.require_no_challenge()
        ending = ending_due(match)
        if ending is None:
            raise Refusal(f"The story runs until {_ends_when(match)}.")
        hint = f"{match.name(ending.closer)} closes it"
        return Offer(label="End the story", hint=hint, about=signature(ending))

    def apply(self, match: Match, play: Play) -> None:
        ending = ending_due(match)
        assert ending is not None
        end_story(match, play, ending)


class NotYet(Move[Match]):
    title = "Not yet"
    key = "N"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        match.require_floor("story")
        match.require_no_challenge()
        ending = ending_proposed(match)
        if ending is None:
            raise Refusal("No ending has been proposed.")
        return Offer(label="Not yet", hint="Play on", about=signature(ending))

    def apply(self, match: Match, play: Play) -> None:
        ending = ending_due(match)
        assert ending is not None
        match.declined = signature(ending)
        play.say("The table plays on.")


def _closing(match: Match) -> Ending:
    match.require_floor("closing")
    match.require_no_challenge()
    assert match.ending is not None
    return match.ending


class CloseStory(Move[Match]):
    """One sentence is free, and more are bought singly (C65)."""

    title = "Closing sentence"
    key = "C"

    text: str = ""

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        ending, name = _closing(match), match.name(seat)
        if seat != ending.closer:
            raise Refusal(f"{match.name(ending.closer)} closes the story.")
        match.require_seated(seat)
        about = f"closing {ending.told}"
        text = words(f"Type {name}’s ending, if you like")
        if not ending.told:
            hint = "The first closing sentence is free"
            return Offer(label=f"{name} has spoken", hint=hint, about=about, fields={"text": text})
        left = match.players[seat].beads - SENTENCE_PRICE
        if left < 0:
            raise Refusal(f"Another sentence costs {SENTENCE_PRICE} beads, and {name} has too few.")
        hint = f"{SENTENCE_PRICE} beads; leaves {left}"
        return Offer(label="Buy a sentence", hint=hint, about=about, fields={"text": text})

    def apply(self, match: Match, play: Play) -> None:
        ending = _closing(match)
        sentence = record_sentence(match, play.seat, self.text)
        sentence.status = "stands"
        data = OfSentence(number=sentence.number)
        if ending.told:
            match.spend(play.seat, SENTENCE_PRICE)
            cue = Cue(kind=Cues.PAY, seat=play.seat, count=SENTENCE_PRICE)
            told = f"{play.name} buys a sentence for {SENTENCE_PRICE} beads."
            play.say(told, quote=self.text, data=data, cue=cue)
        else:
            play.say(f"{play.name} closes the story.", quote=self.text, data=data)
        ending.told += 1


class TheEnd(Move[Match]):
    title = "The End"
    key = "E"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        told = _closing(match).told
        return Offer(label="The End", hint="On to the final facts" if told else "Say nothing more")

    def apply(self, match: Match, play: Play) -> None:
        match.phase = "facts"
        play.say("The End.")
