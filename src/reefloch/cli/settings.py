"""Declares a server's settings, each of which is both a flag and an environment variable."""

from typing import Annotated, Any

import typer


def setting(flag: str, meaning: str, metavar: str | None = None, **limits: Any) -> Any:
    """Returns the option `--flag`, which can also be set as REEFLOCH_FLAG."""
    variable = "REEFLOCH_" + flag.upper().replace("-", "_")
    return typer.Option(f"--{flag}", envvar=variable, help=meaning, metavar=metavar, **limits)


DatabaseUrl = Annotated[
    str | None,
    setting("database", "sqlite:///PATH or postgresql://...; by default a file in your data folder.", "URL"),
]
