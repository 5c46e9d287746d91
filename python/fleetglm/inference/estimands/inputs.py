"""The variables of a model as its user thinks of them: columns, and the factors made of them."""

from __future__ import annotations

import copy
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arguments import is_number
from fleetglm.base.arrays import Floats
from fleetglm.base.messages import nearest, show, show_some
from fleetglm.data.columns import Column, Labels, Level, factorize, read_column, recode, take
from fleetglm.data.levels import positions
from fleetglm.data.values import to_numbers
from fleetglm.design.formula import FormulaSchema
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.names import find
from fleetglm.design.schema import spans_of
from fleetglm.errors import DataError
from fleetglm.fitted import extents, scalars
from fleetglm.fitted.extents import Extent
from fleetglm.fitted.state import Fitted
from fleetglm.inference.common import chosen
from fleetglm.rows.base import Chunk


class Axis(NamedTuple):
    """An input, with the values that it is to take: `levels`, or else `numbers`.

    `computed` is a factor of the formula that is set as it stands, and not through its columns.
    """

    name: str
    levels: tuple[Level, ...] | None = None
    numbers: Floats = np.empty(0)
    base: int = 0
    computed: Factor | None = None

    @property
    def values(self) -> Any:
        return self.numbers if self.levels is None else self.levels

    @property
    def size(self) -> int:
        return len(self.values)

    def column(self, places: NDArray[Any]) -> Column:
        if self.levels is None:
            return np.asarray(self.numbers[places])
        if self.computed or len(set(map(type, self.levels))) > 1:
            return Labels(places, self.levels, "category")
        return take(read_column(list(self.levels), self.name), places)

    def shown(self, places: NDArray[Any]) -> NDArray[Any]:
        values = self.numbers if self.levels is None else np.array(self.levels, object)
        return np.asarray(values[places])


class Inputs:
    """Those of some fits whose linear predictors add, each with its earlier stages.

    A factor that the formula computes is an input of its own, unless it reads a column that is
    `held` as one, or only columns that are factors already.
    """

    def __init__(self, fits: Sequence[Fitted], held: Collection[str] = ()) -> None:
        self.fits, self.stages = fits, [stage for fit in fits for stage in _chain(fit)]
        self.factors: dict[str, Axis] = {}
        variables = [x for stage in self.stages for x in variables_of(stage)]
        factors = [x for x in variables if isinstance(x, Factor)]
        plain = {x.node.name for x in factors if x.node.kind == "column"}
        for factor in factors:
            columns = set(factor.node.columns())
            if factor.node.kind == "column":
                self._add(factor.node.name, factor, None)
            elif not (columns <= plain or columns.intersection(held)):
                self._add(factor.label, factor, factor)
        names = [name for stage in self.stages for name in self.of_stage(stage)]
        nodes = [term.node for fit in fits for _, term in fit.spec.offset_terms() if term.node]
        self.names = list(dict.fromkeys([*names, *(x for node in nodes for x in node.columns())]))

    @classmethod
    def consistent(cls, fit: Fitted, at: Iterable[str]) -> Inputs:
        """With a factor such as I(age > 65) tied to its column, where that has another use."""
        apart = cls([fit])
        free = [x.computed for x in apart.factors.values() if x.computed]
        uses = Counter(name for factor in free for name in factor.node.columns())
        shared = {name for name, count in uses.items() if count > 1}
        return cls([fit], {*shared, *apart.names, *(x for x in at if not find(x, apart.names))})

    def for_chunks(self) -> Inputs:
        """What a pass may send to other processes."""
        other = copy.copy(self)
        other.fits, other.stages = (
            [x.for_chunks() for x in own] for own in (self.fits, self.stages)
        )
        return other

    def of_variable(self, variable: Any) -> list[str]:
        is_own = isinstance(variable, Factor) and variable.node.kind != "column"
        is_set = is_own and variable.label in self.factors
        return [variable.label] if is_set else list(variable.node.columns())

    def of_stage(self, stage: Fitted) -> list[str]:
        if stage.spec.schema.formula is None:
            return list(spans_of(stage.spec.schema))
        return list(dict.fromkeys(x for own in variables_of(stage) for x in self.of_variable(own)))

    def find(self, typed: Any, among: Collection[str] | None = None) -> list[str]:
        """`age` finds `cut(age, ...)` too, if nothing is nearer."""
        among, found = self.names if among is None else among, []
        for text in [typed] if isinstance(typed, str) else typed:
            made = [
                name
                for name, axis in self.factors.items()
                if axis.computed and axis.computed.node.columns() == [text] and name in among
            ]
            is_made = len(made) == 1 and not find(text, among)
            found += made if is_made else chosen("variable", [self._label(text)], among)
        return list(dict.fromkeys(found))

    def extent(self, name: str, option: str) -> Extent:
        if name not in self._extents:
            raise DataError(
                f"This fit does not know the values of {show(name)}, as it has no rows. Give them, "
                f"as in {option}={{{show(name)}: [...]}}."
            )
        return self._extents[name]

    def has_extent(self, name: str) -> bool:
        return name in self._extents

    def labelled(self, name: str, option: str) -> Axis | None:
        """With all its levels, if it has them."""
        if name in self.factors:
            return self.factors[name]
        seen = self.extent(name, option)
        return Axis(name, tuple(sorted(seen.values or (), key=str))) if seen.is_labelled else None

    def given(self, option: str, settings: Mapping[str, Any] | None) -> dict[str, Axis]:
        """By name, the axes that an option such as `at` asks for."""
        if not isinstance(settings, Mapping | None):
            raise TypeError(f'{option} must be a dict, such as {{"age": [30, 60]}}.')
        named = ((self.find([typed])[0], values) for typed, values in (settings or {}).items())
        return {name: self._axis(option, name, values) for name, values in named}

    def _axis(self, option: str, name: str, values: Any) -> Axis:
        listed = list(values) if np.iterable(values) and not isinstance(values, str) else [values]
        labels = factorize(read_column(listed, name)) if listed else None
        if labels is None or labels.codes.min() < 0:
            raise DataError(f"{option} needs one or more values of {show(name)}, and none missing.")
        levels = tuple(dict.fromkeys(labels.levels[code] for code in labels.codes))
        if (factor := self.factors.get(name)) is not None:
            known = factor.values
            places = positions(levels, {x: j for j, x in enumerate(known)}, name)
            for level in (level for level, j in zip(levels, places, strict=True) if j < 0):
                hint = nearest(level, known) or f" It has {show_some(list(known))}."
                raise DataError(f"{show(name)} has no level {show(level)} in this model.{hint}")
            base = places.index(factor.base) if factor.base in places else 0
            return factor._replace(levels=tuple(known[j] for j in places), base=base)
        if not all(map(is_number, levels)):
            return Axis(name, levels)
        if not np.isfinite(numbers := np.array(levels, np.float64)).all():
            raise DataError(f"{option} needs finite values of {show(name)}.")
        return Axis(name, None, numbers)

    def _add(self, name: str, factor: Factor, computed: Factor | None) -> None:
        """A level that any stage lacks has no prediction."""
        levels, base = factor.levels, factor.levels[factor.base]
        if (before := self.factors.get(name)) is not None:
            known = positions(before.levels or (), {x: j for j, x in enumerate(levels)}, name)
            levels = tuple(x for x, j in zip(before.values, known, strict=True) if j >= 0)
            base = before.values[before.base]
        if not levels:
            raise DataError(f"The fits have no level of {show(name)} in common.")
        place = levels.index(base) if base in levels else 0
        self.factors[name] = Axis(name, levels, base=place, computed=computed)

    def _label(self, typed: str) -> str:
        """A factor such as C(g, Sum) goes by its column."""
        plain = (x for y in self.stages for x in variables_of(y) if x.node.kind == "column")
        return next((x.node.name for x in plain if x.label == typed), typed)

    @cached_property
    def _extents(self) -> dict[str, Extent]:
        """From the first fit that has each column, even one that only another fit uses."""
        found: dict[str, Extent] = {}
        wanted = [x for fit in self.fits for x in extents.computed_with(fit.spec)]
        for fit in self.fits:
            if fit.spec.schema.formula is None and fit.sealed:
                found = fit.rows().fold(partial(_of_matrix, fit), extents.merged) | found
                continue
            found = scalars.input_extents(fit) | found
            if others := available(fit, [name for name in wanted if name not in found]):
                compute = partial(extents.of_chunk, fit.family, others)
                found |= fit.rows().fold(compute, extents.merged, others)
        return {name: seen for name, seen in found.items() if seen.weight or seen.values}


def available(fit: Fitted, columns: Sequence[str]) -> list[str]:
    """Those that the fit's own data has."""
    names = fit.sealed.rows.column_names(columns) if fit.sealed and columns else None
    return [name for name in columns if name in (names or ())]


def variables_of(stage: Fitted) -> list[Any]:
    """Those that are in some term."""
    schema = stage.spec.schema
    if not isinstance(schema, FormulaSchema):
        return []
    slopes = [own for term in schema.level_terms for own in term.stated.products]
    used = {j for own in (*schema.products, *slopes) for j in own}
    return [schema.variables[j] for j in sorted(used)]


def places_in(axis: Axis, column: Column) -> NDArray[Any]:
    """Of each row's label among the levels: -1 if it has none of them."""
    labels = factorize(column)
    found = positions(labels.levels, {x: j for j, x in enumerate(axis.values)}, axis.name)
    return recode(labels.codes, np.array(found, np.intp)).astype(np.intp)


def numbers_in(column: Column, name: str) -> Floats:
    return to_numbers(column, name).astype(np.float64, copy=False)


def _chain(fit: Fitted) -> list[Fitted]:
    return [fit, *(_chain(fit.earlier) if fit.earlier else ())]


def _of_matrix(fit: Fitted, chunk: Chunk) -> dict[str, Extent]:
    design, rows = chunk.arrays.design, chunk.counted()
    weights, names = chunk.arrays.population(fit.family)[rows], fit.spec.schema.names
    columns = [x for _, own in design.dense for x in own.reshape(len(own), -1).T]
    found = [Extent.of(np.asarray(column[rows], np.float64), weights) for column in columns]
    if design.sparse is not None:
        matrix = design.sparse.matrix()[rows].tocsc()
        for start, stop in zip(matrix.indptr[:-1], matrix.indptr[1:], strict=True):
            own = weights[matrix.indices[start:stop]]
            found.append(Extent.of(matrix.data[start:stop].astype(np.float64), own))
            if stop - start < len(rows):
                zeros = Extent(0.0, 0.0, 0.0, weights.sum() - own.sum(), True, frozenset([0.0]))
                found[-1] = found[-1].merge(zeros)
    return dict(zip(names[design.intercept :], found, strict=True))
