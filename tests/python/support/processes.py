"""Code that needs an interpreter of its own."""

import os
import subprocess
import sys
import textwrap


def run_python(code, *, check=True, **environment):
    """The time limit only turns a hang into a failure."""
    result = subprocess.run(
        [sys.executable, "-c", textwrap.dedent(code)],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert not check or result.returncode == 0, result.stderr
    return result
