"""Opening the SQLite file: whose it is, and the lock that keeps it to one server."""

import os
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path

from matchnight.store import sqlite_schema as schema
from matchnight.store.store import CannotOpen

_ELSEWHERE = "choose another file with --store."


def open_file(location: str) -> tuple[sqlite3.Connection, ExitStack]:
    """The connection, in autocommit, and what closes it and gives up the lock."""
    try:
        path = Path(location).expanduser().resolve()
        if path.is_dir() or location.endswith(("/", os.sep)):
            raise CannotOpen(f"{path} is a folder. Name a file, such as {path / 'games.db'}.")
        # SQLite would take a file of one byte for empty, and write over it.
        if path.exists() and (not path.is_file() or path.stat().st_size == 1):
            raise CannotOpen(f"{path} is not a database. Please {_ELSEWHERE}")
        path.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as opened:
            db = opened.enter_context(closing(_connect(path, timeout=1)))
            _version(db, path)  # Leave nothing beside a file that is not ours.
            opened.enter_context(closing(_lock(path)))
            opened.callback(db.close)  # Before the lock goes.
            db.execute("PRAGMA journal_mode = WAL")
            db.execute("PRAGMA synchronous = FULL")
            if (version := _version(db, path)) < schema.VERSION:
                db.executescript(schema.upgrade(version))
            db.execute("REPLACE INTO probe VALUES (1, randomblob(1))")
            return db, opened.pop_all()
    except (sqlite3.Error, OSError, ValueError, RuntimeError) as error:
        raise CannotOpen(_explain(location, error)) from error


def primary_code(error: Exception) -> int:
    """SQLite's result code without its extended part, or 0 if the error is not SQLite's."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _connect(path: Path, timeout: float) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=timeout, isolation_level=None, check_same_thread=False)


def _version(db: sqlite3.Connection, path: Path) -> int:
    owner, version, tables = db.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if not (owner or version or tables):
        return 0
    if owner != schema.APPLICATION_ID:
        raise CannotOpen(f"{path} is another program's database. Please {_ELSEWHERE}")
    if version > schema.VERSION:
        raise CannotOpen(
            f"{path} was written by a newer Matchnight (schema {version}; this one reads "
            f"{schema.VERSION}). Upgrade Matchnight, or {_ELSEWHERE}"
        )
    return int(version)


def _lock(path: Path) -> sqlite3.Connection:
    """Hold a transaction on an empty file beside the database, which stays free for backups.

    SQLite's locks work on every system, and end with the process however it dies.
    """
    lock = _connect(path.with_name(f"{path.name}-lock"), timeout=0)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise CannotOpen(
            f"Another Matchnight is already using {path}. Stop it, or {_ELSEWHERE} "
            "Several servers can share their rooms only through Redis."
        ) from None
    return lock


def _explain(location: str, error: Exception) -> str:
    match primary_code(error):
        case sqlite3.SQLITE_NOTADB:
            return f"{location} is not a database. Please {_ELSEWHERE}"
        case sqlite3.SQLITE_CORRUPT:
            return f"{location} is damaged. Restore it from a backup, or {_ELSEWHERE}"
        case sqlite3.SQLITE_BUSY:
            return f"Another program has locked {location}. Close it, or {_ELSEWHERE}"
    cause = getattr(error, "strerror", None) or error
    return (
        f"Cannot write to {location} ({cause}). Check that you may write to the file and its "
        f"folder and that the disk has room, or {_ELSEWHERE}"
    )
