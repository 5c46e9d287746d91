"""From a formula or a matrix to the columns that the core reads."""
