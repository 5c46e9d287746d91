"""The compiled core. `_core.py` loads the build of it that suits this CPU.

Coefficients are always in the design's order. Long calls release the GIL and heed Ctrl-C.
`threads=0` means OpenMP's current limit, capped by the cgroup's CPU quota.
"""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm._design import Design

_Floats: TypeAlias = NDArray[np.float64]

isa: str
openmp: bool

def default_threads() -> int: ...

class NonFiniteError(ValueError):
    """A kept row of the design holds NaN or an infinity, or a code is out of range."""

class NoValidStartError(ValueError):
    """`start`, or every start if none is given, puts some mean outside the family's range."""

class TooLargeError(ValueError):
    """The information matrix is past the limit. Raised before any memory is taken."""

class Link:
    """`parameter` is the exponent of "power" or the theta of "negative_binomial"."""

    def __init__(self, name: str, parameter: float = 0.0) -> None: ...
    # These broadcast as ufuncs do.
    def predictor(self, mu: Any) -> Any: ...
    def mean(self, eta: Any) -> Any: ...
    def slope(self, eta: Any) -> Any: ...
    def curvature(self, eta: Any) -> Any: ...

class Family:
    """`parameter` is theta (inf gives the Poisson) or the Tweedie power.

    The quasi families use "poisson" and "binomial".
    """

    def __init__(self, name: str, parameter: float = 0.0) -> None: ...
    # These broadcast as ufuncs do.
    def natural(self, mu: Any) -> Any: ...
    def cumulant(self, natural: Any) -> Any: ...
    def mean(self, natural: Any) -> Any: ...
    def variance(self, mu: Any) -> Any: ...
    def unit_deviance(self, y: Any, mu: Any) -> Any: ...
    def log_density(self, y: Any, mu: Any, dispersion: Any) -> Any:
        """For the binomial, y is a proportion of 1 / dispersion trials."""

def scan(values: NDArray[Any]) -> tuple[float, float, int, bool]:
    """One threaded read of a vector or matrix: (min, max, NaN count, all whole), NaNs aside."""

class Block:
    """Rows in memory. Keeps the arrays alive, and copies none.

    A row counts if it is kept and its weight (weights x frequencies x trials) is positive. Rows
    that are not kept may hold anything. With `trials`, the response is a proportion of them.
    """

    def __init__(
        self,
        design: Design,
        response: NDArray[Any] | None = None,
        weights: NDArray[Any] | None = None,
        frequencies: NDArray[Any] | None = None,
        trials: NDArray[Any] | None = None,
        offset: NDArray[Any] | None = None,
        keep: NDArray[np.bool_] | None = None,
    ) -> None: ...
    def evaluate(self, request: Request, threads: int = 0) -> Statistics: ...

class Request:
    """What the solver asks of the rows. Opaque, and can be pickled."""

class Statistics:
    """The rows' answer to a request. Opaque, and can be pickled."""

    def merge(self, later: Statistics) -> None: ...

class Evaluator:
    """Rows that are not in memory: `answer` merges `Block.evaluate` over all of them, in order.

    `sample` is a block of the same design, of rows drawn evenly from all. It gives the layout,
    the centres and the start. What `answer` raises passes through the solver unchanged.
    """

    def __init__(self, sample: Block, answer: Callable[[Request], Statistics]) -> None: ...

_Rows: TypeAlias = Block | Evaluator

class Predictor:
    """eta = offset + (x - centre) . coefficients, where no direction applies. Can be pickled.

    The coefficients are finite. Only dense columns of a design with an intercept have a centre.
    The first row d of `directions` with |(x - centre) . d| > 1 sends eta to infinity with that
    sign: that is how a separated fit gives its limit.
    """

    def __init__(
        self,
        coefficients: _Floats,
        centre: _Floats | None = None,
        directions: _Floats | None = None,
    ) -> None: ...
    @property
    def coefficients(self) -> _Floats: ...
    @property
    def centre(self) -> _Floats: ...
    @property
    def directions(self) -> _Floats: ...

class Solution:
    """What `fit` found. Holds no rows."""

    predictor: Predictor
    params: _Floats  # as reported: NaN if aliased; +inf, -inf or NaN if separated
    unit_errors: _Floats  # standard errors at dispersion 1; NaN if aliased or separated
    # At dispersion 1, cov(predictor.coefficients) = root @ root.T + diag(diagonal).
    root: _Floats
    diagonal: _Floats
    aliased: list[int]
    # One column v for each aliased coefficient whose column is not all zero: X @ v = 0, uncentred.
    null_space: _Floats
    separated: dict[int, int]  # position to +1, -1, or 0 where the sign is open
    # Levels whose responses all lie at one end: (index in design.coded, code, sign).
    separated_levels: list[tuple[int, int, int]]
    n_separated_rows: float
    rank: int  # columns neither aliased nor held; separated ones count, as in R
    nobs: float
    weight_sum: float
    deviance: float
    pearson_chi2: float
    theta: float  # as given or estimated; may be inf
    theta_error: float  # NaN unless estimated and finite
    converged: bool
    on_boundary: bool
    n_iter: int
    passes: dict[str, int]  # over all the rows, by kind
    fingerprint: int

def fit(
    rows: _Rows,
    family: Family,
    link: Link,
    estimate_theta: bool = False,
    start: _Floats | None = None,
    held: NDArray[np.bool_] | None = None,
    tol: float = 1e-8,
    max_iter: int = 100,
    threads: int = 0,
) -> Solution:
    """Coefficients that are `held` stay at `start`, or at zero. A design may have no columns."""

def fingerprint(rows: _Rows, threads: int = 0) -> int:
    """Equals `Solution.fingerprint` while the rows that count are unchanged."""

def log_likelihood(
    rows: _Rows, family: Family, link: Link, at: Predictor, dispersion: float, threads: int = 0
) -> float:
    """R's convention for prior weights. -inf where a mean is outside the family's range."""

def derivatives(
    rows: _Rows,
    family: Family,
    link: Link,
    params: _Floats,
    information: Literal["none", "expected", "observed"],
    threads: int = 0,
) -> tuple[float, _Floats, _Floats]:
    """(deviance, score, information) at dispersion 1. The deviance is inf for an invalid mean."""

def linear_predictor(block: Block, at: Predictor, threads: int = 0) -> _Floats:
    """One value per row, zero weights included; NaN where the row is not kept."""

def predictor_variance(
    block: Block, at: Predictor, root: _Floats, diagonal: _Floats, threads: int = 0
) -> _Floats:
    """The variance of each row's linear predictor; NaN where it is not kept or not finite."""

def residuals(
    block: Block,
    family: Family,
    link: Link,
    at: Predictor,
    kind: Literal["response", "pearson", "deviance", "working"],
    threads: int = 0,
) -> _Floats:
    """One value per row; NaN where the row is not kept."""

def row_scores(
    block: Block, family: Family, link: Link, at: Predictor, threads: int = 0
) -> tuple[_Floats, _Floats]:
    """Each row's score for eta and expected information, at dispersion 1, without frequencies.

    Both are zero for a row that is separated or does not count.
    """

def column_sums(rows: _Rows, centre: _Floats, threads: int = 0) -> _Floats:
    """X'W (response - offset), for the columns less `centre`."""

def cross_products(
    rows: _Rows, centre: _Floats, vectors: _Floats, threads: int = 0
) -> tuple[_Floats, _Floats]:
    """X'WX @ vectors and the diagonal of X'WX, for the columns less `centre`."""

def cluster_sums(
    block: Block,
    centre: _Floats,
    members: NDArray[np.intp],
    starts: NDArray[np.intp],
    values: _Floats,
    threads: int = 0,
) -> tuple[_Floats, NDArray[np.intp]]:
    """Sums of value * (x - centre), with a column per cluster; and each row's coefficient.

    Cluster g has the rows members[starts[g]:starts[g + 1]], and `values` goes with `members`.
    Coded columns are left out, and the block's weights are ignored.
    """
