"""A multinomial's coefficients as one vector, class by class, as the parts of `Fit` see them."""

from __future__ import annotations

from typing import Any

import numpy as np

from fleetglm.base.arguments import coefficient_vector
from fleetglm.design.matrix import ArraySchema
from fleetglm.errors import DataError
from fleetglm.families import Binomial
from fleetglm.fitted.estimate import Floats
from fleetglm.multinomial.classes import classes_of, core_order
from fleetglm.prediction.spec import Spec


def other_classes(spec: Spec) -> list[Any]:
    """Every class but the base."""
    return [classes_of(spec)[k] for k in core_order(spec)[:-1]]


def labels(spec: Spec) -> list[str]:
    names = list(spec.schema.names)
    return [f"{label}:{name}" for label in other_classes(spec) for name in names]


def stacked_spec(spec: Spec) -> Spec:
    """A model with a column for each coefficient, and the family that the core expects."""
    names = tuple(labels(spec))
    return Spec(ArraySchema(len(names), False, names, False), Binomial(), spec.link, {}, None)


def by_class(spec: Spec, vector: Floats) -> Any:
    """A row for each column of the design, and a column for each class but the base."""
    others = other_classes(spec)
    return spec.by_coefficient(vector.reshape(len(others), -1).T, others)


def by_label(spec: Spec, values: Floats, columns: Any = None, rows: Any = None) -> Any:
    """A matrix with a row for each stacked coefficient, labelled if the model has a formula."""
    if spec.formula is None:
        return values
    import pandas as pd

    rows = labels(spec) if rows is None else rows
    return pd.DataFrame(values, index=rows, columns=columns or rows, copy=False)


def as_vector(option: str, values: Any, spec: Spec) -> Floats:
    """From a matrix laid out as `params` is, or from one value for each stacked coefficient."""
    if np.ndim(values) != 2:
        return coefficient_vector(option, values, labels(spec))
    names, others = spec.schema.names, other_classes(spec)
    if np.shape(values) != (len(names), len(others)):
        raise DataError(
            f"{option} has the shape {np.shape(values)}, but needs a row for each of model.names "
            f"and a column for each class but the base: {(len(names), len(others))}."
        )
    if hasattr(values, "iloc") and set(values.columns) == set(others):
        columns = [values.iloc[:, list(values.columns).index(label)] for label in others]
    elif hasattr(values, "iloc") and list(values.columns) != list(range(len(others))):
        raise DataError(f"The columns of {option} must be the classes {others}.")
    else:
        columns = list(np.asarray(values).T)
    return np.concatenate([coefficient_vector(option, column, names) for column in columns])
