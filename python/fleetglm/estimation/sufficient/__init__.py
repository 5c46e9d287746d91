"""Exact fits from sums that see each row once."""
