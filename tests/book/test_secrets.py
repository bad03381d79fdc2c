import json
import re

from tests.support.book import keep_secrets, passages, told_saga
from tests.support.gods import ANA, BEN, ORACLE
from tests.support.sitting import new_campaign

SOUGHT = ("maron", "traitor", "betrayed", "sibyl", "ferryman", "kestrel", "a", "nyssa")


def everything(table, viewer):
    """All that a viewer's book gives, with the keys that are drawn by lot left out."""
    book = table.book(viewer)
    views = [table.view(viewer), table.sheet(viewer), table.tv.card, *book.contents()]
    for key in book.pages:
        views += [book.page(key), book.face(key), *book.on(key), *book.deleted_from(key)]
    views += [book.search(sought, most=5) for sought in SOUGHT]
    text = json.dumps([view and view.model_dump(mode="json") for view in views], indent=1)
    return re.sub("[0-9a-f]{32}", "KEY", text), [book.count_on(key) for key in book.pages]


def test_sagas_that_differ_only_in_secret_passages_and_pages_look_alike(tmp_path):
    seen = []
    for variant in (0, 1):
        with new_campaign(tmp_path / f"{variant}.campaign") as campaign:
            keep_secrets(table := told_saga(campaign).table, variant)
            seen.append({viewer: everything(table, viewer) for viewer in (None, ANA, BEN, ORACLE)})
            assert passages(table.book(), "Loose passages") == [
                "Ask Old Maron about <The Sibyl> and <Tavi>."
            ]
    assert seen[0][None] == seen[1][None]
    assert seen[0][ANA] == seen[1][ANA]
    assert seen[0][BEN] != seen[1][BEN] and "Traitor" not in seen[0][BEN][0]
    assert "Traitor" in seen[0][ORACLE][0] and "Kestrel" not in seen[0][ORACLE][0]
