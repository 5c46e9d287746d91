"""Loads the build of the compiled core that suits this CPU. `_core.pyi` describes it."""

import os
import warnings
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

# Slowest first, each with the level of x86-64 that it needs. An install from source has only one.
_BUILDS = {"baseline": 0, "x86-64-v3": 3, "x86-64-v4": 4}
# pip would otherwise keep what is installed, or the wheel that it built before.
_REINSTALL = "pip install --force-reinstall --no-deps --no-cache-dir"
_BUILD_ALL = (
    f"For every instruction set, install a released wheel, or run `{_REINSTALL} "
    "-Ccmake.define.FLEETGLM_AVX512=ON` with the path or URL of fleetglm's source."
)


def _load() -> ModuleType:
    modules = {isa: f"fleetglm._core_{isa.replace('-', '_')}" for isa in _BUILDS}
    built = [isa for isa in _BUILDS if find_spec(modules[isa])]
    if not built or not find_spec("fleetglm._cpu"):
        raise ImportError("fleetglm's compiled core is missing. Build it with `pip install .`")
    level = import_module("fleetglm._cpu").x86_64_level()
    runnable = [isa for isa in built if _BUILDS[isa] <= level]
    if not runnable:
        raise ImportError(
            f"fleetglm was built only for {' and '.join(map(repr, built))}, which this CPU cannot "
            f"run: an install from source suits the CPU that compiled it. {_BUILD_ALL}"
        )
    isa = os.environ.get("FLEETGLM_ISA") or runnable[-1]
    if isa not in runnable:
        was_left_out = isa in _BUILDS and _BUILDS[isa] <= level
        raise ImportError(
            f"FLEETGLM_ISA is {isa!r}, but this installation and CPU can run only "
            f"{' and '.join(map(repr, runnable))}. Unset it to get the fastest."
            + (f" {_BUILD_ALL}" if was_left_out else "")
        )
    core = import_module(modules[isa])
    if hasattr(core, "_openmp_not_found"):
        warnings.warn(
            "fleetglm was compiled without OpenMP, so every fit runs on one thread. Install OpenMP "
            f"(on macOS, `brew install libomp`) and run `{_REINSTALL}` with the path or URL of "
            "fleetglm's source. To keep one thread without this warning, add "
            "`-Ccmake.define.FLEETGLM_OPENMP=OFF` to that command.",
            RuntimeWarning,
            stacklevel=1,
        )
    return core


for _name, _value in vars(_load()).items():
    if not _name.startswith("_"):
        # Pickles name this module, so that they open on a CPU that loads another build.
        if isinstance(_value, type):
            _value.__module__ = __name__
        globals()[_name] = _value
