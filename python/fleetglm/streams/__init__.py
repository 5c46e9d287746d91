"""Models of rows that are not in memory: files, functions, lazy frames and Dask clusters."""
