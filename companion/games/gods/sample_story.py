"""The sample saga's told lines. Only its first quest has any, so the chronicle shows both ways."""

from companion.games.gods.rules.facts import QuestBegan, QuestEnded, Resulted, SceneBegan, Shifted
from companion.games.gods.state import Saga
from companion.rules.game import Sample

_OPENING = (
    "For nine nights the barley burned, and each dawn showed hoofprints glowing in the ash. "
    "So Melisse came down in a gleaner’s shawl, and begged for someone to face the Boar."
)
_ENDING = "That autumn the barley came up green through the ash, twice as thick as before."
# By the kind of challenge, since the road is rolled.
_VICTORIES = {
    "creature": "{} asked its name, which nobody had ever done. It wept, and left the road.",
    "obstacle": "{} sang it the names of all that had barred the way before. At the eleventh it "
    "gave way by itself.",
    "magic": "{} held up the harvest’s last ember, and made for the one tree that stayed dark.",
    "swamp": "{} bound the reeds into a sledge, and drove it over so fast that their reflections "
    "arrived a day late.",
    "monster": "It scattered their prayers like chaff. Then {} found the rivet behind its ear, and "
    "dragged the cooling shell clear of the last field.",
}
_CAUSES = {
    ("QD", "Patron"): "While the others cheered, {} sowed the burnt ground by moonlight.",
    ("QH", "Pleased"): "They had the Boar’s bronze beaten into wedding rings, for a village that "
    "had put off every marriage since the fires.",
}


def tell_the_first_quest(table: Sample[Saga]) -> None:
    oracle, victories, causes, kind = table.state.oracle, dict(_VICTORIES), dict(_CAUSES), ""
    for occasion in table.told.occasions():
        told, key = occasion.happening, occasion.key
        if told.fact(QuestBegan):
            table.told.write(key, oracle, _OPENING)
        elif scene := told.fact(SceneBegan):
            kind = scene.kind
        elif (result := told.fact(Resulted)) and result.overcame and kind in victories:
            table.told.write(key, occasion.teller, victories.pop(kind).format(result.hero))
            if kind == "swamp":
                table.told.star(key, oracle)
        elif (shift := told.fact(Shifted)) and (cause := causes.pop((shift.god, shift.now), "")):
            table.told.write(key, occasion.teller, cause.format(shift.hero))
        elif told.fact(QuestEnded):
            table.told.write(key, oracle, _ENDING)
