"""Finds this computer's addresses on home networks. It reads the system's tables, and contacts nothing."""

import socket
from ipaddress import ip_address, ip_network
from typing import Any

import netifaces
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


def home_addresses() -> list[str]:
    """Returns the addresses at which phones might reach this computer.

    Those with a gateway come first, and the Wi-Fi first among them.
    """
    up, routed, ranks = {name for name, stats in psutil.net_if_stats().items() if stats.isup}, gateways(), []
    for name, addresses in psutil.net_if_addrs().items():
        is_virtual, is_wifi = name.lower().startswith(VIRTUAL), name.lower().startswith(WIFI)
        ranks += [
            (each.address not in routed, not is_wifi, is_virtual, index, each.address)
            for each in addresses
            if name in up and not name.lower().startswith(VPN) and each.family == socket.AF_INET
            for index, network in enumerate(HOME_NETWORKS)
            if ip_address(each.address) in network and (each.address in routed or not is_virtual)
        ]
    return list(dict.fromkeys(rank[-1] for rank in sorted(ranks)))


def gateways() -> dict[str, str]:
    """Returns the first gateway of each of this computer's addresses that has one. It is empty if unsure."""
    try:
        routes: Any = netifaces.gateways().get(netifaces.AF_INET, [])
        return {
            address["addr"]: gateway
            for gateway, interface, _ in reversed(routes)
            for address in netifaces.ifaddresses(interface).get(netifaces.AF_INET, [])
        }
    except (OSError, ValueError):  # as when an interface goes while it is being read
        return {}
