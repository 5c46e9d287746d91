#include "design/information.hpp"

namespace fleetglm {
namespace {

void need_diagonal_tail(const Information& information) {
  if (information.block() > 1 || !information.couplings.pieces.empty())
    throw std::invalid_argument("absorbed effects and blocks are never written out");
}

}  // namespace

double Information::in_block(Index i, Index j) const {
  const Index levels = tail() / block_;
  return (j - i) % levels == 0 ? stored_(head() + 1 + (i - head()) / levels, j) : 0;
}

Vector Information::diagonal() const {
  return Vector::NullaryExpr(slots(), [this](Index slot) { return diagonal(slot); });
}

Information& Information::operator+=(const Information& other) {
  if (head() != other.head() || slots() != other.slots() || block_ != other.block_) {
    throw std::invalid_argument("these statistics answer different requests");
  }
  stored_ += other.stored_;
  const auto& later = other.couplings.pieces;
  couplings.pieces.insert(couplings.pieces.end(), later.begin(), later.end());
  return *this;
}

void Information::add_columns(const Information& other, Index first, Index count) {
  stored_.middleCols(first, count) += other.stored_.middleCols(first, count);
}

void Information::add_to_diagonal(const Vector& values, double factor) {
  for (Index slot = 0; slot < slots(); ++slot) diagonal(slot) += factor * values[slot];
}

Information Information::written_out() const {
  need_diagonal_tail(*this);
  Information out(slots(), slots());
  out.stored_.topRows(head()) = stored_.topRows(head());
  out.stored_.diagonal().tail(tail()) = stored_.row(head()).tail(tail());
  return out;
}

Matrix Information::by_position(const Layout& layout) const {
  need_diagonal_tail(*this);
  Matrix out = Matrix::Zero(layout.coefficients, layout.coefficients);
  for (Index j = 0; j < slots(); ++j) {
    const Index b = layout.positions[j];
    if (b < 0) continue;
    out(b, b) = diagonal(j);
    for (Index i = 0; i < std::min(j, head()); ++i) {
      const Index a = layout.positions[i];
      if (a >= 0) out(a, b) = out(b, a) = stored_(i, j);
    }
  }
  return out;
}

Matrix Information::times(const Matrix& vectors) const {
  need_diagonal_tail(*this);
  Matrix out = Matrix::Zero(slots(), vectors.cols());
  if (vectors.size() == 0) return out;
  const Matrix whole_corner = corner().selfadjointView<Eigen::Upper>();
  const auto upper = vectors.topRows(head()), lower = vectors.bottomRows(tail());
  out.topRows(head()) = whole_corner * upper + cross() * lower;
  out.bottomRows(tail()) = cross().transpose() * upper;
  out.bottomRows(tail()) += stored_.row(head()).tail(tail()).asDiagonal() * lower;
  return out;
}

}  // namespace fleetglm
