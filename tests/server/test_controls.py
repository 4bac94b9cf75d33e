"""What a server's owner can do from the page. A second loopback address plays the home network."""

import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from reefloch.client import TableError, create_table
from reefloch.protocol.http import call
from reefloch.protocol.links import Link
from reefloch.server.runtime import network
from tests.support.server import HOME, http, serving
from tests.support.tables import TIMEOUT

OUTSIDERS = [
    {"Host": "rebound.example"},
    {"X-Forwarded-For": "203.0.113.7"},
    {"Origin": "https://other.example"},
]


def at_home(served):
    return served.url.replace("127.0.0.1", HOME)


def answers_phones(served):
    try:
        return bool(call(f"{at_home(served)}healthz"))
    except TableError:
        return False


def test_the_owner_quits_the_app(app_server):
    assert app_server.call("api/reach")["owns_app"]
    assert app_server.call("api/quit", {}) == {"stopping": True}
    assert app_server.has_stopped()


def test_reefloch_serve_cannot_be_quit(served):
    assert not served.call("api/reach")["owns_app"]
    assert http(served, "POST", "/api/quit", "{}").status == 403


def test_an_app_with_a_public_address_cannot_be_quit(database, tmp_path):
    with serving(database, app_folder=tmp_path, public_url="https://games.example/") as served:
        assert http(served, "POST", "/api/quit", "{}").status == 403


@pytest.mark.parametrize("headers", OUTSIDERS, ids=str)
def test_guests_and_other_sites_are_refused_every_control(app_server, home_network, headers):
    app_server.call("api/reach", {})
    for path in ("/api/quit", "/api/reach/close", "/api/reach/switch", "/api/reach"):
        assert http(app_server, "POST", path, "{}", **headers).status == 403
    assert answers_phones(app_server)


def test_a_guest_is_offered_no_control(app_server, home_network):
    app_server.call("api/reach", {})
    reach = json.loads(http(app_server, "GET", "/api/reach", Host="reef.test").body)
    assert reach.pop("address") == at_home(app_server)
    assert reach == dict.fromkeys(["can_open", "can_close", "can_switch", "owns_app"], False)


def test_the_app_remembers_either_choice_about_phones(app_server, home_network):
    assert not answers_phones(app_server)
    for path, may_join in [("api/reach", True), ("api/reach/close", False)]:
        app_server.call(path, {})
        app_server.restart()
        assert answers_phones(app_server) == may_join
        assert app_server.call("api/reach")["can_close"] == may_join


def test_reefloch_serve_forgets_that_phones_may_join(served, home_network):
    assert served.call("api/reach", {})["can_close"]
    served.restart()
    assert not answers_phones(served)


def test_closing_disconnects_phones_and_can_be_undone(served, home_network):
    table = create_table(served.url, "lochness", 2)
    served.call("api/reach", {})
    with connect(Link.parse(table.replace("127.0.0.1", HOME)).socket, proxy=None) as phone:
        for _ in range(2):
            assert served.call("api/reach/close", {})["address"] is None
        with pytest.raises(ConnectionClosed):
            phone.recv(TIMEOUT)
    assert not answers_phones(served)
    served.call("api/reach", {})
    assert answers_phones(served)


def test_the_remembered_choice_waits_for_a_home_network(app_server, home_network, monkeypatch):
    app_server.call("api/reach", {})
    with monkeypatch.context() as away:
        away.setattr(network, "home_addresses", list)
        app_server.restart()
        assert app_server.call("api/reach").items() >= {"address": None, "can_close": True}.items()
    assert app_server.call("api/reach")["address"] == at_home(app_server)
    assert answers_phones(app_server)


def test_a_choice_that_cannot_be_stored_holds_for_now(database, home_network, tmp_path, caplog):
    with serving(database, app_folder=tmp_path / "deleted") as served:
        assert served.call("api/reach", {})["can_close"]
    assert "holds only until the app stops" in caplog.text
