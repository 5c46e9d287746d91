"""What a model is, apart from its rows; and with its coefficients, what scores them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm import links
from fleetglm.base.arrays import Floats
from fleetglm.design.schema import OffsetTerm, Schema, Shares, spans_of
from fleetglm.errors import DataError, FormulaError
from fleetglm.families import Family
from fleetglm.families.composite import Composite
from fleetglm.prediction.coefficients import Coefficients, coefficient_vector

if TYPE_CHECKING:
    import pandas as pd

    # A formula model's are pandas objects, and an array model's are arrays.
    WithLabels: TypeAlias = pd.Series[float] | pd.DataFrame | Floats

ROLES = ("weights", "freq_weights", "offset", "exposure", "subset", "sampling_weights")
_SHORT = 200  # coefficients


class Spec(NamedTuple):
    """Holds no data, so that a fit can carry it anywhere.

    The coefficients are those of the design's columns in each linear predictor in turn.
    """

    schema: Schema
    family: Family
    link: links.Link
    # For each weight, offset, exposure or subset in use: its text, or None for an array.
    sources: dict[str, str | None]
    earlier: Predictor | None = None  # the stage before, whose linear predictor is in the offset

    @property
    def n_predictors(self) -> int:
        return len(self.family._predictors) or 1

    @property
    def is_sampled(self) -> bool:
        return "sampling_weights" in self.sources

    @property
    def is_linear(self) -> bool:
        return self.family.name == "gaussian" and isinstance(self.link._simplest(), links.Identity)

    @property
    def size(self) -> int:
        return self.n_predictors * len(self.schema.names)

    @property
    def labels(self) -> Sequence[str]:
        """Of the coefficients: "class:name", if the linear predictors have labels."""
        names, own = self.schema.names, self.family._predictors
        if isinstance(self.family, Composite):
            intercepts = self.family._intercepts(self.schema.intercepts)
            return [
                name if j else intercepts.get(x) or x for x in own for j, name in enumerate(names)
            ]
        return [f"{label}:{name}" for label in own for name in names] if own else names

    @property
    def n_intercepts(self) -> int:
        if isinstance(self.family, Composite):
            return sum(map(bool, self.family._intercepts(self.schema.intercepts).values()))
        return self.schema.has_constant * self.n_predictors

    @property
    def reports_all(self) -> bool:
        return not (self.schema.level_terms or self.family._is_composite)

    @property
    def copied_predictors(self) -> tuple[Any, ...]:
        """The labels of the linear predictors, if each has a coefficient for every column."""
        return () if self.family._is_composite else self.family._predictors

    def column_owners(self) -> NDArray[np.intp]:
        """In a composite family, the linear predictor that each column of the design is in."""
        owners = np.zeros(len(self.schema.names), np.intp)
        for name, own in self.schema.owned:
            owners[own.start : own.stop] = self.family._predictors.index(name)
        return owners

    @property
    def reported(self) -> Sequence[int]:
        """The positions of the coefficients in `params`: not those of absorbed or random levels."""
        if self.reports_all:
            return range(self.size)
        if isinstance(self.family, Composite):
            width, owners = len(self.schema.names), self.column_owners()[: self.schema.n_reported]
            intercepts, found = self.family._intercepts(self.schema.intercepts), list[list[int]]()
            for k, name in enumerate(self.family._predictors):
                own = [j for j in np.flatnonzero(owners == k).tolist() if j]
                found.append([k * width + j for j in [0] * bool(intercepts.get(name)) + own])
            # Thresholds come first, as in R.
            return list(chain(*found[1:], found[0]) if self.family._outcomes else chain(*found))
        return self.across(range(self.schema.n_reported))

    @property
    def reported_labels(self) -> Sequence[str]:
        if self.reports_all:
            return self.labels
        return list(map(self.labels.__getitem__, self.reported))

    def shown(self, values: NDArray[Any]) -> NDArray[Any]:
        """The entries that are `reported`, of one for each coefficient."""
        return values if self.reports_all else values[self.reported]

    def across(self, columns: Iterable[int]) -> list[int]:
        """The coefficients of these columns in every linear predictor that has them."""
        own, width = list(columns), len(self.schema.names)
        if self.family._is_composite:
            owners = self.column_owners()
            return [int(owners[j]) * width + j for j in own]
        return [k * width + j for k in range(self.n_predictors) for j in own]

    def term_positions(self) -> dict[str, list[int]]:
        return {label: self.across(span) for label, span in spans_of(self.schema).items()}

    def named_positions(self) -> dict[str, list[int]]:
        """By the name of a coefficient, a column or a term."""
        columns = enumerate(self.schema.reported_names if self.copied_predictors else ())
        found = {name: self.across([j]) for j, name in columns}
        own = {x: [j] for j, x in zip(self.reported, self.reported_labels, strict=True)}
        return own | found | self.term_positions()

    def stages(self) -> Iterator[Spec]:
        """This, and then each one before it."""
        yield self
        if self.earlier is not None:
            yield from self.earlier.spec.stages()

    def columns(self) -> list[str]:
        """Those that all the stages read to predict."""
        names: list[str] = []
        for stage in self.stages():
            names += stage.schema.columns
            for role in {"offset", "exposure"}.intersection(stage.sources):
                text = stage.sources[role]
                names += stage.schema.side_columns(role, text) if text else []
        return list(dict.fromkeys(names))

    def offset_terms(self) -> list[tuple[int, OffsetTerm]]:
        """Those of all the stages, each with how far back its stage is."""
        each = enumerate(stage.schema.offset_terms(stage.sources) for stage in self.stages())
        return [(depth, term) for depth, terms in each for term in terms]

    def exposure(self) -> tuple[int, OffsetTerm] | None:
        """The option, or else the one offset that is a log, under a link that has exposures."""
        terms = self.offset_terms()
        found = [x for x in terms if x[1].role == "exposure"] or [x for x in terms if x[1].logged]
        return found[0] if len(found) == 1 and takes_exposure(self.link) else None

    def vector(self, option: str, values: Any) -> Floats:
        """The coefficients from what is laid out as `params` is, or has a value for each label."""
        if self.reports_all:
            return self._reported_vector(option, values)
        vector = np.zeros(self.size)
        vector[self.reported] = self._reported_vector(option, values)
        return vector

    def _reported_vector(self, option: str, values: Any) -> Floats:
        names, predictors = self.schema.reported_names, list(self.copied_predictors)
        if not predictors or np.ndim(values) != 2:
            return coefficient_vector(option, values, self.reported_labels)
        if np.shape(values) != (shape := (len(names), len(predictors))):
            raise DataError(
                f"{option} has the shape {np.shape(values)}, but needs a row for each of "
                f"model.names and a column for each class but the base: {shape}."
            )
        if hasattr(values, "iloc") and set(values.columns) == set(predictors):
            columns = [values.iloc[:, list(values.columns).index(label)] for label in predictors]
        elif hasattr(values, "iloc") and list(values.columns) != list(range(len(predictors))):
            raise DataError(f"The columns of {option} must be the classes {predictors}.")
        else:
            columns = list(np.asarray(values).T)
        return np.concatenate([coefficient_vector(option, column, names) for column in columns])

    def by_coefficient(self, values: Floats) -> WithLabels:
        """Labels values that are `reported`.

        A vector gets a column for each labelled predictor. A matrix has them on both axes.
        """
        predictors = self.copied_predictors if values.ndim == 1 else ()
        if predictors:
            values = values.reshape(len(predictors), -1).T
        if self.schema.formula is None:
            return values
        import pandas as pd

        names = tuple(self.schema.reported_names if predictors else self.reported_labels)
        index = _short_index(names).view() if len(names) <= _SHORT else pd.Index(list(names))
        if values.ndim == 1:
            return pd.Series(values, index=index, copy=False)
        return pd.DataFrame(values, index, list(predictors) or index.view(), copy=False)

    def by_row(self, values: Floats, index: Any) -> WithLabels:
        if self.schema.formula is None:
            return values
        import pandas as pd

        index = None if index is None else index.copy()
        if values.ndim == 1:
            return pd.Series(values, index=index, copy=False)
        return pd.DataFrame(
            values, index, list(self.family._outcomes or range(values.shape[1])), copy=False
        )


class Predictor(NamedTuple):
    """All that scoring needs. It holds no rows. `shares` are known only where they are wanted."""

    spec: Spec
    coefficients: Coefficients
    shares: Shares | None = None

    def as_stage(self) -> Predictor:
        """Less the exposure and any array of offsets: a chain's last stage has those."""
        offset = self.spec.sources.get("offset")
        return self._replace(spec=self.spec._replace(sources={"offset": offset} if offset else {}))


@lru_cache(maxsize=64)
def _short_index(names: tuple[str, ...]) -> Any:
    """Making one takes as long as a small fit."""
    import pandas as pd

    return pd.Index(list(names))


def takes_exposure(link: links.Link) -> bool:
    """Exposure multiplies a mean or, under cloglog, a hazard. Elsewhere it has no meaning."""
    return isinstance(link._simplest(), (links.Log, links.CLogLog))


def check_exposure_link(link: links.Link) -> None:
    if not takes_exposure(link):
        raise FormulaError(
            f"exposure adds its log to the linear predictor, which suits the log and cloglog "
            f'links but not {link._label()}. Pass link="log", or use offset= or weights=.'
        )
