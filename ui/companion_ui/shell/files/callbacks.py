"""What the dialogs about a campaign's file may ask of the app."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from companion.store.campaign import Campaign
from companion.store.settings import Settings
from companion_ui.widgets.notice import Attempt
from companion_ui.widgets.window import ConsoleWindow


@dataclass(frozen=True)
class FileCallbacks:
    window: ConsoleWindow
    settings: Settings
    attempt: Attempt
    campaign: Callable[[], Campaign | None]  # the one that is open
    browse: Callable[[Path], object]
    resume: Callable[[Path], object]
    read: Callable[[Path], object]
    carry_on_in: Callable[[Path], object]  # resumes, and keeps what was half typed
    back_up_now: Callable[[], object]
    home: Callable[[], object]
    sketch: Callable[[], object]
