import shutil
from pathlib import Path

import pytest

from companion.errors import Refusal
from companion.games.gods.rules.corrections import EditHero
from companion.games.gods.rules.favour import Please
from companion.games.gods.rules.heroes import NewOracle, Retire
from companion.games.gods.rules.loose_ends import AddHook, CloseHook
from companion.games.gods.rules.pantheon import EditGod, TitleGod, Weave
from companion.games.gods.rules.quest_prep import NameQuest
from companion.games.gods.rules.scenes import Brief
from companion.store import limits
from companion.store.campaign import Campaign
from companion.table.passages import LONGEST_PASSAGE, new_key
from companion.table.table import Table
from tests.support.book import key_of, passages, rows, told_saga, words, write
from tests.support.gods import ANA, BEN, ORACLE, Gods, sample_table

KEPT = Path(__file__).parents[1] / "durability" / "kept"


@pytest.fixture
def gods(campaign):
    return told_saga(campaign)


@pytest.fixture
def oracle(gods):
    return gods.table.book(ORACLE)


@pytest.fixture
def public(gods):
    return gods.table.book()


def titles(book):
    return {group.heading: [item.title for item in group.items] for group in book.contents()}


def test_every_god_hero_and_quest_has_a_page_but_a_prepared_one_is_its_author_s(
    gods, oracle, public
):
    over, ready = gods.state.tales[0].title, gods.quest.title
    assert titles(public) == {
        "Quests": [over],
        "Gods": ["Aurex", "Melisse", "Tavi", "Brontor", "Nyssa"],
        "Heroes": ["Ana", "Ben", "Cy"],
    }
    assert titles(oracle)["Quests"] == [over, ready]
    assert public.page(key_of(oracle, ready)) is None


def test_a_god_s_page_has_title_word_debts_with_causes_and_history(gods, public):
    gods.host(TitleGod(god="QS", word="goddess", epithet="Lady of the Last Lamp"))
    gods.host(Weave(god="QS", other="KC", link="Enemy", cause="He hid Melisse from her."))
    page = public.page("god:QS")
    assert (page.over, page.under) == (
        "Goddess of Things · Queen of Spades",
        "Lady of the Last Lamp",
    )
    assert rows(public, "Nyssa", "Debts and enmities")[0] == (
        *("Enemy of <Brontor>", "He hid <Melisse> from her.", ""),
    )
    history = rows(public, "Nyssa", "History")
    assert history[-1] == (
        *("<Tavi> now owes Nyssa", "So it was from the beginning.", "Before the quests"),
    )
    assert (f"Gave <{gods.state.tales[0].title}>", "", "Quest 1") in history
    assert public.page("god:QS", most=1).parts[1].more == len(history) - 1


def test_a_hero_s_page_has_twelve_standings_with_causes_and_every_deed(campaign):
    gods = Gods(campaign)
    for _ in range(14):
        gods.begin().finish()
    gods.begin().host(Please(hero=ANA, god="QS"))
    change = gods.table.told.occasions()[-1]
    gods.table.told.write(change.key, ANA, "She put out the lamp.")
    book = gods.table.book()
    standings = rows(book, "Ana", "How the gods stand")
    assert len(standings) == 12
    assert ("<Aurex>", "Served from the first.", "Patron") in standings
    assert ("<Nyssa>", "She put out the lamp. (Quest 15)", gods.standing("QS")) in standings
    assert [when for *_, when in rows(book, "Ana", "Deeds")] == [
        f"Quest {number}" for number in range(14, 0, -1)
    ]


def test_one_search_covers_pages_told_lines_and_deeds_and_labels_each_by_quest(gods, public):
    write(public, "Tavi", "He bribed [[The Ferryman]].")
    gods.host(Brief())
    write(public, "Ben", "The FÉRRYMAN knows.")
    found = [(hit.what, hit.title, hit.chapter) for hit in public.search("ferryman").hits]
    assert found == [
        ("Person", "The Ferryman", ""),
        ("Passage", "Ben", "Quest 2"),
        ("Passage", "Tavi", "Quest 1"),
        (f"Told by {gods.state.name(ANA)}", gods.state.tales[0].title, "Quest 1"),
    ]
    deeds = public.search(gods.state.heroes[ANA].deeds[0]).hits
    assert ("Deed", "Ana", "Quest 1") in [(hit.what, hit.title, hit.chapter) for hit in deeds]
    assert public.search("ferryman", most=1).more == 3
    assert public.search("  ").hits == ()


def test_a_name_in_brackets_makes_one_page_once_the_passage_is_put_down(oracle):
    key = new_key()
    for text in ("[[Old]]", "[[Old Maron]] and [[old maron]] know [[aurex]]."):
        oracle.write("god:KC", key, text)
    assert "People & places" not in titles(oracle)
    oracle.finish(key)
    oracle.finish(key)
    assert titles(oracle)["People & places"] == ["Old Maron"]
    assert passages(oracle, "Brontor") == ["<Old Maron> and <old maron> know <aurex>."]
    assert rows(oracle, "Old Maron", "Mentioned in") == [("<Brontor>", "", "")]


def test_a_link_follows_a_rename_and_its_undo_even_if_another_takes_the_name(gods, public):
    write(public, "Cy", "Tavi loves Ana.")
    gods.host(EditGod(god="JD", name="Tavish", domain="Roads"))
    gods.play(ANA, EditHero(name="Anat"))
    assert passages(public, "Cy") == ["<Tavish> loves <Anat>."]
    assert gods.state.tales[0].title in str(rows(public, "Tavish", "Mentioned in"))
    gods.play(BEN, EditHero(name="Ana"))
    assert passages(public, "Cy") == ["<Tavish> loves <Anat>."]
    gods.table.go_to(gods.state.step - 3)
    assert passages(public, "Cy") == ["<Tavi> loves <Ana>."]


def test_a_passage_older_than_the_page_follows_it_and_is_shown_as_its_writer_reads_it(
    gods, oracle, public
):
    key = write(oracle, "Cy", "Maron waits.")
    oracle.rename_page(oracle.make_page("Maron", "person"), "Old Maron", "place")
    assert passages(oracle, "Cy") == ["<Old Maron> waits."]
    oracle.show_on_tv(key)
    assert passages(public, "Cy") == [*gods.table.tv.card.paragraphs] == ["Old Maron waits."]


def test_a_quest_s_passages_stay_with_it_from_preparation_into_legend(gods, oracle):
    write(oracle, gods.quest.title, "The pilot lies.")
    gods.play(ORACLE, NameQuest(name="The Hunt", label="the Boar")).host(Brief()).finish()
    for _ in range(12):
        gods.begin().finish()
    assert passages(oracle, "The Hunt") == ["The pilot lies."]


def test_undo_spares_a_passage_whose_page_it_takes_back(gods, oracle):
    title = gods.quest.title
    write(oracle, title, "The pilot lies.")
    gods.table.undo()
    assert passages(oracle, "Loose passages") == ["The pilot lies."]
    gods.table.redo()
    assert passages(oracle, title) == ["The pilot lies."]


def test_retired_heroes_and_tied_up_loose_ends_keep_their_pages(gods, public):
    write(gods.table.book(ANA), "Ana", "I was here.")
    gods.host(AddHook(hook="Who made the urn?"))
    write(public, "Who made the urn?", "Not Tavi.")
    gods.host(CloseHook(hook=0))
    for name in ("Bo", "Di", "Ed", "Flo"):
        gods.play(ANA, Retire()).make_hero(ANA, name)
    assert passages(gods.table.book(ANA), "Ana") == ["I was here."]
    assert passages(gods.table.book(ANA), "Flo") == []
    assert passages(public, "Who made the urn?") == ["Not <Tavi>."]


def test_a_player_writes_only_on_their_own_pages(gods, oracle, public):
    ana, secret, tables = gods.table.book(ANA), write(oracle, "Ana", "x"), write(public, "Cy", "y")
    write(ana, "Ana", "I seek [[My Sister]].")
    write(ana, "My Sister", "Lost at sea.")
    for refused in (
        lambda: write(ana, "Ben", "Mine now."),
        lambda: ana.write(key_of(ana, "Ana"), secret, "Mine now."),
        lambda: ana.show_on_tv(secret),
        lambda: ana.delete(tables),
        lambda: public.show_page(key_of(ana, "My Sister")),
        lambda: oracle.rename_page(key_of(ana, "My Sister"), "Hers", "person"),
    ):
        with pytest.raises(Refusal):
            refused()


def test_a_later_oracle_has_only_what_is_handed_on_and_rewinding_exposes_nothing(gods, oracle):
    write(oracle, "Cy", "[[Old Maron]] waits.")
    write(oracle, "Old Maron", "He is her father.")
    before, ben = gods.state.step, gods.table.book(BEN)
    gods.host(NewOracle(oracle=BEN))
    assert ben.search("maron").hits == ()
    oracle.hand_page_on(key_of(oracle, "Old Maron"), BEN)
    assert passages(ben, "Old Maron") == ["He is her father."]
    write(ben, "Old Maron", "He drowns.")
    gods.table.go_to(before)
    assert oracle.search("drowns").hits == ()


def test_a_deleted_page_or_passage_comes_back_after_a_restart(gods, oracle):
    key, page = write(oracle, "Cy", "[[Maron]] waits."), key_of(oracle, "Maron")
    oracle.delete(key)
    oracle.delete_page(page)
    later = Table.open(gods.campaign).book(ORACLE)
    assert later.search("maron").hits == ()
    later.bring_back(later.deleted_from(key_of(later, "Cy"))[-1].key)
    later.bring_page_back(later.deleted_pages()[-1].key)
    assert passages(later, "Cy") == ["<Maron> waits."]


def test_the_tv_has_only_what_is_shown_until_it_is_hidden_or_play_goes_on(gods, oracle):
    tv, key = gods.table.tv, write(oracle, "Tavi", "He owes [[Maron]].", "aloud")
    write(oracle, "Tavi", "He will never pay.")
    oracle.page("god:JD"), oracle.search("pay")
    assert tv.card is None
    oracle.show_on_tv(key)
    assert (tv.card.paragraphs, tv.card.caption) == (("He owes Maron.",), "Tavi")
    oracle.hide(key)
    assert tv.card is None
    oracle.show_page_on_tv("god:JD")
    assert (tv.card.title, tv.card.paragraphs) == ("Tavi", ("Owes Nyssa",))
    gods.host(Brief())
    assert tv.card is None


def test_what_is_beyond_a_limit_is_refused_and_nothing_is_lost(oracle, monkeypatch):
    key = write(oracle, "Cy", "x" * LONGEST_PASSAGE)
    monkeypatch.setattr("companion.table.passages.tidied", None)  # no work is done on it
    with pytest.raises(Refusal, match="holds 20,000 letters"):
        oracle.write("", key, "y" * 10_000_000)
    monkeypatch.undo()
    with pytest.raises(Refusal, match="at most 50 new pages"):
        write(oracle, "Ben", " ".join(f"[[Name {n}]]" for n in range(51)))
    for title, why in (("x" * 81, "80 is the most"), ("aurex", "already"), ("a]]", "brackets")):
        with pytest.raises(Refusal, match=why):
            oracle.make_page(title, "place")
    for name, change in (
        ("PASSAGES", lambda: write(oracle, "Ana", "More.")),
        ("WRITTEN", lambda: write(oracle, "Ana", "More.")),
        ("PAGES", lambda: oracle.make_page("More", "place")),
    ):
        with monkeypatch.context() as patch, pytest.raises(Refusal, match="too much to keep"):
            patch.setattr(limits, name, getattr(limits, name)._replace(most=0))
            change()
    assert passages(oracle, "Cy") == ["x" * LONGEST_PASSAGE]
    assert len(passages(oracle, "Ben")) == 1 and "People & places" not in titles(oracle)


def test_the_sample_has_shown_and_secret_passages_and_a_secret_person(campaign):
    table = sample_table(campaign, ("Noor", "Zoë", "Kwame"))
    oracle, public = table.book(table.state.oracle), table.book()

    assert passages(public, "The Stolen Dawn") == [
        "<The Veiled Sibyl> warned: “Pay the ferryman, but never in coin.”"
    ]
    road = oracle.page(key_of(oracle, "The Drowned Song")).lead[-1].rows
    aloud, plot = oracle.on(road[-2].spans[0].page)
    assert aloud.kind == "aloud" and "<Old Maron>, <Thalia>’s father" in words(plot.spans)
    assert oracle.on(table.sheet(table.state.oracle).at_hand[0].page)[0].kind == "aloud"
    assert passages(public, "Thalia") == ["I left home to find <the Veiled Sibyl>."]
    assert public.search("maron").hits == () and "Notes" not in titles(public)


@pytest.mark.parametrize("name", ["format-1/gods", "format-2/gods", "format-2/long-saga"])
def test_a_released_saga_opens_with_its_pages_and_notes(name, tmp_path):
    with Campaign.open(Path(shutil.copy(KEPT / f"{name}.campaign", tmp_path))) as campaign:
        table = Table.open(campaign, 1)
        saga, book = table.state, table.book(table.state.present[0])
        listed = titles(table.book())
        assert len(listed["Quests"]) == saga.era > 0
        assert set(listed["Gods"]) >= {saga.god_name(god) for god in saga.named}
        assert set(listed["Heroes"]) >= {hero.name for hero in saga.heroes.values()}
        assert all(book.page(key).item.title for key in book.pages)
        assert rows(book, listed["Quests"][0], "As it was told")
        if "long" not in name:
            assert passages(book, "My notes") == ["The purser lies.\nSo does 山田."]
