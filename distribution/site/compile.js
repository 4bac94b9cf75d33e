// Compiles a folder of Python to bytecode with Pyodide's own Python, which saves each visit a few seconds.

import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/staged", process.argv[2]);
python.runPython(`
import py_compile
from pathlib import Path

for path in Path("/staged").rglob("*.py"):
    name = path.relative_to("/staged")
    # The libraries lose their docstrings. Our own code keeps its assertions.
    level = 0 if "reefloch" in name.parts else 2
    unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
    py_compile.compile(path, path.with_suffix(".pyc"), str(name), True, level, unchecked)
    path.unlink()
`);
