// Whole fits, through the solver's front door alone.
#include "solver/fit.hpp"
#include "solver/head_start.hpp"
#include "support.hpp"

namespace fleetglm::testing {
namespace {

Solution fit_of(const Rows& rows, const Likelihood& likelihood, const FitOptions& options = {},
                int threads = 2) {
  MemoryEvaluator evaluator({&rows}, threads);
  return fit(evaluator, likelihood, options);
}

Solution fit_line(const Vector& x, const Vector& y, const Likelihood& likelihood) {
  Table table(x.size());
  table.add_dense(x);
  return fit_of(table.rows(y), likelihood);
}

TEST_CASE("the dose-response example") {
  Table table(6);
  table.add_dense(vector_of({0, 1, 2, 3, 4, 5}));
  Rows rows = table.rows(vector_of({0, 9, 21, 47, 60, 63}) / 70);
  rows.trials = table.column(Vector::Constant(6, 70));
  const Solution found = fit_of(rows, kLogistic);
  CHECK(found.converged);
  CHECK(error(found.params, vector_of({-3.301035, 1.245937})) < 1e-6);
  CHECK(error(found.unit_errors, vector_of({0.323803, 0.111925})) < 3e-6);
  CHECK(found.observations == 6);
  CHECK(found.weight_sum == 420);
}

TEST_CASE("the later of two dependent columns is aliased") {
  Random random;
  const Vector x = random.uniform(50), codes = random.codes(50, 3);
  Table table(50);
  table.add_dense(x);
  table.add_factor(codes, 3);
  table.add_dense(2 * x + table.x.col(3));
  const Solution found = fit_of(table.rows(table.x.leftCols(4) * vector_of({1, 2, 3, 4})), kLinear);
  CHECK((found.aliased == std::vector<Index>{4}));
  CHECK(found.rank == 4);
  CHECK(std::isnan(found.params[4]));
  CHECK(error(found.params.head(4), vector_of({1, 2, 3, 4})) < 1e-12);
  REQUIRE(found.null_space.cols() == 1);
  CHECK((table.x * found.null_space).norm() < 1e-12 * found.null_space.norm());
}

TEST_CASE("complete separation is found, and a near miss is not") {
  const Vector x = vector_of({1, 2, 3, 4, 5, 6});
  const Solution found = fit_line(x, vector_of({0, 0, 0, 1, 1, 1}), kLogistic);
  CHECK((found.separated == std::map<Index, int>{{0, -1}, {1, 1}}));
  CHECK(found.separated_observations == 6);
  CHECK(found.deviance == 0);
  CHECK(fit_line(x, vector_of({0, 0, 1, 0, 1, 1}), kLogistic).separated.empty());
}

TEST_CASE("a level of zeros is separated, and the others keep their means") {
  Table table(6);
  table.add_factor(vector_of({0, 0, 1, 1, 2, 2}), 3);
  const Solution found = fit_of(table.rows(vector_of({1, 3, 0, 0, 5, 7})), kPoisson);
  CHECK((found.separated == std::map<Index, int>{{1, -1}}));
  CHECK(error(found.params[0], std::log(2.0)) < 1e-8);
  CHECK(error(found.params[2], std::log(3.0)) < 1e-8);
  CHECK(error(found.unit_errors[2], std::sqrt(1. / 4 + 1. / 12)) < 1e-8);
}

TEST_CASE("a maximum on the boundary is reached") {
  // With a mean of zero at x = 0, the slope is the sum of y over the sum of x.
  const Solution found = fit_line(vector_of({0, 1, 2, 3}), vector_of({0, 0, 3, 9}),
                                  {families::Poisson{}, links::Identity{}});
  CHECK(found.converged);
  CHECK(found.on_boundary);
  CHECK(error(found.params, vector_of({0, 2})) < 1e-6);
}

TEST_CASE("theta solves its score equation, or is infinite") {
  const Likelihood likelihood{families::NegativeBinomial{1}, links::Log{}};
  FitOptions options;
  options.estimate_theta = true;
  Table table(8);
  const Vector y = vector_of({0, 0, 1, 2, 3, 5, 9, 20});
  const Solution found = fit_of(table.rows(y), likelihood, options);
  CHECK(error(found.params[0], std::log(5.0)) < 1e-8);
  double harmonic = 0;
  for (const double count : y) {
    for (int k = 0; k < count; ++k) harmonic += 1 / (found.theta + k);
  }
  CHECK(error(harmonic, 8 * std::log1p(5 / found.theta)) < 1e-8);

  const Solution even =
      fit_of(table.rows(vector_of({4, 5, 4, 5, 4, 5, 4, 5})), likelihood, options);
  CHECK(even.theta == kInfinity);
  CHECK(even.on_boundary);
}

TEST_CASE("ill-conditioned columns keep their coefficients") {
  Table powers(21);
  const Eigen::ArrayXd x = Eigen::ArrayXd::LinSpaced(21, 100, 120);
  Eigen::ArrayXd power = Eigen::ArrayXd::Ones(21);
  for (int degree = 1; degree <= 4; ++degree) powers.add_dense((power *= x).matrix());
  const Solution found =
      fit_of(powers.rows(powers.x * vector_of({1e8, -1e6, 1e4, -1e2, 1})), kLinear);
  CHECK(found.aliased.empty());
  CHECK(error(found.params, vector_of({1e8, -1e6, 1e4, -1e2, 1})) < 1e-7);

  const Vector t = vector_of({0, 1, 2, 3, 4, 5}), y = vector_of({0, 0, 1, 0, 1, 1});
  const Solution near = fit_line(t, y, kLogistic), far = fit_line(t.array() + 1e11, y, kLogistic);
  CHECK(error(far.params[1], near.params[1]) < 1e-8);
  CHECK(error(far.unit_errors[1], near.unit_errors[1]) < 1e-8);
}

TEST_CASE("a fit that starts from a sample is exact, and the same on any number of threads") {
  Random random;
  const Index n = 200000;
  const Vector x = random.codes(n, 2), y = random.codes(n, 4) + x;
  Table table(n);
  table.add_dense(x);
  const Rows rows = table.rows(y);
  REQUIRE(MemoryEvaluator({&rows}).sample(kPoisson) != nullptr);
  const double ones = x.sum(), upper = x.dot(y), lower = y.sum() - upper;
  const double base = std::log(lower / (n - ones));
  const Solution found = fit_of(rows, kPoisson);
  CHECK(error(found.params, vector_of({base, std::log(upper / ones) - base})) < 1e-8);
  CHECK(error(found.unit_errors[1], std::sqrt(1 / lower + 1 / upper)) < 1e-8);
  for (const int threads : {1, 7}) {
    const Solution other = fit_of(rows, kPoisson, {}, threads);
    CHECK(error(other.params, found.params) == 0);
    CHECK(error(other.unit_errors, found.unit_errors) == 0);
  }
}

TEST_CASE("a head start solves the score equations, at any width and with factors") {
  Random random;
  const Index n = 250;
  for (const Index columns : {0, 1, 2, 3, 4, 5, 6, 7, 8, 20}) {
    for (const bool factors : {false, true}) {
      INFO(columns, " columns, factors ", factors);
      Table table(n);
      if (columns > 0) table.add_dense(random.matrix(n, columns));
      if (factors) {
        table.add_factor(random.codes(n, 4), 4);
        table.add_factor(random.codes(n, 2), 2, random.uniform(n));
      }
      const Vector y = random.codes(n, 5);
      const Rows rows = table.rows(y);
      const Layout& layout = rows.design.layout();
      const State zero{kPoisson, Standardization::none(layout), Vector::Zero(layout.slots()), {}};
      MemoryEvaluator evaluator({&rows});
      const auto found = find_head_start(evaluator, zero, layout.present(), 10);
      REQUIRE(found);
      const Vector means = (table.x * layout.to_positions(found->coefficients)).array().exp();
      CHECK((table.x.transpose() * (y - means)).norm() < 1e-7 * y.sum());
    }
  }
}

TEST_CASE("there is no head start under separation or aliasing") {
  const Vector x = vector_of({1, 2, 3, 4, 5, 6});
  for (const bool aliased : {false, true}) {
    Table table(6);
    table.add_dense(x);
    if (aliased) table.add_dense(2 * x);
    const Rows rows = table.rows(vector_of({0, 1.0 * aliased, 0, 1, 1, 1}));
    const Layout& layout = rows.design.layout();
    const State zero{kLogistic, Standardization::none(layout), Vector::Zero(layout.slots()), {}};
    MemoryEvaluator evaluator({&rows});
    CHECK(!find_head_start(evaluator, zero, layout.present(), 10));
  }
}

TEST_CASE("a held coefficient stays at its start") {
  Table table(3);
  table.add_dense(vector_of({1, 2, 3}));
  FitOptions options;
  options.start = vector_of({0, 2});
  options.held = options.start->array() != 0;
  const Solution found = fit_of(table.rows(vector_of({4, 4, 10})), kLinear, options);
  CHECK(error(found.params, vector_of({2, 2})) < 1e-12);
  CHECK(found.rank == 1);
}

TEST_CASE("degenerate designs") {
  Table bare(3, false);
  CHECK(error(fit_of(bare.rows(vector_of({1, 2, 3})), kLinear).deviance, 14) < 1e-14);
  CHECK(
      (fit_line(Vector::Zero(3), vector_of({1, 2, 3}), kPoisson).aliased == std::vector<Index>{1}));

  Table wide(1);
  wide.add_dense(Random().matrix(1, 3));
  const Solution single = fit_of(wide.rows(vector_of({4})), kPoisson);
  CHECK(single.rank == 1);
  CHECK(error(single.params[0], std::log(4.0)) < 1e-8);

  CHECK_THROWS_AS(Design(3, 2, true, {}), std::invalid_argument);
  CHECK_THROWS_AS(fit_line(vector_of({1, kNaN}), vector_of({1, 2}), kLinear), NonFiniteError);
}

TEST_CASE("with no row that counts, nothing is estimated") {
  for (const Index n : {0, 5}) {
    Table table(n);
    table.add_dense(Vector::Ones(n));
    Rows rows = table.rows(Vector::Ones(n));
    rows.weights = table.column(Vector::Zero(n));
    Index rank = 0;
    try {
      rank = fit_of(rows, kPoisson).rank;
    } catch (const std::runtime_error&) {  // a refusal is as good an answer
    }
    CHECK(rank == 0);
  }
}

TEST_CASE("an interrupt ends the fit wherever it comes") {
  struct Interrupt {};
  Table table(6);
  table.add_dense(vector_of({1, 2, 3, 4, 5, 6}));
  const Rows rows = table.rows(vector_of({0, 0, 0, 1, 1, 1}));
  int checks = 0, fatal = 0;
  MemoryEvaluator evaluator({&rows}, 2, [&] {
    if (++checks == fatal) throw Interrupt{};
  });
  fit(evaluator, kLogistic);
  const int total = checks;
  REQUIRE(total > 2);
  for (fatal = 1; fatal <= total; ++fatal) {
    checks = 0;
    CHECK_THROWS_AS(fit(evaluator, kLogistic), Interrupt);
  }
}

}  // namespace
}  // namespace fleetglm::testing
