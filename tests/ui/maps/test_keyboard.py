"""The map editor with no mouse."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from companion.ink.geometry import SQUARE, Box
from companion.ink.marks import Room, Stamp
from companion_ui.widgets.tile import Tile


def shifted(artist, key, times=1):
    for _ in range(times):
        QTest.keyClick(artist.window.windowHandle(), key, Qt.KeyboardModifier.ShiftModifier)


def test_a_room_is_dragged_out_and_stamped_by_keys_alone(ana):
    ana.press("R", "Enter")
    assert ana.marks == []
    shifted(ana, Qt.Key.Key_Left)
    x, y = ana.surface.key_at
    shifted(ana, Qt.Key.Key_Return)
    ana.press(*["Right"] * 4, *["Down"] * 3, "Enter", "S")
    shifted(ana, Qt.Key.Key_Left, 2)
    shifted(ana, Qt.Key.Key_Up)
    ana.press("Enter")

    room, stamp = ana.marks
    assert isinstance(room, Room) and room.box == Box(x, y, x + 4 * SQUARE, y + 3 * SQUARE)
    assert isinstance(stamp, Stamp) and stamp.box.holds((x + 2 * SQUARE, y + 2 * SQUARE))


def test_the_map_follows_the_pointer_and_esc_drops_its_drag(ana):
    shifted(ana, Qt.Key.Key_Right, 40)
    assert ana.surface.key_at[0] > 1152
    assert ana.surface.context.seen.holds(ana.surface.key_at)
    shifted(ana, Qt.Key.Key_Return)
    ana.press("Down", "Left", "Esc")
    assert ana.marks == [] and not ana.surface.busy


def test_every_tool_and_option_has_an_accessible_name(gm):
    for tool in gm.editor.workspace.tools.values():
        gm.editor.workspace.pick_up(tool)
        names = [tile.accessibleName() for tile in gm.editor.findChildren(Tile)]
        assert tool.title in names and all(names)
    assert gm.surface.accessibleName() and "Enter" in gm.surface.accessibleDescription()
