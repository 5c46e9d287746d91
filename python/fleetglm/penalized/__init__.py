"""Penalised and bounded fits, paths and cross-validation. All private."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fleetglm.api.fit import Fit

__all__ = ["refit"]


def refit(fit: Fit) -> Fit:
    """The unpenalised fit on the columns whose coefficients are not zero."""
    from fleetglm.estimation.relaxed import without_penalty

    return without_penalty(fit)
