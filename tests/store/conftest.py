import pytest

from matchnight.store import open_store
from tests.store.helpers import KEEP, Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def path(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
async def opened(clock, warnings):
    """Opens stores, and closes them when the test ends."""
    stores = []

    async def open_one(location, keep_seconds=KEEP):
        stores.append(
            await open_store(
                str(location), keep_seconds=keep_seconds, now=clock, warn=warnings.append
            )
        )
        return stores[-1]

    yield open_one
    for store in stores:
        await store.close()
