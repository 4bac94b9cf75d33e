import gc
import logging
import signal
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated
from urllib.parse import urlsplit

import typer

from reefloch._engine import ENGINE
from reefloch.core.errors import InvalidOptions
from reefloch.core.text import quoted
from reefloch.protocol.links import with_slash

if TYPE_CHECKING:
    from reefloch.server.network import Network

BOT_PAUSE = 0.1  # the page adds its own, slower pace
FULL_COLLECTION_EVERY = 500  # middle collections; Python's own choice is 10

Database = Annotated[
    str | None,
    typer.Option(metavar="URL", help="A SQLite file, as sqlite:///PATH. By default in your data folder."),
]


def serve(
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on your home network join.")] = False,
    host: Annotated[str | None, typer.Option(help="The address to listen on. By default, loopback.")] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="By default 8000, or the next free.")
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address for invitations.")
    ] = None,
    database: Database = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Don't open the browser.")] = False,
    bot_pause: Annotated[float, typer.Option(min=0, max=60, hidden=True)] = BOT_PAUSE,
) -> None:
    """Open a table in the browser."""
    # Imported here, as they take a second that other commands need not pay.
    import asyncio

    from reefloch.server.home import AlreadyRunning, Home
    from reefloch.server.network import EVERYWHERE, LOOPBACK, allow_many_sockets
    from reefloch.server.server import Settings, open_server

    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    allow_many_sockets()
    host = host or (EVERYWHERE if lan else LOOPBACK)
    settings = Settings(Home(database), host, port, _web_address(public_url), bot_pause)
    try:
        with open_server(settings) as server:
            for stop in (signal.SIGINT, signal.SIGTERM):
                signal.signal(stop, lambda *_: server.stop())
            _make_pauses_rare()
            asyncio.run(server.run(lambda: _greet(server.network, lan, not no_browser)))
    except AlreadyRunning as error:
        if error.address and not no_browser:
            webbrowser.open(error.address)
        raise


def _make_pauses_rare() -> None:
    """A full garbage collection stops a server with 2,000 sockets for half a second, and finds little."""
    gc.freeze()
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, FULL_COLLECTION_EVERY)


def _web_address(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and not (parts.query or parts.fragment):
            return with_slash(url)
    raise InvalidOptions(f"--public-url must look like https://games.example.org/, not {quoted(url)}")


def _greet(network: "Network", lan: bool, open_browser: bool) -> None:
    print(f"Reef & Loch is running at {network.local_address} ({ENGINE}). Press Ctrl-C to stop.")
    if address := network.guest_address:
        import segno

        print(f"Friends can join at {address}")
        segno.make_qr(address).terminal(compact=sys.stdout.encoding.lower().startswith("utf"))
    elif lan:
        print("No home network was found, so only this computer can join for now.")
    sys.stdout.flush()
    if open_browser:  # on a thread, as a text-mode browser would not return
        threading.Thread(target=webbrowser.open, args=[network.local_address], daemon=True).start()
