"""Tells networks apart by their routers' hardware addresses, as most homes use the same IP addresses.

It reads the system's tables, and contacts nothing.
"""

import re
import subprocess
import sys
from pathlib import Path

import psutil

from reefloch.server.runtime import interfaces

LINUX_NEIGHBOURS = Path("/proc/net/arp")
HARDWARE_ADDRESS = re.compile(r"\b[0-9a-f]{1,2}(?:[:-][0-9a-f]{1,2}){5}\b", re.IGNORECASE)
# How the addresses begin that many networks share: none at all, and those of VRRP, HSRP and GLBP.
SHARED = ("00:00:00:00:00:00", "ff:ff:ff", "00:00:5e", "00:00:0c:07:ac", "00:00:0c:9f:f", "00:07:b4")


def routers_of(addresses: list[str]) -> dict[str, str | None]:
    """Returns the router behind each of this computer's addresses, or None where it cannot tell."""
    names = {each.address: name for name, found in psutil.net_if_addrs().items() for each in found}
    gateways = interfaces.gateways()
    routers: dict[str, str | None] = dict.fromkeys(addresses)
    for address in routers.keys() & gateways.keys():
        interface = address if sys.platform == "win32" else names.get(address, "")
        routers[address] = _hardware_address(gateways[address], interface)
    return routers


def _hardware_address(gateway: str, interface: str) -> str | None:
    for line in _neighbours(interface):
        if gateway in re.split(r"[\s()]+", line) and (found := HARDWARE_ADDRESS.search(line)):
            # macOS leaves out leading zeros, and Windows writes hyphens.
            router = ":".join(part.zfill(2) for part in re.split("[:-]", found[0].lower()))
            return None if router.startswith(SHARED) else router
    return None


def _neighbours(interface: str) -> list[str]:
    """Returns the lines of the system's ARP table for one interface."""
    try:
        if sys.platform == "win32":
            return _output_of("arp", "-a", "-N", interface).splitlines()
        if sys.platform == "darwin":
            table = _output_of("/usr/sbin/arp", "-an")
        else:
            table = LINUX_NEIGHBOURS.read_text()
    except (OSError, subprocess.SubprocessError):
        return []
    # Linux goes on listing a neighbour that has stopped answering, with the flags 0x0.
    return [line for line in table.splitlines() if interface in line.split() and "0x0" not in line.split()]


def _output_of(*command: str) -> str:
    """Runs one of the system's programs, and returns what it prints."""
    no_window = getattr(subprocess, "CREATE_NO_WINDOW", 0)  # or Windows would flash a console
    # Only the headings are translated, so any encoding will do.
    return subprocess.check_output(
        command, stdin=subprocess.DEVNULL, encoding="latin-1", timeout=2, creationflags=no_window
    )
