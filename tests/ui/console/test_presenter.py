"""A presenter's clicker, which has only PageDown and PageUp."""


def test_it_turns_the_pages_of_how_to_play(playing):
    playing.press("F6")
    first = playing.find("next").label

    playing.press("PgDown")
    assert playing.find("next").label != first

    playing.press("PgUp")
    assert playing.find("next").label == first


def test_it_turns_the_pages_of_the_set_up(host):
    host.start()
    host.press("1")
    step = host.state.step

    host.press("PgDown")
    assert (host.state.page, host.state.step) == (1, step + 1)

    host.press("PgUp")
    assert host.state.page == 0


def test_it_makes_no_move_where_there_are_no_pages(playing):
    step = playing.state.step

    playing.press("PgDown", "PgUp")

    assert playing.state.step == step
