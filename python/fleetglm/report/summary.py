"""What the summary of a fit says. `report.py` lays it out."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

from fleetglm.design.matrix import ArraySchema
from fleetglm.errors import ConvergenceWarning
from fleetglm.families import NegativeBinomial, Tweedie
from fleetglm.fitted import notes, wald
from fleetglm.fitted.covariance import NO_ERRORS
from fleetglm.prediction.spec import Spec
from fleetglm.report.layout import Summary

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit

__all__ = ["Summary", "summarise"]

_SHOWN_OF_A_LONG_TERM = 10
_BALANCED = 5e-5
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
    header: tuple[str, ...] = (
        "",
        "estimate",
        "std. error",
        letter,
        f"P>|{letter}|",
        "2.5%",
        "97.5%",
    )
    rows = _coefficient_rows(fit, max_rows)
    if fit._covariance.label == NO_ERRORS:
        header, rows = ("", "estimate", ""), _rows_without_errors(fit, max_rows)
    return Summary(
        alerts=tuple(text for kind, text in troubles if kind is ConvergenceWarning),
        title=f"GLM: {spec.formula or 'y ~ X'}",
        facts=(tuple(_model_facts(fit)), tuple(_quality_facts(fit))),
        header=header,
        rows=tuple(rows),
        notes=(
            *(text for kind, text in troubles if kind is not ConvergenceWarning),
            *notes.remarks(spec, estimate),
            *_without_errors(fit),
        ),
    )


def _without_errors(fit: Fit) -> Iterator[str]:
    if _pinned(fit):
        yield (
            'A coefficient marked "boundary" is set by rows on the edge, and has no standard '
            "error. conf_int() gives its profile limits."
        )
    if fit._covariance.floor_root is not None:
        yield notes.NO_SPREAD


def _pinned(fit: Fit) -> list[int]:
    return wald.pinned(fit._estimate, fit._model_covariance.unit_errors)


def _model_facts(fit: Fit) -> Iterator[tuple[str, str]]:
    estimate = fit._estimate
    yield "Family", fit.family._label()
    yield "Link", fit.link._label()
    if isinstance(fit.family, NegativeBinomial):
        error = estimate.theta_error
        how = "given" if error is None else "estimated" if math.isnan(error) else f"se {error:.4g}"
        yield "Theta", f"{fit.family.theta:.6g} ({how})"
    if estimate.power_interval is not None and isinstance(fit.family, Tweedie):
        low, high = estimate.power_interval
        yield "Power", f"{fit.family.power:.6g} (95%: {low:.4g} to {high:.4g})"
    if estimate.penalty is not None:
        yield "Penalty", estimate.penalty._label()
    for role, column in fit._spec.sources.items():
        yield role.replace("freq_", "frequency ").capitalize(), column or "(array)"
    yield "Observations", f"{fit.nobs:,.15g}"
    yield "Dispersion", f"{fit.dispersion:.6g} ({_DISPERSION_SOURCES[estimate.dispersion_source]})"
    yield "Covariance", fit._covariance.label
    yield "Iterations", f"{fit.n_iter}{'' if fit.converged else ' (not converged)'}"


def _quality_facts(fit: Fit) -> Iterator[tuple[str, str]]:
    scalars = fit._deferred.scalars()
    df_resid, df_null = fit.df_resid, fit.nobs - fit._spec.schema.intercept
    freedom = "" if math.isnan(df_resid) else f" on {round(df_resid, 2):,.15g} df"
    yield "Deviance", f"{fit.deviance:.8g}{freedom}"
    yield "Null deviance", f"{fit.null_deviance:.8g} on {df_null:,.15g} df"
    if fit._estimate.effective_rank is not None and freedom:
        yield "Effective df", f"{fit._estimate.edf:.6g}"
    yield "Pearson chi2", f"{fit.pearson_chi2:.8g}"
    if abs(scalars.get("balance", 1) - 1) > _BALANCED:
        yield "Predicted / actual", f"{scalars['balance']:.4f}"
    if not math.isnan(scalars.get("llf", math.nan)):
        yield "Log-likelihood", f"{fit.llf:.8g}"
        if freedom:
            yield "AIC", f"{fit.aic:.8g}"
            yield "BIC", f"{fit.bic:.8g}"


def _coefficient_rows(fit: Fit, max_rows: int | None) -> Iterator[tuple[str, ...]]:
    """A row of one cell stands for coefficients that are left out."""
    estimate, names = fit._estimate, fit._spec.schema.names
    errors = fit._covariance.errors()
    statistics = wald.statistics(estimate.params, errors)
    limits = wald.limits(estimate, errors, 0.95)
    reasons = _reasons(fit)
    for shown, left_out in _runs(fit._spec, len(errors), max_rows):
        pvalues = wald.pvalues(estimate, statistics[shown.start : shown.stop])
        for j, pvalue in zip(shown, pvalues, strict=True):
            value = estimate.params[j]
            if j in reasons:
                yield names[j], _bare(value), reasons[j], "", "", "", ""
            elif value == 0 and estimate.chosen_by is not None:
                yield names[j], "0", "not chosen", "", "", "", ""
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


def _rows_without_errors(fit: Fit, max_rows: int | None) -> Iterator[tuple[str, ...]]:
    """Where not all can be shown, the zeros are the first to go."""
    params, names, reasons = fit._estimate.params, fit._spec.schema.names, _reasons(fit)
    is_long = max_rows is not None and len(params) > max_rows
    shown = np.flatnonzero(params != 0) if is_long else np.arange(len(params))
    for j in shown[:max_rows].tolist():
        yield names[j], _bare(params[j]), reasons.get(j, "")
    if max_rows is not None and len(shown) > max_rows:
        yield (f"... {len(shown) - max_rows:,} more: see table()",)
    if len(shown) < len(params):
        yield (f"... {len(params) - len(shown):,} at zero",)


def _reasons(fit: Fit) -> dict[int, str]:
    """Why some coefficients have no standard error."""
    estimate = fit._estimate
    return (
        dict.fromkeys(_pinned(fit), "boundary")
        | dict.fromkeys(estimate.at_bound, "at bound")
        | dict.fromkeys(estimate.separated, "separated")
        | dict.fromkeys(() if estimate.min_norm else estimate.aliased, "aliased")
    )


def _bare(value: float) -> str:
    return f"{value:+}" if math.isinf(value) else _number(value + 0.0, ".7g")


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
