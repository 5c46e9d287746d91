#include "solver/pass_planner.hpp"

#include <bit>

namespace fleetglm {
namespace {

// A line search that cuts a step this much shows that the curvature misled.
constexpr double kShakingLength = 0.05;
// After a step larger than kFar, a new factorisation is hardly better than an old one. So one that
// is costly is kept while each step's gain is at most kFarProgress of the last.
constexpr double kFar = 0.1;
constexpr double kFarProgress = 0.5;
constexpr double kCostlyInformation = 2.8;

// The passes for the score alone that bring an error of `size` down to `wanted`.
double passes_needed(double size, double rate, double wanted) {
  if (size <= wanted) return 0;
  return rate < 1 ? std::ceil(std::log(wanted / size) / std::log(rate)) : kInfinity;
}

}  // namespace

Want PassPlanner::renewal(const Goal& goal, bool struggling) const {
  const bool rough = rough_will_do_ && !struggling && goal.gain == 0 && !problem_.plain;
  return {problem_.newton(), rough ? Detail::rough : Detail::exact};
}

Want PassPlanner::first(const Goal& goal, const Guide& guide, bool struggling) {
  shaken_ = false;
  if (guide.arrived) return {goal.report};
  if (guide.factorization) return guide.uneven ? Want{problem_.newton(), Detail::diagonal} : Want{};
  if (goal.constant_information(problem_.likelihood())) return {Curvature::expected};
  return renewal(goal, struggling);
}

Want PassPlanner::next(const Goal& goal, const Step& step, const Standing& now) const {
  const Want renew = renewal(goal, now.struggling);
  const bool mending = now.rescaled && step.size > 1e-3;
  const Want keep = problem_.plain ? renew
                    : mending      ? Want{problem_.newton(), Detail::diagonal}
                                   : Want{};
  if (problem_.gradient_only) {  // whose diagonal changes most in the first steps
    return std::has_single_bit(now.iterations + 1u) && now.iterations < 16 ? renew : keep;
  }
  if (shaken_) return {Curvature::cautious};
  if (goal.gain > 0 || problem_.firth() || problem_.by_columns) return renew;
  if (problem_.linear())
    return now.has_report && !problem_.plain ? keep : Want{Curvature::expected};

  // Along a path no one alpha repays new information, but those still to come share it.
  const double cost = problem_.rows.information_cost();
  if (problem_.proximal() && now.last_gain == 0 && extra_passes_ > cost / 2) return renew;

  const bool needs_report = goal.report != Curvature::none;
  const bool reported =
      !needs_report ||
      now.drift + (goal.constant_information(problem_.likelihood()) ? 0 : step.size) <=
          goal.tolerance;
  if (reported && step.size <= goal.tolerance) return keep;
  const double leeway = needs_report ? 1 : goal.polish / std::max(step.rate, kProximalRate);
  // The rate is a guess, and information that is found just too early must be found again.
  const double margin = needs_report && cost > kCostlyInformation ? 0.45 : 0.8;
  const double wanted = margin * leeway * goal.tolerance, next = step.size * step.rate;
  if (next <= wanted) {
    if (reported) return keep;
    return goal.report == Curvature::expected ? Want{Curvature::expected} : renew;
  }

  if (step.size > kFar) {
    const bool progress = step.gain < kFarProgress * now.last_gain || now.last_gain == 0;
    return progress && cost > kCostlyInformation ? keep : renew;
  }
  const double fresh_rate = std::min(0.3 * next, 0.5);
  const double if_kept = passes_needed(next, step.rate, wanted);
  const double if_renewed = cost + passes_needed(next * fresh_rate, fresh_rate, wanted);
  return if_kept < if_renewed && step.rate < 0.5 ? keep : renew;
}

void PassPlanner::note_step(const Step& step, const Standing& before, Want want, double length,
                            bool hit_edge) {
  shaken_ =
      length < kShakingLength && !hit_edge && step.move > 1 && problem_.likelihood().unitless();
  extra_passes_ = want.matrix() ? 0 : extra_passes_ + (before.last_gain > 0);
}

}  // namespace fleetglm
