#include "effects/gradients.hpp"

namespace fleetglm {
namespace {

// Rounding leaves a right-hand side that no effects can fit, and chasing it would send them off
// along the null space. It is certain below the first share, and possible below the second.
constexpr double kResidualRounding = 20 * kEpsilon;
constexpr double kPossibleRounding = 1e-10;
constexpr double kLongestStall = 10;
// Taken for the inverse of the least eigenvalue, until the iterations show more.
constexpr double kLeastAmplification = 4;
// A factor costs as much as some tens of iterations, so the preconditioner is strengthened only
// after these many, and if as many again seem to be left.
constexpr Index kPatience[] = {8, 40, 40};
constexpr double kLeastIterationsSaved = 30;

using Flags = Eigen::Array<bool, kSideBySide, 1>;

Four dot(const Fours& a, const Fours& b, Index count) {
  Four sum = Four::Zero();
  for (Index k = 0; k < count; ++k) sum += a.col(k) * b.col(k);
  return sum;
}

class Gradients {
 public:
  Gradients(const EffectSystem& system, Preconditioner& preconditioner, const Fours& b, Fours& x,
            const Accuracy& accuracy)
      : system_(system),
        preconditioner_(preconditioner),
        accuracy_(accuracy),
        rest_(system.graph().rest()),
        x_(x),
        residual_(system.complete(b, x)),
        explained_(dot(b, x, x.cols()) + dot(x, residual_, rest_)) {}

  bool run() {
    restart();
    while (!finished()) {
      if (iterations == accuracy_.most_iterations) return false;
      if (is_slow() && preconditioner_.strengthen(system_)) restart();
      advance();
    }
    return true;
  }

  Fours take_residual() { return std::move(residual_); }

  Index iterations = 0;

 private:
  void restart() {
    preconditioner_.apply(system_, residual_, direction_);
    energy_ = dot(residual_, direction_, rest_);
    spread_.setOnes();
    amplification_.setZero();
    age_ = 0;
    watch_rounding();
  }

  void advance() {
    system_.multiply(direction_, product_);
    const Four curvature = dot(direction_, product_, rest_);
    at_rest_ = at_rest_ || !(curvature > 0);
    const Four length = at_rest_.select(0, energy_ / curvature);
    for (Index k = 0; k < rest_; ++k) {
      x_.col(k) += length * direction_.col(k);
      residual_.col(k) -= length * product_.col(k);
    }
    explained_ += length * energy_;
    // The trace of the inverse of Lanczos's matrix, which passes that of its least eigenvalue.
    amplification_ += length * spread_;
    preconditioner_.apply(system_, residual_, product_);
    const Four before = std::exchange(energy_, dot(residual_, product_, rest_));
    const Four turn = at_rest_.select(0, energy_ / before);
    for (Index k = 0; k < rest_; ++k)
      direction_.col(k) = product_.col(k) + turn * direction_.col(k);
    spread_ = 1 + turn * spread_;
    ++iterations, ++age_;
    watch_rounding();
  }

  void watch_rounding() {
    Four size = Four::Zero();
    for (Index k = 0; k < rest_; ++k)
      size += system_.inverse_diagonal()[k] * residual_.col(k).square();
    stalled_ = (size < 0.9 * least_size_).select(0, stalled_ + 1);
    least_size_ = least_size_.min(size);
    at_rest_ =
        at_rest_ || !(energy_ > 0) || size <= square(kResidualRounding) * accuracy_.summed ||
        (least_size_ <= square(kPossibleRounding) * accuracy_.summed && stalled_ >= kLongestStall);
  }

  // The bound on the error over what is allowed. A small residual alone would miss a weak link.
  Four excess() const {
    const Four yardstick = (accuracy_.total > 0).select(accuracy_.total - explained_, explained_);
    const Four allowed =
        accuracy_.share.square() * yardstick.max(square(kEpsilon) * accuracy_.summed);
    return at_rest_.select(0, energy_ * amplification_.max(kLeastAmplification) / allowed);
  }

  bool finished() const { return at_rest_.all() || (age_ > 0 && excess().maxCoeff() <= 1); }

  bool is_slow() {
    const Index patience = kPatience[preconditioner_.stage()], half = patience / 2;
    if (age_ % half != 0) return false;
    const double left = std::log(excess().maxCoeff());
    const double gained = std::exchange(left_before_, left) - left;
    return age_ >= patience && left * half > kLeastIterationsSaved * gained;
  }

  const EffectSystem& system_;
  Preconditioner& preconditioner_;
  const Accuracy& accuracy_;
  const Index rest_;
  Fours& x_;
  Fours residual_, direction_, product_;
  Four explained_, energy_, spread_, amplification_;
  Four least_size_ = Four::Constant(kInfinity), stalled_ = Four::Zero();
  Flags at_rest_ = Flags::Zero();
  Index age_ = 0;  // iterations with this preconditioner
  double left_before_ = 0;
};

}  // namespace

SolvedEffects solve_effects(const EffectSystem& system, Preconditioner& preconditioner,
                            const Fours& b, Fours& x, const Accuracy& accuracy) {
  Gradients gradients(system, preconditioner, b, x, accuracy);
  const bool reached = gradients.run();
  return {gradients.iterations > 0 ? system.complete(b, x) : gradients.take_residual(), reached};
}

}  // namespace fleetglm
