#include "pass/contrast_levels.hpp"

#include "pass/reducers.hpp"

namespace fleetglm {
namespace {

constexpr Index kLeastColumnsPerContrast = 16;
constexpr Index kLeastRowsPerLevelSlot = 8;

Index contrast_columns(const Design& design) {
  Index count = 0;
  for (const ContrastColumns& part : design.contrasts()) count += part.table.cols();
  return count;
}

// The contrasts come after the factors, in the list that `source` counts in.
Rows with_levels(Rows rows) {
  const Design& design = rows.design;
  std::vector<FactorColumns> factors = design.factors();
  for (const ContrastColumns& part : design.contrasts())
    factors.push_back({part.codes, std::vector<Index>(part.table.rows(), -1), part.multiplier});
  const Layout& layout = design.layout();
  rows.design = Design(design.rows(), layout.coefficients, layout.intercept, design.dense(),
                       std::move(factors), {}, {}, {}, false);
  return rows;
}

// a * M, where M has the first `count` of these sums as its columns, and `places` for their rows.
Matrix times_sums(const Matrix& a, const std::vector<SparseVector>& sums, Index count,
                  const std::vector<Index>& places) {
  Matrix out = Matrix::Zero(a.rows(), count);
  for (Index j = 0; j < count; ++j) {
    for (const auto& [slot, value] : sums[j]) out.col(j) += value * a.col(places[slot]);
  }
  return out;
}

}  // namespace

std::unique_ptr<ContrastLevels> ContrastLevels::of(Sweep& sweep) {
  const Design& design = sweep.source().rows->design;
  const Layout& layout = sweep.layout();
  const Index parts = std::ssize(design.contrasts());
  if (parts == 0 || contrast_columns(design) < kLeastColumnsPerContrast * parts ||
      sweep.source().size() < kLeastRowsPerLevelSlot * layout.head() || !design.splines().empty() ||
      layout.sparse > 0 || layout.absorbed || layout.tail_factors > 1 ||
      std::ranges::any_of(design.factors(), &FactorColumns::in_block)) {
    return nullptr;
  }
  auto found = std::make_unique<ContrastLevels>(sweep);
  return information_fits(found->sweep_.layout()) ? std::move(found) : nullptr;
}

ContrastLevels::ContrastLevels(Sweep& sweep)
    : whole_(sweep),
      layout_(sweep.layout()),
      first_(layout_.dense - contrast_columns(sweep.source().rows->design)),
      rows_(with_levels(*sweep.source().rows)),
      sweep_({&rows_, sweep.source().selection}, sweep.threads(), sweep.interrupt_check()) {}

// A direction in which contrasts could cancel must see them as they are, to tell that from
// rounding.
bool ContrastLevels::can_answer(const State& state, const queries::Derivatives& query) const {
  return query.jeffreys.strength == 0 && query.detail != Detail::diagonal &&
         (state.directions.cols() == 0 ||
          state.directions.middleRows(first_, layout_.dense - first_).isZero(0));
}

std::vector<SparseVector> ContrastLevels::combinations(
    const Standardization& standardization) const {
  std::vector<SparseVector> sums(layout_.slots());
  for (Index slot = 0; slot < first_; ++slot) sums[slot] = {{slot, 1}};
  const std::vector<ContrastColumns>& contrasts = whole_.source().rows->design.contrasts();
  std::vector<Index> firsts(sweep_.layout().factor_count());
  for (const Layout::Factor& factor : sweep_.layout().factors) firsts[factor.source] = factor.first;
  auto first = firsts.begin();
  for (const Layout::Factor& factor : layout_.factors) {
    for (Index code = 0; code < factor.levels; ++code)
      sums[factor.first + code] = {{*first + code, 1}};
    ++first;
  }
  for (Index slot = first_; const ContrastColumns& part : contrasts) {
    for (Index j = 0; j < part.table.cols(); ++j, ++slot) {
      const double scale = standardization.scale[slot], centre = standardization.centre[slot];
      if (centre != 0) sums[slot].push_back({0, -centre * scale});
      for (Index code = 0; code < part.table.rows(); ++code) {
        if (part.table(code, j) != 0)
          sums[slot].push_back({*first + code, part.table(code, j) * scale});
      }
    }
    ++first;
  }
  return sums;
}

Information ContrastLevels::combined(const Information& by_level,
                                     const std::vector<SparseVector>& sums) const {
  const Index head = layout_.head(), tail = layout_.tail();
  const auto of_tail = [&](Index level) { return sums[head + level][0].index; };
  std::vector<Index> used, places(by_level.slots());
  for (Index slot = 0; slot < by_level.slots(); ++slot) {
    places[slot] = std::ssize(used);
    if (tail == 0 || slot < of_tail(0) || slot > of_tail(tail - 1)) used.push_back(slot);
  }
  const Index count = std::ssize(used);
  Information out(layout_);
  const Matrix own = Matrix::NullaryExpr(
      count, count, [&](Index i, Index j) { return by_level(used[i], used[j]); });
  out.corner() = times_sums(times_sums(own, sums, head, places).transpose(), sums, head, places);
  for (Index level = 0; level < tail; ++level) {
    const Index slot = of_tail(level);
    double* column = out.column(head + level);
    for (Index j = 0; j < head; ++j) {
      for (const auto& [other, value] : sums[j]) column[j] += value * by_level(other, slot);
    }
    out.diagonal(head + level) = by_level.diagonal(slot);
  }
  return out;
}

statistics::Derivatives ContrastLevels::answer(const State& state,
                                               const queries::Derivatives& query) {
  const std::vector<SparseVector> sums = combinations(state.standardization);
  const auto by_level = [&](const Matrix& values) {
    Matrix out = Matrix::Zero(sweep_.layout().slots(), values.cols());
    for (Index j = 0; j < values.rows() && values.cols() > 0; ++j) {
      for (const auto& [slot, value] : sums[j]) out.row(slot) += value * values.row(j);
    }
    return out;
  };
  const State levelled{
      state.likelihood,
      {state.standardization.centre.head(first_), state.standardization.scale.head(first_)},
      by_level(state.coefficients),
      by_level(state.directions)};
  queries::Derivatives own = query;
  own.inspect = false;
  statistics::Derivatives out = fleetglm::answer(sweep_, levelled, own);
  out.score = Vector::NullaryExpr(layout_.slots(), [&](Index j) {
                double sum = 0;
                for (const auto& [slot, value] : sums[j]) sum += value * out.score[slot];
                return sum;
              }).eval();
  if (!out.information.empty()) out.information = combined(out.information, sums);
  if (query.inspect) {
    const queries::Derivatives inspecting{{}, Curvature::none, true};
    out.inspection = fleetglm::answer(whole_, state, inspecting).inspection;
  }
  return out;
}

}  // namespace fleetglm
