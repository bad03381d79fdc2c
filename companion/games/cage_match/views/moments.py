"""The Cage Match's big moments, made from what a move has told everyone."""

from collections.abc import Iterator, Sequence
from typing import Literal

from companion.games.cage_match.rules import claims
from companion.games.cage_match.rules.ending import why_it_ends
from companion.games.cage_match.rules.facts import Cues, Died, OfSentence
from companion.games.cage_match.rules.scoring_progress import is_over
from companion.games.cage_match.state import Auction, Character, Match
from companion.games.cage_match.views.faces import faces, seat_faces, second_key
from companion.games.cage_match.views.prompt import progress
from companion.games.cage_match.views.stage_play import written
from companion.rules.happenings import Happening
from companion.rules.model import Frozen
from companion.rules.moments import Candle, Fate, Figure, Moment
from companion.rules.seats import Seat
from companion.rules.told import Occasion, Story
from companion.rules.turn import Turn
from companion.rules.wording import counted


class Bidder(Frozen):
    who: Figure
    bid: int | None  # None for a green bead, or a challenger who never bid
    green: bool
    dice: tuple[int, ...]


class Showdown(Moment):
    lucky: int
    bidders: tuple[Bidder, ...]  # as their lids open: each wins a tie with those before
    byline: str


class Decided(Moment):
    """A challenge that has no lids to open."""

    winner: Figure
    lucky: int | None


class BeadPlayed(Moment):
    special: Literal["white", "green"]
    who: Figure
    to: Figure | None = None


class StruckOut(Moment):
    who: Figure
    teller: Figure
    sentence: str


class Unveiled(Moment):
    """A hidden character comes into view."""

    who: Figure


class LastWord(Moment):
    who: Figure


class SealBroken(Moment):
    title: str


class Finisher(Frozen):
    who: Figure
    rank: int
    total: int


class Countdown(Moment):
    finishers: tuple[Finisher, ...]  # highest first
    verdict: str


def moments(before: Match, match: Match, told: Sequence[Happening], story: Story) -> list[Moment]:
    return [_on_its_backdrop(match, moment) for moment in _moments(before, match, told, story)]


def _moments(
    before: Match, match: Match, told: Sequence[Happening], story: Story
) -> Iterator[Moment]:
    cues = [one.cue for one in told if one.cue]
    specials = {cue.special: cue.seat for cue in cues if cue.kind == Cues.SPECIAL}
    topics, auction = {one.topic: one for one in told}, match.auction
    if seat := specials.get("green"):
        yield _green(match, seat, decided="decided" in topics)
    if (seat := specials.get("black")) and (strike := topics.get("strike")):
        yield _black(match, seat, strike)
    if "decided" in topics and auction and auction.winner:
        if seat := specials.get("white"):
            yield _white(match, seat, auction.winner)
        elif any(cue.kind == Cues.SHOWDOWN for cue in cues) and len(auction.counts) > 1:
            yield _showdown(match, auction, auction.winner, story)
        else:
            yield _decided(match, auction, auction.winner)
    yield from _fates(before, match, told)
    if "ending" in topics and (ending := match.ending):
        yield LastWord(
            headline="The last word",
            overline=_where(match),
            words=why_it_ends(match, ending),
            plate=Turn.of(match, ending.closer, "closes the story"),
            who=_figure(match, ending.closer),
        )
    if match.scoring and not before.scoring:
        yield SealBroken(
            headline="The reckoning",
            overline="The seal is broken",
            words="What was it all worth?",
            plate=Turn(who="", does="Claim what you have earned"),
            title=match.setup.scenario.title,
        )
    if is_over(match) and not is_over(before):
        yield _countdown(match)


def epitaph(match: Match, occasion: Occasion) -> Moment | None:
    death = occasion.happening.fact(Died)
    if death is None or death.seat not in match.seated or match.scoring:
        return None
    player = match.players[death.seat]
    character = player.character if death.nth else player.second
    if character is None or character.alive:
        return None
    fate = _fate(match, death.seat, second=not death.nth)
    return _on_its_backdrop(match, fate.with_epitaph(occasion.words))


def _on_its_backdrop(match: Match, moment: Moment) -> Moment:
    return moment.model_copy(update={"backdrop": match.setup.pictured.backdrop})


def _where(match: Match) -> str:
    return f"{match.setup.scenario.title} · {progress(match)}"


def _figure(match: Match, seat: Seat) -> Figure:
    player, bust = match.players[seat], seat_faces(match).get(seat)
    member = match.setup.cast.get(player.character.cast or "")
    return Figure(
        name=match.character_of(seat),
        note=member.role if member else player.character.trait,
        player=match.name(seat),
        colour=match.place(seat).colour,
        face=bust.portrait if bust else None,
    )


def _second(match: Match, seat: Seat) -> Figure:
    bust = faces(match)[second_key(seat)]
    return Figure(name=bust.name, player=match.name(seat), colour=bust.colour, face=bust.portrait)


def _outcome(match: Match, winner: Seat) -> Turn:
    stands = match.sentence is not None and match.sentence.speaker == winner
    return Turn.of(match, winner, "wins: the line stands" if stands else "wins, and may retell it")


def _showdown(match: Match, auction: Auction, winner: Seat, story: Story) -> Showdown:
    sentence = match.sentence
    assert sentence and auction.lucky
    words, _ = written(story).get(sentence.number, (sentence.text, None))
    bidders = (
        Bidder(
            who=_figure(match, seat),
            bid=None if green else auction.bids.get(seat),
            green=green,
            dice=tuple(auction.dice[seat]),
        )
        for seat in reversed(auction.contenders)
        for green in [auction.green and seat == auction.payer]
    )
    return Showdown(
        headline="Showdown",
        overline=_where(match),
        words=words and f"“{words}”",
        byline=f"{match.name(auction.challenger)} challenges {match.name(sentence.speaker)}’s line",
        plate=_outcome(match, winner),
        lucky=auction.lucky,
        bidders=tuple(bidders),
    )


def _decided(match: Match, auction: Auction, winner: Seat) -> Decided:
    return Decided(
        headline="Showdown",
        overline=_where(match),
        words=auction.reason,
        plate=_outcome(match, winner),
        winner=_figure(match, winner),
        lucky=auction.lucky,
    )


def _green(match: Match, seat: Seat, *, decided: bool) -> BeadPlayed:
    return BeadPlayed(
        headline="Seized",
        overline=_where(match),
        words="The auction is over, and it cost nothing.",
        plate=Turn.of(match, seat, "takes the auction" if decided else "names the lucky number"),
        special="green",
        who=_figure(match, seat),
    )


def _white(match: Match, seat: Seat, winner: Seat) -> BeadPlayed:
    return BeadPlayed(
        headline="A gift of the win",
        overline=_where(match),
        plate=_outcome(match, winner),
        special="white",
        who=_figure(match, seat),
        to=_figure(match, winner),
    )


def _black(match: Match, seat: Seat, strike: Happening) -> StruckOut:
    teller, sentence, fact = strike.seat, match.sentence, strike.fact(OfSentence)
    assert teller and fact
    own = sentence and (sentence.number, sentence.teller) == (fact.number, teller)
    typed = sentence.text if sentence and own else ""  # a replacement is struck before it is typed
    return StruckOut(
        headline="Struck out",
        overline=_where(match),
        plate=Turn(who="", does="It never happened", colour=match.place(teller).colour),
        who=_figure(match, seat),
        teller=_figure(match, teller),
        sentence=typed or f"{match.name(teller)}’s sentence",
    )


def _fates(before: Match, match: Match, told: Sequence[Happening]) -> Iterator[Moment]:
    """A death that is taken back was never part of the story, so it has no moment."""
    if any(one.struck for one in told):
        return
    for seat in (seat for seat in match.seated if seat in before.players):
        was, now = before.players[seat], match.players[seat]
        if now.revealed and not was.revealed:
            yield Unveiled(
                headline="In full view",
                overline=_where(match),
                words=f"{match.name(seat)}’s {match.rules.character} shows itself at last.",
                plate=Turn.of(match, seat, "tells us what we see"),
                who=_figure(match, seat),
            )
        elif was.character.alive != now.character.alive:
            yield _fate(match, seat, new=len(now.characters) > len(was.characters))
        if was.second and now.second and was.second.alive != now.second.alive:
            yield _fate(match, seat, second=True)


def _fate(match: Match, seat: Seat, *, second: bool = False, new: bool = False) -> Fate:
    def life(other: Seat) -> Character:
        player = match.players[other]
        return player.second if second and player.second else player.character

    character, during = life(seat), progress(match)
    who = _second(match, seat) if second else _figure(match, seat)
    name = character.cast or who.name
    seats = [other for other in match.seated if other == seat or other in match.in_story]
    candles = tuple(
        Candle(colour=match.place(other).colour, lit=life(other).alive, changes=other == seat)
        for other in seats
    )
    if character.alive:
        return Fate(
            headline=f"Enter {name}" if new else f"{name} lives",
            overline=_where(match),
            words="A new face joins the story." if new else "Back among the living.",
            plate=Turn.of(match, seat, "is back in the story"),
            who=who,
            what="returns",
            newcomer=new,
            candles=candles,
        )
    first = not second and match.deaths == [seat]
    return Fate(
        headline=f"{name} is dead",
        overline="The first to die" if first else match.setup.scenario.title,
        words=f"Died in {during.lower()}." if match.phase == "story" else "Died at the very end.",
        plate=Turn.of(match, seat, "keeps telling the story") if match.phase == "story" else None,
        who=who,
        what="dies",
        candles=candles,
    )


def _countdown(match: Match) -> Countdown:
    figures = counted(match.told, "sentence"), counted(match.challenges, "challenge")
    return Countdown(
        headline="The final scores",
        overline=match.setup.scenario.title,
        words=", ".join(figures),
        verdict=claims.verdict(match),
        finishers=tuple(
            Finisher(who=_figure(match, one.seat), rank=one.rank, total=one.points)
            for one in claims.standings(match)
        ),
    )
