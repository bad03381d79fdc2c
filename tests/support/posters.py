"""A whole match, with something for each part of its poster."""

from companion.games.cage_match.rules.beads import Black
from companion.games.cage_match.rules.showdown import Declare, Rewrite
from companion.rules.seats import HOST
from tests.support.sitting import NAMES, Sitting

BEST_LINE = "Purser Quill informs the thing from the deep that tentacles count as luggage."
EPITAPH = "He never lost a suitcase."
CLAIMED = "Lose a hat to the wind"


def finished_match(campaign, names=NAMES[:4]):
    """The second seat tells the best line, wins the one challenge, is struck out, and dies."""
    s = Sitting(campaign, names=names)
    first, second, *rest = s.state.present
    s.tell(text="Captain Venn announces that all is well.")
    s.will_roll(*("222226" if seat == second else "113456" for seat in s.state.present))
    s.auction(second, 19)
    s.play(second, Declare(lucky=2))
    s.play(second, Rewrite(text=BEST_LINE))
    s.table.told.star(s.table.told.occasions()[-1].key, HOST)
    s.tell(text="Purser Quill sinks the ship.")
    s.play(first, Black())
    s.kill(second)
    s.table.told.write(s.table.told.occasions()[-1].key, second, EPITAPH)
    s.kill(*rest[1:])
    s.open_sheet()
    while s.line(CLAIMED) not in (row.line for row in s.table.sheet().checklist.rows):
        s.table.send(HOST, "GoOn", {})
    s.claim(first, CLAIMED)
    s.go_on_to("result")
    return s.table
