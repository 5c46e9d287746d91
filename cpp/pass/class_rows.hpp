// The multinomial's row terms, under the generalised logit link.
//
// The solver sees a multinomial as one dense model: a copy of the design's slots for each class
// that has a linear predictor. If that is every class but the last, the last one's is zero.
#pragma once

#include <deque>

#include "pass/row_block.hpp"

namespace fleetglm {

Layout layout_for_classes(const Layout& design, Index predictors);
// Columns are scaled but not centred, since the solver does not know where the intercepts are.
Standardization standardization_for_classes(const Layout& design, Index predictors,
                                            const Vector& scale);

class ClassPlan {
 public:
  ClassPlan(const Rows& rows, const State& state);
  ClassPlan(const ClassPlan&) = delete;

  // Of `values`, which has a part for each predictor: class a's part less class b's.
  Direction contrast(const double* values, Index a, Index b);
  const Direction& limit(Index direction, Index a, Index b) const {
    return limits_[(direction * classes + a) * classes + b];
  }

  const Layout& layout;
  const State& state;
  const Index classes;
  const Index predictors;

 private:
  State single_;
  std::deque<Vector> contrasts_;
  std::vector<Direction> limits_;

 public:
  BlockPlan blocks;
};

// One lane for each class.
struct ClassRows {
  // With `fitting`, a direction applies only where it rules out no class that was observed.
  ClassRows(RowBlock& block, const ClassPlan& plan, bool fitting);

  // Rules out the unobserved classes that are this unlikely, and makes the rest equally likely.
  void flatten(double least);

  std::vector<Lane> share;  // of the row's trials
  std::vector<Lane> alive;  // 0 where the directions send the probability to zero, else 1
  std::vector<Lane> probability;
  std::vector<Lane> complement;
  Lane deviance;
};

// The rows as a sum with these weights takes them.
ClassRows weighted_rows(RowBlock& block, const ClassPlan& plan, const Loss& loss,
                        Curvature curvature);

}  // namespace fleetglm
