#include "solver/column_descent.hpp"

#include "solver/extrapolation.hpp"

namespace fleetglm {
namespace {

// The share of a step that may be left undone: far from the solution, and near it.
constexpr double kShareLeftIfFar = 3e-2, kShareLeftIfNear = 1e-3;
constexpr double kFarMove = 1e-2;
constexpr double kSlowestGap = 1e-3;
constexpr int kMostColumnSweeps = 3000;

// A free intercept follows each move exactly, as if the columns were centred. They then have little
// to do with it, where it would otherwise undo every sweep.
class ColumnDescent {
 public:
  ColumnDescent(const Problem& problem, const WeightedColumns& columns, const Point& at,
                double accuracy)
      : problem_(problem),
        columns_(columns),
        at_(at),
        weight_(columns.weights.sum()),
        negligible_(square(0.1 * accuracy) * weight_),
        centred_(problem.layout().intercept && problem.free[0]),
        x_(at.coefficients),
        pushes_(Vector::Zero(columns.weights.size())) {
    const Index slots = x_.size();
    const SlotPenalty& penalty = problem.penalty;
    l1_ = problem.penalty_strength() * penalty.l1;
    l2_ = penalty.l2.size() > 0 ? Vector(problem.penalty_strength() * penalty.l2)
                                : Vector::Zero(slots);
    means_.setZero(slots);
    curvature_.setZero(slots);
    for (Index j = problem.layout().intercept; j < slots; ++j) {
      if (!problem.free[j]) continue;
      double sum = 0, squares = 0;
      for (Index k = columns.starts[j]; k < columns.starts[j + 1]; ++k) {
        const double weighted = columns.weights[columns.rows[k]] * columns.values[k];
        sum += weighted;
        squares += weighted * columns.values[k];
      }
      if (centred_) means_[j] = sum / weight_;
      // A column with no spread would have no curvature but rounding.
      curvature_[j] = std::max(squares - means_[j] * sum, 1e-10 * squares) + l2_[j];
      all_.push_back(j);
    }
  }

  // Sweeps of all the columns take turns with runs over those that are not zero.
  Vector step() {
    for (double gap = kSlowestGap; sweeps_ < kMostColumnSweeps;) {
      if (is_settled(sweep(all_), gap)) {
        Vector change = x_ - at_.coefficients;
        if (centred_) change[0] = (at_.score[0] - total_push_) / weight_;
        return change;
      }
      gap = settle_chosen();
    }
    return {};
  }

 private:
  void move(Index j, double to) {
    const double change = to - x_[j];
    x_[j] = to;
    for (Index k = columns_.starts[j]; k < columns_.starts[j + 1]; ++k) {
      const Index row = columns_.rows[k];
      pushes_[row] += change * columns_.weights[row] * columns_.values[k];
    }
    total_push_ += change * means_[j] * weight_;
  }

  // Minus the gradient of the smooth part.
  double slope(Index j) const {
    double pushed = 0;
    for (Index k = columns_.starts[j]; k < columns_.starts[j + 1]; ++k)
      pushed += pushes_[columns_.rows[k]] * columns_.values[k];
    return at_.score[j] - pushed - means_[j] * (at_.score[0] - total_push_) -
           l2_[j] * (x_[j] - at_.coefficients[j]);
  }

  // Returns the size of its moves, in the model's own metric.
  double sweep(const std::vector<Index>& slots) {
    ++sweeps_;
    double moved = 0;
    for (const Index j : slots) {
      const double pull = slope(j) + curvature_[j] * x_[j];
      const double excess = std::copysign(std::max(std::abs(pull) - l1_[j], 0.0), pull);
      const bool vanishes = l1_[j] > 0 && square(excess) <= negligible_ * curvature_[j];
      const double best = vanishes || curvature_[j] == 0 ? 0 : excess / curvature_[j];
      if (best == x_[j]) continue;
      moved += curvature_[j] * square(best - x_[j]);
      move(j, best);
    }
    return moved;
  }

  // Sweeps that shrink by only the share `gap` have many more like them to come.
  bool is_settled(double moved, double gap) const {
    const Vector change = x_ - at_.coefficients;
    const double share =
        problem_.largest_move(change) > kFarMove ? kShareLeftIfFar : kShareLeftIfNear;
    const double whole = curvature_.dot(change.cwiseAbs2());
    const double rounding = square(4 * kEpsilon) * curvature_.dot(x_.cwiseAbs2());
    return !(moved > square(gap) * (square(share) * whole + negligible_) + rounding);
  }

  // Returns the last gap.
  double settle_chosen() {
    std::vector<Index> chosen;
    for (const Index j : all_) {
      if (x_[j] != 0) chosen.push_back(j);
    }
    Matrix history(chosen.size(), kSweepsPerExtrapolation + 1);
    double gap = 1;
    while (sweeps_ < kMostColumnSweeps) {
      problem_.rows.check_interrupt();
      history.col(0) = x_(chosen);
      double moved = kInfinity, before = kInfinity;
      for (Index place = 1; place <= kSweepsPerExtrapolation; ++place) {
        before = std::exchange(moved, sweep(chosen));
        history.col(place) = x_(chosen);
      }
      if (!(moved > 0)) break;
      gap = std::max(1 - std::sqrt(moved / before), kSlowestGap);
      if (is_settled(moved, gap / 2)) break;
      try_point(chosen, extrapolated(history, curvature_(chosen), problem_.rows));
    }
    return gap;
  }

  // Goes there, but not past a corner, if that lowers the objective.
  void try_point(const std::vector<Index>& slots, Vector to) {
    const Vector from = x_(slots), pushes = pushes_, l1 = l1_(slots);
    const double total_push = total_push_;
    to = (l1.array() > 0 && to.array() * from.array() <= 0).select(0, to);
    const auto slopes = [&] {
      return Vector::NullaryExpr(to.size(), [&](Index k) { return slope(slots[k]); }).eval();
    };
    const Vector before = slopes();
    for (Index k = 0; k < to.size(); ++k) move(slots[k], to[k]);
    if (l1.dot(to.cwiseAbs() - from.cwiseAbs()) < (before + slopes()).dot(to - from) / 2) return;
    x_(slots) = from;
    pushes_ = pushes;
    total_push_ = total_push;
  }

  const Problem& problem_;
  const WeightedColumns& columns_;
  const Point& at_;
  const double weight_;
  const double negligible_;
  const bool centred_;
  Vector x_;
  Vector pushes_;  // each row's weight times the move of its predictor, but for the intercept's
  double total_push_ = 0;
  Vector l1_, l2_, means_, curvature_;
  std::vector<Index> all_;
  int sweeps_ = 0;
};

}  // namespace

Vector step_by_columns(Problem& problem, const Point& at, double accuracy) {
  problem.state.coefficients = at.coefficients;
  const Curvature curvature = at.curvature == Curvature::none ? problem.newton() : at.curvature;
  return ColumnDescent(problem, problem.rows.weighted_columns(problem.state, curvature), at,
                       accuracy)
      .step();
}

}  // namespace fleetglm
