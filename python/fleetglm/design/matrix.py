"""A matrix or a frame given as X, and the y beside it, as the core reads them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, overload

import numpy as np
from numpy.typing import NDArray

from fleetglm.base.arguments import is_number
from fleetglm.base.arrays import Positions
from fleetglm.base.messages import nearest
from fleetglm.data.checks import check_index
from fleetglm.data.columns import CORE_DTYPES
from fleetglm.data.values import as_labels, as_numeric
from fleetglm.design.parts import Dense, Design, Part, Sparse
from fleetglm.design.schema import Encoded, OffsetTerm, Shares, Unseen
from fleetglm.errors import DataError

_MOST_LISTED_NAMES = 2_000


class NumberedNames(Sequence[str]):
    """Intercept, x0, x1, ... for a wide matrix, each made only when it is asked for."""

    def __init__(self, n_columns: int, intercept: bool) -> None:
        self._numbers = range(-intercept, n_columns)

    def __len__(self) -> int:
        return len(self._numbers)

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        if isinstance(index, slice):
            return list(map(_numbered, self._numbers[index]))
        return _numbered(self._numbers[index])

    def __iter__(self) -> Iterator[str]:
        return map(_numbered, self._numbers)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, NumberedNames) and self._numbers == other._numbers

    def __hash__(self) -> int:
        return hash(self._numbers)

    def find(self, name: str) -> int | None:
        number = int(name[1:]) if name[1:].isdecimal() else -1
        is_known = number in self._numbers and _numbered(number) == name
        return self._numbers.index(number) if is_known else None


def _numbered(number: int) -> str:
    return "Intercept" if number < 0 else f"x{number}"


class MatrixTerm(NamedTuple):
    """All the columns of X, each of which is tested by itself."""

    positions: range
    column_names: tuple[str, ...] | None

    def names(self) -> Sequence[str]:
        return self.column_names or [f"x{j}" for j in range(len(self.positions))]

    def spans(self) -> dict[str, range]:
        return {x: range(j, j + 1) for x, j in zip(self.names(), self.positions, strict=True)}

    def parts(self, values: _Values) -> Iterator[Part]:
        first = self.positions.start
        for block in values.blocks:
            yield Sparse.of(first, block) if hasattr(block, "indptr") else Dense(first, block)
            first += _width(block)


class _Values(NamedTuple):
    """X as vectors, or as one matrix, which may be sparse."""

    n_rows: int
    blocks: list[Any]

    @property
    def width(self) -> int:
        return sum(map(_width, self.blocks))


def _width(block: Any) -> int:
    return 1 if block.ndim == 1 else int(block.shape[1])


@dataclass(frozen=True)
class ArraySchema:
    """The columns of an array model. `from_frame` says that X itself named them."""

    n_columns: int
    intercept: bool
    column_names: tuple[str, ...] | None
    from_frame: bool

    formula: ClassVar[None] = None
    response_name: ClassVar[str] = "y"
    groups: ClassVar[dict[str, range]] = {}
    level_terms: ClassVar[tuple[()]] = ()
    absorbed: ClassVar[tuple[()]] = ()
    random_terms: ClassVar[tuple[()]] = ()
    smooths: ClassVar[tuple[()]] = ()
    owned: ClassVar[tuple[()]] = ()
    intercepts: ClassVar[tuple[str, ...]] = ("mean", "zero", "dispersion")  # in a composite family

    @property
    def has_constant(self) -> bool:
        return self.intercept

    @property
    def n_reported(self) -> int:
        return self.n_columns + self.intercept

    @property
    def reported_names(self) -> Sequence[str]:
        return self.names

    @property
    def terms(self) -> list[MatrixTerm]:
        first = int(self.intercept)
        return [MatrixTerm(range(first, first + self.n_columns), self.column_names)]

    @property
    def names(self) -> Sequence[str]:
        if self.column_names is None and self.n_columns > _MOST_LISTED_NAMES:
            return NumberedNames(self.n_columns, self.intercept)
        return ("Intercept", *self.columns) if self.intercept else self.columns

    @property
    def columns(self) -> Sequence[str]:
        return self.terms[0].names()

    def side_columns(self, role: str, text: str, names: Collection[str] = ()) -> list[str]:
        return [text]

    def offset_terms(self, sources: Mapping[str, str | None]) -> list[OffsetTerm]:
        return [OffsetTerm(role, f"{role}=") for role in ("offset", "exposure") if role in sources]

    def without_offsets(self, places: Collection[str | int] | None = None) -> ArraySchema:
        return self

    def levels_in(self, design: Design, rows: Positions) -> dict[str, tuple[NDArray[Any], int]]:
        return {}

    def with_fallback(self, unseen: Unseen, shares: Shares | None) -> tuple[ArraySchema, None]:
        return self, None

    def encode(
        self,
        data: Any,
        *,
        side: Mapping[str, Any],
        unseen: Unseen = "raise",
        first_row: int | None = None,
    ) -> Encoded:
        design, arrays = self.design(self._values(data)), {}
        check_index({"X": data, **side})
        for role, values in side.items():
            if isinstance(values, str):
                name, values = values, dict(named_columns(data) or ()).get(values)
                if values is None:
                    raise DataError(
                        f'{role}="{name}" names a column: an array model needs its values.'
                    )
            if is_number(values):
                arrays[role] = np.broadcast_to(float(values), design.n_rows)
            elif values is not None:
                arrays[role] = as_numeric(values, role)
        keep = arrays.pop("subset", None)
        return Encoded(design, None, (), arrays, keep, 0, pandas_index(data), is_checked=False)

    def design(self, values: _Values) -> Design:
        size, parts = self.n_columns + self.intercept, self.terms[0].parts(values)
        return Design.of(values.n_rows, size, self.intercept, parts)

    def _values(self, X: Any) -> _Values:
        """A frame's columns are found by name, where there are names."""
        columns = named_columns(X)
        if columns is not None:
            values = _of_columns(self._select(columns), X)
        elif hasattr(X, "tocsr"):
            values = _of_sparse(X.reshape(1, -1) if X.ndim == 1 and self.n_columns != 1 else X)
        else:
            matrix = _as_array(X, "X")
            if matrix.ndim == 1 and self.n_columns != 1 and len(matrix) == self.n_columns:
                matrix = matrix[np.newaxis]
            values = _of_matrix(matrix, self.column_names)
        if values.width != self.n_columns:
            extra = self.intercept and values.width == self.n_columns + 1
            raise DataError(
                f"X has {values.width} columns, but the model was fitted to {self.n_columns}. Pass "
                f"the same columns{', without one for the intercept' if extra else ''}."
            )
        return values

    def _select(self, columns: list[tuple[str, Any]]) -> list[tuple[str, Any]]:
        by_name = dict(columns)
        wanted = self.columns
        absent = [name for name in wanted if name not in by_name]
        if not absent:
            used = set(wanted)
            _check_distinct(name for name, _ in columns if name in used)
            return [(name, by_name[name]) for name in wanted]
        if self.from_frame:
            raise DataError(
                f'X has no column "{absent[0]}", which the model was fitted to.'
                f"{nearest(absent[0], list(by_name))} Add it, or pass a plain array."
            )
        return columns


def read_matrix(X: Any, intercept: bool, names: Any) -> tuple[ArraySchema, Design]:
    """The design is made of views of X, unless the core cannot read its type."""
    given = None if names is None else _read_names(names)
    columns = None if type(X) is np.ndarray and X.dtype.names is None else named_columns(X)
    if type(X) is not np.ndarray and columns is None and hasattr(X, "tocsr"):
        values = _of_sparse(X)
    elif columns is None:
        values = _of_matrix(_as_array(X, "X"), given)
    else:
        values = _of_columns(columns, X)
    width = values.width
    if given is not None and len(given) != width:
        raise DataError(
            f"names has {len(given)} entries, but X has {width} columns. Give one name for each "
            "column, and none for the intercept."
        )
    lent = tuple(name for name, _ in columns) if columns and given is None else None
    schema = ArraySchema(width, intercept, given or lent, lent is not None)
    if schema.column_names:
        _check_distinct(schema.names)
    return schema, schema.design(values)


def read_response(y: Any, labels: bool) -> tuple[NDArray[Any], tuple[Any, ...] | None]:
    """Numbers, in one column or several, or else codes (-1 if missing) with their labels."""
    if type(y) is np.ndarray and y.ndim == 1 and y.dtype in CORE_DTYPES and y.flags.aligned:
        return y, None
    if isinstance(y, (list, tuple)) and y and np.ndim(y[0]) > 0:
        y = _as_array(y, "y")
    if len(getattr(y, "shape", ())) == 2:
        named = named_columns(y)
        columns = [values for _, values in named] if named else list(_as_array(y, "y").T)
        if not columns:
            raise DataError("y has no columns. Give one response for each row of X.")
        if len(columns) > 1:
            return np.column_stack([as_numeric(values, "y") for values in columns]), None
        y = columns[0]
    return (as_labels(y, "y") if labels else None) or (as_numeric(y, "y"), None)


def counted_classes(y: Any) -> tuple[Any, ...] | None:
    """The classes that a table of counts names. pandas may name them by whole numbers."""
    if hasattr(y, "iloc") and y.columns.inferred_type == "integer":
        return tuple(map(int, y.columns))
    named = named_columns(y)
    return None if named is None else tuple(name for name, _ in named)


def pandas_index(values: Any) -> Any:
    return values.index if hasattr(values, "iloc") else None


def named_columns(X: Any) -> list[tuple[str, Any]] | None:
    """The columns of a pandas, polars or Arrow table, a dict or a record array."""
    is_dict = isinstance(X, Mapping) and not hasattr(X, "tocsr")  # SciPy's DOK format is a dict
    if is_dict or (hasattr(X, "iloc") and X.ndim == 2):
        return [(str(name), values) for name, values in X.items()]
    if isinstance(X, np.ndarray):
        return [(name, X[name]) for name in X.dtype.names] if X.dtype.names else None
    if hasattr(X, "get_columns"):
        return [(values.name, values) for values in X.get_columns()]
    if hasattr(X, "column_names"):
        return list(zip(X.column_names, X.columns, strict=True))
    return None


def _as_array(values: Any, name: str) -> NDArray[Any]:
    if type(values) is np.ndarray or isinstance(values, np.ma.MaskedArray):
        return values
    if hasattr(values, "toarray"):
        raise DataError(f"{name} is a sparse matrix. Pass {name}.toarray().")
    try:
        array = np.asarray(values)
        # One text entry in a list would turn the numbers around it into text too.
        return np.asarray(values, dtype=object) if array.dtype.kind == "U" else array
    except ValueError as error:
        raise DataError(f"The rows of {name} differ in length. Give each the same.") from error


def _of_matrix(X: NDArray[Any], names: Sequence[str] | None) -> _Values:
    if X.ndim == 1:
        X = X[:, np.newaxis]
    elif X.ndim != 2:
        raise DataError(
            f"X must be a matrix with one row per observation, but its shape is {X.shape}."
        )
    n_rows, width = X.shape
    if type(X) is not np.ndarray or X.dtype not in CORE_DTYPES or not X.flags.aligned:
        if type(X) is not np.ndarray or X.dtype.kind not in "fiu":
            labels = names if names and len(names) == width else [f"x{j}" for j in range(width)]
            return _of_columns(list(zip(labels, X.T, strict=True)), X)
        X = X.astype(np.float64)
    return _Values(n_rows, [X] if width else [])


def _of_sparse(X: Any) -> _Values:
    """Views of a CSR matrix with no repeated entries. Any other is copied into one."""
    from scipy import sparse

    if X.ndim > 2 or X.dtype.kind not in "fiub":
        raise DataError(
            f"X must be a matrix of real numbers, but it holds {X.dtype} in the shape {X.shape}."
        )
    given = (X.reshape(-1, 1) if X.ndim == 1 else X).tocsr()
    try:
        # A new object, so that nothing is cached on the caller's, or trusted from its cache.
        matrix = sparse.csr_array((given.data, given.indices, given.indptr), shape=given.shape)
        matrix.check_format()
    except ValueError as error:
        raise DataError(f"X is not a valid sparse matrix: {error}. Build it again.") from error
    if not matrix.has_canonical_format:
        matrix = matrix.copy()
        matrix.sum_duplicates()
    values = matrix.data if matrix.dtype in CORE_DTYPES else matrix.data.astype(np.float64)
    for name, part in (("indptr", matrix.indptr), ("indices", matrix.indices), ("data", values)):
        setattr(matrix, name, np.require(part, requirements=["C", "A"]))
    return _Values(matrix.shape[0], [matrix] if matrix.shape[1] else [])


def _of_columns(columns: list[tuple[str, Any]], X: Any) -> _Values:
    vectors = [as_numeric(values, name) for name, values in columns]
    n_rows = len(vectors[0]) if vectors else len(X)
    for (name, _), vector in zip(columns, vectors, strict=True):
        if len(vector) != n_rows:
            raise DataError(
                f'Column "{name}" has {len(vector)} rows, but "{columns[0][0]}" has {n_rows}. '
                "Give every column the same length."
            )
    return _Values(n_rows, vectors)


def _read_names(names: Any) -> tuple[str, ...]:
    if isinstance(names, (str, set, frozenset)) or not isinstance(names, Iterable):
        raise DataError(f"names must be a list with one name for each column, not {names!r}.")
    return tuple(map(str, names))


def _check_distinct(names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            way_out = ", or pass intercept=False" if name == "Intercept" else ""
            raise DataError(f'{count} columns are named "{name}". Rename them{way_out}.')
