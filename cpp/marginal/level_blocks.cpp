#include "marginal/level_blocks.hpp"

namespace fleetglm {

LevelBlocks LevelBlocks::of(const Information& information) {
  const Index size = information.block(), levels = information.tail() / size;
  LevelBlocks out(levels, size);
  for (Index b = 0; b < size; ++b) {
    for (Index level = 0; level < levels; ++level)
      out(b, b)[level] = information.diagonal(information.head() + b * levels + level);
    for (Index a = 0; a < b; ++a)
      out(b, a) = out(a, b) = information.between_runs(a, b).transpose();
  }
  return out;
}

LevelBlocks LevelBlocks::repeated(const Matrix& matrix, Index levels) {
  LevelBlocks out(levels, matrix.rows());
  for (Index k = 0; k < matrix.size(); ++k) out.entries_.col(k).setConstant(matrix.data()[k]);
  return out;
}

LevelBlocks LevelBlocks::transposed() const {
  LevelBlocks out(levels(), size_);
  for (Index a = 0; a < size_; ++a) {
    for (Index b = 0; b < size_; ++b) out(a, b) = (*this)(b, a);
  }
  return out;
}

LevelBlocks LevelBlocks::operator*(const LevelBlocks& other) const {
  LevelBlocks out(levels(), size_);
  for (Index a = 0; a < size_; ++a) {
    for (Index b = 0; b < size_; ++b) {
      for (Index c = 0; c < size_; ++c) out(a, b) += (*this)(a, c) * other(c, b);
    }
  }
  return out;
}

Vector LevelBlocks::operator*(const Vector& values) const {
  const Index n = levels();
  Vector out = Vector::Zero(values.size());
  for (Index a = 0; a < size_; ++a) {
    for (Index b = 0; b < size_; ++b)
      out.segment(a * n, n).array() += (*this)(a, b) * values.segment(b * n, n).array();
  }
  return out;
}

// Gram and Schmidt's process on the unit vectors, under the inner product that this is.
LevelBlocks LevelBlocks::inverse_root() const {
  LevelBlocks out(levels(), size_);
  Eigen::ArrayXd share(levels());
  for (Index b = 0; b < size_; ++b) {
    Eigen::ArrayXd pivot = (*this)(b, b);
    out(b, b).setOnes();
    for (Index a = 0; a < b; ++a) {
      share.setZero();
      for (Index c = 0; c <= a; ++c) share += out(c, a) * (*this)(c, b);
      for (Index c = 0; c <= a; ++c) out(c, b) -= share * out(c, a);
      pivot -= share.square();
    }
    pivot = pivot.sqrt();
    for (Index c = 0; c <= b; ++c) out(c, b) /= pivot;
  }
  return out;
}

Matrix LevelBlocks::sum() const {
  return Matrix::NullaryExpr(size_, size_,
                             [this](Index a, Index b) { return (*this)(a, b).sum(); });
}

}  // namespace fleetglm
