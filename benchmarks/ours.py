"""fleetglm's fit of a workload: the whole call, from the user's data to standard errors."""

from collections import Counter
from unittest import mock

import fleetglm as fg
from peers import LINK
from workloads import Arrays


def fit(w, threads=None, **options):
    options = {"family": w.family, "link": LINK[w.family], **options}
    if isinstance(w, Arrays):
        model = fg.GLM.from_arrays(w.X, w.y, **options)
    else:
        model = fg.GLM(w.formula, w.data, exposure=w.exposure, **options)
    result = model.fit(threads=threads)
    _ = result.params, result.bse
    return result


def describe(run):
    """The instruction set and the passes of one more, untimed, call. A Fit does not keep them."""
    solutions, solve = [], fg._core.fit

    def record(*arguments, **options):
        solutions.append(solve(*arguments, **options))
        return solutions[-1]

    with mock.patch.object(fg._core, "fit", record):
        if not run().converged:
            raise RuntimeError("the fit did not converge, so its time means nothing")
    passes = sum((Counter(solution.passes) for solution in solutions), Counter())
    return {"isa": fg.build_info()["isa"], "passes": dict(passes)}
