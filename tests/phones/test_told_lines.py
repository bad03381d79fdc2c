"""Stars, jots, sentences and epitaphs from phones."""

import re

from companion.games.cage_match.rules.fates import Fate
from tests.support.browser import SMALLEST, Browser
from tests.support.gods import ANA, BEN, Gods
from tests.support.night import until
from tests.support.sitting import JAMES, KATE, Sitting


def told(night):
    return night.table.told.occasions()


async def test_a_spoken_sentence_is_starred_jotted_on_and_written_down_later(night, chromium):
    await night.lay(lambda campaign: Sitting(campaign))
    kate = await Browser.seated(night, chromium, KATE)
    james = await Browser.seated(night, chromium, JAMES, SMALLEST)
    await night.do(night.table.send, KATE, "Speak", {})
    await james.caught_up()
    step = night.state.step

    await james.tap("Star:")
    await until(lambda: told(night)[0].stars == 1)
    await james.check("told-strip")
    await james.tap("Jot a note")
    await james.type("A few words", "first <i>kiss</i>")
    await james.check("told-jot")
    await james.tap("Save")
    await until(lambda: told(night)[0].notes)
    assert night.state.step == step

    await kate.tap("Write down your sentence")
    await kate.type("What was the sentence?", "Venn kisses the purser")
    await james.make()  # the turn moves on while she types
    await kate.tap("Save")
    await until(lambda: told(night)[0].words == "Venn kisses the purser")
    await james.tap(re.compile("^Story"))
    await james.sees("first <i>kiss</i>")
    await james.check("told-story")

    await night.do(night.table.play, KATE, Fate(alive=False))
    await kate.tap("Write an epitaph")
    await kate.type("An epitaph?", "She never paid her fare")
    await kate.check("told-epitaph")
    await kate.tap("Save")
    await james.sees("She never paid her fare")


async def test_a_result_is_told_from_two_phones_and_corrected_after_a_restart(night):
    def rolled(campaign):
        gods = Gods(campaign)
        gods.roll_quest()
        gods.begin()
        gods.roll(4)
        return gods

    await night.lay(rolled)
    ana, ben = await night.seated(ANA), await night.seated(BEN)
    await ana.settle()
    key = ana.last("told")["own"]["key"]
    await ana.write("tell", key=key, text="She fords it.")
    await ben.write("tell", key=key, text="He holds the rope.")
    await night.restart()
    await night.do(night.table.told.write, key, ANA, "She swims it.")

    assert night.table.told.find(key).words == "She swims it. He holds the rope."


async def test_words_for_a_move_that_was_undone_are_refused_and_offered_again(night):
    await night.lay(lambda campaign: Sitting(campaign))
    kate = await night.seated(KATE)
    await night.do(night.table.send, KATE, "Speak", {})
    key = told(night)[0].key
    await night.do(night.table.undo)

    await kate.write("tell", key=key, text="Too late")
    await kate.look(move="told 0")

    assert "taken back" in kate.last("refused")["why"]
    assert kate.last("told")["spare"] == ["Too late"]
