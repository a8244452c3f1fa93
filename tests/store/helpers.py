import sqlite3
from contextlib import closing

KEEP = 1000


class Clock:
    def __init__(self):
        self.time = 1_800_000_000.0

    def __call__(self):
        return self.time


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


async def write(store, room, *entries):
    """Create a room that holds `entries`."""
    for count, entry in enumerate(entries):
        await store.append(room, count, entries[count - 1] if count else b"", entry)
