#include "solver/head_start.hpp"

#include <array>
#include <utility>

namespace fleetglm {
namespace {

constexpr Index kMostFree = 32;
constexpr Index kMostSlots = 96;
// Newton's next step is less than the square of this, and so within the usual tolerance.
constexpr double kLastMove = 1.5e-4;
constexpr double kLeastPivotShare = 1e-8;

// The free slots' equations, solved as L D L'. Their size is a constant where it is small, as the
// loops then cost more than what is in them.
template <Index FixedSize>
bool solve_equations(Index count, const Index* slots, const Information& information,
                     const double* score, double* step) {
  const Index size = FixedSize > 0 ? FixedSize : count;
  double lower[kMostFree][kMostFree], scaled[kMostFree], inverses[kMostFree], x[kMostFree];
#pragma GCC unroll 8
  for (Index j = 0; j < size; ++j) {
    const double diagonal = information.diagonal(slots[j]);
    double pivot = diagonal, right = score[slots[j]];
#pragma GCC unroll 8
    for (Index i = 0; i < j; ++i) {
      double entry = slots[i] < information.head() ? information.column(slots[j])[slots[i]]
                                                   : information(slots[i], slots[j]);
#pragma GCC unroll 8
      for (Index k = 0; k < i; ++k) entry -= lower[i][k] * scaled[k];
      scaled[i] = entry;
      lower[j][i] = entry * inverses[i];
      pivot -= entry * lower[j][i];
      right -= lower[j][i] * x[i];
    }
    if (!(pivot > kLeastPivotShare * diagonal)) return false;
    inverses[j] = 1 / pivot;
    x[j] = right;
  }
#pragma GCC unroll 8
  for (Index j = size - 1; j >= 0; --j) {
    x[j] *= inverses[j];
#pragma GCC unroll 8
    for (Index i = size - 1; i > j; --i) x[j] -= lower[i][j] * x[i];
    step[slots[j]] = x[j];
  }
  return true;
}

constexpr std::array kSolvers{solve_equations<0>, solve_equations<1>, solve_equations<2>,
                              solve_equations<3>, solve_equations<4>, solve_equations<5>,
                              solve_equations<6>, solve_equations<7>, solve_equations<8>};

}  // namespace

std::optional<HeadStart> find_head_start(Evaluator& rows, const State& state, const Mask& free,
                                         int most_steps) {
  const Layout& layout = rows.layout();
  const Index count = free.count();
  if (layout.slots() > kMostSlots || count == 0 || count > kMostFree) return std::nullopt;
  const std::unique_ptr<ResidentRows> resident = rows.resident_rows(state);
  if (!resident) return std::nullopt;
  Index slots[kMostFree];
  for (Index slot = 0, k = 0; slot < layout.slots(); ++slot) {
    if (free[slot]) slots[k++] = slot;
  }
  const auto solve = kSolvers[count < std::ssize(kSolvers) ? count : 0];

  HeadStart out{state.coefficients, 0};
  if (layout.intercept && free[0]) out.coefficients[0] += resident->shift_to_mean();
  Information information(layout);
  double score[kMostSlots], step[kMostSlots], last_move = kInfinity;
  std::fill_n(step, layout.slots(), 0.0);
  while (++out.steps <= most_steps && resident->differentiate(score, information) &&
         solve(count, slots, information, score, step)) {
    out.coefficients += Eigen::Map<const Vector>(step, layout.slots());
    const double move = resident->move(step);
    if (move <= kLastMove) return out;
    if (!(move < std::exchange(last_move, move))) break;
  }
  return std::nullopt;
}

}  // namespace fleetglm
