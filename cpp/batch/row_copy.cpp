#include "batch/row_copy.hpp"

#include "design/simd.hpp"

namespace fleetglm {

Index RowCopy::width(const Rows& rows) {
  const Design& design = rows.design;
  if (design.layout().sparse > 0 || !design.splines().empty() || rows.class_counts.first) return 0;
  Index count = 0;
  for (const DenseColumns& part : design.dense()) count += part.count;
  for (const ContrastColumns& part : design.contrasts()) count += part.multiplier ? 2 : 1;
  for (const FactorColumns& part : design.factors()) count += part.multiplier ? 2 : 1;
  for (const Column& column :
       {rows.response, rows.weights, rows.frequencies, rows.trials, rows.offset}) {
    if (column) ++count;
  }
  return count;
}

RowCopy::RowCopy(const Rows& from, Index capacity)
    : width_(width(from)),
      values_(width_ * std::max<Index>(capacity, 1)),
      rows_{from.design.viewing(std::max<Index>(capacity, 1),
                                [this](Column x, Index) { return add(x); }),
            add(from.response),
            add(from.weights),
            add(from.frequencies),
            add(from.trials),
            add(from.offset)} {}

Column RowCopy::add(Column source) {
  if (!source) return {};
  Column copy = Column::of(values_.data() + sources_.size());
  copy.stride *= width_;
  sources_.push_back(source);
  return copy;
}

void RowCopy::fill(const RowList& list, const Index* places) {
  constexpr Index kRowsAhead = 12;
  const Index count = list.count, width = width_;
  const Column* sources = sources_.data();
  for (Index i = 0; i < count; ++i) {
    simd::prefetch(&values_[(places[std::min(i + kRowsAhead, count - 1)] + 1) * width - 1]);
    double* out = &values_[places[i] * width];
    const Index row = list.rows[i];
    for (Index j = 0; j < width; ++j) {
      const Column& source = sources[j];
      out[j] = source.element == Element::float64 ? *source.address<double>(row) : source[row];
    }
  }
}

}  // namespace fleetglm
