"""Paths on rows that are read in chunks, cut into short legs that advance together.

A leg needs a few more passes to start than it would to carry on, but all share their reads.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

import numpy as np

from fleetglm.base.arrays import Floats
from fleetglm.rows.base import Rows

T = TypeVar("T")
_ALPHAS_PER_LEG = 5


def in_legs(
    rows: Rows, alphas: Floats, jobs: Sequence[Callable[[Floats, Rows], T]], may_cut: bool
) -> list[list[T]]:
    """For each job, what it gives for each leg of the alphas."""
    count = min(math.ceil(len(alphas) / _ALPHAS_PER_LEG), rows.room // len(jobs))
    legs = np.array_split(alphas, max(count, 1) if may_cut else 1)
    found = rows.together([partial(job, leg) for job in jobs for leg in legs])
    return [found[first : first + len(legs)] for first in range(0, len(found), len(legs))]
