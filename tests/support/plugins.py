"""Makes game plug-ins look installed, without touching the environment that the tests run in."""

import os
import tomllib

from reefloch.games import installed_rulesets
from tests.support import ROOT

DICE = ROOT / "examples" / "dice"


def dice_entry_points():
    project = tomllib.loads((DICE / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return project["entry-points"]["reefloch.games"]


def install(folder, monkeypatch, entry_points):
    """Writes a package's metadata into a folder, and puts that on the path of this and later processes."""
    metadata = folder / "plugins-1.0.dist-info"
    metadata.mkdir(parents=True)
    (metadata / "METADATA").write_text("Metadata-Version: 2.1\nName: plugins\nVersion: 1.0\n")
    lines = [f"{name} = {value}\n" for name, value in entry_points.items()]
    (metadata / "entry_points.txt").write_text("".join(["[reefloch.games]\n", *lines]))
    monkeypatch.syspath_prepend(folder)
    for path in (folder, DICE):
        monkeypatch.setenv("PYTHONPATH", str(path), prepend=os.pathsep)
    installed_rulesets.cache_clear()
