"""Gods for the pages that come before any saga has its own."""

from companion.portraits.busts import Bust, Subject, busts_of


def example_gods() -> list[Bust]:
    subjects = (Subject(str(n), f"Example {n}", "divine", colour=n) for n in range(12))
    return list(busts_of(subjects, {}).values())
