"""Holds the subcommands of `reefloch`, one in each file.

A command function's docstring is its `--help`. Every command loads all of these files, so they import the
server's libraries, which take about a second, only inside their functions.
"""
