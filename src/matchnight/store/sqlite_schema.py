"""The tables of the SQLite file.

Entries lie in the order of their writing, each pointing to its room's one before. So a commit
writes about two pages however many rooms share it. Sorted by room, it would write one for each.
"""

APPLICATION_ID = int.from_bytes(b"Mngt")
VERSION = 2

_LOGS = """
CREATE TABLE rooms (room TEXT NOT NULL UNIQUE, last INTEGER NOT NULL, active_at REAL NOT NULL);
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, previous INTEGER,
    room TEXT NOT NULL, number INTEGER NOT NULL, at REAL NOT NULL, entry BLOB NOT NULL
);
CREATE VIEW appends AS SELECT room, number, at, entry FROM entries;
CREATE TRIGGER append INSTEAD OF INSERT ON appends BEGIN
    INSERT INTO entries VALUES (
        NULL, (SELECT last FROM rooms WHERE room = new.room),
        new.room, new.number, new.at, new.entry
    );
    INSERT INTO rooms VALUES (new.room, last_insert_rowid(), new.at)
        ON CONFLICT (room) DO UPDATE SET last = excluded.last, active_at = excluded.active_at;
END;
"""

# By the version that a file has. A new file has 0.
_UPGRADES = {
    0: f"""
        {_LOGS}
        CREATE TABLE probe (id INTEGER PRIMARY KEY, filler BLOB);
        PRAGMA application_id = {APPLICATION_ID};
    """,
    1: f"""
        DROP TRIGGER room_begins;
        DROP TABLE rooms;
        ALTER TABLE entries RENAME TO sorted;
        {_LOGS}
        INSERT INTO appends SELECT room, number, at, entry FROM sorted ORDER BY room, number;
        DROP TABLE sorted;
    """,
}


def upgrade(version: int) -> str:
    """The script that brings an older file up to date, wholly or not at all."""
    return f"BEGIN; {_UPGRADES[version]} PRAGMA user_version = {VERSION}; COMMIT;"
