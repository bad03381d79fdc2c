import pytest

from companion.ink.access import Access
from tests.support.drawing import Artist
from tests.support.marks import ANA


@pytest.fixture
def map(qapp, campaign):
    return campaign.maps.create()


@pytest.fixture
def seat(map):
    """Opens the editor: `seat(access)`, on the test's map unless given another."""
    artists = []

    def seat(access, on=map):
        artists.append(Artist(on, access))
        return artists[-1]

    yield seat
    for artist in artists:
        artist.quit()


@pytest.fixture
def ana(seat):
    return seat(Access.drawer(ANA))


@pytest.fixture
def gm(seat):
    return seat(Access.gm(ANA))
