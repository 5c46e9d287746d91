// The factors' part of X'WX and X'r: each row is added to the columns of its levels.
#pragma once

#include "design/design_block.hpp"
#include "design/information.hpp"

namespace fleetglm {

// Adds the sparse columns, and those of the first `factors` factors. `scratch` is the calling
// thread's own. With an intercept, the diagonal may be left for complete_level_diagonal.
void add_level_products(const DesignBlock& block, const Lane& weight, Index factors,
                        std::vector<double>& scratch, Information& information);

void complete_level_diagonal(const Layout& layout, Information& information);

// Adds the rows that have any weight.
void add_couplings(const DesignBlock& block, const Lane& weight, Couplings& couplings);

// Rows put by for the largest factor, to be added later by threads that each own some levels.
class DeferredRows {
 public:
  static Index bytes_per_row(const Layout& layout);

  void clear() { count_ = 0; }

  // `dense` is add_level_products' scratch, if the information is wanted.
  void append(const DesignBlock& block, const Lane& score, const Lane* weight,
              const std::vector<double>* dense);

  // Adds to `score`, and to those of `diagonal` and `information` that are not empty.
  void add_owned(const Layout& layout, int owner, int owners, Vector& score, Vector& diagonal,
                 Information& information) const;

 private:
  struct Stored {
    Lane score;
    Lane weight;
    std::vector<double> dense;
    std::vector<std::int32_t> slots;
    std::vector<double> multipliers;  // empty if all are 1
  };

  std::size_t count_ = 0;
  std::vector<Stored> blocks_;
};

}  // namespace fleetglm
