"""The stock ledger: whole percentages that always come to 100."""

from companion.errors import Refusal
from companion.games.cage_match.state import IN_THE_STORY, OTHERS, Change, Match
from companion.rules.moves import Move, Play
from companion.rules.offers import Choice, Fields, Number, Offer, Option
from companion.rules.seats import Seat


def opening_stock(match: Match) -> dict[str, int]:
    if not match.rules.company:
        return {}
    stock = {short: member.stock for short, member in match.setup.cast.items()}
    return stock | {OTHERS: 100 - sum(stock.values())}


def held(match: Match, holder: str | None) -> int:
    return 0 if match.company_gone or holder is None else match.stock.get(holder, 0)


def _require_ledger(match: Match, *, trading: bool = True) -> None:
    if not match.rules.company:
        raise Refusal("This scenario has no stock.")
    match.require_phase(*IN_THE_STORY)
    if trading and match.company_gone:
        raise Refusal(f"{match.rules.company} no longer exists.")


def _holder(match: Match, holder: str, refused: str = "", then: Fields | None = None) -> Option:
    return Option(
        value=holder,
        label=holder,
        note=f"{match.stock[holder]}%",
        seat=match.played_by.get(holder),
        refused=refused,
        then=then or {},
    )


class MoveStock(Move[Match]):
    title = "Move stock"
    key = "K"
    by_host = True

    giver: str
    taker: str
    percent: int

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _require_ledger(match)

        def giving(giver: str) -> Option:
            if not match.stock[giver]:
                return _holder(match, giver, f"{giver}: no stock.")
            takers = tuple(
                _holder(match, other, "It is theirs already." if other == giver else "")
                for other in match.stock
            )
            then: Fields = {
                "taker": Choice(ask="Who gets it?", look="card", options=takers),
                "percent": Number(ask="How many per cent?", low=1, high=match.stock[giver]),
            }
            return _holder(match, giver, then=then)

        giver = Choice(
            ask="Whose stock moves?", look="card", options=tuple(map(giving, match.stock))
        )
        return Offer(label="Move stock", fields={"giver": giver})

    def apply(self, match: Match, play: Play) -> None:
        match.stock[self.giver] -= self.percent
        match.stock[self.taker] += self.percent
        match.track(Change(what="stock", giver=self.giver, taker=self.taker, percent=self.percent))
        play.say(f"{self.percent}% of the stock goes from {self.giver} to {self.taker}.")


class SetStock(Move[Match]):
    """For a table that fills in the ledger only at the end. Others take up the difference."""

    title = "Set a holding"
    key = "H"
    by_host = True

    holder: str
    percent: int

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _require_ledger(match)

        def holding(holder: str) -> Option:
            most = match.stock[holder] + match.stock[OTHERS]
            percent = Number(ask=f"How many per cent has {holder}?", low=0, high=most)
            return _holder(match, holder, then={"percent": percent})

        options = tuple(map(holding, match.setup.cast))
        if not options:
            raise Refusal("This scenario has no cast to hold stock.")
        holder = Choice(ask="Whose holding?", look="card", options=options)
        return Offer(label="Set a holding", hint="Others make up 100%", fields={"holder": holder})

    def apply(self, match: Match, play: Play) -> None:
        match.stock[OTHERS] += match.stock[self.holder] - self.percent
        match.stock[self.holder] = self.percent
        play.say(f"{self.holder} holds {self.percent}% of the stock.")


class CompanyFate(Move[Match]):
    title = "The company’s fate"
    key = "X"
    by_host = True

    @staticmethod
    def offer(match: Match, seat: Seat) -> Offer:
        _require_ledger(match, trading=False)
        if match.company_gone:
            return Offer(label=f"{match.rules.company} is back", about="gone")
        return Offer(label=f"{match.rules.company} is no more", hint="All stock counts as 0")

    def apply(self, match: Match, play: Play) -> None:
        match.company_gone = not match.company_gone
        match.track(Change(what="company", alive=not match.company_gone))
        fate = "no longer exists" if match.company_gone else "is back in business"
        play.say(f"{match.rules.company} {fate}.")
