"""From a model and its rows to a fitted state."""
