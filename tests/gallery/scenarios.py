"""Choosing a scenario, the shelf, and the editor."""

from tests.gallery.frame.tours import PARTIES, Picture

TITLE = "Scenarios"

_PASTED = """\
How it ended
  The only one left alive +12
  Went down with the ship +5
First to…
  Suggest splitting up +2
  Knock back 3 or 4
"""


def _open_the_ferry(host):
    host.click("scenarios", "scenario the-night-ferry", "start from a copy")


def _open_the_sheet(host):
    host.click("tab sheet", "unseal", "sure")
    host.press("PgDown", "Down")


def pictures(studio):
    with studio.host() as host:
        host.click("new")
        host.type(", ".join(PARTIES["most"]))
        host.press("Enter")
        yield Picture("Choosing a scenario", studio.window(host))
        host.click("back", "scenarios")
        yield Picture("The shelf", studio.window(host))
        host.click("write")
        yield Picture("A blank scenario", studio.window(host))
        host.click("tab sheet")
        yield Picture("No score sheet yet", studio.window(host))
        host.click("unseal")
        yield Picture("Who will see the sheet", studio.window(host))
        host.click("sure")
        yield Picture("An empty score sheet", studio.window(host))
        host.click("paste")
        host.find("pasted").setPlainText(_PASTED)
        yield Picture("Pasting a score sheet", studio.window(host))
    with studio.host() as host:
        _open_the_ferry(host)
        for tab in ("title", "cast", "rules", "nicknames"):
            host.click(f"tab {tab}")
            yield Picture(f"The editor: {host.find(f'tab {tab}').label}", studio.window(host))
        _open_the_sheet(host)
        yield Picture("The editor: Score sheet", studio.window(host))


def _editor(studio):
    with studio.host() as host:
        _open_the_ferry(host)
        _open_the_sheet(host)
        return studio.window(host)


MANUAL = {"editor.jpg": _editor}
