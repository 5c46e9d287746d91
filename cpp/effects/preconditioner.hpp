// An approximate inverse of an EffectSystem, which grows stronger only as a solve proves slow.
//
// It starts as the diagonal. Any two groupings alone make a graph's Laplacian, whose weak links
// are what slows a solve. So it next adds a factor for the largest grouping with each other one,
// and last one for every other pair.
#pragma once

#include "effects/effect_system.hpp"
#include "effects/sampled_cholesky.hpp"

namespace fleetglm {

class Preconditioner {
 public:
  void apply(const EffectSystem& system, const Fours& residual, Fours& out) const;

  // Factors for other weights are made afresh before any is added. False if nothing is left to do.
  bool strengthen(const EffectSystem& system);
  void note_new_weights() { is_stale_ = stage_ > 0; }
  int stage() const { return stage_; }

 private:
  // The vertices are the levels of `first`, and then those of `second` unless it is the largest.
  struct Pair {
    std::size_t first;
    std::size_t second;
    SampledCholesky factor;
    mutable Fours values;
  };

  static void factorize(const EffectSystem& system, Pair& pair);

  int stage_ = 0;
  bool is_stale_ = false;
  std::vector<Pair> pairs_;
};

}  // namespace fleetglm
