"""The public classes: signatures, documentation and labels."""
