# The peer of effects.py: Rscript effects.R flights.csv
d <- read.csv(commandArgs(TRUE)[1])
for (name in c("month", "carrier", "origin")) d[[name]] <- factor(d[[name]], sort(unique(d[[name]]), method = "radix"))
m <- glm(late ~ distance + month + carrier + origin, binomial, d, control = list(epsilon = 1e-12))
invisible(marginaleffects::avg_slopes(m, newdata = head(d, 50)))  # loads its code
seconds <- system.time(e <- marginaleffects::avg_slopes(m))[["elapsed"]]
version <- as.character(packageVersion("marginaleffects"))
table <- cbind(e$estimate, e$std.error)
cat(jsonlite::toJSON(list(seconds = seconds, version = version, table = table), digits = NA, auto_unbox = TRUE))
