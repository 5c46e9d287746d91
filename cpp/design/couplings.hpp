// The products of absorbed groupings with each other, kept as the rows that they are sums over.
// As a matrix they would be as large, and would take a sort to build.
#pragma once

#include <cstdint>
#include <vector>

#include "model/types.hpp"

namespace fleetglm {

struct Couplings {
  // Consecutive rows, one after another in each array.
  struct Piece {
    std::vector<std::int32_t> levels;  // one for each grouping
    std::vector<double> multipliers;   // one for each part that has one
    std::vector<double> weights;

    template <class Archive>
    void fields(Archive& archive) {
      archive(levels, multipliers, weights);
    }
  };

  std::vector<Piece> pieces;

  template <class Archive>
  void fields(Archive& archive) {
    archive(pieces);
  }
};

}  // namespace fleetglm
