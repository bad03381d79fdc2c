"""Changes characters' faces. No step is made, so undo is untouched."""

import secrets
from collections.abc import Callable

from companion.errors import Refusal
from companion.portraits.busts import Bust
from companion.portraits.kit import Portrait
from companion.portraits.seeding import seeded
from companion.rules.seats import HOST, Seat
from companion.store.game_log import GameLog
from companion.store.outside_steps import portraits


class Portraits:
    """An `author` is a seat, or `HOST` for the console, which may change any public face."""

    def __init__(
        self,
        log: GameLog,
        busts: Callable[[Seat | None], dict[str, Bust]],
        changed: Callable[[], object],
    ) -> None:
        self._log, self.busts, self._changed = log, busts, changed
        self.chosen = portraits.read(log)

    def changeable(self, author: Seat) -> dict[str, Bust]:
        if author == HOST:
            return self.busts(None)
        return {key: bust for key, bust in self.busts(author).items() if bust.seat == author}

    def choose(self, key: str, author: Seat, portrait: Portrait | None) -> None:
        """Sets a character's face. With no portrait, it goes back to the seeded one."""
        self._bust(key, author)
        self._keep(key, portrait)

    def illustrate(self, page: str, jpeg: bytes | None) -> None:
        """Keep or forget a picture for one of the game's own pages, such as a challenge's."""
        self._log.require_current()
        self._keep(page, Portrait().with_picture(jpeg) if jpeg else None)

    def _keep(self, key: str, portrait: Portrait | None) -> None:
        if portrait == self.chosen.get(key):
            return
        portraits.save(self._log, key, portrait)
        if portrait:
            self.chosen[key] = portrait
        else:
            del self.chosen[key]
        self._changed()

    def reshuffle(self, key: str, author: Seat) -> None:
        bust = self._bust(key, author)
        others = [other.portrait for other in self.busts(None).values()]
        self.choose(key, author, seeded(secrets.token_hex(8), bust.wardrobe, None, others))

    def pick(self, key: str, author: Seat, part: str, choice: str) -> None:
        portrait = self._bust(key, author).portrait
        if choice not in portrait.choices.get(part, ()):
            raise Refusal("This face has no such part.")
        self.choose(key, author, portrait.with_part(part, choice))

    def use_picture(self, key: str, author: Seat, jpeg: bytes) -> None:
        """`jpeg` is from `portrait_jpeg`. The parts are kept, for when one is picked again."""
        self.choose(key, author, self._bust(key, author).portrait.with_picture(jpeg))

    def _bust(self, key: str, author: Seat) -> Bust:
        self._log.require_current()
        if bust := self.changeable(author).get(key):
            return bust
        raise Refusal("That character is not yours, or is no longer in the game.")
