"""The dialogs that say what is wrong with a campaign's file, and offer ways to recover."""

from functools import partial
from pathlib import Path

from companion.store import backups
from companion.store.campaign import Campaign
from companion.store.errors import NotSaved, Overwritten, Unavailable, Unusable
from companion.store.sketchbook import sketchbook_path
from companion_ui.shell.files import copy_dialog, restore_dialog
from companion_ui.shell.files.callbacks import FileCallbacks
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.layout import Grid
from companion_ui.widgets.notice import notify
from companion_ui.widgets.tile import Tile

_WIDTH = 860


def explain(files: FileCallbacks, error: NotSaved | Unavailable | Unusable) -> None:
    """In a dialog if there is a way on, and otherwise in a line."""
    dialog = None
    if isinstance(error, Unusable):
        dialog = _unusable(files, error)
    elif isinstance(error, Unavailable):
        dialog = None if error.path == sketchbook_path() else _unavailable(files, error)
    elif campaign := files.campaign():
        dialog = _not_saved(files, campaign, error)
    if dialog is None:
        notify(files.window, str(error))
    elif files.window.shows(dialog.objectName()):
        dialog.deleteLater()
    else:
        files.window.lay_over(dialog)


def _dialog(name: str, title: str, words: str, *ways: Tile) -> Dialog:
    """The first way is the likeliest."""
    dialog = Dialog(title, _WIDTH).say(words)
    dialog.setObjectName(name)
    first, *others = map(dialog.choice, ways)
    first.look = "brass"
    return dialog.add(first.high(76), *([Grid(others, len(others))] if others else []))


def _not_saved(files: FileCallbacks, campaign: Campaign, error: NotSaved) -> Dialog:
    """No first way is on Enter, which the host was pressing a moment ago and may press again."""
    path = campaign.path

    def again() -> None:
        if files.attempt(campaign.file.mend):
            notify(files.window, "Saving works again. Do that once more.", good=True)

    rescue = partial(copy_dialog.rescue, files, campaign)
    copy = Tile("Save a copy", rescue, hint="With every move so far", key="S", name="save copy")
    go_on = partial(files.carry_on_in, path)
    reopen = Tile("Reopen", go_on, hint="As the file is now", key="R", name="reopen")
    if not campaign.file.writable:
        words = f"{error} Nothing can be changed in it."
        reopen = Tile("Open it for play", go_on, key="R", name="reopen")
        return _dialog("not saved", "Open for reading", words, reopen, copy)
    if not campaign.file.intact:
        files.back_up_now()
    words, kept = f"{error} Nothing has changed at the table.", _backups_tile(files, path)
    if isinstance(error, Overwritten):
        return _dialog("not saved", "That was not saved", words, copy, reopen, kept)
    retry = Tile("Try again", again, hint="Once that is put right", key="T", name="try again")
    return _dialog("not saved", "That was not saved", words, retry, copy, reopen, kept)


def _unavailable(files: FileCallbacks, error: Unavailable) -> Dialog:
    path = error.path
    read, again = partial(files.read, path), partial(files.resume, path)
    copy = partial(copy_dialog.play_a_copy, files, path)
    return _dialog(
        "unavailable",
        "That cannot be played just now",
        str(error),
        Tile("Open for reading", read, hint="Look and export, with no moves", key="O", name="read"),
        Tile("Try again", again, hint="Once that is put right", key="T", name="try again"),
        Tile("Save a copy", copy, hint="And play in that", key="S", name="save copy"),
    )


def _unusable(files: FileCallbacks, error: Unusable) -> Dialog | None:
    path, ways = error.path, []
    is_open = (campaign := files.campaign()) is not None and campaign.path == path
    if is_open:
        files.back_up_now()
    if backup := backups.newest_good(path):
        label = f"Restore the backup of {restore_dialog.when(backup)}"
        hint = f"As a copy · {restore_dialog.about(backup)}"
        restore = partial(restore_dialog.restore, files, path, backup)
        ways += [
            Tile(label, restore, hint=hint, key="R", name="restore"),
            _backups_tile(files, path),
        ]
    if str(path) in files.settings.recent and not is_open:
        again, forget = partial(files.resume, path), partial(_forget, files, path)
        ways += [
            Tile("Try again", again, hint="If it was being synced", key="T", name="try again"),
            Tile("Forget it", forget, hint="Takes it off the list", key="F", name="forget"),
        ]
    if not ways:
        return None
    title = "Something is wrong with this file" if is_open else "That cannot be opened"
    return _dialog("unusable", title, str(error), *ways)


def _backups_tile(files: FileCallbacks, path: Path) -> Tile:
    show = partial(restore_dialog.show_backups, files, path)
    return Tile("Backups", show, hint="Choose one from the list", key="B", name="backups")


def _forget(files: FileCallbacks, path: Path) -> None:
    files.settings.forget(path)
    if files.campaign() is None:
        files.home()
