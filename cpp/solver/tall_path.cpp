#include "solver/tall_path.hpp"

namespace fleetglm {
namespace {

constexpr Index kColumnsPerChosen = 6;
constexpr double kCachedValues = 1 << 21;

}  // namespace

// Least squares gains nothing, as one information matrix serves its whole path.
bool begins_on_few_columns(const Evaluator& rows, const Likelihood& likelihood,
                           const FitOptions& options) {
  const Layout& layout = rows.layout();
  return !likelihood.linear() && !options.plain && options.penalty.selects() &&
         options.solver == Solver::newton && layout.factors.empty() && layout.sparse == 0 &&
         !layout.absorbed && rows.separable_columns() > kFewColumns &&
         static_cast<double>(rows.size()) * layout.dense > kCachedValues;
}

bool stays_on_few_columns(const Evaluator& rows, const Screening& screening, double next_alpha) {
  return kColumnsPerChosen * screening.chosen() <= rows.separable_columns() &&
         screening.is_near(next_alpha);
}

}  // namespace fleetglm
