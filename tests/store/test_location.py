import subprocess
import sys

import pytest

from matchnight.store import CannotOpen


@pytest.mark.parametrize(
    "location", ["postgres://u:hunter2@127.0.0.1/x", "reddis://:hunter2@", " "]
)
async def test_what_is_neither_path_nor_redis_is_refused(location, opened, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(CannotOpen, match="redis:// or rediss://") as refusal:
        await opened(location)
    assert "hunter2" not in str(refusal.value)
    assert list(tmp_path.iterdir()) == []


async def test_a_missing_redis_package_is_named_with_its_remedy(redis, opened, monkeypatch):
    monkeypatch.setitem(sys.modules, "redis", None)
    with pytest.raises(CannotOpen, match=r"pip install '\.\[redis\]'"):
        await opened(redis.url)


def test_redis_is_not_imported_until_it_is_needed():
    check = "import sys, matchnight.store; print('redis' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "False"
