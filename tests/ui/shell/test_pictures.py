"""The check, which has no Qt, and the map agree on which pictures can be drawn."""

import pytest
from PySide6.QtGui import QImage

from companion.store.pictures import can_be_drawn
from companion_ui.maps.render.photos import LONGEST_SIDE, encoded


@pytest.mark.parametrize("form", ["JPEG", "PNG"])
@pytest.mark.parametrize("size", [(LONGEST_SIDE, 3), (LONGEST_SIDE + 1, 3), (3, LONGEST_SIDE + 1)])
def test_a_picture_passes_the_check_up_to_the_longest_side_that_is_drawn(qapp, form, size):
    image = QImage(*size, QImage.Format.Format_RGB32)
    image.fill(0)

    assert can_be_drawn(encoded(image, form)) == (max(size) <= LONGEST_SIDE)
