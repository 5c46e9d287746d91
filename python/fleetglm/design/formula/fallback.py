"""A spare level for each factor, to score the levels that a fit never saw.

Its coefficients are mixtures of the fitted ones, so it has errors and limits as any level does.
"""

from __future__ import annotations

from dataclasses import replace
from functools import partial, reduce
from typing import Any

import numpy as np
from scipy import sparse

from fleetglm.base.arrays import Floats
from fleetglm.design.formula.factors import Factor
from fleetglm.design.formula.layout import Layout
from fleetglm.design.schema import Shares


def with_spare_level(factor: Factor, shares: Floats) -> Factor:
    coding = factor.coding
    if coding is not None:
        coding = coding._replace(table=np.vstack([coding.table, shares @ coding.table]))
    spare: Any = (None,)
    slots = np.append(factor.slots, np.int32(len(factor.levels)))
    levels, alphabet = factor.levels + spare, factor.alphabet + spare
    return replace(factor, levels=levels, alphabet=alphabet, slots=slots, coding=coding)


def mixture(wider: Layout, shares: Shares) -> Any:
    """The sparse matrix that gives a layout's coefficients from those without its spare levels."""

    def of_member(variable: Any, reduced: bool, width: int) -> Any:
        if not isinstance(variable, Factor) or (reduced and variable.coding is not None):
            return sparse.eye_array(width)
        own = np.delete(shares[variable.label], [variable.base] * reduced)
        rows = np.append(np.arange(width - 1), np.full(width - 1, width - 1))
        entries = np.append(np.ones(width - 1), own), (rows, np.tile(np.arange(width - 1), 2))
        return sparse.coo_array(entries, shape=(width, width - 1))

    blocks: list[Any] = [sparse.eye_array(int(wider.intercept))]
    for block in wider.blocks:
        members = [of_member(*member[1:4]) for member in reversed(block.members)]
        blocks.append(reduce(partial(sparse.kron, format="coo"), members))
    return sparse.csr_array(sparse.block_diag(blocks))
