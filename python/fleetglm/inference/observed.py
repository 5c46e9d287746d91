"""The observed information in the place of the expected, which is R's choice and so the default.

With E the expected information, H the observed and D = E - H, all is found from D, in the basis
where E is the identity. So no digits are lost to the condition of the design.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.base.messages import warn
from fleetglm.errors import DataWarning
from fleetglm.families import Family
from fleetglm.families.variance_forms import variance_slope
from fleetglm.fitted.covariance import Covariance, net_variance
from fleetglm.fitted.state import Fitted
from fleetglm.inference.combinations import centred, model_root
from fleetglm.links import Link
from fleetglm.prediction.coefficients import move_origin

_SINGULAR = 1e-10  # of the expected information


class RowDerivatives(NamedTuple):
    """Of each row's log-likelihood in its linear predictor, at dispersion 1."""

    score: Floats
    expected: Floats
    observed: Floats


def row_derivatives(
    family: Family, link: Link, y: Floats, eta: Floats, weights: Floats
) -> RowDerivatives:
    """Zero for a row that weighs nothing, or whose mean is at a limit."""
    mu = link.mean(eta)
    variance = family.variance(mu)
    used = (weights > 0) & ~np.isinf(eta) & (variance != 0)
    eta, mu, variance = eta[used], mu[used], variance[used]
    residuals, slope = y[used] - mu, link.slope(eta)
    ratio = slope / variance
    bend = link.curvature(eta) / variance - ratio**2 * variance_slope(family, mu)
    found = np.zeros((3, len(y)))
    found[:, used] = weights[used] * np.array(
        [residuals * ratio, slope * ratio, slope * ratio - residuals * bend]
    )
    return RowDerivatives(*found)


def with_observed_information(fit: Fitted, design: Floats, rows: RowDerivatives) -> Fitted:
    """Its inverse becomes the covariance or, if that is robust, the bread."""
    root, own = model_root(fit), centred(fit, design)
    shortfall = own.T @ ((own @ root) * (rows.expected - rows.observed)[:, np.newaxis])
    values, vectors = np.linalg.eigh(np.eye(root.shape[1]) - root.T @ shortfall)
    old = fit.covariance.written_out()
    if values.min(initial=1) < _SINGULAR:
        warn(
            "The observed information is not positive definite, so the standard errors are NaN. "
            "The fit may have stopped short of a maximum, or lie on a boundary.",
            DataWarning,
        )
        unknown = old._replace(dense_root=old.root * np.nan, unit_errors=old.unit_errors * np.nan)
        return fit._replace(covariance=unknown)
    turn = vectors / np.sqrt(values)
    new_root, negative = root @ turn, None
    if fit.is_robust:
        # The old bread becomes the new when it is multiplied by H^-1 E = I + H^-1 D.
        change = np.eye(len(root)) + new_root @ (shortfall @ turn).T
        new_root = change @ old.spread(np.arange(len(root)))[0]
        negative = None if old.negative_root is None else change @ old.negative_root
    return fit._replace(covariance=_from_roots(fit, old, new_root, negative))


def _from_roots(fit: Fitted, old: Covariance, root: Floats, negative: Floats | None) -> Covariance:
    added, removed = (
        np.square(move_origin(part, -fit.coefficients.origin)).sum(axis=1)
        for part in (root, root[:, :0] if negative is None else negative)
    )
    errors = np.sqrt(net_variance(added, removed))
    errors[np.isnan(old.unit_errors)] = np.nan
    return old._replace(
        dense_root=root, diagonal=np.zeros(len(root)), unit_errors=errors, negative_root=negative
    )
