"""The book and a seat's notes on its phone: what it is sent of them, and what it may change."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from typing import Any

from companion.hands.commands import require_same_game
from companion.hands.messages import Browse, ChangePage, ChangePassage, WritePassage
from companion.hands.rendering import Painter
from companion.hands.socket import Json
from companion.portraits.busts import Bust
from companion.portraits.svg import bust_svg
from companion.rules.seats import Seat
from companion.rules.sheets import PageAtHand
from companion.table.book.book import Book
from companion.table.book.views import Item
from companion.table.passages import Passages, notes_page
from companion.table.table import Table

_AT_FIRST, _EACH_MORE = 8, 40  # rows of a list, passages or hits


def write(table: Table[Any], seat: Seat, asked: WritePassage | ChangePassage | ChangePage) -> None:
    require_same_game(table, asked)
    passages = table.passages(seat)
    match asked:
        case WritePassage():
            passages.write(asked.page, asked.key, asked.text, asked.kind)
            if asked.finished:
                passages.finish(asked.key)
        case ChangePassage(how="take down") | ChangePage(how="take down"):
            if table.tv.key == asked.key:
                table.tv.take_down()
        case ChangePassage():
            _change_passage(passages, asked)
        case ChangePage():
            _change_page(table.book(seat), asked)


def _change_passage(passages: Passages, asked: ChangePassage) -> None:
    match asked.how:
        case "show":
            passages.show(asked.key)
        case "show on tv":
            passages.show_on_tv(asked.key)
        case "hide":
            passages.hide(asked.key)
        case "hand on":
            passages.hand_on(asked.key, Seat(asked.to))
        case "delete":
            passages.delete(asked.key)
        case "bring back":
            passages.bring_back(asked.key)


def _change_page(book: Book, asked: ChangePage) -> None:
    match asked.how:
        case "name" if asked.key:
            book.rename_page(asked.key, asked.title, asked.kind)
        case "name":
            book.make_page(asked.title, asked.kind)
        case "show on tv":
            book.show_page_on_tv(asked.key)
        case "hide":
            book.hide_page(asked.key)
        case "delete":
            book.delete_page(asked.key)
        case "bring back":
            book.bring_page_back(asked.key)


def notes(table: Table[Any], seat: Seat) -> Json:
    written = _written(table.passages(seat), notes_page(seat), None)
    return {"say": "notes", "game": table.number, "seat": seat, "written": written}


def at_hand(table: Table[Any], seat: Seat, pages: Iterable[PageAtHand]) -> Json:
    passages = table.passages(seat)
    written = {one.page: _written(passages, one.page, None) for one in pages}
    return {"say": "at hand", "game": table.number, "seat": seat, "written": written}


def shown(table: Table[Any], seat: Seat, asked: Browse, painter: Painter) -> Iterator[Json]:
    """The pictures go apart from the words, so that typing does not send them again."""
    book, most = table.book(seat), _AT_FIRST + _EACH_MORE * asked.more
    news: Json = {"say": "book", "game": table.number, "seat": seat, "asked": asked.model_dump()}
    items: list[Item] = []
    art: dict[str, bool] = {}  # and whether each is an icon
    if page := book.page(asked.page, most):
        news["page"] = page.model_dump()
        news["under"] = [span.model_dump() for span in book.spans(page.under, asked.page)]
        news["written"] = _written(book, asked.page, most)
        items = [page.item]
        parts = *page.lead, *page.parts
        art = {row.icon: part.look != "pictures" for part in parts for row in part.rows}
        art[page.item.picture] = False
    elif asked.sought.strip():
        news["found"] = book.search(asked.sought, 2 * most).model_dump()
    else:
        contents = book.contents()
        news["contents"] = [group.model_dump() for group in contents]
        news["deleted"] = [{"key": p.key, "title": p.title} for p in book.deleted_pages()[-1:]]
        items = [one for group in contents for one in group.items if one.kind in ("god", "hero")]
    yield {
        "say": "book pictures",
        "faces": {one.key: _face(face) for one in items if (face := book.face(one.key))},
        "art": {
            name: _address("png", painter.book_art(table.game.kind, name, square=icon))
            for name, icon in art.items()
            if name
        },
    }
    yield news


def _written(passages: Passages, page: str, most: int | None) -> Json:
    listed = passages.on(page, most)
    return {
        "page": page,
        "passages": [one.model_dump() for one in listed],
        "earlier": passages.count_on(page) - len(listed),
        "writable": passages.may_write_on(page),
        "deleted": next((one.key for one in reversed(passages.deleted_from(page))), ""),
        "heirs": list(passages.heirs.items()),
    }


def _face(face: Bust) -> str:
    if face.portrait.picture:
        return _address("jpeg", face.portrait.jpeg)
    return _address("svg+xml", bust_svg(face).encode())


def _address(kind: str, picture: bytes) -> str:
    """It holds the picture itself, so a secret page's has no address on the server."""
    return f"data:image/{kind};base64,{b64encode(picture).decode()}"
