"""A chronicle as the bytes of a file, in any of its formats."""

from collections.abc import Callable

from companion.chronicle import as_text
from companion.chronicle.gather import Plate, gather
from companion.store.campaign import Campaign

Report = Callable[[int, int], object]
"""Told how much is done, out of a fixed whole. To stop the work, it raises."""

_WHOLE = 1000
_GATHERING = {"pdf": 0.15, "html": 0.3}  # about that share of the time goes on reading the games


class _Progress:
    def __init__(self, report: Report) -> None:
        self._report, self._done = report, 0.0
        self.reach(0)

    def add(self, share: float) -> None:
        self.reach(self._done + share)

    def reach(self, share: float) -> None:
        self._done = share
        self._report(round(share * _WHOLE), _WHOLE)


def exported(
    campaign: Campaign,
    form: str,
    *,
    game: int | None = None,
    score_lines: bool = False,
    secrets: bool = False,
    before_drawing: Callable[[], object] = lambda: None,
    report: Report = lambda done, whole: None,
) -> bytes:
    """`before_drawing` starts Qt, for a caller that has not."""
    progress, first = _Progress(report), _GATHERING.get(form, 1)
    games = len(campaign.games()) if game is None else 1
    chronicle = gather(
        campaign,
        game,
        score_lines=score_lines,
        secrets=secrets,
        gathered=lambda: progress.add(first / games),
    )
    maps = sum(len(chapter.maps) for chapter in chronicle.games)

    def draw(plate: Plate) -> bytes:
        before_drawing()
        from companion_ui.chronicle.document import map_picture

        picture = map_picture(campaign, plate, secrets=secrets)
        progress.add(0 if form == "pdf" else (1 - first) / maps)  # a PDF counts its pages
        return picture

    if form == "pdf":
        before_drawing()
        from companion_ui.chronicle.pdf import as_pdf

        data = as_pdf(chronicle, draw, lambda share: progress.reach(first + (1 - first) * share))
    else:
        data = as_text(chronicle, form, draw).encode()
    progress.reach(1)
    return data
