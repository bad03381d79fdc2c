"""Copying a campaign: to branch it, to take it away, or to carry on when its file fails."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from companion.store import copies
from companion.store.campaign import LONGEST_TITLE, Campaign
from companion.store.folders import campaigns_folder, free_path
from companion.store.sketchbook import sketchbook_path
from companion_ui.shell.files.callbacks import FileCallbacks
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.file_dialog import CAMPAIGN_FILES, choose_file
from companion_ui.widgets.layout import row
from companion_ui.widgets.notice import notify
from companion_ui.widgets.progress import InThread
from companion_ui.widgets.tile import Tile

_COPY = " (copy)"


def copy_dialog(files: FileCallbacks, campaign: Campaign) -> Dialog:
    dialog = Dialog("Copy the campaign", 780, close="Cancel")
    dialog.say(
        "A campaign is one file, secrets and all. To share only the story, export it instead."
    )

    def duplicate() -> None:
        title = campaign.title[: LONGEST_TITLE - len(_COPY)] + _COPY
        _copy(files, campaign.path, files.browse, free_path(campaigns_folder(), title), title)

    def take_away() -> None:
        _choose(
            files,
            campaign.path,
            partial(_copy, files, campaign.path, partial(_saved, files)),
        )

    ways = (
        Tile("Duplicate", duplicate, hint="To play on another way", key="D", name="duplicate"),
        Tile("Save a copy", take_away, hint="For another laptop", key="S", name="save copy"),
    )
    return dialog.add(row(*map(dialog.choice, ways)))


def play_a_copy(files: FileCallbacks, campaign: Path) -> None:
    _choose(files, campaign, partial(_copy, files, campaign, files.carry_on_in))


def rescue(files: FileCallbacks, campaign: Campaign) -> None:
    """From what the app holds, since the file may be gone or be another program's by now."""

    def save(target: Path) -> None:
        if not files.attempt(partial(campaign.file.save_copy, target)):
            return
        if campaign.path == sketchbook_path():
            _saved(files, target)
        else:
            files.carry_on_in(target)

    _choose(files, campaign.path, save)


def _choose(files: FileCallbacks, campaign: Path, then: Callable[[Path], object]) -> None:
    start = free_path(campaigns_folder(), f"{campaign.stem[:40]} copy")
    choose_file(files.window, "Save a copy", start, CAMPAIGN_FILES, then, saving=True, new=True)


def _copy(
    files: FileCallbacks,
    source: Path,
    then: Callable[[Path], object],
    target: Path,
    title: str | None = None,
) -> None:
    work = partial(copies.copy_file, source, target, title=title)
    files.window.lay_over(InThread("Copying", work, then))


def _saved(files: FileCallbacks, copy: Path) -> None:
    notify(files.window, f"Saved as {copy}", good=True)
