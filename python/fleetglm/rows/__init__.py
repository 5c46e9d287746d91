"""A model's checked rows: in memory, in chunks or on a cluster."""
