"""Tables that test a fit's terms: in turn, of types 2 and 3, left out, and added."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from fleetglm import _core
from fleetglm.base.messages import listed, show, warn
from fleetglm.design.formula.schema import FormulaSchema
from fleetglm.design.formula.terms import with_one_spelling
from fleetglm.design.formula.variants import with_sum_contrasts, with_term
from fleetglm.design.schema import spans_of
from fleetglm.errors import AliasingWarning, ConvergenceWarning, DataError, DataWarning
from fleetglm.estimation.assemble import assemble
from fleetglm.estimation.options import FitOptions
from fleetglm.fitted import scalars
from fleetglm.fitted.needs import require
from fleetglm.fitted.state import Fitted
from fleetglm.inference import robust_tests
from fleetglm.inference.common import chosen, problem_for, refit
from fleetglm.inference.robust import with_covariance
from fleetglm.inference.term_tests import Test, per_df, scaled
from fleetglm.rows import recoding
from fleetglm.rows.base import Rows

_TYPES = {"1": 1, "2": 2, "3": 3, "I": 1, "II": 2, "III": 3}


class _Smaller(NamedTuple):
    """The model with some coefficients at zero."""

    rank: float
    deviance: float
    at: _core.Predictor | None = None


def anova(fit: Fitted, kind: object, asked: object) -> pd.DataFrame:
    if (number := _TYPES.get(str(kind).upper())) is None:
        raise ValueError(f"type must be 1, 2 or 3, not {kind!r}.")
    require(fit, "anova()")
    test, schema = Test.of(fit, asked), fit.spec.schema
    if number == 1:
        return _sequential(fit, test)
    if number == 2:
        return _adjusted(fit, test, _containing(fit))
    if isinstance(schema, FormulaSchema) and (summed := with_sum_contrasts(schema)) is not schema:
        fit = _restated(fit, summed, "with sum contrasts")
    return _adjusted(fit, test, {term: [] for term in spans_of(fit.spec.schema)})


def _sequential(fit: Fitted, test: Test) -> pd.DataFrame:
    spec, rows, estimate = fit.spec, fit.rows(), fit.estimate
    terms, width = spec.term_positions(), spec.schema.n_reported
    steps = [
        _without(fit, rows, spec.across(range(span.start, width)), f"before {term}")
        for term, span in spans_of(spec.schema).items()
    ]
    ranks, deviances = _columns([*steps, _Smaller(estimate.rank, estimate.deviance)])
    change = np.maximum(-np.diff(deviances), 0)
    if test.is_wald:
        chi2, df_resid = robust_tests.in_turn(fit, terms.values()), estimate.df_tests
    else:
        chi2 = scaled(change, estimate.dispersion)
        df_resid = estimate.df_resid if estimate.estimates_dispersion else math.inf
    table = test.table(terms, np.diff(ranks), change, chi2, df_resid)
    return table.assign(df_resid=fit.n_values - ranks[1:], deviance_resid=deviances[1:])


def _adjusted(fit: Fitted, test: Test, set_aside: Mapping[str, list[str]]) -> pd.DataFrame:
    """Each term after all the others, but for those that are set aside for it."""
    terms, rows, estimate = fit.spec.term_positions(), fit.rows(), fit.estimate

    def positions(names: Iterable[str]) -> list[int]:
        return [j for name in sorted(names) for j in terms[name]]

    @cache
    def without(names: frozenset[str]) -> _Smaller:
        if not names:
            return _Smaller(estimate.rank, estimate.deviance)
        return _without(fit, rows, positions(names), f"without {' and '.join(sorted(names))}")

    @cache
    def wald(names: frozenset[str]) -> float:
        lost = estimate.rank - without(names).rank
        return robust_tests.of_coefficients(fit, positions(names), lost) if lost else 0.0

    larger = [frozenset(others) for others in set_aside.values()]
    smaller = [frozenset([term, *others]) for term, others in set_aside.items()]
    ranks, deviances = _columns(map(without, smaller))
    ranks_with, deviances_with = _columns(map(without, larger))
    df, change = ranks_with - ranks, np.maximum(deviances - deviances_with, 0)
    if test.is_wald:
        # What the term adds to the statistic of those that contain it is that of the hypothesis
        # which is uncorrelated with theirs.
        chi2 = np.maximum([wald(x) - wald(y) for x, y in zip(smaller, larger, strict=True)], 0)
    elif test.is_f and not estimate.estimates_dispersion:
        chi2 = scaled(change, per_df(estimate.pearson_chi2, estimate.df_resid))
    else:
        chi2 = scaled(change, estimate.dispersion)
    table = test.table(terms, df, change, chi2, estimate.df_tests)
    _explain(fit, table, test)
    return table.assign(df_resid=fit.n_values - ranks, deviance_resid=deviances)


def _explain(fit: Fitted, table: pd.DataFrame, test: Test) -> None:
    """Why a test is NaN, or is of less than it seems."""
    estimate, terms = fit.estimate, fit.spec.term_positions()
    aliased, untested = set(estimate.aliased), table.index[table["statistic"].isna()]
    own = {name: sum(j not in aliased for j in terms[name]) for name in terms}
    partly = [x for x, df in table["df"].items() if 0 < df < own[str(x)] and x not in untested]
    idle = [name for name in untested if table["df"][name] == 0 and terms[name]]
    others = [name for name in untested if table["df"][name] > 0 and test.is_wald]
    cause = "columns are aliased, as where a combination of levels has no rows"
    if idle:
        warn(
            f"There is no test of {listed(idle, len(idle))}: {cause}, and the other terms fit all "
            "that it could. Merge levels, remove a term, or use a lower type.",
            AliasingWarning,
        )
    if partly:
        warn(
            f"Only a part of {listed(map(str, partly), len(partly))} can be tested, which df "
            f"counts: {cause}. Merge levels, remove a term, or use a lower type.",
            AliasingWarning,
        )
    if others and (aliased or estimate.separated or estimate.on_boundary):
        warn(
            f"There is no Wald test of {listed(others, len(others))}, as it involves coefficients "
            "that are aliased, separated or on a boundary. Merge levels or, with the model's own "
            'covariance, use test="LR".',
            DataWarning,
        )


def drop_each(fit: Fitted, wanted: str | Sequence[str] | None, asked: object) -> pd.DataFrame:
    require(fit, "drop1()")
    test, terms = Test.of(fit, asked), fit.spec.term_positions()
    rows, estimate = fit.rows(), fit.estimate
    outermost = [term for term, others in _containing(fit).items() if not others]
    names = outermost if wanted is None else chosen("term", wanted, terms)
    steps = [_without(fit, rows, terms[name], f"without {name}") for name in names]
    ranks, deviances = _columns(steps)
    df, change = estimate.rank - ranks, np.maximum(deviances - estimate.deviance, 0)
    if test.is_wald:
        pairs = zip(names, df, strict=True)
        chi2 = np.array([robust_tests.of_coefficients(fit, terms[x], lost) for x, lost in pairs])
    elif test.is_f:  # as in R's drop1, unlike its anova
        chi2 = scaled(change, per_df(estimate.deviance, estimate.df_resid))
    else:
        chi2 = scaled(change, estimate.dispersion)
    return test.table(names, df, change, chi2, estimate.df_tests).assign(
        df_resid=fit.n_values - ranks,
        deviance_resid=deviances,
        aic=np.array([_aic(fit, rows, *step) for step in steps]),
    )


def add_each(
    fit: Fitted, wanted: str | Sequence[str], asked: object, namespace: Mapping[str, Any]
) -> pd.DataFrame:
    require(fit, "add1()")
    test, estimate = Test.of(fit, asked), fit.estimate
    found = {}
    for name, schema in _wider_schemas(fit, wanted, namespace).items():
        wider = _restated(fit, schema, f"with {name}")
        own, at = wider.estimate, wider.coefficients.native()
        wald = math.nan
        if test.is_wald:
            added = list(wider.spec.term_positions().values())[-1]
            wald = robust_tests.of_coefficients(wider, added, own.rank - estimate.rank)
        aic = _aic(fit, wider.rows(), own.rank, own.deviance, at)
        found[name] = own.rank, own.deviance, wald, own.df_tests, aic
    ranks, deviances, chi2, df_tests, aics = np.array(list(found.values()), float).T
    change = np.maximum(estimate.deviance - deviances, 0)
    if not test.is_wald:
        chi2 = scaled(change, per_df(deviances, df_tests) if test.is_f else estimate.dispersion)
    table = test.table(found, ranks - estimate.rank, change, chi2, df_tests)
    return table.assign(df_resid=fit.n_values - ranks, deviance_resid=deviances, aic=aics)


def _wider_schemas(
    fit: Fitted, wanted: str | Sequence[str], namespace: Mapping[str, Any]
) -> dict[str, FormulaSchema]:
    schema = fit.spec.schema
    if not isinstance(schema, FormulaSchema):
        raise DataError(
            "add1() reads its terms from the model's table, and an array model has none. Fit the "
            "wider X, and use its drop1()."
        )
    texts = (
        list(wanted) if isinstance(wanted, Iterable) and not isinstance(wanted, str) else [wanted]
    )
    if not texts or not all(isinstance(text, str) and text.strip(" ~") for text in texts):
        raise ValueError(f'add1() takes terms, such as ["age", "age:region"], not {wanted!r}.')
    terms = " + ".join(str(text).strip().removeprefix("~") for text in texts)
    other = recoding.learnt(fit.spec, fit.rows(), terms, namespace)
    for column in set(other.columns).intersection(schema.response_columns):
        if column in other.groups:
            raise ValueError(f"{show(column)} is the response, so it cannot be a term.")
    each = zip(other.groups, other.products, strict=True)
    found = {name: wider for name, term in each if (wider := with_term(schema, other, term))}
    if not found:
        raise ValueError(f"The model already has {show(terms)}. To test it, use drop1().")
    return found


def _restated(fit: Fitted, schema: FormulaSchema, which: str) -> Fitted:
    """On the same rows, at the same shape, and with the same kind of covariance."""
    estimate, source = fit.estimate, fit.estimate.dispersion_source
    dispersion = {"family": None, "given": float(estimate.dispersion)}.get(source, source)
    options = FitOptions(dispersion=dispersion, threads=fit.threads)
    problem = problem_for(fit, schema, options)
    other = assemble(problem.solve(recoding.recoded(fit.rows(), schema)))
    _check_converged(other.estimate.converged, which)
    return other if fit.recipe is None else with_covariance(other, fit.recipe)


def _without(fit: Fitted, rows: Rows, positions: list[int], which: str) -> _Smaller:
    held = np.zeros(len(fit.estimate.params), dtype=bool)
    held[positions] = True
    try:
        solution = refit(fit, rows, held, None)
    except _core.NoValidStartError:  # as with no column left under the inverse link
        return _Smaller(0 if held.all() else math.nan, math.nan)
    _check_converged(solution.converged, which)
    return _Smaller(solution.rank, solution.deviance, solution.predictor)


def _check_converged(converged: bool, which: str) -> None:
    if not converged:
        warn(f"The model {which} did not converge: its deviance is too high.", ConvergenceWarning)


def _columns(models: Iterable[_Smaller]) -> Any:
    """Their ranks and their deviances."""
    return np.array([model[:2] for model in models], float).reshape(-1, 2).T


def _aic(fit: Fitted, rows: Rows, rank: float, deviance: float, at: Any) -> float:
    """Of another model of these rows, with the fit's theta or power."""
    family, estimate = fit.family, fit.estimate
    if at is None or not fit.has_likelihood:
        return math.nan
    if family._free_dispersion:
        model = rows.source, family._native(), fit.link._native(), at
        density = partial(_core.log_likelihood, *model, threads=fit.threads)
        llf = family._log_likelihood(density, deviance, estimate.nobs)
    else:
        llf = scalars.llf(fit) - (deviance - estimate.deviance) / 2
    return fit.criterion(2, llf) + 2 * (rank - estimate.rank)


def _containing(fit: Fitted) -> dict[str, list[str]]:
    """For each term, the interactions that contain it."""
    schema, terms = fit.spec.schema, spans_of(fit.spec.schema)
    if not isinstance(schema, FormulaSchema):
        return {term: [] for term in terms}
    products = map(set, with_one_spelling(schema.products, schema.twins))
    variables = dict(zip(terms, products, strict=True))
    return {x: [y for y in terms if variables[x] < variables[y]] for x in terms}
