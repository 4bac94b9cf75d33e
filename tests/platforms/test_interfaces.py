"""The choice among a computer's addresses, with each system's interfaces and routes made up."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from reefloch.server.runtime import interfaces

WINDOWS = """IPv4-Routentabelle
Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.5     35
     192.168.56.0    255.255.255.0   Auf Verbindung      192.168.56.1    281
    192.168.137.0    255.255.255.0          On-link     192.168.137.1    281
"""
WINDOWS_WITH_VPN = """
          0.0.0.0          0.0.0.0    192.168.200.1    192.168.200.7      2
      203.0.113.7  255.255.255.255         10.0.0.1         10.0.0.5     36
"""
MACOS = """Internet:
Destination        Gateway            Flags               Netif Expire
default            10.8.0.1           UGScg               utun4
default            10.0.0.1           UGScIg                en5
default            link#20            UCSIg           bridge100      !
192.168.2.3        a:b:c:d:e:f        UHLWIi          bridge100   1178
"""
LINUX = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask
tun0\t00000000\t0100080A\t0003\t0\t0\t50\t00000000
eth0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000
wlan0\t000CA8C0\t00000000\t0001\t0\t0\t600\t00FFFFFF
"""
HOME = "10.0.0.5"
# The system, its routes, its interfaces, and the addresses to offer.
CASES = {
    "VirtualBox and a hotspot under plain names": (
        "win32",
        WINDOWS,
        {"Ethernet 2": "192.168.56.1", "LAN-Verbindung* 2": "192.168.137.1", "Ethernet": HOME},
        [HOME, "192.168.137.1", "192.168.56.1"],
    ),
    "Hyper-V": (
        "win32",
        WINDOWS,
        {"vEthernet (Default Switch)": "172.20.0.1", "vEthernet (External)": HOME},
        [HOME],
    ),
    "a VPN with the default route": (
        "win32",
        WINDOWS_WITH_VPN,
        {"Ethernet 3": "192.168.200.7", "Wi-Fi": HOME},
        [HOME, "192.168.200.7"],
    ),
    "a Mac that shares its connection": (
        "darwin",
        MACOS,
        {"utun4": "10.8.0.2", "bridge100": "192.168.2.1", "en5": HOME},
        [HOME, "192.168.2.1"],
    ),
    "Linux with a hotspot": (
        "linux",
        LINUX,
        {
            "lo": "127.0.0.1",
            "docker0": "172.17.0.1",
            "tun0": "10.8.0.2",
            "wlan0": "192.168.12.1",
            "eth0": HOME,
        },
        [HOME, "192.168.12.1"],
    ),
    "routes that cannot be read": (
        "win32",
        None,
        {"VirtualBox Host-Only Network": "192.168.56.1", "Ethernet": "192.168.1.9", "WLAN": HOME},
        [HOME, "192.168.1.9"],
    ),
    "no home network": ("linux", LINUX, {"down": HOME, "en0": "169.254.3.4", "eth0": "203.0.113.7"}, []),
}


@pytest.fixture(autouse=True)
def uncached():
    interfaces.ranked.cache_clear()
    yield
    interfaces.ranked.cache_clear()


@pytest.mark.parametrize(("system", "routes", "named", "expected"), CASES.values(), ids=CASES)
def test_the_address_with_a_gateway_comes_first(monkeypatch, system, routes, named, expected):
    def read(*command):
        if routes is None:
            raise FileNotFoundError
        return routes

    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=a)] for name, a in named.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "down") for n in named})
    monkeypatch.setattr(interfaces, "sys", SimpleNamespace(platform=system, byteorder="little"))
    monkeypatch.setattr(interfaces, "output_of", read)
    monkeypatch.setattr(interfaces, "LINUX_ROUTES", SimpleNamespace(read_text=read))
    assert interfaces.home_addresses() == expected
