// The non-negative combinations of some vectors, and whether a given vector is among them.
#pragma once

#include <compare>
#include <optional>
#include <vector>

#include "model/types.hpp"

namespace fleetglm {

struct Entry {
  Index index = 0;
  double value = 0;

  auto operator<=>(const Entry&) const = default;
};

// In order of index, with no zeros.
using SparseVector = std::vector<Entry>;

// Every vector here has length one, and no combination of the generators may vanish. A test looks
// only at the generators that could take part, so thousands of dimensions cost little if each
// generator has few of them.
class ConicHull {
 public:
  enum class Place { inside, outside, too_costly };

  ConicHull(std::vector<SparseVector> generators, Index dimensions);

  // Adds to `work` about the arithmetic that it took.
  Place locate(const SparseVector& x, double& work) const;

  // The generators that the others do not make up; all that are left once `work` passes `limit`.
  std::vector<SparseVector> essential(double& work, double limit) const;

 private:
  // Q R, whose columns lie in the hull and take in much of it. They spare most tests a projection.
  struct Simplex {
    Matrix q, r;
  };

  static Index side_of(Index index, double value) { return 2 * index + (value > 0); }

  void assign_suppliers();
  void inscribe_simplex();
  std::vector<Index> reachable(const SparseVector& x, std::vector<bool> left_out) const;
  Place locate_among(const SparseVector& x, const std::vector<Index>& chosen, double tolerance,
                     double& work) const;

  std::vector<SparseVector> generators_;  // sorted
  Index dimensions_;
  // For each sign of each coordinate: the generators to consider when it is called for.
  std::vector<std::vector<Index>> suppliers_;
  std::vector<Vector> dense_;  // the generators again, if the dimensions are few
  std::optional<Simplex> simplex_;
};

}  // namespace fleetglm
