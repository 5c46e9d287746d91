"""Running a fit, and comparing it with an answer."""

import warnings

import numpy as np


def fit_and_warnings(model, **options):
    """The fit, and the set of warning classes that it raised."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        fit = model.fit(**options)
    return fit, {warning.category for warning in caught}


def assert_coefficients(actual, expected, errors, rtol):
    """Each is right relative to its size or, if it is near zero, to its standard error."""
    scale = np.maximum(np.abs(expected), errors)
    np.testing.assert_array_less(np.abs(np.asarray(actual) - expected) / scale, rtol)


def assert_same_estimates(fit, other, rtol=1e-8):
    assert_coefficients(fit.params, np.asarray(other.params), np.asarray(other.bse), rtol)
    np.testing.assert_allclose(fit.bse, other.bse, rtol=rtol)
    np.testing.assert_allclose(fit.deviance, other.deviance, rtol=rtol)
