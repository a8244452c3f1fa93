"""Where rooms are kept: a SQLite file for one process, or Redis for many."""

from matchnight.store.location import open_store
from matchnight.store.store import CannotOpen, Conflict, Damaged, Store, StoreDown

__all__ = ["CannotOpen", "Conflict", "Damaged", "Store", "StoreDown", "open_store"]
