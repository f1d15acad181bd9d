"""Who a browser is, the links that make it somebody, and where their notifications go."""

import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from nippon.app.storage import OPERATOR
from nippon.app.tokens import hashed, new_token
from nippon.server.problems import DiskError
from nippon.server.storage import sets
from nippon.server.storage.database import Database
from nippon.server.storage.schema import browsers, links, members, push_devices, settings

LINK_DAYS = 7
_DEVICE_LINK_SECONDS = 600


def cookie_names(database: Database) -> list[str]:
    """This server's first, and then those of the servers that a restore has joined with it."""
    own = database.setting("server", "")
    joined = sa.select(settings.c.value).where(settings.c.key.startswith("server-"))
    others = sorted({row.value for row in database.rows(joined)} - {own})
    return [f"nippon-{name}" for name in (own, *others)]


def person_of(database: Database, cookie: str, former: Sequence[str] = ()) -> str:
    """A browser that knew two joined servers keeps what it had on the one where it has no game."""
    own = hashed(cookie)
    rows = database.rows(sa.select(browsers.c.person).where(browsers.c.token_hash == own))
    person = next((row.person for row in rows), own)
    for other in {person_of(database, token) for token in former} - {person, OPERATOR}:
        if not database.rows(members.select().where(members.c.person == other).limit(1)):
            with suppress(DiskError):  # Reading must go on. The next start tries again.
                sets.hand_over(database, other, person)
                move_devices(database, other, person)
    return person


def new_cookie(database: Database, person: str) -> str:
    cookie = new_token()
    with database.writing() as connection:
        connection.execute(browsers.insert().values(token_hash=hashed(cookie), person=person))
    return cookie


def _link_key(token: str, *, for_device: bool) -> str:
    """The two kinds differ, so that neither can be used as the other."""
    return hashed("device", token) if for_device else hashed(token)


def new_link(database: Database, person: str, *, for_device: bool = False) -> str:
    """One from the command line lasts a week. One for a second device works once, and soon."""
    token, now = new_token(), time.time()
    key = _link_key(token, for_device=for_device)
    expires = now + (_DEVICE_LINK_SECONDS if for_device else LINK_DAYS * 86400)
    with database.writing() as connection:
        connection.execute(links.delete().where(links.c.expires < now))
        connection.execute(links.insert().values(token_hash=key, person=person, expires=expires))
    return token


def linked_person(database: Database, token: str, *, for_device: bool = False) -> str | None:
    key = _link_key(token, for_device=for_device)
    valid = sa.and_(links.c.token_hash == key, links.c.expires > time.time())
    return next((row.person for row in database.rows(links.select().where(valid))), None)


def use_device_link(database: Database, token: str) -> bool:
    """False if another browser was first."""
    with database.writing() as connection:
        used = links.delete().where(links.c.token_hash == _link_key(token, for_device=True))
        return bool(connection.execute(used).rowcount)


def move_browsers(database: Database, old: str, new: str) -> None:
    """A person's first browser has no row, since the hash of its cookie is the person."""
    with database.writing() as connection:
        connection.execute(browsers.update().where(browsers.c.person == old).values(person=new))
        first = database.insert(browsers).values(token_hash=old, person=new)
        connection.execute(first.on_conflict_do_nothing())


def everyone(database: Database) -> list[Any]:
    """Rows of person, games and updated, whoever played last first."""
    updated = sa.func.max(members.c.updated).label("updated")
    query = sa.select(members.c.person, sa.func.count().label("games"), updated)
    return database.rows(query.group_by(members.c.person).order_by(updated.desc()))


def add_device(
    database: Database, person: str, endpoint: str, subscription: str, keep: int
) -> None:
    device = {"person": person, "subscription": subscription, "created": time.time()}
    add = database.insert(push_devices).values(endpoint_hash=hashed(endpoint), **device)
    mine = push_devices.c.person == person
    newest = sa.select(push_devices.c.endpoint_hash).where(mine)
    newest = newest.order_by(push_devices.c.created.desc()).limit(keep)
    with database.writing() as connection:
        connection.execute(add.on_conflict_do_update(index_elements=["endpoint_hash"], set_=device))
        older = push_devices.c.endpoint_hash.not_in(newest)
        connection.execute(push_devices.delete().where(mine, older))


def remove_device(database: Database, person: str, endpoint: str) -> None:
    device = push_devices.c.endpoint_hash == hashed(endpoint)
    with database.writing() as connection:
        connection.execute(push_devices.delete().where(device, push_devices.c.person == person))


def move_devices(database: Database, old: str, new: str) -> None:
    with database.writing() as connection:
        connection.execute(
            push_devices.update().where(push_devices.c.person == old).values(person=new)
        )


def devices(database: Database, person: str) -> list[str]:
    query = sa.select(push_devices.c.subscription).where(push_devices.c.person == person)
    return [row.subscription for row in database.rows(query)]
