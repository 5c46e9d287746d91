"""The summary of a multinomial: that of its stacked coefficients, with the model's own facts."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterator
from typing import TYPE_CHECKING

from fleetglm.base.messages import show, show_some
from fleetglm.errors import ConvergenceWarning
from fleetglm.fitted import notes
from fleetglm.multinomial.separation import troubles
from fleetglm.report import summary

if TYPE_CHECKING:
    from fleetglm.multinomial.result import MultinomialFit


def summarise(fit: MultinomialFit, max_rows: int | None) -> summary.Summary:
    spec, flat = fit._spec, fit._stacked()
    df_null = (fit.nobs - spec.schema.intercept) * (len(fit.classes) - 1)
    null = {"Null deviance": f"{fit.null_deviance:.8g} on {df_null:,.15g} df"}
    quality = dict(summary._quality_facts(fit)) | null
    return dataclasses.replace(
        summary.summarise(flat, max_rows),
        title=f"GLM: {spec.formula or 'y ~ X'}",
        facts=(tuple(summary._model_facts(fit)), tuple(quality.items())),
        notes=tuple(_notes(fit)),
    )


def _notes(fit: MultinomialFit) -> Iterator[str]:
    estimate = fit._estimate
    for kind, text in troubles(fit._spec, estimate):
        if kind is not ConvergenceWarning:
            yield text
    if estimate.penalty is not None and estimate.is_penalized and estimate.penalty._selects:
        yield "A penalty that can set coefficients to zero gives no standard errors or p-values."
        estimate = estimate._replace(penalty=None)  # whose usual note offers a refit
    yield from notes.remarks(fit._stacked()._spec, estimate)
    yield (
        f"The classes of {fit._spec.response_name} are {show_some(fit.classes)}. Coefficients are "
        f"log odds against {show(fit.base)}."
    )
