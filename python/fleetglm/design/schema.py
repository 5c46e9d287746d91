"""What a model remembers of its columns, whether a formula or a matrix stated them."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Protocol, TypeAlias, get_args

from numpy.typing import NDArray

from fleetglm.base.arrays import Floats, Mask, Positions
from fleetglm.design.parts import Design

if TYPE_CHECKING:
    from fleetglm.design.terms import Smooth, Term, TermByLevel

Unseen: TypeAlias = Literal["raise", "nan", "reference", "average"]
UNSEEN = get_args(Unseen)
Shares: TypeAlias = Mapping[str, Floats]  # by factor, each level's share of the exposure


class Encoded(NamedTuple):
    """Every array has one entry per input row. Only those in `keep` (None: all) mean anything.

    `n_dropped` counts the rows that lack a value, or whose unseen level was asked to give NaN.
    Rows outside the subset, and rows of weight zero that the model cannot take, are not kept
    either, and not counted. Unless it `is_checked`, the design may miss values in kept rows too.
    """

    design: Design
    response: NDArray[Any] | None
    offsets: Sequence[NDArray[Any]]  # the schema's own
    side: dict[str, NDArray[Any]]
    keep: Mask | None
    n_dropped: int
    labels: Any  # the pandas index, if there is one
    is_checked: bool = True
    unseen: Mask | None = None  # the rows with a new level
    outside: Mask | None = None  # those that a look-up such as cut() leaves out
    why_outside: str = ""


class OffsetTerm(NamedTuple):
    """Something that is added to the linear predictor."""

    role: str | int  # "offset" or "exposure", or its place among the schema's own
    written: str
    node: Any = None  # its expression, unless it is an array
    logged: Any = None  # the variable that it is the log of, if it is written so


class Schema(Protocol):
    """The kinds are `formula.FormulaSchema` and `matrix.ArraySchema`."""

    @property
    def formula(self) -> str | None: ...
    @property
    def response_name(self) -> str: ...
    @property
    def intercept(self) -> bool: ...
    @property
    def has_constant(self) -> bool:
        """Whether there is an intercept, or an absorbed term in its place."""

    @property
    def names(self) -> Sequence[str]:
        """One for each column of the design. Do not read all: some may be millions of levels."""

    @property
    def n_reported(self) -> int:
        """How many come before those of the `level_terms`, which are kept out of `params`."""

    @property
    def reported_names(self) -> Sequence[str]: ...
    @property
    def level_terms(self) -> Sequence[TermByLevel]: ...
    @property
    def absorbed(self) -> Sequence[TermByLevel]: ...
    @property
    def random_terms(self) -> Sequence[TermByLevel]: ...
    @property
    def smooths(self) -> Sequence[Smooth]: ...
    @property
    def intercepts(self) -> tuple[str, ...]: ...
    @property
    def owned(self) -> Sequence[tuple[str, range]]: ...
    @property
    def terms(self) -> Sequence[Term]: ...
    @property
    def groups(self) -> dict[str, range]:
        """The terms that have a label of their own. It is cheap, however wide the design."""

    @property
    def columns(self) -> Sequence[str]:
        """Those of a table that the terms and the schema's own offsets read."""

    def side_columns(self, role: str, text: str, names: Collection[str] = ()) -> list[str]:
        """The columns that an option's text reads, in a table that has these `names`."""

    def offset_terms(self, sources: Mapping[str, str | None]) -> list[OffsetTerm]: ...

    def without_offsets(self, places: Collection[str | int] | None = None) -> Schema:
        """Less its own at these `places`, or less all."""

    def encode(
        self,
        data: Any,
        *,
        side: Mapping[str, Any],
        unseen: Unseen = "raise",
        first_row: int | None = None,
    ) -> Encoded:
        """New rows, in the training design. `first_row` numbers a chunk's rows in messages."""

    def levels_in(self, design: Design, rows: Positions) -> dict[str, tuple[NDArray[Any], int]]:
        """By factor, the place among its levels of each of these kept rows, and their number."""

    def with_fallback(self, unseen: Unseen, shares: Shares | None) -> tuple[Schema, Any]:
        """The schema to score new levels by, and a sparse matrix from our coefficients to its.

        The matrix is None where that is this schema.
        """


def spans_of(schema: Schema) -> dict[str, range]:
    return {label: span for term in schema.terms for label, span in term.spans().items()}
