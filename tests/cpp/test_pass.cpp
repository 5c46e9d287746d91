// The row pass, against dense arithmetic.
#include <numeric>

#include "statistics/archive.hpp"
#include "support.hpp"

namespace fleetglm::testing {
namespace {

// A Poisson pass at every level of detail. `weight` is what each row should count for.
void check_pass(RowSource source, const Matrix& x, const Vector& weight) {
  const Layout& layout = source.layout();
  const Rows& rows = *source.rows;
  const Vector b = Random().uniform(x.cols()) / 20;
  Vector residual = x * b, curvature(x.rows());
  long double deviance = 0;
  for (Index i = 0; i < x.rows(); ++i) {
    const double y = weight[i] > 0 ? rows.response[i] : 0;
    const double mu = std::exp(residual[i] + (rows.offset ? rows.offset[i] : 0));
    deviance += 2 * weight[i] * ((y > 0 ? y * std::log(y / mu) : 0) - y + mu);
    residual[i] = weight[i] * (y - mu);
    curvature[i] = weight[i] * mu;
  }
  const Vector score = x.transpose() * residual;
  const Matrix information = weighted_products(x, curvature);

  MemoryEvaluator evaluator(source, 2);
  const State state{kPoisson, Standardization::none(layout), layout.to_slots(b), {}};
  const auto ask = [&](Curvature kind, Detail detail) {
    const auto found = evaluator.ask(state, queries::Derivatives{{}, kind, false, detail});
    CHECK(error(found.sums.deviance, deviance) < 1e-12);
    CHECK(error(layout.to_positions(found.score), score) < 1e-12);
    return found;
  };
  ask(Curvature::none, Detail::exact);
  const auto exact = ask(Curvature::expected, Detail::exact);
  CHECK(error(exact.information.by_position(layout), information) < 1e-13);
  const auto rough = ask(Curvature::expected, Detail::rough);
  CHECK(error(rough.information.by_position(layout), information) < (rough.rough ? 1e-5 : 1e-13));
  const auto diagonal = ask(Curvature::expected, Detail::diagonal);
  CHECK(error(layout.to_positions(diagonal.diagonal), information.diagonal()) < 1e-13);
}

void check_pass(Table& table) {
  const Index n = table.x.rows();
  const Rows rows = table.rows(Random().codes(n, 5));
  check_pass({&rows}, table.x, Vector::Ones(n));
}

TEST_CASE("the pass reads every order and element type") {
  Random random;
  for (const Order order : {Order::by_column, Order::by_row, Order::strided, Order::reversed}) {
    for (int element = 0; element <= static_cast<int>(Element::uint8); ++element) {
      INFO("order ", static_cast<int>(order), ", element ", element);
      Table table(261);
      const Matrix values = (2 * random.matrix(261, 9).array() + 2).floor();
      table.add_dense(values, static_cast<Element>(element), order);
      table.add_factor(random.codes(261, 3), 3, {}, static_cast<Element>(element));
      check_pass(table);
    }
  }
}

TEST_CASE("the pass takes any number of rows and columns") {
  Random random;
  const std::pair<Index, Index> sizes[] = {
      {1, 1},     {7, 2},    {8, 3},    {9, 4},    {255, 5},  {256, 8},  {257, 13},
      {1031, 7},  {300, 23}, {301, 24}, {270, 37}, {263, 67}, {21, 259}, {9, 127},
      {267, 129}, {40, 134}, {33, 6},   {34, 9},   {35, 10},  {36, 11},  {37, 12}};
  for (const auto& size : sizes) {
    for (const Order order : {Order::by_column, Order::by_row}) {
      INFO(size.first, " by ", size.second, ", order ", static_cast<int>(order));
      Table table(size.first, order == Order::by_row);
      table.add_dense(random.matrix(size.first, size.second), Element::float64, order);
      check_pass(table);
    }
  }
}

TEST_CASE("a screened score is exact, or else truly within its limit") {
  Random random;
  const Index n = 203, p = 1200;
  for (const Order order : {Order::by_column, Order::by_row}) {
    Table table(n);
    table.add_dense(random.matrix(n, p).array() + 3, Element::float64, order);
    table.add_factor(random.codes(n, 4), 4);
    const Vector y = random.codes(n, 5), weights = random.codes(n, 3);
    Rows rows = table.rows(y);
    rows.weights = table.column(weights);
    MemoryEvaluator evaluator({&rows}, 2);
    const Layout& layout = evaluator.layout();
    Vector b = Vector::Zero(table.x.cols());
    Index estimates = 0;
    for (Index step = 0; step < 25; ++step) {
      // Each step moves a new coefficient, so that no earlier residuals explain all of it.
      b[1 + step] = 0.03;
      b[0] = 0;
      b[0] = std::log(weights.dot(y) / weights.dot(Vector((table.x * b).array().exp())));
      const Vector residuals = weights.array() * (y.array() - (table.x * b).array().exp());
      const Vector right = table.x.transpose() * residuals;
      const double limit = 1.4 * residuals.norm();
      const State state{kPoisson, Standardization::none(layout), layout.to_slots(b), {}};
      const Vector found = layout.to_positions(
          evaluator.screened_score(state, Vector::Constant(layout.slots(), limit)));
      const Mask estimated = (found - right).array().abs() > 1e-9 * limit;
      CHECK(Vector(estimated.select(found.cwiseAbs().cwiseMax(right.cwiseAbs()), 0)).maxCoeff() <
            limit);
      estimates += estimated.count();
    }
    CHECK(estimates > 10 * p);
  }
}

TEST_CASE("factors, multipliers and contrasts equal their dummies") {
  Random random;
  const Index n = 777;
  for (const Index dense : {0, 2, 26}) {
    Table table(n, dense > 0);
    table.add_factor(random.codes(n, 11), 11, dense == 2 ? random.uniform(n) : Vector());
    if (dense > 0) {
      table.add_dense(random.matrix(n, dense));
      table.add_contrasts(random.codes(n, 4), random.matrix(4, 3));
      table.add_contrasts(random.codes(n, 3), random.matrix(3, 2), random.uniform(n));
    }
    table.add_factor(random.codes(n, 5), 5, random.uniform(n));
    table.add_factor(random.codes(n, 3), 4);
    check_pass(table);
  }
}

TEST_CASE("a factor too large for each thread to copy equals its dummies") {
  Random random;
  const Index n = 600;
  Table table(n);
  table.add_dense(random.matrix(n, 2));
  table.add_factor(random.codes(n, 700), 700, random.uniform(n));
  table.add_factor(random.codes(n, 50), 50);
  check_pass(table);
}

TEST_CASE("weights, masks and selections choose what each row counts for") {
  Random random;
  const Index n = 900;
  Vector keep = random.codes(n, 4).cwiseMin(1), y = random.codes(n, 5);
  keep.segment(250, 300).setZero();
  for (Index i = 0; i < n; ++i) y[i] = keep[i] > 0 ? y[i] : kNaN;
  Table table(n);
  table.add_dense(random.matrix(n, 9), Element::float64, Order::by_row);
  table.add_factor(random.codes(n, 6), 6);
  const Vector weights = random.uniform(n, 0.5, 2), frequencies = random.codes(n, 3);
  Rows rows = table.rows(y);
  rows.weights = table.column(weights);
  rows.frequencies = table.column(frequencies, Element::int64);
  rows.offset = table.column(random.uniform(n), Element::float32);
  rows.keep = table.column(keep, Element::uint8);
  const Vector weight = keep.cwiseProduct(weights).cwiseProduct(frequencies);
  check_pass({&rows}, table.x, weight);

  Selection selection;
  Vector share = Vector::Zero(n);
  for (Index i = 3; i < n; i += 1 + i % 2 * (i % 5)) {
    selection.rows.push_back(i);
    selection.weights.push_back(share[i] = 1 + i % 3);
  }
  check_pass({&rows, &selection}, table.x, weight.cwiseProduct(share));
}

TEST_CASE("a value that is not finite, or a code out of range, throws from any thread") {
  for (const bool bad_code : {false, true}) {
    const Index n = 20000;
    Vector x = Vector::Ones(n);
    Table table(n);
    x[n - 3] = bad_code ? 2 : kNaN;
    table.add_dense(x);
    const FactorColumns factor{table.column(x), {-1, 1}, {}};
    const Rows rows =
        bad_code ? Rows{Design(n, 2, true, {}, {factor})} : table.rows(Vector::Ones(n));
    MemoryEvaluator evaluator({&rows}, 2);
    const Layout& layout = evaluator.layout();
    const State state{kPoisson, Standardization::none(layout), Vector::Zero(layout.slots()), {}};
    CHECK_THROWS_AS(evaluator.ask(state, queries::Derivatives{}), NonFiniteError);
  }
}

TEST_CASE("a sweep gives each row once and in order, for any height of block and any threads") {
  struct Visited {
    std::vector<Index> rows;
    void merge(const Visited& later) {
      rows.insert(rows.end(), later.rows.begin(), later.rows.end());
    }
  };
  const auto note = [](RowBlock& block, Visited& visited) {
    for (Index i = 0; i < block.count; ++i) visited.rows.push_back(block.row(i));
  };
  for (const Index n : {300, 7681, 40003}) {
    Table table(n);
    const Rows rows = table.rows(Vector::Zero(n));
    const State state{kLinear, {}, {}, {}};
    BlockPlan plan(rows.design.layout(), state);
    plan.dense = DenseUse::none;
    std::vector<Index> all(n);
    std::iota(all.begin(), all.end(), 0);
    for (const Index height : {16, 80, 256}) {
      plan.rows = height;
      for (const double cycles : {30, 1000}) {
        for (const int threads : {1, 2, 7}) {
          Sweep sweep({&rows}, threads, {});
          CHECK((sweep.reduce(plan, {.per_row = cycles}, Visited{}, note).rows == all));
        }
      }
    }
  }
}

TEST_CASE("the pass gives the same bits on 1, 2 and 7 threads") {
  Random random;
  const Index n = 30011;
  for (const Index levels : {5, 6000}) {
    Table table(n);
    const DenseColumns dense{1, table.column(random.uniform(n))};
    FactorColumns factor{table.column(random.codes(n, levels), Element::int16), {}, {}};
    for (Index l = 0; l < levels; ++l) factor.positions.push_back(2 + l);
    FactorColumns small{table.column(random.codes(n, 2)), {-1, 2 + levels}, dense.first};
    const Rows rows{Design(n, 3 + levels, true, {dense}, {factor, small}),
                    table.column(random.codes(n, 2))};
    const auto bits = [&](int threads) {
      MemoryEvaluator evaluator({&rows}, threads);
      const Vector b = Random().uniform(evaluator.layout().slots());
      const State state{kLogistic, evaluator.standardization(), b, {}};
      const auto found = evaluator.ask(state, queries::Derivatives{{}, Curvature::expected, true});
      return to_bytes(found.score) + to_bytes(found.information) + to_bytes(found.sums.deviance) +
             to_bytes(found.inspection) + to_bytes(evaluator.ask(state, queries::LogLikelihood{}));
    };
    const std::string serial = bits(1);
    CHECK((bits(2) == serial));
    CHECK((bits(7) == serial));
  }
}

}  // namespace
}  // namespace fleetglm::testing
