import pytest

from tests.support.expedition import Trip


@pytest.fixture
def folding(campaign):
    """Four players with blank sheets: `folding(names, extra=2, **house_rules)`."""
    return lambda *names, **options: Trip(campaign, *names, **options)


@pytest.fixture
def trip(folding):
    """Four players and four explorers, on their first level."""
    return folding().set_out()
