// Cholesky's factor L of the tail's own information, which has a small block for each level.
#pragma once

#include <vector>

#include "design/information.hpp"

namespace fleetglm {

class TailFactor {
 public:
  TailFactor(const Information& information, const Mask& among);

  // Each row, with an entry for every slot of the tail, is multiplied by L^-1, L^-T or L'. A slot
  // that is not in the factor gets zero.
  using Rows = Eigen::Ref<Matrix>;
  void whiten(Rows rows) const;
  void unwhiten(Rows rows) const;
  void times_root(Rows rows) const;

  Index size() const { return inverse_roots_.size(); }
  double log_determinant() const;
  // The inverse is this diagonal, plus u u' for each level's part u of each row of `level_roots`.
  Vector inverse_diagonal() const;
  Matrix level_roots() const;

  std::vector<Index> empty;
  // Those that lie so near their level's earlier slots that only the rows can tell how near.
  std::vector<Index> weak;
  double weakest = 1;  // of the others

 private:
  auto run(Rows& rows, Index member) const { return rows.middleCols(member * levels_, levels_); }
  auto inverse_roots(Index member) const {
    return inverse_roots_.segment(member * levels_, levels_);
  }
  auto lower(Index member, Index earlier) const {
    return lower_.col(earlier).segment(member * levels_, levels_);
  }

  Index block_, levels_;
  Vector inverse_roots_;  // of L's diagonal
  Matrix lower_;          // for each slot, its entries beside its level's earlier slots
};

// A vector as one row, for the above.
inline auto as_row(Eigen::Ref<Vector> vector) {
  return Eigen::Map<Matrix>(vector.data(), 1, vector.size());
}

}  // namespace fleetglm
