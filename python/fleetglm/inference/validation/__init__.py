"""Models and columns, scored side by side on held-out rows."""
