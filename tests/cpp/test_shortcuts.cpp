// The shortcuts that rearrange the rows, against the rows as they are.
#include "solver/by_cells.hpp"
#include "statistics/archive.hpp"
#include "support.hpp"

namespace fleetglm::testing {
namespace {

// Returns the usual solution.
Solution check_against_plain(const Rows& rows, const Likelihood& likelihood,
                             FitOptions options = {}) {
  MemoryEvaluator usual({&rows}, 2), plain({&rows}, 2);
  const Solution quick = fit(usual, likelihood, options);
  options.plain = true;
  const Solution slow = fit(plain, likelihood, options);
  CHECK((quick.converged && slow.converged));
  CHECK(slow.cells == 0);
  CHECK((quick.aliased == slow.aliased));
  CHECK(quick.fingerprint == slow.fingerprint);
  const auto known = [](const Vector& x) { return Vector(x.array().isNaN().select(0, x)); };
  CHECK(error(known(quick.params), known(slow.params)) < 1e-8);
  CHECK(error(known(quick.unit_errors), known(slow.unit_errors)) < 1e-7);
  CHECK(error(quick.deviance, slow.deviance) < 1e-10);
  CHECK(error(quick.pearson, slow.pearson) < 1e-7);
  return quick;
}

Vector skewed_counts(Random& random, Index n) {
  return (6 * random.uniform(n, 0, 1).array().cube()).floor();
}

TEST_CASE("cells of codes, and of numbers too") {
  constexpr Index kRows = 9001;
  for (const bool numbers : {false, true}) {
    Random random;
    Table table(kRows);
    table.add_factor(random.codes(kRows, 7), 7, {}, Element::int8);
    table.add_contrasts(random.codes(kRows, 3), random.matrix(3, 2));
    if (numbers) table.add_factor(random.codes(kRows, 2), 2, random.codes(kRows, 5));
    Rows rows = table.rows(skewed_counts(random, kRows));
    rows.offset = table.column(random.uniform(kRows));
    if (numbers) rows.weights = table.column(random.codes(kRows, 3));
    CHECK(check_against_plain(rows, kPoisson).cells == (numbers ? 210 : 21));

    MemoryEvaluator evaluator({&rows});
    const Request request =
        from_bytes<Request>(to_bytes(*request_for_cells(evaluator, kPoisson, {})));
    const Statistics once = evaluator.evaluate(request.state, request.query);
    Statistics twice = from_bytes<Statistics>(to_bytes(once));
    merge(twice, once);
    const CellTable& first = std::get<statistics::Cells>(once).table;
    const CellTable& second = std::get<statistics::Cells>(twice).table;
    REQUIRE(second.size() == first.size());
    CHECK(second.observations(5) == 2 * first.observations(5));
    CHECK(error(second.sums(5).squares, 2 * first.sums(5).squares) < 1e-14);
  }
}

TEST_CASE("fused factors, contrasts by level, and theta with the coefficients") {
  constexpr Index kRows = 17003;
  for (const bool contrasts : {false, true}) {
    Random random;
    Table table(kRows);
    table.add_dense(random.matrix(kRows, 1));
    for (const Index levels : {2, 3, 12}) table.add_factor(random.codes(kRows, levels), levels);
    if (contrasts) table.add_contrasts(random.codes(kRows, 18), random.matrix(18, 17));
    const Rows rows = table.rows(skewed_counts(random, kRows));
    FitOptions options;
    options.estimate_theta = !contrasts;
    CHECK(check_against_plain(rows, kPoisson, options).cells == 0);
  }
}

TEST_CASE("aliasing among many columns") {
  Random random;
  Table table(300);
  table.add_dense(random.matrix(300, 70));
  table.add_dense(table.x.col(3) - 2 * table.x.col(68));
  table.add_dense(random.matrix(300, 2));
  table.add_factor(random.codes(300, 4), 4);
  CHECK(check_against_plain(table.rows(random.uniform(300)), kLinear).aliased.size() == 1);
}

}  // namespace
}  // namespace fleetglm::testing
