import pytest

from companion.errors import CompanionError
from companion.games.cage_match.authoring.user_library import UserLibrary
from companion.games.cage_match.scenarios.text_file import decoded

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


SHEET = "\n".join(LINES)
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]


def read(data):
    warnings = []
    return decoded(data, warnings.append), warnings


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize(
    "text",
    [SHEET, "Rowed the boat +1", "Przeżył do końca +5", "# x\n" * 60_000 + "é"],
    ids=["Western", "ASCII", "Polish", "one late accent"],
)
def test_unicode_is_read_as_it_was_written_with_no_warning(text, encoding):
    assert read(text.encode(encoding)) == (text, [])


@pytest.mark.parametrize(
    ("encoding", "name"), [("mac_roman", "Mac Roman"), ("cp1252", "Windows-1252")]
)
def test_an_old_mac_or_windows_file_is_read_and_its_encoding_is_named(encoding, name):
    text, [warning] = read(SHEET.encode(encoding))
    assert text == SHEET
    assert f"read as {name}." in warning


@pytest.mark.parametrize("line", LINES)
def test_a_single_line_from_windows_is_enough(line):
    assert read(line.encode("cp1252"))[0] == line


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Przeżył do końca +5", "cp1250"),
        ("Последний выживший +5", "cp1251"),
        ("さいごのひとり +5", "shift_jis"),
    ],
)
def test_another_code_page_is_never_garbled_in_silence(text, encoding):
    [warning] = read(text.encode(encoding))[1]
    assert "was read as" in warning and "UTF-8" in warning


@pytest.mark.parametrize("data", [b"%PDF-1.7", b"{\\rtf1 Rowed +1}", b"\xff\xfeR", b"a\0\1\2"])
def test_what_is_not_plain_text_is_refused(data):
    with pytest.raises(CompanionError, match="not a plain text file"):
        read(data)


def test_the_library_keeps_the_warning_and_names_its_files_with_their_marks(tmp_path):
    library, source = UserLibrary(tmp_path / "Scenarios"), tmp_path / "sent.toml"
    for title, encoding in ("Zoë’s café", "cp1252"), ("हिन्दी कहानी", "utf-8"):
        source.write_text(f'title = "{title}"\nsheet = [{{text = "x", points = 1}}]', encoding)
        library.add(source)
    own = {one.path.name: bool(one.warning) for one in library.read()[0] if one.path}
    assert own == {"zoë-s-café.toml": True, "हिन्दी-कहानी.toml": False}
    assert library.load("हिन्दी-कहानी").key == "ह-न-द-कह-न"  # as campaigns have stored it
