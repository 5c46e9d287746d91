"""The tables of smooths and of variances that follow a summary's coefficients."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from fleetglm.fitted.random_effects import terms_of
from fleetglm.fitted.state import Fitted

Table = tuple[tuple[str, ...], ...]


def tables(fit: Fitted) -> Iterator[Table]:
    if fit.spec.schema.smooths:
        from fleetglm.inference.smooth_tests import table

        header = "Smooth", "edf", "df", "F" if fit.estimate.uses_t else "chi2", "p-value"
        rows = table(fit).itertuples()
        yield (
            header,
            *((x, f"{edf:.2f}", f"{df:.2f}", f"{z:.5g}", f"{p:.3g}") for x, edf, df, z, p in rows),
        )
    if fit.spec.schema.random_terms:
        yield ("Random effect", "levels", "variance", "std. dev.", "correlations"), *_variances(fit)


def _variances(fit: Fitted) -> Iterator[tuple[str, ...]]:
    for term, own in terms_of(fit):
        matrix = own.root @ own.root.T
        deviations = np.sqrt(np.diag(matrix))
        for j, name in enumerate(term.columns):
            earlier = matrix[j, :j] if len(term.correlated) == 1 else ()
            products = zip(earlier, deviations * deviations[j], strict=False)
            correlations = " ".join(f"{x / size:.3f}" if size else "-" for x, size in products)
            numbers = f"{term.n_levels:,}", f"{matrix[j, j]:.5g}", f"{deviations[j]:.5g}"
            yield f"{term.name}: {name}", *numbers, correlations
