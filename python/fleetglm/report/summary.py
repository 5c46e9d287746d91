"""What the summary of a fit says. `layout.py` lays it out."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from fleetglm.errors import ConvergenceWarning
from fleetglm.fitted import notes, scalars, wald
from fleetglm.fitted.covariance import NO_ERRORS
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.spec import Spec
from fleetglm.report import shrunk_terms
from fleetglm.report.layout import Summary

__all__ = ["Summary", "summarise"]

_SHOWN_OF_A_LONG_TERM = 10
_BALANCED = 5e-5
_SMALLEST_PVALUE = 1e-16
_DISPERSION_SOURCES = {
    "family": "fixed",
    "given": "given",
    "pearson": "Pearson",
    "deviance": "deviance",
    "fletcher": "Fletcher",
    "likelihood": "likelihood",
}


def summarise(fit: Fitted, max_rows: int | None) -> Summary:
    spec, estimate = fit.spec, fit.estimate
    troubles = notes.troubles(fit)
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
    if fit.covariance.label == NO_ERRORS:
        header, rows = ("", "estimate", ""), _rows_without_errors(fit, max_rows)
    return Summary(
        alerts=tuple(text for kind, text in troubles if kind is ConvergenceWarning),
        title=f"GLM: {spec.schema.formula or 'y ~ X'}",
        facts=(tuple(_model_facts(fit)), tuple(_quality_facts(fit))),
        header=header,
        rows=tuple(rows),
        tables=tuple(shrunk_terms.tables(fit)),
        notes=(
            *(text for kind, text in troubles if kind is not ConvergenceWarning),
            *notes.remarks(fit),
            *_without_errors(fit),
        ),
    )


def _without_errors(fit: Fitted) -> Iterator[str]:
    if _pinned(fit):
        yield (
            'A coefficient marked "boundary" is set by rows on the edge, and has no standard '
            "error. conf_int() gives its profile limits."
        )
    if fit.covariance.floor_root is not None:
        yield notes.NO_SPREAD


def _pinned(fit: Fitted) -> list[int]:
    return wald.pinned(fit.spec, fit.estimate, fit.model_covariance.unit_errors)


def _model_facts(fit: Fitted) -> Iterator[tuple[str, str]]:
    estimate = fit.estimate
    yield "Family", fit.family._label()
    yield "Link", fit.link._label()
    for name in fit.family._shapes:
        outer, value = estimate.outer.get(name), getattr(fit.family, name)
        how = "given" if outer is None else "estimated"
        if outer is not None and outer.interval is not None:
            how = f"95%: {outer.interval[0]:.4g} to {outer.interval[1]:.4g}"
        elif outer is not None and outer.error >= 0:
            how = f"se {outer.error:.4g}"
        if outer is not None or fit.family._label() == fit.family.name:
            yield name.capitalize(), f"{value:.6g} ({how})"
    if estimate.penalty is not None:
        yield "Penalty", estimate.penalty._label()
    for role, column in fit.spec.sources.items():
        yield (
            role.replace("freq_", "frequency ").replace("_", " ").capitalize(),
            column or "(array)",
        )
    yield "Observations", f"{fit.estimate.nobs:,.15g}"
    source = _DISPERSION_SOURCES[estimate.dispersion_source]
    if not fit.family._is_composite:
        yield "Dispersion", f"{estimate.dispersion:.6g} ({source})"
    yield "Covariance", fit.covariance.label
    yield "Iterations", f"{estimate.n_iter}{'' if estimate.converged else ' (not converged)'}"


def _quality_facts(fit: Fitted) -> Iterator[tuple[str, str]]:
    estimate, known, spec = fit.estimate, scalars.all_of(fit), fit.spec
    df_resid = fit.n_values - estimate.edf
    df_null = fit.n_values - spec.n_intercepts
    freedom = "" if math.isnan(df_resid) else f" on {round(df_resid, 2):,.15g} df"

    def shown(value: float) -> str:
        return "missing" if math.isnan(value) else f"{value:.8g}"

    yield "Deviance", f"{estimate.deviance:.8g}{freedom}"
    yield "Null deviance", f"{shown(known['null_deviance'])} on {df_null:,.15g} df"
    if estimate.effective_rank is not None and freedom:
        yield "Effective df", f"{estimate.edf:.6g}"
    if not spec.family._is_composite:
        yield "Pearson chi2", f"{estimate.pearson_chi2:.8g}"
    if abs(known.get("balance", 1) - 1) > _BALANCED:
        yield "Predicted / actual", f"{known['balance']:.4f}"
    if "llf" in known and fit.has_likelihood:
        marginal = estimate.marginal
        is_restricted = marginal and marginal.levels and marginal.is_restricted
        yield "Log-likelihood" + " (REML)" * bool(is_restricted), shown(known["llf"])
        if freedom:
            yield "AIC", shown(fit.criterion(2, known["llf"]))
            yield "BIC", shown(fit.criterion(math.log(estimate.nobs), known["llf"]))


def _coefficient_rows(fit: Fitted, max_rows: int | None) -> Iterator[tuple[str, ...]]:
    """A row of one cell stands for coefficients that are left out."""
    estimate, names = fit.estimate, fit.spec.reported_labels
    smooth = {j for own in fit.spec.schema.smooths for j in own.positions}
    places = (
        [k for k, j in enumerate(fit.spec.reported) if j not in smooth]
        if smooth
        else range(len(names))
    )
    values, errors = map(fit.spec.shown, (estimate.params, fit.covariance.errors()))
    columns, reasons = (
        wald.columns(estimate, values, errors, 0.95, estimate.df_coefficients).values(),
        reasons_for_no_error(fit),
    )
    for shown, left_out in _runs(fit.spec, len(places), max_rows):
        for j in map(places.__getitem__, shown):
            value, error, statistic, pvalue, *limits = (column[j] for column in columns)
            if j in reasons:
                yield names[j], _bare(value), reasons[j], "", "", "", ""
            elif value == 0 and estimate.chosen_by is not None:
                yield names[j], "0", "not chosen", "", "", "", ""
            else:
                yield (
                    names[j],
                    _number(value, ".7g"),
                    _number(error, ".6g"),
                    _number(statistic, ".2f" if abs(statistic) < 1e6 else ".2e"),
                    f"<{_SMALLEST_PVALUE}" if pvalue < _SMALLEST_PVALUE else _number(pvalue, ".3g"),
                    *(_number(limit, ".4g") for limit in limits),
                )
        if left_out:
            yield (f"... {left_out}: see table()",)


def _rows_without_errors(fit: Fitted, max_rows: int | None) -> Iterator[tuple[str, ...]]:
    """Where not all can be shown, the zeros are the first to go."""
    params, names = fit.spec.shown(fit.estimate.params), fit.spec.reported_labels
    reasons = reasons_for_no_error(fit)
    is_long = max_rows is not None and len(params) > max_rows
    shown = np.flatnonzero(params != 0) if is_long else np.arange(len(params))
    for j in shown[:max_rows].tolist():
        yield names[j], _bare(params[j]), reasons.get(j, "")
    if max_rows is not None and len(shown) > max_rows:
        yield (f"... {len(shown) - max_rows:,} more: see table()",)
    if len(shown) < len(params):
        yield (f"... {len(params) - len(shown):,} at zero",)


def reasons_for_no_error(fit: Fitted) -> dict[int, str]:
    """Why some coefficients have no standard error, by their place among those reported."""
    estimate = fit.estimate
    reasons = (
        dict.fromkeys(_pinned(fit), "boundary")
        | dict.fromkeys(estimate.at_bound, "at bound")
        | dict.fromkeys(estimate.separated, "separated")
        | dict.fromkeys(() if estimate.min_norm else estimate.aliased, "aliased")
    )
    return {place: reasons[j] for place, j in enumerate(fit.spec.reported) if j in reasons}


def _bare(value: float) -> str:
    return f"{value:+}" if math.isinf(value) else _number(value + 0.0, ".7g")


def _runs(spec: Spec, size: int, max_rows: int | None) -> Iterator[tuple[range, str]]:
    """Runs of coefficients to show, each with a word on those left out after it."""
    if max_rows is None or size <= max_rows:
        yield range(size), ""
        return
    terms = {} if spec.family._predictors else spec.schema.groups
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
