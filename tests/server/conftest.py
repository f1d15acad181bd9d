import pytest

from nippon.server.benchmarks.processes import Postgres
from tests.server.support import Running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, on SQLite. Each test brings its own people, so it sees only its own games."""
    running = Running(data=tmp_path_factory.mktemp("sqlite"))
    yield running
    running.close()


@pytest.fixture(scope="session")
def pair(postgres, tmp_path_factory):
    """Two servers on one PostgreSQL."""
    options = {"data": tmp_path_factory.mktemp("postgres"), "database": postgres.new_database()}
    servers = [Running(**options), Running(**options)]
    yield servers
    for running in servers:
        running.close()


@pytest.fixture(params=["sqlite", "postgresql"])
def backend(request):
    return request.param


@pytest.fixture
def either(backend, request):
    """The shared server on each database in turn."""
    if backend == "sqlite":
        return request.getfixturevalue("server")
    return request.getfixturevalue("pair")[0]


@pytest.fixture
def address(backend, request):
    """`--database` for an empty database of each kind in turn."""
    return None if backend == "sqlite" else request.getfixturevalue("postgres").new_database()


@pytest.fixture
def start(tmp_path):
    """Starts a server of the test's own."""
    started = []

    def start(**options):
        started.append(Running(**{"data": tmp_path / f"data-{len(started)}", **options}))
        return started[-1]

    yield start
    for running in started:
        running.close()
