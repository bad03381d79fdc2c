"""The stage's view of the table, from choosing who starts to the final facts."""

from companion.games.cage_match.rules import votes
from companion.games.cage_match.rules.ending import SENTENCE_PRICE
from companion.games.cage_match.rules.facts import TELLABLE, OfSentence
from companion.games.cage_match.rules.pregame import setup_pages
from companion.games.cage_match.rules.showdown import of_a_kind
from companion.games.cage_match.rules.stock import held
from companion.games.cage_match.state import OTHERS, Auction, Match, Sentence
from companion.games.cage_match.views import models as vm
from companion.games.cage_match.views.faces import cast_key, faces, seat_faces
from companion.games.cage_match.views.prompt import REWRITE_RULE, Situation
from companion.portraits.busts import Bust
from companion.rules.seats import Seat
from companion.rules.told import Story
from companion.rules.wording import a_or_an, counted

_Written = dict[int, tuple[str, Seat | None]]  # by number: its words and its teller
_LOOKED_BACK = 8  # sentences, for words that were told later
_EARLIER = 3
_NICKNAMES_SHOWN = 54
# What is worth recalling of a story that is not typed.
_NEWS = ("decided", "fate", "strike", "gift")
_DOING = {
    "first": "Starts",
    "setup": "Reading",
    "opening": "Reading",
    "cast": "Choosing",
    "turn": "Speaking",
    "bid": "To bid",
    "declare": "Choosing",
    "count": "Counting",
    "closing": "Closing",
    "closed": "Closing",
}


def person(match: Match, seat: Seat) -> vm.Person:
    place = match.place(seat)
    return vm.Person(seat=seat, name=place.name, colour=place.colour)


def _maybe(match: Match, seat: Seat | None) -> vm.Person | None:
    return None if seat is None else person(match, seat)


def play_view(match: Match, now: Situation, history: Story) -> vm.PlayView:
    busts = seat_faces(match)
    return vm.PlayView(
        mats=tuple(_mat(match, seat, now, busts.get(seat)) for seat in match.seated),
        middle=_middle(match, now, history),
        turn=now.prompt,
        prompted=_maybe(match, now.seat),
    )


def _mat(match: Match, seat: Seat, now: Situation, face: Bust | None) -> vm.Mat:
    player = match.players[seat]
    unseen = f"An unseen {match.rules.character}" if not player.revealed else ""
    return vm.Mat(
        who=person(match, seat),
        character=player.character.name or unseen,
        face=face,
        detail=tracker(match, seat),
        dead=not player.character.alive,
        away=seat not in match.present,
        active=seat == now.seat,
        status=status(match, seat, now),
        beads=player.beads,
        white=player.specials["white"],
        black=player.specials["black"],
        green=player.specials["green"],
        tray=_tray(match.auction, seat) if match.auction else None,
    )


def tracker(match: Match, seat: Seat) -> str:
    """Only what the scenario's own set-up mentions, or it would spoil the sheet."""
    player, rules = match.players[seat], match.rules
    if rules.company and player.character.cast:
        return f"{held(match, player.character.cast)}% of the stock"
    if player.second and not player.second.alive:
        return f"{(rules.second_character or '').capitalize()} is dead"
    if not player.revealed and match.phase == "story":
        left = rules.hidden_turns - player.turns
        return f"Hidden for {counted(left, 'turn')}" if left > 0 else "May be revealed"
    if player.second:
        return player.second.name
    if player.stays_dead:
        return "Not coming back"
    if len(player.characters) > 1:
        return f"{rules.character.capitalize()} number {player.active + 1}"
    return ""


def status(match: Match, seat: Seat, now: Situation) -> vm.Status | None:
    if vote := match.vote:
        if seat not in votes.voters(match, vote):
            return vm.Status(kind="quiet", text="Sits out" if seat in match.present else "Away")
        ballot = vote.ballots.get(seat)
        return vm.Status(kind="bid", text=ballot.capitalize()) if ballot else None
    auction = match.auction
    if auction and seat == auction.winner and (match.undecided or seat != now.seat):
        return vm.Status(kind="high", text="Wins")
    if seat == now.seat and now.name in _DOING:
        return vm.Status(kind="up", text=_DOING[now.name])
    if seat not in match.present:
        return vm.Status(kind="quiet", text="Away")
    if auction and (in_auction := _auction_status(auction, seat)):
        return in_auction
    if now.name == "turn" and seat == match.left_of(match.turn):
        return vm.Status(kind="quiet", text="Next")
    if now.name == "first" and seat in match.seen:
        return vm.Status(kind="quiet", text="Knows it")
    return None


def _auction_status(auction: Auction, seat: Seat) -> vm.Status | None:
    if seat in auction.counts and auction.lucky:
        count = auction.counts[seat]
        return vm.Status(
            kind="bid", text=of_a_kind(count, auction.lucky).capitalize(), number=count
        )
    if auction.stage == "stood":
        return None
    if seat in auction.bids:
        bid, leads = auction.bids[seat], auction.stage == "bidding" and seat == auction.high_bidder
        if auction.stage == "bidding" and seat in auction.passed:
            return vm.Status(kind="quiet", text=f"Out at {bid}", number=bid)
        return vm.Status(kind="high" if leads else "bid", text=f"Bid {bid}", number=bid)
    return vm.Status(kind="quiet", text="Passed") if seat in auction.passed else None


def _tray(auction: Auction, seat: Seat) -> vm.Tray | None:
    if seat not in auction.dice:
        return None
    if not auction.dice[seat]:
        return vm.Tray(lid="Own dice")
    if seat in auction.counts:  # the only way in which dice become public
        return vm.Tray(dice=tuple(auction.dice[seat]), lucky=auction.lucky)
    return vm.Tray(lid="Looked" if seat in auction.looked else "Secret")


def _middle(
    match: Match, now: Situation, history: Story
) -> vm.Notice | vm.Listing | vm.Board | vm.Telling:
    scenario = match.setup.scenario
    match now.name:
        case "vote":
            alone = match.vote and len(votes.voters(match, match.vote)) == 1
            tie = "" if alone else "A tie counts as no."
            return vm.Notice(
                ribbon="A vote", title=now.headline, paragraphs=(now.detail,), foot=tie
            )
        case "first":
            foot = "Seen this score sheet before? Own up now."
            if match.seen:
                foot = "Not blind: the sheet is known, so all may read it."
            paragraphs = tuple(filter(None, [scenario.pitch, now.detail, _head_count(match)]))
            return vm.Notice(
                ribbon="Tonight’s story", title=scenario.title, paragraphs=paragraphs, foot=foot
            )
        case "setup":
            paragraphs = setup_pages(match)[match.page][1]
            return vm.Notice(ribbon=now.headline, paragraphs=paragraphs, foot=now.aside)
        case "opening":
            return vm.Notice(ribbon=now.headline, paragraphs=(now.detail,))
        case "invent":
            return vm.Notice(ribbon="The characters", title=now.headline, paragraphs=_brief(match))
        case "cast" if not match.setup.cast:
            return _nicknames(match)
        case "cast" | "ready":
            return _cast(match)
        case "change":
            return vm.Notice(ribbon="A lost sentence", title=now.headline, paragraphs=(now.detail,))
        case "ending":
            foot = "Beads and challenges may still change this."
            return vm.Notice(
                ribbon="The story may be over",
                title=now.headline,
                paragraphs=(now.detail,),
                foot=foot,
            )
        case "facts":
            return vm.Listing(ribbon="The final facts", rows=_ledger(match) or _fates(match))
    return _telling(match, now, history)


def _head_count(match: Match) -> str:
    seats = len(match.seated)
    return "" if 3 <= seats <= 6 else f"Best with 3 to 6 players, but {seats} can play."  # C1


def _brief(match: Match) -> tuple[str, ...]:
    rules = match.rules
    own = "You will introduce it in your first sentence."
    if rules.hidden_turns:
        own = f"Keep it to yourself for your first {counted(rules.hidden_turns, 'turn')}."
    second = rules.second_character
    return (own, f"You also play {a_or_an(second)}: think of a name.") if second else (own,)


def _nicknames(match: Match) -> vm.Board:
    holders = {match.players[seat].character.name.casefold(): seat for seat in match.seated}
    rows = tuple(
        vm.Row(text=name, note=nickname.trait, who=_maybe(match, holders.get(name.casefold())))
        for name, nickname in list(match.setup.nicknames.items())[:_NICKNAMES_SHOWN]
    )
    more = len(match.setup.nicknames) - len(rows)
    ribbon = (
        f"Nicknames, and {more} more on the laptop" if more else "Take a nickname, or make one up"
    )
    return vm.Board(ribbon=ribbon, rows=rows)


def _cast(match: Match) -> vm.Listing:
    if not match.setup.cast:
        own = seat_faces(match)
        rows = tuple(
            vm.Row(
                text=character.name or "An outsider",
                note=character.trait,
                who=person(match, seat),
                face=own.get(seat),
            )
            if (character := match.players[seat].character).chosen
            else vm.Row(text="Yet to choose", who=person(match, seat), dim=True)
            for seat in match.seated
        )
        return vm.Listing(ribbon="The characters", rows=rows)
    played_by, card, busts = match.played_by, None, faces(match)
    rows = tuple(
        vm.Row(
            text=member.name,
            note=member.role,
            who=_maybe(match, played_by.get(short)),
            face=busts[cast_key(short)],
        )
        for short, member in match.setup.cast.items()
    )
    if member := match.setup.cast.get(match.card or ""):
        seat = played_by.get(member.short)
        foot = f"Played by {match.name(seat)}" if seat else "Still free"
        ribbon = member.role or "The cast"
        card = vm.Notice(
            ribbon=ribbon,
            title=member.name,
            face=busts[cast_key(member.short)],
            paragraphs=(member.about,),
            foot=foot,
        )
    return vm.Listing(ribbon="The cast", rows=rows[:10], card=card)


def _ledger(match: Match) -> tuple[vm.Row, ...]:
    played_by = match.played_by
    rows = [
        vm.Row(
            text=holder,
            note=f"{held(match, holder)}%",
            who=_maybe(match, played_by.get(holder)),
            dim=holder == OTHERS or match.company_gone,
        )
        for holder in match.stock
    ]
    return tuple(rows[:9])


def _fates(match: Match) -> tuple[vm.Row, ...]:
    def fate(seat: Seat) -> str:
        first = match.deaths[:1] == [seat]
        if match.players[seat].character.alive:
            return "Alive; died first" if first else "Alive"
        return "Died first" if first else "Dead"

    busts = seat_faces(match)
    return tuple(
        vm.Row(
            text=match.character_of(seat),
            face=busts.get(seat),
            note=fate(seat),
            who=person(match, seat),
            dim=seat not in match.survivors,
        )
        for seat in match.in_story
    )


def written(history: Story) -> _Written:
    """The latest sentences that have words, whether typed at the time or told since."""
    typed = [(told, told.quote) for told in history.entries("sentence", _EARLIER + 1)]
    since = [(one.happening, one.words) for one in history.occasions(TELLABLE, _LOOKED_BACK)]
    return {
        sentence.number: (words, told.seat)
        for told, words in typed + since
        if words and (sentence := told.fact(OfSentence))
    }


def _earlier(
    match: Match, history: Story, story: _Written, on_card: int | None
) -> tuple[str, tuple[vm.Told, ...]]:
    lines = [story[number] for number in sorted(story) if number != on_card]
    heading = "The story so far"
    if not story and (news := history.on_topics(_NEWS, _EARLIER)):
        heading, lines = "Lately", [(told.text, told.seat) for told in news]
    elif not lines and (pitch := match.setup.scenario.pitch):
        lines = [(pitch, None)]
    return heading, tuple(vm.Told(text=text, who=_maybe(match, s)) for text, s in lines[-_EARLIER:])


def _telling(match: Match, now: Situation, history: Story) -> vm.Telling:
    sentence, auction = match.sentence, match.auction
    if sentence and not (auction or sentence.text or sentence.status == "struck"):
        sentence = None  # there is nothing to show of it
    story = written(history)
    heading, earlier = _earlier(match, history, story, sentence.number if sentence else None)
    pot = _pot(match, auction) if auction else None
    ledger = () if pot else _ledger(match)
    if sentence is None:
        seat = now.seat or match.turn
        ribbon, title = f"Round {match.round}", f"{match.name(seat)}’s turn"
        if match.ending:
            ribbon, title = "The last word", f"{match.name(match.ending.closer)} closes the story"
        return vm.Telling(
            heading=heading,
            earlier=earlier,
            ribbon=ribbon,
            title=title,
            reminder=now.detail,
            teller=person(match, seat),
            face=seat_faces(match).get(seat),
            byline=match.players[seat].character.name or match.name(seat),
            ledger=ledger,
        )
    teller = match.name(sentence.teller)
    ribbon, reminder = _caption(match, sentence, now)
    return vm.Telling(
        heading=heading,
        earlier=earlier,
        ribbon=ribbon,
        sentence=story[sentence.number][0] if sentence.number in story else sentence.text,
        title=f"{teller}’s sentence",
        reminder=reminder,
        struck=sentence.status == "struck",
        teller=person(match, sentence.teller),
        byline=f"{'Retold' if sentence.status == 'replaced' else 'Told'} by {teller}",
        pot=pot,
        ledger=ledger,
    )


def _caption(match: Match, sentence: Sentence, now: Situation) -> tuple[str, str]:
    """The card's ribbon, and its small print."""
    if auction := match.undecided:
        if auction.winner:
            return f"{match.name(auction.winner)} rewrites this line", REWRITE_RULE
        stakes = "The high bidder pays, and names the lucky number."
        if auction.stage != "bidding":
            stakes = "The bidder who rolled the lucky number most often wins."
        return f"{match.name(auction.challenger)} challenges this line", stakes
    if sentence.status == "struck":
        return "Struck out", "A black bead: it never happened."
    if match.ending:
        return "The last word", f"Each further sentence costs {SENTENCE_PRICE} beads."
    if sentence.status == "stands":
        return "This line stands", now.detail if sentence.text else "It has survived its challenge."
    return "The new line" if sentence.status == "replaced" else "Open to challenge", now.detail


def _pot(match: Match, auction: Auction) -> vm.Pot:
    reason, payer = auction.reason, _maybe(match, auction.payer)
    if auction.white is not None:
        return vm.Pot(
            kind="white", heading="Given to", who=_maybe(match, auction.winner), reason=reason
        )
    if auction.lucky:
        who = _maybe(match, auction.winner or auction.payer)
        heading = "Winner" if auction.winner else "Lucky number"
        return vm.Pot(kind="die", number=auction.lucky, heading=heading, who=who, reason=reason)
    if auction.green:
        return vm.Pot(kind="green", heading="Seized by", who=payer, reason=reason)
    if payer:
        return vm.Pot(
            kind="beads", number=auction.paid, heading="Paid by", who=payer, reason=reason
        )
    if (high := auction.high_bidder) is None:
        return vm.Pot(kind="beads", heading="No bid yet")
    return vm.Pot(
        kind="beads", number=auction.bids[high], heading="High bid", who=person(match, high)
    )
