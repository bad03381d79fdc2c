"""The editor's choices of a backdrop, a wardrobe and each cast member's face."""

import secrets
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from companion.games.cage_match.authoring.draft import Draft, Spot
from companion.pictures.portrait import backdrop_jpeg
from companion.portraits.backdrops import BACKDROPS, FELT, picture_backdrop
from companion.portraits.kit import WARDROBES, Portrait, Wardrobe
from companion.portraits.seeding import seeded
from companion.rules.offers import tidy
from companion_ui.games.cage_match.editor.binding import DraftBinding, name_of, picker
from companion_ui.pieces.backdrops import draw_backdrop
from companion_ui.theme import palette
from companion_ui.theme.fonts import label_font
from companion_ui.theme.paint import draw_cached, inset
from companion_ui.theme.text import CENTRE, draw_text
from companion_ui.widgets.containers import Dialog
from companion_ui.widgets.face_picker import FacePicker, FaceTile
from companion_ui.widgets.layout import Box, Grid, row
from companion_ui.widgets.picture_tiles import picture_tiles
from companion_ui.widgets.tile import Tile

_BACKDROP, _WARDROBE = ("backdrop",), ("wardrobe",)
_OWN = "Your picture"


class _BackdropTile(Tile):
    backdrop = FELT

    def draw_face(self, painter: QPainter, rect: QRectF) -> None:
        place = inset(rect, 8)
        place.setHeight(place.width() * 9 / 16)
        draw = partial(draw_backdrop, rect=place, backdrop=self.backdrop)
        draw_cached(painter, ("backdrop", hash(self.backdrop)), place, draw)
        below = QRectF(place.left(), place.bottom(), place.width(), rect.bottom() - place.bottom())
        draw_text(painter, below, self.label, label_font(17), palette.IVORY, CENTRE, smallest=14)


def setting(binding: DraftBinding) -> Box:
    backdrop = BACKDROPS.get(binding.draft.get(_BACKDROP, FELT), _OWN)
    options = [(name, label, "") for name, label in WARDROBES.items()]
    dress = partial(binding.choose, "What do the characters wear?", _WARDROBE, options)
    return row(
        picker("Backdrop", backdrop, partial(_choose_backdrop, binding), _BACKDROP, lit=False),
        picker("Faces", WARDROBES[_wardrobe(binding.draft)], dress, _WARDROBE, lit=False),
    )


def face_tile(binding: DraftBinding, member: Spot) -> Tile:
    choose, face = partial(_choose_face, binding, member), _face(binding.draft, member)
    return FaceTile("Face", choose, face, name=name_of((*member, "face"))).wide(116).high(148)


def _wardrobe(draft: Draft) -> Wardrobe:
    wardrobe: Wardrobe = draft.get(_WARDROBE, "modern")
    return wardrobe


def _face(draft: Draft, member: Spot) -> Portrait:
    """The member's face as it will be in play, where it differs from those before it."""
    faces: list[Portrait] = []
    for one in draft.entries("cast")[: member[1] + 1]:
        faces.append(seeded(tidy(one.get("name", "")), _wardrobe(draft), one.get("face"), faces))
    return faces[-1]


def _choose_backdrop(binding: DraftBinding) -> None:
    dialog, now = Dialog("The backdrop", 1240, close="Cancel"), binding.draft.get(_BACKDROP, FELT)
    tiles = []
    for backdrop, label in (BACKDROPS if now in BACKDROPS else BACKDROPS | {now: _OWN}).items():
        put = partial(binding.put, _BACKDROP, backdrop)
        tile = _BackdropTile(label, put, look="quiet", lit=backdrop == now, name=label)
        tile.backdrop = backdrop
        tiles.append(dialog.choice(tile).high(166))

    def use(data: bytes, name: str) -> None:
        binding.put(_BACKDROP, picture_backdrop(backdrop_jpeg(data, name)))
        dialog.dismiss()

    dialog.say("It stands behind the big moments, and on the poster. It should give nothing away.")
    own = row(*picture_tiles(dialog, binding.attempt, use))
    binding.lay_over(dialog.add(Grid(tiles, 5), own))


def _choose_face(binding: DraftBinding, member: Spot) -> None:
    draft, spot = binding.draft, (*member, "face")

    def put(parts: dict[str, str]) -> None:
        binding.put(spot, parts)
        show()

    def reshuffle() -> None:
        put(seeded(secrets.token_hex(8), _wardrobe(draft)).parts)

    def show() -> None:
        again = Tile("Reshuffle", reshuffle, key="R", size=18, name="reshuffle").high(48)
        again.repeats = True
        named = Tile("From the name", partial(put, {}), key="F", size=18, name="from the name")
        faces.show_face(_face(draft, member), None, [again, named.high(48)])

    faces = FacePicker(lambda part, choice: put(_face(draft, member).with_part(part, choice).parts))
    title = draft.get((*member, "name")) or "A face"
    dialog = Dialog(title, 1240, tall=True, close="Done").add((faces, 1))
    show()
    binding.lay_over(dialog)
