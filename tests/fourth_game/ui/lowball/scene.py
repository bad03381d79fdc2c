from companion_ui.stage.canvas import CANVAS, MARGINS
from companion_ui.stage.furniture import draw_framed_table
from companion_ui.stage.panel import panel
from companion_ui.stage.scene import StageScene
from companion_ui.theme import palette
from companion_ui.theme.fonts import title_font
from companion_ui.theme.text import CENTRE, draw_paragraph


class LowballScene(StageScene):
    def arrange(self, view):
        words = "\n".join([view.headline, *(f"{name} is ready" for name in view.ready)])
        return {
            "table": panel(draw_framed_table, CANVAS, palette.GREEN_FELT),
            "words": panel(draw_paragraph, MARGINS, words, title_font(72), palette.GILT, CENTRE),
        }
