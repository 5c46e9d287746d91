// Several small factors read as one, with a level for each combination of theirs. A row's work
// grows as the square of its factors, and the sums are cheap to take apart afterwards.
#pragma once

#include "pass/sweep.hpp"

namespace fleetglm {

class FusedFactors {
 public:
  // Null where it would not repay its column of codes.
  static std::unique_ptr<FusedFactors> of(Sweep& sweep);

  FusedFactors(Sweep& sweep, Index members);

  bool can_answer(const State& state, const queries::Derivatives& query) const;
  statistics::Derivatives answer(const State& state, const queries::Derivatives& query);

 private:
  Rows fuse(Sweep& sweep);
  // The rows of a vector or matrix, from the design's slots to those of the fused one, and back.
  Matrix to_fused(const Matrix& by_slot) const;
  Vector from_fused(const Vector& sums) const;
  Information from_fused(const Information& sums) const;

  const Layout& layout_;
  const Index members_;  // the first so many factors
  std::vector<std::uint8_t> codes_;
  Rows rows_;
  Sweep sweep_;
  std::vector<std::vector<Index>> sources_;  // for each fused slot, the slots that it stands for
};

}  // namespace fleetglm
