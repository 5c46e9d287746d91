#include "solver/absorbed_separation.hpp"

#include "effects/sampled_cholesky.hpp"
#include "solver/absorbed_factorization.hpp"
#include "solver/maximizer.hpp"

namespace fleetglm {
namespace {

// Newton's step moves a separated row by about 1, or in a thin tail by a few hundredths.
constexpr double kClearHelp = 1e-3;
constexpr double kLeastHelp = 1e-6;
// The root mean square of a move that is rounding, as if there were at least these many rows.
constexpr double kStill = 1e-11, kFewRows = 1e4;
constexpr int kMostProjections = 30;
// Each sign takes a fit to prove. Beyond these many, they are left open.
constexpr std::size_t kMostSigns = 16;

// Of a linear predictor, for a step in the coefficient of the caller's column.
double largest_move(Problem& problem, Index slot, double step) {
  const Vector& scale = problem.state.standardization.scale;
  return std::abs(step) / (slot < problem.layout().dense ? scale[slot] : 1) * problem.reach(slot);
}

}  // namespace

Vector separating_part(Problem& problem, Vector step) {
  if (step.size() == 0) return step;
  State state = problem.state;
  state.coefficients = std::move(step);
  Loss loss;
  loss.pinning = kClearHelp;
  for (int round = 0; round < kMostProjections; ++round) {
    const statistics::HarmedRows found = problem.ask(state, queries::HarmedRows{1});
    if (found.helped == 0) break;
    const statistics::Derivatives pinned =
        problem.ask(state, queries::Derivatives{loss, Curvature::prior});
    // Its rows must be clear of rounding on both sides: those that it moves, and those it does not.
    const double allowed = square(kStill) * std::max(kFewRows, pinned.sums.expected_weight);
    if (found.rows.empty() && pinned.sums.deviance < allowed) return state.coefficients;
    const auto even = AbsorbedFactorization::by_qr(problem, state, {loss, Curvature::prior, {}, {}},
                                                   pinned.information, problem.free, true);
    state.coefficients += even->solve(problem.free.select(pinned.score, 0));
    if (even->gave_up()) break;
  }
  return {};
}

// A coefficient's sign is open if the same rows are separated while it is held still.
std::map<Index, int> Identification::signs_beside_effects() {
  const Layout& layout = problem_.layout();
  const Matrix open = with_unit_vectors(undetermined_.uncentred, undetermined_.empty);
  std::map<Index, int> out;
  for (Index slot = 0; slot < layout.head(); ++slot) {
    if (!open.row(slot).isZero(0)) out[slot] = 0;
  }
  if (out.empty() || out.size() > kMostSigns) return out;

  const Matrix directions = problem_.state.standardization.restore(problem_.state.directions);
  const double separated = problem_.ask(problem_.state, queries::Derivatives{}).sums.separated;
  for (auto& [slot, sign] : out) {
    Problem held(problem_.rows, with_directions({}), undecided());
    held.free[slot] = false;
    Maximizer maximizer(held, {.tolerance = 1e-4});
    maximizer.maximize(maximizer.prepare(undecided().select(0, problem_.state.coefficients)),
                       false);
    if (!maximizer.converged() || maximizer.irls().point().sums.separated == separated) continue;
    for (Index k = 0; sign == 0 && k < directions.cols(); ++k) {
      const double step = directions(slot, k);
      if (largest_move(problem_, slot, step) > kLeastHelp) sign = step > 0 ? 1 : -1;
    }
  }
  return out;
}

// One direction of separation is known, not the cone of them all, so that one must be the only.
Vector Identification::probe_for_limits(const std::map<Index, int>& signs) const {
  const Layout& layout = problem_.layout();
  const Matrix open = with_unit_vectors(undetermined_.uncentred, undetermined_.empty);
  Vector probe = Vector::Zero(layout.slots());
  if (open.cols() == 1 && std::ranges::all_of(signs, [](auto one) { return one.second != 0; }))
    return probe;
  for (Index k = 0; k < open.cols(); ++k) {
    double largest = 0;
    for (Index slot = 0; slot < layout.head(); ++slot)
      largest = std::max(largest, largest_move(problem_, slot, open(slot, k)));
    if (largest > 0) probe += (1 + uniform_from(k)) / largest * open.col(k);
  }
  return probe;
}

}  // namespace fleetglm
