"""Reads and writes the faces that the players of one game have chosen."""

from companion.portraits.kit import Portrait
from companion.store import limits
from companion.store.game_log import GameLog


def read(log: GameLog) -> dict[str, Portrait]:
    sql = "select character, portrait from portraits where game = ? limit ?"
    rows = log.file.rows(sql, [log.number, limits.PORTRAITS.most + 1], each=limits.TEXT)
    if len(rows) > limits.PORTRAITS.most:
        raise limits.PORTRAITS.broken_by(log.file.path)
    try:
        return {
            key: Portrait.model_validate_json(limits.checked_json(text, log.file.path))
            for key, text in rows
        }
    except ValueError as error:
        raise log.file.damaged(f"a portrait in game {log.number} cannot be read") from error


def save(log: GameLog, key: str, portrait: Portrait | None) -> None:
    """Stores a chosen portrait, or forgets the choice if there is none."""
    with log.file.writing() as db:
        db.execute("delete from portraits where game = ? and character = ?", [log.number, key])
        if portrait:
            row = [log.number, key, portrait.model_dump_json()]
            db.execute("insert into portraits values (?, ?, ?)", row)
            limits.PORTRAITS.allow(db.table("portraits").count_where("game = ?", [log.number]))
