"""Numbers that people report: a grid, predictions, an average, a contrast, one delta method."""
