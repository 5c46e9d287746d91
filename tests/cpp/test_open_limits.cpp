// Which limits a separated fit leaves open.
#include "pass/class_reducers.hpp"
#include "pass/open_limits.hpp"
#include "pass/per_row.hpp"
#include "solver/edges.hpp"
#include "solver/fit.hpp"
#include "statistics/archive.hpp"
#include "support.hpp"

namespace fleetglm::testing {
namespace {

Predictor fitted(Table& table, const Vector& y, const Likelihood& likelihood, int threads = 2) {
  const Rows rows = table.rows(y);
  MemoryEvaluator evaluator({&rows}, threads, {}, likelihood.family);
  return fit(evaluator, likelihood).predictor;
}

Vector predicted(Table table, const Predictor& at) {
  Vector eta = Vector::Zero(table.x.rows());
  const Rows rows = table.rows(eta);
  Sweep sweep({&rows}, 2, {});
  const State state = at.to_state(sweep.layout(), {});
  linear_predictors(sweep, state, eta.data());
  blank_open_rows(sweep, state, from_edges(at.edges, sweep.layout()), 0, eta.data());
  return eta;
}

// A character for each row: its infinity, 0 if it is finite, or * if it is open.
std::string limits(Table table, const Predictor& at) {
  std::string out;
  for (const double eta : predicted(std::move(table), at)) {
    out += std::isnan(eta) ? '*' : std::isfinite(eta) ? '0' : eta > 0 ? '+' : '-';
  }
  return out;
}

Table two_factors(const Vector& first, const Vector& second, Index levels = 2) {
  Table table(first.size());
  table.add_factor(first, levels);
  table.add_factor(second, levels);
  return table;
}

Table dense_table(const Matrix& x) {
  Table table(x.rows());
  table.add_dense(x);
  return table;
}

TEST_CASE("two levels that run opposite ways leave their meeting open, in either order") {
  const Vector g = vector_of({0, 0, 0, 0, 1, 1, 0, 0}), h = vector_of({0, 0, 0, 0, 0, 0, 1, 1});
  const Vector y = vector_of({0, 1, 1, 0, 1, 1, 0, 0});
  const Vector new_g = vector_of({0, 1, 0, 1}), new_h = vector_of({0, 0, 1, 1});
  Table forward = two_factors(g, h), backward = two_factors(h, g);
  CHECK(limits(two_factors(new_g, new_h), fitted(forward, y, kLogistic)) == "0+-*");
  CHECK(limits(two_factors(new_h, new_g), fitted(backward, y, kLogistic)) == "0+-*");
}

TEST_CASE("two separated levels that only occur together are open apart") {
  const Vector both = vector_of({0, 0, 1, 1});
  Table table = two_factors(both, both);
  const Predictor at = fitted(table, vector_of({1, 2, 0, 0}), kPoisson);
  CHECK(limits(two_factors(vector_of({0, 1, 0, 1}), vector_of({0, 0, 1, 1})), at) == "0**-");
}

TEST_CASE("a threshold is open between the nearest rows, wherever the column lies") {
  for (const double shift : {0.0, 1e9}) {
    Table table = dense_table(vector_of({1, 2, 3, 6, 7, 8}).array() + shift);
    const Predictor at = fitted(table, vector_of({0, 0, 0, 1, 1, 1}), kLogistic);
    const Vector x = vector_of({-50, 2.5, 3, 3.01, 4.5, 5.99, 6, 50}).array() + shift;
    CHECK(limits(dense_table(x), at) == "---***++");
  }
}

TEST_CASE("more rows than one pass returns are all closed, on any number of threads") {
  const Index n = 30000;
  const Matrix x = Random().matrix(n, 3);
  const Vector y = (x.rowwise().sum().array() > 0).cast<double>();
  Table table = dense_table(x);
  const Predictor at = fitted(table, y, kLogistic);
  REQUIRE(at.edges.size() > 0);
  CHECK(at.edges.rows() < 1000);
  CHECK((predicted(dense_table(x), at).array() == (y.array() - 0.5) * kInfinity).all());
  CHECK(limits(dense_table(Matrix::Zero(1, 3)), at) == "*");
  CHECK(error(fitted(table, y, kLogistic, 1).edges, at.edges) == 0);
}

TEST_CASE("hundreds of separated levels each keep their own side") {
  // Level 0 of each factor is mixed. Odd levels have only ones, and even levels only zeros.
  const Index levels = 200, n = 2 * levels;
  Vector g = Vector::Zero(n), h = g, y = g;
  y[0] = 1;
  for (Index l = 1; l < levels; ++l) {
    g[2 * l] = h[2 * l + 1] = l;
    y[2 * l] = y[2 * l + 1] = l % 2;
  }
  Table table = two_factors(g, h, levels);
  const Predictor at = fitted(table, y, kLogistic);
  const Vector new_g = vector_of({0, 7, 8, 7, 198, 0}), new_h = vector_of({0, 199, 2, 2, 1, 4});
  CHECK(limits(two_factors(new_g, new_h, levels), at) == "0+-**-");
}

TEST_CASE("a fit needs no edges without separation, or with that of one factor's levels") {
  Table table(6);
  table.add_factor(vector_of({0, 0, 1, 1, 2, 2}), 3);
  CHECK(fitted(table, vector_of({0, 1, 0, 1, 1, 0}), kLogistic).edges.size() == 0);
  CHECK(fitted(table, vector_of({0, 1, 0, 0, 1, 1}), kLogistic).edges.size() == 0);
}

TEST_CASE("a multinomial is open between the classes that a column separates") {
  const Likelihood likelihood{families::Multinomial{3}, links::Logit{}};
  Table table = dense_table(vector_of({1, 2, 4, 5, 7, 8}));
  const Predictor at = fitted(table, vector_of({0, 0, 1, 1, 2, 2}), likelihood);
  Table fresh = dense_table(vector_of({0, 4.5, 9, 3, 6}));
  const Rows rows = fresh.rows(Vector::Zero(5));
  const Layout layout = MemoryEvaluator({&rows}, 1, {}, likelihood.family).layout();
  const State state = at.to_state(layout, likelihood);
  Sweep sweep({&rows}, 1, {});
  Matrix shares(5, 3);
  class_probabilities(sweep, state, shares.data());
  blank_open_classes(sweep, state, from_edges(at.edges, layout), shares.data());
  CHECK(error(shares.topRows(3), Matrix::Identity(3, 3)) < 1e-15);
  CHECK(shares.bottomRows(2).array().isNaN().all());
}

TEST_CASE("damaged edges are refused") {
  Table table = dense_table(vector_of({1, 2, 3, 4}));
  const Predictor sound = fitted(table, vector_of({0, 0, 1, 1}), kLogistic);
  for (const Index column : {0, 1}) {
    for (const double value : {-9.0, 0.5, 1e18, kNaN}) {
      Predictor damaged = sound;
      damaged.edges(0, column) = value;
      CHECK_THROWS_AS(predicted(dense_table(Vector::Ones(1)), damaged), std::invalid_argument);
    }
  }
}

TEST_CASE("the sample of missing faces does not depend on how the rows are cut") {
  Table table(1000, false);
  table.add_dense(Random().matrix(1000, 2));
  const Rows rows = table.rows(Vector::Zero(1000));
  const Layout& layout = rows.design.layout();
  const Vector first = Vector::Unit(layout.slots(), 0);
  const State state{kLogistic, Standardization::none(layout), first, first};
  const SeparatingCone cone{2, {{{0, 1}}, {{1, 1}}, {}, {}}, {}};
  const auto request =
      from_bytes<Request>(to_bytes(Request{state, queries::MissingFaces{cone, 9}}));
  const auto answer = [&](const Selection* part) {
    MemoryEvaluator evaluator({&rows, part});
    return from_bytes<Statistics>(to_bytes(evaluator.evaluate(request.state, request.query)));
  };
  Selection parts[2];
  for (Index i = 0; i < 1000; ++i) parts[i % 3 == 0].rows.push_back(i);
  Statistics merged = answer(&parts[0]);
  merge(merged, answer(&parts[1]));
  const auto& found = std::get<statistics::MissingFaces>(merged);
  CHECK(found.rows == 1000);
  CHECK(found.faces.size() == 9);
  CHECK((found.faces == std::get<statistics::MissingFaces>(answer(nullptr)).faces));
}

}  // namespace
}  // namespace fleetglm::testing
