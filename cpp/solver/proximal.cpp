// Coordinate descent finds which coefficients are zero. Correlated columns slow it to a crawl, so
// a large lasso turns to conjugate gradients, sweeps are extrapolated, and once they have cost as
// much as a factorisation, one is made.
#include "solver/proximal.hpp"

#include <utility>

#include "solver/extrapolation.hpp"
#include "solver/factorization.hpp"
#include "solver/lasso_gradients.hpp"
#include "solver/shrinkage.hpp"

namespace fleetglm {
namespace {

// A sweep that moves this little, relative to the whole step, ends it. The loop takes more steps.
// In a nearly singular model, a move may be only this share of the error.
constexpr double kLeastGap = 0.01;
constexpr double kSettled = 1e-4;
// Or this little, relative to the accuracy wanted: the sweeps to come would add up to more.
constexpr double kAccuracyPerSweep = 0.1;
constexpr int kMostSweeps = 2000;
constexpr int kSweepsBeforeGradients = 1;
constexpr Index kLeastChosenForGradients = 100;

class Descent {
 public:
  Descent(const Problem& problem, const QuadraticModel& model, const Point& at, double accuracy)
      : problem_(problem),
        penalty_(problem.penalty),
        model_(model),
        strength_(problem.penalty_strength()),
        negligible_(square(kAccuracyPerSweep * accuracy) * at.sums.expected_weight),
        origin_(at.coefficients),
        origin_slope_(at.score),
        x_(origin_),
        slope_(at.score) {
    const Index slots = x_.size();
    const auto scaled = [&](const Vector& weights) -> Vector {
      return weights.size() > 0 ? Vector(strength_ * weights) : Vector::Zero(slots);
    };
    l1_ = scaled(penalty_.l1);
    l2_ = scaled(penalty_.l2);
    lower_ = penalty_.bounded() ? penalty_.lower : Vector::Constant(slots, -kInfinity);
    upper_ = penalty_.bounded() ? penalty_.upper : Vector::Constant(slots, kInfinity);
    curvature_ = model.information().diagonal() + l2_;
    powers_.resize(one_norm() ? slots : 0);
    for (Index j = 0; j < slots; ++j) {
      const bool grouped = penalty_.members.size() > 1 && penalty_.norm[j] > 0;
      if (problem.free[j] && !grouped) coordinates_.push_back(j);
    }
    for (std::size_t g = 0; !one_norm() && g < penalty_.members.size(); ++g)
      add_group(penalty_.members[g]);
  }

  Vector step() {
    one_norm() ? find_radius() : settle();
    return x_ - origin_;
  }

 private:
  struct Group {
    std::vector<Index> slots;
    Matrix curvature;  // one column if it is diagonal
  };

  bool one_norm() const { return penalty_.members.size() == 1; }
  bool has_power(Index j) const { return one_norm() && powers_[j].strength > 0; }

  void add_group(std::vector<Index> slots) {
    std::erase_if(slots, [&](Index j) { return !problem_.free[j]; });
    const Index size = std::ssize(slots);
    if (size == 0) return;
    Matrix block = curvature_(slots);
    if (slots.front() < model_.information().head()) {
      Matrix full = Matrix::NullaryExpr(size, size, [&](Index a, Index b) {
        return a == b ? 0 : model_.information()(slots[a], slots[b]);
      });
      if (!full.isZero(0)) {
        full.diagonal() = block;
        block = std::move(full);
      }
    }
    groups_.push_back({std::move(slots), std::move(block)});
  }

  // Returns the size of the move, in the model's own metric.
  double move(Index j, double to) {
    const double change = to - x_[j];
    if (change == 0) return 0;
    x_[j] = to;
    model_.subtract_column(j, change, slope_);
    slope_[j] -= l2_[j] * change;
    return curvature_[j] * square(change);
  }

  double best_coordinate(Index j) const {
    const double pull = slope_[j] + curvature_[j] * x_[j];
    const double excess = std::copysign(std::max(std::abs(pull) - l1_[j], 0.0), pull);
    double best = x_[j];
    // A coefficient that only the error left over keeps from zero is zero.
    if (l1_[j] > 0 && square(excess) <= negligible_ * curvature_[j]) {
      best = 0;
    } else if (has_power(j) && curvature_[j] >= 0) {
      best = shrink_by_power(excess, curvature_[j], powers_[j]);
    } else if (curvature_[j] > 0) {
      best = excess / curvature_[j];
    }
    return std::clamp(best, lower_[j], upper_[j]);
  }

  double sweep() {
    double moved = 0;
    for (const Index j : coordinates_) moved += move(j, best_coordinate(j));
    for (const auto& [slots, curvature] : groups_) {
      const Vector now = x_(slots);
      const Vector held =
          curvature.cols() == 1 ? Vector(curvature.cwiseProduct(now)) : Vector(curvature * now);
      Vector best = shrink_group(slope_(slots) + held, curvature, strength_ * penalty_.norm(slots),
                                 problem_.rows);
      if (curvature_(slots).dot(best.cwiseAbs2()) <= negligible_) best.setZero();
      for (Index k = 0; k < best.size(); ++k) moved += move(slots[k], best[k]);
    }
    return moved;
  }

  // How much higher the objective would be at `to`. Differences keep it exact near the end.
  double rise(const Vector& to, const Vector& slope_there) const {
    double sum = l1_.dot(to.cwiseAbs() - x_.cwiseAbs()) - (slope_ + slope_there).dot(to - x_) / 2;
    for (Index j = 0; j < std::ssize(powers_); ++j) {
      if (has_power(j)) sum += powers_[j].value(to[j]) - powers_[j].value(x_[j]);
    }
    for (const Group& group : groups_) {
      const Vector weights = strength_ * penalty_.norm(group.slots);
      const Vector a = weights.cwiseProduct(to(group.slots)),
                   b = weights.cwiseProduct(x_(group.slots));
      if (a != b) sum += (a - b).dot(a + b) / (a.norm() + b.norm());
    }
    return sum;
  }

  // Goes towards `to`, but not past a corner or a limit, if that lowers the objective.
  bool try_jump(Vector to) {
    to = ((l1_.array() > 0) && (to.array() * x_.array() <= 0)).select(0, to);
    return try_point(to.cwiseMax(lower_).cwiseMin(upper_));
  }

  bool try_point(Vector to) {
    Vector slope = slope_ - l2_.cwiseProduct(to - x_);
    for (Index j = 0; j < to.size(); ++j) {
      if (to[j] != x_[j]) model_.subtract_column(j, to[j] - x_[j], slope);
    }
    if (!(rise(to, slope) < 0)) return false;
    x_ = std::move(to);
    slope_ = std::move(slope);
    return true;
  }

  Mask support() const {
    Mask out = Mask::Zero(x_.size());
    for (const Index j : coordinates_) {
      out[j] =
          (x_[j] != 0 || (l1_[j] == 0 && !has_power(j))) && lower_[j] < x_[j] && x_[j] < upper_[j];
    }
    for (const Group& group : groups_) out(group.slots).setConstant(!x_(group.slots).isZero(0));
    return out;
  }

  // Newton's step where the objective is smooth. A group's curvature is overstated along itself.
  void jump_by_newton() {
    const Mask among = support();
    Information information = model_.information();
    Vector score = slope_ - l1_.cwiseProduct(x_.cwiseSign());
    for (Index j = 0; j < x_.size(); ++j) {
      information.diagonal(j) += l2_[j];
      if (!among[j] || !has_power(j)) continue;
      information.diagonal(j) += powers_[j].curvature(x_[j]);
      score[j] -= powers_[j].slope(x_[j]);
    }
    for (const Group& group : groups_) {
      const double length = penalty_.norm(group.slots).cwiseProduct(x_(group.slots)).norm();
      for (const Index j : group.slots) {
        const double curvature = length > 0 ? strength_ * square(penalty_.norm[j]) / length : 0;
        information.diagonal(j) += curvature;
        score[j] -= curvature * x_[j];
      }
    }
    const auto factorization = factorize_with_damping(problem_, std::move(information), among);
    if (!factorization) return;
    const Vector change = factorization->solve(score);
    if (try_jump(x_ + change)) return;
    double length = 0.5;  // or as far as the first corner or limit
    for (Index j = 0; j < x_.size(); ++j) {
      if (l1_[j] > 0 && change[j] * x_[j] < 0) length = std::min(length, -x_[j] / change[j]);
      if (change[j] != 0)
        length = std::min(length, ((change[j] > 0 ? upper_ : lower_)[j] - x_[j]) / change[j]);
    }
    for (int trial = 0; trial < 4 && !try_jump(x_ + length * (1 + 1e-12) * change); ++trial)
      length /= 4;
  }

  bool suits_gradients() const {
    const Index chosen = (x_.array() != 0).count();
    return !problem_.plain && penalty_.members.empty() && !penalty_.bounded() &&
           model_.information().tail() == 0 && chosen >= kLeastChosenForGradients &&
           3 * chosen >= x_.size();
  }

  void jump_by_gradients(double settled) {
    const Vector curvature = problem_.free.select(curvature_, 0);
    // Half, so that the next sweep finds it settled.
    try_point(descend_by_gradients({model_.information(), curvature, l1_, x_, slope_}, settled / 2,
                                   square(kSettled) / 2, problem_.rows));
  }

  double sweeps_per_factorization() const {
    const Mask among = support();
    const double head = among.head(model_.information().head()).count(),
                 tail = among.count() - head;
    const double factorization =
        head * head * (head / 3 + tail) / 3 + 5.0 * model_.information().stored_entries();
    return std::max(1.0 * kSweepsPerExtrapolation, factorization / (1 + head * (x_.size() + tail)));
  }

  void settle(double share = kSettled) {
    Matrix history(x_.size(), kSweepsPerExtrapolation + 1);
    history.col(0) = x_;
    double before = kInfinity;
    for (int count = 1, since_newton = 1; count <= kMostSweeps; ++count, ++since_newton) {
      const double moved = sweep(), whole = (origin_slope_ - slope_).dot(x_ - origin_);
      const double rounding = square(4 * kEpsilon) * curvature_.cwiseAbs().dot(x_.cwiseAbs2());
      // Sweeps that shrink slowly have many more like them to come.
      const double gap = std::max(1 - std::sqrt(moved / std::exchange(before, moved)), kLeastGap);
      const double negligible = one_norm() ? 0 : negligible_ * square(count > 1 ? gap : kLeastGap);
      const double settled = square(share) * whole + rounding + negligible;
      if (!(moved > settled)) return;
      if (count == kSweepsBeforeGradients && suits_gradients()) jump_by_gradients(settled);
      const Index place = (count - 1) % kSweepsPerExtrapolation + 1;
      history.col(place) = x_;
      if (place < kSweepsPerExtrapolation) continue;
      problem_.rows.check_interrupt();
      if (since_newton >= sweeps_per_factorization()) {
        jump_by_newton();
        since_newton = 0;
      } else if (!problem_.plain) {
        try_jump(extrapolated(history, curvature_, problem_.rows));
      }
      history.col(0) = x_;
    }
  }

  // Solves with the norm replaced by its separable stand-in of this radius, and returns the
  // logarithm of the pull left on its members, over the penalty's. That falls as the radius grows.
  double excess_pull(double radius) {
    const std::vector<Index>& slots = penalty_.members[0];
    const bool box = std::isinf(penalty_.p) || radius == 0;
    for (const Index j : slots) {
      const double weight = penalty_.norm[j], edge = box ? radius / weight : kInfinity;
      powers_[j] = {box ? 0 : strength_ * weight, radius / weight, penalty_.p};
      const double low = penalty_.bounded() ? penalty_.lower[j] : -kInfinity;
      const double high = penalty_.bounded() ? penalty_.upper[j] : kInfinity;
      lower_[j] = std::clamp(-edge, low, high);
      upper_[j] = std::clamp(edge, low, high);
    }
    settle(square(kSettled));
    const double length = norm_of(penalty_.norm(slots).cwiseProduct(x_(slots)), penalty_.p);
    if (!box || length > radius * (1 + 1e-12)) return std::log(length / radius);
    Vector pull = problem_.free.select(slope_, 0);
    for (const Index j : slots) {
      if (penalty_.bounded() && x_[j] == (pull[j] > 0 ? penalty_.upper : penalty_.lower)[j])
        pull[j] = 0;
    }
    return std::log(
        norm_of(pull(slots).cwiseQuotient(penalty_.norm(slots)), dual_exponent(penalty_.p)) /
        strength_);
  }

  // Brackets the radius in its logarithm, then closes in by false position and bisection.
  void find_radius() {
    const std::vector<Index>& slots = penalty_.members[0];
    double radius = norm_of(penalty_.norm(slots).cwiseProduct(x_(slots)), penalty_.p);
    const Vector start = x_, start_slope = slope_;
    if (excess_pull(0) <= 1e-12) return;
    if (radius == 0) {
      radius = norm_of(
          (penalty_.norm.array() * slope_.array() / curvature_.array().max(1e-300)).matrix()(slots),
          penalty_.p);
      if (!std::isnormal(radius)) radius = 1;
    }
    x_ = start;
    slope_ = start_slope;
    Interval bracket, values;
    double at = std::log(radius), stride = 0.1;
    for (int trial = 0; trial < 200; ++trial) {
      const double value = excess_pull(std::exp(at));
      (value > 0 ? bracket.low : bracket.high) = at;
      (value > 0 ? values.low : values.high) = value;
      const double width = bracket.high - bracket.low;
      if (std::abs(value) < 1e-14 || width < 1e-13) return;
      if (std::isinf(width)) {
        at += std::copysign(stride = std::min(2 * stride, 5.0), value);
      } else {
        at = bracket.low + width * values.low / (values.low - values.high);
        if (trial % 3 == 2 || !bracket.contains(at)) at = bracket.low + width / 2;
      }
    }
  }

  const Problem& problem_;
  const SlotPenalty& penalty_;
  const QuadraticModel& model_;
  const double strength_;
  const double negligible_;
  const Vector& origin_;
  const Vector& origin_slope_;
  Vector x_;
  Vector slope_;  // minus the gradient of the smooth part, at x_
  Vector l1_, l2_, lower_, upper_, curvature_;
  std::vector<PowerTerm> powers_;
  std::vector<Index> coordinates_;
  std::vector<Group> groups_;
};

}  // namespace

Vector proximal_step(const Problem& problem, const QuadraticModel& model, const Point& at,
                     double accuracy) {
  return Descent(problem, model, at, accuracy).step();
}

}  // namespace fleetglm
