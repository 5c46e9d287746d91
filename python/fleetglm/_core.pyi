"""The compiled core. `_core.py` loads the build of it that suits this CPU.

Coefficients are always in the design's order. Long calls release the GIL and heed Ctrl-C.
`threads=0` means OpenMP's current limit, capped by the cgroup's CPU quota.
"""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fleetglm.design.parts import Design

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

    "multinomial" and "symmetric_multinomial" take the number of classes, the link "logit" and no
    offset. The coefficients are the design's for class 0, then for class 1, and so on: for every
    class but the last, which is the base, or for all if symmetric. No column is centred.
    """

    def __init__(self, name: str, parameter: float = 0.0) -> None: ...
    @property
    def predictors(self) -> int:
        """How many linear predictors a row has."""
    # These broadcast as ufuncs do. A multinomial raises ValueError.
    def natural(self, mu: Any) -> Any: ...
    def cumulant(self, natural: Any) -> Any: ...
    def mean(self, natural: Any) -> Any: ...
    def variance(self, mu: Any) -> Any: ...
    def unit_deviance(self, y: Any, mu: Any) -> Any: ...
    def log_density(self, y: Any, mu: Any, dispersion: Any) -> Any:
        """For the binomial, y is a proportion of 1 / dispersion trials."""

def predictor_range(family: Family, link: Link) -> tuple[float, float]:
    """The linear predictors that give a valid mean lie between these."""

def scan(values: NDArray[Any]) -> tuple[float, float, int, bool]:
    """One read of a vector or matrix: (min, max, NaN count, all whole), NaNs aside."""

def sum_is_finite(values: NDArray[np.float64]) -> bool:
    """The quickest read of an aligned, C-contiguous array."""

def checksum(columns: list[NDArray[Any]], copies: list[NDArray[Any] | None]) -> int:
    """It adds up modulo 2^64, and ignores the rows' order and the columns' types.

    A column with an array at its place in `copies` is copied there in the same read.
    """

def digest(*arrays: NDArray[Any] | None, threads: int = 0) -> int:
    """A 64-bit hash of vectors and matrices of numbers, which any edit or reordering changes.

    It copies nothing, and depends neither on strides nor on threads. It is not for saving.
    """

class Block:
    """Rows in memory. Keeps the arrays alive, and copies none.

    A row counts if it is kept and its weight (weights x frequencies x trials) is positive. Rows
    that are not kept may hold anything. With `trials`, the response is a proportion of them.

    For a multinomial, the response is each row's class, numbered from 0, or a matrix of counts
    whose row sums are `trials`.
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

    overflowed: bool  # they are cells, which proved too many
    def merge(self, later: Statistics) -> None: ...

class Evaluator:
    """Rows that are not in memory: `answer` merges `Block.evaluate` over all, for each request.

    `sample` is a block of the same design, of rows drawn evenly from all. It gives the layout,
    the centres and the start. What `answer` raises passes through the solver unchanged. `cells`
    is the answer to `request_for_cells`, if that is known already.
    """

    def __init__(
        self,
        sample: Block,
        answer: Callable[[list[Request]], list[Statistics]],
        cells: Statistics | None = None,
    ) -> None: ...

_Rows: TypeAlias = Block | Evaluator

class Predictor:
    """eta = offset + (x - centre) . coefficients, where no direction applies. Can be pickled.

    The coefficients are finite. Only dense columns of a design with an intercept have a centre.
    The first row d of `directions` with (x - centre) . d nonzero sends eta to infinity with that
    sign: that is how a separated fit gives its limit.

    Where other separating directions would give a row another limit, `edges` says so, and the row's
    eta, mean, variance and residual are NaN. No row of the fit is such, though one eta of a
    multinomial may be, where both its class and the base have no probability.
    """

    def __init__(
        self,
        coefficients: _Floats,
        centre: _Floats | None = None,
        directions: _Floats | None = None,
        edges: _Floats | None = None,
    ) -> None: ...
    @property
    def coefficients(self) -> _Floats: ...
    @property
    def centre(self) -> _Floats: ...
    @property
    def directions(self) -> _Floats: ...
    @property
    def edges(self) -> _Floats:
        """The matrix that cpp/solver/edges.hpp describes, for these columns and this centre.

        If it is empty, no limit is taken to be open. A fit leaves it so where none can be, and
        where telling would take more than a few seconds.
        """

class Solution:
    """What `fit` found. Holds no rows."""

    predictor: Predictor
    params: _Floats  # as reported: NaN if aliased; +inf, -inf or NaN if separated
    unit_errors: _Floats  # standard errors at dispersion 1; NaN if aliased or separated
    # At dispersion 1, cov(predictor.coefficients) = root @ root.T + diag(diagonal).
    root: _Floats
    diagonal: _Floats
    level_root: _Floats  # for a design in blocks: each level's own rows are a further root
    aliased: list[int]
    # One column v for each aliased coefficient whose column is not all zero: X @ v = 0, uncentred.
    null_space: _Floats
    null_exact: list[bool]  # False where X @ v is only too small to be fitted
    separated: dict[int, int]  # position to +1, -1, or 0 where the sign is open
    # Levels whose responses all lie at one end: (index in design.coded, code, sign).
    separated_levels: list[tuple[int, int, int]]
    n_separated_rows: float
    rank: int  # columns neither aliased nor held; separated ones count, as in R
    at_bound: list[int]  # coefficients that ended at one of their limits; their errors are NaN
    # Effective degrees of freedom: the rank, less what shrinkage takes and less the coefficients at
    # zero or at a limit. NaN for a penalised L-BFGS fit with no information matrix.
    edf: float
    uneventful: bool  # converged inside the range, with nothing aliased, separated or estimated
    used_lbfgs: bool
    deferred: bool  # errors and edf wait for a fit by Newton's method from `params`
    n_cells: int  # that were fitted in place of the rows, or 0
    undetermined: bool  # aliased in a way that a quadratic penalty or the limits leave open
    nobs: float
    weight_sum: float
    deviance: float
    pearson_chi2: float
    theta: float  # as given or estimated; may be inf
    theta_error: float  # NaN unless estimated and finite
    converged: bool
    needs_iterations: bool  # it ran out of them while it was still closing in
    on_boundary: bool
    n_iter: int
    # With absorbed effects. A row x is determined if x @ effect_probe is zero. `components` labels
    # the effects that can be compared, and is -1 for those that are not determined.
    effect_probe: _Floats
    components: _Floats
    passes: dict[str, int]  # over all the rows, by kind
    fingerprint: int
    def replace(self, **fields: Any) -> Solution:
        """A copy with other values for any fields but `passes` and `uneventful`."""

_Solver: TypeAlias = Literal["auto", "newton", "lbfgs"]

class Penalty:
    """Added to D / (2 sum of weights), with limits on the coefficients.

    It is alpha [l1 . |b| + l2 . b^2 / 2 + b' quadratic b / 2 + the sum over `groups` of the p-norm
    of norm * b]. Each vector has a non-negative entry for every coefficient, zero for the
    intercept. `groups` numbers them from 0; without it there is one, and only then may p (above 1,
    inf included) differ from 2. `lower` and `upper` come together, and cannot limit a member of one
    of several groups. `firth` (the dispersion) times -log det(information) / 2 is added to D / 2.
    With `standardize`, b is each coefficient times its column's weighted standard deviation.

    Aliasing and separation are found among the coefficients that are neither shrunk nor limited.
    With `l1` or `norm` there are no standard errors. Otherwise they are from the information plus
    the penalty's second derivative (Firth's aside).
    """

    def __init__(
        self,
        *,
        alpha: float = 1.0,
        l1: _Floats | None = None,
        l2: _Floats | None = None,
        quadratic: _Floats | None = None,
        norm: _Floats | None = None,
        groups: NDArray[Any] | None = None,
        p: float = 2.0,
        lower: _Floats | None = None,
        upper: _Floats | None = None,
        firth: float = 0.0,
        standardize: bool = False,
    ) -> None: ...

class Options:
    """As the arguments of `fit`."""

    def __init__(
        self,
        *,
        estimate_theta: bool = False,
        start: _Floats | None = None,
        held: NDArray[np.bool_] | None = None,
        tol: float = 1e-8,
        max_iter: int = 100,
        penalty: Penalty | None = None,
        solver: _Solver = "auto",
        plain: bool = False,
    ) -> None: ...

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
    penalty: Penalty | None = None,
    solver: _Solver = "auto",
    plain: bool = False,
    may_defer: bool = False,
) -> Solution:
    """Coefficients that are `held` stay at `start`, or at zero. A design may have no columns.

    "auto" takes L-BFGS for a ridge whose information matrix is past the limit, or has over 2,000
    columns and twice as many as rows. L-BFGS stops when the gain in prospect is under tol^2 of the
    objective. With up to 2,000 columns, Newton's method then checks it and gives standard errors;
    with more there are none, and aliasing and separation are not looked for. If it
    `may_defer`, it also tries L-BFGS wherever that is likely to cost less.

    `plain` turns off all that only saves time, for the same answer to within `tol`. A wide lasso
    then needs its whole information matrix.
    """

def request_for_cells(rows: _Rows, family: Family, link: Link, options: Options) -> Request | None:
    """None unless a few of the rows suggest that a fit would sum them in cells."""

def largest_alpha(
    rows: _Rows, family: Family, link: Link, options: Options, threads: int = 0
) -> float:
    """The least alpha that selects nothing; for a ridge, that of a net with 0.1% of lasso."""

def faintest_alpha(
    rows: _Rows, family: Family, link: Link, options: Options, threads: int = 0
) -> float:
    """About the alpha that it takes to restrain the column with the smallest values."""

def path(
    rows: _Rows,
    family: Family,
    link: Link,
    options: Options,
    alphas: _Floats,
    visit: Callable[[Solution], object],
    threads: int = 0,
) -> None:
    """Visits the fit at each of the positive, falling `alphas`: estimates only, no deviance."""

class GroupFits:
    """Each array has a row for each group, which is NaN if the group could not be fitted."""

    params: _Floats
    unit_errors: _Floats
    # nobs, rank, deviance, pearson_chi2, theta, converged, on_boundary, n_iter, the numbers of
    # aliased and of separated coefficients, edf
    scalars: _Floats
    def has_rows(self, group: int, /) -> bool: ...
    def solution(self, group: int, /) -> Solution | None:
        """None if the group has no row that counts, or no valid start."""

def fit_groups(
    block: Block,
    codes: NDArray[Any],
    n_groups: int,
    family: Family,
    link: Link,
    options: Options,
    progress: Callable[[int], object] | None = None,
    threads: int = 0,
) -> GroupFits:
    """One fit for each code from 0 up; a row with a negative code belongs to none."""

def deviance(rows: _Rows, family: Family, link: Link, at: Predictor, threads: int = 0) -> float:
    """inf where a mean is outside the family's range."""

def means(block: Block, family: Family, link: Link, at: Predictor, threads: int = 0) -> _Floats:
    """One per row, or a column for each class of a multinomial; NaN where the row is not kept."""

def fingerprint(rows: _Rows, family: Family, threads: int = 0) -> int:
    """Equals `Solution.fingerprint` while the rows that count are unchanged."""

class NoModeError(Exception):
    """The penalised information was not positive definite at any variances that were tried."""

class Structure:
    """Smooths, random effects and inequalities. cpp/marginal/fit.hpp describes them."""

    def __init__(
        self,
        blocks: list[tuple[list[int], int, _Floats]],
        limited: list[int],
        normals: _Floats,
        restricted: bool,
        dispersion_source: str,
        dispersion: float,
        estimate_power: bool,
    ) -> None: ...

class MarginalSolution:
    solution: Solution
    llf: float  # Laplace's approximation to the marginal log-likelihood
    dispersion: float  # at which that is greatest
    shape: float  # theta or the power, if it was estimated
    shape_error: float
    strengths: list[_Floats]  # by block; see `Prior::strengths`
    conditional_columns: int  # of the root, which give the covariance at known fixed coefficients
    edf: _Floats  # by coefficient: the diagonal of F = covariance @ information
    test_edf: _Floats  # that of 2 F - F F, for smooths
    gram: _Floats  # the information of the dense columns, if there are smooths
    gram_positions: list[int]
    covariance_slopes: list[_Floats]  # see `fitted.marginal.Marginal`
    constrained: bool  # some inequality holds as an equation

def fit_marginal(
    rows: _Rows,
    family: Family,
    link: Link,
    options: Options,
    structure: Structure,
    threads: int = 0,
) -> MarginalSolution: ...
def fit_composite(
    rows: _Rows,
    family: Family,
    link: Link,
    options: Options,
    structure: Structure,
    owners: list[int],
    starts: _Floats,
    origins: _Floats,
    threads: int = 0,
) -> MarginalSolution:
    """See cpp/composite/fit.hpp."""

def composite_terms(
    family: Family, link: Link, y: NDArray[Any], precision: _Floats, eta: _Floats
) -> tuple[_Floats, _Floats, _Floats]:
    """Each row's loss, scores, and observed information by pair: 00, 01, 11, 02, ..."""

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
    """One value per row, zero weights included; NaN where the row is not kept.

    Where `at` has K > 1 coefficients for each column of the design, the shape is (n, K).
    """

def removable_levels(
    codes: list[NDArray[Any]], levels: list[int], marks: NDArray[np.uint8]
) -> tuple[list[NDArray[np.uint8]], NDArray[np.uint8]]:
    """The fate of each level, and of each row unless all are kept. See effects/removal.hpp."""

def perfect_sides(family: Family, link: Link) -> tuple[int, int]:
    """The infinity (-1, 1, or 0 for none) at which a response of 0, and of 1, is fitted best."""

def effects_for_scores(
    rows: Block | Evaluator,
    family: Family,
    link: Link,
    at: Predictor,
    scores: _Floats,
    threads: int = 0,
) -> _Floats:
    """Solves the absorbed effects' own block of the information, for each column of `scores`."""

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

    Both are zero for a row that is separated or does not count. For a multinomial the scores have
    the shape (n, K), even if K is 1, and the information is empty.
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

# Sufficient statistics: cpp/pass/sufficient.hpp says what each does. A row of `sums` is a cell's
# (observations, weight, mean, squares, deviance); one of `products` is (row, column, high, low).
def row_totals(block: Block, family: Family, /) -> tuple[float, float, float]:
    """(observations, weight, saturated log-likelihood at dispersion 1)."""

def cell_sums(
    block: Block, cell_of: NDArray[Any], count: int, family: Family, power: float, /
) -> _Floats: ...
def pool_cells(sums: _Floats, cell_of: NDArray[Any], count: int, family: Family, /) -> _Floats: ...
def sum_products(block: Block, /) -> _Floats: ...
def combine_products(products: _Floats, /) -> _Floats: ...
def transform_products(products: _Floats, t: _Floats, /) -> _Floats: ...
def products_root(
    products: _Floats, levels: int, centred: NDArray[np.bool_], /
) -> tuple[_Floats, _Floats, _Floats]:
    """(levels, head, shift)."""
