"""Plays each game to each of its moments.

`TOURS[kind](campaign, names)` yields a name, the Table and the Moment that its last move made.
"""

from companion import bidi
from companion.games.cage_match.rules.auction import Challenge
from companion.games.cage_match.rules.beads import Black, Green, White
from companion.games.cage_match.rules.ending import TheEnd
from companion.games.cage_match.rules.fates import Conceive, Fate, Reveal
from companion.games.cage_match.rules.scoring import GoOn
from companion.games.cage_match.rules.showdown import Declare, LetStand, RecordChallenge
from companion.games.gods.rules.pantheon import NameGod
from companion.games.gods.rules.rulings import CallOnPatron, EnemyIntervenes
from companion.games.gods.rules.scenes import Brief, NextScene
from companion.rules.seats import HOST
from companion_ui.games import scene_for
from companion_ui.stage.snapshot import render_scene
from tests.support.expedition import FENNICK, Trip
from tests.support.gods import ANA, ORACLE, STRANGER, Gods
from tests.support.host import settle
from tests.support.sitting import Sitting

FRAME = 16
SENTENCE = "Purser Quill cuts the last lifeboat loose while the Countess hunts for pearls."
# From the lowest bid to the highest. The lead changes hands, and the last lid ties it.
HANDS = ("264152", "414643", "351426", "123566", "445123", "612354", "223356", "444126")


class Audience:
    """Stands in for the stage, and keeps the moments of the last move."""

    def __init__(self, table):
        self.table, self.moments, table.presenter = table, [], self

    def present(self, moments):
        self.moments = list(moments)

    def drop(self):
        self.moments = []

    def saw(self, name, which=-1):
        return name, self.table, self.moments[which]


def before_the_showdown(game, hands=None):
    """Everyone has bid, and the seat that is returned must name the lucky number."""
    seats = game.state.present
    game.tell(text=SENTENCE)
    hands = hands or (*HANDS[: len(seats) - 1], HANDS[-1])
    game.will_roll(hands[-1], *hands[:-1])
    game.auction(seats[1], *range(1, len(seats) + 1))
    return game.state.auction.payer


def cage_match(campaign, names):
    game = Sitting(campaign, names=names)
    stage, (first, second, *_) = Audience(game.table), game.state.present
    game.play(before_the_showdown(game), Declare(lucky=4))
    yield stage.saw("The showdown")
    game.play(second, Black())
    yield stage.saw("The black bead")
    game.tell()
    game.play(first, Challenge())
    game.play(first, Green())
    yield stage.saw("The green bead")
    game.play(first, White(to=second))
    yield stage.saw("The white bead")
    game.tell()
    game.play(second, RecordChallenge(price=3, winner=second))
    yield stage.saw("A challenge settled aloud")
    if game.state.undecided:
        game.play(second, LetStand())
    game.kill(second)
    yield stage.saw("A death")
    game.table.told.write(
        game.table.told.occasions(1)[0].key, second, "Asked the horror for its ticket."
    )
    yield stage.saw("An epitaph")
    game.play(second, Fate(alive=True))
    yield stage.saw("A return")
    game.kill(second)
    game.end()
    yield stage.saw("The last word")
    game.play(HOST, TheEnd())
    game.open_sheet()
    yield stage.saw("Breaking the seal")
    while game.state.scoring.stage == "pages":
        game.play(HOST, GoOn())
    for n, seat in enumerate(game.state.present):
        for line in _free_lines(game, seat)[:n]:
            game.table.send(seat, "Claim", {"line": line, "count": 1})
    game.uphold_doubted_claims()
    game.go_on_to("result")
    yield stage.saw("The countdown")

    game = Sitting(campaign, "destroy-all-buildings", names)
    stage = Audience(game.table)
    game.play(first, Conceive(concept="A lobster made of trams"))
    game.tell(len(names) * game.state.rules.hidden_turns)
    game.play(first, Reveal())
    yield stage.saw("A monster’s reveal")


def _free_lines(game, seat):
    """Those that anyone may claim without a clash or a doubt."""
    lines, offered = game.state.score_sheet.lines, game.offer(seat, game.table.game.moves["Claim"])
    free = (lines[option.value] for option in offered.fields["line"].options)
    return [
        line.number
        for line in free
        if line.mode == "once" and line.points > 0 and not line.depth and not line.node.auto
    ]


def gods(campaign, names):
    game = Gods(campaign, len(names) - 1, names=names)
    stage = Audience(game.table)
    game.host(NameGod(card="QH", name="Ione", domain="Harvest"))
    yield stage.saw("A new god")
    game.roll_quest().table.send(ORACLE, "ChangeSides", {"side": "opposed", "god": "KC"})
    game.host(Brief())
    yield stage.saw("A quest begins")
    game.host(NextScene()).draw("JH")
    yield stage.saw("A nameless god is drawn")
    game.table.undo()
    game.draw(STRANGER)
    yield stage.saw("A face card turns")
    game.table.send(HOST, "Rule", {"ruling": "neither"})
    game.play(ANA, CallOnPatron(god="KD"))
    yield stage.saw("A patron intervenes", 0)
    game.table.undo()
    game.play(ORACLE, EnemyIntervenes(god="KC"))
    yield stage.saw("An enemy intervenes", 0)
    game.table.undo()
    game.draw("AS")
    yield stage.saw("A Tragedy")
    game.roll(1)
    yield stage.saw("A Tragedy by the die")
    for god in ("QD", "JD", "QH"):
        game.stand(god, "Watching")
    game.draw("AH")
    yield stage.saw("A Tragedy with three gods watching")
    game.stand("QD", "Watching").draw("10H", trait="Warfare")
    yield stage.saw("A Legendary success")
    game.win()
    yield stage.saw("A quest is won")


def thoth(campaign, names):
    trip = Trip(campaign, names).set_out()
    stage = Audience(trip.table)
    for face in "2633":
        trip.will_roll(face)
        trip.host("Doom")
    yield stage.saw("A doom match")
    trip.host("SwitchDoomDice")
    trip.host("Doom")
    yield stage.saw("A doom match with real dice")
    trip.gm("Announce", omen="The bells ring under the water")
    yield stage.saw("Badness is announced")
    trip.gm("Deliver", card=trip.state.badness[0].number)
    yield stage.saw("Badness is delivered")
    species = next(name for name, one in trip.state.species.items() if one.becomes)
    monster = trip.meet(species)
    yield stage.saw("A monster appears")
    trip.gm("ChangeForm", monster=monster)
    yield stage.saw("A monster is transformed")
    trip.gm("CorrectMonster", monster=monster, health=0)
    yield stage.saw("A monster is slain")
    while trip.explorer(FENNICK).fate == "up":
        trip.gm("Hurt", explorer=FENNICK, source="trap")
    yield stage.saw("An explorer falls")
    trip.gm("Dies", explorer=FENNICK)
    yield stage.saw("An explorer dies")
    trip.gm("GoUp")
    yield stage.saw("A new level")


TOURS = {"cage-match": cage_match, "gods": gods, "thoth": thoth}


def beats(table, moment):
    """The scene early in the moment, in the middle of it, and finished."""
    bidi.know_names(place.name for place in table.state.seats)
    scene = scene_for(table.game.kind)
    item = scene.begin_moment(script := scene.script_for(moment))
    for beat, share in (("early", 0.25), ("midway", 0.6), ("finished", 1)):
        item.seek(script.end * share)
        yield beat, scene


class Theatre:
    """The real app with its moments on. The test moves their clock, and notes each sound."""

    def __init__(self, host):
        self.host, self.heard = host, []
        moments = host.controller.moments
        self.player, moments.speaker.play = moments.player, self.heard.append
        self.player.clock.blockSignals(True)
        host.controller.settings.moments = "full"

    def open(self, game):
        controller = self.host.controller
        controller._close_campaign()
        controller.campaign = game.table.campaign
        controller._play(game.table)
        settle()
        return game

    def let_the_clock_run(self):
        self.player.clock.blockSignals(False)

    def wait(self, milliseconds):
        """That long by its own clock, or until the last moment has left. Returns how long."""
        waited = 0
        while self.player.item and waited + FRAME <= milliseconds:
            self.player.advance(FRAME)
            waited += 0 if self.player.preparing else FRAME
        settle()
        return waited

    def frame(self, size):
        return render_scene(self.host.controller.director.scene, size)
