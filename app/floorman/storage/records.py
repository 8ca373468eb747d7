"""The ordinary tables: players, saved templates and settings."""

import sqlite3
from collections.abc import Collection, Mapping
from typing import TypeVar

import msgspec
from sqlalchemy import Connection, Executable, bindparam, delete, select, update
from sqlalchemy.dialects.sqlite import insert

from floorman.names import name_key
from floorman.storage.schema import checksum, players, settings, templates

T = TypeVar("T")

_PLAYERS = select(players.c.id, players.c.name, players.c.checksum)
_BY_KEY = _PLAYERS.where(players.c.key == bindparam("key"))
_NEW = insert(players).returning(players.c.id)


class Players:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def enrol(self, name: str) -> tuple[int, str]:
        row = {"name": name, "key": name_key(name), "checksum": checksum([name])}
        if known := self._read(_BY_KEY, row):
            return known.popitem()
        return self._connection.execute(_NEW, row).scalar_one(), name

    def respell(self, player: int, name: str) -> None:
        change = update(players).values(name=name, checksum=checksum([name]))
        self._connection.execute(change.where(players.c.id == player))

    def names(self, wanted: Collection[int], /) -> dict[int, str]:
        return self._read(_PLAYERS.where(players.c.id.in_(wanted)))

    def everyone(self) -> list[str]:
        return list(self._read(_PLAYERS.order_by(players.c.key)).values())

    def _read(
        self, query: Executable, values: Mapping[str, object] | None = None
    ) -> dict[int, str]:
        rows = self._connection.execute(query, values).all()
        if any(row.checksum != checksum([row.name]) for row in rows):
            raise sqlite3.DatabaseError("a player's name does not match its checksum")
        return {row.id: row.name for row in rows}


def saved_templates(connection: Connection) -> list[str]:
    return list(connection.scalars(select(templates.c.toml).order_by(templates.c.key)))


def save_template(connection: Connection, name: str, toml: str) -> None:
    row = insert(templates).values(key=name_key(name), toml=toml)
    connection.execute(row.on_conflict_do_update(index_elements=["key"], set_={"toml": toml}))


def delete_template(connection: Connection, name: str) -> None:
    connection.execute(delete(templates).where(templates.c.key == name_key(name)))


def setting(connection: Connection, key: str, kind: type[T]) -> T | None:
    """None where it is unset. A setting that cannot be read is not worth refusing a library for."""
    text = connection.scalar(select(settings.c.value).where(settings.c.key == key))
    try:
        return msgspec.json.decode(text, type=kind) if text else None
    except msgspec.MsgspecError:
        return None


def set_setting(connection: Connection, key: str, value: object) -> None:
    text = msgspec.json.encode(value).decode()
    row = insert(settings).values(key=key, value=text)
    connection.execute(row.on_conflict_do_update(index_elements=["key"], set_={"value": text}))
