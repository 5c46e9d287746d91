"""statsmodels' `cov_type` and `cov_kwds`, as a native covariance and a factor."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd

from fleetglm.api.fit import Fit
from fleetglm.base.arguments import positive_number
from fleetglm.base.messages import row_at
from fleetglm.data.checks import check_index
from fleetglm.errors import DataError, DataWarning
from fleetglm.fitted.state import Fitted
from fleetglm.inference.bare_clusters import without_correction
from fleetglm.statsmodels._base import Model
from fleetglm.statsmodels._data import unsupported
from fleetglm.statsmodels._installed import warn

_KEYWORDS: dict[str, tuple[str, ...]] = {  # the first, if there are several, is required
    "nonrobust": (),
    **dict.fromkeys(("HC0", "HC1", "HC2", "HC3"), ("scaling_factor",)),
    "cluster": ("groups", "use_correction", "df_correction", "scaling_factor"),
    "HAC": ("maxlags", "use_correction", "kernel", "scaling_factor"),
}


def check_covariance(model: Model, cov_type: str, keywords: dict[str, Any]) -> str:
    """The type, in its usual spelling."""
    spellings = {name.upper(): name for name in _KEYWORDS} | {"EIM": "nonrobust"}
    kind = spellings.get(str(cov_type).upper())
    if kind is None:
        raise unsupported("cov_type", cov_type, f"Use one of {', '.join(_KEYWORDS)}.")
    known = _KEYWORDS[kind]
    for name in keywords:
        if name not in known:
            raise TypeError(f'cov_type="{kind}" does not take {name!r} in cov_kwds.')
    if len(known) > 1 and known[0] not in keywords:
        raise TypeError(f'cov_type="{kind}" needs cov_kwds={{"{known[0]}": ...}}.')
    if keywords.get("kernel", "bartlett") != "bartlett":
        raise unsupported("kernel", keywords["kernel"], 'Use "bartlett".')
    if kind == "HAC" and (model.freq_weights != 1).any():
        raise ValueError(
            "The repeats that freq_weights stands for have no place in time, which "
            'cov_type="HAC" needs. Give each a row, or use var_weights.'
        )
    if len(known) > 1 and (model.iweights != 1).any():
        warn(
            f'With weights, cov_type="{kind}" takes each row as one observation in any '
            "small-sample correction, whatever it weighs.",
            DataWarning,
            "SpecificationWarning",
        )
    return kind


def robust(model: Model, fit: Fit, kind: str, keywords: dict[str, Any]) -> tuple[Fitted, float]:
    """The fit with that covariance, and the degrees of freedom of its t tests."""
    if model.df_resid <= 0:
        raise DataError("No residuals are left for a robust covariance. Use fewer columns.")
    n, spare, df = model.nobs, model.nobs - model.exog.shape[1], model.df_resid
    corrected = keywords.get("use_correction", kind == "cluster")
    if corrected and spare <= 0:
        raise DataError("The correction needs more rows than columns. Set use_correction to False.")
    if kind == "cluster":
        ways = _group_codes(model, keywords["groups"])
        if corrected:
            fitted, factor = fit.with_cov("HC0", cluster=ways)._fitted, (n - 1) / spare
        else:
            fitted, factor = without_correction(fit._fitted, ways), 1.0
        if keywords.get("df_correction") is not False:
            df = fitted.estimate.df_tests
    elif kind == "HAC":
        fitted = fit.with_cov("HAC", lags=keywords["maxlags"])._fitted
        factor = n / spare if corrected else 1.0
    else:
        native: Any = "HC0" if kind == "HC1" else kind  # here rows of no weight count in HC1
        fitted, factor = fit.with_cov(native)._fitted, model.wnobs / df if kind == "HC1" else 1.0
    if keywords.get("scaling_factor") is not None:
        factor *= positive_number("scaling_factor", keywords["scaling_factor"])
    return scaled(fitted, factor), df


def scaled(fitted: Fitted, factor: float) -> Fitted:
    covariance = fitted.covariance
    return fitted._replace(covariance=covariance._replace(scale=covariance.scale * factor))


def _group_codes(model: Model, groups: Any) -> list[Any]:
    check_index({"groups": groups}, model._labelled)
    if isinstance(groups, list | tuple) and len(groups) and np.ndim(groups[0]):
        check_index({f"groups[{way}]": ids for way, ids in enumerate(groups)}, model._labelled)
        groups = {way: np.asarray(ids) for way, ids in enumerate(groups)}
    table = pd.DataFrame(groups if isinstance(groups, dict) else np.asarray(groups))
    if len(table) == len(model._kept):
        table = table[model._kept]
    if len(table) != model.nobs or table.shape[1] not in (1, 2):
        raise DataError(
            f"groups needs one or two columns of {model.nobs} ids, not the shape {table.shape}."
        )
    ways = [pd.factorize(ids)[0] for _, ids in table.items()]
    for codes in ways:
        if codes.min() < 0:
            row = row_at(int(table.index[int(codes.argmin())]))
            raise DataError(f"groups misses an id in {row}. Fill it in, or leave out the row.")
        if codes.max() == 0:
            raise DataError("groups puts every row in one cluster. It needs at least two.")
    return ways
