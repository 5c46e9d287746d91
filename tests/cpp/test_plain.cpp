// A plain fit uses no accelerator, and has the same answer as one that does.
#include <set>

#include "solver/path.hpp"
#include "support.hpp"

namespace fleetglm::testing {
namespace {

// Notes each shortcut that the solver takes.
class Witness final : public Evaluator {
 public:
  Witness(const Rows& rows, const Likelihood& likelihood, bool fetches = false)
      : rows_({&rows}, 2, {}, likelihood.family), fetches_(fetches) {}

  const Layout& layout() const override { return rows_.layout(); }
  Standardization standardization() override { return rows_.standardization(); }
  double information_cost() const override { return fetches_ ? 1 : rows_.information_cost(); }
  bool fetches_rows() const override { return fetches_; }
  Index size() const override { return rows_.size(); }
  Index separable_columns() const override { return rows_.separable_columns(); }
  void check_interrupt() const override {}

  Statistics evaluate(const State& state, const queries::Any& query) override {
    if (const auto* wanted = std::get_if<queries::Derivatives>(&query)) {
      if (wanted->detail == Detail::rough) used.insert("rough information");
      if (wanted->curvature == Curvature::none) used.insert("old information");
      points.push_back(Predictor::from_state(layout(), state).coefficients);
    }
    return rows_.evaluate(state, query);
  }
  Evaluator* sample(const Likelihood& likelihood) override {
    return noted("sample", rows_.sample(likelihood));
  }
  std::unique_ptr<ResidentRows> resident_rows(const State& state) override {
    return noted("head start", rows_.resident_rows(state));
  }
  std::unique_ptr<Evaluator> with_columns(const Mask& wanted) override {
    return noted("screening", rows_.with_columns(wanted));
  }

  std::set<std::string> used;
  std::vector<Vector> points;

 private:
  template <class Pointer>
  Pointer noted(const char* name, Pointer found) {
    if (found) used.insert(name);
    return found;
  }

  MemoryEvaluator rows_;
  bool fetches_;
};

FitOptions plainly(FitOptions options = {}) {
  options.plain = true;
  return options;
}

// `shortcut` is one that the usual fit must take.
void check_both_ways(const Rows& rows, const Likelihood& likelihood, const std::string& shortcut,
                     const FitOptions& options = {}, bool fetches = false) {
  INFO(shortcut, ", family ", likelihood.family.index(), ", link ", likelihood.link.index());
  Witness usual(rows, likelihood, fetches), plain(rows, likelihood, fetches);
  const Solution quick = fit(usual, likelihood, options);
  const Solution slow = fit(plain, likelihood, plainly(options));
  CHECK(usual.used.contains(shortcut));
  CHECK(plain.used.empty());
  CHECK((quick.converged && slow.converged));
  CHECK((quick.separated == slow.separated));
  CHECK((quick.aliased == slow.aliased));
  CHECK(error(quick.predictor.coefficients, slow.predictor.coefficients) < 1e-7);
  const auto known = [](const Vector& x) { return Vector(x.array().isNaN().select(0, x)); };
  CHECK(error(known(quick.unit_errors), known(slow.unit_errors)) < 1e-7);
  CHECK(error(quick.deviance, slow.deviance) < 1e-8);
}

struct Simulated {
  Simulated(Index rows, Index columns) : table(rows) {
    table.add_dense(random.matrix(rows, columns));
    signal = table.x.col(1).array().exp();
  }

  Vector binary() { return (random.uniform(signal.size(), 0, 3).array() < signal).cast<double>(); }
  Vector positive() { return random.uniform(signal.size(), 0.1, 4).array() * signal; }
  Vector counts() { return positive().array().floor(); }

  FitOptions lasso(double alpha) const {
    FitOptions options;
    options.penalty.alpha = alpha;
    options.penalty.l1 = Vector::Ones(table.x.cols()) - Vector::Unit(table.x.cols(), 0);
    return options;
  }

  Random random;
  Table table;
  Eigen::ArrayXd signal;
};

TEST_CASE("few rows, both ways") {
  Simulated data(200, 4);
  check_both_ways(data.table.rows(data.binary()), kLogistic, "head start");
  check_both_ways(data.table.rows(data.binary()), {families::Binomial{}, links::Probit{}},
                  "head start");
  check_both_ways(data.table.rows(data.positive()), {families::Gamma{}, links::Log{}},
                  "head start");
}

TEST_CASE("many rows, both ways, held or fetched") {
  Simulated data(200000, 2);
  for (const bool fetches : {false, true}) {
    check_both_ways(data.table.rows(data.counts()), kPoisson, "sample", {}, fetches);
  }
  check_both_ways(data.table.rows(data.positive()), kLinear, "sample");
}

TEST_CASE("many columns, both ways") {
  Simulated data(2000, 80);
  check_both_ways(data.table.rows(data.binary()), kLogistic, "rough information");
  check_both_ways(data.table.rows(data.counts()), kPoisson, "old information");
  check_both_ways(data.table.rows(data.random.codes(2000, 3)),
                  {families::Multinomial{3}, links::Logit{}}, "old information");
}

TEST_CASE("separation with aliasing, both ways") {
  Simulated data(600, 3);
  const Vector codes = data.random.codes(600, 5);
  data.table.add_factor(codes, 5);
  data.table.add_dense(2 * data.table.x.col(2));
  const Vector y = (codes.array() == 3).select(0, data.counts());
  check_both_ways(data.table.rows(y), kPoisson, "rough information");
}

TEST_CASE("a wide lasso and its path, both ways") {
  Simulated data(150, 200);
  const Rows rows = data.table.rows(data.binary());
  check_both_ways(rows, kLogistic, "screening", data.lasso(0.02));

  Witness usual(rows, kLogistic), plain(rows, kLogistic);
  const auto path_of = [&](Witness& witness, const FitOptions& options) {
    Matrix params(201, 3);
    Index next = 0;
    follow_path(witness, kLogistic, options, vector_of({0.06, 0.04, 0.02}),
                [&](const Solution& found) { params.col(next++) = found.params; });
    return params;
  };
  CHECK(error(path_of(usual, data.lasso(1)), path_of(plain, plainly(data.lasso(1)))) < 1e-6);
  CHECK(plain.used.empty());
  CHECK(error(largest_alpha(usual, kLogistic, data.lasso(1)),
              largest_alpha(plain, kLogistic, plainly(data.lasso(1)))) < 1e-8);
  CHECK(!plain.used.contains("screening"));
}

TEST_CASE("a plain logit's first step is Newton's own") {
  // From a mean of one half, that is four times the least-squares slope, which here is one half.
  Vector x(400), y(400);
  for (Index i = 0; i < 400; ++i) x[i] = i % 2, y[i] = i % 8 < 2 ? 1 - x[i] : x[i];
  Table table(400);
  table.add_dense(x);
  const Rows rows = table.rows(y);
  Witness usual(rows, kLogistic), plain(rows, kLogistic);
  fit(usual, kLogistic);
  fit(plain, kLogistic, plainly());
  CHECK(error(plain.points.at(1)[1], 2) < 1e-12);
  CHECK(usual.points.at(1)[1] > 2.1);
}

}  // namespace
}  // namespace fleetglm::testing
