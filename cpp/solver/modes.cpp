// A level that a sample lacks or separates leaves a plateau, on which each start stops somewhere
// else. Those points are no modes, and all the rows would take many passes to come back from them.
#include "solver/modes.hpp"

#include <random>

#include "solver/start.hpp"

namespace fleetglm {
namespace {

constexpr Index kMostAxes = 8;
constexpr double kSameMode = 0.05;
// A sample may rank the modes wrongly, so those that come close in it are tried on all the rows.
constexpr double kSampleMargin = 1.25;
// Shares of the way from one mode to another, and the relative rise there that parts them.
constexpr double kOnTheWay[] = {1, 0.5, 0.25, 0.75, 0.1, 0.03};
constexpr double kLeastRidge = 1e-5;
// Fitted to a sample, a mode's objective falls by about one row's share for each coefficient. It is
// allowed this many times as much.
constexpr double kChanceGain = 4;
constexpr Index kEdgeStartsPerColumn = 8;
// Rows times squared columns, over all the starts: about a second.
constexpr double kMostEdgeWork = 2e6;

// From the constant fit: none, multiples of the way to `best`, and along single columns.
std::vector<Vector> trial_moves(Problem& problem, const Vector& to_best) {
  std::vector<Vector> moves{0 * to_best};
  for (const double multiple : {4, -4, 16, -16, 64}) moves.push_back(multiple * to_best);
  const Layout& layout = problem.layout();
  const double unit = problem.likelihood().unitless() ? 8 : 4 * central_predictor(problem);
  for (Index j = layout.intercept ? 1 : 0; j < std::min(layout.dense, kMostAxes); ++j) {
    if (!problem.free[j]) continue;
    for (const double length : {unit, -unit}) {
      moves.push_back(length * Vector::Unit(layout.slots(), j));
    }
  }
  return moves;
}

// Whether the objective nowhere rises on the way.
bool drains_into(Problem& problem, const Point& from, const Vector& to) {
  return std::ranges::all_of(kOnTheWay, [&](double share) {
    const Vector between = from.coefficients + share * (to - from.coefficients);
    return problem.evaluate(between, {}).objective <= (1 + kLeastRidge) * from.objective;
  });
}

// Takes from `best` the coefficients for which the sample's information cannot tell the two apart.
Vector off_plateau(Problem& sample, const Vector& mode, const Vector& best) {
  const Point at = sample.evaluate(mode, {Curvature::expected, Detail::diagonal});
  if (at.diagonal.size() == 0) return mode;
  const double one_row = at.objective / sample.rows.size();
  const Vector moved =
      (at.diagonal.array() * (mode - best).array().square() < one_row).select(best, mode);
  return sample.evaluate(moved, {}).valid() ? moved : mode;
}

}  // namespace

std::vector<Vector> find_other_modes(Problem& problem, const Vector& best) {
  Evaluator& rows =
      problem.sample() ? smallest_sample(problem.rows, problem.likelihood()) : problem.rows;
  const bool sampled = &rows != &problem.rows;
  // Not shrunk as a sample usually is, which would hide a far mode.
  Problem small(rows, problem.state, problem.free);
  small.plain = problem.plain;
  const Vector origin = constant_start(small, problem.free.select(0, best));

  std::vector<Vector> modes;
  Point first;
  bool first_is_best = true;
  const auto climb = [&](Vector move) {
    Irls irls(small, kRoughGoal);
    irls.fallback = Fallback::drop_columns;
    for (int halvings = 0; !irls.begin(origin + move); ++halvings, move /= 2) {
      if (halvings == 10) return;
    }
    irls.run();
    const Point& top = irls.point();
    if (modes.empty()) {
      first = top;
      // A sample may lack that mode, and lead from it to another.
      const double by_chance = kChanceGain * problem.free.count() / rows.size();
      first_is_best =
          !sampled || small.evaluate(best, {}).objective <= (1 + by_chance) * top.objective;
    } else if (!(top.objective <= first.objective * (sampled ? kSampleMargin : 1)) ||
               (sampled && first_is_best && drains_into(small, top, first.coefficients))) {
      return;
    }
    const Vector found = sampled ? off_plateau(small, top.coefficients, best) : top.coefficients;
    const auto same = [&](const Vector& mode) {
      return small.largest_move(mode - found) < kSameMode * irls.unit();
    };
    if (std::ranges::none_of(modes, same)) modes.push_back(found);
  };
  climb(best - origin);
  for (const Vector& move : trial_moves(small, best - origin)) climb(move);
  if (first_is_best && !modes.empty()) modes.erase(modes.begin());
  return modes;
}

// Each choice of the rows that lie on the edge can be a mode of its own.
std::vector<Vector> starts_near_edge(Problem& problem, const Vector& best) {
  const Index slots = best.size();
  const double work = problem.inspection().observations * square(1.0 * problem.free.count());
  const Index count = std::min(kEdgeStartsPerColumn * (problem.free.count() - 1),
                               static_cast<Index>(kMostEdgeWork / work));
  if (count <= 0 || problem.rows.fetches_rows()) return {};
  const Vector origin = constant_start(problem, problem.free.select(0, best));
  const double centre = std::abs(central_predictor(problem));
  std::vector<Vector> starts;
  std::minstd_rand random;  // whose numbers the standard fixes
  for (Index k = 0; k < count; ++k) {
    Vector move = Vector::Zero(slots);
    for (Index j = problem.layout().intercept; j < slots; ++j) {
      if (problem.free[j] && problem.reach(j) > 0)
        move[j] = 4 * centre * (2.0 * random() / random.max() - 1) / problem.reach(j);
    }
    for (int cuts = 0; cuts < 30; ++cuts, move *= 0.8) {
      if (!problem.evaluate(origin + move, {}).valid()) continue;
      starts.push_back(origin + move);
      break;
    }
  }
  return starts;
}

}  // namespace fleetglm
