import pytest

from companion.errors import CompanionError
from companion.games.cage_match.scenarios.toml_file import decoded

LINES = (
    "Didn’t look back +3",
    "Said “Trust me” +2",
    "Went down with the ship – 5",
    "First to…",
    "• Opened the café +1",
    "Zoë’s fiancé is naïve",
    "Paid £5 — twice",
    "Über die Brücke, großartig",
    "El niño llegó mañana",
    "À la crème brûlée",
)


@pytest.mark.parametrize("encoding", ["mac_roman", "cp1252"])
@pytest.mark.parametrize("text", [*LINES, "\n".join(LINES)])
def test_an_old_mac_or_windows_file_is_read_as_it_was_written(text, encoding):
    assert decoded(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding"), [("Последний выживший +5", "cp1251"), ("さいごのひとり +5", "shift_jis")]
)
def test_an_old_encoding_of_another_script_is_refused_rather_than_garbled(text, encoding):
    with pytest.raises(CompanionError, match="Save it again as UTF-8"):
        decoded(text.encode(encoding))
