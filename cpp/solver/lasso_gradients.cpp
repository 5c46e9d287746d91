#include "solver/lasso_gradients.hpp"

#include <bit>

#include "design/simd.hpp"

namespace fleetglm {
namespace {

using Floats = Eigen::VectorXf;
using Values = Eigen::ArrayXd;

constexpr int kMostGradientSteps = 120;
// Each change of the chosen set begins the directions afresh. Sweeps make many such at once.
constexpr int kMostCorners = 30;

// A symmetric matrix with a unit diagonal: its upper triangle, in strips of a few columns of one
// height. Threads take shares of the strips, which depend on its size alone.
class PackedCorrelations {
 public:
  static constexpr Index kLanes = simd::kLanesOf<float>, kStrip = 4;

  PackedCorrelations(const Information& products, const Values& scales, const Evaluator& rows)
      : rows_(rows),
        size_(round_up(scales.size(), std::max(kLanes, kStrip))),
        values_(size_ * (size_ + kLanes + kStrip) / 2) {
    const Index count = std::bit_floor<std::size_t>(
        std::clamp<Index>(values_.size() / kLeastValuesPerShare, 1, kMostShares));
    for (Index first = 0, place = 0; first < size_; first += kStrip) {
      if (place >= std::ssize(shares_) * values_.size() / count)
        shares_.push_back({first, 0, place});
      shares_.back().end = first + kStrip;
      place += kStrip * height_of(first);
    }
    rows_.share_out(std::ssize(shares_), [&](Index k) { pack(shares_[k], products, scales); });
  }

  Values times(const Values& given) const {
    Floats x = Floats::Zero(size_);
    x.head(given.size()) = given.cast<float>();
    Eigen::MatrixXf parts(size_, shares_.size());
    rows_.share_out(parts.cols(), [&](Index k) {
      parts.col(k).setZero();
      add_product(shares_[k], x.data(), parts.col(k).data());
    });
    for (Index k = 1; k < parts.cols(); ++k) parts.col(0) += parts.col(k);
    return given + parts.col(0).head(given.size()).cast<double>().array();
  }

 private:
  static constexpr Index kLeastValuesPerShare = 1 << 16, kMostShares = 8;

  struct Share {
    Index first, end;  // columns
    Index place;       // among the values
  };

  static Index height_of(Index first) { return round_up(first + kStrip, kLanes); }

  void pack(Share share, const Information& products, const Values& scales) {
    float* out = values_.data() + share.place;
    for (Index j = share.first; j < share.end; ++j) {
      const Index height = height_of(j / kStrip * kStrip), filled = j < scales.size() ? j : 0;
      const double* column = filled > 0 ? products.column(j) : nullptr;
      const double scale = filled > 0 ? scales[j] : 0;
      for_lanes(filled,
                [&](Index i) { out[i] = static_cast<float>(column[i] * scales[i] * scale); });
      std::fill(out + filled, out + height, 0.0f);
      out += height;
    }
  }

  void add_product(Share share, const float* in, float* out) const {
    using namespace Eigen::internal;
    using Lanes = simd::FloatPacket;
    const float* column = values_.data() + share.place;
    for (Index first = share.first; first < share.end; first += kStrip) {
      const Index height = height_of(first);
      Lanes factors[kStrip], sums[kStrip];
      for (Index c = 0; c < kStrip; ++c) {
        factors[c] = pset1<Lanes>(in[first + c]);
        sums[c] = pset1<Lanes>(0);
      }
      for (Index i = 0; i < height; i += kLanes) {
        const Lanes across = ploadu<Lanes>(in + i);
        Lanes total = ploadu<Lanes>(out + i);
        for (Index c = 0; c < kStrip; ++c) {
          const Lanes entries = ploadu<Lanes>(column + c * height + i);
          total = pmadd(entries, factors[c], total);
          sums[c] = pmadd(entries, across, sums[c]);
        }
        pstoreu(out + i, total);
      }
      for (Index c = 0; c < kStrip; ++c) out[first + c] += predux(sums[c]);
      column += kStrip * height;
    }
  }

  const Evaluator& rows_;
  Index size_;
  Floats values_;
  std::vector<Share> shares_;
};

}  // namespace

// Each run of directions keeps the coefficients' signs. It ends where one reaches zero, or where
// those at zero pull harder than the rest.
Vector descend_by_gradients(const LassoModel& model, double settled, double share,
                            const Evaluator& rows) {
  const Values scales = (model.curvature.array() > 0).select(model.curvature.array().rsqrt(), 0);
  const PackedCorrelations matrix(model.products, scales, rows);
  const Index size = scales.size();
  const Values l1 = model.l1.array() * scales,
               origin = model.from.array() * model.curvature.array() * scales;
  Values x = origin, slope = model.slope.array() * scales, direction = Values::Zero(size);
  Values free_pull(size), held_pull(size), room(size);
  double last_size = kInfinity, gained = 0;
  for (int step = 0, corners = 0; step < kMostGradientSteps && corners < kMostCorners; ++step) {
    for_lanes(size, [&](Index j) {
      const double excess = std::abs(slope[j]) - l1[j];
      const bool zero = x[j] == 0, penalized = l1[j] > 0, held = zero & penalized;
      const double pull = slope[j] - std::copysign(l1[j], x[j]),
                   release = std::copysign(excess > 0 ? excess : 0, slope[j]);
      free_pull[j] = held ? 0 : pull;
      held_pull[j] = held ? release : 0;
    });
    double pull_size = free_pull.square().sum();
    const double held_size = held_pull.square().sum();
    if (!(pull_size + held_size > settled + share * gained)) break;
    if (held_size > pull_size / 4) {
      free_pull += held_pull;
      pull_size += held_size;
      last_size = kInfinity;
    }
    direction = free_pull + pull_size / last_size * direction;
    last_size = pull_size;

    const double norm = std::sqrt(pull_size);  // keeps the floats in range
    const Values change = norm * matrix.times(direction / norm);
    const double rate = (free_pull * direction).sum();
    double length = rate / (direction * change).sum();
    if (!(length > 0 && length < kInfinity)) break;
    for_lanes(size, [&](Index j) {
      const double distance = -x[j] / direction[j];
      room[j] = ((distance > 0) & (l1[j] > 0)) ? distance : kInfinity;
    });
    const double nearest = room.minCoeff();
    const bool at_corner = nearest < length;
    if (at_corner) length = nearest;
    x += length * direction;
    slope -= length * change;
    gained += length * rate;
    if (at_corner) {
      x = (room == nearest).select(0, x);
      last_size = kInfinity;
      ++corners;
    }
  }
  return (x == origin).select(model.from.array(), x * scales);
}

}  // namespace fleetglm
