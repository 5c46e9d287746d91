// Sums that stand in for their rows.
#include "pass/sufficient.hpp"
#include "support.hpp"

namespace fleetglm::testing {
namespace {

Matrix symmetric_matrix(const sufficient::Entries& entries, Index size) {
  Matrix out = Matrix::Zero(size, size);
  for (const auto& [i, j, high, low] : entries) out(i, j) = out(j, i) = high + low;
  return out;
}

Matrix gram(const Matrix& x) { return weighted_products(x, Vector::Ones(x.rows())); }

TEST_CASE("cells give the deviance and Pearson's statistic at any mean, however they are cut") {
  Random random;
  const Index n = 700;
  const Vector y = random.uniform(n, 0.5, 4), w = random.uniform(n, 0, 2), o = random.uniform(n);
  const Vector codes = random.codes(n, 3);
  Table table(n);
  Rows rows = table.rows(y);
  rows.weights = table.column(w);
  rows.offset = table.column(o);
  for (const double power : {0.0, 1.0, 1.4, 2.0, 3.0}) {
    const families::Any family = make_family("tweedie", power);
    const auto unit = [&](double response, double mean) {
      return families::visit_scalar([&](const auto& f) { return f.unit_deviance(response, mean); },
                                    family);
    };
    const double mu = 1.7;
    double deviance = 0, pearson = 0;
    for (Index i = 0; i < n; ++i) {
      const double mean = mu * std::exp(o[i]);
      deviance += w[i] * unit(y[i], mean);
      pearson += w[i] * square(y[i] - mean) / std::pow(mean, power);
    }
    sufficient::Cell all;
    for (const auto& cell : sufficient::sum_cells(rows, table.column(codes), 4, family, power)) {
      all.merge(cell, family);
    }
    CHECK(all.observations == n);
    CHECK(error(all.deviance + all.weight * unit(all.mean, mu), deviance) < 1e-13);
    const double squares = all.squares + all.weight * square(all.mean - mu);
    CHECK(error(squares / std::pow(mu, power), pearson) < 1e-13);
  }
  CHECK_THROWS_AS(sufficient::sum_cells(rows, table.column(codes), 2, {}, 0), NonFiniteError);
}

TEST_CASE("a cell of successes has a mean of exactly one, so separation shows") {
  Random random;
  Table table(500);
  Rows rows = table.rows(Vector::Ones(500));
  rows.weights = table.column(random.uniform(500, 0, 1));
  const families::Any family = families::Binomial{};
  sufficient::Cell all;
  for (const auto& cell :
       sufficient::sum_cells(rows, table.column(random.codes(500, 40)), 40, family, 0)) {
    all.merge(cell, family);
  }
  CHECK(all.mean == 1);
  CHECK(all.deviance == 0);
}

TEST_CASE("totals hold the saturated log-likelihood") {
  Table table(3);
  Rows rows = table.rows(vector_of({0, 2, 1}));
  rows.frequencies = table.column(vector_of({4, 3, 0}));
  const sufficient::Totals found = sufficient::totals(rows, families::Poisson{});
  CHECK(found.observations == 7);
  CHECK(error(found.saturated, 3 * (std::log(2.0) - 2)) < 1e-14);
}

TEST_CASE("cross products equal the dense ones, add, and change basis") {
  Random random;
  const Index n = 613;
  const Vector y = random.uniform(n), w = random.codes(n, 3) / 3, o = random.uniform(n);
  Table table(n);
  table.add_factor(random.codes(n, 7), 7);
  table.add_dense(random.matrix(n, 2));
  table.add_factor(random.codes(n, 3), 3, random.uniform(n));
  Rows rows = table.rows(y);
  rows.weights = table.column(w);
  rows.offset = table.column(o);
  table.add_dense(y - o);
  const Index size = table.x.cols();
  const sufficient::Entries found = sufficient::cross_products(rows);
  CHECK(error(symmetric_matrix(found, size), weighted_products(table.x, w)) < 1e-15);

  sufficient::Entries twice = found;
  for (const auto& [i, j, high, low] : found) twice.push_back({j, i, high, low});
  CHECK(error(symmetric_matrix(sufficient::combine(twice), size),
              2 * symmetric_matrix(found, size)) == 0);

  const Matrix t = random.matrix(size, 3);
  sufficient::Entries entries;
  for (Index k = 0; k < t.size(); ++k) entries.push_back({k % size, k / size, t(k)});
  const Matrix moved = symmetric_matrix(sufficient::transform(found, entries), 3);
  CHECK(error(moved, weighted_products(table.x * t, w)) < 1e-14);
}

TEST_CASE("the root keeps a huge mean's deviations, and an exact dependence") {
  Random random;
  const Index n = 400;
  const Vector far = random.uniform(n).array() + 1e8, near = far.array() - 1e8;
  Table table(n);
  table.add_dense(far);
  table.add_dense(near);
  table.add_dense(random.uniform(n));
  table.add_factor(random.codes(n, 6), 6);
  sufficient::Entries products = sufficient::cross_products(table.rows(Vector::Zero(n)));
  const sufficient::Root root = sufficient::root(products, 4, 5, Mask::Ones(4));
  CHECK(error(root.shift[1], 1e8 + near.mean()) < 1e-15);
  CHECK(root.head.row(5 + 2).isZero(0));

  Matrix reduced = Matrix::Zero(9, 9), centred = table.x;
  reduced.leftCols(4) = root.head;
  for (Index l = 0; l < 5; ++l) reduced(l, 4 + l) = root.levels[l];
  for (Index j = 1; j < 4; ++j) centred.col(j).array() -= root.shift[j];
  CHECK(error(gram(reduced), gram(centred)) < 1e-14);

  CHECK_THROWS_AS(sufficient::root(products, 4, 4, Mask::Ones(4)), std::invalid_argument);
  CHECK_THROWS_AS(sufficient::root({}, 20000, 0, Mask::Ones(20000)), TooLargeError);
}

}  // namespace
}  // namespace fleetglm::testing
