"""The ordinary tables: players, saved templates and settings."""

from collections.abc import Collection
from typing import TypeVar

import msgspec
from sqlalchemy import Connection, bindparam, delete, select, update
from sqlalchemy.dialects.sqlite import insert

from floorman.names import name_key
from floorman.storage.schema import players, settings, templates

T = TypeVar("T")

_BY_KEY = select(players.c.id, players.c.name).where(players.c.key == bindparam("key"))
_NEW = insert(players).returning(players.c.id)


class Players:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def enrol(self, name: str) -> tuple[int, str]:
        row = {"name": name, "key": name_key(name)}
        if known := self._connection.execute(_BY_KEY, row).first():
            return known.id, known.name
        return self._connection.execute(_NEW, row).scalar_one(), name

    def respell(self, player: int, name: str) -> None:
        self._connection.execute(update(players).where(players.c.id == player).values(name=name))

    def names(self, wanted: Collection[int], /) -> dict[int, str]:
        query = select(players.c.id, players.c.name).where(players.c.id.in_(wanted))
        return {row.id: row.name for row in self._connection.execute(query)}

    def everyone(self) -> list[str]:
        return list(self._connection.scalars(select(players.c.name).order_by(players.c.key)))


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
