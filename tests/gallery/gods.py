"""Game of the Gods: a saga from its first god to its second quest, then a long one's pages."""

from typing import get_args

from companion.games.gods.game import GAME
from companion.games.gods.rules.favour import ALL
from companion.games.gods.sample import NAMES as SAMPLE_NAMES
from companion.games.gods.setup import Setup
from companion.games.gods.views import history as saga_history
from companion.games.gods.views.models import Page
from companion.games.gods.views.prompt import Name, situation
from companion.rules.seats import HOST
from companion.table.table import Table
from companion_ui.games.gods.stage.selection import StageSelection
from tests.gallery.frame.tours import Picture, Stop
from tests.support import paper
from tests.support.gods import sample_table
from tests.support.host import settle
from tests.support.legibility import AWKWARD_NAMES
from tests.support.quests import alone_and_beside_a_tv, open_table, with_phones
from tests.support.sitting import Scripted

TITLE = "Game of the Gods"
SCREENS = {*get_args(Name), *(f"{page} page" for page in get_args(Page))}

_GODS = (
    ("KD", "Aurex", "Sun", "QS", "Enemy"),
    ("QS", "Nyssa", "Night", "KC", "Ally"),
    ("KC", "Brontor", "Storms", "KD", "Enemy"),
    ("JD", "Tavi", "Roads", "QH", "Ally"),
    ("QH", "Sefa", "Love", "KH", "Creditor"),
    ("KH", "Korrin", "War", "QD", "Enemy"),
    ("QD", "Melisse", "Harvest", "KC", "Owing"),
    ("KS", "Ondros", "Sea", "JD", "Enemy"),
)
_HEROES = ("Thalia", "Doran", "Ione", "Kestor", "Philomela", "Brannoch", "Eos")


def screens_at(stop):
    with stop.staged() as scene:
        return {
            situation(stop.table.state).name,
            f"{scene.selection.page or stop.table.view().page} page",
        }


def _turned(name, table, **selection):
    past = saga_history.whole(table.state, table.journal())
    return Stop(
        name,
        table,
        lambda scene: scene.look(StageSelection(**selection, history=past)),
        console=False,
    )


def tour(campaign, names):
    table = Table.start(campaign, GAME, Setup(), names, Scripted(b"gallery"))
    for part in (_pantheon, _heroes, _quest, _aftermath):
        for stop in part(table, names[0] in AWKWARD_NAMES):
            yield Stop(stop, table) if isinstance(stop, str) else stop
    yield from _pages(sample_table(campaign, names))


def _pantheon(table, awkward):
    yield "The first god"
    yield with_phones("The first god", table)
    for index, (card, name, domain, other, link) in enumerate(_GODS):
        if awkward:
            name, domain = AWKWARD_NAMES[index][:32].strip(), AWKWARD_NAMES[-index][:32].strip()
        table.send(HOST, "NameGod", {"card": card, "name": name, "domain": domain})
        if not index:
            yield "A god’s first link"
        table.send(HOST, "Relate", {"other": other, "link": link})
    yield "The pantheon is founded"
    yield _turned("Standings, with no hero yet", table, page="standings")
    table.send(HOST, "ClosePantheon", {})


def _heroes(table, awkward):
    yield "Making heroes"
    for index, seat in enumerate(table.state.players):
        hero = {"best": "Warfare", "second": "Wisdom", "third": "Craft", "patron": "KD"}
        hero["name"] = AWKWARD_NAMES[index][:32].strip() if awkward else _HEROES[index]
        if awkward:
            hero["gift"] = "a <i>spear</i> 🗡 that never, ever misses, whatever the wind"
        table.send(seat, "MakeHero", hero)
    yield "The heroes"
    yield with_phones("The heroes", table)
    table.send(HOST, "RollQuest", {})
    yield "A quest is ready"


def _quest(table, awkward):
    oracle, hero = table.state.oracle, table.state.company[0]

    def draw(card):
        table.send(hero, "Act", {"trait": "Travel", "gift": 1, "rank": card[0], "suit": card[1]})

    table.send(oracle, "ChangeReason", {"reason": "evil"})
    table.send(oracle, "ChangeSides", {"side": "giver", "god": "KD"})
    table.send(oracle, "ChangeSides", {"side": "opposed", "god": "KC"})
    if awkward:
        table.send(oracle, "NameQuest", {"name": "W" * 32, "label": AWKWARD_NAMES[4]})
    table.send(HOST, "Brief", {})
    yield "The briefing"
    table.send(HOST, "NextScene", {})
    yield "A challenge"
    yield _turned("A hero weighs the odds", table, weighing=hero)
    table.send(hero, "Act", {"trait": "Travel", "face": 2})
    yield "A Failure"
    yield with_phones("A Failure", table)
    table.send(hero, "Act", {"trait": "Travel", "face": 1})
    yield "A Tragedy"
    table.send(oracle, "MoveThreat", {})
    yield "Involving a god"
    table.send(HOST, "Involve", {"god": "JS"})
    draw("JD")
    yield "The Oracle rules"
    table.send(HOST, "Rule", {"ruling": "neither"})
    yield "A god who may be swayed"
    table.send(hero, "CallOnPatron", {"god": "KD"})
    yield "A patron steps in"
    table.send(HOST, "Please", {"hero": ALL if table.state.company[1:] else hero, "god": "KD"})
    yield "A god takes note"
    table.send(HOST, "ExtraSceneByHand", {"die": 1})
    yield "Two challenges at once"
    if others := table.state.company[1:]:
        table.send(HOST, "SplitParty", {"hero": others[0]})
        yield "A split party"
        table.undo()
    table.send(hero, "Act", {"trait": "Craft", "gift": 1, "rank": "3", "where": 0})
    yield "A real card"
    while not table.state.quest.won:
        open_now = table.state.quest.open
        table.send(
            HOST, "Bypass" if open_now else "NextScene", {"which": 0} if open_now[1:] else {}
        )
        if open_now and not open_now[1:] and table.state.quest.ahead == [table.state.quest.object]:
            yield "The way is clear"
    yield "The quest is won"


def _aftermath(table, awkward):
    table.send(HOST, "Triumph", {})
    yield "What has changed"
    table.send(HOST, "PassTime", {"long": True})
    yield "Raising a trait"
    for seat in table.state.company:
        table.send(seat, "Advance", {"trait": "Warfare"})
    yield "A new Gift"
    while (now := situation(table.state)).name == "gift":
        table.send(now.seat, "DeclineGift", {})
    yield "Attention fades"
    yield with_phones("Attention fades", table)
    table.send(HOST, "Fade", {})
    yield "Between quests"
    yield _turned("The first recap", table, page="recap")


def _pages(table):
    yield _turned("The Tapestry", table, page="tapestry")
    yield _turned("One god", table, page="tapestry", god="KS")
    yield _turned("One god, read on", table, page="tapestry", god="KS", leaf=1)
    yield _turned("One link", table, page="tapestry", god="KS", other="JD")
    yield _turned("The Tapestry, two quests ago", table, page="tapestry", era=1)
    yield _turned("The Tapestry in the beginning", table, page="tapestry", era=0)
    yield _turned("Standings", table, page="standings")
    yield _turned("Seasoned heroes", table, page="heroes")
    yield _turned("The quests", table, page="campaign")
    yield (recap := _turned("The story so far", table, page="recap"))
    yield with_phones(recap.name, table, recap.look)


def panels(host):
    """Opens each of the game's own panels and pickers in the sample, and yields its name."""
    for name, keys in {
        "A heroic action": ("2",),
        "A real card": ("C", "Q"),
        "The Tapestry": ("Esc", "Esc", "T"),
        "A link, by keyboard": ("Down", "Down", "Right", "Enter"),
        "A god": ("Left", "Enter"),
        "A standing": ("S", "Down", "Right", "Enter"),
        "The Oracle’s console": ("Esc", "D", "K"),
    }.items():
        host.press(*keys)
        yield name


def pictures(studio):
    with studio.host() as host:
        host.click("new")
        host.type(", ".join(SAMPLE_NAMES))
        host.press("Enter")
        host.click("kind gods")
        yield Picture("Setting up", studio.window(host))
    for host, view in alone_and_beside_a_tv(studio):
        open_table(host, sample_table(studio.campaign(), (*SAMPLE_NAMES, "Rafa", "Odile", "Sam")))
        host.window.page.set_alone(view == "one screen")
        settle()
        yield Picture("Welcome back", studio.window(host), view)
        host.press("Enter")
        yield from (Picture(name, studio.window(host), view) for name in panels(host))
    with studio.host() as host:
        table = Table.start(studio.campaign(), GAME, Setup(), paper.PLAYERS)
        table.save_draft(HOST, "paper", paper.sheets().text)
        open_table(host, table)
        host.press("F")
        yield Picture("From paper", studio.window(host))
        host.point_at("loose end 0")
        yield Picture("From paper: heroes and quests", studio.window(host))


MANUAL = {
    "gods-quest.jpg": lambda studio: studio.stage(Stop("", studio.sample("gods"))),
    "gods-tapestry.jpg": lambda studio: studio.stage(
        _turned("", sample_table(studio.campaign(), SAMPLE_NAMES[:4]), page="tapestry")
    ),
}
