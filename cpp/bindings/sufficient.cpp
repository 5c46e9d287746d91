// Cells and sparse entries cross as matrices, with a row for each and a column for each field.
#include "pass/sufficient.hpp"

#include "bindings/bindings.hpp"

namespace fleetglm::bindings {
namespace {

using sufficient::Cell;
using sufficient::Entries;

Matrix to_records(const Floats& array, Index fields) {
  if (array.ndim() != 2 || array.shape(1) != fields) throw py::value_error("wrong number of sums");
  return to_matrix(array);
}

Entries to_entries(const Floats& array) {
  const Matrix m = to_records(array, 4);
  if (!(m.leftCols(2).array() >= 0 && m.leftCols(2).array() < 1 << 30).all()) {
    throw py::value_error("an entry lies outside its matrix");
  }
  Entries out(m.rows());
  for (Index i = 0; i < m.rows(); ++i) {
    out[i] = {static_cast<Index>(m(i, 0)), static_cast<Index>(m(i, 1)), m(i, 2), m(i, 3)};
  }
  return out;
}

py::array from_entries(const Entries& entries) {
  Matrix m(entries.size(), 4);
  for (Index i = 0; const auto& [row, column, high, low] : entries) {
    m.row(i++) << static_cast<double>(row), static_cast<double>(column), high, low;
  }
  return to_array(m);
}

py::array from_cells(const std::vector<Cell>& cells) {
  Matrix m(cells.size(), 5);
  for (Index i = 0; const Cell& cell : cells) {
    m.row(i++) << cell.observations, cell.weight, cell.mean, cell.squares, cell.deviance;
  }
  return to_array(m);
}

template <class Work>
auto without_gil(Work work) {
  const py::gil_scoped_release released;
  return work();
}

py::tuple row_totals(const Block& block, const Family& family) {
  const auto found = without_gil([&] { return sufficient::totals(block.rows, family.trait); });
  return py::make_tuple(found.observations, found.weight, found.saturated);
}

py::array cell_sums(const Block& block, const py::array& cell_of, Index count, const Family& family,
                    double power) {
  const Column cells = view_of(cell_of, block.rows.design.rows()).first;
  return from_cells(without_gil(
      [&] { return sufficient::sum_cells(block.rows, cells, count, family.trait, power); }));
}

py::array pool_cells(const Floats& sums, const Floats& cell_of, Index count, const Family& family) {
  const Matrix m = to_records(sums, 5);
  const Vector target = to_vector(cell_of);
  if (target.size() != m.rows()) throw py::value_error("expected a cell for each row of sums");
  std::vector<Cell> cells(count);
  for (Index i = 0; i < m.rows(); ++i) {
    Cell& cell = cells.at(static_cast<Index>(target[i]));
    cell.merge({m(i, 0), m(i, 1), m(i, 2), m(i, 3), m(i, 4)}, family.trait);
  }
  return from_cells(cells);
}

py::array block_products(const Block& block) {
  const InterruptCheck check = watch_signals();
  return from_entries(without_gil([&] { return sufficient::cross_products(block.rows, check); }));
}

py::tuple products_root(const Floats& products, Index levels, const Floats& centred) {
  const Entries entries = to_entries(products);
  const Mask mask = to_vector(centred).array() != 0;
  const InterruptCheck check = watch_signals();
  const auto found =
      without_gil([&] { return sufficient::root(entries, mask.size(), levels, mask, check); });
  return py::make_tuple(to_array(found.levels), to_array(found.head), to_array(found.shift));
}

}  // namespace

void bind_sufficient(py::module_& module) {
  module.def("row_totals", row_totals);
  module.def("cell_sums", cell_sums);
  module.def("pool_cells", pool_cells);
  module.def("sum_products", block_products);
  module.def("combine_products", [](const Floats& products) {
    return from_entries(sufficient::combine(to_entries(products)));
  });
  module.def("transform_products", [](const Floats& products, const Floats& t) {
    return from_entries(sufficient::transform(to_entries(products), to_entries(t)));
  });
  module.def("products_root", products_root);
}

}  // namespace fleetglm::bindings
