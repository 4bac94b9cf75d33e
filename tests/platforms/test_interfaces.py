"""The choice among a computer's addresses, with its interfaces and gateways made up."""

import socket
from types import SimpleNamespace

import netifaces
import psutil
import pytest

from reefloch.server.runtime import interfaces

HOME = "10.0.0.5"
# The interfaces, those of them that have a gateway, and the addresses to offer.
CASES = {
    "VirtualBox and a hotspot under plain names": (
        {"Ethernet 2": "192.168.56.1", "LAN-Verbindung* 2": "192.168.137.1", "Ethernet": HOME},
        ["Ethernet"],
        [HOME, "192.168.137.1", "192.168.56.1"],
    ),
    "Hyper-V": (
        {"vEthernet (Default Switch)": "172.20.0.1", "vEthernet (External)": HOME},
        ["vEthernet (External)"],
        [HOME],
    ),
    "a VPN under a plain name": (
        {"Ethernet 3": "192.168.200.7", "Wi-Fi": HOME},
        ["Ethernet 3", "Wi-Fi"],
        [HOME, "192.168.200.7"],
    ),
    "a Mac that shares its connection": (
        {"utun4": "10.8.0.2", "bridge100": "192.168.2.1", "en5": HOME},
        ["utun4", "en5"],
        [HOME, "192.168.2.1"],
    ),
    "Linux with a hotspot": (
        {
            "lo": "127.0.0.1",
            "docker0": "172.17.0.1",
            "tun0": "10.8.0.2",
            "wlan0": "192.168.12.1",
            "eth0": HOME,
        },
        ["tun0", "eth0"],
        [HOME, "192.168.12.1"],
    ),
    "routes that cannot be read": (
        {"VirtualBox Host-Only Network": "192.168.56.1", "Ethernet": "192.168.1.9", "WLAN": HOME},
        None,
        [HOME, "192.168.1.9"],
    ),
    "no home network": ({"down": HOME, "en0": "169.254.3.4", "eth0": "203.0.113.7"}, ["eth0"], []),
}


@pytest.mark.parametrize(("named", "routed", "expected"), CASES.values(), ids=CASES)
def test_the_address_with_a_gateway_comes_first(monkeypatch, named, routed, expected):
    def gateways():
        if routed is None:
            raise OSError("Unable to obtain routing table.")
        return {"default": {}, netifaces.AF_INET: [("10.0.0.1", name, False) for name in routed]}

    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=a)] for name, a in named.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "down") for n in named})
    monkeypatch.setattr(netifaces, "gateways", gateways)
    monkeypatch.setattr(netifaces, "ifaddresses", lambda name: {netifaces.AF_INET: [{"addr": named[name]}]})
    assert interfaces.home_addresses() == expected
