"""Waiting: on a condition, or from a synchronous test on a coroutine."""

import asyncio
import inspect
import sys
import threading
import time
from functools import cache

PATIENCE = 30


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited too long"
        time.sleep(0.005)
    return result


async def until(condition):
    """`wait_for`, in an async test. The condition may be async too."""
    async with asyncio.timeout(PATIENCE):
        while True:
            result = condition()
            if await result if inspect.isawaitable(result) else result:
                return
            await asyncio.sleep(0.01)


class _Loop:
    """An event loop on a thread of its own, which lives as long as the tests."""

    def __init__(self):
        self.loop = asyncio.new_event_loop() if sys.platform == "win32" else _uvloop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self.loop).result(PATIENCE)


def _uvloop():
    import uvloop

    return uvloop.new_event_loop()


@cache
def loop_for(purpose):
    return _Loop()
