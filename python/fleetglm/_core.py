"""Loads the build of the compiled core that suits this CPU. `_core.pyi` describes it."""

import os
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def _load() -> ModuleType:
    runnable = {"baseline": "fleetglm._core_baseline"}
    for level in range(3, import_module("fleetglm._cpu").x86_64_level() + 1):
        if find_spec(module := f"fleetglm._core_x86_64_v{level}"):
            runnable[f"x86-64-v{level}"] = module
    isa = os.environ.get("FLEETGLM_ISA") or list(runnable)[-1]
    if isa not in runnable:
        raise ImportError(
            f"FLEETGLM_ISA is {isa!r}, but this installation and CPU can run only "
            f"{' and '.join(map(repr, runnable))}. Unset it to get the fastest."
        )
    return import_module(runnable[isa])


for _name, _value in vars(_load()).items():
    if not _name.startswith("_"):
        # Pickles name this module, so that they open on a CPU that loads another build.
        if isinstance(_value, type):
            _value.__module__ = __name__
        globals()[_name] = _value
