"""A campaign's backups, as a list from which one is restored as a copy."""

from functools import partial
from pathlib import Path

from companion.errors import CompanionError
from companion.store import backups, copies
from companion.store.backups import Backup
from companion.store.folders import campaigns_folder, free_path
from companion.store.preview import read_preview
from companion.store.sketchbook import replace_sketchbook, sketchbook_path
from companion_ui.shell.files.callbacks import FileCallbacks
from companion_ui.widgets.containers import Dialog, Scroll
from companion_ui.widgets.layout import column
from companion_ui.widgets.notice import notify
from companion_ui.widgets.progress import InThread
from companion_ui.widgets.tile import Tile

_AT_A_GLANCE = 4  # more need a dialog that scrolls


def when(backup: Backup) -> str:
    made = backup.made.astimezone()
    return f"{made.day} {made:%B %Y, %H:%M}"


def about(backup: Backup) -> str:
    try:
        latest = read_preview(backup.path).latest
    except CompanionError:
        return "It cannot be read"
    return f"{latest.title}: {latest.progress} · {latest.last_move}" if latest else "No game"


def show_backups(files: FileCallbacks, campaign: Path) -> None:
    found = backups.backups_of(campaign)
    dialog = Dialog("Backups", 820, tall=len(found) > _AT_A_GLANCE)
    dialog.setObjectName("backup list")
    if not found:
        dialog.say("There is none yet. They are made by themselves, on opening and as you play.")
        files.window.lay_over(dialog)
        return
    tiles = [
        Tile(
            when(backup) + ", before a large change" * backup.before_a_loss,
            partial(restore, files, campaign, backup),
            hint=about(backup),
            key=str(place) if place < 10 else "",
            name=f"backup {place}",
        )
        for place, backup in enumerate(found, 1)
    ]
    dialog.say("Choose one to open it as a copy. The campaign itself stays as it is.")
    listed = column(*map(dialog.choice, tiles), None, gap=8)
    files.window.lay_over(dialog.add((Scroll(listed), 1) if len(found) > _AT_A_GLANCE else listed))


def restore(files: FileCallbacks, campaign: Path, backup: Backup) -> None:
    target = free_path(campaigns_folder(), f"{campaign.stem[:40]} restored")

    def done(copy: Path) -> None:
        if campaign != sketchbook_path():
            files.carry_on_in(copy)
            if (opened := files.campaign()) and opened.path == copy.absolute():
                notify(files.window, f"Restored as {copy.name}", good=True)
            return
        files.home()
        if files.attempt(partial(replace_sketchbook, copy)):
            files.sketch()

    files.window.lay_over(
        InThread("Restoring", partial(copies.copy_file, backup.path, target), done)
    )
