import io
import json
import sys

import pytest

from companion.games.cage_match.scenarios.library import load_scenario, shipped_names

SHEET = "Deeds:\r\n• Met Zoë at the café –3\r\n• Sank\r\n• Didn’t pay +2\r\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_import_writes_a_scenario_and_lists_what_it_left_out(companion, tmp_path, encoding):
    (tmp_path / "the_cafe.txt").write_bytes(SHEET.encode(encoding))

    status, said, queries = companion("scenario import the_cafe.txt -o cafe.toml")

    summary = "2 scoring lines in 1 part; 1 left out, 0 to check"
    assert (status, said) == (0, f"cafe.toml holds the cafe: {summary}.\n")
    warning = (
        "the_cafe.txt: it is not Unicode, and was read as Windows-1252. If any letter looks wrong, "
        "choose Save As in a text editor, with the encoding UTF-8.\n"
    ) * (encoding == "cp1252")
    assert queries == f"{warning}Line 3: left out “Sank”: it has no points and no lines.\n"
    lines = load_scenario("cafe.toml").sheet[0].lines
    assert [(n.text, n.points) for n in lines] == [("Met Zoë at the café", -3), ("Didn’t pay", 2)]
    assert "# Line 3 was left out: Sank" in (tmp_path / "cafe.toml").read_text("utf-8")


def test_import_works_in_a_pipe(companion, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(SHEET.encode())))
    status, written, _ = companion("scenario import - -o - --title Café")
    assert (status, written.splitlines()[0]) == (0, 'title = "Café"')


@pytest.mark.parametrize(
    ("content", "output", "cause"),
    [
        (b"%PDF-1.7 +3", "out.toml", "not a plain text file"),
        (b"PK\3\4\0\0", "out.toml", "not a plain text file"),
        (b"Dear Bo", "out.toml", "no line in it has points"),
        (b"Rowed +1\n" * 120_000, "out.toml", "over 1 MB"),
        (b"Rowed +1", "sheet.txt", "is the text itself"),
    ],
    ids=["pdf", "docx", "prose", "huge", "onto itself"],
)
def test_import_refuses_in_a_line_and_writes_nothing(companion, tmp_path, content, output, cause):
    (tmp_path / "sheet.txt").write_bytes(content)
    status, _, error = companion(f"scenario import sheet.txt -o {output}")
    assert (status, error.count("\n")) == (1, 1)
    assert error.startswith("sheet.txt") and cause in error
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [content]


def test_your_own_scenarios_are_listed_and_shown_beside_a_bad_one(companion, home):
    (home / "Scenarios").mkdir(parents=True)
    (home / "Scenarios" / "a.toml").write_text("title = Oops")
    (home / "Scenarios" / "b.toml").write_text('title = "Ours"\nsheet = [{text = "x", points = 1}]')

    status, names, trouble = companion("scenario list")

    assert (status, names.split()) == (0, [*shipped_names(), "ours"])
    assert "a.toml: line 1" in trouble
    assert json.loads(companion("scenario show ours --json")[1])["title"] == "Ours"


@pytest.mark.parametrize("command", ["check ours.toml", "scenario show ours.toml"])
def test_a_scenario_that_is_not_unicode_is_said_to_be(companion, tmp_path, command):
    text = 'title = "Przeżył"\nsheet = [{text = "do końca", points = 1}]'
    (tmp_path / "ours.toml").write_text(text, "cp1250")
    status, _, warning = companion(command)
    assert status == 0 and warning.startswith("ours.toml: it is not Unicode, and was read as")


def test_check_fails_a_scenario_that_cannot_be_played_though_it_still_opens(companion, tmp_path):
    text = f'title = "{"W" * 20_000}"\nsheet = [{{text = "x", points = 1}}]'
    (tmp_path / "ours.toml").write_text(text)
    status, _, error = companion("check ours.toml")
    assert (status, error[:34]) == (1, "ours.toml: its title is over 2,000")
    assert companion("scenario show ours.toml")[0] == 0
