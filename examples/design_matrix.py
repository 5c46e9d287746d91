"""A linear model of a curve: from known functions, with a duplicate, and from a localised basis."""

import numpy as np

import fleetglm as fg


def curve(x):
    return 0.2 * np.sin(x) + np.sin(x**2 / 40) + 0.05 * x


x = np.linspace(0, 30, 300)
y = curve(x) + np.random.default_rng(0).normal(0, 0.1, len(x))

# The model is linear in its coefficients, whatever the columns are.
X = np.column_stack([np.sin(x), np.sin(x**2 / 40), x])
known = fg.GLM.from_arrays(X, y, intercept=False).fit()
print("Known functions:", known.params)

# A duplicate has no coefficient of its own. By default it is dropped, with a warning; the shortest
# solution shares the effect instead.
doubled = fg.GLM.from_arrays(np.column_stack([X, x]), y, intercept=False).fit(aliased="min_norm")
print("With x twice:   ", doubled.params)

# Without knowing the functions: a bump at every point, and a ridge penalty to keep the sum smooth.
model = fg.GLM("y ~ rbf(x, length_scale=2)", {"x": x, "y": y})
local = model.fit(penalty=fg.penalties.Ridge(1e-3))
error = np.sqrt(np.mean((local.fittedvalues - curve(x)) ** 2))
print(f"Localised basis: {local.edf:.1f} degrees of freedom, error {error:.3f} under noise of 0.1")
