"""An expedition that has left its mark on a map, for the chronicle."""

from companion.ink.view import WHOLE
from companion.rules.seats import HOST
from tests.support.expedition import FENNICK, MARL, ZENOBIA, Trip


def send(trip, to, token=0):
    trip.gm("MoveToken", token=token, x=round(to[0]), y=round(to[1]))


def tell(trip, words):
    """Of the latest happening that takes a told line."""
    trip.table.told.write(trip.table.told.occasions()[-1].key, HOST, words)


def remembered(campaign):
    """Four places in a dealt district, two fights, a side trip, a fall and a death."""
    trip = Trip(campaign).set_out()
    trip.gm("DealMap")
    key = campaign.maps.open(trip.state.level.map).view(WHOLE).key
    places = [entry.pin.points[0] for entry in key]
    send(trip, places[1])
    tell(trip, "The fountain was running, and it was running salt.")
    bat = trip.meet("Bat")
    tell(trip, "It dropped out of the bell like a wet glove.")
    trip.gm("CorrectMonster", monster=bat, health=0)
    send(trip, places[2], -ZENOBIA)
    trip.gm("Hurt", explorer=ZENOBIA, source="exact", amount=30)
    trip.gm("Regroup")
    send(trip, places[3])
    send(trip, places[4])
    trip.meet("Troll")
    trip.gm("Hurt", explorer=FENNICK, source="exact", amount=30)
    trip.gm("Dies", explorer=FENNICK)
    tell(trip, "Dry at last.")
    send(trip, places[3], -MARL)
    return trip
