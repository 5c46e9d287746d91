"""Calls into the core on a model's rows, with its refusals put in the user's terms."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import NDArray

from fleetglm import _core
from fleetglm.errors import DataError
from fleetglm.families import Family, NegativeBinomial
from fleetglm.prediction.spec import Spec
from fleetglm.rows.memory import Rows

T = TypeVar("T")


def solve(
    spec: Spec,
    rows: Rows,
    start: NDArray[np.float64] | None,
    tol: float,
    max_iter: int,
    threads: int,
    penalty: _core.Penalty | None = None,
    solver: Literal["auto", "newton", "lbfgs"] = "auto",
    held: NDArray[np.bool_] | None = None,
) -> tuple[_core.Solution, Rows, object]:
    """The solution, the rows it used and their seal.

    A read of the design costs as much as an iteration, so missing values are looked for only
    once the core has met one.
    """
    native, estimate_theta = native_family(spec.family)
    link = spec.link._native()
    while True:
        try:
            solution = _core.fit(
                rows.source,
                native,
                link,
                estimate_theta,
                start,
                held,
                tol,
                max_iter,
                threads,
                penalty,
                solver,
            )
            return solution, rows, rows.seal(solution.fingerprint, threads)
        except _core.NonFiniteError:
            complete = rows.without_missing(spec.schema.names)
            if complete is rows:
                raise not_finite() from None
        except _core.NoValidStartError:
            complete = rows.without_missing(spec.schema.names)
            if complete is rows:
                raise _no_valid_start(spec, given=start is not None) from None
        except _core.TooLargeError as error:
            raise too_large(error) from None
        rows = complete


def native_family(family: Family) -> tuple[_core.Family, bool]:
    """The core's family, and whether its theta is to be estimated."""
    if isinstance(family, NegativeBinomial) and family.theta is None:
        return NegativeBinomial(math.inf)._native(), True
    return family._native(), False


def explained(spec: Spec, call: Callable[[], T]) -> T:
    """A call into the core on rows that miss no value."""
    try:
        return call()
    except _core.NonFiniteError:
        raise not_finite() from None
    except _core.NoValidStartError:
        raise _no_valid_start(spec, given=False) from None
    except _core.TooLargeError as error:
        raise too_large(error) from None


def fields_of(solution: _core.Solution) -> dict[str, Any]:
    return {name: getattr(solution, name) for name in dir(solution) if not name.startswith("_")}


def not_finite() -> DataError:
    return DataError(
        "The model's columns are not finite: either the data has changed since the model was "
        "built (build it again), or their products overflow (rescale the largest)."
    )


def too_large(error: Exception) -> DataError:
    return DataError(
        f"The model is too large: {str(error).rstrip('.')}. Use fewer columns, drop an "
        "interaction, or merge the rare levels of all factors but the largest. A Ridge penalty "
        'or solver="lbfgs" needs no information matrix.'
    )


def _no_valid_start(spec: Spec, given: bool) -> DataError:
    model = f"the {spec.family._label()} family with the {spec.link._label()} link"
    if given:
        return DataError(
            f"start puts some means outside the range of {model}. Give other values, or leave "
            "start out."
        )
    return DataError(
        f"No coefficients were found that keep every mean inside the range of {model}. Check "
        "the offset, include an intercept, give start=, or choose a link that keeps the mean in "
        "range, such as the log or the logit. If the data has changed since the model was built, "
        "build it again."
    )
