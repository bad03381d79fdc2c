"""Writing scenarios out, and keeping them."""

import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.data import SCENARIOS
from companion.errors import CompanionError
from companion.games.cage_match.authoring.autosave import Work, unfinished
from companion.games.cage_match.authoring.toml_writer import as_toml
from companion.games.cage_match.authoring.user_library import TitleTaken, UserLibrary
from companion.games.cage_match.scenarios.library import load_scenario, shipped_names
from companion.games.cage_match.scenarios.model import Node, Scenario
from companion.games.cage_match.scenarios.validation import checked_scenario

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=150)
FERRY = (SCENARIOS / "the-night-ferry.toml").read_bytes()


def small(title, points=1):
    return Scenario(title=title, sheet=(Node(text="Rowed", points=points),))


@pytest.fixture
def library(tmp_path):
    return UserLibrary(tmp_path / "shelf")


def own(library):
    return [one.scenario.title for one in library.read()[0] if one.path]


@seeded
@given(st.text(st.characters(codec="utf-8") | st.sampled_from('"\\\n\x1b\x7fe')))
def test_any_words_are_written_so_that_they_read_back(words):
    scenario = small("Any").model_copy(update={"pitch": words})
    assert checked_scenario(tomllib.loads(as_toml(scenario, [words]))) == scenario


@seeded
@given(
    st.lists(
        st.tuples(
            st.integers(0, len(FERRY)),
            st.integers(0, 40),
            st.binary(max_size=3) | st.sampled_from([b"[", b"{", b'"', b"\n[[sheet]]\n", b"=1,"]),
        ),
        min_size=1,
        max_size=3,
    )
)
def test_a_mangled_file_loads_or_is_refused_in_a_line_that_names_it(tmp_path_factory, cuts):
    data, path = FERRY, tmp_path_factory.getbasetemp() / "mangled.toml"
    for at, length, instead in cuts:
        data = data[:at] + instead + data[at + length :]
    path.write_bytes(data)
    try:
        assert load_scenario(path).sheet
    except CompanionError as error:
        (line,) = str(error).splitlines()
        assert line.startswith(f"{path}: ")


KEYS = st.sampled_from([*Scenario.model_fields, *Node.model_fields, "name", "short", "told", ""])
VALUES = st.recursive(
    st.sampled_from(["", "Bo", "each", "stock-held", 0, 1, 10**30, 1.5, True]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)


@seeded
@given(st.dictionaries(KEYS, VALUES, max_size=2), st.dictionaries(KEYS, VALUES, max_size=2))
def test_any_value_under_any_key_is_taken_or_explained(top, line):
    tables = {"title": "Any", "sheet": [{"text": "Rowed", "points": 1, **line}], **top}
    try:
        assert checked_scenario(tables).title
    except CompanionError as error:
        assert str(error).endswith((".", "?"))


def test_one_bad_file_does_not_hide_the_others(library):
    library.save(small("Alpha"))
    library.save(small("Omega"))
    (library.folder / "broken.toml").write_text('title = "Broken"\nshet = []')
    (library.folder / "folder.toml").mkdir()
    (library.folder / "twin.TOML").write_text(as_toml(small("alpha")))

    _, troubles = library.read()

    assert own(library) == ["Alpha", "Omega"]
    assert ["Did you mean “sheet”?" in troubles[0], "folder" in troubles[1]] == [True, True]
    assert "twin.TOML: “Alpha” is the title of one of your scenarios" in troubles[2]


def test_an_added_file_is_kept_as_it_is_and_replaces_another_only_when_asked(library, tmp_path):
    first, second = tmp_path / "first.toml", tmp_path / "second.toml"
    first.write_text("# From Bo\n" + as_toml(small("Heist")), encoding="utf-16")
    second.write_text(as_toml(small("Heist", 9)))

    assert library.add(first).path.read_bytes() == first.read_bytes()
    assert library.add(first) == library.titled("heist")
    with pytest.raises(TitleTaken):
        library.add(second)
    library.add(second, replace=True)

    assert library.load("heist") == small("Heist", 9)
    assert (library.folder / "Removed" / "heist.toml").read_bytes() == first.read_bytes()


def test_a_shipped_title_cannot_be_taken(library):
    with pytest.raises(TitleTaken, match="comes with the app"):
        library.save(small("the night ferry"))
    assert [one.scenario.key for one in library.read()[0]] == shipped_names()


@pytest.mark.parametrize("title", ["../../up", "CON", "???", "é" * 300])
def test_any_title_gets_a_file_inside_the_folder(library, title):
    assert library.save(small(title)).path.parent == library.folder
    assert own(library) == [title]


def test_a_draft_that_is_not_yet_valid_is_kept_until_it_is_saved(library):
    work = Work.begin(library)
    work.draft.put(("title",), "Half done")
    work.keep()

    ((path, title),) = unfinished(library).items()
    resumed = Work.resume(library, path)
    resumed.draft.append(("sheet",), {"text": "Rowed", "points": 1})
    resumed.save()

    assert (title, own(library), unfinished(library)) == ("Half done", ["Half done"], {})


def test_a_damaged_draft_is_listed_and_refused(library):
    path = library.write(library.folder / "x.draft", b'{"tables": {"sheet": 3}}')
    assert list(unfinished(library)) == [path]
    with pytest.raises(CompanionError, match="cannot be read"):
        Work.resume(library, path)
