#include "design/design.hpp"

#include <numeric>
#include <tuple>

namespace fleetglm {
namespace {

void check_each_coefficient_once(const Layout& layout) {
  std::vector<int> uses(layout.coefficients);
  bool valid = layout.slots() < (1 << 30);
  for (const Index position : layout.positions) {
    if (position >= layout.coefficients) valid = false;
    if (valid && position >= 0) ++uses[position];
  }
  if (!valid || std::count(uses.begin(), uses.end(), 1) != layout.coefficients) {
    throw std::invalid_argument("the design must give each coefficient exactly one column");
  }
}

// The head's and then the tail's, each with the smallest first. Says in `layout` what the tail is.
std::vector<Index> order_factors(const std::vector<FactorColumns>& factors, Layout& layout) {
  const auto rank = [&](Index source) {
    const FactorColumns& factor = factors[source];
    return std::tuple(factor.absorbed, factor.in_block, factor.positions.size(),
                      factor.absorbed * factor.grouping);
  };
  std::vector<Index> order(factors.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, rank);
  layout.tail_factors = std::ranges::count(factors, true, &FactorColumns::absorbed);
  layout.absorbed = layout.tail_factors > 0;
  if (layout.absorbed || factors.empty()) return order;
  const auto first_of_block =
      std::ranges::find_if(order, [&](Index k) { return factors[k].in_block; });
  layout.tail_factors = std::max<Index>(1, order.end() - first_of_block);
  for (auto member = first_of_block; member != order.end(); ++member) {
    const FactorColumns &own = factors[*member], &last = factors[order.back()];
    if (own.grouping != last.grouping || own.positions.size() != last.positions.size())
      throw std::invalid_argument("a block must be of one grouping");
  }
  return order;
}

}  // namespace

Design::Design(Index rows, Index coefficients, bool intercept, std::vector<DenseColumns> dense,
               std::vector<FactorColumns> factors, std::vector<ContrastColumns> contrasts,
               SparseColumns sparse, std::vector<SplineColumns> splines, bool whole)
    : rows_(rows),
      dense_(std::move(dense)),
      contrasts_(std::move(contrasts)),
      splines_(std::move(splines)),
      sparse_(std::move(sparse)) {
  layout_.intercept = intercept;
  layout_.coefficients = coefficients;
  std::vector<Index>& positions = layout_.positions;
  const auto append = [&](Index first, Index count) {
    for (Index j = 0; j < count; ++j) positions.push_back(first + j);
  };
  if (intercept) append(0, 1);
  for (const auto& part : dense_) append(part.position, part.count);
  for (const auto& part : contrasts_) append(part.position, part.table.cols());
  stored_columns_ = layout_.slots();
  for (const auto& part : splines_) part.check(), append(part.position, part.width());
  layout_.dense = layout_.slots();
  positions.resize(layout_.padded_dense(), -1);
  positions.insert(positions.end(), sparse_.positions.begin(), sparse_.positions.end());
  layout_.sparse = std::ssize(sparse_.positions);
  layout_.sparse_per_row = static_cast<double>(sparse_.entries) / std::max<Index>(rows, 1);

  for (const Index source : order_factors(factors, layout_)) {
    FactorColumns& factor = factors[source];
    const bool follows = layout_.factor_count() > std::ssize(factors) - layout_.tail_factors &&
                         factor.grouping >= 0 && factor.grouping == factors_.back().grouping;
    layout_.factors.push_back({layout_.slots(), std::ssize(factor.positions), !factor.multiplier,
                               source, follows ? layout_.factors.back().member + 1 : 0});
    positions.insert(positions.end(), factor.positions.begin(), factor.positions.end());
    factors_.push_back(std::move(factor));
  }
  if (whole) check_each_coefficient_once(layout_);
}

Design Design::viewing(Index rows, const std::function<Column(Column, Index)>& replace) const {
  Design out = *this;
  out.rows_ = rows;
  out.dense_.clear();
  for (const DenseColumns& part : dense_) {
    for (Index j = 0; j < part.count; ++j) {
      const Column column = replace(part.column(j), 0);
      const Index bytes = element_bytes(column.element);
      DenseColumns* last = out.dense_.empty() ? nullptr : &out.dense_.back();
      // Values that lie side by side in their row are read together.
      if (last && last->position + last->count == part.position + j && column.stride > bytes &&
          column.stride == last->first.stride && column.element == last->first.element &&
          column.data == last->column(last->count).data) {
        ++last->count;
      } else {
        out.dense_.push_back({part.position + j, column, 1, bytes});
      }
    }
  }
  const auto swap = [&](Column& column, Index levels = 0) {
    if (column) column = replace(column, levels);
  };
  for (ContrastColumns& part : out.contrasts_)
    swap(part.codes, part.table.rows()), swap(part.multiplier);
  for (SplineColumns& part : out.splines_) {
    for (SplineMargin& margin : part.margins) swap(margin.x);
    swap(part.multiplier);
  }
  for (FactorColumns& part : out.factors_)
    swap(part.codes, std::ssize(part.positions)), swap(part.multiplier);
  return out;
}

}  // namespace fleetglm
