"""Rows of the design for a grid of inputs, term by term, so that no grid crosses more than it must.

A row is sparse. It has the columns of every stage in turn, and last what no coefficient multiplies.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from itertools import accumulate
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from fleetglm.base.arrays import Floats, Mask
from fleetglm.base.messages import show_some
from fleetglm.data.columns import Column, Labels, take
from fleetglm.data.frames import Frame
from fleetglm.data.values import to_numbers
from fleetglm.design.formula import FormulaSchema
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.level_terms import LevelTerm
from fleetglm.design.formula.schema import across_rows_message
from fleetglm.design.parts import Design
from fleetglm.design.schema import OffsetTerm, spans_of
from fleetglm.errors import DataError
from fleetglm.fitted import scalars
from fleetglm.fitted.state import Fitted
from fleetglm.inference.estimands.inputs import Axis, Inputs
from fleetglm.rows.base import Chunk

Points: TypeAlias = Mapping[str, Column]
Shares: TypeAlias = Callable[[Sequence[Axis]], Floats]  # of the cells of some axes

MOST_CELLS = 1_000_000
_MOST_ENTRIES = 1 << 26


class Piece(NamedTuple):
    """A term or an offset. `linear` are those of its `inputs` that it is proportional to."""

    label: str
    inputs: tuple[str, ...]
    linear: tuple[str, ...]
    rows: Callable[[Points, int], Any]  # at so many points
    width: int = 1  # about how many entries a row has
    offset: OffsetTerm | None = None
    is_exposure: bool = False


def starts_of(inputs: Inputs) -> list[int]:
    """Where each stage's columns begin, and last the place of the constant."""
    return list(accumulate((len(x.spec.schema.names) for x in inputs.stages), initial=0))


def intercept_row(inputs: Inputs) -> Any:
    starts, row = starts_of(inputs), np.zeros(starts_of(inputs)[-1] + 1)
    row[[j for j, x in zip(starts, inputs.stages, strict=False) if x.spec.schema.intercept]] = 1
    return sparse.csr_array(row[np.newaxis])


def pieces_of(inputs: Inputs) -> list[Piece]:
    starts, found = starts_of(inputs), []
    width = starts[-1] + 1
    for stage, start in zip(inputs.stages, starts, strict=False):
        schema = stage.spec.schema
        if not isinstance(schema, FormulaSchema):
            for name, span in spans_of(schema).items():
                rows = partial(_of_column, name, start + span.start, width)
                found.append(Piece(name, (name,), (name,), rows))
            continue
        for place, product in enumerate(schema.products):
            variables = [schema.variables[j] for j in product]
            own = [_needs(inputs, schema, variable) for variable in variables]
            names = [name for each, _ in own for name in each]
            linear = tuple(x for x in names if names.count(x) == 1 and ([x], True) in own)
            size = math.prod(x.width(True) for x in variables if _is_stored(x))
            rows = partial(_of_term, schema, place, start, width)
            label = schema.terms[place].label
            found.append(Piece(label, tuple(dict.fromkeys(names)), linear, rows, size))
        found += [_averaged(inputs, stage, term, start, width) for term in schema.absorbed]
    for fit in inputs.fits:
        schemas, exposure = [x.schema for x in fit.spec.stages()], fit.spec.exposure()
        for depth, term in fit.spec.offset_terms():
            is_exposure = exposure is not None and (depth, term.role) == (
                exposure[0],
                exposure[1][0],
            )
            names = term.node.columns() if term.node else [term.written]
            is_plain = term.role != "exposure" and (term.node is None or term.node.kind == "column")
            rows = partial(_of_offset, schemas[depth], term, width)
            piece = Piece(term.written, tuple(names), tuple(names) * is_plain, rows)
            found.append(piece._replace(offset=term, is_exposure=is_exposure))
    return found


def _averaged(inputs: Inputs, stage: Fitted, term: LevelTerm, start: int, width: int) -> Piece:
    """An absorbed term at the mean of its effects over the rows, which is always determined."""
    schema: Any = stage.spec.schema
    for key in term.stated.keys:
        if shared := [name for name in key.node.columns() if name in inputs.names]:
            raise DataError(
                f"A grid cannot set {show_some(shared)}, which is in the absorbed term "
                f"{term.label} too. Use marginal_effects(), or write that term with C()."
            )
    shares = (scalars.shares(stage) or {}).get(term.share_label)
    if shares is None:
        raise DataError(stage.why_no_rows)
    places = sorted({j for product in term.stated.products for j in product})
    names = dict.fromkeys(x for j in places for x in _needs(inputs, schema, schema.variables[j])[0])

    def rows(points: Points, n_rows: int) -> Any:
        values, lacking = _values_at(schema, places, points, n_rows)
        values += [np.zeros(n_rows, np.int32)] * len(schema.level_terms)
        columns = [np.ones(n_rows) if x is None else x for x in term.multipliers(values)]
        own = sparse.kron(sparse.csr_array(np.column_stack(columns)), np.array([shares]), "csr")
        return _moved(own, start + term.first, width, lacking)

    return Piece(term.label, tuple(names), (), rows, len(term.positions))


def cells_of(axes: Sequence[Axis], width: int = 1) -> list[NDArray[np.intp]]:
    """Each axis's place in every combination. The first varies fastest, as in R."""
    size = math.prod(axis.size for axis in axes)
    if size > MOST_CELLS or size * width > _MOST_ENTRIES:
        most = min(MOST_CELLS, _MOST_ENTRIES // width)
        raise DataError(
            f"A grid of {show_some([axis.name for axis in axes if axis.size > 1])} would have "
            f"{size:,} cells, and the limit is {most:,}. Give some of them fewer values."
        )
    shape = [axis.size for axis in axes]
    strides = np.cumprod([1, *shape])
    return [np.arange(size) // strides[k] % shape[k] for k in range(len(shape))]


def cell_numbers(axes: Sequence[Axis], places: Mapping[str, NDArray[Any]], n_rows: int) -> Any:
    """The inverse of `cells_of`."""
    numbers = np.zeros(n_rows, np.intp)
    for axis in reversed(axes):
        numbers = numbers * axis.size + places[axis.name]
    return numbers


def on_grid(piece: Piece, axes: Sequence[Axis], fixed: Mapping[str, float] = {}) -> Any:
    size, cells = math.prod(axis.size for axis in axes), cells_of(axes, piece.width)
    points: dict[str, Column] = {name: np.full(size, value) for name, value in fixed.items()}
    points |= {axis.name: axis.column(own) for axis, own in zip(axes, cells, strict=True)}
    return piece.rows(points, size)


def averaged_rows(
    inputs: Inputs,
    pieces: Sequence[Piece],
    axes: Mapping[str, Axis],
    targets: Sequence[str],
    shares: Shares | None = None,
) -> Any:
    """A row for each cell of the `targets`, averaged over other axes, equally or by `shares`."""
    kept = [axes[name] for name in targets]
    places = dict(zip(targets, cells_of(kept, sum(x.width for x in pieces)), strict=True))
    for piece in pieces:
        cells_of([axes[name] for name in piece.inputs], piece.width)  # refuses before any work
    size = math.prod(axis.size for axis in kept)
    constant, varying = intercept_row(inputs), sparse.csr_array((size, starts_of(inputs)[-1] + 1))
    for piece in pieces:
        own = [axis for axis in kept if axis.name in piece.inputs]
        others = [axes[name] for name in piece.inputs if name not in targets]
        rows = on_grid(piece, [*own, *others])
        if (count := math.prod(axis.size for axis in others)) > 1:
            several = [axis for axis in others if axis.size > 1]
            weights = np.full(count, 1 / count) if shares is None else shares(several)
            each = sparse.eye_array(rows.shape[0] // count)
            rows = sparse.kron(sparse.csr_array(weights[np.newaxis]), each, "csr") @ rows
        if own:
            varying += rows[cell_numbers(own, places, size)]
        else:
            constant += rows
    _check_entries(size, constant.nnz)
    return sparse.csr_array(varying + constant[np.zeros(size, np.intp)])


def points_of(inputs: Inputs, names: Collection[str], chunk: Chunk) -> dict[str, Column]:
    """The values of some inputs in the rows that count."""
    frame, rows, found = chunk.frame(), chunk.counted(), {}
    assert frame is not None
    schemas: list[Any] = [stage.spec.schema for stage in inputs.stages]
    for name in names:
        factor = inputs.factors[name].computed if name in inputs.factors else None
        if factor is None:
            schema = next((x for x in schemas if name in x.types), schemas[0])
            found[name] = take(schema.values(frame).column(name).column, rows)
        else:
            schema = next(x for x in schemas if name in x.factors)
            found[name] = take(schema.values(frame, "nan").labels(name, factor.node), rows)
    return found


def _check_entries(n_cells: int, width: int) -> None:
    if n_cells * width > _MOST_ENTRIES:
        raise DataError(
            f"Each of {n_cells:,} cells would average {width:,} coefficients, and the limit is "
            f"{_MOST_ENTRIES:,} in all. Set a large factor to one level with at=."
        )


def _is_stored(variable: Any) -> bool:
    return not isinstance(variable, Factor) or variable.coding is not None


def _needs(inputs: Inputs, schema: FormulaSchema, variable: Any) -> tuple[list[str], bool]:
    """Its inputs, and whether it is just one of them. A lag, say, can only be taken as given."""
    is_number = not isinstance(variable, Factor) and variable.suffixes is None
    if variable.label in schema.across_rows and is_number:
        return [variable.label], True
    return inputs.of_variable(variable), is_number and variable.node.kind == "column"


def _placed(values: Floats, position: int, width: int) -> Any:
    n_rows = len(values)
    return sparse.csr_array(
        (values, np.full(n_rows, position), np.arange(n_rows + 1)), (n_rows, width)
    )


def _of_column(name: str, position: int, width: int, points: Points, n_rows: int) -> Any:
    return _placed(to_numbers(points[name], name).astype(np.float64), position, width)


def _of_offset(schema: Any, term: OffsetTerm, width: int, points: Points, n_rows: int) -> Any:
    if term.node is None:
        return _of_column(term.written, width - 1, width, points, n_rows)
    computed = schema.values(Frame(dict(points))).of(term.written, term.node).marked()
    return _placed(to_numbers(computed, term.written).astype(np.float64), width - 1, width)


def _of_term(
    schema: FormulaSchema, place: int, start: int, width: int, points: Points, n_rows: int
) -> Any:
    values, lacking = _values_at(schema, schema.products[place], points, n_rows)
    parts = schema.terms[place].parts(values)
    own = Design.of(n_rows, len(schema.names), False, parts).to_sparse(np.arange(n_rows))
    return _moved(own, start, width, lacking)


def _moved(own: Any, start: int, width: int, lacking: Mask) -> Any:
    """A point at which some variable has no value gets NaN as its constant."""
    rows = sparse.csr_array((own.data, own.indices + start, own.indptr), (len(lacking), width))
    return rows + _placed(np.where(lacking, np.nan, 0), width - 1, width) if lacking.any() else rows


def _values_at(
    schema: FormulaSchema, places: Sequence[int], points: Points, n_rows: int
) -> tuple[list[Any], Mask]:
    """Of the variables at these places, and the points at which one has no value."""
    evaluated, lacking = schema.values(Frame(dict(points)), "nan"), np.zeros(n_rows, bool)
    values: list[Any] = [np.empty(n_rows, bool)] * len(schema.variables)
    for j in places:
        variable = schema.variables[j]
        given = points.get(variable.label) if variable.node.kind != "column" else None
        if given is None and variable.label in schema.across_rows:
            raise DataError(across_rows_message(variable.label))
        if isinstance(variable, Factor):
            is_given = isinstance(given, Labels)
            labels: Any = given if is_given else evaluated.labels(variable.label, variable.node)
            codes = variable.codes(labels)
            lacking |= codes < 0
            values[j] = np.where(codes < 0, variable.fallback_code, codes)
            continue
        column, gaps, _ = (given, None, 0) if given is not None else evaluated.of(*variable[:2])
        numbers = to_numbers(column, variable.label).astype(np.float64)
        lacking |= ~np.isfinite(numbers).reshape(n_rows, -1).all(axis=1)
        lacking |= False if gaps is None else gaps > 0
        values[j] = np.where(np.isfinite(numbers), numbers, 0)
    return values, lacking
