"""Exact fits from sums that see each row once. Users reach it as `fleetglm.SufficientStats`."""

from fleetglm.sufficient.stats import SufficientStats, from_document

__all__ = ["SufficientStats", "from_document"]
