"""Addresses in invitations. A second loopback address plays the home network."""

from types import SimpleNamespace

import pytest

from reefloch.client import TableError, create_table, join
from reefloch.protocol.http import call
from reefloch.server.runtime import network
from tests.support.server import HOME, OTHER_HOME, http, serving
from tests.support.tables import HOST

NEW_TABLE = {"game": "lochness", "bots": [None, None], "key": HOST}


def test_a_loopback_server_gives_no_link_until_it_is_opened_to_the_home_network(served, home_network):
    assert served.call("api/reach").items() >= {"address": None, "can_open": True}.items()
    assert served.call("api/tables", NEW_TABLE)["link"] is None
    address = served.url.replace("127.0.0.1", HOME)
    for _ in range(2):
        assert served.call("api/reach", {}).items() >= {"address": address, "can_open": False}.items()
    with join(create_table(served.url, "lochness", 2, bots={1: "easy"}), "Ann") as seat:
        assert seat.link.startswith(address)
        assert seat.wait_for_turn().legal_moves


def test_the_owner_goes_round_the_computers_addresses_and_guests_stay(served, home_network, monkeypatch):
    assert not served.call("api/reach", {})["can_switch"]
    monkeypatch.setattr(network, "home_addresses", lambda: [HOME, OTHER_HOME])
    first, second = (served.url.replace("127.0.0.1", home) for home in (HOME, OTHER_HOME))
    assert served.call("api/reach").items() >= {"address": first, "can_switch": True}.items()
    assert served.call("api/reach/switch", {})["address"] == second
    assert served.call("api/tables", NEW_TABLE)["link"].startswith(second)
    assert call(first + "healthz") == call(second + "healthz")
    assert served.call("api/reach/switch", {})["address"] == first
    served.call("api/reach/close", {})
    assert served.call("api/reach/switch", {}).items() >= {"address": None, "can_switch": False}.items()


@pytest.mark.parametrize("headers", [{"Host": "rebound.example"}, {"X-Forwarded-For": "203.0.113.7"}])
def test_only_this_computer_can_open_the_server(served, home_network, headers):
    assert http(served, "POST", "/api/reach", "{}", **headers).status == 403
    assert served.call("api/reach")["address"] is None


def test_with_no_home_network_opening_says_so(served, monkeypatch):
    monkeypatch.setattr(network, "home_addresses", list)
    with pytest.raises(TableError, match="not on a home network"):
        served.call("api/reach", {})


def test_a_server_on_all_interfaces_invites_to_the_home_address(home_network):
    listener = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 8001))
    reach = network.Network(listener, None, print)
    assert (reach.local_address, reach.guest_address) == ("http://127.0.0.1:8001/", f"http://{HOME}:8001/")


def test_links_use_the_public_url_also_for_a_host_on_localhost(tmp_path):
    with serving(tmp_path / "tables.sqlite", public_url="https://games.example/reef/") as served:
        invitation = served.call("api/tables", NEW_TABLE)
        assert invitation["link"] == f"https://games.example/reef/#t={invitation['id']}"
        assert served.raw_socket(invitation["id"], origin="https://games.example").response.status_code == 101


def test_a_busy_default_port_gives_way_to_the_next_and_a_chosen_one_does_not(monkeypatch):
    with network.listen("127.0.0.1", 0) as busy:
        port = busy.getsockname()[1]
        monkeypatch.setattr(network, "USUAL_PORTS", range(port, port + 50))
        with network.listen("127.0.0.1", None) as taken:
            assert taken.getsockname()[1] > port
        with pytest.raises(OSError, match="in use"):
            network.listen("127.0.0.1", port)
