"""Each row still runs, at a token size. Nothing here depends on how long anything takes."""

import pytest

from tests.bench import run
from tests.bench.figures import Figure, from_pairs, in_turns, table
from tests.bench.workshop import Workshop


@pytest.mark.parametrize("row", run.ROWS)
def test_a_row_gives_figures_beside_their_baselines(row, tmp_path):
    if tools := run.lacking([row]):
        pytest.skip(f"needs {', '.join(tools)}")
    figures = run.measure(Workshop(tmp_path, tmp_path, quick=True), row)
    compared = [figure for figure in figures if figure.baseline is not None]
    assert compared and all(figure.ours > 0 and figure.baseline > 0 for figure in compared)
    assert len(table(figures).splitlines()) == len(figures) + 2


def test_the_sides_take_turns_and_a_pair_keeps_its_order():
    calls = []
    pairs = in_turns(lambda: calls.append("a") or 3, lambda: calls.append("b") or 2, 2)
    assert calls == [*"abba"] and from_pairs("", "", pairs, 1.5).ratio == 1.5


@pytest.mark.parametrize(
    ("figure", "status"),
    [
        (Figure("Launch", 150, "ms", "bare", 100, 1.5), 0),
        (Figure("Launch", 151, "ms", "bare", 100, 1.5), 1),
        (Figure("Repaints", 1, "", most=0), 1),
    ],
)
def test_a_miss_is_marked_and_fails_the_run(figure, status, monkeypatch, capsys):
    monkeypatch.setattr(run, "measure", lambda *_: [figure])
    monkeypatch.setattr(run.compileall, "compile_dir", lambda *_, **__: None)
    assert run.main(["growth"]) == status
    assert ("MISSED" in capsys.readouterr().out) == bool(status)
