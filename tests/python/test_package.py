"""The package as it is installed and imported."""

import os
import time
from importlib import resources
from importlib.util import find_spec

import pytest
from pyarrow.fs import LocalFileSystem

import fleetglm as fg
from fleetglm.data.sources.files import File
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


def import_with(built, level, **environment):
    """The error of an import where only the modules `built` exist, on a CPU of this level."""
    code = f"""
        import importlib.util, sys, types
        sys.modules["fleetglm._cpu"] = types.SimpleNamespace(x86_64_level=lambda: {level})
        present = ["fleetglm._cpu", *("fleetglm._core_" + name for name in {built})]
        importlib.util.find_spec = lambda name: name in present
        import fleetglm
    """
    return run_python(code, check=False, **environment).stderr.splitlines()[-1]


def test_an_older_cpu_is_told_how_to_get_a_build_that_it_runs():
    error = import_with(["x86_64_v4"], 3, FLEETGLM_ISA="")
    assert error.startswith("ImportError: fleetglm was built only for 'x86-64-v4'")
    assert "-Ccmake.define.FLEETGLM_AVX512=ON" in error


@pytest.mark.parametrize(("isa", "would_help"), [("baseline", True), ("x86-64-v4", False)])
def test_a_missing_instruction_set_suggests_a_build_only_if_the_cpu_runs_it(isa, would_help):
    error = import_with(["x86_64_v3"], 3, FLEETGLM_ISA=isa)
    assert error.startswith(f"ImportError: FLEETGLM_ISA is '{isa}'")
    assert ("FLEETGLM_AVX512=ON" in error) == would_help


def test_a_build_that_did_not_find_openmp_warns_on_import():
    result = run_python("""
        import importlib, sys, fleetglm
        name = "fleetglm._core_" + fleetglm.build_info()["isa"].replace("-", "_")
        sys.modules[name]._openmp_not_found = True
        importlib.reload(fleetglm._core)
    """)
    assert "RuntimeWarning: fleetglm was compiled without OpenMP" in result.stderr


def test_this_platform_notices_a_rewritten_file_whose_size_and_time_are_kept(tmp_path):
    path = tmp_path / "data.csv"
    path.write_text("y,x\n1,1\n2,2\n4,3\n")
    before = path.stat()
    file = File(LocalFileSystem(), str(path), path.name)
    file.check_unchanged()
    time.sleep(0.1)  # a file system's clock is coarse
    path.write_text("y,x\n4,1\n2,2\n1,3\n")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    with pytest.raises(fg.DataError, match="has changed"):
        file.check_unchanged()
