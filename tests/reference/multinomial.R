# Writes multinomial.json, from this folder: Rscript multinomial.R
library(nnet)
library(glmnet)
set.seed(7)
n <- 120
d <- data.frame(
  x = round(rnorm(n), 2), z = round(runif(n, 0, 5), 2), g = sample(c("u", "v", "w"), n, TRUE),
  w = round(runif(n, 0.5, 3), 1), f = sample(1:3, n, TRUE)
)
p <- exp(cbind(0, d$x + 0.5 * (d$g == "v"), 0.4 * d$z - 1 - 0.6 * d$x))
d$y <- c("a", "b", "c")[apply(p, 1, function(row) sample(3, 1, prob = row))]
counts <- t(sapply(1:n, function(i) rmultinom(1, sample(1:8, 1), p[i, ])))
d$a <- counts[, 1]; d$b <- counts[, 2]; d$c <- counts[, 3]

fitted_by_nnet <- function(formula, weight) {
  d$weight <- weight
  environment(formula) <- environment()
  m <- multinom(formula, d, weights = weight, reltol = 1e-16, abstol = 0, maxit = 5000,
                trace = FALSE, Hess = TRUE)
  null <- multinom(update(formula, . ~ 1), d, weights = weight, reltol = 1e-16, trace = FALSE)
  list(params = t(coef(m)), bse = t(summary(m)$standard.errors), deviance = deviance(m),
       null_deviance = deviance(null), aic = AIC(m), fitted = fitted(m)[1:4, ],
       cov_row = unname(vcov(m)[2, ]))
}
by_glmnet <- function(ratio, standardize) {
  m <- glmnet(model.matrix(~ x + z + g, d)[, -1], d$y, family = "multinomial", weights = d$w,
              alpha = ratio, lambda = c(0.3, 0.1, 0.03), standardize = standardize,
              thresh = 1e-20, maxit = 1e7)
  b <- sapply(coef(m), function(class) class[, 3])
  list(l1_ratio = ratio, standardize = standardize, params = b[, -1] - b[, 1])
}
result <- list(
  data = d,
  plain = fitted_by_nnet(y ~ x + z + g, 1),
  weights = fitted_by_nnet(y ~ x + z + g, d$w),
  frequencies = fitted_by_nnet(y ~ x + z + g, d$f),
  base = fitted_by_nnet(relevel(factor(y), "b") ~ x * g, 1),
  counts = fitted_by_nnet(cbind(a, b, c) ~ x + z + g, 1),
  glmnet = list(by_glmnet(0, FALSE), by_glmnet(0.5, FALSE), by_glmnet(1, FALSE), by_glmnet(1, TRUE))
)
jsonlite::write_json(result, "multinomial.json", digits = I(11), auto_unbox = TRUE,
                     dataframe = "columns")
