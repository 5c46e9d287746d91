"""Exact fits from sums that see each row once. Users reach it as `fleetglm.SufficientStats`."""

from fleetglm.api.sufficient import SufficientStats, from_document

__all__ = ["SufficientStats", "from_document"]
