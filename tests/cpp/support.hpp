// Seeded data, and designs that know their own dense matrix.
#pragma once

#include <doctest/doctest.h>

#include <memory>
#include <random>

#include "pass/memory_evaluator.hpp"

namespace fleetglm::testing {

// The error as a share of the right value, or of `floor` if that is larger.
inline double error(long double found, long double right, long double floor = 0) {
  if (found == right) return 0;
  return static_cast<double>(std::abs(found - right) / std::max(std::abs(right), floor));
}

inline double error(const Matrix& found, const Matrix& right) {
  REQUIRE(found.rows() == right.rows());
  REQUIRE(found.cols() == right.cols());
  return found == right ? 0 : (found - right).norm() / right.norm();
}

inline Vector vector_of(std::initializer_list<double> values) {
  return Eigen::Map<const Vector>(values.begin(), static_cast<Index>(values.size()));
}

// The same numbers from every standard library, which the standard's distributions do not promise.
class Random {
 public:
  Vector uniform(Index n, double low = -1, double high = 1) {
    Vector out(n);
    for (double& x : out) x = low + (high - low) * std::ldexp(engine_() >> 11, -53);
    return out;
  }
  Vector codes(Index n, Index levels) {
    Vector out(n);
    for (double& x : out) x = static_cast<double>(engine_() % levels);
    return out;
  }
  Matrix matrix(Index rows, Index columns) {
    Matrix out(rows, columns);
    for (Index j = 0; j < columns; ++j) out.col(j) = uniform(rows);
    return out;
  }

 private:
  std::mt19937_64 engine_{1};
};

enum class Order { by_column, by_row, strided, reversed };

// Each array is an allocation of its exact size, so the sanitiser sees any read past its end.
class Table {
 public:
  explicit Table(Index rows, bool intercept = true)
      : x(Matrix::Ones(rows, intercept)), intercept_(intercept) {}

  Column column(const Vector& values, Element element = Element::float64) {
    return store(values, element, Order::by_column).first;
  }

  void add_dense(const Matrix& values, Element element = Element::float64,
                 Order order = Order::by_column) {
    dense_.push_back(store(values, element, order));
    dense_.back().position = x.cols();
    append(values);
  }

  // Level 0 is the reference, unless there is a multiplier.
  void add_factor(const Vector& codes, Index levels, const Vector& multiplier = {},
                  Element element = Element::int32) {
    const bool plain = multiplier.size() == 0;
    FactorColumns factor{column(codes, element), {}, plain ? Column{} : column(multiplier)};
    for (Index l = 0; l < levels; ++l)
      factor.positions.push_back(l < plain ? -1 : x.cols() + l - plain);
    factors_.push_back(factor);
    Matrix dummies = Matrix::Zero(x.rows(), levels);
    for (Index i = 0; i < x.rows(); ++i) dummies(i, Index(codes[i])) = plain ? 1 : multiplier[i];
    append(dummies.rightCols(levels - plain));
  }

  void add_contrasts(const Vector& codes, const Matrix& table, const Vector& multiplier = {}) {
    const bool plain = multiplier.size() == 0;
    contrasts_.push_back(
        {x.cols(), column(codes, Element::int8), table, plain ? Column{} : column(multiplier)});
    Matrix values(x.rows(), table.cols());
    for (Index i = 0; i < x.rows(); ++i) {
      values.row(i) = table.row(Index(codes[i])) * (plain ? 1 : multiplier[i]);
    }
    append(values);
  }

  Rows rows(const Vector& y) {
    return {Design(x.rows(), x.cols(), intercept_, dense_, factors_, contrasts_), column(y)};
  }

  Matrix x;

 private:
  void append(const Matrix& values) {
    x.conservativeResize(x.rows(), x.cols() + values.cols());
    x.rightCols(values.cols()) = values;
  }

  DenseColumns store(const Matrix& values, Element element, Order order) {
    const Index n = values.rows(), p = values.cols(), bytes = element_bytes(element);
    const Index gap = order == Order::strided ? 2 : 1;
    const Index down = order == Order::by_row ? p : order == Order::reversed ? -1 : gap;
    const Index across = order == Order::by_row ? 1 : n * gap;
    std::byte* first = arrays_.emplace_back(new std::byte[n * p * gap * bytes]).get();
    if (down < 0) first += (n - 1) * bytes;
    with_element(element, [&]<class T>(T) {
      for (Index j = 0; j < p; ++j) {
        for (Index i = 0; i < n; ++i) {
          reinterpret_cast<T*>(first)[i * down + j * across] = static_cast<T>(values(i, j));
        }
      }
    });
    return {0, {first, down * bytes, element}, p, across * bytes};
  }

  bool intercept_;
  std::vector<std::unique_ptr<std::byte[]>> arrays_;
  std::vector<DenseColumns> dense_;
  std::vector<FactorColumns> factors_;
  std::vector<ContrastColumns> contrasts_;
};

// X' diag(w) X, in long double. It skips zeros, so that a huge factor costs little.
inline Matrix weighted_products(const Matrix& x, const Vector& w) {
  const Index n = x.rows(), p = x.cols();
  std::vector<long double> sums(p * p);
  const double* values = x.data();
  for (Index i = 0; i < n; ++i) {
    const long double weight = w[i];
    for (Index j = 0; j < p; ++j) {
      if (values[j * n + i] == 0) continue;
      for (Index k = 0; k < p; ++k) {
        sums[j * p + k] += weight * values[j * n + i] * values[k * n + i];
      }
    }
  }
  Matrix out(p, p);
  std::copy(sums.begin(), sums.end(), out.data());
  return out;
}

inline const Likelihood kLinear{families::Gaussian{}, links::Identity{}};
inline const Likelihood kLogistic{families::Binomial{}, links::Logit{}};
inline const Likelihood kPoisson{families::Poisson{}, links::Log{}};

}  // namespace fleetglm::testing
