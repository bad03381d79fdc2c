"""The map editor widget that pages embed. It opens a map for one person."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QMimeData, QStandardPaths, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from companion.errors import CompanionError
from companion.ink import vtt_import
from companion.ink.access import Access
from companion.ink.geometry import Box
from companion.ink.map import Map
from companion.ink.view import WHOLE, Sight, Token
from companion.pictures import reading
from companion.store.folders import free_path
from companion.table import map_import
from companion.table.pin_reader import PinReader
from companion_ui.maps.editor.cropping import crop_dialog
from companion_ui.maps.editor.surface import Camera
from companion_ui.maps.editor.workspace import Workspace
from companion_ui.maps.exports import export_map, exporting
from companion_ui.maps.render.renderer import is_crowded
from companion_ui.maps.render.tokens import DrawEmblem
from companion_ui.widgets import keys
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.file_dialog import choose_file
from companion_ui.widgets.layout import Painted, column, row
from companion_ui.widgets.notice import attempt, notify
from companion_ui.widgets.pasted_picture import may_hold_picture, picture_in
from companion_ui.widgets.progress import InSlices
from companion_ui.widgets.text import heading
from companion_ui.widgets.tile import Tile

_PICTURES = f"Pictures and maps (*{' *'.join(reading.ENDINGS + vtt_import.ENDINGS)})"
_FORMATS = {
    ".png": ("PNG", "A picture"),
    ".svg": ("SVG", "To edit"),
    ".pdf": ("PDF", "To print"),
    ".uvtt": ("Universal VTT", "With walls"),
}


class MapEditor(Painted):
    """Ink goes straight to the map. Tokens and the frame are the game's: the editor only asks."""

    token_moved = Signal(str, float, float)
    frame_set = Signal(object)  # a Box, or None for all that is known
    pinged = Signal(float, float)
    dialog_open = Signal(bool)

    def __init__(self, draw_emblem: DrawEmblem | None = None, parent: QWidget | None = None):
        super().__init__(layout := column())
        self.setParent(parent)
        self.setAcceptDrops(True)
        self._layout, self._draw_emblem = layout, draw_emblem
        self.workspace: Workspace | None = None
        self.dialog: Dialog | None = None
        self.reader: PinReader | None = None  # in a game, which has a TV
        self._title = ""
        self._cameras: dict[tuple[int, Sight], Camera | None] = {}  # where each map was left
        self._tokens: tuple[Token, ...] = ()
        self._frame: Box | None = None

    def open(self, map: Map, access: Access, *, sketch: bool = False) -> None:
        """Opening the same map for the same person again changes nothing."""
        if self.workspace and (self.workspace.context.map, self.workspace.context.access) == (
            map,
            access,
        ):
            return
        self.close_map()
        self.workspace = workspace = Workspace(
            map,
            access,
            self._draw_emblem,
            photo=self._choose_photo,
            export=self._offer_exports,
            reader=self.reader if access.directs else None,
            sketch=sketch,
        )
        workspace.surface.return_to(self._cameras.get((map.number, access.sight)))
        workspace.context.token_moved.connect(self.token_moved)
        workspace.context.frame_set.connect(self.frame_set)
        workspace.context.pinged.connect(self.pinged)
        self._layout.refill((workspace, 1))
        self.setFocusProxy(workspace)
        self._pass_on()
        workspace.setFocus()

    def close_map(self) -> None:
        """Keep a half-typed label, drop a half-drawn mark, and show nothing more of the map."""
        if self.dialog:
            self.dialog.dismiss()
        if self.workspace:
            self.workspace.settle()
            self.workspace.surface.shut()
            context = self.workspace.context
            self._cameras[context.map.number, context.access.sight] = self.workspace.surface.camera
        self.workspace = None
        self._layout.refill()

    def set_title(self, title: str) -> None:
        self._title = title

    def set_about(self, words: str) -> None:
        """What is written of the open map’s district, which suggests its kind."""
        if self.workspace:
            self.workspace.context.about = words

    def set_tokens(self, tokens: Iterable[Token]) -> None:
        self._tokens = tuple(tokens)
        self._pass_on()

    def set_frame(self, frame: Box | None) -> None:
        self._frame = frame
        self._pass_on()

    def import_photo(self, path: Path) -> None:
        """Offer to crop a picture, and then lay it on the map."""
        self._import(lambda: (reading.read_file(path), path.name))

    def paste(self, mime: QMimeData) -> None:
        self._import(lambda: picture_in(mime))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.workspace and not self.dialog and keys.key_name(event) == "Ctrl+V":
            self.paste(QApplication.clipboard().mimeData() or QMimeData())
        elif self.dialog is None:
            event.ignore()
        elif not event.isAutoRepeat():
            keys.press(keys.key_name(event), self.dialog)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.dialog:
            self.dialog.setGeometry(self.rect())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(self.workspace) and may_hold_picture(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would have its source deleted
        event.accept()
        self.paste(event.mimeData())

    def _import(self, source: Callable[[], tuple[bytes, str]]) -> None:
        try:
            data, name = source()
            if map_import.is_vtt(name):  # which has its own scale, and needs no cropping
                self._lay(map_import.from_vtt(data, name))
            else:
                pages = partial(reading.read_picture, data, name)
                self._lay_over(crop_dialog(pages, self._lay_photo))
        except CompanionError as error:
            notify(self, str(error))

    def _pass_on(self) -> None:
        if self.workspace:
            context = self.workspace.context
            reframed, context.tokens, context.frame = (
                context.frame != self._frame,
                self._tokens,
                self._frame,
            )
            (context.chosen if reframed else context.stirred).emit()

    def _lay_over(self, dialog: Dialog) -> None:
        """A dialog lies on the editor and not on the window, so that it goes when the map does."""
        if self.dialog:
            self.dialog.dismiss()
        if self.workspace is None:
            return
        self.workspace.settle()
        self.dialog = dialog
        dialog.setParent(self)
        dialog.setGeometry(self.rect())
        dialog.closed.connect(self._lifted)
        dialog.show()
        dialog.setFocus()
        self.workspace.setEnabled(False)

    def _lifted(self) -> None:
        self.dialog = None
        if self.workspace:
            self.workspace.setEnabled(True)
            self.workspace.setFocus()

    def _ask_for_file(
        self, title: str, start: Path, kinds: str, then: Callable[[Path], None], *, saving: bool
    ) -> None:
        self.dialog_open.emit(True)
        dialog = choose_file(self, title, start, kinds, then, saving=saving)
        dialog.finished.connect(self._dialog_closed)
        self.destroyed.connect(dialog.reject)

    def _dialog_closed(self) -> None:
        self.dialog_open.emit(False)

    def _choose_photo(self) -> None:
        title = "A photo or scan of a map"
        self._ask_for_file(title, _pictures_folder(), _PICTURES, self.import_photo, saving=False)

    def _lay_photo(self, image: Image.Image) -> None:
        if self.workspace:
            self._lay(map_import.from_image(image, self.workspace.context.seen.centre))

    def _lay(self, imported: map_import.ImportedMap) -> None:
        if self.workspace is None:
            return
        context = self.workspace.context
        with self.workspace.surface.reporting():
            imported.lay_on(context.map, context.access.author, context.layer)
        self.workspace.surface.fit()

    def _offer_exports(self) -> None:
        assert self.workspace
        own = self.workspace.context.access.sight
        public = "As the table sees it" if own.fog or not own.secrets else "Without the notes"
        sights = {public: Sight(secrets=False, fog=own.fog)}
        if own.secrets:
            sights["Whole, with the notes, and in a PDF the key"] = WHOLE
        dialog, numbers = Dialog("Export this map", 860, close="Cancel"), iter("12345678")
        for title, sight in sights.items():
            tiles = (
                Tile(
                    name,
                    partial(self._export, sight, ending),
                    hint=hint,
                    key=next(numbers),
                    size=18,
                )
                for ending, (name, hint) in _FORMATS.items()
            )
            light = Tile(
                "Ink-light",
                partial(self._export, sight, ".pdf", ink_light=True),
                hint="PDF in lines",
                key="0" if sight.secrets else "9",
                size=18,
            )
            shares = (
                (dialog.choice(t), 4 + max(len(t.hint), len(t.label) + 3) // 2)
                for t in (*tiles, light)
            )
            dialog.add(heading(title), row(*shares))
        self._lay_over(dialog)

    def _export(self, sight: Sight, ending: str, *, ink_light: bool = False) -> None:
        def write(path: Path) -> None:
            if self.workspace is None:
                return
            view = self.workspace.context.map.view(sight)
            exported = partial(notify, self, f"Exported to {path}.", good=True)
            if is_crowded(view) or ink_light:
                steps = exporting(view, path, self._title, ink_light=ink_light)
                self._lay_over(InSlices("Exporting the map", steps, lambda _: exported()))
            elif attempt(self, partial(export_map, view, path, self._title)):
                exported()

        start = free_path(_pictures_folder(), self._title or "Map").with_suffix(ending)
        kinds = f"{_FORMATS[ending][0]} (*{ending})"
        self._ask_for_file("Export this map", start, kinds, write, saving=True)


def _pictures_folder() -> Path:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation))
    return folder if folder.is_dir() else Path.home()
