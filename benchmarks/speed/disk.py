"""How long the disk itself makes a commit wait. No durable server can be quicker."""

import os
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Event

from .load import Tally

_GAP_SECONDS = 0.02
_PAGE = bytes(4096)


@contextmanager
def watching(folder: Path) -> Iterator[Tally]:
    """Syncs a page at a steady rate until the block ends. Each counts from when it was due."""
    tally, done = Tally(), Event()

    def watch() -> None:
        with (folder / "page").open("wb", buffering=0) as file:
            due = time.perf_counter()
            while not done.wait(max(0, due - time.perf_counter())):
                file.seek(0)
                file.write(_PAGE)
                getattr(os, "fdatasync", os.fsync)(file.fileno())
                tally.latencies_ms.append((time.perf_counter() - due) * 1000)
                due += _GAP_SECONDS

    with ThreadPoolExecutor(1) as thread:
        watched = thread.submit(watch)
        try:
            yield tally
        finally:
            done.set()
        watched.result()
