"""Resident memory and repaints at rest, over a night of each game in the real app."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from tests.bench import campaigns
from tests.bench.display import screen
from tests.bench.figures import Figure
from tests.bench.player import resident
from tests.bench.workshop import BARE

# Guards against getting worse: times the baseline, each 20% above what was measured.
MOST_IN_PLAY = {"cage-match": 3.15, "gods": 3.25, "thoth": 3.3}
MOST_AFTER_A_NIGHT = {"cage-match": 1.31, "gods": 1.34, "thoth": 1.3}


def memory(shop):
    paths = {kind: shop.copy(campaigns.sample(shop, kind)) for kind in shop.games}
    with ThreadPoolExecutor() as pool:  # nothing here is timed, so the games are played at once
        nights = [*pool.map(partial(_night, shop), paths, paths.values())]
    named = list(zip(shop.games, shop.games.values(), nights, strict=True))
    for kind, name, (bare, early, _, _) in named:
        yield Figure(
            f"Memory in play: {name}", early, "MB", "a bare window", bare, MOST_IN_PLAY[kind]
        )
    for kind, name, (_, early, late, _) in named:
        what = f"Memory after four hours’ moves: {name}"
        yield Figure(what, late, "MB", "after ten minutes’", early, MOST_AFTER_A_NIGHT[kind])
    yield Figure("Repaints at rest, in all three games", sum(n[3] for n in nights), "", most=0)


def _night(shop, kind, path):
    stops = shop.size((campaigns.TEN_MINUTES, campaigns.NIGHT), (2,))
    weights = json.dumps(campaigns.WEIGHTS[kind])
    command = sys.executable, "-m", "tests.bench.player", path, weights, *map(str, stops)
    with screen(shop.folder) as display:
        environment = shop.environment(display)
        with display.launched(BARE, environment) as (process, _):
            bare = resident(process.pid)
        said = subprocess.check_output(command, env=environment, text=True, timeout=1200)
    reports = [line.split() for line in said.splitlines()]
    assert len(reports) == len(stops), "The night was cut short."
    return bare, float(reports[0][0]), float(reports[-1][0]), sum(int(r[1]) for r in reports)
