"""Puts a pin's read-aloud passage on the TV."""

from dataclasses import dataclass

from companion.ink.keying import MapKey
from companion.table.tv_card import Card, TvCard


@dataclass(frozen=True)
class PinReader:
    tv: TvCard

    def show(self, key: MapKey, mark: int) -> None:
        """Marks the pin found and shows it. The card follows edits, and goes if it is hidden."""

        def card() -> Card | None:
            entry = key.entry(mark)
            if not (entry and entry.found and entry.pin.aloud):
                return None
            name = _name(key, mark)
            return Card(key=name, title=entry.title, paragraphs=(entry.pin.aloud,), aloud=True)

        def follow() -> None:
            self.tv.refresh()
            if not self.is_up(key, mark):
                stop()

        key.set_found(mark, True)
        self.tv.put_up(card)
        stop = key.map.watch(follow)

    def is_up(self, key: MapKey, mark: int) -> bool:
        return self.tv.key == _name(key, mark)


def _name(key: MapKey, mark: int) -> str:
    # It is public, so it goes by the pin's number and not by its mark's.
    entry = key.entry(mark)
    return f"pin {entry.number if entry else 0} of map {key.map.number}"
