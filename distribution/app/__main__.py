"""Starts the app: as one of its own helper processes, as the `reefloch` command, or for a double-click."""

import multiprocessing
import runpy
import sys
import webbrowser

from distribution.app.desktop import SystemBrowser, provide_streams

AS_PYTHON = ["-P", "-m"]  # how the arena starts a runner, taking this program for Python


def main() -> None:
    """Imports only what its role needs, so that helper processes start quickly."""
    multiprocessing.freeze_support()  # a bot's worker does its work in here, and never returns
    arguments = sys.argv[1:]
    provide_streams(use_terminal=bool(arguments))
    if arguments[:2] == AS_PYTHON:
        del sys.argv[:3]
        runpy.run_module(arguments[2], run_name="__main__", alter_sys=True)
        return
    webbrowser.register("system", None, SystemBrowser(), preferred=True)
    if arguments:
        from reefloch import cli

        cli.main()
    from distribution.app.launch import launch

    sys.exit(launch())


if __name__ == "__main__":
    main()
