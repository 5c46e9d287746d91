"""The result of fitting a model to each group."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import NDArray

from fleetglm.api.fit import Fit
from fleetglm.base.arrays import Floats
from fleetglm.base.messages import counted, show
from fleetglm.design.schema import Unseen
from fleetglm.errors import DataError
from fleetglm.fitted import wald
from fleetglm.fitted.covariance import small_sample_factor
from fleetglm.fitted.groups import STATUSES, Local
from fleetglm.prediction.coefficients import Coefficients
from fleetglm.prediction.scorer import Scorer

if TYPE_CHECKING:
    import pandas as pd


class LocalFits:
    """One fit for each group, as `GLM.fit_by` returns them. `[key]` gives one group's `Fit`.

    A key is a value of the column, or a tuple if there are several. Every table has the groups in
    the order of their keys, and is a copy.
    """

    def __init__(self, local: Local) -> None:
        self._local = local
        self._spec, self._keys, self._outcomes = local[:3]

    @property
    def names(self) -> list[str]:
        """The names of the coefficients, which all groups share."""
        return list(self._spec.schema.reported_names)

    @property
    def params(self) -> pd.DataFrame | Floats:
        """A row of coefficients for each group: NaN where the group cannot estimate one."""
        return self._by_group(self._outcomes.params[:, : self._spec.schema.n_reported].copy())

    @property
    def bse(self) -> pd.DataFrame | Floats:
        """A row of standard errors for each group, at that group's own dispersion."""
        outcomes, spec = self._outcomes, self._spec
        factors = small_sample_factor(spec, outcomes.scalar("nobs"), outcomes.df_resid())
        scales = np.sqrt(outcomes.dispersions(spec) * factors)[:, np.newaxis]
        return self._by_group(outcomes.unit_errors[:, : spec.schema.n_reported] * scales)

    @property
    def status(self) -> pd.Series[str] | NDArray[Any]:
        """For each group, "fine" or the first of the faults that it has.

        Those are "too few rows", "not converged", "separated", "aliased" and "on boundary".
        """
        import pandas as pd

        words = np.array(STATUSES, object)[self._outcomes.status_codes(self._spec)]
        is_labelled = self._spec.schema.formula is not None
        return pd.Series(words, self._keys.index(), name="status") if is_labelled else words

    @property
    def table(self) -> pd.DataFrame:
        """A row for each group and `term`, with its `estimate`, `se`, `statistic` and `pvalue`.

        The key comes first. The group's `status`, `nobs`, `deviance`, `dispersion`, any estimated
        `theta`, and a `note` come last.
        """
        import pandas as pd

        outcomes, spec, width = self._outcomes, self._spec, self._spec.schema.n_reported
        params, errors = np.asarray(self.params), np.asarray(self.bse)
        statistics = wald.statistics(params, errors)
        df = outcomes.df_resid()[:, np.newaxis] if outcomes.estimates_dispersion(spec) else None
        of_group = {
            "status": np.asarray(self.status),
            "nobs": np.nan_to_num(outcomes.scalar("nobs")),
            "deviance": outcomes.scalar("deviance"),
            "dispersion": outcomes.dispersions(spec),
        }
        of_group |= {name: outcomes.scalar(name) for name in spec.family._estimated()}
        of_group["note"] = np.array(outcomes.notes(), object)
        columns = {
            "term": np.tile(np.array(self.names, object), len(self)),
            "estimate": params.flatten(),
            "se": errors.ravel(),
            "statistic": statistics.ravel(),
            "pvalue": wald.two_sided(statistics, df).ravel(),
        } | {name: np.repeat(values, width) for name, values in of_group.items()}
        index = self._keys.index().repeat(width)
        index.names = [f"{name}_key" if name in columns else name for name in index.names]
        return pd.DataFrame(columns, index=index).reset_index()

    def predict(
        self,
        data: Any,
        *,
        groups: Any = None,
        scale: Literal["response", "link"] = "response",
        unseen: Unseen = "raise",
        offset: Any = None,
        exposure: Any = None,
        keep: str | Sequence[str] | None = None,
        status: bool = False,
        output: str | os.PathLike[str] | None = None,
    ) -> NDArray[Any] | pd.DataFrame | None:
        """Each row's prediction from its own group's fit. The options are those of `Fit.predict`.

        It is NaN where the row misses a value or its key, and where its group cannot estimate it,
        as at a level that the group lacks.

        Args:
            groups: Each row's key, if `fit_by` was given an array of them.
            unseen: For a group or a level that no fit saw, "raise" DataError, give "nan", or
                score it as the "reference" level or the first group.
        """
        from fleetglm.prediction.scoring import score

        scorer = self._scorer(unseen, offset, exposure, groups)
        return score(scorer, data, scale, None, output, keep, status)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes every group's fit, without its data, to a file that `fleetglm.load` reads."""
        from fleetglm.storage import document, groups

        document.write(path, "local_fits", groups.to_content(self._local))

    def keys(self) -> list[Any]:
        """The groups' keys, in order."""
        return list(self)

    def __getitem__(self, key: Any) -> Fit:
        fitted = self._local.fits[self._keys.position(key)]
        if fitted is None:
            raise DataError(
                f"The group {show(key)} has no fit: no row of it counts, or no coefficients keep "
                "its means in range. See .status."
            )
        return Fit(fitted)

    def __contains__(self, key: object) -> bool:
        try:
            return self._keys.position(key) >= 0
        except KeyError:
            return False

    def __iter__(self) -> Iterator[Any]:
        return iter(self._keys.labels)

    def __len__(self) -> int:
        return len(self._keys)

    def __repr__(self) -> str:
        counts = np.bincount(self._outcomes.status_codes(self._spec), minlength=len(STATUSES))
        listed = [f"{n:,} {status}" for status, n in zip(STATUSES, counts, strict=True) if n]
        stated = f"{formula!r}, " if (formula := self._spec.schema.formula) else ""
        return f"<LocalFits: {stated}{counted(len(self), 'group')}: {', '.join(listed[::-1])}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return LocalFits, (self._local.detached(),)

    def _scorer(self, unseen: Unseen, offset: Any, exposure: Any, groups: Any = None) -> Scorer:
        from fleetglm.prediction.groups import GroupScorer

        def own(group: int) -> Coefficients | None:
            fitted = self._local.fits[group]
            return fitted.coefficients if fitted else None

        stated = self._spec, self._keys, self._outcomes.params, own, groups
        return GroupScorer(*stated, unseen, offset, exposure)

    def _by_group(self, values: Floats) -> pd.DataFrame | Floats:
        if self._spec.schema.formula is None:
            return values
        import pandas as pd

        return pd.DataFrame(values, index=self._keys.index(), columns=self.names, copy=False)
