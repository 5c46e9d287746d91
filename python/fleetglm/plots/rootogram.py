"""How often each count occurs, hung from how often the model expects it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from fleetglm.base.arguments import positive_count
from fleetglm.base.arrays import Floats
from fleetglm.families.composite import RowLaw
from fleetglm.fitted.state import Fitted
from fleetglm.plots import canvas
from fleetglm.rows.base import Chunk, add_each

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def rootogram(fit: Fitted, up_to: int, ax: Axes | None) -> Axes:
    if fit.family.name not in ("poisson", "negative_binomial"):
        raise ValueError(
            f"A rootogram is for the Poisson and negative binomial, not the {fit.family.name} "
            "family."
        )
    observed, expected = fit.rows().fold(
        partial(_frequencies, fit.for_chunks(), positive_count("up_to", up_to)), add_each
    )
    size = max(np.flatnonzero((observed > 0) | (expected > 0.5)), default=0) + 1
    counts, heights, tops = np.arange(size), np.sqrt(observed[:size]), np.sqrt(expected[:size])
    ax = canvas.axes(ax)
    ax.bar(counts, heights, bottom=tops - heights, color="0.8", label="Observed")
    ax.plot(counts, tops, "o-", label="Expected")
    ax.axhline(0, color="0.3", linewidth=0.8)
    ax.set(
        xlabel=canvas.plain(fit.spec.schema.response_name), ylabel="Square root of the frequency"
    )
    ax.locator_params(axis="x", integer=True)
    canvas.legend(ax)
    return ax


def _frequencies(fit: Fitted, up_to: int, chunk: Chunk) -> tuple[Floats, Floats]:
    family: Any = fit.family
    rows = chunk.counted()
    y, weights = chunk.arrays.observed(family)[rows], chunk.arrays.total_weights()[rows]
    eta, ones = fit.evaluated(chunk.block).eta[rows], np.ones(len(rows))
    if (y != np.rint(y)).any():
        raise ValueError("A rootogram needs whole counts. Give the count, and exposure=.")
    law = (
        family._law_of(fit.link, eta, ones)
        if family._is_composite
        else RowLaw(family._distribution("A rootogram"), fit.link.mean(eta), ones)
    )
    observed = np.bincount(np.minimum(y, up_to + 1).astype(np.intp), weights, up_to + 2)[:-1]
    return observed.astype(float), np.array([weights @ law.chance(k) for k in range(up_to + 1)])
