// All the directions in which a separated fit could run off.
//
// They span the directions that move no unseparated row. In a basis of that span, a separated row
// times its side is a face of the cone. A new row's limit is the same in every direction just if
// the row, or its negative, is a non-negative combination of the faces. Otherwise it is open.
#pragma once

#include "model/conic_hull.hpp"

namespace fleetglm {

struct SeparatingCone {
  Index dimensions = 0;             // none if no row's limit is taken to be open
  std::vector<SparseVector> basis;  // for each slot, its entries in the basis vectors
  std::vector<SparseVector> faces;  // of length one

  template <class Archive>
  void fields(Archive& archive) {
    archive(dimensions, basis, faces);
  }
};

}  // namespace fleetglm
