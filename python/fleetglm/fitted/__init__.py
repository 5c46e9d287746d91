"""The state of a finished fit, apart from its methods."""
