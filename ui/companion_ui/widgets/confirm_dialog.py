"""The dialog that asks for confirmation before something that cannot be undone."""

from collections.abc import Callable

from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.tile import Tile


def confirm_dialog(title: str, question: str, verb: str, action: Callable[[], object]) -> Dialog:
    dialog = Dialog(title, close="Cancel").say(question)
    return dialog.add(dialog.choice(Tile(verb, action, look="brass", key="Y", name="sure")))
