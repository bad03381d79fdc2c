import re

from companion.data import HAND
from companion.games import KINDS, game_of_kind


def test_the_page_names_no_game_no_move_and_no_other_site():
    games = [game_of_kind(kind) for kind in KINDS]
    moves = {f'"{move}"' for game in games for move in game.moves}
    text = "\n".join(path.read_text(encoding="utf-8") for path in HAND.rglob("*.*"))

    assert [name for game in games for name in (game.kind, game.name) if name in text] == []
    assert [move for move in moves if move in text] == []
    assert set(re.findall(r"https?://[^\s\"]+", text)) == {"http://www.w3.org/2000/svg"}
    assert "innerHTML" not in text
