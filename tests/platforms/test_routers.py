"""Telling networks apart by their routers, with each system's tables made up."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from reefloch.server.runtime import interfaces, routers

HOME, HOTSPOT, ROUTER = "192.168.1.5", "192.168.12.1", "3c:a6:2f:01:0b:9e"
# Each system's name for the interface, and its neighbours. The router is listed last.
SYSTEMS = {
    "linux": (
        "wlan0",
        """IP address       HW type     Flags       HW address            Mask     Device
192.168.1.1      0x1         0x2         aa:aa:aa:aa:aa:aa     *        eth0
192.168.1.10     0x1         0x2         bb:bb:bb:bb:bb:bb     *        wlan0
192.168.1.1      0x1         0x2         3c:a6:2f:01:0b:9e     *        wlan0
""",
    ),
    "darwin": (
        "en0",
        """? (192.168.1.1) at aa:aa:aa:aa:aa:aa on en5 ifscope [ethernet]
? (192.168.1.10) at bb:bb:bb:bb:bb:bb on en0 ifscope [ethernet]
? (192.168.1.1) at 3c:a6:2f:1:b:9e on en0 ifscope [ethernet]
""",
    ),
    "win32": (
        "WLAN",
        """Schnittstelle: 192.168.1.5 --- 0xb
  Internetadresse       Physische Adresse     Typ
  192.168.1.10          bb-bb-bb-bb-bb-bb     dynamisch
  192.168.1.1           3c-a6-2f-01-0b-9e     dynamisch
""",
    ),
}


def found(monkeypatch, system, old="", new=""):
    """Returns the routers of a computer that also has a hotspot, with one change to its neighbours."""
    name, neighbours = SYSTEMS[system]

    def read_neighbours():
        if new is None:
            raise FileNotFoundError
        return neighbours.replace(old, new)

    named = {name: HOME, "ap0": HOTSPOT}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=a)] for name, a in named.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(interfaces, "gateways", lambda: {HOME: "192.168.1.1"})
    monkeypatch.setattr(routers, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(routers, "_output_of", lambda *command: read_neighbours())
    monkeypatch.setattr(routers, "LINUX_NEIGHBOURS", SimpleNamespace(read_text=read_neighbours))
    return routers.routers_of([HOME, HOTSPOT])


@pytest.mark.parametrize("system", SYSTEMS)
def test_the_router_is_the_gateway_on_that_interface(monkeypatch, system):
    assert found(monkeypatch, system) == {HOME: ROUTER, HOTSPOT: None}


UNKNOWN = {
    "no answer yet": ("darwin", "3c:a6:2f:1:b:9e", "(incomplete)"),
    "no answer any more": ("linux", "0x2         3c", "0x0         3c"),
    "an address that every VRRP router has": ("linux", ROUTER, "00:00:5e:00:01:01"),
    "no program to ask": ("win32", "", None),
}


@pytest.mark.parametrize("change", UNKNOWN.values(), ids=UNKNOWN)
def test_a_router_that_cannot_be_told_from_others_is_unknown(monkeypatch, change):
    assert found(monkeypatch, *change)[HOME] is None
