# Writes r_matrices.json: Rscript r_matrices.R, from this folder.
library(splines)
set.seed(1)
rows <- function(n, low, high) data.frame(
  y = rpois(n, 3), x = round(runif(n, low, high), 2), z = round(rnorm(n), 2),
  g = rep_len(c("b", "a", "c"), n), h = rep_len(c("v", "u"), n), flag = rep_len(c(TRUE, FALSE, FALSE, TRUE), n)
)
train <- rows(12, 1, 5)
train$tied <- c(0, 0, 0, 0, 0, 0, 1, 2, 3, 5, 8, 9)
new <- rows(4, 1, 5)
new$x <- c(-1, 2.5, 3, 8)
new$tied <- c(-1, 0, 4, 11)

formulas <- c(
  "g * x" = "g * x", "g * h" = "g * h", "0 + g + h" = "0 + g + h", "g / x" = "g / x",
  "(x + z + h)**2" = "(x + z + h)^2", "flag + x:flag" = "flag + x:flag",
  "h + x %in% h" = "h + x %in% h", "poly(x, 3)" = "poly(x, 3)",
  "poly(x, 2, raw=True)" = "poly(x, 2, raw = TRUE)", "scale(x)" = "scale(x)",
  "bs(x, df=5)" = "bs(x, df = 5)", "bs(x, knots=[3], degree=2)" = "bs(x, knots = 3, degree = 2)",
  "bs(tied, df=5)" = "bs(tied, df = 5)", "ns(x, df=3)" = "ns(x, df = 3)", "ns(x, 2) * h" = "ns(x, 2) * h",
  "C(g, Sum) * x" = "g * x", "C(g, Helmert)" = "g", "C(g, Poly)" = "g", "C(g, Diff)" = "g",
  "C(g, contr.SAS)" = "g"
)
contrasts <- list(
  "C(g, Sum) * x" = contr.sum, "C(g, Helmert)" = contr.helmert, "C(g, Poly)" = contr.poly,
  "C(g, Diff)" = MASS::contr.sdif, "C(g, contr.SAS)" = contr.SAS
)
cases <- lapply(setNames(nm = names(formulas)), function(ours) {
  coding <- if (ours %in% names(contrasts)) list(g = contrasts[[ours]])
  fit <- lm(as.formula(paste("y ~", formulas[[ours]])), train, contrasts = coding)
  frame <- suppressWarnings(model.frame(terms(fit), new, xlev = fit$xlevels))
  list(train = model.matrix(fit), new = model.matrix(terms(fit), frame, contrasts.arg = fit$contrasts))
})
jsonlite::write_json(list(train = train, new = new, cases = cases), "r_matrices.json", digits = I(12))
