#include "pass/column_subset.hpp"

#include <numeric>

#include "pass/parallel.hpp"

namespace fleetglm {
namespace {

constexpr Index kMostCachedValues = 1 << 23;

}  // namespace

void ColumnCache::make_contiguous(std::vector<DenseColumns>& columns, Index rows) {
  std::vector<std::pair<Column, double*>> fresh;
  for (DenseColumns& part : columns) {
    if (part.first.stride == element_bytes(part.first.element)) continue;
    auto copy = copies_.find(part.position);
    if (copy == copies_.end()) {
      if ((std::ssize(copies_) + 1) * rows > kMostCachedValues) continue;
      copy = copies_.emplace(part.position, Vector(rows)).first;
      fresh.emplace_back(part.first, copy->second.data());
    }
    part.first = Column::of(copy->second.data());
  }
  if (fresh.empty()) return;
  // A few rows at a time, whose pages the processor then remembers from one column to the next.
  parallel_for((rows + kBlockRows - 1) / kBlockRows, threads_, [&](Index task, int) {
    RowList list;
    const Index first = task * kBlockRows;
    list.count = std::min(kBlockRows, rows - first);
    std::iota(list.rows, list.rows + list.count, first);
    for (const auto& [column, copy] : fresh) column.read(list, copy + first);
  });
}

ColumnSubset::ColumnSubset(const Rows& all, const Mask& wanted, ColumnCache& cache)
    : rows_{choose(all.design, wanted, cache),
            all.response,
            all.weights,
            all.frequencies,
            all.trials,
            all.offset,
            all.keep} {}

Design ColumnSubset::choose(const Design& all, const Mask& wanted, ColumnCache& cache) {
  std::vector<DenseColumns> dense;
  for (const DenseColumns& part : all.dense()) {
    for (Index j = 0; j < part.count; ++j) {
      const Index position = part.position + j;
      if (wanted[position]) dense.push_back({position, part.column(j)});
    }
  }
  cache.make_contiguous(dense, all.rows());
  std::vector<FactorColumns> factors(all.factors().size());
  for (std::size_t t = 0; t < factors.size(); ++t)
    factors[all.layout().factors[t].source] = all.factors()[t];
  return {all.rows(),
          all.layout().coefficients,
          all.layout().intercept,
          std::move(dense),
          std::move(factors),
          all.contrasts(),
          choose_sparse(all, wanted),
          all.splines(),
          false};
}

SparseColumns ColumnSubset::choose_sparse(const Design& all, const Mask& wanted) {
  const SparseColumns& sparse = all.sparse();
  SparseColumns out;
  std::vector<std::int32_t> renumbered;
  for (const Index position : sparse.positions) {
    renumbered.push_back(wanted[position] ? static_cast<std::int32_t>(out.positions.size()) : -1);
    if (wanted[position]) out.positions.push_back(position);
  }
  if (out.positions.empty()) return out;

  starts_.push_back(0);
  SparseRows row;
  for (Index i = 0; i < all.rows(); ++i) {
    row.clear();
    row.append(sparse, i, 0);
    for (std::size_t k = 0; k < row.size(); ++k) {
      if (renumbered[row.slots[k]] < 0) continue;
      indices_.push_back(renumbered[row.slots[k]]);
      values_.push_back(row.values[k]);
    }
    starts_.push_back(std::ssize(values_));
  }
  out.starts = {reinterpret_cast<const std::byte*>(starts_.data()), 8, Element::int64};
  out.indices = {reinterpret_cast<const std::byte*>(indices_.data()), 4, Element::int32};
  out.values = Column::of(values_.data());
  out.entries = std::ssize(values_);
  return out;
}

}  // namespace fleetglm
