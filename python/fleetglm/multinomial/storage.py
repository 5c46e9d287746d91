"""A file of the kind "multinomial": the sections of a fit, with the coefficients stacked."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from fleetglm.design.matrix import ArraySchema
from fleetglm.multinomial.classes import check_count, check_model, classes_of, core_order
from fleetglm.multinomial.result import MultinomialFit


def save(fit: MultinomialFit, path: Any) -> None:
    from fleetglm.storage import document, fits, model

    stated = {"model": model.spec_to_entries(fit._spec)}
    document.write(path, "multinomial", fits.to_content(fit._stacked()) | stated)


def from_document(content: Mapping[str, Any]) -> MultinomialFit:
    from fleetglm.families import Binomial
    from fleetglm.fitted.scalars import Deferred
    from fleetglm.storage import fits, model

    spec = model.spec_from_entries(content.get("model"), multinomial=True)
    check_model(spec, bool(getattr(spec.schema, "offsets", ())))
    check_count(spec.response_name, len(classes_of(spec)))
    size = (len(core_order(spec)) - 1) * model.n_coefficients(spec)
    plain = spec._replace(
        schema=ArraySchema(size, False, None, False), family=Binomial(), outcomes=None
    )
    flat = fits.from_content({**content, "model": model.spec_to_entries(plain)})
    if "llf" not in flat._deferred._scalars:
        raise ValueError("statistics.log_likelihood is missing")
    deferred = Deferred(spec, flat._estimate, scalars=flat._deferred._scalars)
    return MultinomialFit(spec, flat._estimate, flat._covariance, deferred)
