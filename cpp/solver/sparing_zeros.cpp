#include "solver/sparing_zeros.hpp"

#include "solver/dense_algebra.hpp"

namespace fleetglm::sparing_zeros {
namespace {

constexpr Index kMostRowsKeptDense = 64;
constexpr double kSparseShare = 0.02;

struct Entry {
  Index row, column;
  double value;
};

bool is_sparse(const Matrix& a) {
  return a.rows() > kMostRowsKeptDense && (a.array() != 0).count() < kSparseShare * a.size();
}

// Column by column.
std::vector<Entry> entries_of(const Matrix& a) {
  std::vector<Entry> out;
  for (Index j = 0; j < a.cols(); ++j) {
    for (Index i = 0; i < a.rows(); ++i) {
      if (a(i, j) != 0) out.push_back({i, j, a(i, j)});
    }
  }
  return out;
}

}  // namespace

void subtract_outer_product(const Matrix& c, Matrix& a, const Evaluator& rows, bool plain) {
  if (plain || !is_sparse(c)) return fleetglm::subtract_outer_product(c, a, rows);
  const std::vector<Entry> entries = entries_of(c);
  for (auto top = entries.begin(), own = top; own != entries.end(); ++own) {
    if (own->column != top->column) top = own;
    for (auto above = top; above <= own; ++above)
      a(above->row, own->row) -= above->value * own->value;
  }
}

void transposed_product(const Matrix& a, const Matrix& b, Eigen::Ref<Matrix> out,
                        const Evaluator& rows, bool plain) {
  if (plain || !is_sparse(a)) return fleetglm::transposed_product(a, b, out, rows);
  const std::vector<Entry> entries = entries_of(a);
  out.setZero();
  for (Index c = 0; c < b.cols(); ++c) {
    for (const Entry& entry : entries) out(entry.column, c) += entry.value * b(entry.row, c);
  }
}

}  // namespace fleetglm::sparing_zeros
