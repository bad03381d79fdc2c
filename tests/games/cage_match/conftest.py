import pytest


@pytest.fixture
def table(sit):
    """The Night Ferry, about to hear its first sentence. Clockwise: Kate as Captain Venn, James
    as Purser Quill, Michelle as Countess Ilse and John as Bram the stoker."""
    return sit()


@pytest.fixture
def told(table):
    """Kate has spoken, and it is James's turn."""
    table.tell(text="Venn drops the anchor.")
    return table


@pytest.fixture
def review(table):
    """All four have survived, the whole sheet has been read, and nothing is claimed."""
    table.go_on_to("review")
    return table
