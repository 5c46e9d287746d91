"""What sampling weights change in a fit.

The core takes them as frequencies, so it fits the population that the sample stands for. Its
estimates are right. Whatever it says of their precision, or of the number of rows, is not.
"""

from __future__ import annotations

import math
import operator

from fleetglm.fitted.estimate import Estimate, Outer
from fleetglm.rows.base import Chunk, Rows


def of_the_sample(estimate: Estimate, rows: Rows) -> Estimate:
    """The unit of the weights then changes nothing but the deviances and Pearson's statistic."""
    n, dispersion = rows.fold(_count, operator.add), estimate.dispersion
    if estimate.estimates_dispersion:
        is_pearson = estimate.dispersion_source == "pearson"
        mean = max(estimate.pearson_chi2 if is_pearson else estimate.deviance, 0) / estimate.nobs
        dispersion = mean * n / (n - estimate.edf) if n > estimate.edf else math.nan
    outer = {name: Outer(found.value, math.nan) for name, found in estimate.outer.items()}
    return estimate._replace(nobs=n, dispersion=dispersion, outer=outer)


def _count(chunk: Chunk) -> int:
    return len(chunk.counted())
