"""Where the server listens, and the address at which guests can reach it."""

import errno
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address, ip_network

import psutil

from reefloch.tables.refusal import Refusal

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
OPEN_FILES = 12_000  # a little more than the limit on sockets
USUAL_PORTS = range(8000, 8100)
# In the order in which home routers use them.
HOME_NETWORKS = [ip_network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
# Interfaces of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach.
VIRTUAL = (
    *("docker", "br-", "veth", "virbr", "lxc", "lxd", "cni", "podman", "bridge", "vmnet", "vmware"),
    *("vbox", "virtualbox", "tun", "tap", "utun", "wg", "ppp", "tailscale", "zt"),
)


def home_address() -> str | None:
    """Returns this computer's address on the home network. It reads the interfaces, and contacts nothing."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    addresses = [
        ip_address(address.address)
        for name, addresses in psutil.net_if_addrs().items()
        if name in up and not name.lower().startswith(VIRTUAL)
        for address in addresses
        if address.family == socket.AF_INET
    ]
    return next((str(a) for network in HOME_NETWORKS for a in addresses if a in network), None)


def is_loopback(host: str | None) -> bool:
    try:
        return host == "localhost" or ip_address(host or "").is_loopback
    except ValueError:
        return False


def listen(host: str, port: int | None) -> socket.socket:
    """Opens a listening socket. With no port, it takes the first free one of the usual ones."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in USUAL_PORTS if port is None else [port]:
        try:
            bound = socket.create_server((host, candidate), family=family, dualstack_ipv6=host == "::")
        except (OSError, ValueError, TypeError) as error:
            cause = "the port is in use" if getattr(error, "errno", 0) == errno.EADDRINUSE else str(error)
            if port is not None or getattr(error, "errno", 0) not in (errno.EADDRINUSE, errno.EACCES):
                break
        else:
            # asyncio turns off Nagle's 40 ms delay only on sockets that say that they are TCP.
            return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())
    raise OSError(f"cannot listen on {host}, port {candidate}: {cause}")


def allow_many_sockets() -> None:
    """Raises this process's limit on open files, which many systems start at only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


class Network:
    """Knows the server's addresses, and can open a loopback server to the home network."""

    def __init__(
        self, listener: socket.socket, public_url: str | None, also_serve: Callable[[socket.socket], None]
    ) -> None:
        self.public_url = public_url
        self._host, self._port = listener.getsockname()[:2]
        self._everywhere = ip_address(self._host).is_unspecified
        self._also_serve = also_serve
        self._opened: set[str] = set()

    @property
    def local_address(self) -> str:
        return _url(LOOPBACK if self._everywhere else self._host, self._port)

    @property
    def guest_address(self) -> str | None:
        """The address at which guests reach the server, if any. It is not cached, as laptops move."""
        if self.public_url:
            return self.public_url
        if not self._everywhere and not is_loopback(self._host):
            return self.local_address
        home = home_address() if self._everywhere or self._opened else None
        return _url(home, self._port) if home and (self._everywhere or home in self._opened) else None

    def open_to_home(self) -> None:
        """Listens on the home network too, unless guests can reach the server already."""
        if self.guest_address:
            return
        home = home_address()
        if home is None:
            raise Refusal("no_network")
        try:
            self._also_serve(listen(home, self._port))
        except OSError as error:
            raise Refusal("cannot_open", cause=str(error)) from None
        self._opened.add(home)

    def forget_opened(self) -> None:
        """Stops offering the addresses that `open_to_home` added, as the server is closing them."""
        self._opened.clear()
