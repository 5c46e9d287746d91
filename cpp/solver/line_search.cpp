#include "solver/line_search.hpp"

#include "solver/room.hpp"

namespace fleetglm {
namespace {

// Wolfe's conditions: the least share of the promised gain, and the most of the slope left over.
constexpr double kLeastGain = 0.05;
constexpr double kMostSlopeLeft = 0.9;
// A step that lands on the very edge of the range could never leave it.
constexpr double kLeastSlackKept = 1e-3;
constexpr int kMostTrials = 60;
constexpr int kPlainHalvings = 8;

}  // namespace

LineSearch search_line(Problem& problem, const Point& from, const Vector& step, double slope,
                       double length, double noise, Want want, bool near_edge) {
  LineSearch out;
  double too_long = kInfinity, shrink = 0.5;
  std::optional<double> room;
  for (int trial = 0; trial < kMostTrials; ++trial) {
    if (!room && (near_edge || out.hit_edge)) room = find_room(problem, from, step);
    if (room && length > *room) {
      out.hit_edge = true;
      too_long = *room;
      length = kShareOfRoom * *room;
    }
    Vector coefficients = from.coefficients + length * step;
    problem.penalty.clamp(coefficients);
    if (trial > 0 && coefficients == from.coefficients) break;
    Point point = problem.evaluate(coefficients, want);
    const bool at_edge =
        !problem.loss.target && problem.slack(point) < kLeastSlackKept * problem.slack(from);
    if (!at_edge && point.objective <= from.objective - kLeastGain * length * slope + noise &&
        point.objective < out.found.objective) {
      const bool steep = !problem.proximal() && point.score.dot(step) > kMostSlopeLeft * slope &&
                         length * slope > noise;
      out.found = std::move(point);
      out.length = length;
      // Going further towards an edge would only jam the next step against it.
      if (!steep || out.hit_edge) break;
    } else {
      too_long = length;
      out.hit_edge = out.hit_edge || at_edge;
    }

    // Where the curvature has all but vanished, the right length can be 1e-100.
    if (out.length > 0) {
      if (too_long < 3 * out.length) break;
      length = too_long == kInfinity ? 4 * length : std::sqrt(out.length) * std::sqrt(too_long);
    } else {
      length *= shrink;
      if (!out.hit_edge || trial >= kPlainHalvings) shrink = std::max(shrink * shrink, 1e-16);
    }
  }
  return out;
}

}  // namespace fleetglm
