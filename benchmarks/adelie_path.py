"""Time adelie's logistic lasso path on the arrays in a folder: `adelie_path.py FOLDER`.

It runs in adelie's own environment. Standardising X and turning it to Fortran order are not timed.
"""

import json
import os
import sys
from importlib import metadata
from pathlib import Path

import adelie
import numpy as np

from measure import measure


def main(folder):
    y, X, alphas = (np.fromfile(folder / f"{name}.bin") for name in ("y", "X", "alphas"))
    X = X.reshape(len(y), -1)
    centre, scale = X.mean(axis=0), X.std(axis=0)
    X = np.asfortranarray((X - centre) / scale)

    def run(threads):
        return adelie.grpnet(
            adelie.matrix.dense(X, method="naive", n_threads=threads),
            adelie.glm.binomial(y),
            lmda_path=alphas,
            early_exit=False,
            n_threads=threads,
            progress_bar=False,
        )

    # Threads slow it down on some shapes, so it gets the better of the two.
    counts = {1, int(os.environ["OMP_NUM_THREADS"])}
    tries = [measure(lambda n=n: run(n), once_above=2) for n in counts]
    state, figures = min(tries, key=lambda found: found[1]["seconds"])
    slopes = state.betas.toarray() / scale
    np.column_stack([state.intercepts - slopes @ centre, slopes]).tofile(folder / "answer.bin")
    print(json.dumps(figures | {"version": metadata.version("adelie")}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
