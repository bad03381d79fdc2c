"""Renaming a campaign, and its file with it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.rules.wording import words_of
from companion.store.campaign import Campaign
from companion.store.folders import campaigns_folder, free_path
from companion.store.settings import Settings
from companion.store.sketchbook import sketchbook_path
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.layout import column
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.text import LineEdit
from companion_ui.widgets.tile import Tile, switch


def rename_dialog(
    campaign: Campaign, settings: Settings, attempt: Attempt, then: Callable[[], object]
) -> Dialog:
    dialog = Dialog("Rename the campaign", close="Cancel")
    line, option = LineEdit("Its name", campaign.title, name="title"), column()
    file_too = False

    def toggle(on: bool) -> None:
        nonlocal file_too
        file_too = on
        option.refill(
            switch("Rename its file too", partial(toggle, not on), on=on, name="file too")
        )
        line.setFocus()

    def done() -> None:
        if attempt(partial(campaign.rename, line.text())):
            if file_too:
                attempt(partial(_rename_file, settings, campaign))
            then()

    if campaign.path != sketchbook_path():  # which is found by its name
        toggle(campaign.path.parent == campaigns_folder())  # elsewhere, someone chose the name
    line.returnPressed.connect(done)
    line.selectAll()
    dialog.setFocusProxy(line)
    enter = Tile("Rename", done, key="Enter", look="brass", name="enter")
    return dialog.add(line, option, enter.high(56))


def _rename_file(settings: Settings, campaign: Campaign) -> None:
    old = campaign.path
    if not _is_named(old, campaign.title):
        campaign.file.move_to(free_path(old.parent, campaign.title))
        settings.forget(old)
        settings.note_opened(campaign.path)


def _is_named(path: Path, title: str) -> bool:
    """Whatever its case and punctuation, which a disk may ignore or forbid."""
    stem, wanted = ("".join(words_of(text.casefold())) for text in (path.stem, title))
    return stem == wanted
