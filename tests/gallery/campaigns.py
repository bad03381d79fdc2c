"""The home screen, a campaign's page, and the cards for its backups and its troubles."""

import os

from companion.store import backups
from companion.store.campaign import Campaign
from companion_ui.widgets.notice import Notice
from tests.gallery.frame.tours import Picture
from tests.support.host import settle

TITLE = "Campaigns and backups"


def pictures(studio):
    with studio.host() as host:

        def picture(name):
            for notice in host.window.findChildren(Notice):
                notice.hide()
            settle()
            return Picture(name, studio.window(host))

        yield picture("Home, at first launch")
        host.start()
        host.begin()
        path = host.controller.campaign.path
        backups.back_up(path)
        host.tell("Venn rings the bell.")
        backups.back_up(path)

        host.controller.campaign.file.db.execute("pragma query_only = ON")
        host.press("Enter")
        yield picture("A move that was not saved")
        host.press("T", "Esc", "N", "Ctrl+Return", "Esc", "N", "Ctrl+Return", "Esc", "C")
        host.click("delete 2", "sure")
        yield picture("A campaign")
        for key, name in (("B", "Its backups"), ("C", "Copying it"), ("R", "Renaming it")):
            host.press(key)
            yield picture(name)
            host.window.overlays[-1].dismiss()

        host.press("Esc")
        with Campaign.open(path):
            host.click("continue")
        yield picture("A campaign that is open elsewhere")

        Campaign.create(empty := path.with_stem("Sundays"), "Sundays").close()
        host.controller.open(empty)
        yield picture("A campaign with no game")

        os.truncate(path, 20_000)
        host.controller.home()
        yield picture("Home, with a campaign in trouble")
        host.controller.open(path)
        yield picture("A campaign that is cut short")

        host.controller.open_sample("gods")
        studio.patch.setattr("sys.excepthook", lambda *_: None)
        host.controller.attempt(lambda: 1 / 0)
        yield picture("A fault in the app")
