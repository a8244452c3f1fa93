KEEP = 1000


class Clock:
    def __init__(self):
        self.time = 1_800_000_000.0

    def __call__(self):
        return self.time


async def write(store, room, *entries):
    """Create a room that holds `entries`."""
    for count, entry in enumerate(entries):
        await store.append(room, count, entries[count - 1] if count else b"", entry)
