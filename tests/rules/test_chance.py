from collections import Counter

from companion.rules.chance import Seeded


def test_a_draw_depends_on_its_seed_stream_and_number_and_nothing_else():
    chance = Seeded(b"one")
    first = chance.draw("dice", 0, 6, 20)
    assert first != chance.draw("dice", 1, 6, 20)
    assert first != chance.draw("cast", 0, 6, 20)
    assert first != Seeded(b"two").draw("dice", 0, 6, 20)
    assert first == chance.draw("dice", 0, 6, 20) == Seeded(b"one").draw("dice", 0, 6, 20)


def test_the_dice_are_fair():
    chance = Seeded(b"fair")
    faces = Counter(face for number in range(2000) for face in chance.draw("dice", number, 6, 6))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    chi_squared = sum((count - 2000) ** 2 / 2000 for count in faces.values())
    assert chi_squared < 20.5  # five degrees of freedom, one chance in a thousand
