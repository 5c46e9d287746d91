#include "design/design.hpp"

#include <numeric>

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

}  // namespace

Design::Design(Index rows, Index coefficients, bool intercept, std::vector<DenseColumns> dense,
               std::vector<FactorColumns> factors, std::vector<ContrastColumns> contrasts,
               SparseColumns sparse, bool whole)
    : rows_(rows),
      dense_(std::move(dense)),
      contrasts_(std::move(contrasts)),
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
  layout_.dense = layout_.slots();
  positions.resize(layout_.padded_dense(), -1);
  positions.insert(positions.end(), sparse_.positions.begin(), sparse_.positions.end());
  layout_.sparse = std::ssize(sparse_.positions);
  layout_.sparse_per_row = static_cast<double>(sparse_.entries) / std::max<Index>(rows, 1);

  std::vector<Index> order(factors.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](Index a, Index b) {
    return factors[a].positions.size() < factors[b].positions.size();
  });
  for (const Index source : order) {
    FactorColumns& factor = factors[source];
    layout_.factors.push_back(
        {layout_.slots(), static_cast<Index>(factor.positions.size()), !factor.multiplier, source});
    positions.insert(positions.end(), factor.positions.begin(), factor.positions.end());
    factors_.push_back(std::move(factor));
  }
  if (whole) check_each_coefficient_once(layout_);
}

}  // namespace fleetglm
