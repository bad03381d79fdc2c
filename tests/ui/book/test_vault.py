import re
from base64 import b64decode
from html import unescape
from io import BytesIO
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from PIL import Image

from companion.games.gods.rules.pantheon import EditGod
from companion.games.gods.views.book.past import page_in_play
from companion.games.gods.views.challenges import challenge_page
from companion.pictures.portrait import scene_jpeg
from companion.store.campaign import Campaign
from companion_ui.chronicle.exports import at_once, exported, exporting_part
from tests.support.book import keep_secrets, told_saga, write
from tests.support.gods import ANA, ORACLE, Gods
from tests.support.quests import open_table
from tests.support.sitting import new_campaign

LINK = re.compile(r"(?<!\\)\[\[([^|\]]+)[^\]]*\]\]")


def files_in(folder):
    found = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def check_links(files):
    names = [Path(name).name.removesuffix(".md") for name in files]
    assert len({name.casefold() for name in names}) == len(names)
    pages = "\n".join(data.decode() for name, data in files.items() if name.endswith(".md"))
    assert set() < set(LINK.findall(pages)) <= set(names)


@pytest.fixture
def saga(campaign, qapp):
    return told_saga(campaign).table


def test_the_vault_has_a_linked_page_and_a_picture_for_everything(saga, companion):
    keep_secrets(saga, 0)
    assert companion(f"export '{saga.campaign.path}' --format vault --secrets -o v") == (0, "", "")
    check_links(files := files_in("v"))
    quest = files[f"Quests/{saga.state.tales[0].title}.md"].decode()
    assert "[[Ana]] sings the ferryman to sleep, as [[Tavi]] taught her." in quest
    assert "> **Secret" in (maron := files["People and places/Maron the Traitor.md"].decode())
    assert "He betrayed [[Ana]] to [[Aurex]]." in maron
    assert files["Pictures/Aurex.svg"].startswith(b"<svg")
    assert any(data.startswith(b"\x89PNG") for data in files.values())

    assert companion(f"export '{saga.campaign.path}' --format vault -o v")[0] == 0
    check_links(public := files_in("v"))
    assert not re.search(b"betrayed|Traitor|Kestrel", b"".join(public.values()))


def test_sagas_that_differ_only_in_secrets_export_alike(tmp_path, companion, qapp, monkeypatch):
    for module in ("store.game_log", "store.campaign", "table.passages", "table.book.book"):
        monkeypatch.setattr(f"companion.{module}.now", lambda: "2026-03-13T20:15:00+00:00")
    exports = []
    for variant in (0, 1):
        with new_campaign(path := tmp_path / f"{variant}.campaign") as campaign:
            keep_secrets(told_saga(campaign).table, variant)
        companion(f"export {path.name} --format vault -o {variant}")
        with Campaign.snapshot(path) as campaign:
            others = [exported(campaign, form) for form in ("md", "html", "json")]
            others.append(at_once(exporting_part(campaign, "recap", "html")))
        exports.append((files_in(str(variant)), others))
    assert exports[0] == exports[1]
    assert b"Ask Old Maron about [[The Sibyl]]" in exports[0][0]["Notes/Loose passages.md"]


def test_players_words_stay_text_and_their_names_make_safe_files(saga, companion):
    book = saga.book()
    titles = ("../../up", "CON", "a/b\\c:*?", "A B C", "Contents", "山" * 80, "🙂", "<i>x|y#z</i>")
    for title in titles:
        book.make_page(title, "place")
    saga.play(0, EditGod(god="KD", name="]] **Aurex** [[", domain="<script>"))
    words = "# Hi!Ana(http://x) ![a](b) %%gone%% ==lit== `c` <i>x|y#z</i> $1$ &amp; ^id"
    write(book, "Ben", f"{words}\n\n- {titles[0]}\n    ===")
    companion(f"export '{saga.campaign.path}' --format vault -o v")
    check_links(files := files_in("v"))
    assert sum(name.startswith("People and places/") for name in files) == len(titles)
    assert all(re.fullmatch(r"[\w '’,./-]+", name) and ".." not in name for name in files)
    assert max(len(Path(name).name.encode()) for name in files) < 140
    passage = files["Heroes/Ben.md"].decode().split("## ")[3]
    assert not re.search(r"(?<!\\)(%%|==|!\[\[)", passage)
    page = MarkdownIt().render(passage.split("**")[2])
    assert set(re.findall(r"<(\w+)", page)) <= {"blockquote", "p", "br"}
    read = unescape(page).replace("[[Ana]]", "Ana").replace(" ([[i x y z i]])", "")
    assert words in read


def test_an_export_never_replaces_what_someone_has_written(saga, companion, sit):
    line = f"export '{saga.campaign.path}' --format vault"
    companion(f"{line} -o v")
    Path("v/Mine.md").write_text("Mine")
    assert companion(f"{line} -o v")[0] == 0 and Path("v/Mine.md").read_text() == "Mine"
    Path("v/Gods/Tavi.md").write_text("Changed")
    before = files_in("v")
    for arguments, why in {
        "-o v": "Tavi.md is not as an export left it",
        "-o v/Mine.md": "is a file",
        "-o no/such": "There is no folder",
        "-o -": "Name a folder",
        f"-o w --game {sit().table.number}": "Game 2 is not a saga",
    }.items():
        status, _, error = companion(f"{line} {arguments}")
        assert status and why in error
    assert files_in("v") == before and not Path("w").exists()


def test_each_saga_of_a_campaign_has_its_own_folder(saga, companion):
    write(told_saga(saga.campaign).table.book(), "Ana", "She knows Tavi.")
    companion(f"export '{saga.campaign.path}' --format vault -o v")
    check_links(files := files_in("v"))
    (ana,) = (data for name, data in files.items() if name.endswith("Heroes/Ana 2.md"))
    assert b"She knows [[Tavi 2|Tavi]]." in ana


@pytest.mark.qt_log_ignore("propagateSizeHints")
def test_the_app_exports_the_table_s_book_even_from_the_oracle_s(saga, host, tmp_path, qtbot):
    write(saga.book(ORACLE), "Ana", "She will drown.")
    saga.book(ANA).show(write(saga.book(ANA), "Ana", "I can swim."))
    (folder := tmp_path / "out").mkdir()
    open_table(host, saga, fresh=True)
    host.press("Ctrl+B", "D", "K", "Ctrl+P", "B")
    host.choose(folder)
    qtbot.waitUntil(lambda: host.notice.startswith("Saved in"), timeout=30_000)
    (ana,) = (page.read_text("utf-8") for page in folder.rglob("Ana.md"))
    assert "I can swim." in ana and "drown" not in ana


@pytest.mark.usefixtures("qapp")
def test_a_challenge_s_own_picture_is_exported_once_its_card_has_turned(campaign, companion):
    gods = Gods(campaign).begin()
    for challenge, colour in zip(gods.quest.road, ("#00f", "#0f0"), strict=False):
        Image.new("RGB", (400, 300), colour).save(photo := BytesIO(), "PNG")
        page = challenge_page(page_in_play(gods.state), challenge.number)
        gods.table.portraits.illustrate(page, scene_jpeg(photo.getvalue(), "A photo"))

    def colours(pictures):
        middles = (Image.open(BytesIO(one)).convert("RGB").getpixel((60, 60)) for one in pictures)
        return {tuple(round(part / 8) for part in middle) for middle in middles}

    companion(f"export '{campaign.path}' --format vault -o v")
    check_links(files := files_in("v"))
    inline = re.findall(rb"image/jpeg;base64,([\w+/=]+)", exported(campaign, "html"))
    for pictures in ([files[n] for n in files if n.endswith(".png")], map(b64decode, inline)):
        assert colours(pictures) & {(0, 0, 32), (0, 32, 0)} == {(0, 0, 32)}
