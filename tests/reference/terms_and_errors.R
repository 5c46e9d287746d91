# Writes terms_and_errors.json: run `Rscript terms_and_errors.R` in this folder.
suppressMessages({
  library(car)
  library(sandwich)
  library(clubSandwich)
  library(survey)
  library(nnet)
})
set.seed(19)
n <- 120
d <- data.frame(
  x = round(rnorm(n), 2), z = round(runif(n, 1, 3), 2), a = sample(c("p", "q", "r"), n, TRUE),
  b = sample(c("u", "v"), n, TRUE, c(0.6, 0.4)), h = sample(c("k", "l", "m"), n, TRUE),
  w = sample(1:4, n, TRUE), e = round(runif(n, 0.5, 2), 2), time = sample(n),
  firm = sample(1:10, n, TRUE, 1:10 + 2), stratum = rep(1:5, each = 24), psu = rep(1:4, 30),
  sw = round(runif(n, 20, 300), 1)
)
d$size <- 6 + 3 * d$stratum
d$rate <- d$stratum / 10
eta <- 0.4 * d$x + 0.3 * (d$a == "q") - 0.4 * (d$a == "r") * (d$b == "v")
d$count <- rnbinom(n, mu = 4 * d$e * exp(eta), size = 6)
d$amount <- round(rgamma(n, 4, 4 / exp(1 + eta)), 3)
d$yes <- rbinom(n, 1, plogis(eta))
d$s <- rbinom(n, 6 + d$w, plogis(eta))
d$f <- 6 + d$w - d$s
d$gappy <- replace(d$z, c(5, 17, 80), NA)
tight <- glm.control(epsilon = 1e-14, maxit = 200)
options(contrasts = c("contr.sum", "contr.poly"))

cases <- list(
  poisson = list("count", "poisson", offset = "log(e)"),
  gaussian = list("amount", "gaussian", weights = "w"),
  gamma = list("amount", "Gamma"),
  binomial = list("cbind(s, f)", "binomial")
)
fit <- function(case, rhs, data = d, control = tight) {
  offset <- if (is.null(case$offset)) "" else sprintf("+ offset(%s)", case$offset)
  m <- do.call(glm, list(
    as.formula(paste(case[[1]], "~", rhs, offset)), case[[2]], data, control = control,
    weights = if (!is.null(case$weights)) data[[case$weights]]
  ))
  # R's weights are those of the last step but one.
  m$call$start <- ifelse(is.na(coef(m)), 0, coef(m))
  settled <- eval(m$call)
  settled$call$start <- NULL
  settled
}
tests <- function(table) {
  table <- table[!rownames(table) %in% c("(Intercept)", "Residuals", "<none>", "NULL"), ]
  last <- ncol(table)
  list(
    terms = I(rownames(table)), df = I(table$Df), pvalue = I(table[[last]]), aic = table$AIC,
    statistic = I(table[[if (names(table)[last - 1] == "Df") last - 2 else last - 1]])
  )
}
each <- function(names, f) sapply(names, f, simplify = FALSE)
by_type <- function(f) each(c("2", "3"), function(type) tests(f(as.integer(type))))

terms <- lapply(cases, function(case) {
  m <- fit(case, "a * b + a * x + z")
  small <- fit(case, "a + b + x")
  # R's test of rank follows epsilon, and misses the empty cell at the tight one.
  holed <- fit(case, "a * h + x", subset(d, !(a == "p" & h == "k")), glm.control(1e-9))
  list(
    anova = each(c("LR", "Wald", "F"), function(test) by_type(function(k) Anova(m, type = k, test.statistic = test))),
    robust = by_type(function(k) Anova(m, type = k, test.statistic = "Wald", vcov. = vcovHC(m, "HC3"))),
    empty_cell = by_type(function(k) Anova(holed, type = k, singular.ok = TRUE)),
    drop1 = each(c("LRT", "F"), function(test) tests(suppressWarnings(drop1(small, test = test)))),
    add1 = each(c("LRT", "F"), function(test) {
      tests(suppressWarnings(add1(small, ~ . + h + poly(z, 2) + a:b + a:x, test = test)))
    }),
    aic_with_h = AIC(fit(case, "a + b + x + h"))
  )
})
multinomial <- by_type(function(k) {
  Anova(multinom(h ~ a * b + x, d, reltol = 1e-16, maxit = 2000, trace = FALSE), type = k)
})

options(contrasts = c("contr.treatment", "contr.poly"))
errors <- lapply(cases, function(case) {
  m <- fit(case, "a + x + z")
  within <- fit(case, "x + z + factor(firm)")
  hac <- function(lag, ...) NeweyWest(m, lag, prewhite = FALSE, ...)
  list(
    CR2 = as.matrix(vcovCR(m, d$firm, "CR2")), CR3 = as.matrix(vcovCR(m, d$firm, "CR3")),
    within = sqrt(diag(vcovCR(within, d$firm, "CR2")))[2:3],
    HAC = hac(4), ordered = hac(9, order.by = d$time)
  )
})

designs <- list(
  weights = svydesign(~1, weights = ~sw, data = d),
  strata = svydesign(~1, strata = ~stratum, fpc = ~rate, weights = ~sw, data = d),
  clusters = svydesign(~firm, weights = ~sw, data = d),
  full = svydesign(~psu, strata = ~stratum, fpc = ~size, weights = ~sw, nest = TRUE, data = d)
)
surveyed <- function(formula, design, family) {
  m <- svyglm(formula, design, family = family, control = tight)
  m <- do.call(svyglm, list(formula, design, family = family, control = tight, start = coef(m)))
  table <- unname(coef(summary(m)))
  list(
    params = table[, 1], bse = table[, 2], pvalues = table[, 4], df = m$df.residual,
    term = regTermTest(m, ~a)$p[1]
  )
}
survey <- lapply(designs, function(design) {
  domain <- subset(design, x > -1 & stratum != 2 & !(stratum == 3 & psu > 1) & firm != 4)
  list(
    binomial = surveyed(yes ~ a + x, design, quasibinomial()),
    poisson = surveyed(count ~ a + x + offset(log(e)), design, quasipoisson()),
    domain = surveyed(amount ~ a + gappy, domain, gaussian())
  )
})

found <- list(data = d, terms = terms, multinomial = multinomial, errors = errors, survey = survey)
json <- jsonlite::toJSON(found, "columns", digits = I(10), auto_unbox = TRUE, null = "null", na = "null")
writeLines(json, "terms_and_errors.json")
