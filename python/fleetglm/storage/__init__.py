"""Saved models: versioned JSON that holds no rows and no code."""
