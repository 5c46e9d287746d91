#include "effects/level_graph.hpp"

#include <numeric>

#include "pass/digest.hpp"

namespace fleetglm {
namespace {

// A slope is left out of a level where less than this share of its column is new.
constexpr double kNewShareOfSlope = 1e-11;
constexpr Index kPiecesPerTask = 16;
constexpr std::int32_t kLevelsPerRegion = 1 << 12;  // a sweep's operands for these fit the cache

// Where each piece's rows start, and then the end.
std::vector<Index> starts_of(const Couplings& couplings) {
  std::vector<Index> starts{0};
  for (const auto& piece : couplings.pieces)
    starts.push_back(starts.back() + std::ssize(piece.weights));
  return starts;
}

void for_pieces(const Couplings& couplings, const Evaluator& threads,
                const std::function<void(Index)>& visit) {
  const Index count = std::ssize(couplings.pieces);
  threads.share_out((count + kPiecesPerTask - 1) / kPiecesPerTask, [&](Index task) {
    for (Index k = task * kPiecesPerTask; k < std::min(count, (task + 1) * kPiecesPerTask); ++k)
      visit(k);
  });
}

template <class T>
std::uint64_t hash_of(const std::vector<T>& values) {
  const Index bytes = std::ssize(values) * sizeof(T), words = bytes / 8;
  const auto* data = reinterpret_cast<const std::byte*>(values.data());
  return digest({data, 8, words, 8}, 1) + (bytes % 8 == 0 ? 0 : std::hash<T>{}(values.back()));
}

std::uint64_t hash_of(const Couplings::Piece& piece, Index first_row) {
  return (hash_of(piece.levels) + 3 * hash_of(piece.multipliers)) * (2 * first_row + 1);
}

}  // namespace

LevelGraph::LevelGraph(const Layout& layout, const Couplings& couplings) {
  std::vector<Index> sloped;  // the parts that have a multiplier
  for (Index part = 0; part < layout.tail_factors; ++part) {
    const Layout::Factor& factor = layout.factors[layout.head_factors() + part];
    if (factor.member == 0)
      groupings.push_back(
          {factor.first - layout.head(), factor.levels, part, 0, factor.indicator, {}});
    ++groupings.back().parts;
    if (!factor.indicator) sloped.push_back(part);
  }
  const Index count = std::ssize(groupings), parts = rest_parts();
  const std::vector<Index> firsts = starts_of(couplings);
  if (firsts.back() > std::numeric_limits<std::uint32_t>::max())
    throw TooLargeError("effects can be absorbed on at most 4,294,967,295 rows");

  std::vector<Index> next = arrange(couplings);
  sources_.resize(rows());
  std::uint32_t row = 0;
  slots.resize(rows() * parts);
  if (!sloped.empty() || layout.tail_factors > count) values.setOnes(layout.tail_factors, rows());
  for (const auto& piece : couplings.pieces) {
    hash_ += hash_of(piece, row);
    const double* multiplier = piece.multipliers.data();
    for (Index at = 0; at < std::ssize(piece.levels); at += count) {
      const Index place = next[piece.levels[at + count - 1]]++;
      sources_[place] = row++;
      std::int32_t* slot = slots.data() + place * parts;
      for (Index g = 0; g + 1 < count; ++g) {
        for (Index k = 0; k < groupings[g].parts; ++k)
          *slot++ = static_cast<std::int32_t>(groupings[g].slot(piece.levels[at + g], k));
      }
      for (const Index part : sloped) values(part, place) = *multiplier++;
    }
  }
  for (Grouping& grouping : groupings) {
    if (grouping.parts > 1 || !grouping.indicator) orthonormalize(grouping);
  }
}

std::vector<Index> LevelGraph::arrange(const Couplings& couplings) {
  const Index count = std::ssize(groupings), levels = largest().levels;
  const Index beside = std::max<Index>(count - 2, 0);
  std::vector<Index> sizes(levels), places(groupings[beside].levels / kLevelsPerRegion + 2);
  std::vector<std::int32_t> keys(levels);
  for (const auto& piece : couplings.pieces) {
    for (Index at = 0; at < std::ssize(piece.levels); at += count) {
      const Index level = piece.levels[at + count - 1];
      if (sizes[level]++ == 0) keys[level] = piece.levels[at + beside] / kLevelsPerRegion;
    }
  }
  for (const std::int32_t key : keys) ++places[key + 1];
  std::partial_sum(places.begin(), places.end(), places.begin());
  order.resize(levels);
  for (std::int32_t level = 0; level < levels; ++level) order[places[keys[level]]++] = level;
  starts.assign(levels + 1, 0);
  for (Index run = 0; run < levels; ++run)
    starts[run + 1] = starts[run] + std::exchange(sizes[order[run]], starts[run]);
  return sizes;
}

// Gram and Schmidt's method, for all the levels at once. A second round removes the first's
// rounding. The basis of a slope that is left out is a combination that vanishes on those rows.
void LevelGraph::orthonormalize(Grouping& grouping) {
  const Index parts = grouping.parts, levels = grouping.levels;
  auto own = values.middleRows(grouping.first_part, parts);
  Eigen::ArrayXd counts = Eigen::ArrayXd::Zero(levels);
  for_levels_of_rows(*this, grouping, [&](Index, Index level) { ++counts[level]; });
  const auto mean_product = [&](Index j, Index k) -> Eigen::ArrayXd {
    Eigen::ArrayXd sums = Eigen::ArrayXd::Zero(levels);
    for_levels_of_rows(*this, grouping,
                       [&](Index i, Index level) { sums[level] += own(j, i) * own(k, i); });
    return sums / counts.max(1);
  };
  grouping.bases = Matrix::Identity(parts, parts).reshaped().replicate(1, levels);
  const auto basis = [&](Index k) { return grouping.bases.middleRows(k * parts, parts).array(); };
  for (Index k = grouping.indicator; k < parts; ++k) {
    const Eigen::ArrayXd before = mean_product(k, k).sqrt();
    for (Index step = 0; step < 2 * k; ++step) {
      const Index j = step % k;
      const Eigen::ArrayXd shares = mean_product(j, k);
      for_levels_of_rows(*this, grouping,
                         [&](Index i, Index level) { own(k, i) -= shares[level] * own(j, i); });
      basis(k) -= basis(j).rowwise() * shares.transpose();
    }
    const Eigen::ArrayXd after = mean_product(k, k).sqrt();
    const Mask kept = after > kNewShareOfSlope * before;
    const Eigen::ArrayXd scales = kept.select(after, (before > 0).select(before, 1)).inverse();
    for_levels_of_rows(*this, grouping,
                       [&](Index i, Index level) { own(k, i) *= kept[level] ? scales[level] : 0; });
    basis(k).rowwise() *= scales.transpose();
  }
}

bool LevelGraph::describes(const Couplings& couplings, const Evaluator& threads) const {
  const std::vector<Index> firsts = starts_of(couplings);
  std::vector<std::uint64_t> hashes(couplings.pieces.size());
  for_pieces(couplings, threads,
             [&](Index k) { hashes[k] = hash_of(couplings.pieces[k], firsts[k]); });
  return firsts.back() == rows() &&
         std::accumulate(hashes.begin(), hashes.end(), std::uint64_t{}) == hash_;
}

Vector LevelGraph::sorted_weights(const Couplings& couplings, const Evaluator& threads) const {
  const std::vector<Index> firsts = starts_of(couplings);
  Vector given(rows()), sorted(rows());
  for_pieces(couplings, threads, [&](Index k) {
    std::ranges::copy(couplings.pieces[k].weights, given.data() + firsts[k]);
  });
  // Threads that wrote to scattered places would fight over cache lines.
  for_pieces(couplings, threads, [&](Index k) {
    for (Index i = firsts[k]; i < firsts[k + 1]; ++i) sorted[i] = given[sources_[i]];
  });
  return sorted;
}

// Calls visit(entry, basis, parts) for each level that has a basis, which is upper triangular.
template <class Visit>
void LevelGraph::for_bases(Eigen::Ref<Vector> vector, Visit visit) const {
  for (const Grouping& grouping : groupings) {
    for (Index level = 0; level < grouping.bases.cols(); ++level) {
      visit([&](Index k) -> double& { return vector[grouping.slot(level, k)]; },
            [&](Index j, Index k) { return grouping.bases(k * grouping.parts + j, level); },
            grouping.parts);
    }
  }
}

void LevelGraph::transform_score(Eigen::Ref<Vector> score) const {
  for_bases(score, [](auto entry, auto basis, Index parts) {
    for (Index k = parts; k-- > 0;) {
      entry(k) *= basis(k, k);
      for (Index j = 0; j < k; ++j) entry(k) += basis(j, k) * entry(j);
    }
  });
}

void LevelGraph::transform_coefficients(Eigen::Ref<Vector> coefficients) const {
  for_bases(coefficients, [](auto entry, auto basis, Index parts) {
    for (Index j = parts; j-- > 0;) {
      for (Index k = j + 1; k < parts; ++k) entry(j) -= basis(j, k) * entry(k);
      entry(j) /= basis(j, j);
    }
  });
}

void LevelGraph::restore_coefficients(Eigen::Ref<Vector> coefficients) const {
  for_bases(coefficients, [](auto entry, auto basis, Index parts) {
    for (Index j = 0; j < parts; ++j) {
      entry(j) *= basis(j, j);
      for (Index k = j + 1; k < parts; ++k) entry(j) += basis(j, k) * entry(k);
    }
  });
}

Mask LevelGraph::has_rows() const {
  Mask found = Mask::Zero(size());
  for (const std::int32_t slot : slots) found[slot] = true;
  for (Index run = 0; run < largest().levels; ++run) {
    for (Index k = 0; k < largest().parts; ++k)
      found[largest().slot(order[run], k)] = starts[run + 1] > starts[run];
  }
  return found;
}

Mask LevelGraph::has_values() const {
  if (!has_slopes()) return has_rows();
  Mask found = Mask::Zero(size());
  for (const Grouping& grouping : groupings) {
    for_levels_of_rows(*this, grouping, [&](Index i, Index level) {
      for (Index k = 0; k < grouping.parts; ++k)
        found[grouping.slot(level, k)] |= values(grouping.first_part + k, i) != 0;
    });
  }
  return found;
}

Index LevelGraph::counted_effects() const {
  const Index indicators = std::ranges::count(groupings, true, &Grouping::indicator);
  return rows() == 0 ? 0 : has_rows().count() - std::max<Index>(indicators - 1, 0);
}

}  // namespace fleetglm
