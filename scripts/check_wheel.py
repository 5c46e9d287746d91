"""Check that the installed fleetglm is a whole release, and run some tests on each of its builds.

It needs the dependency group `test-wheel`. cibuildwheel and scripts/release-check both run it.
"""

import os
import platform
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import fleetglm as fg

TESTS = Path(__file__).resolve().parents[1] / "tests" / "python"
REPRESENTATIVE = [
    "test_package.py",
    "api/test_conditions.py",
    "estimation/test_r_parity.py",
    "storage/test_released_files.py",
]


def main() -> None:
    if not Path(fg.__file__).resolve().is_relative_to(Path(sys.prefix).resolve()):
        sys.exit(f"{fg.__file__} is not installed in this environment")
    builds = ["baseline"]
    if platform.machine().lower() in ("x86_64", "amd64"):
        builds += ["x86-64-v3", "x86-64-v4"]
    for isa in builds:
        if not find_spec(f"fleetglm._core_{isa.replace('-', '_')}"):
            sys.exit(f"the wheel lacks the build for {isa}")
    if not fg.build_info()["openmp"]:
        sys.exit("the wheel lacks OpenMP")

    pytest = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-m", "not slow"]
    for isa in builds[: builds.index(fg.build_info()["isa"]) + 1]:
        print(f"Python {platform.python_version()} on {isa}", flush=True)
        # Some tests use more threads than there are cores, where spinning starves the others.
        environment = os.environ | {"FLEETGLM_ISA": isa, "OMP_WAIT_POLICY": "passive"}
        tests = subprocess.run(
            [*pytest, *(TESTS / name for name in REPRESENTATIVE)], env=environment
        )
        if tests.returncode:
            sys.exit(f"the tests failed on {isa}")


if __name__ == "__main__":
    main()
