"""Two real servers on PostgreSQL behind a real nginx, set up as docs/hosting/several-servers.md says."""

import re
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from types import SimpleNamespace

from testbed.server import ServerProcess
from tests.support import ROOT, missing

READ_TIMEOUT = 3  # seconds, in place of the page's 60


def configuration(folder, port, servers):
    page = (ROOT / "docs" / "hosting" / "several-servers.md").read_text("utf-8")
    (site,) = re.findall(r"```nginx\n(.*?)```", page, re.DOTALL)
    changes = {
        "listen 80;": f"listen 127.0.0.1:{port};",
        "proxy_read_timeout 60s;": f"proxy_read_timeout {READ_TIMEOUT}s;",
        "/var/log/nginx/reefloch.log": str(folder / "site.log"),
        **{f"127.0.0.1:{8001 + n}": server.url.split("/")[2] for n, server in enumerate(servers)},
    }
    for ours, theirs in changes.items():
        assert ours in site
        site = site.replace(ours, theirs)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    return f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}} http {{ {scratch} {site} }}"


@contextmanager
def club(folder, database):
    nginx = (
        shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin") or missing("nginx is not installed")
    )
    with ExitStack() as stack:
        reservation = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        port = reservation.getsockname()[1]
        url = f"http://127.0.0.1:{port}/games/"
        flags = ["--public-url", url, "--bot-pause", "0.005", "--ping", "0.5"]
        servers = [stack.enter_context(ServerProcess(folder, *flags, database=database)) for _ in range(2)]
        (folder / "nginx.conf").write_text(configuration(folder, port, servers))
        reservation.close()
        proxy = stack.enter_context(subprocess.Popen([nginx, "-c", folder / "nginx.conf", "-e", "stderr"]))
        stack.callback(proxy.kill)
        while proxy.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                break
            time.sleep(0.02)
        assert proxy.poll() is None, "nginx did not start"
        yield SimpleNamespace(url=url, servers=servers)
