#include "pass/fused_factors.hpp"

#include <numeric>

#include "pass/reducers.hpp"

namespace fleetglm {
namespace {

constexpr Index kMostCombinations = 256;
constexpr Index kLeastRowsToFuse = 1 << 14;
// Of the fused factor's products with the other slots.
constexpr Index kLeastRowsPerEntry = 3;

}  // namespace

std::unique_ptr<FusedFactors> FusedFactors::of(Sweep& sweep) {
  const Layout& layout = sweep.layout();
  const Index rows = sweep.source().size();
  if (sweep.source().selection || rows < kLeastRowsToFuse || layout.tail_factors != 1 ||
      layout.absorbed) {
    return nullptr;
  }
  const Index most = std::min(
      {kMostCombinations, layout.tail() - 1, rows / (kLeastRowsPerEntry * layout.slots())});
  Index members = 0;
  for (Index combinations = 1, head = layout.head(); members < layout.head_factors(); ++members) {
    const Layout::Factor& factor = layout.factors[members];
    combinations *= factor.levels;
    head -= factor.levels;
    if (combinations > most || !factor.indicator ||
        layout.tail() * (head + combinations + 2) > kMostCopiedEntries) {
      break;
    }
  }
  return members < 2 ? nullptr : std::make_unique<FusedFactors>(sweep, members);
}

FusedFactors::FusedFactors(Sweep& sweep, Index members)
    : layout_(sweep.layout()),
      members_(members),
      rows_(fuse(sweep)),
      sweep_({&rows_}, sweep.threads(), sweep.interrupt_check()),
      sources_(sweep_.layout().slots()) {
  for (Index slot = 0; slot < layout_.padded_dense(); ++slot) sources_[slot] = {slot};
  for (const Layout::Factor& factor : sweep_.layout().factors) {
    for (Index code = 0; code < factor.levels; ++code) {
      std::vector<Index>& own = sources_[factor.first + code];
      if (factor.source > 0) own = {layout_.factors[members + factor.source - 1].first + code};
      for (Index t = 0, rest = code; factor.source == 0 && t < members; ++t) {
        own.push_back(layout_.factors[t].first + rest % layout_.factors[t].levels);
        rest /= layout_.factors[t].levels;
      }
    }
  }
}

Rows FusedFactors::fuse(Sweep& sweep) {
  Rows rows = *sweep.source().rows;
  const Design& design = sweep.source().rows->design;
  codes_.resize(design.rows());
  const State state{{}, Standardization::none(layout_), {}, {}};
  BlockPlan plan(layout_, state);
  plan.dense = DenseUse::none;
  sweep.for_each(plan, {4.0 * layout_.factor_count()}, [&](RowBlock& block) {
    std::int32_t fused[kBlockRows] = {};
    for (Index t = members_; t-- > 0;) {
      const auto levels = static_cast<std::int32_t>(layout_.factors[t].levels);
      const auto first = static_cast<std::int32_t>(layout_.factors[t].first);
      const std::int32_t* slots = block.x.slots(t);
      for_lanes(block.count, [&](Index i) { fused[i] = fused[i] * levels + slots[i] - first; });
    }
    std::uint8_t* out = codes_.data();
    for (Index i = 0, n = block.count; i < n; ++i)
      out[block.row(i)] = static_cast<std::uint8_t>(fused[i]);
  });

  Index combinations = 1;
  for (Index t = 0; t < members_; ++t) combinations *= layout_.factors[t].levels;
  const Column codes{reinterpret_cast<const std::byte*>(codes_.data()), 1, Element::uint8};
  std::vector<FactorColumns> factors{{codes, std::vector<Index>(combinations, -1), {}}};
  factors.insert(factors.end(), design.factors().begin() + members_, design.factors().end());
  rows.design = {design.rows(),
                 layout_.coefficients,
                 layout_.intercept,
                 design.dense(),
                 std::move(factors),
                 design.contrasts(),
                 {},
                 design.splines(),
                 false};
  return rows;
}

// An inspection must see the rows as they are. So must a direction in which two members could
// cancel, to tell that from rounding.
bool FusedFactors::can_answer(const State& state, const queries::Derivatives& query) const {
  const Index first = layout_.factors[0].first, count = layout_.factors[members_].first - first;
  return !query.inspect && query.jeffreys.strength == 0 &&
         (state.directions.cols() == 0 || state.directions.middleRows(first, count).isZero(0));
}

Matrix FusedFactors::to_fused(const Matrix& by_slot) const {
  Matrix out = Matrix::Zero(std::ssize(sources_), by_slot.cols());
  for (Index slot = 0; slot < out.rows() && out.cols() > 0; ++slot) {
    for (const Index source : sources_[slot]) out.row(slot) += by_slot.row(source);
  }
  return out;
}

Vector FusedFactors::from_fused(const Vector& sums) const {
  Vector out = Vector::Zero(sums.size() > 0 ? layout_.slots() : 0);
  for (Index slot = 0; slot < sums.size(); ++slot) {
    for (const Index source : sources_[slot]) out[source] += sums[slot];
  }
  return out;
}

Information FusedFactors::from_fused(const Information& sums) const {
  if (sums.empty()) return {};
  Information out(layout_);
  for (Index j = 0; j < sums.head(); ++j) {
    for (Index i = 0; i <= j; ++i) {
      const double value = sums.column(j)[i];
      if (value == 0) continue;
      for (const Index a : sources_[i]) {
        for (const Index b : sources_[j]) {
          if (i < j || a <= b) out.column(std::max(a, b))[std::min(a, b)] += value;
        }
      }
    }
  }
  std::vector<std::pair<Index, Index>> moves;
  for (Index i = 0; i < sums.head(); ++i) {
    for (const Index a : sources_[i]) moves.emplace_back(i, a);
  }
  moves.emplace_back(sums.head(), out.head());  // the diagonal
  for (Index level = 0; level < sums.tail(); ++level) {
    const double* from = sums.column(sums.head() + level);
    double* to = out.column(out.head() + level);
    for (const auto& [i, a] : moves) to[a] += from[i];
  }
  return out;
}

statistics::Derivatives FusedFactors::answer(const State& state,
                                             const queries::Derivatives& query) {
  const State fused{state.likelihood, state.standardization, to_fused(state.coefficients),
                    to_fused(state.directions)};
  statistics::Derivatives out = fleetglm::answer(sweep_, fused, query);
  out.score = from_fused(out.score);
  out.diagonal = from_fused(out.diagonal);
  out.information = from_fused(out.information);
  return out;
}

}  // namespace fleetglm
