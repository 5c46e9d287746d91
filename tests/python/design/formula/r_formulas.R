# Writes r_formulas.csv and r_formulas.jsonl: Rscript r_formulas.R, from this folder.
# A column of model.matrix is stored as one number: its product with the sines of the rows' numbers.
library(splines)
library(MASS)
set.seed(15)
n <- 72
draw <- function(values) sample(rep_len(values, n))
gaps <- function(values) replace(values, sample(n, 12), NA)
data <- data.frame(
  y = rpois(n, 3) + 1, x = round(runif(n, 1, 5), 2), z = round(rnorm(n), 2) + 0.001,
  a = draw(0:1), b = draw(0:1), k = draw(0:3), n = draw(5:9), g = draw(c("b", "a", "c")),
  h = draw(c("v", "u")), flag = draw(c(TRUE, FALSE)), f = draw(c("low", "mid", "high")),
  o = draw(c("low", "mid", "high")), code = draw(c("007", "12", "3.50")),
  day = as.Date("2020-01-15") + draw(c(0, 45, 120, 200, 300)), m = gaps(round(rnorm(n), 2)),
  gm = gaps(draw(c("q", "p", "r"))), `odd name` = draw(1:7), Sepal.Length = draw(2:12),
  X.1 = draw(-3:5), check.names = FALSE
)
data$dose <- ifelse(data$a == 1, draw(1:9), NA)
write.csv(data, "r_formulas.csv", row.names = FALSE)
data$f <- factor(data$f, c("low", "mid", "high"))
data$o <- factor(data$o, c("low", "mid", "high"), ordered = TRUE)

describe <- function(text) {
  frame <- suppressWarnings(model.frame(as.formula(text), data, drop.unused.levels = TRUE))
  rows <- as.integer(rownames(frame))
  probe <- function(values) I(drop(crossprod(as.matrix(values) + 0, sin(rows))))
  design <- model.matrix(terms(frame), frame)
  offset <- model.offset(frame)
  jsonlite::toJSON(list(
    formula = text, dropped = I(setdiff(seq_len(n), rows)), names = I(colnames(design)),
    columns = probe(design), response = probe(model.response(frame)),
    offset = probe(if (is.null(offset)) 0 * rows else offset)
  ), auto_unbox = TRUE, digits = I(12))
}
formulas <- readLines("r_formulas.txt")
writeLines(vapply(formulas, describe, ""), "r_formulas.jsonl")
