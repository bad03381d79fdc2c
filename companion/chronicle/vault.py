"""A campaign's books as Markdown files with [[links]] and pictures, as Obsidian reads them."""

import re
import unicodedata
from collections.abc import Callable, Generator, Iterator, Sequence

from companion.chronicle.markdown import plain
from companion.chronicle.model import games_in
from companion.errors import CompanionError
from companion.games import game_of_kind
from companion.portraits.svg import bust_svg
from companion.rules.wording import words_of
from companion.store.campaign import Campaign
from companion.table.book.book import Book
from companion.table.book.views import PageView, PartView, RowView
from companion.table.passages import PassageView, Span
from companion.table.table import Table

Files = dict[str, bytes]
"""By their paths in the folder, with forward slashes."""
DrawArt = Callable[[str, str], bytes]
"""A PNG, given a game's kind and the name of one of its pictures."""

_LONGEST_NAME = 120  # bytes
_DEVICES = re.compile(r"(CON|PRN|AUX|NUL|(COM|LPT)[0-9¹²³])( |$)", re.IGNORECASE)
_SAFE_IN_A_LINK = re.compile(r"[^\\`*_\[\]|~#$%=^<>&]+")
_OBSIDIAN = re.compile(r"[%^]|(?<!\\)=|!(?=\x00)|(?<=\x00)\(")  # comments, highlights and embeds
_LINK = "\x00"


def vault(
    campaign: Campaign, game: int | None, *, secrets: bool, draw: DrawArt
) -> Generator[float, None, Files]:
    """Yields the share that is done. Of several books, each has a folder."""
    entries = [one for one in games_in(campaign, game) if game_of_kind(one.kind).book]
    if not entries:
        where = "This campaign has no saga" if game is None else f"Game {game} is not a saga"
        raise CompanionError(f"{where}, so there is no book to export.")
    files: Files = {}
    names = _Names()
    for done, entry in enumerate(entries):
        table = Table.open(campaign, entry.number)
        folder = f"{entry.number} {_file_name(entry.summary.title)}/" * (len(entries) > 1)
        writer = _Writer(table.book(secrets=secrets), files, names, folder, entry.kind, draw)
        for share in writer.write(entry.summary.title):
            yield (done + share) / len(entries)
    return files


def _file_name(title: str) -> str:
    """Legal on every system, and with nothing that a link or a reader takes for markup."""
    name = " ".join(words_of(unicodedata.normalize("NFC", title), "-'’,"))
    name = name.encode()[:_LONGEST_NAME].decode(errors="ignore").strip("- ") or "Page"
    return f"Page {name}" if _DEVICES.match(name) else name


class _Names:
    """A link finds a file by its name alone, and some disks ignore case."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def new(self, title: str) -> str:
        name, number = (stem := _file_name(title)), 1
        while name.casefold() in self._taken:
            number += 1
            name = f"{stem} {number}"
        self._taken.add(name.casefold())
        return name


class _Writer:
    def __init__(
        self, book: Book, files: Files, names: _Names, folder: str, kind: str, draw: DrawArt
    ) -> None:
        self._book, self._files, self._folder = book, files, folder
        self._kind, self._draw, self._names = kind, draw, names
        self._groups = book.contents()
        self._pages = {key: names.new(page.title) for key, page in book.pages.items()}
        self._art: dict[str, str] = {}

    def write(self, title: str) -> Iterator[float]:
        book, contents = self._book, [f"# {_text(title)}"]
        pages = [p for p in book.pages.values() if p.kind != "notes" or book.count_on(p.key)]
        for done, listing in enumerate(pages):
            page = book.page(listing.key)
            assert page
            shelf = _file_name(listing.group.replace("&", "and") or f"{listing.kind.title()}s")
            path = f"{shelf}/{self._pages[listing.key]}.md"
            self._keep(path, "\n\n".join(filter(None, self._page(page))))
            yield done / len(pages)
        written = {page.key for page in pages}
        for group in self._groups:
            links = [self._link(i.title, i.key) for i in group.items if i.key in written]
            if links:
                contents += [f"## {_text(group.heading)}", "\n".join(f"- {one}" for one in links)]
        self._keep(f"{self._names.new('Contents')}.md", "\n\n".join(contents))

    def _keep(self, path: str, text: str) -> None:
        self._files[self._folder + path] = f"{text}\n".encode()

    def _page(self, page: PageView) -> Iterator[str]:
        item, book = page.item, self._book
        yield f"# {_text(item.title)}"
        yield self._face(item.key) or self._picture(item.picture, 200)
        yield " · ".join(filter(None, ["**Secret**" * item.secret, _text(page.over)]))
        yield self._line(book.spans(page.under, item.key))
        for part in page.lead:
            yield from self._part(part)
        if passages := book.on(item.key):
            yield "## Passages"
            yield from map(self._passage, passages)
        for part in page.parts:
            yield from self._part(part)

    def _part(self, part: PartView) -> Iterator[str]:
        yield f"## {_text(part.heading)}{' (secret)' * part.secret}"
        yield "\n".join(self._row(row, pictured=part.look == "pictures") for row in part.rows)

    def _row(self, row: RowView, *, pictured: bool) -> str:
        picture = f"{self._picture(row.icon, 120)} " if pictured else ""
        words = self._line(row.spans), _text(row.aside), "secret" * (row.shown is False)
        cause = f"\n  - {self._line(row.cause)}" if row.cause else ""
        return f"- {picture}{' · '.join(filter(None, words))}{cause}"

    def _passage(self, passage: PassageView) -> str:
        about = "Shown" if passage.shown else "Secret", "to read aloud" * (passage.kind == "aloud")
        lines: list[list[Span]] = [[]]
        for span in passage.spans:
            for place, words in enumerate(span.text.split("\n")):
                lines += [[]] * bool(place)
                lines[-1].append(Span(text=words, page=span.page))
        head = " · ".join(filter(None, [*about, _text(passage.about)]))
        body = (f"> {text}  " if (text := self._line(line)) else ">" for line in lines)
        return "\n".join([f"> **{head}**", ">", *body])

    def _line(self, spans: Sequence[Span]) -> str:
        links = (self._link(span.text, span.page) for span in spans if span.page)
        marked = "".join(_LINK if span.page else span.text.replace(_LINK, "") for span in spans)
        return re.sub(_LINK, lambda _: next(links), _text(marked))

    def _link(self, words: str, page: str) -> str:
        """Words that a link cannot hold stand before it."""
        name = self._pages[page]
        if words == name:
            return f"[[{name}]]"
        if _SAFE_IN_A_LINK.fullmatch(words):
            return f"[[{name}|{words}]]"
        return f"{_text(words)} ([[{name}]])"

    def _face(self, page: str) -> str:
        if (face := self._book.face(page)) is None:
            return ""
        photo = face.portrait.picture
        name = f"{self._pages[page]}.{'jpg' if photo else 'svg'}"
        data = face.portrait.jpeg if photo else bust_svg(face).encode()
        self._files[f"{self._folder}Pictures/{name}"] = data
        return f"![[{name}|200]]"

    def _picture(self, art: str, width: int) -> str:
        if art and art not in self._art:
            what = art.partition(":")[0]  # a photo's name goes on to hold the photo
            name = self._art[art] = f"{self._names.new(f'Picture of {what}')}.png"
            self._files[f"{self._folder}Pictures/{name}"] = self._draw(self._kind, art)
        return f"![[{self._art[art]}|{width}]]" if art else ""


def _text(words: str) -> str:
    return _OBSIDIAN.sub(r"\\\g<0>", plain(words))
