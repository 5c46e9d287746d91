"""Run one contest, and compare the objectives that the contenders reached."""

import math
import os
import pickle
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import numpy as np

from contests import CONTESTS, path_alphas
from workloads import shape, share_of_rows

OUR_TOLERANCE = 1e-6
PATH_PEERS = ["glmnet", "adelie"]


@cache
def adelie_python():
    """adelie needs numpy 1, and so an environment of its own. None if it cannot be installed."""
    if named := os.environ.get("FLEETGLM_ADELIE_ENV"):
        return Path(named, "bin", "python")
    home = Path(__file__).resolve().parents[1] / "build" / "adelie"
    python = home / "bin" / "python"
    if not (home / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", "--clear", home], check=True)
        install = [python, "-m", "pip", "install", "--quiet", "numpy<2", "adelie", "psutil"]
        if subprocess.run(install, check=False).returncode:
            return None
        (home / "ready").touch()
    return python


def run_path_peer(peer, folder, run):
    if peer == "glmnet":
        script, program = "glmnet_path.R", shutil.which("Rscript")
    else:
        script, program = "adelie_path.py", adelie_python()
    return run(script, folder, interpreter=[program]) if program else {"status": "not installed"}


def judge(ours, reached, peer, other, tolerance):
    """A time counts only if both reached the same objective, in each of their fits."""
    if ours["status"] != "ok" or peer["status"] != "ok":
        return
    excess = other / reached - 1
    peer["excess"] = [float(np.min(excess)), float(np.max(excess))]
    if not np.isfinite(reached).all() or np.min(excess) < -OUR_TOLERANCE:
        ours["status"] = "objective too high"
    elif not np.max(excess) <= tolerance:
        peer["status"] = f"objective off by {np.max(excess):.0e}"


def hold_contest(name, folder, options, run, log):
    contest = CONTESTS[name]
    w = share_of_rows(contest.workload(0), options.fraction)
    with (folder / "workload.pickle").open("wb") as file:
        pickle.dump(w, file, protocol=5)

    def objective(result):
        if result["status"] != "ok":
            return None
        return contest.objective(w, np.fromfile(folder / "answer.bin"))

    ours = run("contests.py", name, folder, "fleetglm", math.inf)
    reached, found = objective(ours), {}
    log(name, "fleetglm", ours)

    def enter(peer, result):
        judge(ours, reached, result, objective(result), contest.peer_tolerance)
        log(name, peer, result)
        found[peer] = result
        return result["status"]

    for peer in contest.entries.keys() - {"fleetglm", *options.without}:
        if not contest.tolerances:
            enter(peer, run("contests.py", name, folder, peer, math.inf))
        for tolerance in contest.tolerances:
            result = run("contests.py", name, folder, peer, 2, tolerance) | {"tol": tolerance}
            if not enter(peer, result).startswith("objective off"):
                break
    if contest.path_ratio:
        for label, array in {
            "X": w.X,
            "y": w.y,
            "alphas": path_alphas(w, contest.path_ratio),
        }.items():
            array.tofile(folder / f"{label}.bin")
        for peer in PATH_PEERS:
            if peer not in options.without:
                enter(peer, run_path_peer(peer, folder, run))
    size = shape(w)
    facts = {"about": contest.about, "goal": contest.goal, "ours": ours, "peers": found}
    return facts | {"rows": size["rows"], "coefficients": size["coefficients"]}
