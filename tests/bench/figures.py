"""What a row measures, how its two sides take turns, and the table that it ends up in."""

import os
import platform
import statistics
import time
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path


@dataclass(frozen=True)
class Figure:
    what: str
    ours: float
    unit: str
    beside: str = ""  # what the baseline is
    baseline: float | None = None
    most: float | None = None  # times the baseline; with no baseline, in the figure's own unit
    paired: float | None = None  # the median ratio within a pair, where there are pairs

    @property
    def ratio(self):
        if self.baseline is None:
            return None
        return self.ours / self.baseline if self.paired is None else self.paired

    @property
    def missed(self):
        judged = self.ours if self.baseline is None else self.ratio
        return self.most is not None and judged > self.most


def from_pairs(what, beside, pairs, most, unit="ms"):
    """Each pair is (ours, the baseline), taken one straight after the other."""
    ours, baseline = (statistics.median(side) for side in zip(*pairs, strict=True))
    paired = statistics.median(mine / theirs for mine, theirs in pairs)
    return Figure(what, ours, unit, beside, baseline, most, paired)


def in_turns(ours, baseline, count):
    """Pairs of results. Each side goes first in half of them."""
    pairs = []
    for turn in range(count):
        order = -1 if turn % 2 else 1
        pairs.append([side() for side in (ours, baseline)[::order]][::order])
    return pairs


def milliseconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return 1000 * (time.perf_counter() - start)


def p95(values):
    return sorted(values)[int(0.95 * (len(values) - 1) + 0.5)]


def machine():
    cpu = Path("/proc/cpuinfo").read_text().partition("model name")[2].partition("\n")[0]
    cpu = cpu.partition(":")[2].strip() or platform.machine()
    return (
        f"{cpu}, {len(os.sched_getaffinity(0))} cores; "
        f"Python {platform.python_version()}, PySide6 {version('PySide6-Essentials')}; "
        "Xvfb, drawing in software"
    )


def table(figures):
    """Markdown, padded so that it reads in a terminal too."""
    rows = [("What", "Measured", "Baseline", "Ratio", "At most", "")]
    rows += map(_cells, figures)
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, ["-" * width for width in widths])
    lines = (" | ".join(map(str.ljust, row, widths)) for row in rows)
    return "\n".join(f"| {line} |" for line in lines)


def _cells(figure):
    ours, compared = _amount(figure.ours, figure.unit), figure.baseline is not None
    baseline = f"{_amount(figure.baseline, figure.unit)}: {figure.beside}" if compared else ""
    ratio = f"{figure.ratio:.2f}×" if compared else ""
    if figure.most is None:
        return figure.what, ours, baseline, ratio, "", ""
    most = f"{figure.most:g}×" if compared else _amount(figure.most, figure.unit)
    return figure.what, ours, baseline, ratio, most, "MISSED" if figure.missed else "met"


def _amount(number, unit):
    places = 0 if number >= 20 or number == int(number) else 1 if number >= 2 else 2
    return f"{number:,.{places}f} {unit}".strip()
