"""From the first launch to the first sentence, by a newcomer who skips nothing."""

from companion.games.cage_match.views.prompt import situation

NAMES = ("Noor", "Tomas", "Imogen", "Kwame", "Yuki", "Rafa")
# An allowance in seconds, not a measurement: finding and pressing a button, typing a letter at
# 40 words a minute, and reading a word aloud at 170.
TAP, LETTER, WORD = 2, 0.3, 60 / 170


def test_six_newcomers_reach_the_first_sentence_within_two_minutes(host):
    host.press("Enter")
    for name in NAMES:
        host.type(name)
        host.press("Enter")
    host.taps -= len(NAMES)  # these are typed with the names
    host.press("Ctrl+Enter", "1")
    aloud = 0
    while host.state.phase != "story":
        now = situation(host.state)
        aloud += len(now.detail.split())
        host.press("R" if now.name == "cast" else "Enter")  # R deals the characters
        assert host.taps <= 10

    assert "Noor is speaking" in host.words()
    assert aloud > 100
    assert host.taps * TAP + len(" ".join(NAMES)) * LETTER + aloud * WORD < 120


def test_a_table_can_be_seated_without_typing(host):
    host.click("new", "nameless", "nameless", "nameless", "remove 0", "nameless", "start")

    assert len({place.name for place in host.state.seats}) == 3
    assert host.state.seats[0].name == "Sky"


def test_enter_on_an_empty_line_goes_to_start_and_does_not_press_it(host):
    host.click("new")
    host.type("Noor, Tomas")
    host.press("Enter", "Enter")
    assert host.table is None and not host.notice

    host.press("Enter")
    assert [place.name for place in host.state.seats] == ["Noor", "Tomas"]
