"""Time fleetglm beside its peers, each in a process of its own, and write the figures as JSON."""

import argparse
import json
import math
import pickle
import shlex
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

import absorbed
import effects
import report
import specialists
import streams
from contests import CONTESTS
from generality import GROUPS
from machine import limit_seconds
from measure import run_capped
from peers import PEERS
from referee import PATH_PEERS, hold_contest
from workloads import DATA, REAL, WORKLOADS, shape, share_of_rows

# Peers stop short of a separated level's limit, so their deviance is a little higher than ours.
PEER_TOLERANCE = 1e-5
OUR_TOLERANCE = 1e-8
BASELINE = "fleetglm-baseline"
OTHERS = ("streams", "effects", "absorbed", "specialists")


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    lists = {"workloads": WORKLOADS, "peers": PEERS, "generality": GROUPS, "contests": CONTESTS}
    lists["others"] = OTHERS
    for option, choices in lists.items():
        parser.add_argument(
            f"--{option}",
            nargs="*",
            choices=list(choices),
            default=list(choices),
            metavar="NAME",
            help=f"any of {', '.join(choices)} (default: all; with no name: none)",
        )
    add = parser.add_argument
    others = [*PEERS, *PATH_PEERS, BASELINE]
    add("--without", nargs="+", default=[], choices=others, help="contenders to skip")
    add("--threads", type=int, default=2)
    add("--seconds", type=float, default=150, help="time cap for each process (default: 150)")
    add("--gigabytes", type=float, default=12, help="memory cap for each process (default: 12)")
    add("--fraction", type=float, default=1, help="use this share of the rows, for a quick look")
    add("--output", type=Path, default=Path("build/benchmarks.json"))
    return parser.parse_args()


def log(workload, contender, result):
    outcome = report.duration(result["seconds"]) if "seconds" in result else ""
    status = "" if result["status"] == "ok" else result["status"]
    print(f"{workload:14}{contender:19}", outcome, status, result.get("error", ""), file=sys.stderr)


def has_data(name):
    if name in REAL and not DATA.is_dir():
        print(f"{name}: skipped, as it needs the data sets in {DATA}", file=sys.stderr)
        return False
    return True


def save_workload(name, fraction, path):
    w = share_of_rows(WORKLOADS[name](0), fraction)
    with path.open("wb") as file:
        pickle.dump(w, file, protocol=5)
    return {"family": w.family, **shape(w)}


def check_deviance(ours, other):
    """A time counts only if both reached the same answer."""
    if ours["status"] != "ok" or other["status"] != "ok":
        return
    excess = other["deviance"] / ours["deviance"] - 1
    if excess < -OUR_TOLERANCE:
        ours["status"] = "deviance too high"
    elif not excess <= PEER_TOLERANCE:
        other["status"] = f"deviance off by {excess:.0e}"


def race(name, path, options, run):
    ours = run("contender.py", path, "fleetglm", math.inf)
    log(name, "fleetglm", ours)
    results, fastest = {"ours": ours, "peers": {}}, math.inf
    if BASELINE not in options.without:
        results["baseline"] = run("contender.py", path, "fleetglm", 0, FLEETGLM_ISA="baseline")
        check_deviance(ours, results["baseline"])
        log(name, BASELINE, results["baseline"])
    for peer in options.peers:
        if peer in options.without:
            continue
        # A peer that takes twice the best time so far will not become the fastest by repeating.
        results["peers"][peer] = result = run("contender.py", path, peer, 2 * fastest)
        check_deviance(ours, result)
        log(name, peer, result)
        if result["status"] == "ok":
            fastest = min(fastest, result["seconds"])
    return results


def main():
    options = parse_arguments()
    run = partial(
        run_capped, threads=options.threads, seconds=options.seconds, gigabytes=options.gigabytes
    )
    machine = run_capped("machine.py", threads=options.threads, seconds=120, gigabytes=4)
    if machine["status"] != "ok":
        sys.exit(f"Could not measure this machine: {machine}")
    results = {
        "command": shlex.join(["scripts/bench", *sys.argv[1:]]),
        "threads": options.threads,
        "machine": machine,
        "workloads": {},
        "generality": {},
        "contests": {},
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "workload.pickle"
        for name in filter(has_data, options.workloads):
            facts = save_workload(name, options.fraction, path)
            facts["limit_seconds"] = limit_seconds(facts, machine)
            results["workloads"][name] = facts | race(name, path, options, run)
        for name in filter(has_data, options.contests):
            results["contests"][name] = hold_contest(name, Path(folder), options, run, log)
    for group in options.generality:
        results["generality"][group] = run("generality.py", group, options.fraction)
        log("generality", group, results["generality"][group])
    if "streams" in options.others:
        rows = [5e6 * options.fraction, 20e6 * options.fraction]
        results["streams"] = streams.compare(rows, 20, options.threads)
    for name, compare in {
        "effects": effects.compare,
        "absorbed": absorbed.compare,
        "specialists": partial(specialists.compare, without=options.without),
    }.items():
        if name in options.others and shutil.which("Rscript"):
            results[name] = compare(options.threads)
        elif name in options.others:
            print(f"{name}: skipped, as it needs Rscript", file=sys.stderr)

    options.output.parent.mkdir(parents=True, exist_ok=True)
    options.output.write_text(json.dumps(results, indent=1) + "\n")
    print("\n\n".join(report.sections(results).values()))
    races = [*results["workloads"].values(), *results["contests"].values()]
    ours = [w[key] for w in races for key in {"ours", "baseline"} & set(w)]
    if any(result["status"] != "ok" for result in [*ours, *results["generality"].values()]):
        sys.exit(f"fleetglm failed somewhere: see {options.output}")


if __name__ == "__main__":
    main()
