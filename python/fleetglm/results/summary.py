"""What the summary of a fit says. `report.py` lays it out."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

from fleetglm._arrays import ArraySchema
from fleetglm._spec import Spec
from fleetglm.errors import ConvergenceWarning
from fleetglm.families import NegativeBinomial
from fleetglm.results import notes, wald
from fleetglm.results.report import Summary

if TYPE_CHECKING:
    from fleetglm.results.fit import Fit

__all__ = ["Summary", "summarise"]

_SHOWN_OF_A_LONG_TERM = 10
_SMALLEST_PVALUE = 1e-16
_DISPERSION_SOURCES = {
    "family": "fixed",
    "given": "given",
    "pearson": "Pearson",
    "deviance": "deviance",
}


def summarise(fit: Fit, max_rows: int | None) -> Summary:
    spec, estimate = fit._spec, fit._estimate
    troubles = notes.troubles(spec, estimate)
    letter = "t" if estimate.uses_t else "z"
    return Summary(
        alerts=tuple(text for kind, text in troubles if kind is ConvergenceWarning),
        title=f"GLM: {spec.formula or 'y ~ X'}",
        facts=(tuple(_model_facts(fit)), tuple(_quality_facts(fit))),
        header=("", "estimate", "std. error", letter, f"P>|{letter}|", "2.5%", "97.5%"),
        rows=tuple(_coefficient_rows(fit, max_rows)),
        notes=(
            *(text for kind, text in troubles if kind is not ConvergenceWarning),
            *notes.remarks(spec, estimate),
        ),
    )


def _model_facts(fit: Fit) -> Iterator[tuple[str, str]]:
    estimate = fit._estimate
    yield "Family", fit.family._label()
    yield "Link", fit.link._label()
    if isinstance(fit.family, NegativeBinomial):
        error = estimate.theta_error
        how = "given" if error is None else "estimated" if math.isnan(error) else f"se {error:.4g}"
        yield "Theta", f"{fit.family.theta:.6g} ({how})"
    for role, column in fit._spec.sources.items():
        yield role.replace("freq_", "frequency ").capitalize(), column or "(array)"
    yield "Observations", f"{fit.nobs:,.15g}"
    yield "Dispersion", f"{fit.dispersion:.6g} ({_DISPERSION_SOURCES[estimate.dispersion_source]})"
    yield "Covariance", fit._covariance.label
    yield "Iterations", f"{fit.n_iter}{'' if fit.converged else ' (not converged)'}"


def _quality_facts(fit: Fit) -> Iterator[tuple[str, str]]:
    scalars = fit._deferred.scalars()
    yield "Deviance", f"{fit.deviance:.8g} on {fit.df_resid:,.15g} df"
    yield "Null deviance", f"{fit.null_deviance:.8g} on {fit.df_resid + fit.df_model:,.15g} df"
    yield "Pearson chi2", f"{fit.pearson_chi2:.8g}"
    if not math.isnan(scalars.get("llf", math.nan)):
        yield "Log-likelihood", f"{fit.llf:.8g}"
        yield "AIC", f"{fit.aic:.8g}"
        yield "BIC", f"{fit.bic:.8g}"


def _coefficient_rows(fit: Fit, max_rows: int | None) -> Iterator[tuple[str, ...]]:
    """A row of one cell stands for coefficients that are left out."""
    estimate, names = fit._estimate, fit._spec.schema.names
    errors = fit._covariance.errors()
    statistics = wald.statistics(estimate.params, errors)
    limits = wald.limits(estimate, errors, 0.95)
    dropped = set() if estimate.min_norm else set(estimate.aliased)
    for shown, left_out in _runs(fit._spec, len(errors), max_rows):
        pvalues = wald.pvalues(estimate, statistics[shown.start : shown.stop])
        for j, pvalue in zip(shown, pvalues, strict=True):
            value = estimate.params[j]
            if j in dropped:
                yield names[j], "NaN", "aliased", "", "", "", ""
            elif j in estimate.separated:
                limit = f"{value:+}" if estimate.separated[j] else "NaN"
                yield names[j], limit, "separated", "", "", "", ""
            else:
                yield (
                    names[j],
                    _number(value, ".7g"),
                    _number(errors[j], ".6g"),
                    _number(statistics[j], ".2f" if abs(statistics[j]) < 1e6 else ".2e"),
                    f"<{_SMALLEST_PVALUE}" if pvalue < _SMALLEST_PVALUE else _number(pvalue, ".3g"),
                    *(_number(limit, ".4g") for limit in limits[j]),
                )
        if left_out:
            yield (f"... {left_out}: see table()",)


def _runs(spec: Spec, size: int, max_rows: int | None) -> Iterator[tuple[range, str]]:
    """Runs of coefficients to show, each with a word on those left out after it."""
    if max_rows is None or size <= max_rows:
        yield range(size), ""
        return
    terms = {} if isinstance(spec.schema, ArraySchema) else spec.schema.terms
    start, room = 0, max_rows
    for term, positions in terms.items():
        stop = positions.start + _SHOWN_OF_A_LONG_TERM
        if len(positions) > 2 * _SHOWN_OF_A_LONG_TERM and stop - start <= room:
            yield range(start, stop), f"{positions.stop - stop:,} more of {term}"
            start, room = positions.stop, room - (stop - start)
    stop = min(size, start + room)
    yield range(start, stop), f"{size - stop:,} more" if stop < size else ""


def _number(value: float, style: str) -> str:
    return "NaN" if math.isnan(value) else format(value, style)
