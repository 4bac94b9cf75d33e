"""Runs the benchmarks named on the command line. Each is a module with a function `run(full)`."""

import argparse
import platform
import time
from importlib import import_module

from reefloch._engine import ENGINE

MODULES = (
    *("engine.speed", "engine.adapters", "engine.arena"),
    *("server.load", "server.growth", "server.kills", "server.failover", "server.experts"),
    *("bots.strength", "bots.ladder", "bots.ismcts"),
    *("coach.calibration", "coach.reviews"),
)
BENCHMARKS = {module.rpartition(".")[2]: f"benchmarks.{module}" for module in MODULES}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(BENCHMARKS)}; all by default")
    parser.add_argument("--full", action="store_true", help="the counts behind the published figures")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(BENCHMARKS):
        parser.error(f"no benchmark is called {', '.join(sorted(unknown))}")
    print(f"Python {platform.python_version()} on {platform.machine()}, {ENGINE}")
    for name in arguments.names or BENCHMARKS:
        print(f"\n== {name}", flush=True)
        start = time.monotonic()
        import_module(BENCHMARKS[name]).run(arguments.full)
        print(f"({time.monotonic() - start:.0f} s)")


if __name__ == "__main__":
    main()
