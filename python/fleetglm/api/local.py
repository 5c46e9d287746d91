"""The result of fitting a model to each group."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, Protocol, get_args

import numpy as np

from fleetglm.api.fit import Fit, _is_chunked
from fleetglm.base.arguments import check_choice
from fleetglm.base.messages import show, warn
from fleetglm.data.checks import Mask, both, complete_rows, describe_row
from fleetglm.data.columns import factorize
from fleetglm.design.matrix import ArraySchema
from fleetglm.errors import AliasingWarning, DataError, FormulaError
from fleetglm.families import NegativeBinomial
from fleetglm.fitted.estimate import Floats
from fleetglm.fitted.groups import STATUSES, Outcomes
from fleetglm.fitted.notes import counted
from fleetglm.local.parts import take_design
from fleetglm.prediction import predictor as prediction
from fleetglm.prediction.groups import Predictors
from fleetglm.prediction.keys import Codes, Keys, named_keys, read_keys
from fleetglm.prediction.predictor import Unseen
from fleetglm.prediction.spec import Spec

if TYPE_CHECKING:
    import pandas as pd


class FitsByPosition(Protocol):
    def __getitem__(self, group: int, /) -> Fit | None: ...


class LocalFits:
    """One fit for each group, as `GLM.fit_by` returns them. `[key]` gives one group's `Fit`.

    A key is a value of the column, or a tuple if there are several. Every table has the groups in
    the order of their keys, and is a copy.
    """

    def __init__(self, spec: Spec, keys: Keys, outcomes: Outcomes, fits: FitsByPosition) -> None:
        self._spec, self._keys, self._outcomes, self._fits = spec, keys, outcomes, fits

    @property
    def names(self) -> list[str]:
        """The names of the coefficients, which all groups share."""
        return list(self._spec.schema.names)

    @property
    def params(self) -> Any:
        """A row of coefficients for each group: NaN where the group cannot estimate one."""
        return self._by_group(self._outcomes.params.copy())

    @property
    def bse(self) -> Any:
        """A row of standard errors for each group, at that group's own dispersion."""
        scales = np.sqrt(self._outcomes.dispersions(self._spec))
        return self._by_group(self._outcomes.unit_errors * scales[:, np.newaxis])

    @property
    def status(self) -> Any:
        """For each group, "fine" or the first of the faults that it has.

        Those are "too few rows", "not converged", "separated", "aliased" and "on boundary".
        """
        return self._by_group(np.array(STATUSES, object)[self._outcomes.status_codes(self._spec)])

    @property
    def table(self) -> pd.DataFrame:
        """A row for each group and `term`, with its `estimate`, `se`, `statistic` and `pvalue`.

        The key comes first. The group's `status`, `nobs`, `deviance`, `dispersion`, any estimated
        `theta`, and a `note` come last.
        """
        import pandas as pd
        from scipy import special

        outcomes, spec, width = self._outcomes, self._spec, len(self._spec.schema.names)
        errors = np.asarray(self.bse)
        with np.errstate(divide="ignore", invalid="ignore"):
            statistics = outcomes.params / errors
        if outcomes.estimates_dispersion(spec):
            tails = special.stdtr(outcomes.df_resid()[:, np.newaxis], -np.abs(statistics))
        else:
            tails = special.ndtr(-np.abs(statistics))
        of_group = {
            "status": np.asarray(self.status),
            "nobs": np.nan_to_num(outcomes.scalar("nobs")),
            "deviance": outcomes.scalar("deviance"),
            "dispersion": outcomes.dispersions(spec),
        }
        if spec.family == NegativeBinomial():
            of_group["theta"] = outcomes.scalar("theta")
        of_group["note"] = np.array(outcomes.notes(), object)
        columns = {
            "term": np.tile(np.array(self.names, object), len(self)),
            "estimate": outcomes.params.flatten(),
            "se": errors.ravel(),
            "statistic": statistics.ravel(),
            "pvalue": 2 * tails.ravel(),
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
    ) -> Floats:
        """Each row's prediction from its own group's fit.

        It is NaN where the row misses a value or its key. It is also NaN, with a warning unless
        `unseen` is "nan", where its group cannot estimate it, as at a level that the group lacks.

        Args:
            data: New rows, in memory.
            groups: Each row's key, if `fit_by` was given an array of them.
            scale: "response" for the mean, or "link" for the linear predictor.
            unseen: For a group or a level that no fit saw, "raise" DataError, give "nan", or
                score it as the "reference" level or the first group.
            offset: As for `Fit.predict`.
            exposure: Likewise.
        """
        check_choice("scale", scale, ("response", "link"))
        check_choice("unseen", unseen, get_args(Unseen))
        if _is_chunked(data):
            raise DataError("Local fits predict rows in memory. Pass one frame at a time.")
        spec = self._spec
        new = prediction.new_design(spec, data, unseen, {"offset": offset, "exposure": exposure}, 0)
        keep = new.keep
        if isinstance(spec.schema, ArraySchema):
            keep = complete_rows(new.design, spec.schema.names, keep, new.row_labels, "drop")
        codes = self._groups_of(data, groups, unseen, new, keep)
        chosen = np.flatnonzero(both(keep, codes >= 0))
        design = new.design if len(chosen) == len(codes) else take_design(new.design, chosen)
        codes = codes[chosen].astype(np.intp)
        with np.errstate(invalid="ignore"):
            values = self._predictors.linear(design, codes)
            unknown = self._predictors.inestimable(design, codes) | np.isnan(values)
            for shift in (new.offset, new.limit):
                values += 0 if shift is None else shift[chosen]
        if new.inestimable is not None:
            unknown |= new.inestimable[chosen]
        eta = np.full(new.design.n_rows, np.nan)
        eta[chosen] = np.where(unknown, np.nan, values)
        if unknown.any() and unseen != "nan":
            first = int(unknown.argmax())
            warn(
                f"The prediction is NaN for {counted(int(unknown.sum()), 'row')}, first "
                f"{describe_row(int(chosen[first]), new.row_labels)} in the group "
                f"{show(self._keys.labels[codes[first]])}: the group's own rows cannot estimate "
                'it, as when they lack its level. See .status, or pass unseen="nan".',
                AliasingWarning,
            )
        return eta if scale == "link" else prediction.checked_means(spec, eta, new.row_labels)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes every group's fit, without its data, to a file that `fleetglm.load` reads."""
        from fleetglm.storage.groups import save

        save(self, path)

    def keys(self) -> list[Any]:
        """The groups' keys, in order."""
        return list(self)

    def __getitem__(self, key: Any) -> Fit:
        fit = self._fits[self._keys.position(key)]
        if fit is None:
            raise DataError(
                f"The group {show(key)} has no fit: no row of it counts, or no coefficients keep "
                "its means in range. See .status."
            )
        return fit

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
        stated = f"{self._spec.formula!r}, " if self._spec.formula else ""
        return f"<LocalFits: {stated}{counted(len(self), 'group')}: {', '.join(listed[::-1])}>"

    def __reduce__(self) -> tuple[Any, ...]:
        fits = [self._fits[group] for group in range(len(self))]
        return LocalFits, (self._spec, self._keys, self._outcomes, fits)

    @cached_property
    def _predictors(self) -> Predictors:
        outcomes = self._outcomes
        odd = np.flatnonzero(outcomes.scalar("n_aliased") + outcomes.scalar("n_separated") > 0)
        fits = ((group, self._fits[group]) for group in odd.tolist())
        return Predictors(outcomes.params, {group: fit._estimate for group, fit in fits if fit})

    def _by_group(self, values: Any) -> Any:
        if isinstance(self._spec.schema, ArraySchema):
            return values
        import pandas as pd

        if values.ndim == 1:
            return pd.Series(values, index=self._keys.index(), name="status")
        return pd.DataFrame(values, index=self._keys.index(), columns=self.names, copy=False)

    def _groups_of(
        self, data: Any, given: Any, unseen: Unseen, new: prediction.NewDesign, keep: Mask | None
    ) -> Codes:
        by = self._keys.columns if given is None else given
        if by is None:
            raise DataError("The groups were given as an array, so new rows need groups= too.")
        try:
            table = data if self._spec.formula else None
            named = (self._keys.computed if given is None else ()) or named_keys(by, table, {})
            columns = read_keys(named, by, table, new.design.n_rows, is_training=False)
        except FormulaError as error:
            raise DataError(f"{error} It says which group's fit to use.") from None
        if len(columns) != len(self._keys.levels):
            raise DataError(f"groups= must name {counted(len(self._keys.levels), 'column')}.")
        codes, is_new = self._keys.find(columns)
        is_new = both(keep, is_new)
        if unseen == "raise" and is_new.any():
            row = int(is_new.argmax())
            key = [show(x.levels[x.codes[row]]) for x in map(factorize, columns)]
            raise DataError(
                f"The group {', '.join(key)} in {describe_row(row, new.row_labels)} was not seen "
                'in training. To predict such rows, pass unseen="nan" or unseen="reference".'
            )
        return np.where(is_new, 0, codes) if unseen == "reference" else codes
