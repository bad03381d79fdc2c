"""Gadding-Thoth: an expedition from blank sheets to the districts unfolded."""

from typing import get_args

from companion.games.thoth.rules import folds
from companion.games.thoth.views.models import ThothView
from companion.ink import sample as drawing
from tests.gallery.frame.tours import Picture, Stop
from tests.support.expedition import Trip
from tests.support.gm_view import Gm
from tests.support.host import settle
from tests.support.legibility import AWKWARD_NAMES
from tests.support.quests import alone_and_beside_a_tv, with_phones

TITLE = "Gadding-Thoth"
_COVERS = ("city", "sheet", "outcome", "foes", "badness")
SCREENS = {
    *(kind.__name__ for kind in get_args(ThothView.model_fields["scene"].annotation)),
    *_COVERS,
}


def screens_at(stop):
    scene = stop.table.view().scene
    shown = (part for part in _COVERS if scene.kind == "exploring" and getattr(scene, part))
    return {type(scene).__name__, *shown}


def tour(campaign, names):
    trip = Trip(campaign, names, extra=6 if names[2:] else 1)
    for part in (_folding, _unfolding, _exploring, _fighting, _home):
        for stop in part(trip, names[0] in AWKWARD_NAMES):
            yield Stop(stop, trip.table) if isinstance(stop, str) else stop
    paper = Trip(campaign, names)
    paper.host("UsePaper", part="everything")
    yield Stop("Everything on paper", paper.table)
    paper.host("Unfold")
    yield Stop("An empty quay", paper.table)
    for name in (*names, *names)[:7] if names[0] in AWKWARD_NAMES else ("",) * 3:
        paper.host("CopyExplorer", name=name, armour=10, hp=12, status=10)
    paper.host("SetOut")
    paper.host("ShowMap")
    yield Stop("A level on paper", paper.table)
    yield with_phones("A level on paper", paper.table)


def _folding(trip, awkward):
    yield "Blank sheets"
    for seat in trip.state.seated:
        trip.play(seat, "Write", text=trip.state.name(seat) * awkward)
    yield "Fold and pass"
    yield with_phones("Fold and pass", trip.table)
    trip.host("QuickFill", part="explorers")
    trip.host("QuickFill", part="districts")


def _unfolding(trip, awkward):
    if trip.state.phase == "folding":
        yield "Drawing the maps"
    while sheets := folds.unfinished(trip.state):
        drawer, blank = sheets[0].holder, trip.table.new_map()
        trip.play(drawer, "UseMap", map=blank.number)
        drawing.draw_undercroft(blank, drawer)
        trip.play(drawer, "FinishMap", where="app")
    if trip.state.phase == "folding":
        trip.host("Unfold")
    yield "An explorer unfolded"
    for index in range(len(trip.state.explorers)):
        trip.host("NextExplorer", name=AWKWARD_NAMES[index % 8] * awkward)
    yield "The party is ready"


def _exploring(trip, awkward):
    trip.host("SetOut")
    yield "The city and its GM"
    trip.host("ShowMap")
    x, y = drawing.UNDERCROFT_PARTY
    trip.gm("MoveToken", token=0, x=round(x), y=round(y))
    yield "The map"
    trip.will_roll("666", "3")
    trip.gm("Defend", explorer=1, doom=True)
    yield "A test, and a doom die"
    omens = ("The tide is on its way back up", "A bell rings, one floor below", "Singing")
    for omen in AWKWARD_NAMES[:5] if awkward else omens[:2]:
        trip.gm("Announce", omen=omen)
    trip.host("TakeLoot", name=AWKWARD_NAMES[0] if awkward else "A king’s spare teeth")
    yield "Badness and loot"
    trip.host("ShowExplorer", explorer=2)
    yield "An explorer’s sheet"
    trip.host("WriteCard", name="Read the walls", text="The GM says what it wakes.", test="Rank")
    trip.gm("PlayCard", card="Read the walls", explorer=1)
    yield "A move of the table’s own"


def _fighting(trip, awkward):
    troll = trip.meet("Troll")
    trip.gm("ShowCard", monster=troll)
    trip.will_roll("666", "4")
    trip.gm("Attack", explorer=1)
    yield "An attack"
    trip.gm("AddMonster", species="Bat", count=4)
    trip.host("CorrectOwed", owed=2)
    trip.gm("Hurt", explorer=2, source="exact", amount=30)
    yield "An explorer is down"
    yield with_phones("An explorer is down", trip.table)
    trip.gm("Dies", explorer=2)
    trip.gm("GoDown", chased=False)
    yield "A second level"


def _home(trip, awkward):
    trip.host("GoHome")
    yield "Home again"
    yield with_phones("Home again", trip.table)
    trip.host("TellAll")
    yield "A district unfolded"
    yield with_phones("A district unfolded", trip.table)


def _gather(host):
    host.click("new")
    host.type("Noor, Tomas, Imogen")
    host.press("Enter")
    host.click("kind thoth")


def writing_panels(host):
    """From the home screen, each kind of fold and then the map; yields each one's name."""
    _gather(host)
    yield "Setting up"
    host.click("start")
    seen = set()
    while not host.has("begin map"):
        kinds = {"option 11": "Choosing armour", "third": "Three items", "text": "A fold"}
        kind = next((name for widget, name in kinds.items() if host.has(widget)), None)
        if kind and kind not in seen:
            seen.add(kind)
            yield kind
        host.press("3" if host.has("option 11") else "K" if host.has("keep") else "Enter")
    yield "A district to draw"
    host.click("begin map")
    yield "Drawing a district"


def playing_panels(host):
    """Opens each of the game's own panels and pickers in the sample, and yields its name."""
    for name, keys in {
        "Adding a monster": ("N",),
        "More moves": ("Esc", "M"),
        "Finding a move": ("H", "E", "A"),
        "The shared map": ("Esc", "P"),
        "The GM’s view": ("Esc", "D", "K"),
        "The GM’s hard moves": ("X",),
        "The GM’s log": ("Esc", "F8"),
        "The GM’s map editor": ("P",),
    }.items():
        host.press(*keys)
        yield name


def pictures(studio):
    with studio.host() as host:
        yield from (Picture(name, studio.window(host)) for name in writing_panels(host))
    for host, view in alone_and_beside_a_tv(studio):
        host.controller.open_sample("thoth")
        host.window.page.set_alone(view == "one screen")
        settle()
        yield from (Picture(name, studio.window(host), view) for name in playing_panels(host))
        yield Picture("The GM’s view, at a pin with 5", _at_a_pin(studio, host, 2, view), view)
        yield Picture("The GM’s view, at a pin with 14", _at_a_pin(studio, host, 1, view), view)


def _at_a_pin(studio, host, game, view="console"):
    """The party has entered a house, and a monster's menu is open."""
    gm = Gm.at(host)
    gm.open_sample_game(game, alone=view == "one screen")
    house = next(one for one in gm.surface.context.view.key if one.pin.waiting and one.pin.loot)
    gm.drag(gm.token(0), house.pin.points[0])
    gm.tap(gm.token(gm.state.foe))
    gm.picture()
    return studio.window(host)


def _gms_view(studio):
    with studio.host() as host:
        return _at_a_pin(studio, host, 2)


MANUAL = {
    "thoth.jpg": lambda studio: studio.stage(Stop("", studio.sample("thoth"))),
    "thoth-gm.jpg": _gms_view,
}
