"""Defines `reefloch words`, which checks a translation."""

import re
from typing import Annotated

import typer

from reefloch.core.translations import TAG, locales_folders, read_translation


def words(language: Annotated[str, typer.Argument(help="The language's tag, such as fr or pt-BR.")]) -> None:
    """List what a translation lacks. The exit status is 1 if anything in it is faulty."""
    if not re.fullmatch(TAG, language):
        raise typer.BadParameter(f"{language!r} is not a language's tag, such as fr or pt-BR")
    missing = faulty = 0
    for folder in locales_folders():
        path, translation = folder / f"{language}.json", read_translation(folder, language)
        lines = [f"faulty   {fault}" for fault in translation.faults]
        if path.exists():
            lines += [f"missing  {key}" for key in translation.missing]
        else:
            lines.append(f"missing  the whole file, with {len(translation.missing):,} sentences")
        if lines:
            print(path, *lines, sep="\n  ")
        missing += len(translation.missing)
        faulty += len(translation.faults)
    print(f"Missing: {missing:,}. Faulty: {faulty:,}.")
    raise typer.Exit(1 if faulty else 0)
