"""What each method needs of a fit. This makes the refusals, and the manual's table of limits."""

from __future__ import annotations

from enum import Flag, auto

from fleetglm.base.messages import show
from fleetglm.errors import DataError, FormulaError
from fleetglm.fitted.covariance import NO_ERRORS
from fleetglm.fitted.state import Fitted
from fleetglm.prediction.spec import Spec
from fleetglm.rows.base import Rows


class Need(Flag):
    """They are checked in this order."""

    ONE_MEAN = auto()  # for each row
    ALL_REPORTED = auto()  # no absorbed or random term
    UNSAMPLED = auto()  # no sampling weights
    STATIONARY = auto()  # a score of zero: no penalty, and nothing at a bound
    FREE = auto()  # no bounds, and no columns that a penalty chose
    ERRORS = auto()
    ROWS = auto()
    MEMORY = auto()


_SCORES = Need.STATIONARY | Need.ERRORS
_MAXIMUM = _SCORES | Need.FREE
_ROBUST = _SCORES | Need.ROWS | Need.UNSAMPLED
_EACH_ROW = Need.ROWS | Need.MEMORY
_LEVERAGE = Need.ONE_MEAN | Need.ALL_REPORTED

NEEDS = {
    "An absorbed term": Need.ONE_MEAN,
    "bounds=": Need.ONE_MEAN | Need.ALL_REPORTED,
    'solver="lbfgs"': Need.ALL_REPORTED,
    'aliased="min_norm"': Need.ALL_REPORTED,
    "dispersion=": Need.ONE_MEAN,
    "loglike(), score() or information()": Need.ALL_REPORTED,
    "A penalty or cross-validation": Need.UNSAMPLED | Need.ALL_REPORTED,
    "A robust covariance": _ROBUST,
    "HC2 or HC3": _ROBUST | _LEVERAGE,
    "CR2 or CR3": _ROBUST | _LEVERAGE | Need.MEMORY,
    "A HAC covariance": _ROBUST,
    "A survey design": _SCORES | Need.ROWS,
    "with_cov()": _SCORES | Need.ROWS,
    "fit_by()": _EACH_ROW | Need.ONE_MEAN | Need.UNSAMPLED,
    "refit()": Need.ROWS | Need.ONE_MEAN | Need.UNSAMPLED,
    "cov_params()": Need.ERRORS,
    "conf_int()": Need.ERRORS,
    "A profile interval": _MAXIMUM | Need.ROWS | Need.UNSAMPLED,
    "wald_test()": Need.ERRORS,
    "anova()": _MAXIMUM | Need.ROWS,
    "drop1()": _MAXIMUM | Need.ROWS,
    "add1()": _MAXIMUM | Need.ROWS,
    "An F test of deviances": _MAXIMUM | Need.ROWS | Need.ONE_MEAN | Need.UNSAMPLED,
    "fleetglm.anova()": _MAXIMUM,
    "A fitted value": _EACH_ROW,
    "A response residual": _EACH_ROW,
    "Any other residual": _EACH_ROW | Need.ONE_MEAN,
    "influence()": _SCORES | _EACH_ROW | _LEVERAGE | Need.UNSAMPLED,
    "overdispersion_test()": _SCORES | Need.ROWS | Need.ONE_MEAN | Need.UNSAMPLED,
    "goodness_of_fit()": _SCORES | Need.ROWS | Need.ONE_MEAN | Need.UNSAMPLED,
    "A confidence interval": Need.ERRORS | Need.ALL_REPORTED,
    "A prediction interval": Need.ERRORS | Need.ONE_MEAN | Need.ALL_REPORTED,
    "simulate()": Need.ONE_MEAN,
    "contrast()": Need(0),
    "marginal_means()": Need(0),
    'weights="observed"': Need.ROWS,
    "marginal_effects()": Need.ROWS,
    "relativities()": Need.ONE_MEAN | Need.ALL_REPORTED,
    "to_sql()": Need.ALL_REPORTED,
    "plot": Need.ONE_MEAN,
}


def require_of_model(spec: Spec, rows: Rows | None, what: str) -> None:
    """What can be told before the fit."""
    if Need.ONE_MEAN in NEEDS[what] and not spec.family._one_mean:
        raise FormulaError(
            f"{what} is not available for the {spec.family.name} family, whose rows have a mean "
            'for each class. To study one class, fit it against the others with family="binomial".'
        )
    if Need.ALL_REPORTED in NEEDS[what] and spec.schema.level_terms:
        term = spec.schema.level_terms[0]
        raise FormulaError(
            f"{what} is not available with the {'absorbed' if term.is_absorbed else 'random'} term "
            f"{term.label}, whose effects are not among the coefficients and have no standard "
            "errors. For a coefficient for each level, write the grouping inside C(), as an "
            "ordinary term."
        )
    if Need.UNSAMPLED in NEEDS[what] and spec.is_sampled:
        raise FormulaError(
            f"{what} is not available with sampling_weights=, as it would ignore how the rows "
            "were drawn. State the design with cluster=, strata= and fpc= alone, and a domain "
            "with subset=. If only the estimates matter, pass the weights as weights=."
        )
    if Need.MEMORY in NEEDS[what] and rows is not None:
        rows.whole(what)


def penalized(what: str, penalty: object) -> ValueError:
    return ValueError(
        f"{what} does not hold for a penalised fit, and this one has {penalty!r}. Fit without the "
        "penalty, or compare penalised models with cross_validate()."
    )


def require(fitted: Fitted, what: str) -> None:
    needs, estimate = NEEDS[what], fitted.estimate
    require_of_model(fitted.spec, fitted.sealed and fitted.sealed.rows, what)
    if Need.STATIONARY in needs and estimate.is_penalized:
        raise penalized(what, estimate.penalty)
    if Need.STATIONARY in needs and estimate.at_bound:
        raise ValueError(
            f"{what} does not hold with {show(fitted.spec.labels[estimate.at_bound[0]])} at a "
            "bound. Fit without bounds, or move that term to the offset."
        )
    if Need.FREE in needs and estimate.bounds is not None:
        raise ValueError(f"{what} does not hold under bounds. Fit without them.")
    if Need.FREE in needs and estimate.chosen_by is not None:
        raise ValueError(
            f"{what} does not hold for a refit on the columns that a penalty chose. State a model "
            "of those terms, and test it on new data."
        )
    if Need.ERRORS in needs and fitted.covariance.label == NO_ERRORS:
        raise ValueError(
            f"{what} needs standard errors, and this fit has none: its penalty can set "
            "coefficients to zero, or its design is too wide for an information matrix. After "
            "a lasso, fit.refit() gives them for the chosen columns, with a caveat."
        )
    if Need.ROWS in needs and fitted.sealed is None:
        raise DataError(fitted.why_no_rows)
