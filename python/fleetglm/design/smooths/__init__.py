"""Penalised bases: s(), te() and ti()."""
