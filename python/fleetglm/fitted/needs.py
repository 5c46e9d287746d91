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

    NO_COPIES = auto()  # not a copy of the coefficients for each class
    NOT_COMPOSITE = auto()
    ORDINAL = auto()
    UNABSORBED = auto()
    NOT_RANDOM = auto()
    UNSMOOTHED = auto()  # no smooth, and no monotone term
    UNSAMPLED = auto()  # no sampling weights
    STATIONARY = auto()  # a score of zero: no penalty, and nothing at a bound
    FREE = auto()  # no bounds, and no columns that a penalty chose
    ERRORS = auto()
    ROWS = auto()
    MEMORY = auto()


_ONE_MEAN = Need.NO_COPIES | Need.NOT_COMPOSITE
_ALL_REPORTED = Need.UNABSORBED | Need.NOT_RANDOM | Need.NOT_COMPOSITE
_UNSHRUNK = Need.NOT_RANDOM | Need.UNSMOOTHED
_SCORES = Need.STATIONARY | Need.ERRORS
_MAXIMUM = _SCORES | Need.FREE
_ROBUST = _SCORES | _UNSHRUNK | Need.ROWS | Need.UNSAMPLED
_EACH_ROW = Need.ROWS | Need.MEMORY
_LEVERAGE = _ONE_MEAN | _ALL_REPORTED

NEEDS = {
    "An absorbed term": _ONE_MEAN,
    "A smooth or a random term": Need.NO_COPIES | Need.UNABSORBED | Need.UNSAMPLED,
    "monotone=": Need.NO_COPIES | Need.UNABSORBED | Need.UNSAMPLED,
    "bounds=": _ONE_MEAN | _ALL_REPORTED | Need.UNSMOOTHED,
    'solver="lbfgs"': _ALL_REPORTED | Need.UNSMOOTHED,
    'aliased="min_norm"': _ALL_REPORTED | Need.UNSMOOTHED,
    "dispersion=": _ONE_MEAN,
    "loglike(), score() or information()": _ALL_REPORTED,
    "A penalty or cross-validation": Need.UNSAMPLED | _ALL_REPORTED | Need.UNSMOOTHED,
    "A robust covariance": _ROBUST,
    "HC2 or HC3": _ROBUST | _LEVERAGE,
    "CR2 or CR3": _ROBUST | _LEVERAGE | Need.MEMORY,
    "A HAC covariance": _ROBUST,
    "A survey design": _SCORES | Need.ROWS | _UNSHRUNK,
    "with_cov()": _SCORES | Need.ROWS | _UNSHRUNK,
    "fit_by()": _EACH_ROW | _ONE_MEAN | Need.UNSAMPLED | _UNSHRUNK,
    "refit()": Need.ROWS | _ONE_MEAN | Need.UNSAMPLED | _UNSHRUNK,
    "cov_params()": Need.ERRORS,
    "conf_int()": Need.ERRORS,
    "A profile interval": _MAXIMUM | Need.ROWS | Need.UNSAMPLED | _UNSHRUNK,
    "wald_test()": Need.ERRORS,
    "anova()": _MAXIMUM | Need.ROWS | _UNSHRUNK,
    "drop1()": _MAXIMUM | Need.ROWS | _UNSHRUNK,
    "add1()": _MAXIMUM | Need.ROWS | _UNSHRUNK | Need.NOT_COMPOSITE,
    "An F test of deviances": _MAXIMUM | Need.ROWS | _ONE_MEAN | Need.UNSAMPLED | _UNSHRUNK,
    "fleetglm.anova()": _MAXIMUM,
    "A fitted value": _EACH_ROW,
    "A response residual": _EACH_ROW,
    "Any other residual": _EACH_ROW | Need.NO_COPIES,
    "influence()": _SCORES | _EACH_ROW | _LEVERAGE | Need.UNSAMPLED,
    "overdispersion_test()": _SCORES | Need.ROWS | _ONE_MEAN | Need.UNSAMPLED | Need.NOT_RANDOM,
    "goodness_of_fit()": _SCORES | Need.ROWS | _ONE_MEAN | Need.UNSAMPLED | Need.NOT_RANDOM,
    "A confidence interval": Need.ERRORS | Need.UNABSORBED,
    "A prediction interval": Need.ERRORS | _ONE_MEAN | Need.UNABSORBED,
    "simulate()": Need.NO_COPIES,
    "check_smooths()": Need.ROWS | Need.NOT_COMPOSITE,
    "proportional_odds_test()": Need.ORDINAL | _UNSHRUNK | Need.ROWS | Need.UNSAMPLED,
    "contrast()": Need(0),
    "marginal_means()": Need(0),
    'weights="observed"': Need.ROWS,
    "marginal_effects()": Need.ROWS,
    "relativities()": _ONE_MEAN | Need.UNABSORBED,
    "to_sql()": Need.UNABSORBED,
    "plot": Need.NO_COPIES,
}


def require_of_model(spec: Spec, rows: Rows | None, what: str, is_monotone: bool = False) -> None:
    """What can be told before the fit."""
    if Need.NOT_COMPOSITE in NEEDS[what] and spec.family._is_composite:
        raise FormulaError(
            f"{what} is not available for the {spec.family._label()} family with its several "
            "linear predictors. See the manual's table of limits for what is."
        )
    if Need.ORDINAL in NEEDS[what] and not spec.family._needs_order:
        raise FormulaError(f"{what} is for the ordinal family, not the {spec.family.name}.")
    if Need.NO_COPIES in NEEDS[what] and spec.copied_predictors:
        raise FormulaError(
            f"{what} is not available for the {spec.family.name} family, whose rows have a mean "
            'for each class. To study one class, fit it against the others with family="binomial".'
        )
    if Need.UNABSORBED in NEEDS[what] and spec.schema.absorbed:
        raise FormulaError(
            f"{what} is not available with the absorbed term {spec.schema.absorbed[0].label}, "
            "whose effects are not among the coefficients and have no standard errors. For a "
            "coefficient for each level, write the grouping inside C(), as an ordinary term."
        )
    if Need.NOT_RANDOM in NEEDS[what] and spec.schema.random_terms:
        raise FormulaError(
            f"{what} is not available with the random term {spec.schema.random_terms[0].label}, "
            "whose effects are shrunk and integrated out. To test terms, use wald_test(), or "
            "fleetglm.anova() of two fits. Otherwise write the grouping inside C()."
        )
    if Need.UNSMOOTHED in NEEDS[what] and (spec.schema.smooths or is_monotone):
        term = f"the smooth {spec.schema.smooths[0].label}" if spec.schema.smooths else "monotone="
        raise FormulaError(
            f"{what} is not available with {term}, which restrains its own coefficients. To test "
            "terms, use fit.smooths or wald_test(). Otherwise use a plain basis, such as ns(x, 4)."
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
    is_monotone = bool(estimate.marginal and estimate.marginal.monotone)
    require_of_model(fitted.spec, fitted.sealed and fitted.sealed.rows, what, is_monotone)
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
