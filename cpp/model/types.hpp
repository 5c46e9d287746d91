// The array types and small values that every layer shares.
#pragma once

#include <Eigen/Core>
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

namespace fleetglm {

using Index = Eigen::Index;
using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;
using Mask = Eigen::Array<bool, Eigen::Dynamic, 1>;

inline constexpr double kInfinity = std::numeric_limits<double>::infinity();
inline constexpr double kNaN = std::numeric_limits<double>::quiet_NaN();
inline constexpr double kEpsilon = std::numeric_limits<double>::epsilon();

inline constexpr Index kBlockRows = 256;

// One value for each row of a block. It never touches the heap.
using Lane = Eigen::Array<double, Eigen::Dynamic, 1, Eigen::ColMajor, kBlockRows, 1>;

// Calls step(0), ..., step(n - 1), which must not depend on each other, in a loop that compilers
// vectorise.
template <class Step>
inline void for_lanes(Index n, Step step) {
#if defined(__clang__)
#pragma clang loop vectorize(assume_safety)
#elif defined(__GNUC__)
#pragma GCC ivdep
#elif defined(_MSC_VER)
#pragma loop(ivdep)
#endif
  for (Index i = 0; i < n; ++i) step(i);
}

// Fills `out` with f(0), ..., f(n - 1).
template <class F>
inline void tabulate(Lane& out, Index n, F f) {
  out.resize(n);
  double* values = out.data();
  for_lanes(n, [&](Index i) { values[i] = f(i); });
}

// An open interval.
struct Interval {
  double low = -kInfinity;
  double high = kInfinity;

  bool contains(double x) const { return low < x && x < high; }
  bool bounded() const { return low > -kInfinity || high < kInfinity; }
  Interval intersect(Interval other) const {
    return {std::max(low, other.low), std::min(high, other.high)};
  }
};

inline constexpr Interval kReals{};
inline constexpr Interval kPositive{0, kInfinity};
inline constexpr Interval kUnit{0, 1};

constexpr Index round_up(Index n, Index multiple) {
  return (n + multiple - 1) / multiple * multiple;
}

constexpr double square(double x) { return x * x; }

// Spreads an integer's bits over all 64 (the finaliser of SplitMix64).
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9u;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebu;
  return x ^ (x >> 31);
}

}  // namespace fleetglm
