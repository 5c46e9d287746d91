# Time glmnet's logistic lasso path on the arrays in a folder: glmnet_path.R FOLDER
suppressMessages(library(glmnet))

folder <- commandArgs(trailingOnly = TRUE)[1]
read <- function(name) {
  path <- file.path(folder, name)
  readBin(path, "double", file.size(path) / 8)
}
y <- read("y.bin")
x <- matrix(read("X.bin"), nrow = length(y), byrow = TRUE)
alphas <- read("alphas.bin")

glmnet.control(fdev = 0, devmax = 1) # every alpha is wanted
invisible(glmnet(x[1:100, 1:5], y[1:100], family = "binomial")) # loads the code
times <- c()
while (length(times) < 3 && sum(times) < 6) {
  timing <- system.time(fit <- glmnet(x, y, family = "binomial", lambda = alphas))
  times <- c(times, timing[["elapsed"]])
}
writeBin(as.vector(as.matrix(coef(fit))), file.path(folder, "answer.bin"))
cat(sprintf(
  '{"seconds": %g, "repeats": %d, "version": "%s"}\n',
  min(times), length(times), packageVersion("glmnet")
))
