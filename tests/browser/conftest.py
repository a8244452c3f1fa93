import os

import pytest

from tests import needs
from tests.browser.devices import Party, chromium
from tests.serving import Server


@pytest.fixture(scope="module")
def browser():
    """For one module at a time: Playwright's event loop would be in the way of async tests."""
    # The headless shell takes a quarter less time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with chromium(os.environ.get("CHROMIUM") or needs.program("chromium", *names)) as started:
        yield started


@pytest.fixture
def party(browser):
    with Server() as server:
        party = Party(browser, server, reduced_motion="reduce")
        yield party
        party.close()
    assert party.faults == []
