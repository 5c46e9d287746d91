"""The functions at the top of the package."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any

from fleetglm import families
from fleetglm.api.fit import Fit, Product
from fleetglm.base.messages import show
from fleetglm.data.atomic import local_name
from fleetglm.storage import document
from fleetglm.storage.fields import DamagedError

if TYPE_CHECKING:
    import pandas as pd

    from fleetglm.api.local import LocalFits
    from fleetglm.api.sufficient import SufficientStats


def anova(*fits: Fit) -> pd.DataFrame:
    """Tests each of some nested fits against the one before it.

    They must have the same rows, family, link and offsets. There is a row for each fit, whose
    `df` and `deviance` are the changes from the last. The dispersion is that of the largest model.
    A Poisson fit may be tested against a negative binomial one that estimated theta. Robust fits
    get Wald tests, by the covariance of the larger of each pair.
    """
    from fleetglm.inference.anova import compare

    for fit in fits:
        if not isinstance(fit, Fit):
            raise TypeError(
                f"anova takes fits, as in anova(small, large), not {type(fit).__name__}."
            )
    if len(fits) < 2:
        raise ValueError("anova compares two or more fits. For the terms of one, use fit.anova().")
    return compare([fit._fitted for fit in fits])


def load(path: str | os.PathLike[str]) -> Fit | Product | LocalFits | SufficientStats:
    """The fit, product, local fits or `SufficientStats` that `save` wrote to `path`.

    Nothing in the file is run as code. One that is truncated, changed, foreign or from a newer
    release raises DataError.
    """
    name = local_name(path)
    kind, content = document.read(name)
    try:
        return _of_kind(kind, content)
    except document.NewerError as error:
        raise document.newer(name, str(error)) from None
    except (ValueError, DamagedError) as error:
        raise document.damaged(name, str(error)) from error
    except (LookupError, TypeError, AttributeError, ArithmeticError, RecursionError) as error:
        raise document.damaged(name, f"its content is not valid ({error!r})") from error


def _of_kind(kind: str, content: dict[str, Any]) -> Fit | Product | LocalFits | SufficientStats:
    if kind == "local_fits":
        from fleetglm.api.local import LocalFits
        from fleetglm.storage import groups

        return LocalFits(groups.from_content(content))
    if kind == "sufficient_stats":
        from fleetglm.api.sufficient import from_content

        return from_content(content)
    from fleetglm.storage import fields, fits

    if kind == "product":
        each = fields.known_entries(content, ["fits"], "content")["fits"]
        return Product(list(map(fits.from_content, each)))
    if kind not in {fits.kind_of(family()) for family in families._BY_NAME.values()}:
        raise document.NewerError(f"the kind {show(kind)}")
    return Fit(fits.from_content(content, kind))
