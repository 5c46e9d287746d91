"""The package as it is installed and imported."""

import os
from importlib import resources
from importlib.util import find_spec

import pytest

import fleetglm as fg
from support.processes import run_python


def test_import_loads_nothing_heavier_than_numpy():
    result = run_python("""
        import sys, numpy
        before = set(sys.modules)
        import fleetglm
        loaded = {name.partition(".")[0] for name in set(sys.modules) - before}
        print(*loaded - sys.stdlib_module_names - {"numpy"})
    """)
    assert result.stdout.split() == ["fleetglm"]


def test_every_public_name_exists():
    for module in [fg, fg.families, fg.links]:
        assert module.__all__
        assert [name for name in module.__all__ if not hasattr(module, name)] == []


@pytest.mark.parametrize("name", ["py.typed", "_core.pyi"])
def test_types_are_shipped(name):
    assert (resources.files("fleetglm") / name).is_file()


def test_build_info_describes_the_module_in_use():
    info = fg.build_info()
    asked_for = os.environ.get("FLEETGLM_ISA")
    assert info["isa"] in ([asked_for] if asked_for else ["baseline", "x86-64-v3", "x86-64-v4"])
    assert isinstance(info["openmp"], bool)
    assert info["threads"] >= 1 if info["openmp"] else info["threads"] == 1


@pytest.mark.skipif(not find_spec("fleetglm._core_baseline"), reason="the baseline was not built")
def test_the_baseline_module_can_be_chosen_and_is_loaded_alone():
    code = """
        import sys, fleetglm
        print(fleetglm.build_info()["isa"], any("_core_x86" in name for name in sys.modules))
    """
    assert run_python(code, FLEETGLM_ISA="baseline").stdout.split() == ["baseline", "False"]


def test_an_unknown_instruction_set_is_an_error():
    result = run_python("import fleetglm; fleetglm.build_info()", check=False, FLEETGLM_ISA="mmx")
    assert result.returncode == 1
    assert "FLEETGLM_ISA" in result.stderr.splitlines()[-1]
