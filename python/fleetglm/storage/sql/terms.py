"""Each kind of term as pieces, which give their share of (x - centre) . v for any vector v."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial, reduce
from typing import Any, NamedTuple

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.data.column_types import TEXT
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.level_terms import LevelTerm
from fleetglm.design.formula.linear import Block, LinearTerm
from fleetglm.design.formula.schema import FormulaSchema, across_rows_message
from fleetglm.design.formula.smooth_terms import SmoothTerm
from fleetglm.design.matrix import MatrixTerm
from fleetglm.design.schema import Schema, Unseen
from fleetglm.errors import FormulaError
from fleetglm.storage.sql import limits, numbers
from fleetglm.storage.sql.bases import Columns, contracted
from fleetglm.storage.sql.graph import Expr, lift, look_up, passing_null, total
from fleetglm.storage.sql.levels import by_level
from fleetglm.storage.sql.shrunk_terms import level_code, level_share, smooth_share, smooth_size
from fleetglm.storage.sql.values import column
from fleetglm.storage.sql.variables import Variables, refusing


class Piece(NamedTuple):
    """`share(v, centre)` takes the entries at its `positions`, and is written with `size` numbers.

    A piece of factors alone also has the `code` of a row's cell, and `by_cell(v)`.
    """

    positions: slice
    share: Callable[[Floats, Floats], Expr]
    size: int
    code: Expr | None = None
    by_cell: Callable[[Floats], Floats] | None = None


class Terms:
    """A schema's pieces. A row can be scored unless one of the `inputs` is NULL."""

    variables: Variables  # of a formula

    def __init__(self, schema: Schema, unseen: Unseen) -> None:
        limits.check(len(schema.names), limits.NUMBERS, "numbers")
        self.schema, self._unseen = schema, unseen
        self.inputs: list[Expr] = []
        self.pieces = [Piece(slice(0, 1), _intercept, 1)] if schema.intercept else []
        self.read = _read_variables(schema, self) if isinstance(schema, FormulaSchema) else []
        for term in schema.terms:
            if type(term) not in _KINDS:
                raise FormulaError(
                    f"{', '.join(term.spans())} cannot be written as SQL. {limits.SCORE_IN_PYTHON}"
                )
            self.pieces += _KINDS[type(term)](term, self)

    def shares(self, vector: Floats, centre: Floats) -> list[Expr]:
        used = (x for x in self.pieces if vector[x.positions].any())
        return [x.share(vector[x.positions], centre[x.positions]) for x in used]

    def may_be_blank(self, vector: Floats, eta: Expr) -> list[Expr]:
        """The inputs that can be NULL without making `eta`, the sum of these shares, so."""
        used = (x.code for x in self.pieces if vector[x.positions].any())
        passed = passing_null(eta).union(used)
        return [x for x in self.inputs if x not in passed]

    def code(self, factor: Factor, variables: Variables) -> Expr:
        """The place of a row's level."""
        places = {level: k for k, level in enumerate(factor.levels) if level is not None}
        spare = None if self._unseen == "nan" else int(factor.slots[factor.fallback_code])
        return by_level(variables.value(factor.node), places, spare)


def _intercept(vector: Floats, centre: Floats) -> Expr:
    return lift(vector[0] * (1 - centre[0]))


def _read_variables(schema: FormulaSchema, terms: Terms) -> list[Any]:
    types, found = dict(schema.types), list[Any]()
    for x in schema.variables:  # for a file from before types were saved
        if isinstance(x, Factor) and x.node.kind == "column" and str in map(type, x.levels):
            types.setdefault(x.node.name, TEXT)
    variables = terms.variables = Variables(types, schema.uses)
    for x in schema.variables:
        if x.label in schema.across_rows:
            raise FormulaError(across_rows_message(x.label))
        with refusing(x.label):
            own = terms.code(x, variables) if isinstance(x, Factor) else variables.columns(x.node)
        terms.inputs += own.inputs if isinstance(own, Columns) else [own]
        found.append(own)
    return found


def _matrix_pieces(term: MatrixTerm, terms: Terms) -> Iterator[Piece]:
    columns = [numbers.finite(column(name, "number_or_truth")) for name in term.names()]
    terms.inputs += columns

    def share(vector: Floats, centre: Floats) -> Expr:
        return total(vector[k] * (columns[k] - centre[k]) for k in np.flatnonzero(vector))

    yield Piece(slice(term.positions.start, term.positions.stop), share, len(columns))


def _linear_pieces(term: LinearTerm, terms: Terms) -> Iterator[Piece]:
    return (_block_piece(block, terms.read) for block in term.blocks)


def _block_piece(block: Block, read: Sequence[Any]) -> Piece:
    numerics: list[Columns] = [read[x.place] for x in block.numerics]
    scalars = [x.column(0) for x in numerics if x.width == 1]
    bases = [x for x in numerics if x.width > 1]
    sizes = [len(x.variable.levels) for x in block.factors]
    code = total(read[x.place] * math.prod(sizes[:k]) for k, x in enumerate(block.factors))

    is_one_factor = len(sizes) == 1 and not numerics

    def by_cell(vector: Floats) -> Floats:
        """The weights of the bases' columns, in a row for each cell."""
        table = vector.reshape([x.width for x in block.members], order="F")
        for axis, member in enumerate(block.members):
            variable = member.variable
            if member.reduced and getattr(variable, "coding", None) is not None:
                table = np.moveaxis(np.tensordot(variable.coding.table, table, (1, axis)), 0, axis)
            elif member.reduced:
                table = np.insert(table, getattr(variable, "base", 0), 0, axis)
        axes = sorted(
            range(table.ndim), key=lambda k: not isinstance(block.members[k].variable, Factor)
        )
        return table.transpose(axes).reshape([-1, *(x.width for x in bases)], order="F")

    def share(vector: Floats, centre: Floats) -> Expr:
        if not block.factors and len(bases) < 2 and not (bases and bases[0].weighted):
            # Each column is centred by itself, which keeps the digits of one far from zero.
            columns = [bases[0].column(k) for k in range(bases[0].width)] if bases else [lift(1)]
            products = (reduce(Expr.__mul__, scalars, x) for x in columns[-len(vector) :])
            return total(v * (x - at) for v, x, at in zip(vector, products, centre, strict=True))
        cells = {float(k): contracted(x, bases) for k, x in enumerate(by_cell(vector))}
        found = look_up(code, cells, None if is_one_factor else 0.0)
        return reduce(Expr.__mul__, scalars, found) - float(vector @ centre)

    size = block.n_cells * block.n_products
    if bases:
        size = max(size, size // bases[-1].width * bases[-1].cost)
    piece = Piece(slice(block.first, block.first + block.width), share, size)
    return piece if numerics else piece._replace(code=code, by_cell=by_cell)


def _smooth_pieces(term: SmoothTerm, terms: Terms) -> Iterator[Piece]:
    own = slice(term.positions.start, term.positions.stop)
    yield Piece(own, partial(smooth_share, term, terms.read), smooth_size(term))


def _level_pieces(term: LevelTerm, terms: Terms) -> Iterator[Piece]:
    with refusing(term.label):
        code, codes = level_code(term, terms.variables)
    terms.inputs.append(code)
    columns = [lift(1)] * term.has_intercept
    for block in (block for slope in term.slopes for block in slope.blocks):
        share = _block_piece(block, terms.read).share
        columns += [share(unit, 0 * unit) for unit in np.eye(block.width)]
    own = slice(term.positions.start, term.positions.stop)
    yield Piece(own, partial(level_share, code, codes, columns), len(term.positions))


_KINDS: dict[type, Callable[[Any, Terms], Iterator[Piece]]] = {
    LinearTerm: _linear_pieces,
    MatrixTerm: _matrix_pieces,
    SmoothTerm: _smooth_pieces,
    LevelTerm: _level_pieces,
}
