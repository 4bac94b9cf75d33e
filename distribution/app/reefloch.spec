# PyInstaller's recipe for the app, which `make app` runs.
import sys
from importlib.metadata import version

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

from distribution.app import contents
from reefloch._engine import ENGINE, PACKAGE

if ENGINE != "compiled engine":
    sys.exit(f"The app needs the compiled engine, and this is the {ENGINE}")

ICON = str(PACKAGE / "web" / "app-icons" / "512.png")
LINUX = sys.platform == "linux"
# The app ignores PYTHONHASHSEED, which the arena sets so that a seed repeats a user's bot's games.
OPTIONS = [("hash_seed=0", None, "OPTION"), ("X utf8", None, "OPTION")]

found = Analysis(
    ["__main__.py"],
    pathex=[str(contents.ROOT), str(PACKAGE.parent)],
    hiddenimports=contents.modules() + collect_submodules("librt"),
    excludes=contents.excluded_modules(),
    datas=contents.files() + copy_metadata("reefloch", recursive=True),  # the version, and the licences
)
program = [PYZ(found.pure), found.scripts, OPTIONS]

if sys.platform == "darwin":  # a .app is a folder, so nothing need be unpacked at each start
    executable = EXE(*program, name="reefloch", console=False, exclude_binaries=True)
    BUNDLE(
        COLLECT(executable, found.binaries, found.datas, name="reefloch"),
        name="Reef & Loch.app",
        icon=ICON,
        version=version("reefloch"),
        bundle_identifier="reefloch",
        info_plist={
            "LSUIElement": True,  # it has no window, and so no place in the Dock
            "NSLocalNetworkUsageDescription": "Friends' phones join your games over the Wi-Fi.",
        },
    )
else:
    EXE(
        *program,
        found.binaries,
        found.datas,
        name="reefloch",
        console=LINUX,
        strip=LINUX,
        icon=None if LINUX else ICON,
    )
