import pytest

from tests.support.gods import Gods


@pytest.fixture
def gods(campaign):
    """Three heroes, before their first quest."""
    return Gods(campaign)


@pytest.fixture
def quest(gods):
    """At the last of three challenges, with 3 threats on it and 3 on the Object."""
    return gods.begin(scenes=3)
