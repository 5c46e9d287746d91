# Writes penalized.json. Run from this folder, with glmnet, brglm2 and jsonlite installed.
library(glmnet)
library(brglm2)
set.seed(6)
n <- 60
X <- round(matrix(rnorm(n * 5), n) %*% diag(c(1, 2, 0.5, 1, 3)) + 0.3, 2)
w <- sample(1:3, n, TRUE)
o <- round(rnorm(n, sd = 0.2), 2)
eta <- drop(X %*% c(0.6, -0.2, 0.5, 0, 0)) + o
y <- list(
  gaussian = round(eta + rnorm(n), 2), binomial = rbinom(n, 1, plogis(eta)),
  poisson = rpois(n, exp(eta)), gamma = round(rgamma(n, 4, 4 / exp(eta)), 3)
)
glmnet.control(epsnr = 1e-14, mxitnr = 1000)

# Family objects keep glmnet from rescaling y. The penalty factors sum to their number.
families <- list(gaussian = gaussian(), binomial = binomial(), poisson = poisson(), gamma = Gamma("log"))
factors <- c(0, 2, 1, 0.5, 1.5)
alphas <- c(0.2, 0.05, 0.01)
nets <- list()
for (family in names(families)) for (ratio in c(0, 0.4, 1)) for (standardize in c(FALSE, TRUE)) {
  fit <- glmnet(X, y[[family]], families[[family]], weights = w, offset = o, alpha = ratio,
    lambda = alphas, standardize = standardize, penalty.factor = factors, thresh = 1e-22)
  nets[[length(nets) + 1]] <- list(family = family, l1_ratio = ratio, standardize = standardize,
    params = unname(t(as.matrix(coef(fit)))))
}

folds <- rep(1:4, length.out = n)
validation <- lapply(c(deviance = "deviance", mse = "mse", mae = "mae"), function(loss) {
  cv <- cv.glmnet(X, y$poisson, family = "poisson", weights = w, offset = o, foldid = folds,
    lambda = 2^-(0:8), type.measure = loss, thresh = 1e-22)
  list(mean = cv$cvm, se = cv$cvsd, alpha_min = cv$lambda.min, alpha_1se = cv$lambda.1se)
})

y$separated <- as.integer(X[, 1] > 0.3)
jeffreys <- function(response, family, name = response) {
  fit <- glm(y[[response]] ~ X, family, weights = w, offset = o, method = "brglmFit",
    type = "MPL_Jeffreys", epsilon = 1e-11, maxit = 5000, slowit = 0.5)
  stopifnot(fit$converged)
  list(response = response, family = name, link = family$link, params = unname(coef(fit)),
    unit_errors = unname(sqrt(diag(summary(fit)$cov.unscaled))))
}
firth <- list(
  jeffreys("separated", binomial(), "binomial"), jeffreys("binomial", binomial("probit")),
  jeffreys("binomial", binomial("cloglog")), jeffreys("poisson", poisson()),
  jeffreys("gamma", Gamma("log")), jeffreys("gamma", gaussian("log"), "gaussian"),
  jeffreys("gamma", inverse.gaussian("log"), "inverse_gaussian")
)
jsonlite::write_json(list(X = X, weights = w, offset = o, y = y, factors = factors, alphas = alphas,
  nets = nets, folds = folds, validation = validation, firth = firth),
  "penalized.json", auto_unbox = TRUE, digits = I(10))
