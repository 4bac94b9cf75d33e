"""Packs the engine that the site runs: Pyodide, the standard library, our libraries and our Python."""

import io
import json
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
PYODIDE = ROOT / "node_modules" / "pyodide"

LIBRARIES = ("librt", "mypy-extensions", "pydantic")
WITH_EXTENSIONS = ("librt", "pydantic_core")  # Python cannot import these from a zip file
# What the browser never imports, and would only have to download.
UNUSED_STDLIB = (
    *(
        "_pyrepl",
        "_pydecimal.py",
        "_pydatetime.py",
        "_pyio.py",
        "doctest.py",
        "http",
        "imaplib.py",
        "mailbox.py",
    ),
    *(
        "multiprocessing",
        "pdb.py",
        "pydoc.py",
        "smtplib.py",
        "sqlite3",
        "unittest",
        "wsgiref",
        "xml",
        "xmlrpc",
    ),
)
UNUSED_OWN = ("adapters", "cli", "client.py", "lab", "server", "web", "train.py")
NEVER = ("__pycache__", "*.c", "*.h", "*.pyi", "py.typed")


def engine_files() -> tuple[dict[str, bytes], str]:
    """Returns the engine's files by name, and the text of their libraries' licences."""
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as scratch:
        libraries, staged = Path(scratch, "libraries"), Path(scratch, "staged")
        _install_libraries(libraries, lock["info"])
        _stage(libraries, staged)
        subprocess.run(["node", Path(__file__).with_name("compile.js"), staged], check=True)
        files = {
            name: (PYODIDE / name).read_bytes()
            for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
        }
        files["pyodide-lock.json"] = json.dumps({"info": lock["info"], "packages": {}}).encode()
        files["python_stdlib.zip"] = _zipped(staged / "pure")
        files["extensions.zip"] = _zipped(staged / "extensions")
        return files, _licences(libraries)


def _install_libraries(folder: Path, pyodide: dict[str, str]) -> None:
    """Installs the pinned libraries, as built for Pyodide."""
    command = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
        "--no-compile",
    ]
    command += ["--target", str(folder), "--constraint", str(ROOT / "requirements" / "run.txt")]
    command += ["--only-binary", ":all:", "--python-version", pyodide["python"]]
    subprocess.run(
        [*command, "--platform", f"pyemscripten_{pyodide['abi_version']}_wasm32", *LIBRARIES], check=True
    )


def _stage(libraries: Path, staged: Path) -> None:
    """Copies the Python that the site needs to the folders `pure` and `extensions`."""
    pure = staged / "pure"
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as stdlib:
        stdlib.extractall(
            pure, [name for name in stdlib.namelist() if name.split("/")[0] not in UNUSED_STDLIB]
        )
    unused = shutil.ignore_patterns(*NEVER, *WITH_EXTENSIONS, "*.dist-info", "v1", "mypy.py")
    shutil.copytree(libraries, pure, ignore=unused, dirs_exist_ok=True)
    for name in WITH_EXTENSIONS:
        shutil.copytree(libraries / name, staged / "extensions" / name, ignore=shutil.ignore_patterns(*NEVER))
    unused = shutil.ignore_patterns(*NEVER, *UNUSED_OWN, "*.so", "*.pyd")
    shutil.copytree(ROOT / "src" / "reefloch", pure / "reefloch", ignore=unused)


def _zipped(folder: Path) -> bytes:
    """Returns a zip file with no dates and no compression. Gzip does better on the whole of it."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            archive.writestr(zipfile.ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes())
    return content.getvalue()


def _licences(libraries: Path) -> str:
    version = json.loads((PYODIDE / "package.json").read_text(encoding="utf-8"))["version"]
    texts = [
        f"Reef & Loch\n\n{(ROOT / 'LICENSE').read_text(encoding='utf-8')}",
        f"Pyodide {version}\n\nIt is under the Mozilla Public License 2.0, and its source is at"
        " https://github.com/pyodide/pyodide.\nIt contains CPython, under the PSF License"
        " (https://docs.python.org/3/license.html).\n",
    ]
    for path in sorted(libraries.glob("*.dist-info/**/LICENSE*")):
        name = path.relative_to(libraries).parts[0].removesuffix(".dist-info")
        texts.append(f"{name}\n\n{path.read_text(encoding='utf-8')}")
    return "\n\n".join(texts)
