import os

import pytest
from hypothesis import HealthCheck, settings

from tests.redis_server import RedisServer
from tests.serving import Server

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def server():
    with Server() as server:
        yield server


@pytest.fixture
def redis():
    with RedisServer() as redis:
        yield redis


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("MATCHNIGHT_TESTS_REQUIRE_ALL"):
        report.outcome = "failed"
    return report
