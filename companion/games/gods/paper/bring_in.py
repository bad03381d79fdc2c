"""Bringing in a campaign that was begun on paper, as one move."""

from companion.errors import Refusal
from companion.games.gods.paper.sheets import Sheets
from companion.games.gods.rules.archive import consign
from companion.games.gods.rules.heroes import introduction
from companion.games.gods.rules.tapestry import weave
from companion.games.gods.state import Saga, pair
from companion.rules.moves import Move, Play
from companion.rules.offers import Offer, Text
from companion.rules.seats import Seat
from companion.rules.wording import counted, listed


class _SheetsField(Text):
    """Takes `Sheets` as JSON."""

    players: dict[Seat, str]

    def checked(self, value: object) -> str:
        Sheets.parse(str(value)).check(self.players)
        return str(value)


def players_of(saga: Saga) -> dict[Seat, str]:
    """The Oracle comes last, and may have a hero who rests (G-61)."""
    return {seat: saga.name(seat) for seat in (*saga.players, saga.oracle)}


def tally(gods: int, links: int, heroes: int, quests: int) -> str:
    counts = counted(gods, "god"), counted(links, "link"), counted(heroes, "hero", "heroes")
    return listed([*counts, counted(quests, "quest")])


class BringIn(Move[Saga]):
    title = "Bring in a campaign from paper"
    by_host = True

    sheets: str

    @staticmethod
    def offer(saga: Saga, seat: Seat) -> Offer:
        if saga.gods:
            raise Refusal("A campaign from paper needs a saga that has no gods yet.")
        sheets = _SheetsField(ask="The sheets", players=players_of(saga))
        return Offer(label=BringIn.title, fields={"sheets": sheets}, direct=True)

    def apply(self, saga: Saga, play: Play) -> None:
        sheets = Sheets.parse(self.sheets)
        saga.gods, saga.heroes = sheets.read_gods(), sheets.read_heroes(players_of(saga))
        links, tales = list(sheets.read_links()), sheets.read_tales()
        linked = sum(sheet.link != "Neutral" for *_, sheet in links)
        what = tally(len(saga.gods), linked, len(saga.heroes), len(tales))
        play.say("The campaign is brought in from paper.", quote=f"{what}.")
        for seat, hero in saga.heroes.items():
            for god in (*hero.standings, *(gift.giver for gift in hero.gifts)):
                saga.bring_in(god)
            play.say(f"{saga.name(seat)} plays {hero.name}.", quote=introduction(hero), seat=seat)
        for god, other, sheet in links:
            saga.bring_in(god)
            saga.bring_in(other)
            if sheet.tie:
                saga.ties[pair(god, other)] = sheet.tie
            if sheet.cause:  # which only the journal keeps
                weave(saga, play, god, other, sheet.link, sheet.cause)
            else:
                saga.set_link(god, other, sheet.link)
        saga.tales = tales
        saga.hooks += sheets.read_loose_ends()
        saga.phase = "between" if tales else "heroes"
        consign(saga, play)
