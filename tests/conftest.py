import pytest
from hypothesis import settings

from tests.server.harness import serving

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")


@pytest.fixture(autouse=True)
def away_from_the_users_data(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture
def served(tmp_path, caplog):
    """A running server. The test fails if it logs a traceback."""
    with serving(tmp_path) as served:
        yield served
    assert not [record.exc_text or record.msg for record in caplog.get_records("call") if record.exc_info]
