"""What the tours and tests of Game of the Gods and Gadding-Thoth share."""

from companion_ui.stage.join_overlay import JoinInfo
from tests.gallery.frame.tours import Stop
from tests.support.host import settle

COMPANY = JoinInfo("http://192.168.100.200:8765/#KQXW", "192.168.100.200:8765", "KQXW", False, ())


def with_phones(name, table, look=None):
    def show(scene):
        scene.show_company(COMPANY)
        if look:
            look(scene)

    return Stop(f"{name}, with phones", table, show, console=False)


def open_table(host, table, *, fresh=False):
    """Hands the campaign of a table that was played without a window over to the app."""
    table.campaign.close()
    host.controller.open(table.campaign.path, resume=True, fresh=fresh)
    settle()


def alone_and_beside_a_tv(studio):
    for view in ("one screen", "console"):
        with studio.host() as host:
            yield host, view
