"""What a reader must know about a fit, worded once for warnings and summaries."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import islice

import numpy as np

from fleetglm._spec import Spec
from fleetglm.errors import AliasingWarning, BoundaryWarning, ConvergenceWarning, SeparationWarning
from fleetglm.families import NegativeBinomial
from fleetglm.results.estimate import Estimate

_MOST_LISTED = 20
_LIMITS = {1: "+inf", -1: "-inf", 0: "sign open"}


def troubles(spec: Spec, estimate: Estimate) -> list[tuple[type[Warning], str]]:
    """What deserves a warning."""
    found: list[tuple[type[Warning], str]] = []
    if not estimate.converged:
        message = (
            f"The fit did not converge in {counted(estimate.n_iter, 'iteration')}, so its "
            "estimates and standard errors cannot be trusted. Raise max_iter, give start=, or "
            "simplify the model."
        )
        found.append((ConvergenceWarning, message))
    if estimate.separated:
        found.append((SeparationWarning, _separation(spec, estimate)))
    if estimate.aliased and not estimate.min_norm:
        message = (
            f"{aliased_columns(spec, estimate)} They are left out and their coefficients are "
            'NaN. Remove them, or pass aliased="min_norm" to share the effect.'
        )
        found.append((AliasingWarning, message))
    if estimate.on_boundary:
        found.append((BoundaryWarning, _boundary(spec, estimate)))
    return found


def remarks(spec: Spec, estimate: Estimate) -> list[str]:
    """What deserves only a line in the summary."""
    found = []
    if estimate.min_norm:
        found.append(
            f"{aliased_columns(spec, estimate)} The coefficients are the minimum-norm solution, "
            "one of many that fit equally well."
        )
    if estimate.uses_t and estimate.df_resid <= 0:
        found.append("No degrees of freedom are left to estimate the dispersion.")
    if estimate.n_dropped:
        found.append(f"{counted(estimate.n_dropped, 'row')} dropped for missing values.")
    if spec.outcomes:
        other, event = spec.outcomes
        found.append(f'The event is {spec.response_name} = "{event}", as against "{other}".')
    return found


def aliased_columns(spec: Spec, estimate: Estimate) -> str:
    names = spec.schema.names
    listed = _listed(
        (names[j] + " (all zero)" * (j in estimate.empty_columns) for j in estimate.aliased),
        len(estimate.aliased),
    )
    text = f"Aliased columns, each a linear combination of earlier ones: {listed}."
    probe = estimate.null_probe
    from_arrays = spec.formula is None and spec.schema.intercept
    if from_arrays and probe is not None and probe[0] and np.count_nonzero(probe) == 2:
        text += " If X has its own constant column, pass intercept=False."
    return text


def counted(count: float, noun: str) -> str:
    return f"{count:,.15g} {noun}{'' if count == 1 else 's'}"


def _listed(items: Iterable[str], count: int) -> str:
    more = f" and {count - _MOST_LISTED:,} more" if count > _MOST_LISTED else ""
    return ", ".join(islice(items, _MOST_LISTED)) + more


def _separation(spec: Spec, estimate: Estimate) -> str:
    names = spec.schema.names
    text = f"Separation: {counted(estimate.n_separated_rows, 'row')} can be predicted perfectly."
    ends = ("no events", "only events") if spec.family._binary else ("only zeros", "one outcome")
    for upper, outcome in enumerate(ends):
        levels = [level for level, sign in estimate.separated_levels if (sign > 0) == upper]
        if levels:
            text += f" Levels with {outcome}: {_listed(levels, len(levels))}."
    coefficients = _listed(
        (f"{names[j]} ({_LIMITS[sign]})" for j, sign in sorted(estimate.separated.items())),
        len(estimate.separated),
    )
    way_out = "merge or drop those levels" if estimate.separated_levels else "drop those terms"
    return (
        f"{text} These coefficients have no finite estimate, standard error or p-value: "
        f"{coefficients}. Any others stand, and predictions give the limit. For finite "
        f"estimates, {way_out}."
    )


def _boundary(spec: Spec, estimate: Estimate) -> str:
    family = spec.family
    estimated = isinstance(family, NegativeBinomial) and estimate.theta_error is not None
    if estimated and family == NegativeBinomial(math.inf):
        return (
            "The estimate of theta is infinite, on the boundary: the counts are not "
            'overdispersed, and this is the Poisson fit. Use family="poisson".'
        )
    return (
        "The maximum is on the boundary: some fitted means lie at the edge of what the "
        f"{family._label()} family and the {spec.link._label()} link allow, so standard errors "
        "and p-values are unreliable. A link that keeps the mean in range avoids this."
    )
