"""Serves the installed package, fetches every file of the page, plays each game, and studies one."""

import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import reefloch
from reefloch.bots import LEVELS
from reefloch.client import create_table, join
from reefloch.games import RULESETS

ROOT = Path(sys.argv[1])
sys.path.append(str(ROOT))

from testbed.server import ServerProcess  # noqa: E402

assert not Path(reefloch.__file__).is_relative_to(ROOT)
with tempfile.TemporaryDirectory() as folder, ServerProcess(Path(folder), "--bot-pause", "0") as server:
    web = ROOT / "src" / "reefloch" / "web"
    for path in filter(Path.is_file, web.rglob("*")):
        with build_opener(ProxyHandler({})).open(server.url + path.relative_to(web).as_posix()) as reply:
            assert reply.read(), path
    for name in RULESETS:
        bot = reefloch.make_bot(LEVELS[-1], playouts=8)
        with join(create_table(server.url, name, 3, bots={1: "easy", 2: "medium"}), "Ann") as seat:
            while view := seat.wait_for_turn():
                seat.play(bot.choose(view))
            print(name, "won by", seat.view().as_dict()["winners"])
    study = ["balance", name, "--games", "1", "--players", "2", "--bot", "random"]
    subprocess.run([sys.executable, "-m", "reefloch", *study], check=True, stdout=subprocess.DEVNULL)
