// A small square matrix for every level of the tail. Operations run along the levels.
#pragma once

#include "design/information.hpp"

namespace fleetglm {

class LevelBlocks {
 public:
  LevelBlocks() = default;
  LevelBlocks(Index levels, Index size)
      : size_(size), entries_(Eigen::ArrayXXd::Zero(levels, size * size)) {}
  static LevelBlocks of(const Information& information);
  static LevelBlocks repeated(const Matrix& matrix, Index levels);

  Index size() const { return size_; }
  Index levels() const { return entries_.rows(); }
  auto operator()(Index a, Index b) { return entries_.col(a + b * size_); }
  auto operator()(Index a, Index b) const { return entries_.col(a + b * size_); }

  LevelBlocks transposed() const;
  LevelBlocks operator*(const LevelBlocks& other) const;
  // For a vector of the tail, which has a run of levels for each row of a block.
  Vector operator*(const Vector& values) const;
  // The upper triangular U for which U U' is the inverse. NaN unless positive definite.
  LevelBlocks inverse_root() const;
  Matrix sum() const;

 private:
  Index size_ = 1;
  Eigen::ArrayXXd entries_;
};

}  // namespace fleetglm
