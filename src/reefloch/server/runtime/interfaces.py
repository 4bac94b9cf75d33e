"""Finds this computer's addresses on home networks. It reads the system's tables, and contacts nothing."""

import re
import socket
import subprocess
import sys
from functools import lru_cache
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import NamedTuple

import psutil

# In the order in which home routers use them.
HOME_NETWORKS = [ip_network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# How interfaces' names begin. A phone on the Wi-Fi cannot reach a VPN.
VPN = ("tun", "tap", "utun", "ipsec", "wg", "ppp", "tailscale", "zt")
# Containers and virtual machines. With a gateway, one carries the real network, as Hyper-V's switch does.
VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "lxc",
    "lxd",
    "cni",
    "podman",
    "vmnet",
    "vmware",
    "vbox",
    "virtualbox",
)
WIFI = ("wl", "wi-fi", "wifi", "en0")

# Each finds a route that has a gateway, and its interface: by its address on Windows, and elsewhere by name.
# Any route counts, as a VPN may take over the default one.
WINDOWS_ROUTE = r"^ *(?:[\d.]+ +){2}(?P<gateway>[\d.]+) +(?P<interface>[\d.]+) +\d+ *$"
MACOS_ROUTE = r"^\S+ +(?P<gateway>[\d.]+) +UG\w* +(?:\d+ +\d+ +)?(?P<interface>\w+)"
LINUX_ROUTE = r"^(?P<interface>\S+)\t\w{8}\t(?!0{8})(?P<gateway>\w{8})\t"
LINUX_ROUTES = Path("/proc/net/route")


class Interface(NamedTuple):
    name: str
    address: str
    network: int  # its index in HOME_NETWORKS


def home_addresses() -> list[str]:
    """Returns the addresses at which phones might reach this computer, the likeliest first."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    interfaces = frozenset(
        Interface(name, address.address, index)
        for name, addresses in psutil.net_if_addrs().items()
        if name in up and not name.lower().startswith(VPN)
        for address in addresses
        if address.family == socket.AF_INET
        for index, network in enumerate(HOME_NETWORKS)
        if ip_address(address.address) in network
    )
    return list(ranked(interfaces))


@lru_cache(maxsize=1)  # reading the routes can start a program, so it waits until an address changes
def ranked(interfaces: frozenset[Interface]) -> tuple[str, ...]:
    """Puts interfaces with a gateway first, and the Wi-Fi first among those."""
    routed, ranks = gateways(), []
    for name, address, network in interfaces:
        has_gateway, is_virtual = name in routed or address in routed, name.lower().startswith(VIRTUAL)
        if has_gateway or not is_virtual:
            ranks.append((not has_gateway, not name.lower().startswith(WIFI), is_virtual, network, address))
    return tuple(dict.fromkeys(rank[-1] for rank in sorted(ranks)))


def gateways() -> dict[str, str]:
    """Returns each interface's first gateway, by the interface's name or address. It is empty if unsure."""
    try:
        if sys.platform == "win32":
            pattern, routes = WINDOWS_ROUTE, output_of("route", "print", "-4")
        elif sys.platform == "darwin":
            pattern, routes = MACOS_ROUTE, output_of("/usr/sbin/netstat", "-rn", "-f", "inet")
        else:
            pattern, routes = LINUX_ROUTE, LINUX_ROUTES.read_text()
    except (OSError, subprocess.SubprocessError):
        return {}
    found: dict[str, str] = {}
    for route in re.finditer(pattern, routes, re.MULTILINE):
        gateway = route["gateway"]
        if "." not in gateway:  # Linux writes the four bytes as one number, in the processor's order
            gateway = socket.inet_ntoa(int(gateway, 16).to_bytes(4, sys.byteorder))
        found.setdefault(route["interface"], gateway)
    return found


def output_of(*command: str) -> str:
    """Runs one of the system's programs, and returns what it prints."""
    no_window = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # or Windows would flash a console
    # Only the headings are translated, so any encoding will do.
    return subprocess.check_output(
        command, stdin=subprocess.DEVNULL, encoding="latin-1", timeout=2, creationflags=no_window
    )
