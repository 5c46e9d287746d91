"""Run the Python blocks of Markdown pages: python scripts/run_pages.py PAGE...

Each page gets an interpreter and an empty folder of its own. A block that follows
`<!-- not run -->` is left out. A warning that the page does not catch is printed.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

FENCE = re.compile(r"(<!-- not run -->\s*)?^```(\w*)[^\n]*\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def python_code(text: str) -> str:
    """The blocks, each on its own lines of the page, so that a traceback gives those numbers."""
    code = ""
    for block in FENCE.finditer(text):
        if block[2] == "python" and not block[1]:
            code += "\n" * (text.count("\n", 0, block.start(3)) - code.count("\n")) + block[3]
    return code


def run(page: Path) -> None:
    code = python_code(page.read_text("utf-8"))
    if not code.strip():
        sys.exit(f"{page} has no Python to run")
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, f"{page.name}.py")
        script.write_text(code, "utf-8")
        environment = os.environ | {"MPLBACKEND": "agg"}
        if subprocess.run([sys.executable, "-I", script], cwd=folder, env=environment).returncode:
            sys.exit(f"{page} failed")
    print(f"{page} ran", flush=True)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    for name in sys.argv[1:]:
        run(Path(name))
