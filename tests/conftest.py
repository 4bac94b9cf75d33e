import gc
import socket

import pytest
from hypothesis import settings

from reefloch.games import installed_rulesets
from reefloch.server.runtime import network
from tests.support import plugins, shortcuts
from tests.support.server import HOME, serving
from tests.support.tables import InMemory, running

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The collector would spend a tenth of the tests' time walking the imported libraries."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_itemcollected(item):
    if "postgres" in item.fixturenames:
        item.add_marker("postgresql")


@pytest.fixture(scope="session", autouse=True)
def quick_servers():
    with (
        shortcuts.forked_workers(),
        shortcuts.brief_shutdowns(),
        shortcuts.unflushed_commits(),
        shortcuts.replayed_migrations("sqlite"),
    ):
        yield


@pytest.fixture(autouse=True)
def away_from_the_users_data(tmp_path, monkeypatch):
    for name in ("XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "data"))


@pytest.fixture
def with_dice(tmp_path_factory, monkeypatch):
    plugins.install(tmp_path_factory.mktemp("plugins"), monkeypatch, plugins.dice_entry_points())
    yield
    installed_rulesets.cache_clear()


@pytest.fixture
def database(tmp_path):
    return str(tmp_path / "tables.sqlite")


@pytest.fixture(scope="session")
def postgres_process():
    from testbed.postgres import PostgresProcess, find_programs
    from tests.support import missing

    if find_programs() is None:
        missing("PostgreSQL is not installed")
    with (
        PostgresProcess(fsync=False) as postgres,
        shortcuts.quick_heartbeats(),
        shortcuts.tolerated_silences(),
        shortcuts.replayed_migrations("postgres"),
    ):
        yield postgres


@pytest.fixture
def postgres(postgres_process):
    yield postgres_process
    postgres_process.empty_databases()


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.postgresql)])
def either_database(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "tables.sqlite")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def served(database, no_traceback):
    """A running server."""
    with serving(database) as served:
        yield served


@pytest.fixture
def app_server(database, tmp_path, no_traceback):
    """A running server, as the app starts it."""
    with serving(database, app_folder=tmp_path) as served:
        yield served


@pytest.fixture
def hosted(no_traceback):
    """Tables in memory."""
    with running(InMemory()) as hosted:
        yield hosted


@pytest.fixture(params=["memory", "sqlite", pytest.param("postgresql", marks=pytest.mark.postgresql)])
def any_host(request, database, no_traceback):
    """Tables in memory, and a running server on each database."""
    if request.param == "postgresql":
        database = request.getfixturevalue("postgres").new_database()
    with running(InMemory()) if request.param == "memory" else serving(database) as host:
        yield host


@pytest.fixture
def no_traceback(caplog):
    """Fails the test if it logs a traceback."""
    yield
    assert not [record.exc_text or record.msg for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def home_network(monkeypatch):
    try:
        socket.create_server((HOME, 0)).close()
    except OSError:
        pytest.skip("this system has one loopback address only")
    monkeypatch.setattr(network, "home_addresses", lambda: [HOME])
