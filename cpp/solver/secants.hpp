// Corrects an old factorisation by how the score has changed since: the two loops of L-BFGS.
#pragma once

#include <vector>

#include "model/types.hpp"

namespace fleetglm {

class Secants {
 public:
  void clear() { pairs_.clear(); }

  // `fall` is how much the score fell over `step`. A run that has taken many `iterations` is
  // ill-conditioned, and repays a longer memory.
  void add(Vector step, Vector fall, Index iterations) {
    const double curvature = step.dot(fall);
    if (!(curvature > 0)) return;
    const Index room = std::min({iterations / 4, kMostEntries / step.size(), kMostPairs});
    if (std::ssize(pairs_) >= std::max(room, kUsualPairs)) pairs_.erase(pairs_.begin());
    pairs_.push_back({std::move(step), std::move(fall), curvature});
  }

  // With `fit_scale`, the base is first scaled to the curvature of the last step.
  template <class Solve>
  Vector solve(const Vector& score, Solve base, bool fit_scale) const {
    if (pairs_.empty()) return base(score);
    Vector x = score;
    double amounts[kMostPairs];
    for (std::size_t k = pairs_.size(); k-- > 0;) {
      amounts[k] = pairs_[k].step.dot(x) / pairs_[k].curvature;
      x -= amounts[k] * pairs_[k].fall;
    }
    x = base(x);
    if (fit_scale) x *= pairs_.back().curvature / pairs_.back().fall.dot(base(pairs_.back().fall));
    for (std::size_t k = 0; k < pairs_.size(); ++k) {
      x += (amounts[k] - pairs_[k].fall.dot(x) / pairs_[k].curvature) * pairs_[k].step;
    }
    return x;
  }

 private:
  static constexpr Index kUsualPairs = 10, kMostPairs = 500, kMostEntries = 1 << 23;

  struct Pair {
    Vector step;
    Vector fall;
    double curvature;
  };

  std::vector<Pair> pairs_;
};

}  // namespace fleetglm
