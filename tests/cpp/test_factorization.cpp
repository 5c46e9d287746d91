// The information and each way of factorising it, against dense arithmetic.
#include "solver/factorization.hpp"
#include "support.hpp"

namespace fleetglm::testing {
namespace {

// By plain elimination, which a positive definite matrix allows.
double dense_log_determinant(Matrix a) {
  double sum = 0;
  for (Index j = 0; j < a.cols(); ++j) {
    sum += std::log(a(j, j));
    for (Index i = j + 1; i < a.rows(); ++i) a.row(i) -= a(i, j) / a(j, j) * a.row(j);
  }
  return sum;
}

struct TwoFactors {
  static Rows fill(Table& table) {
    Random random;
    table.add_factor(random.codes(kRows, 7), 7);
    table.add_dense(random.matrix(kRows, 2));
    table.add_factor(random.codes(kRows, 3), 3, random.uniform(kRows));
    return table.rows(Vector::Zero(kRows));
  }

  void check(const SharedFactorization& found, const Matrix& right) {
    REQUIRE(found);
    CHECK(found->complete());
    const Vector b = Random().uniform(right.cols());
    CHECK(error(layout.to_positions(found->solve(layout.checked_slots(right * b))), b) < 1e-12);
    CHECK(error(found->log_determinant(), dense_log_determinant(right)) < 1e-12);
    const Covariance covariance = found->covariance(evaluator);
    const Matrix root = layout.to_positions(covariance.root);
    Matrix inverse = root * root.transpose();
    inverse.diagonal() += layout.to_positions(covariance.diagonal);
    CHECK(error(inverse * right, Matrix::Identity(b.size(), b.size())) < 1e-12);
  }

  static constexpr Index kRows = 90;
  Table table{kRows};
  Rows rows = fill(table);
  const Layout& layout = rows.design.layout();
  MemoryEvaluator evaluator{{&rows}};
  Problem problem{evaluator,
                  {kLinear, Standardization::none(layout), Vector::Zero(layout.slots()), {}},
                  layout.present()};
  Information information =
      problem.evaluate(problem.state.coefficients, {Curvature::expected}).information;
  Matrix products = weighted_products(table.x, Vector::Ones(kRows));
};

TEST_CASE_FIXTURE(TwoFactors, "the information is the same matrix with a tail or written out") {
  REQUIRE(information.tail() == 7);
  REQUIRE(information.written_out().tail() == 0);
  const Matrix vectors = Random().matrix(layout.coefficients, 2);
  for (const Information& form : {information, information.written_out()}) {
    const Matrix entries = Matrix::NullaryExpr(layout.slots(), layout.slots(),
                                               [&](Index i, Index j) { return form(i, j); });
    CHECK(error(layout.to_positions(Matrix(layout.to_positions(entries).transpose())), products) <
          1e-14);
    CHECK(error(layout.to_positions(form.diagonal()), products.diagonal()) < 1e-14);
    CHECK(error(layout.to_positions(form.times(layout.to_slots(vectors))), products * vectors) <
          1e-14);
  }
  CHECK_THROWS_AS(information += information.written_out(), std::invalid_argument);
}

TEST_CASE_FIXTURE(TwoFactors, "every factorisation solves, inverts and has the determinant") {
  check(factorize_if_sound(problem, information, problem.free), products);
  check(factorize_if_sound(problem, information.written_out(), problem.free), products);
  check(factorize_with_damping(problem, information, problem.free), products);
  check(factorize_from_rows(problem, {}, information, problem.free), products);
  check(factorize_diagonal(information.diagonal(), problem.free), products.diagonal().asDiagonal());
}

}  // namespace
}  // namespace fleetglm::testing
