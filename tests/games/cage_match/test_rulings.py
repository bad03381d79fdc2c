"""docs/rulings.md, the tests and the code's citations keep in step."""

import re
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parents[2]
RULINGS = re.findall(r"^\| C(\d+) \| (.+) \|$", (ROOT / "docs/rulings.md").read_text("utf-8"), re.M)


def numbers_in(folder, pattern):
    texts = (path.read_text("utf-8") for path in folder.rglob("*.py"))
    return {int(number) for text in texts for number in re.findall(pattern, text, re.M)}


def test_the_page_gives_each_ruling_once_and_in_order():
    assert [int(number) for number, _ in RULINGS] == list(range(1, 79))


def test_every_ruling_that_is_not_a_reminder_has_a_test():
    decided = {int(number) for number, text in RULINGS if not text.startswith("*Reminder.*")}

    assert decided - numbers_in(HERE, r"^def test_c(\d\d)_") == set()


def test_the_code_cites_only_rulings_that_exist():
    cited = numbers_in(ROOT / "companion/games/cage_match", r"\bC(\d+)\b")

    assert cited and cited <= {int(number) for number, _ in RULINGS}
