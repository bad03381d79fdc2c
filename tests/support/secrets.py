"""Pairs of games that differ in one secret and in nothing else.

`PAIRS[name](campaign, variant)` plays variant 0 or 1 and returns the Table and the seat that may
know the secret, or None if nobody may. Give each variant a campaign of its own. A third argument,
if given, is called with the Table before the secret is made, to attach watchers.
"""

from companion.games.cage_match.rules.auction import Challenge, Peek, Reroll
from companion.games.cage_match.rules.beads import Black, Green, White
from companion.games.cage_match.rules.ending import TheEnd
from companion.games.cage_match.rules.fates import Conceive
from companion.games.cage_match.rules.scoring import GoOn
from companion.games.cage_match.rules.showdown import Declare, RecordChallenge
from companion.games.cage_match.scenarios.model import Node
from companion.rules.seating import StepAway
from companion.rules.seats import HOST
from tests.support.sitting import JAMES, JOHN, KATE, MICHELLE, PASS, Sitting, scenario_named

PAIRS = {}
PUT_AWAY = set()
"""Pairs that end with the dice put away: their owner could see them only at an earlier step."""

_FERRY = scenario_named("the-night-ferry")
_HANDS = ("111234", "345566")  # they differ in best face, in its count, and in ties


def _pair(owner, scenarios=(_FERRY, _FERRY), *, put_away=False):
    def register(play):
        def build(campaign, variant, watch=lambda table: None):
            sitting = Sitting(campaign, scenarios[variant])
            watch(sitting.table)
            play(sitting, variant)
            return sitting.table, owner

        PAIRS[play.__name__] = build
        if put_away:
            PUT_AWAY.add(play.__name__)
        return play

    return register


def _roll_for_john(game, variant):
    game.will_roll("122346", "133456", "244456", _HANDS[variant])


@_pair(JOHN)
def dice_just_rolled(game, variant):
    game.tell()
    _roll_for_john(game, variant)
    game.play(JAMES, Challenge())


@_pair(JOHN)
def dice_looked_at(game, variant):
    dice_just_rolled(game, variant)
    game.play(JOHN, Peek())


@_pair(JOHN)
def dice_of_the_high_bidder(game, variant):
    dice_just_rolled(game, variant)
    game.bid(1, 2, 3)


@_pair(JOHN)
def dice_before_the_lucky_number(game, variant):
    dice_of_the_high_bidder(game, variant)
    game.bid(PASS, PASS, PASS)


@_pair(JOHN)
def dice_after_a_green_bead(game, variant):
    dice_just_rolled(game, variant)
    game.play(JOHN, Green())


@_pair(JOHN)
def dice_rolled_again(game, variant):
    game.tell()
    game.auction(JAMES, 1)
    game.play(JAMES, Declare())
    game.table.undo()
    _roll_for_john(game, variant)
    game.play(HOST, Reroll())


@_pair(JOHN, put_away=True)
def dice_of_a_non_bidder_after_the_showdown(game, variant):
    dice_just_rolled(game, variant)
    game.bid(1, 2, PASS, PASS, PASS)
    game.play(MICHELLE, Declare(lucky=4))


@_pair(JOHN, put_away=True)
def dice_after_a_white_bead(game, variant):
    dice_before_the_lucky_number(game, variant)
    game.play(KATE, White(to=JOHN))


@_pair(JOHN, put_away=True)
def dice_voided_by_a_black_bead(game, variant):
    dice_before_the_lucky_number(game, variant)
    game.play(MICHELLE, Black())


@_pair(JOHN, put_away=True)
def dice_of_a_challenge_that_lapsed(game, variant):
    dice_just_rolled(game, variant)
    game.play(JAMES, StepAway())


@_pair(JOHN, put_away=True)
def dice_of_a_challenge_finished_aloud(game, variant):
    dice_of_the_high_bidder(game, variant)
    game.play(JOHN, RecordChallenge(price=5))


_OTHER_SHEET = (Node(text="Another heading", lines=(Node(text="Sank", points=9, tags=("sex",)),)),)
_OTHER_SHEETS = (_FERRY, _FERRY.model_copy(update={"sheet": _OTHER_SHEET}))


@_pair(None, _OTHER_SHEETS)
def sheet_during_the_story(game, variant):
    game.tell(2)
    game.kill(JOHN)


@_pair(None, _OTHER_SHEETS)
def sheet_at_the_final_facts(game, variant):
    sheet_during_the_story(game, variant)
    game.end()
    game.play(HOST, TheEnd())


def _ferry_changed_after(read):
    """Every line has other words and points but the first `read` of the first part."""

    def changed(node):
        update = {"text": f"Not {node.text}", "lines": tuple(map(changed, node.lines))}
        return node.model_copy(update=update | {"points": node.points and node.points + 1})

    first, *rest = _FERRY.sheet
    parts = (
        first.model_copy(
            update={"lines": (*first.lines[:read], *map(changed, first.lines[read:]))}
        ),
        *(part.model_copy(update={"lines": tuple(map(changed, part.lines))}) for part in rest),
    )
    return _FERRY, _FERRY.model_copy(update={"sheet": parts})


@_pair(None, _ferry_changed_after(2))
def lines_not_yet_read_aloud(game, variant):
    game.kill(JOHN)  # pre-ticks two of the unread lines
    game.open_sheet(aloud=True)
    game.play(HOST, GoOn())
    game.claim(KATE, "One of two left alive")
    game.play(HOST, GoOn())


@_pair(None, _ferry_changed_after(5))
def pages_not_yet_turned_to(game, variant):
    game.open_sheet()


@_pair(JOHN)
def private_notes(game, variant):
    game.table.save_draft(JOHN, "notes", ("Quill has the key.", "Trust nobody.")[variant])
    game.tell(2)


_MONSTERS = scenario_named("destroy-all-buildings")


@_pair(JOHN, (_MONSTERS, _MONSTERS))
def monster_concept(game, variant):
    game.play(JOHN, Conceive(concept=("A vast moth", "A lobster made of trams")[variant]))
    game.tell(3)


@_pair(JOHN, (_MONSTERS, _MONSTERS))
def monster_never_revealed(game, variant):
    monster_concept(game, variant)
    game.go_on_to("result")
