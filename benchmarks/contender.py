"""Time one contender on one pickled workload: `contender.py FILE NAME ONCE_ABOVE_SECONDS`."""

import json
import pickle
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path

import peers
from measure import measure
from workloads import first_rows

WARM_UP_ROWS = 300


def time_ours(w):
    import ours

    ours.fit(first_rows(w, WARM_UP_ROWS))
    run = partial(ours.fit, w)
    fit, figures = measure(run)
    return figures | ours.describe(run) | {"deviance": peers.deviance(w, fit.fittedvalues)}


def time_peer(w, name, once_above):
    run = peers.PEERS[name](w)
    if run is None:
        return {"status": "not applicable"}
    # This only loads code. So few rows may be too few for a peer to fit.
    with suppress(Exception):
        peers.PEERS[name](first_rows(w, WARM_UP_ROWS))()
    means, figures = measure(run, once_above=once_above)
    return figures | {"deviance": peers.deviance(w, means())}


if __name__ == "__main__":
    path, name, once_above = sys.argv[1:]
    with Path(path).open("rb") as file:
        w = pickle.load(file)
    print(json.dumps(time_ours(w) if name == "fleetglm" else time_peer(w, name, float(once_above))))
