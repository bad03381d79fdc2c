"""From the command to a usable window: the home screen, a campaign, and a very old campaign."""

import time
from functools import partial
from statistics import median

from companion.store.campaign import Campaign
from companion.table.table import Table
from tests.bench import campaigns
from tests.bench.display import screen
from tests.bench.figures import Figure, from_pairs, in_turns
from tests.bench.workshop import APP, BARE

_READING_SECONDS = 1  # on the home screen, before the key is pressed

# Guards against getting worse: times the baseline, each 20% above what was measured.
MOST_TO_LAUNCH = 6.2
MOST_TO_OPEN = {"cage-match": 4.8, "gods": 6.2, "thoth": 6.7}


def launch(shop):
    with screen(shop.folder) as display:
        home = shop.environment(display)
        for kind in shop.games:  # so that the home screen has recent campaigns to read
            _time(display, home, *APP, shop.copy(campaigns.sample(shop, kind)))
        pairs = _race(shop, display, home, APP, BARE, 11)
    yield from_pairs("Launch to a usable home screen", "a bare window", pairs, MOST_TO_LAUNCH)


def opening(shop):
    with screen(shop.folder) as display:
        for kind, name in shop.games.items():
            home, picture = shop.environment(display), shop.folder / f"{kind}.png"
            ours = *APP, shop.copy(campaigns.sample(shop, kind))
            with display.launched(ours, home):
                display.save_picture(picture)
            pairs = _race(shop, display, home, ours, (*BARE, picture), 5)
            what = f"Launch into a campaign and draw its stage: {name}"
            yield from_pairs(what, "a bare window with that picture", pairs, MOST_TO_OPEN[kind])
            resumed = median(_continue(display, home) for _ in range(shop.size(3, 1)))
            yield Figure(f"From Continue on the home screen to that stage: {name}", resumed, "ms")


def _continue(display, home):
    with display.launched(APP, home) as (process, _):
        time.sleep(_READING_SECONDS)
        return display.turn_page(process, "Return")


def nights(shop):
    count = shop.size(100, 3)
    old = shop.copy(campaigns.nights(shop, count))
    with screen(shop.folder) as display:
        for kind, name in shop.games.items():
            _turn_to(old, kind)
            young = shop.copy(campaigns.nights(shop, 1, (kind,)))
            pairs = _race(shop, display, shop.environment(display), (*APP, old), (*APP, young), 5)
            yield from_pairs(
                f"The same, after {count} game nights: {name}", "after one", pairs, 1.2
            )
    old.unlink()


def _turn_to(path, kind):
    """Make the newest game of that kind the one that was played last."""
    with Campaign.open(path) as campaign:
        table = Table.open(campaign, max(g.number for g in campaign.games() if g.kind == kind))
        table.undo()
        table.redo()
        assert campaign.game().number == table.number


def _race(shop, display, home, ours, baseline, count):
    sides = (partial(_time, display, home, *command) for command in (ours, baseline))
    return in_turns(*sides, shop.size(count, 1))


def _time(display, home, *command):
    with display.launched(command, home) as (_, taken):
        return taken
