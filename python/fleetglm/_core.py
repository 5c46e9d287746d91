"""Loads the build of the compiled core that suits this CPU. `_core.pyi` describes it."""

import os
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

# Slowest first, each with the level of x86-64 that it needs. A developer may have built only one.
_BUILDS = {"baseline": 0, "x86-64-v3": 3, "x86-64-v4": 4}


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
            "run. Build it again without setting FLEETGLM_ISAS."
        )
    isa = os.environ.get("FLEETGLM_ISA") or runnable[-1]
    if isa not in runnable:
        raise ImportError(
            f"FLEETGLM_ISA is {isa!r}, but this installation and CPU can run only "
            f"{' and '.join(map(repr, runnable))}. Unset it to get the fastest."
        )
    return import_module(modules[isa])


for _name, _value in vars(_load()).items():
    if not _name.startswith("_"):
        # Pickles name this module, so that they open on a CPU that loads another build.
        if isinstance(_value, type):
            _value.__module__ = __name__
        globals()[_name] = _value
