#include "solver/complete_separation.hpp"

#include "solver/factorization.hpp"
#include "solver/line_search.hpp"

namespace fleetglm {
namespace {

constexpr Index kLeastFreeToRace = 100;
constexpr int kMostRaceSteps = 20;
// Short of complete separation, the deviance levels off, and steps promise a smaller share of it.
constexpr double kLeastPromisedShare = 0.1;

}  // namespace

std::optional<Vector> find_complete_separation(Problem& problem, const Vector& coefficients) {
  if (problem.plain || !problem.likelihood().of_shares() || problem.penalty.any() ||
      problem.matrix_free() || problem.effects || problem.free.count() < kLeastFreeToRace ||
      problem.state.directions.cols() > 0) {
    return std::nullopt;
  }
  const Want want{problem.newton(), Detail::rough};
  Point at = problem.evaluate(coefficients, want);
  for (int count = 0; count < kMostRaceSteps && at.valid(); ++count) {
    problem.state.coefficients = problem.free.select(at.coefficients, 0).normalized();
    const statistics::HarmedRows found = problem.ask(problem.state, queries::HarmedRows{1});
    if (found.rows.empty() && found.helped > 0) return problem.state.coefficients;
    const auto information =
        factorize_with_damping(problem, std::move(at.information), problem.free);
    if (!information) break;
    const Vector step = information->solve(at.score);
    const double gain = at.score.dot(step);
    if (!(gain > kLeastPromisedShare * at.objective)) break;
    at = search_line(problem, at, step, gain, 1, 0, want, false).found;
  }
  return std::nullopt;
}

}  // namespace fleetglm
