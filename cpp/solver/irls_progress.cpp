// How the loop judges a step: how large it is, and whether it is the last.
#include "solver/irls.hpp"

namespace fleetglm {
namespace {

// Single precision's rounding over double's, once it has averaged out over the blocks.
constexpr double kRoughness = 1e8;
// The bound on a ridge's relative error is seldom within this factor of the error itself.
constexpr double kBoundOverTolerance = 10;

}  // namespace

// The root mean square, by weight, of the terms that add up to a linear predictor.
double Irls::typical_term() const {
  const double weight = at_.sums.expected_weight;
  const double squares = stepping_->diagonal().cwiseAbs().dot(at_.coefficients.cwiseAbs2());
  return (weight > 0 ? std::sqrt(squares / weight) : 0) + problem_.inspection().largest_offset;
}

double Irls::predictor_rounding() const {
  return 8 * kEpsilon * (typical_term() + (problem_.likelihood().unitless() ? 1 : 0));
}

double Irls::objective_rounding() const {
  const statistics::RowSums& sums = at_.sums;
  const double rounding = predictor_rounding(), weight = sums.expected_weight;
  return 1e-12 * (sums.deviance + std::abs(sums.barrier) + std::abs(at_.objective)) +
         rounding * (std::sqrt(weight) * std::sqrt(sums.deviance) + rounding * weight);
}

double Irls::unit() const {
  const double slack = problem_.loss.target ? kInfinity : problem_.slack(at_);
  if (problem_.likelihood().unitless()) return std::min(1.0, slack);
  if (slack < kInfinity) return slack;
  const double spread = std::sqrt(at_.sums.deviance / at_.sums.expected_weight);
  return problem_.likelihood().linear() && !problem_.loss.target ? spread : typical_term();
}

void Irls::measure(Step& step) const {
  step.move = problem_.largest_move(step.change);
  if (step.move == 0) return;
  if (problem_.linear()) {  // where only rounding is left after a step: in standard errors
    const double left = std::max(at_.sums.deviance - step.gain, 0.0);
    step.size = std::sqrt(std::abs(step.gain) * problem_.inspection().observations / left);
    step.rate = step.gain < 1e3 * left ? stepping_->rounding() : 1;
  } else {
    step.size = step.move / unit();
    step.rate = std::clamp(expected_rate(step), problem_.proximal() ? kProximalRate : 0, 1.0);
  }
  if (is_rounding(step)) step.size = 0;
}

double Irls::expected_rate(const Step& step) const {
  if (age_ == 0 && exact_) {
    const double curving = last_.size > 0 ? 2 * step.size / square(last_.size) : expected_curving;
    return std::clamp(curving, kLeastCurving, kMostCurving) * step.size +
           stepping_->rounding() * (rough_ ? kRoughness : 1);
  }
  const double seen = last_.gain > 0 ? std::sqrt(std::abs(step.gain) / last_.gain) : guide_rate_;
  // Reusing Newton's own factorisation loses more than its first step did.
  const double rate = age_ == 1 && exact_ ? 1.5 * seen : seen;
  return last_.size > 0 ? std::max(rate, step.size / last_.size) : rate;
}

// An ill-conditioned fit never reaches the tolerance: its steps end as noise. A diverging fit's
// steps gain as little, but stay large.
bool Irls::is_rounding(const Step& step) const {
  const double noise = square(predictor_rounding()) * at_.sums.expected_weight +
                       square(8 * kEpsilon / stepping_->weakest()) * at_.sums.deviance;
  const bool stuck = age_ == 0 && last_.gain > 0 && step.gain > last_.gain / 4;
  // Next to the limit of rank, rounding alone moves the coefficients by more than the usual share.
  const double share = stuck ? std::clamp(100 * kEpsilon / stepping_->weakest(), 1e-4, 1e-2) : 1e-4;
  return step.gain <= (stuck ? 1e6 : 1) * noise &&
         (problem_.linear() || step.move <= share * problem_.largest_move(at_.coefficients));
}

// In a tail as thin as cloglog's, the steps towards infinity are small, but they hardly shrink.
bool Irls::keeps_going(const Step& step) const {
  return step.move > 1e-2 || (step.move > 1e-6 && step.move > 0.8 * last_.move);
}

// The objective curves at least as much as its ridge does, so the score over the ridge bounds the
// error. A coefficient that is not shrunk has only its own curvature to go by.
bool Irls::within_ridge_bound() const {
  if (problem_.penalty.l2.size() == 0 || problem_.loss.target) return true;
  const Eigen::ArrayXd ridge = problem_.penalty_strength() * problem_.penalty.l2;
  const Eigen::ArrayXd least = (ridge > 0).select(ridge, stepping_->diagonal());
  const double error = (least > 0).select(at_.score.array().square() / least, 0).sum();
  return error <= square(kBoundOverTolerance * goal_.tolerance) *
                      (ridge * at_.coefficients.array().square()).sum();
}

bool Irls::finishes(const Step& step) const {
  if (goal_.gain > 0) return age_ == 0 && (step.gain <= goal_.gain || step.size == 0);
  if (problem_.gradient_only) {
    const double gain = std::max(step.gain, last_.gain);  // one small step may be luck
    return step.size == 0 || (iterations_ > 0 && gain <= square(goal_.tolerance) * at_.objective &&
                              within_ridge_bound());
  }
  if (step.size * step.rate > goal_.polish * goal_.tolerance) return false;
  if (problem_.linear()) return reported_ != nullptr || !stepping_->complete();
  if (goal_.report == Curvature::none) return true;
  return (stepping_->complete() ? drift_ : 0) + step.size <= goal_.tolerance;
}

PassPlanner::Standing Irls::standing() const {
  return {.iterations = iterations_,
          .last_gain = last_.gain,
          .drift = drift_,
          .has_report = reported_ != nullptr,
          .rescaled = rescaling_.size() > 0,
          .struggling = fallback != Fallback::none};
}

}  // namespace fleetglm
