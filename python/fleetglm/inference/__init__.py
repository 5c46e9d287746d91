"""What comes after the fit: covariances, tests, diagnostics and effects."""
