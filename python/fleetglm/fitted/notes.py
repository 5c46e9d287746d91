"""What a reader must know about a fit, worded once for warnings and summaries."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from fleetglm import _core
from fleetglm.base.messages import counted, listed
from fleetglm.errors import AliasingWarning, BoundaryWarning, ConvergenceWarning, SeparationWarning
from fleetglm.fitted.estimate import Estimate
from fleetglm.fitted.random_effects import boundaries
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.spec import Spec

NO_SPREAD = (
    "A robust variance that is zero by construction is given as NaN. It arises where an estimate "
    "rests on one cluster, or on rows that are fitted exactly, as with a term for each cluster. "
    "Merge rare levels, or cluster by smaller units."
)
_LIMITS = {1: "+inf", -1: "-inf", 0: "sign open"}


def troubles(fitted: Fitted) -> list[tuple[type[Warning], str]]:
    """What deserves a warning."""
    spec, estimate = fitted.spec, fitted.estimate
    found: list[tuple[type[Warning], str]] = []
    if not estimate.converged:
        found.append((ConvergenceWarning, _failure(spec, estimate)))
    if estimate.is_separated:
        found.append((SeparationWarning, _separation(spec, estimate)))
    if estimate.aliased and not estimate.min_norm:
        message = f"{aliased_columns(fitted)} They are left out and their coefficients are NaN. "
        shared = ', or pass aliased="min_norm" to share the effect'
        message += f"Remove them{shared * (not spec.schema.absorbed)}."
        found.append((AliasingWarning, message))
    if estimate.undetermined:
        message = (
            "Some columns are linear combinations of others, and the penalty or bounds do not "
            "settle how they share their effect. Their coefficients and standard errors may mean "
            "nothing. Remove one of them, or penalise what is left free."
        )
        found.append((AliasingWarning, message))
    if estimate.unchecked and not estimate.is_penalized:
        message = (
            "L-BFGS fitted this wide design with no penalty and no information matrix, so it was "
            "not checked for separation or aliasing, and some coefficients may mean nothing. A "
            "small Ridge penalty rules out both."
        )
        can_separate = spec.family._support()[2] and math.isfinite(spec.family._support()[0])
        found.append((SeparationWarning if can_separate else AliasingWarning, message))
    if estimate.on_boundary:
        found.append((BoundaryWarning, _boundary(spec, estimate)))
    return found


def remarks(fitted: Fitted) -> list[str]:
    """What deserves only a line in the summary."""
    spec, estimate = fitted.spec, fitted.estimate
    found = [*_constraints(spec, estimate), *_marginal(fitted)]
    if spec.earlier is not None:
        found.append(
            "An earlier fit's linear predictor is part of the offset. It is taken as known, so "
            "the standard errors leave out its uncertainty."
        )
    if estimate.df_design is not None:
        found.append(f"Tests and intervals have the design's {estimate.df_design:,} residual df.")
    if spec.is_sampled:
        found.append(
            "With sampling weights there is no likelihood, AIC or BIC, and the deviances are "
            "totals for the population."
        )
    if estimate.min_norm:
        found.append(
            f"{aliased_columns(fitted)} The coefficients are the minimum-norm solution, "
            "one of many that fit equally well."
        )
    if estimate.estimates_dispersion and estimate.df_resid <= 0:
        found.append("No degrees of freedom are left to estimate the dispersion.")
    if estimate.n_dropped:
        found.append(f"{counted(estimate.n_dropped, 'row')} dropped for missing values.")
    return [*found, *_absorption(spec, estimate), *spec.family._remarks(spec.schema.response_name)]


def _absorption(spec: Spec, estimate: Estimate) -> Iterator[str]:
    if (components := estimate.components) is None:
        return
    sizes = {x.label: int((components[x.by_level[:, 0]] >= 0).sum()) for x in spec.schema.absorbed}
    each = (f"{label} ({counted(size, 'level')})" for label, size in sizes.items())
    yield f"Absorbed: {', '.join(each)}."
    for n_rows, why in zip(estimate.removed, ("one row", "one outcome"), strict=True):
        if n_rows:
            yield f"{counted(n_rows, 'row')} removed, in absorbed levels with only {why}."


def _constraints(spec: Spec, estimate: Estimate) -> Iterator[str]:
    penalty, names = estimate.penalty, spec.labels
    zeros = f"{np.count_nonzero(estimate.params == 0):,} of {counted(len(names), 'coefficient')}"
    if penalty is not None and estimate.is_penalized:
        if penalty._selects:
            yield (
                f"The penalty set {zeros} to zero. Such a fit has no standard errors or p-values."
            ) + spec.family._one_mean * (
                " fit.refit() fits the chosen columns without the penalty and gives them, though "
                "they ignore that the same data made the choice."
            )
        elif penalty.alpha is None:
            yield "Firth's estimates have Wald standard errors, from the expected information."
        elif not estimate.unchecked:
            yield (
                "The estimates are shrunk. Standard errors come from the information plus the "
                "penalty, taken as a prior; tests are approximate and treat alpha as given."
            )
    if estimate.unchecked:
        yield "The design is too wide for an information matrix, so there are no standard errors."
    if estimate.chosen_by is not None:
        yield (
            f"Caution: this is a refit without the penalty {estimate.chosen_by!r}, which set "
            f"{zeros} to zero. Where the same data chose the columns, the p-values are too small "
            "and the intervals too narrow. Confirm them on new data."
        )
    if estimate.at_bound:
        named = listed((names[j] for j in estimate.at_bound), len(estimate.at_bound))
        yield f"At a bound, with no standard error, and taken as fixed by the others: {named}."


def _marginal(fitted: Fitted) -> Iterator[str]:
    if (marginal := fitted.estimate.marginal) is None:
        return
    if edges := list(boundaries(fitted)):
        yield f"The maximum is on a boundary: {'; '.join(edges)}."
    if marginal.df is not None:
        yield "Tests and intervals have Satterthwaite's degrees of freedom."
    if marginal.monotone:
        stated = ", ".join(f"{term} is {way}" for term, way in marginal.monotone.items())
        yield f"Monotone: {stated}." + marginal.is_bound * " Errors take what is flat as known."


def aliased_columns(fitted: Fitted) -> str:
    spec, estimate, at = fitted.spec, fitted.estimate, fitted.coefficients
    names = spec.labels
    named = listed(
        (names[j] + " (all zero)" * (j in at.empty_columns) for j in estimate.aliased),
        len(estimate.aliased),
    )
    others = "earlier ones" + " and the absorbed effects" * bool(spec.schema.absorbed)
    text = f"Aliased columns, each a linear combination of {others}: {named}."
    probe = at.null_probe
    from_arrays = spec.schema.formula is None and spec.schema.intercept
    if from_arrays and probe is not None and probe[0] and np.count_nonzero(probe) == 2:
        text += " If X has its own constant column, pass intercept=False."
    return text


def _failure(spec: Spec, estimate: Estimate) -> str:
    text = (
        f"The fit did not converge in {counted(estimate.n_iter, 'iteration')}, so its estimates "
        "and standard errors cannot be trusted."
    )
    if _firth_may_be_unbounded(spec, estimate):
        return f"{text} {_unbounded(spec)}"
    if estimate.needs_iterations:
        return f"{text} Raise max_iter, give start=, or simplify the model."
    return (
        f"{text} It had stopped improving, so more iterations cannot help. The likelihood may "
        f"have no maximum, as when a level's mean lies beyond what the {spec.link._label()} link "
        "can reach. Choose another link, add a penalty, or simplify the model."
    )


def _firth_may_be_unbounded(spec: Spec, estimate: Estimate) -> bool:
    return estimate.is_firth and any(
        map(math.isfinite, _core.predictor_range(spec.family._native(), spec.link._native()))
    )


def _unbounded(spec: Spec) -> str:
    return (
        f"With the {spec.family._label()} family and the {spec.link._label()} link, Firth's "
        "penalty can be unbounded: a row's information grows without limit as its mean nears the "
        "edge of the range. Use a link that keeps the mean in range, or a Ridge penalty."
    )


def _separation(spec: Spec, estimate: Estimate) -> str:
    names, rows = spec.labels, counted(estimate.n_separated_rows, "row")
    rows = "part of the sample" if spec.is_sampled else rows  # the count is of the population
    levels = estimate.separated_levels
    text, way_out = spec.family._separation(rows, [] if spec.schema.absorbed else levels)
    if spec.schema.absorbed:
        text += f" The first have {'; '.join(dict.fromkeys(cell for cell, _ in levels))}."
    if not estimate.separated:
        return (
            f"Separation: {text} Some absorbed effects have no finite estimate. The coefficients "
            "stand, as those of the other rows, and fitted values give the limit."
        )
    coefficients = listed(
        (f"{names[j]} ({_LIMITS[sign]})" for j, sign in sorted(estimate.separated.items())),
        len(estimate.separated),
    )
    return (
        f"Separation: {text} These coefficients have no finite estimate, standard error or "
        f"p-value: {coefficients}. Any others stand, and predictions give the limit. For finite "
        f"estimates, {way_out}."
    )


def _boundary(spec: Spec, estimate: Estimate) -> str:
    family = spec.family
    found = [message] if estimate.outer and (message := family._shape_at_edge()) else []
    if (
        "zero" in family._formulas
        and estimate.params[len(spec.schema.names)] == -math.inf
        and len(spec.schema.names) not in estimate.separated
    ):
        found.append(
            "The maximum is on the boundary, with no extra zeros in any row. The other "
            "estimates are "
            "those of the model without zero_inflation=."
        )
    if found:
        return " ".join(found)
    if _firth_may_be_unbounded(spec, estimate):
        return f"The fit ended on the boundary, and is no maximum. {_unbounded(spec)}"
    return (
        "The maximum is on the boundary: some fitted means lie at the edge of what the "
        f"{family._label()} family and the {spec.link._label()} link allow, so standard errors "
        "and p-values are unreliable, and NaN where those rows alone set them. "
        'conf_int(method="profile") still holds. A link that keeps the mean in range avoids this.'
    )
