from companion.games.lowball.game import Setup

from companion_ui.console.setup_panel import SetupPanel


class Panel(SetupPanel):
    def __init__(self, attempt):
        super().__init__()

    def setup(self):
        return Setup()
