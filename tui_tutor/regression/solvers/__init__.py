"""Exact solvers, one for each loss. Each takes a `Design` and the variance ratio, and returns a `Fit`."""
