"""scikit-learn estimators. They need scikit-learn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin, is_classifier
from sklearn.metrics import accuracy_score
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import (
    check_array,
    check_consistent_length,
    check_is_fitted,
    column_or_1d,
    validate_data,
)

from fleetglm import families
from fleetglm.api.model import GLM
from fleetglm.base.arguments import is_number
from fleetglm.base.messages import row_at
from fleetglm.data.checks import check_index
from fleetglm.data.columns import Labels, library_of
from fleetglm.data.frames import Frame, unknown_column
from fleetglm.design.formula import FormulaSchema
from fleetglm.design.matrix import named_columns
from fleetglm.errors import DataError
from fleetglm.penalties import ElasticNet, Ridge
from fleetglm.prediction.status import Tally

__all__ = ["GLMClassifier", "GLMRegressor"]

_MATRIX = {"accept_sparse": "csr", "dtype": (np.float64, np.float32)}
_FAINT_ALPHAS = (1e-6, 1e-9, 1e-12)
_NEAR_THE_LIMIT = 1e-3  # in the mean deviance


@dataclass(kw_only=True, eq=False, repr=False)
class _Estimator(BaseEstimator):  # type: ignore[misc]
    """Plain numbers are fitted as arrays, and any other table by a formula."""

    link: Any = None
    alpha: float = 0.0
    l1_ratio: float = 0.0
    standardize: bool = False
    penalty: Any = None
    fit_intercept: bool = True
    formula: str | None = None
    offset: str | None = None
    exposure: str | None = None
    all_levels: bool = False
    unseen: Any = "raise"
    cov: Any = "model"
    aliased: str | None = None
    tol: float = 1e-8
    max_iter: int = 100
    threads: int | None = None

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.sparse = not self._names_columns()
        return tags

    def _names_columns(self) -> bool:
        return any(option is not None for option in (self.formula, self.offset, self.exposure))

    def _read(self, X: Any, reset: bool) -> Any:
        """A matrix or, for a formula, a table."""
        is_table = bool(library_of(X)) and len(X.shape) == 2
        if reset:
            self._by_formula = self._names_columns() or (is_table and _has_factors(X))
        if not self._by_formula:
            return validate_data(self, X, reset=reset, **_MATRIX)
        if not is_table:
            raise DataError(
                "This model finds its columns by name, so X must be a DataFrame, not a "
                f'{type(X).__name__}. In a Pipeline, use set_output(transform="pandas").'
            )
        return validate_data(self, X, reset=reset, skip_check_array=True)

    def _target(self, X: Any, y: Any) -> Any:
        if y is None:
            name = type(self).__name__
            raise ValueError(f"{name} requires y to be passed, but the target y is None.")
        y = check_array(column_or_1d(y, warn=True), ensure_2d=False, dtype=None, input_name="y")
        check_consistent_length(X, y)
        return y

    def _side(self, **given: Any) -> dict[str, Any]:
        """The offset and exposure, each an array, a column's name or None."""
        side = {}
        for role, values in given.items():
            column = getattr(self, role)
            if not (column is None or isinstance(column, str)):
                raise ValueError(f"{role} names a column of X. Pass an array as fit({role}=).")
            if column is not None and values is not None:
                raise ValueError(f'The {role} is the column "{column}". Leave out {role}=.')
            by_position = values if values is None or is_number(values) else np.asarray(values)
            side[role] = by_position if column is None else column
        return side

    def _penalty(self) -> Any:
        if self.penalty is None:
            net = ElasticNet(self.alpha, self.l1_ratio, standardize=self.standardize)
            return net if self.alpha else None
        if self.alpha or self.l1_ratio or self.standardize:
            raise ValueError("Give either penalty, or alpha, l1_ratio and standardize.")
        return self.penalty

    def _fit(self, X: Any, y: Any, family: Any, weights: Any, side: dict[str, Any]) -> Any:
        """Sets `fit_`, and gives the intercept and the other coefficients."""
        options: dict[str, Any] = {"family": family, "link": self.link, "missing": "raise", **side}
        if weights is not None:
            options["freq_weights" if (weights % 1 == 0).all() else "weights"] = weights
        if self._by_formula:
            model = _formula_model(*self._statement(X, y), all_levels=self.all_levels, **options)
        else:
            names = getattr(self, "feature_names_in_", None)
            model = GLM.from_arrays(X, y, intercept=self.fit_intercept, names=names, **options)
        penalty = self._penalty()
        can_share = penalty is None and not model._spec.schema.absorbed
        aliased: Any = self.aliased or ("min_norm" if can_share else "drop")
        effort: Any = {"tol": self.tol, "max_iter": self.max_iter, "threads": self.threads}
        self.fit_ = model.fit(penalty=penalty, cov=self.cov, aliased=aliased, **effort)
        self._predictor = self.fit_
        if is_classifier(self) and penalty is None and self.fit_.separated:
            # Many boundaries separate the classes, and scorers refuse infinite scores.
            self._predictor = _made_finite(model, self.fit_, effort)
        self.n_iter_ = max(self.fit_.n_iter, 1)
        params = np.asarray(self._predictor.params)
        if self.fit_._spec.schema.intercept:
            return params[0], self._by_feature(params[1:], X)
        return np.zeros(params.shape[1:])[()], self._by_feature(params, X)

    def _by_feature(self, coef: Any, X: Any) -> Any:
        """A place for each column of X, if no column has two coefficients or shares one."""
        schema = self.fit_._spec.schema
        if not isinstance(schema, FormulaSchema):
            return coef
        features = [name for name, _ in named_columns(X) or []]
        used = [
            {name for place in product for name in schema.variables[place].node.columns()}
            for product in schema.products
        ]
        owners = [name for names in used for name in names]
        if any(len(names) != 1 for names in used) or not len(coef) == len(used) == len(set(owners)):
            return coef
        spread = np.zeros((len(features), *coef.shape[1:]))
        spread[[features.index(name) for name in owners]] = coef
        return spread

    def _statement(self, X: Any, y: Any) -> tuple[str, dict[str, Any]]:
        named = named_columns(X) or []
        columns, response = dict(named), "y"
        if len(columns) < len(named):
            raise DataError("X has several columns of one name. Rename them.")
        for name in (self.offset, self.exposure):
            if name is not None and name not in columns:
                raise DataError(unknown_column(name, columns))
        while response in columns:
            response += "_"
        left, _, terms = (self.formula or ".").rpartition("~")
        if left.strip():
            raise ValueError(f'The response is y, so write formula="{terms.strip()}".')
        ending = "" if self.fit_intercept else " - 1"
        return f"{response} ~ {terms.strip()}{ending}", columns | {response: y}

    def _predict(self, X: Any, scale: Any, offset: Any, exposure: Any) -> Any:
        check_is_fitted(self, "fit_")
        check_index({"X": X, "offset": offset, "exposure": exposure})
        X, side = self._read(X, reset=False), self._side(offset=offset, exposure=exposure)
        scorer = self._predictor._scorer(self.unseen, **side)
        rows = scorer.linear(X)
        values, tally = scorer.predict(rows, scale), Tally(scorer.spec)
        gaps = np.isnan(values).reshape(len(values), -1).any(axis=1)
        if self._by_formula and self.unseen != "nan" and gaps.any():
            row = row_at(int(gaps.argmax()))
            raise DataError(f"There is no prediction for {row}. Fill in any value that it misses.")
        tally.add(rows.flags, values, rows.why_outside)
        tally.warn(row_at, advice="")
        return values


@dataclass(kw_only=True, eq=False, repr=False)
class GLMRegressor(RegressorMixin, _Estimator):  # type: ignore[misc]
    """A generalised linear model as a scikit-learn regressor.

    X is a matrix, dense or sparse, or a table whose text and categorical columns are factors.

    Args:
        family: As for `fleetglm.GLM`, like `link` and `all_levels`.
        alpha: The strength of an elastic net. The default is no penalty.
        l1_ratio: Its share of lasso, from 0 (ridge) to 1.
        standardize: Whether it penalises the coefficients of standardised columns.
        penalty: An object from `fleetglm.penalties`, in place of the last three.
        fit_intercept: Whether to add an intercept, which is never penalised.
        formula: The terms, such as "bs(age, df=4) + region". The default is every column.
        offset: The name of a column of X that is the offset. An array goes to `fit` instead.
        exposure: Likewise.
        unseen: As for `Fit.predict`.
        cov: As for `GLM.fit`, like `tol`, `max_iter` and `threads`.
        aliased: As for `GLM.fit`. Without a penalty or absorbed effects, the default is "min_norm".

    Attributes:
        fit_: The `fleetglm.Fit`, with its p-values and summary.
        coef_: One for each column of X, and 0 for one that the formula leaves out. Where a column
            has several or shares one, they are those of `fit_.names`, less the intercept.
        intercept_: Zero if there is none.
    """

    family: Any = "gaussian"

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        try:
            tags.target_tags.positive_only = families._resolve(self.family)._support().low >= 0
        except ValueError:  # `fit` reports an unknown family
            tags.target_tags.positive_only = False
        return tags

    def fit(
        self, X: Any, y: Any, sample_weight: Any = None, *, offset: Any = None, exposure: Any = None
    ) -> Self:
        """Fits the model. Whole `sample_weight`s repeat their rows; others are prior weights."""
        if not families._resolve(self.family)._one_mean:
            raise ValueError("A multinomial predicts classes. Use GLMClassifier.")
        given = {"sample_weight": sample_weight, "offset": offset, "exposure": exposure}
        check_index({"X": X, "y": y, **given})
        X = self._read(X, reset=True)
        y = np.asarray(self._target(X, y), np.float64)
        side = self._side(offset=offset, exposure=exposure)
        weights = _checked_weights(sample_weight, len(y))
        self.intercept_, self.coef_ = self._fit(X, y, self.family, weights, side)
        return self

    def predict(self, X: Any, *, offset: Any = None, exposure: Any = None) -> Any:
        """The mean of each row. If `fit` was given an offset or exposure, this needs one too."""
        return self._predict(X, "response", offset, exposure)

    def score(
        self, X: Any, y: Any, sample_weight: Any = None, *, offset: Any = None, exposure: Any = None
    ) -> float:
        """D², the share of the deviance about the mean that is explained. A Gaussian's is R²."""
        check_index({"X": X, "y": y, "sample_weight": sample_weight})
        mu = self.predict(X, offset=offset, exposure=exposure)
        y = np.asarray(self._target(mu, y), np.float64)
        weights = _checked_weights(sample_weight, len(y))
        deviance, null = (
            float(np.average(self.fit_.family.unit_deviance(y, mean), weights=weights))
            for mean in (mu, np.average(y, weights=weights))
        )
        return 1 - deviance / null if null else float(deviance == 0)


class GLMClassifier(ClassifierMixin, _Estimator):  # type: ignore[misc]
    """A binomial model of two classes, or a multinomial one of more, as a scikit-learn classifier.

    The options are those of `GLMRegressor`. A link, an offset and an exposure need two classes.
    If an unpenalised fit is separated, it warns and `fit_` reports it, while here a faint ridge
    keeps the separated coefficients finite. The others are not penalised.

    Attributes:
        fit_: The `fleetglm.Fit`, with its p-values and summary.
        classes_: The sorted labels.
        coef_: One row for two classes. For more, a row for each, against the first.
        intercept_: One for each row of `coef_`.
    """

    def fit(
        self, X: Any, y: Any, sample_weight: Any = None, *, offset: Any = None, exposure: Any = None
    ) -> Self:
        """Fits the model. Whole `sample_weight`s repeat their rows; others are prior weights."""
        given = {"sample_weight": sample_weight, "offset": offset, "exposure": exposure}
        check_index({"X": X, "y": y, **given})
        X = self._read(X, reset=True)
        y = self._target(X, y)
        check_classification_targets(y)
        weights = _checked_weights(sample_weight, len(y))
        self.classes_, codes = np.unique(y, return_inverse=True)
        # A class with no weight is left out of the model, and has probability zero.
        self._weighty = np.bincount(codes, weights) > 0
        labels = self.classes_[self._weighty]
        if len(labels) < 2:
            raise DataError(f"y has only one class of positive weight, {labels[0]}. It needs two.")
        codes = np.maximum(np.cumsum(self._weighty) - 1, 0)[codes]
        response = pd.Categorical.from_codes(codes, pd.Index([str(label) for label in labels]))
        family = "binomial" if len(labels) == 2 else "multinomial"
        side = self._side(offset=offset, exposure=exposure)
        intercept, coef = self._fit(X, response, family, weights, side)
        self.intercept_, self.coef_ = np.atleast_1d(intercept), np.atleast_2d(coef.T)
        if len(self.classes_) > 2:
            self.intercept_ = self._by_class(np.append(0.0, self.intercept_), -np.inf)
            self.coef_ = self._by_class(np.insert(self.coef_, 0, 0.0, axis=0).T, 0.0).T
        return self

    def decision_function(self, X: Any, *, offset: Any = None, exposure: Any = None) -> Any:
        """Log odds against the first class: a vector for two classes, and else a column each."""
        eta = self._predict(X, "link", offset, exposure)
        if eta.ndim == 1 and self.fit_.link.name != "logit":
            with np.errstate(divide="ignore"):
                mu = np.clip(self.fit_.link.mean(eta), 0, 1)
                eta = np.log(mu) - np.log1p(-mu)
        if len(self.classes_) == 2:
            return eta
        return self._by_class(np.insert(eta[:, None], 0, 0, 1) if eta.ndim == 1 else eta, -np.inf)

    def predict_proba(self, X: Any, *, offset: Any = None, exposure: Any = None) -> Any:
        """The probability of each of `classes_`."""
        mu = self._predict(X, "response", offset, exposure)
        return self._by_class(np.column_stack([1 - mu, mu]) if mu.ndim == 1 else mu, 0.0)

    def predict_log_proba(self, X: Any, *, offset: Any = None, exposure: Any = None) -> Any:
        """The log of `predict_proba`."""
        with np.errstate(divide="ignore"):
            return np.log(self.predict_proba(X, offset=offset, exposure=exposure))

    def predict(self, X: Any, *, offset: Any = None, exposure: Any = None) -> Any:
        """The likeliest class of each row."""
        probabilities = self.predict_proba(X, offset=offset, exposure=exposure)
        gaps = np.isnan(probabilities).any(axis=1)
        if gaps.any():
            row = row_at(int(gaps.argmax()))
            raise DataError(f"No class is likeliest in {row}, where predict_proba gives NaN.")
        return self.classes_[probabilities.argmax(axis=1)]

    def score(
        self, X: Any, y: Any, sample_weight: Any = None, *, offset: Any = None, exposure: Any = None
    ) -> float:
        """The share of rows that are classified rightly."""
        check_index({"X": X, "y": y, "sample_weight": sample_weight})
        predicted = self.predict(X, offset=offset, exposure=exposure)
        return float(accuracy_score(y, predicted, sample_weight=sample_weight))

    def _by_class(self, values: Any, absent: float) -> Any:
        """From a last axis of the model's classes to one of `classes_`."""
        spread = np.full((*values.shape[:-1], len(self.classes_)), absent)
        spread[..., self._weighty] = values
        return spread


def _made_finite(model: GLM, limit: Any, effort: dict[str, Any]) -> Any:
    """The fit with the faintest ridge that it takes, on the columns with no finite estimate."""
    estimate, size = limit._estimate, len(model.names)
    weights = np.zeros(size)
    weights[[j % size for j in (*estimate.separated, *estimate.aliased)]] = 1
    weights[: model._spec.schema.intercept] = 0
    for alpha in _FAINT_ALPHAS:
        fit = model.fit(penalty=Ridge(alpha, standardize=True, weights=weights), **effort)
        if fit.deviance - limit.deviance < _NEAR_THE_LIMIT * estimate.weight_sum:
            break
    return fit


def _formula_model(*_statement: Any, **_options: Any) -> GLM:
    """A formula sees its caller's variables, so these must not pass for a misspelt column."""
    return GLM(*_statement, **_options)


def _has_factors(table: Any) -> bool:
    frame = Frame(table)
    columns = map(frame.column, frame.names)
    return any(isinstance(x, Labels) and x.kind not in ("number", "bool") for x in columns)


def _checked_weights(sample_weight: Any, n_rows: int) -> Any:
    if sample_weight is None:
        return None
    given = np.full(n_rows, sample_weight) if is_number(sample_weight) else sample_weight
    weights = check_array(given, ensure_2d=False, dtype=np.float64, input_name="sample_weight")
    if weights.shape != (n_rows,):
        raise DataError(f"sample_weight has the shape {weights.shape}, but X has {n_rows} rows.")
    if weights.min() < 0:
        raise DataError(f"sample_weight is negative in {row_at(int(weights.argmin()))}.")
    if not weights.any():
        raise DataError("Every sample weight is zero. Give some rows a positive weight.")
    return weights
