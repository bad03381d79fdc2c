"""The Cage Match: a whole game of The Night Ferry, then each other scenario's own rules."""

from typing import get_args

from companion.games.cage_match.rules.aftereffects import SettleChange
from companion.games.cage_match.rules.auction import AllPass, Challenge, Peek
from companion.games.cage_match.rules.beads import Black, Green, White
from companion.games.cage_match.rules.casting import Deal, NameCharacter, NameSecond, Pick
from companion.games.cage_match.rules.doubts import SettleDoubt
from companion.games.cage_match.rules.ending import CloseStory, EndStory, TheEnd
from companion.games.cage_match.rules.fates import Conceive, Replace, Reveal, SecondFate
from companion.games.cage_match.rules.pregame import (
    AdmitSeen,
    Begin,
    ChooseFirst,
    ReadOn,
    ReadSheet,
    SkipSetup,
)
from companion.games.cage_match.rules.scoring import (
    Claim,
    GoOn,
    HandIn,
    LookCloser,
    OpenSheet,
    SettleClash,
    ShowUnclaimed,
    SwitchPace,
    SwitchTotals,
)
from companion.games.cage_match.rules.sentences import LONGEST_SENTENCE
from companion.games.cage_match.rules.showdown import Declare, NameWinner, Rewrite
from companion.games.cage_match.rules.stock import MoveStock
from companion.games.cage_match.rules.votes import (
    CastVote,
    Dispute,
    Nominate,
    ShowOfHands,
    VoteOnDeath,
)
from companion.games.cage_match.views import models as vm
from companion.games.cage_match.views.prompt import Name, situation
from companion.rules.seats import HOST
from tests.gallery.frame.tours import NAMES, Stop
from tests.support.quests import with_phones
from tests.support.sitting import Sitting

TITLE = "Cage Match"
# One of each kind of page, since each has its own place for the phones' code.
_WITH_PHONES = (
    "The auction",
    "A disputed line",
    "The review",
    "The result",
    "What nobody claimed",
    "The Big Hole: the nicknames",
)


def _kinds(model, field):
    return {kind.__name__ for kind in get_args(model.model_fields[field].annotation)}


SCREENS = {
    *get_args(Name),
    *_kinds(vm.MatchView, "scene"),
    *_kinds(vm.PlayView, "middle"),
    *(f"{kind} pot" for kind in get_args(vm.Pot.model_fields["kind"].annotation)),
}


def screens_at(stop):
    scene = stop.table.view().scene
    middle = getattr(scene, "middle", None)
    pot = getattr(middle, "pot", None)
    kinds = {type(scene).__name__, type(middle).__name__, pot and f"{pot.kind} pot"}
    return {situation(stop.table.state).name, *kinds}


def tour(campaign, names):
    ferry = Sitting(campaign, names=names, begin=False)
    for part in (_setting_up, _challenges, _special_beads, _ending, _reckoning):
        yield from _stops(part(ferry), ferry.table)
    for scenario, part in _SCENARIOS.items():
        sitting = Sitting(campaign, scenario, names, begin=False)
        title = sitting.state.setup.scenario.title
        yield from _stops((f"{title}: {name}" for name in part(sitting)), sitting.table)


def _stops(names, table):
    for name in names:
        yield Stop(name, table)
        if name in _WITH_PHONES:
            yield with_phones(name, table)


def _setting_up(s):
    first = s.state.present[0]
    yield "Who starts"
    s.play(HOST, ChooseFirst(first=first))
    yield "How it goes"
    s.play(HOST, ReadOn())
    yield "The set-up"
    s.play(HOST, SkipSetup())
    yield "The cast"
    s.play(first, Pick(character=next(iter(s.state.setup.cast))))
    yield "A character’s card"
    s.play(HOST, Deal())
    yield "Everyone has a character"
    s.play(HOST, Begin())
    yield "The opening scene"
    s.play(HOST, Begin())
    yield "The first turn"


def _challenges(s):
    s.tell(text="Captain Venn announces that all is well, and asks where they are.")
    s.tell(text="Purser Quill counts the passengers again and gets forty-two.")
    yield "A typed sentence"
    challenger, others = s.state.turn, len(s.state.present) - 1
    s.will_roll(*("666123" if seat == challenger else "123456" for seat in s.state.present))
    s.play(challenger, Challenge())
    yield "A challenge"
    s.play(challenger, Peek())
    s.bid(*range(3, 4 + others))
    yield "The auction"
    s.bid(12)
    s.play(HOST, AllPass())
    yield "The lucky number"
    s.play(challenger, Declare(lucky=6))
    yield "The showdown"
    s.play(challenger, Rewrite(text="Purser Quill counts the lifeboats again and gets none."))
    yield "The new line"
    s.tell()
    s.play(challenger := s.state.turn, Challenge(dice="real"))
    s.bid(1, 2)
    s.play(HOST, AllPass())
    s.play(s.state.auction.payer, Declare(lucky=4))
    yield "Counting real dice"
    s.play(HOST, NameWinner(winner=challenger))
    s.play(challenger, Rewrite())
    yield "A spoken story"


def _special_beads(s):
    s.tell(text=("Then the lamps go out, one by one, " * 12)[: LONGEST_SENTENCE - 1] + ".")
    speaker, rival = s.state.sentence.speaker, s.state.turn
    s.play(rival, Challenge(dice="app"))
    s.bid(5)
    yield "The longest sentence"
    s.play(rival, Green())
    yield "A green bead"
    s.play(rival, White(to=speaker))
    yield "A white bead"
    s.tell(text="The Countess pushes Quill overboard.")
    s.kill(s.state.present[1])
    s.play(s.state.turn, Black())
    yield "A death in a line that is struck out"
    s.play(HOST, SettleChange(stands=False))
    yield "A black bead"


def _ending(s):
    survivor, doubted, *rest = s.state.present
    s.play(doubted, VoteOnDeath())
    yield "A vote"
    s.play(HOST, ShowOfHands(result="yes"))
    s.kill(*rest)
    yield "Is this the end"
    s.play(HOST, EndStory())
    yield "The last word"
    s.play(survivor, CloseStory(text="Captain Venn writes “uneventful” in the log."))
    yield "Anything more"
    s.play(HOST, TheEnd())
    yield "The final facts"


def _turn_to(s, text):
    line = s.line(text)
    while line not in (row.line for row in s.table.sheet().checklist.rows):
        s.play(HOST, GoOn())


def _dispute(s):
    """Reads the sheet as far as a line that the second seat claims, and the table doubts."""
    seats = s.state.present
    deeds = ("Lose a hat to the wind", "Distrust the ship’s cook", "Whistle in the dark")
    for index, text in enumerate((*deeds, "Find the wet footprints")):
        _turn_to(s, text)
        s.claim(seats[(5 + 3 * index) % len(seats) if index % 2 else -index % len(seats)], text)
    _turn_to(s, "Go down with dignity")
    s.claim(seats[1], "Go down with dignity")
    s.play(seats[1], Dispute(line=s.line("Go down with dignity")))
    for seat, ballot in zip(seats[2:5], ("no", "yes", "yes"), strict=False):
        s.play(seat, CastVote(ballot=ballot))


def _reckoning(s):
    first, second, *_ = s.state.present
    s.play(HOST, OpenSheet(aloud=True))
    yield "The sheet, read aloud"
    _dispute(s)
    yield "A disputed line"
    s.play(HOST, ShowOfHands(result="yes"))
    s.play(HOST, SwitchPace())
    s.claim(first, "Knock back")
    s.claim(second, "Knock back")
    s.play(HOST, GoOn())
    s.claim(second, "Blamed something on the fog", 3)
    yield "A page of the sheet"
    s.play(HOST, SwitchTotals())
    yield "A page of the sheet, with totals"
    s.play(HOST, SwitchTotals())
    s.go_on_to("review")
    yield "A clash"
    s.play(HOST, SettleClash(holder=first))
    s.claim(second, "One of two left alive")
    yield "A claim against the facts"
    s.play(HOST, SettleDoubt(stands=False))
    yield "The review"
    s.play(second, LookCloser())
    yield "A closer look at one player’s claims"
    s.play(second, Nominate(line=s.line("Pushed a passenger overboard")))
    yield "A nomination"
    s.play(HOST, ShowOfHands(result="yes"))
    s.go_on_to("result")
    yield "The result"
    s.play(HOST, ShowUnclaimed())
    yield "What nobody claimed"


def _to_the_cast(s):
    s.play(HOST, ChooseFirst(first=s.state.present[0]))
    s.play(HOST, SkipSetup())


def _begin(s):
    while s.state.phase != "story":
        s.play(HOST, Begin())


def _grave_and_watery(s):
    s.play(s.state.present[0], AdmitSeen())
    yield "not blind"
    s.play(HOST, ReadSheet())
    yield "reading the sheet beforehand"
    while s.state.preview is not None:
        s.play(HOST, ReadSheet())
    s.begin()
    s.open_sheet()
    while s.scene.kind != "spread":
        s.play(HOST, GoOn())
    s.play(s.state.present[0], Claim(line=s.table.sheet().checklist.rows[2].line))
    yield "personal lines, side by side"


def _boardroom_blitz(s):
    s.begin()
    s.tell(text="Angela changes the locks on the boardroom.")
    s.play(HOST, MoveStock(giver="Others", taker="Angela", percent=30))
    yield "the stock"
    s.end()
    s.play(HOST, TheEnd())
    yield "the final holdings"
    s.play(HOST, OpenSheet(aloud="phones"))
    s.play(s.state.present[0], HandIn())
    yield "ticking on phones"


def _the_big_hole(s):
    _to_the_cast(s)
    yield "the nicknames"
    s.play(s.state.present[0], Pick(character=next(iter(s.state.setup.nicknames))))
    yield "a nickname is taken"
    s.play(HOST, Deal())
    yield "the gang"
    _begin(s)
    yield "a turn"


def _destroy_all_buildings(s):
    first, second, *_ = seats = s.state.present
    s.play(HOST, ChooseFirst(first=first))
    while situation(s.state).headline != "Special rules":
        s.play(HOST, ReadOn())
    yield "special rules"
    s.play(HOST, SkipSetup())
    yield "inventing a monster"
    s.play(first, Conceive(concept="A moth the size of a harbour"))
    s.play(first, NameSecond(name="Professor Ueda"))
    s.play(second, NameSecond(name="Inspector Tanaka"))
    _begin(s)
    yield "hidden monsters"
    s.tell(len(seats) * s.state.rules.hidden_turns)
    s.play(first, Reveal())
    s.play(second, SecondFate())
    yield "a monster revealed"


def _pantheon(s):
    first = s.state.present[0]
    _to_the_cast(s)
    s.play(first, NameCharacter(name="Ur, who dreamed the sea"))
    _begin(s)
    s.kill(first)
    yield "a dead god"
    s.play(first, Replace(name="Little Ur"))
    yield "a new god"
    s.open_sheet(aloud="phones")
    lines = [line.number for line in s.state.score_sheet.scoring if not line.checked]
    for n, seat in enumerate(s.state.present):
        s.play(seat, HandIn(ticks=" ".join(f"{line}:1" for line in lines[n::16])))
    while s.table.sheet().main == "SettleClash":
        s.play(HOST, SettleClash(holder=HOST))
    s.uphold_doubted_claims()
    yield "a review of many claims"


_SCENARIOS = {
    "grave-and-watery": _grave_and_watery,
    "boardroom-blitz": _boardroom_blitz,
    "the-big-hole": _the_big_hole,
    "destroy-all-buildings": _destroy_all_buildings,
    "pantheon": _pantheon,
}


def _score_sheet(studio):
    sitting = Sitting(studio.campaign(), names=NAMES[:6])
    first, second, _, *rest = sitting.state.present
    sitting.kill(second, first, *rest)
    sitting.open_sheet(aloud=True)
    _dispute(sitting)
    return studio.stage(Stop("", sitting.table))


MANUAL = {
    "auction.jpg": lambda studio: studio.stage(Stop("", studio.sample("cage-match"))),
    "console.jpg": lambda studio: studio.console(Stop("", studio.sample("cage-match"))),
    "score-sheet.jpg": _score_sheet,
}
