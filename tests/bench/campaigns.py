"""The campaigns that are measured, played by real moves and kept between runs."""

import hashlib
import json
import math
import shutil
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from companion.ink.geometry import Points
from companion.ink.marks import Stroke
from companion.store import schema
from companion.store.campaign import Campaign
from companion.table.sample import write_sample
from tests.bench.workshop import GAMES
from tests.support import any_game
from tests.support.book import write_long_saga
from tests.support.self_play import play_one, random_move
from tests.support.sitting import NAMES

NIGHT, TEN_MINUTES = 480, 20  # moves, at one every half minute for four hours
USUAL_MOVE = {"cage-match": "Speak", "gods": "Act", "thoth": "Stunt"}
SPREAD, POINTS = (7680, 4320), 60

# Left to chance, these would end the game, or be made hundreds of times where a table makes few.
_NEVER = (
    *("Leave", "AddSeat", "StepAway", "Rename", "ChangeChair", "VoteToEnd", "EndStory", "Fate"),
    *("VoteOnDeath", "GoHome", "AddDistrict", "BringSketch", "BuildMonster", "WriteCard"),
    *("CopyExplorer", "RollParty", "FindItem", "TakeLoot", "TakeQuiver", "HideMonster", "Spawn"),
    "UsePaper",  # it would wait for ever for explorers to be copied in
)
_OFTEN = {"RemoveMonster": 20, "EndFight": 3, "CloseHook": 4, "ClosePantheon": 0.3}
WEIGHTS = {
    kind: usual | _OFTEN | dict.fromkeys(_NEVER, 0) for kind, usual in any_game.WEIGHTS.items()
}


def sample(shop, kind):
    path = shop.folder / f"sample-{kind}.campaign"
    if not path.exists():
        write_sample(kind, path)
    return path


def one_game(shop, kind, steps):
    """A game that is at that step, or just far enough past it for its usual move to be offered."""

    def play(campaign):
        _play_to(_begin(campaign, kind), steps)

    return _kept(shop, f"{kind}-{steps}-steps", play)


def full_table(shop, kind):
    """Eight seats, a little way into a game, with its usual move on offer."""

    def play(campaign):
        _play_to(any_game.start(campaign, kind, NAMES), 30)

    return _kept(shop, f"{kind}-eight-seats", play)


def nights(shop, count, kinds=tuple(GAMES)):
    """A game a night, taking the kinds in turn. The last night of each kind is always the same."""

    def play(campaign):
        for night in reversed(range(count)):
            kind = kinds[night % len(kinds)]
            table, random = _begin(campaign, kind), Random(night // len(kinds))
            while table.state.step < shop.size(NIGHT, 5):
                play_one(table, random, WEIGHTS[kind])

    return _kept(shop, f"{count}-nights-{'-'.join(kinds)}", play)


def written_saga(shop, quests, passages_each):
    name = f"{quests}-quests-{passages_each}-passages-each"
    return _kept(shop, name, lambda campaign: write_long_saga(campaign, quests, passages_each))


def drawn(shop, count):
    """Its map 1 has that many strokes, twenty to an edit."""

    def draw(campaign):
        map, strokes = campaign.maps.create(), list(scribbles(count))
        for first in range(0, count, 20):
            map.add(1, "shared", *strokes[first : first + 20])

    return _kept(shop, f"{count}-strokes", draw)


def with_map(shop, name, draw):
    """Its map 1 is what `draw` makes of a blank one."""
    return _kept(shop, name.replace(" ", "-"), lambda campaign: draw(campaign.maps.create()))


def scribbles(count):
    chance = Random(count)
    for _ in range(count):
        x, y = (chance.uniform(0, side) for side in SPREAD)
        heading, points = chance.uniform(0, math.tau), []
        for _ in range(POINTS):
            heading += chance.uniform(-0.4, 0.4)
            x, y = x + 4 * math.cos(heading), y + 4 * math.sin(heading)
            points.append((x, y))
        yield Stroke(Points.of(points))


def usual_move(table):
    """As `random_move` gives it, or None if it is not on offer."""
    only = dict.fromkeys(table.game.moves, 0) | {USUAL_MOVE[table.game.kind]: 1}
    try:
        return random_move(table, Random(4), only)
    except AssertionError:
        return None


def _play_to(table, steps):
    kind, random = table.game.kind, Random(1)
    while table.state.step < steps or usual_move(table) is None:
        play_one(table, random, WEIGHTS[kind])
        assert table.state.step < steps + 2000, f"{USUAL_MOVE[kind]} is never offered."


def _begin(campaign, kind):
    return any_game.start(campaign, kind, NAMES[:6])


def _kept(shop, name, fill):
    recipe = json.dumps([WEIGHTS, NIGHT, shop.quick, schema.newest_format()], sort_keys=True)
    path = shop.cache / f"{name}-{hashlib.sha256(recipe.encode()).hexdigest()[:8]}.campaign"
    if not path.exists():
        print(f"Making {path}, once.", file=sys.stderr)
        shop.cache.mkdir(parents=True, exist_ok=True)
        # In memory where there is a way, since every move waits for the disk.
        with TemporaryDirectory(dir="/dev/shm" if _roomy("/dev/shm") else None) as folder:
            with Campaign.create(Path(folder) / path.name, "Fridays") as campaign:
                fill(campaign)
            Path(shutil.move(campaign.path, path.with_suffix(".part"))).replace(path)
    return path


def _roomy(folder):
    return Path(folder).is_dir() and shutil.disk_usage(folder).free > 2**30
