"""“Previously”, the Tapestry, hero sheets and the Oracle's quest, on A4 and Letter."""

import pypdfium2
import pytest
from PIL import Image

from companion.chronicle.story_blocks import Telling
from companion.rules.narrative import Gloss, Scene
from companion.store.campaign import Campaign
from companion.table.sample import write_sample
from companion_ui.chronicle.exports import exported
from companion_ui.chronicle.printing.chapters import Typesetter
from companion_ui.chronicle.printing.flow import paginate, width_of, words
from companion_ui.chronicle.printing.marks import PROSE
from tests.support.book import keep_secrets, told_saga, write
from tests.support.gods import ANA, ORACLE, with_secret
from tests.support.printed import crowded_saga, pages_of, part
from tests.support.sitting import new_campaign

pytestmark = [
    pytest.mark.usefixtures("qapp"),
    pytest.mark.qt_log_ignore("This plugin does not support propagateSizeHints"),
]

POINTS = {"a4": (595, 842), "letter": (612, 792)}


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("printing")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COMPANION_HOME", str(folder))
        write_sample("gods", folder / "sample")
        with new_campaign(folder / "crowded") as campaign:
            crowded_saga(campaign)
    return folder


@pytest.fixture
def sample(saved, tmp_path):
    (path := tmp_path / "saga.campaign").write_bytes((saved / "sample").read_bytes())
    return path


def test_the_contents_give_the_page_that_each_quest_begins_on(sample):
    with Campaign.snapshot(sample) as campaign:
        front, first, second, *_ = pages_of(exported(campaign, "pdf"))

    _, harvest, wave, _ = front.split("Contents")[1].split(" quest ")
    assert harvest.startswith("The Red Harvest") and harvest.endswith(" 2 The second")
    assert wave.startswith("The Ninth Wave") and wave.endswith(" 3 The third")
    assert "nine nights the barley burned" in first and "to find the Veiled Sibyl" in second


@pytest.mark.parametrize("paper", POINTS)
def test_the_tapestry_and_each_hero_take_one_page_and_little_ink(companion, sample, paper):
    assert companion(f"export saga.campaign --part sheets --paper {paper} -o s.pdf") == (0, "", "")

    pdf = sample.with_name("s.pdf").read_bytes()
    tapestry, *heroes = pages_of(pdf)
    assert "Tavi owes Nyssa" in tapestry and "Child and parent" in tapestry
    for hero, page in zip(("Thalia", "Doran", "Ione", "Kestor"), heroes, strict=True):
        assert f"I am {hero}" in page and "Legendary" in page
    for page in pypdfium2.PdfDocument(pdf):
        assert tuple(map(round, page.get_size())) == POINTS[paper]
        assert page.render(1).to_pil().convert("L").resize((1, 1), Image.BOX).getpixel((0, 0)) > 225


@pytest.mark.parametrize("paper", POINTS)
def test_a_crowded_saga_keeps_its_names_whole_and_its_recap_to_a_page(saved, paper):
    teaser = "Next, the sea. " * 20
    with Campaign.snapshot(saved / "crowded") as campaign:
        (recap,) = pages_of(part(campaign, "recap", paper=paper, teaser=teaser))
        sheets = pages_of(part(campaign, "sheets", paper=paper))

    assert "The road went on" in recap and teaser.strip() in recap
    assert "Halcyrionandromache" in sheets[0]
    assert [page.count("Halcyrionandromache") for page in sheets if "I am" in page] == [1] * 7
    assert all("Legendary" in page for page in sheets[-7:])


def test_a_name_in_a_narrow_place_is_squeezed_and_not_broken():
    room = width_of([("Diamonds", PROSE)]) * 0.6
    assert len(words("Diamonds", PROSE, room).pieces) == 1
    assert len(words("Diamonds Diamonds", PROSE, room).pieces) == 2


def test_a_page_break_leaves_no_margin_without_its_scene():
    scene = Scene("", ("They won.",), (Gloss("Ana", "Travel 4, mortal"),) * 12)
    boxes = list(Typesetter(1000, 700).boxes(Telling((scene,) * 3)))
    assert [len(page.pieces) for page in paginate(boxes, 700)] == [26, 13]


def test_previously_is_a_web_page_or_a_picture_too_and_its_teaser_stays_text(companion, sample):
    for name in ("p.html", "p.png"):
        line = f"export saga.campaign --part recap --teaser '<b>The sea</b>' -o {name}"
        assert companion(line) == (0, "", "")

    page = sample.with_name("p.html").read_text("utf-8")
    assert "&lt;b&gt;The sea&lt;/b&gt;" in page and "The Stolen Dawn" in page
    assert Image.open(sample.with_name("p.png")).width > 1400


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--part sheets -o out.html", "written as pdf"),
        ("--teaser Soon -o out.pdf", "--part recap"),
        (f"--part recap --teaser {'x' * 301} -o out.pdf", "300"),
        ("--part recap --game 9 -o out.pdf", "9"),
    ],
)
def test_a_part_that_cannot_be_made_says_why(companion, sample, flags, cause):
    status, _, errors = companion(f"export saga.campaign {flags}")
    assert status and cause in errors and not list(sample.parent.glob("out.*"))


def test_only_a_saga_has_sheets(companion):
    companion("demo cage-match --save match.campaign")
    assert "Only a saga has sheets" in companion("export match.campaign --part sheets -o s.pdf")[2]


def public_pages(campaign):
    files = exported(campaign, "pdf"), part(campaign, "recap"), part(campaign, "sheets")
    return list(map(pages_of, files)), part(campaign, "recap", "html")


@pytest.mark.parametrize("secret", ["road_ahead", "held_back", "passages"])
def test_sagas_that_differ_in_a_secret_print_alike(tmp_path, secret):
    printed = []
    for variant in (0, 1):
        with new_campaign(tmp_path / f"{variant}.campaign") as campaign:
            if secret == "passages":
                keep_secrets(told_saga(campaign).table, variant)
            else:
                with_secret(campaign, secret, variant)
            printed.append(public_pages(campaign))
    assert printed[0] == printed[1]


def test_the_oracles_quest_has_its_road_and_no_other_seats_secret(campaign):
    table = told_saga(campaign).table
    quest = table.state.prepared[0]
    write(table.book(ORACLE), quest.title, "The ferryman lies.")
    write(table.book(ORACLE), quest.road[1].label, "It wakes.", "aloud")
    write(table.book(ANA), "Ana", "I stole the oar.")

    (page,) = pages_of(part(campaign, "sheets", oracle=ORACLE))

    assert "The ferryman lies." in page and "oar." not in page
    assert (
        page.index(quest.road[1].label) < page.index("It wakes.") < page.index(quest.road[2].label)
    )
    assert all(one.label.lower() in page.lower() for one in quest.road)


def test_the_console_saves_previously_and_offers_the_quest_only_to_its_keeper(host, sample, qtbot):
    def save(tile):
        host.click(tile)
        host.choose(out := sample.with_name(f"{tile}.pdf"))
        qtbot.waitUntil(out.exists, timeout=60_000)
        return out.read_bytes()

    host.controller.open(sample, resume=True, fresh=True)
    host.click("menu", "export this game", "handouts", "letter", "teaser")
    host.type("The sea remembers.")
    assert not host.has("quest pdf")
    assert "The sea remembers." in pages_of(save("previously pdf"))[0]

    host.press("D", "K")
    host.click("menu", "export this game", "handouts")
    assert host.state.quest.ahead[0].label in pages_of(save("quest pdf"))[0]
