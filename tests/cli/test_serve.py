import sys

import pytest

from benchmarks.serving import ServerProcess
from reefloch.protocol.http import call
from tests.support import assert_mistake, reefloch


def test_a_second_server_on_the_same_data_points_to_the_first(tmp_path):
    with ServerProcess(tmp_path) as first:
        assert call(f"{first.url}healthz") == {"ready": True}
        assert_mistake(
            reefloch("serve", "--no-browser", "--database", first.database), f"running at {first.url}"
        )


@pytest.mark.skipif(sys.platform == "win32", reason="sends a Unix signal")
def test_a_guests_address_is_printed_with_its_qr_code_and_sigterm_stops_cleanly(tmp_path):
    with ServerProcess(tmp_path, "--public-url", "https://games.example") as server:
        call(f"{server.url}healthz")
        server.process.terminate()
        shown = server.process.stdout.read()
        assert server.process.wait(30) == 0
    assert "Friends can join at https://games.example/" in shown and len(shown.splitlines()) > 12
    assert server.log.read_text() == ""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--database", "mysql://db"], "SQLite"),
        (["serve", "--database", "notes.txt"], "not a database"),
        (["serve", "--public-url", "games.example"], "--public-url"),
        (["serve", "--port", "70000"], "--port"),
        (["recover", "--database", "notes.txt"], "no server is running"),
        (["recover", "ABCDEF"], "whose seat"),
    ],
)
def test_a_mistake_gets_one_line(arguments, cause, tmp_path):
    (tmp_path / "notes.txt").write_text("precious " * 100)
    assert_mistake(reefloch(*arguments, cwd=tmp_path), cause)
    assert (tmp_path / "notes.txt").read_text() == "precious " * 100
