"""A chronicle as the bytes of a file, in any of its formats."""

from collections.abc import Callable
from typing import cast

from companion.chronicle import Format, export_text
from companion.chronicle.gather import Plate, gather
from companion.store.campaign import Campaign


def exported(
    campaign: Campaign,
    form: str,
    *,
    game: int | None = None,
    score_lines: bool = False,
    secrets: bool = False,
    before_drawing: Callable[[], object] = lambda: None,
) -> bytes:
    """`before_drawing` starts Qt, for a caller that has not."""

    def draw(plate: Plate) -> bytes:
        before_drawing()
        from companion_ui.chronicle.document import map_picture

        return map_picture(campaign, plate, secrets=secrets)

    if form != "pdf":
        return export_text(
            campaign,
            cast(Format, form),
            game=game,
            score_lines=score_lines,
            secrets=secrets,
            draw=draw,
        ).encode()
    chronicle = gather(campaign, game, score_lines=score_lines, secrets=secrets)
    before_drawing()
    from companion_ui.chronicle.pdf import as_pdf

    return as_pdf(chronicle, draw)
