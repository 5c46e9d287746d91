"""Render run.py's JSON as Markdown tables and a chart.

With --page, each section replaces what lies between its own pair of marks in that file, such as
<!-- speed --> and <!-- /speed -->. The manual has no marks for the checks against regressions.
"""

import argparse
import json
import re
from pathlib import Path


def figure(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}".rstrip(".")


def duration(seconds):
    scale, unit = (1, "s") if seconds >= 1 else (1e3, "ms") if seconds >= 1e-3 else (1e6, "µs")
    return f"{figure(seconds * scale)} {unit}"


def table(header, rows):
    lines = [header, ["---"] * len(header), *rows]
    return "\n".join("| " + " | ".join(line) + " |" for line in lines)


def time_of(result):
    if result is None or result["status"] == "not applicable":
        return "–"
    return duration(result["seconds"]) if result["status"] == "ok" else result["status"]


def memory_of(result):
    return f"{result['extra_mb']:,.0f} MB" if "extra_mb" in result else "–"


def passes_of(result):
    return ", ".join(f"{n} {kind}" for kind, n in result.get("passes", {}).items() if n) or "–"


def fastest_peer(workload):
    """The fastest of those whose deviance was found equal to ours, or None."""
    if workload["ours"]["status"] != "ok":
        return None
    agreed = {name: r["seconds"] for name, r in workload["peers"].items() if r["status"] == "ok"}
    return min(agreed, key=agreed.get, default=None)


def speed_up(workload, build="ours"):
    peer, result = fastest_peer(workload), workload.get(build)
    if peer is None or result is None or result["status"] != "ok":
        return None
    return workload["peers"][peer]["seconds"] / result["seconds"]


def times(ratio):
    return "–" if ratio is None else f"{figure(ratio)}×"


def machine_line(results):
    machine = results["machine"]
    versions = ", ".join(f"{name} {v}" for name, v in sorted(machine["versions"].items()))
    return (
        f"`{results['command']}` on {machine['processor']}, with {results['threads']} threads. "
        f"Memory reads at {machine['bytes_per_second'] / 1e9:.0f} GB/s and dgemm runs at "
        f"{machine['flops_per_second'] / 1e9:.0f} GFLOP/s. Versions: {versions}."
    )


def speed_table(workloads):
    header = ["Workload", "Rows × coefficients", "fleetglm", "Extra memory", "Fastest peer"]
    rows = []
    for name, w in workloads.items():
        peer = fastest_peer(w)
        rows.append(
            [
                f"`{name}`",
                f"{w['rows']:,} × {w['coefficients']:,}, {w['family']}",
                time_of(w["ours"]),
                memory_of(w["ours"]),
                f"{peer}, {time_of(w['peers'][peer])}" if peer else "–",
                times(speed_up(w)),
            ]
        )
    return table([*header, "Speed-up"], rows)


def peers_table(workloads):
    def cell(result):
        return time_of(result) + (f", +{memory_of(result)}" if result["status"] == "ok" else "")

    peers = list(next(iter(workloads.values()))["peers"])
    rows = [[f"`{name}`", *map(cell, w["peers"].values())] for name, w in workloads.items()]
    return table(["Workload", *peers], rows)


def limit_table(workloads):
    rows = []
    for name, w in workloads.items():
        ours, limit = w["ours"], w["limit_seconds"]
        distance = ours["seconds"] / limit if ours["status"] == "ok" else None
        baseline = time_of(w.get("baseline"))
        rows.append([f"`{name}`", passes_of(ours), duration(limit), times(distance), baseline])
    return table(["Workload", "Passes", "Limit", "Time over the limit", "Baseline build"], rows)


def generality_table(groups):
    rows = []
    for group, result in groups.items():
        if result["status"] != "ok":
            rows.append([group, result["status"], "–", "–", "–", "–"])
        for name, case in result.get("cases", {}).items():
            ratio = f"{case['ratio']:.2f}× {case['reference']}" if "ratio" in case else "–"
            bound = case.get("bound")
            goal = f"{bound:.2f}×{', **missed**' * (case['ratio'] > bound)}" if bound else "–"
            rows.append(
                [name, duration(case["seconds"]), ratio, goal, memory_of(case), passes_of(case)]
            )
    return table(["Case", "Time", "Relative time", "Goal: at most", "Extra memory", "Passes"], rows)


def contests_table(contests):
    def entry(name, result):
        setting = f" at tol {result['tol']:g}" if "tol" in result else ""
        return f"{name} {result.get('version', '')}".strip() + f"{setting}, {time_of(result)}"

    rows = []
    for name, c in contests.items():
        rows.append(
            [
                f"`{name}`",
                f"{c['about']}; {c['rows']:,} × {c['coefficients']:,}",
                time_of(c["ours"]),
                "; ".join(entry(*pair) for pair in c["peers"].items()) or "–",
                times(speed_up(c)),
            ]
        )
    return table(["Contest", "Model", "fleetglm", "Peers", "Speed-up"], rows)


def goals_table(contests):
    rows = []
    for name, c in contests.items():
        peer, ratio = fastest_peer(c), speed_up(c)
        goal = f"{c['goal']:g}×" + (", **missed**" if ratio and ratio < c["goal"] else "")
        excess = f"{c['peers'][peer]['excess'][1]:+.0e}" if peer else "–"
        rows.append([f"`{name}`", times(ratio), goal, excess])
    return table(["Contest", "Speed-up", "Goal", "Peer's objective over ours, at most"], rows)


def streams_table(cases):
    rows = [
        [
            *(x["source"], f"{x['rows']:,}", duration(x["seconds"]), memory_of(x)),
            *(f"{x['reads']:g}", times(x["plain"])),
        ]
        for x in cases
    ]
    return table(["Source", "Rows", "Time", "Extra memory", "Reads", "Over plain reads"], rows)


def effects_line(found):
    ours, peer = found["ours"]["seconds"], found["peer"]["seconds"]
    return (
        f"{found['effects']} average marginal effects with their errors, on {found['rows']:,} "
        f"flights, take {duration(ours)}. R's marginaleffects {found['peer']['version']} takes "
        f"{duration(peer)}, which is {times(peer / ours)} as long."
    )


def races_table(found):
    rows = []
    for name, race in found.items():
        peers = {peer: own["seconds"] for peer, own in race["contenders"].items()}
        ours, memory = peers.pop("ours"), race["contenders"]["ours"]["extra_mb"]
        listed = ", ".join(f"{peer} {duration(seconds)}" for peer, seconds in peers.items())
        ratio = times(min(peers.values()) / ours) if peers else ""
        rows.append(
            [f"`{name}`", f"{race['rows']:,}", duration(ours), f"{memory:,.0f} MB", listed, ratio]
        )
    return table(["Workload", "Rows", "fleetglm", "Extra memory", "Peers", "Speed-up"], rows)


def sections(results):
    found = {"machine": machine_line(results)}
    if results["workloads"]:
        makers = {"speed": speed_table, "peers": peers_table, "limit": limit_table}
        found |= {name: make(results["workloads"]) for name, make in makers.items()}
    for name, source, make in [
        ("generality", "generality", generality_table),
        ("contests", "contests", contests_table),
        ("goals", "contests", goals_table),
        ("streams", "streams", streams_table),
        ("effects", "effects", effects_line),
        ("absorbed", "absorbed", races_table),
        ("specialists", "specialists", races_table),
    ]:
        found |= {name: make(results[source])} if results.get(source) else {}
    return found


def draw_chart(results, path):
    from matplotlib.figure import Figure

    workloads = {name: w for name, w in results["workloads"].items() if speed_up(w)}
    chart = Figure(figsize=(7.5, 1.4 + 0.45 * len(workloads)), layout="constrained")
    axes = chart.subplots()
    for build, shift, colour in [("ours", -0.2, "#1f5f99"), ("baseline", 0.2, "#a9c4dc")]:
        shown = [(i, w) for i, w in enumerate(workloads.values()) if speed_up(w, build)]
        if not shown:
            continue
        ratios = [speed_up(w, build) for _, w in shown]
        # Bars start at parity, so that a loss points the other way.
        bars = axes.barh(
            [i + shift for i, _ in shown],
            [ratio - 1 for ratio in ratios],
            height=0.38,
            left=1,
            color=colour,
            label=f"{shown[0][1][build]['isa']} build",
        )
        axes.bar_label(bars, [times(ratio) for ratio in ratios], padding=3, fontsize=8)
    axes.axvline(1, color="black", linewidth=0.8)
    axes.set_xscale("log")
    axes.xaxis.set_major_formatter("{x:g}×")
    axes.tick_params(axis="x", which="minor", labelbottom=False)
    axes.margins(x=0.12)
    labels = [f"{name} ({fastest_peer(w)})" for name, w in workloads.items()]
    axes.set_yticks(range(len(labels)), labels)
    axes.invert_yaxis()
    axes.set_xlabel("The fastest peer's time over fleetglm's (log scale)")
    axes.spines[["top", "right"]].set_visible(False)
    chart.legend(loc="outside upper right", ncols=2, frameon=False)
    chart.savefig(path, dpi=130)


def fill_page(text, found):
    def fill(match):
        name = match[1]
        return f"<!-- {name} -->\n{found[name]}\n<!-- /{name} -->" if name in found else match[0]

    return re.sub(r"<!-- (\w+) -->.*?<!-- /\1 -->", fill, text, flags=re.DOTALL)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path)
    parser.add_argument("--page", type=Path, help="a Markdown file to update, instead of printing")
    parser.add_argument("--chart", type=Path, help="an SVG or PNG file to write")
    options = parser.parse_args()
    results = json.loads(options.results.read_text())
    if options.page:
        text = fill_page(options.page.read_text("utf-8"), sections(results))
        options.page.write_text(text, "utf-8")
    else:
        print("\n\n".join(sections(results).values()))
    if options.chart:
        draw_chart(results, options.chart)


if __name__ == "__main__":
    main()
