import re
from html.parser import HTMLParser

import pytest

from companion.chronicle import export_text
from companion.games.cage_match.rules.showdown import RecordChallenge, Rewrite
from companion.games.cage_match.rules.turns import Speak
from companion.rules.seating import ShareNotes
from companion.store.campaign import Campaign
from companion.table.sample import write_sample
from tests.support.sitting import JAMES


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.addresses, self.words = [], [], []
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, *dict(attributes)))
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.words.append(data)


@pytest.mark.parametrize("words", ["</title><script>x</script>", '"><img src=x> &amp; <!--'])
def test_players_words_add_no_markup_anywhere(sit, campaign, words):
    def page(text):
        campaign.rename(text)
        sitting = sit(names=[text, "James"])
        seat, _ = sitting.state.seated
        sitting.play(seat, Speak(text=text))
        sitting.play(JAMES, RecordChallenge(price=1))
        sitting.play(JAMES, Rewrite(text=text))
        sitting.play(seat, ShareNotes(notes=text))
        page = Page(export_text(campaign, "html"))
        campaign.delete_game(sitting.table.number)
        assert "".join(page.words).count(text) >= 8
        return page

    assert page("Kate").tags == page(words).tags


def sample(tmp_path, kind, **choices):
    write_sample(kind, tmp_path / "sample.campaign")
    with Campaign.open(tmp_path / "sample.campaign") as campaign:
        return export_text(campaign, "html", **choices)


def test_the_page_needs_nothing_outside_itself(tmp_path):
    source = sample(tmp_path, "thoth", draw=lambda plate: plate.title.encode())
    addresses = Page(source).addresses + re.findall(r"url\((.*?)\)", source)

    assert {address.split("/")[0] for address in addresses if address[0] != "#"} == {
        "data:font",
        "data:image",
    }
    links = [address[1:] for address in addresses if address[0] == "#"]
    assert sorted(links) == sorted(re.findall(r' id="(.*?)"', source)) != []


def test_the_tapestry_is_woven_with_each_debt_facing_its_creditor(tmp_path):
    cloth = sample(tmp_path, "gods").split('class="weave"')[1].split("</table>")[0]
    heads, *rows = [
        ["".join(Page(cell).words) for cell in re.findall("<t[hd].*?</t[hd]>", row)]
        for row in cloth.split("<tr>")[1:]
    ]
    links = {row[0]: dict(zip(heads, row, strict=True)) for row in rows}
    assert (links["J♦ Tavi"]["NyssaQ♠"], links["Q♠ Nyssa"]["TaviJ♦"]) == ("Owes", "Owed")


def test_the_contents_tell_two_games_of_one_title_apart(tmp_path):
    first, second = sample(tmp_path, "thoth").split("<nav>")[1].split("</li>")[:2]
    assert "Game 1" in first and "Game 2" in second


def test_a_right_to_left_name_or_sentence_keeps_to_itself(sit, campaign):
    name, sentence = "محمد عبد الله", "הספינה שוקעת, 3 מלחים צוחקים!"
    sitting = sit(names=["James", name])
    _, seat = sitting.state.seated
    sitting.tell(text=sentence)
    sitting.play(seat, RecordChallenge(price=1))
    sitting.play(seat, Rewrite(text=sentence))
    source = export_text(campaign, "html")

    assert f'<p class="story" dir="rtl"><bdi>{sentence}</bdi></p>' in source
    assert re.search(f'<li dir="ltr">.*<bdi>{name}</bdi> wins.*“<bdi>{sentence}</bdi>”', source)
    for form in ("md", "json"):
        assert name in export_text(campaign, form) and sentence in export_text(campaign, form)
