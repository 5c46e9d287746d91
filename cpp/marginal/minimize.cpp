#include "marginal/minimize.hpp"

#include "marginal/spectrum.hpp"

namespace fleetglm {

namespace {

constexpr double kDifference = 1e-4;
constexpr double kLongestStep = 2;
constexpr double kLeastCurvature = 1e-7;
constexpr double kSaddle = -1e-3, kEscape = 0.25;
constexpr double kUnseenGain = 1e-6;  // that rounding in the value or the gradient may hide

}  // namespace

Matrix hessian_of(const SlopeAt& f, const Vector& x, const Slope* at) {
  Matrix out(x.size(), x.size());
  for (Index k = 0; k < x.size(); ++k) {
    const Vector step = kDifference * Vector::Unit(x.size(), k);
    const Slope above = f(x + step), below = at ? *at : f(x - step);
    if (!above.valid() || !below.valid()) return {};
    out.col(k) = (above.gradient - below.gradient) / (at ? kDifference : 2 * kDifference);
  }
  return (out + out.transpose()) / 2;
}

bool Minimizer::run(const SlopeAt& f, Vector& x, Index limited, double tolerance, int most_steps) {
  if (x.size() == 0) return true;
  Slope at = f(x);
  if (!at.valid()) return false;
  for (int steps = 0, age = 0; steps < most_steps; ++steps, ++age) {
    const bool fresh = hessian_.rows() != x.size() || age > 2 * x.size() + 4;
    if (fresh) {
      hessian_ = hessian_of(f, x, &at);
      if (hessian_.size() == 0) return false;
      age = 0;
    }
    const Spectrum spectrum(hessian_);
    const Vector curvatures = spectrum.values.cwiseAbs().cwiseMax(kLeastCurvature);
    hessian_ = spectrum.with(curvatures);
    Vector step = -spectrum.with(curvatures.cwiseInverse()).lazyProduct(at.gradient);
    const double gain = -step.dot(at.gradient) / 2;
    const bool at_saddle = spectrum.values[0] < kSaddle && gain < -kSaddle;
    if (at_saddle) {
      step += std::copysign(kEscape, step.dot(spectrum.vectors.col(0))) * spectrum.vectors.col(0);
    } else if (gain < tolerance) {
      if (step.lpNorm<Eigen::Infinity>() < 0.01) x += step;
      return true;
    }
    if (limited > 0)
      step /= std::max(1.0, step.head(limited).lpNorm<Eigen::Infinity>() / kLongestStep);

    const double rounding = 1e-13 * std::abs(at.value) + 1e-10;
    const auto improves = [&](const Slope& next) {
      if (!next.valid()) return false;
      if (next.value < at.value + 1e-4 * step.dot(at.gradient) - rounding) return true;
      return next.value < at.value + 100 * rounding &&
             std::abs(step.dot(next.gradient)) < 0.9 * std::abs(step.dot(at.gradient));
    };
    Slope next = f(x + step);
    int cuts = 0;
    const int most_cuts = gain < kUnseenGain ? 4 : fresh ? 20 : 2;
    for (; !improves(next) && cuts < most_cuts; ++cuts) next = f(x + (step /= 3));
    if (!improves(next)) {
      if (fresh) return gain < kUnseenGain;
      forget();
      continue;
    }
    const Vector change = next.gradient - at.gradient, expected = hessian_.lazyProduct(step);
    if (change.dot(step) > 0 && !at_saddle) {
      hessian_ += change.lazyProduct(change.transpose()) / change.dot(step) -
                  expected.lazyProduct(expected.transpose()) / expected.dot(step);
    } else {
      forget();
    }
    x += step;
    at = std::move(next);
  }
  return false;
}

}  // namespace fleetglm
