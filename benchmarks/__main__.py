import argparse
import platform
from importlib import import_module

from reefloch._engine import ENGINE

BENCHMARKS = ("speed", "load", "growth", "kills", "experts", "strength", "ladder", "calibration", "reviews")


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
        import_module(f"benchmarks.{name}").run(arguments.full)


if __name__ == "__main__":
    main()
