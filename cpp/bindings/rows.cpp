// Blocks of rows, and the evaluator for rows that Python fetches.
#include <bit>
#include <numeric>

#include "bindings/bindings.hpp"
#include "pass/checksum.hpp"
#include "pass/digest.hpp"
#include "pass/memory_evaluator.hpp"
#include "pass/scan.hpp"

namespace fleetglm::bindings {
namespace {

Element element_of(const py::dtype& type) {
  const Index bytes = type.itemsize();
  // MATLAB and HDF5 readers spell the native order out.
  constexpr char native = std::endian::native == std::endian::little ? '<' : '>';
  const char order = type.byteorder();
  const char kind = order == '=' || order == '|' || order == native ? type.kind() : 0;
  if (kind == 'f' && bytes == 8) return Element::float64;
  if (kind == 'f' && bytes == 4) return Element::float32;
  if (kind == 'i' && bytes == 8) return Element::int64;
  if (kind == 'i' && bytes == 4) return Element::int32;
  if (kind == 'i' && bytes == 2) return Element::int16;
  if (kind == 'i' && bytes == 1) return Element::int8;
  if ((kind == 'u' || kind == 'b') && bytes == 1) return Element::uint8;
  throw py::type_error("the core cannot read an array of " + std::string(py::str(type)));
}

// Reads fleetglm._design's named tuples by position, and keeps their arrays alive.
class BlockBuilder {
 public:
  explicit BlockBuilder(const py::tuple& design)
      : design_(design), rows_(design[0].cast<Index>()) {}

  Design design() {
    std::vector<DenseColumns> dense;
    for (const py::handle item : design_[3]) {
      const auto part = item.cast<py::tuple>();
      dense.push_back(view(part[1]));
      dense.back().position = part[0].cast<Index>();
    }
    std::vector<FactorColumns> factors;
    for (const py::handle item : design_[4]) {
      const auto part = item.cast<py::tuple>();
      const auto positions =
          part[1].cast<py::array_t<Index, py::array::c_style | py::array::forcecast>>();
      factors.push_back({required_column(part[0]),
                         {positions.data(), positions.data() + positions.size()},
                         column(part[2]),
                         grouping_number(part[3]),
                         part[4].cast<bool>(),
                         part[5].cast<bool>()});
    }
    std::vector<ContrastColumns> contrasts;
    for (const py::handle item : design_[5]) {
      const auto part = item.cast<py::tuple>();
      contrasts.push_back({part[0].cast<Index>(), required_column(part[1]),
                           to_matrix(part[2].cast<Floats>()), column(part[3])});
    }
    SparseColumns sparse;
    if (!design_[6].is_none()) sparse = read_sparse(design_[6].cast<py::tuple>(), factors.empty());
    Design out{rows_,
               design_[1].cast<Index>(),
               design_[2].cast<bool>(),
               std::move(dense),
               std::move(factors),
               std::move(contrasts),
               std::move(sparse),
               read_splines()};
    out.owners = design_[8].cast<std::vector<Index>>();
    return out;
  }

  std::vector<SplineColumns> read_splines() {
    std::vector<SplineColumns> splines;
    for (const py::handle item : design_[7]) {
      const auto part = item.cast<py::tuple>();
      splines.push_back({part[0].cast<Index>(),
                         {},
                         part[3].cast<Index>(),
                         to_vector(part[4].cast<Floats>()),
                         column(part[5])});
      const auto values = part[1].cast<py::tuple>(), margins = part[2].cast<py::tuple>();
      for (std::size_t k = 0; k < margins.size(); ++k) {
        const auto margin = margins[k].cast<py::tuple>();
        splines.back().margins.push_back({required_column(values[k]),
                                          to_vector(margin[0].cast<Floats>()),
                                          to_matrix(margin[1].cast<Floats>())});
      }
    }
    return splines;
  }

  Column column(py::handle array) { return array.is_none() ? Column{} : required_column(array); }

  std::vector<py::object> owners;

  DenseColumns view(py::handle array) { return view(array, rows_); }

 private:
  DenseColumns view(py::handle array, Index rows) {
    if (!py::isinstance<py::array>(array)) throw py::type_error("expected a NumPy array");
    owners.push_back(py::reinterpret_borrow<py::object>(array));
    return view_of(py::reinterpret_borrow<py::array>(array), rows);
  }

  SparseColumns read_sparse(const py::tuple& part, bool allowed) {
    const Index count = part[1].cast<Index>();
    if (!allowed || count < 0) throw py::value_error("sparse columns cannot stand beside factors");
    SparseColumns out;
    out.positions.resize(count);
    std::iota(out.positions.begin(), out.positions.end(), part[0].cast<Index>());
    out.entries = static_cast<Index>(py::len(part[4]));
    out.starts = view(part[2], rows_ + 1).first;
    out.indices = view(part[3], out.entries).first;
    out.values = view(part[4], out.entries).first;
    return out;
  }

  Index grouping_number(py::handle name) {
    if (name.is_none()) return -1;
    const auto known =
        std::ranges::find_if(groupings_, [&](py::handle x) { return x.equal(name); });
    if (known != groupings_.end()) return known - groupings_.begin();
    groupings_.push_back(name);
    return std::ssize(groupings_) - 1;
  }

  Column required_column(py::handle array) {
    const DenseColumns columns = view(array);
    if (columns.count != 1) throw py::value_error("expected one column");
    return columns.first;
  }

  const py::tuple& design_;
  Index rows_;
  std::vector<py::handle> groupings_;
};

// Statistics is a variant, which pybind11 would unpack.
struct Answer {
  Statistics statistics;

  template <class Archive>
  void fields(Archive& archive) {
    archive(statistics);
  }
};

// What Python knows as an Evaluator.
struct Fetcher {
  py::object sample;
  py::function answer;
  py::object cells;  // an Answer, or None
};

class FetchingEvaluator final : public Evaluator {
 public:
  FetchingEvaluator(const Fetcher& fetcher, int threads, const families::Any& family)
      : fetcher_(fetcher),
        sample_({&fetcher.sample.cast<const Block&>().rows}, threads, watch_signals(), family) {}

  const Layout& layout() const override { return sample_.layout(); }
  Standardization standardization() override { return sample_.standardization(); }
  Evaluator* sample(const Likelihood&) override { return &sample_; }
  // Fetching the rows outweighs anything that is done with them.
  double information_cost() const override { return 1; }
  bool fetches_rows() const override { return true; }
  Index size() const override { return std::numeric_limits<Index>::max(); }
  void check_interrupt() const override { sample_.check_interrupt(); }
  void share_out(Index count, const std::function<void(Index)>& task) const override {
    sample_.share_out(count, task);
  }

  Statistics evaluate(const State& state, const queries::Any& query) override {
    return std::move(evaluate_all({{state, query}})[0]);
  }

  std::vector<Statistics> evaluate_all(const std::vector<Request>& requests) override {
    const py::gil_scoped_acquire gil;
    if (requests.size() == 1 && !fetcher_.cells.is_none()) {
      const Statistics& known = fetcher_.cells.cast<const Answer&>().statistics;
      const auto* wanted = std::get_if<queries::Cells>(&requests[0].query);
      if (wanted && wanted->rule == std::get<statistics::Cells>(known).rule) return {known};
    }
    std::vector<Statistics> out;
    for (const py::handle item : fetcher_.answer(py::cast(requests, py::return_value_policy::copy)))
      out.push_back(item.cast<const Answer&>().statistics);
    if (out.size() != requests.size()) throw py::value_error("expected an answer to each request");
    return out;
  }

  std::optional<queries::Cells> plan_cells(const Likelihood& likelihood,
                                           bool keep_responses) override {
    return sample_.plan_cells_of(size(), likelihood, keep_responses);
  }
  std::unique_ptr<CollapsedRows> cells_as_rows(const statistics::Cells& cells,
                                               const Likelihood& likelihood) override {
    return sample_.cells_as_rows(cells, likelihood);
  }

 private:
  const Fetcher& fetcher_;
  MemoryEvaluator sample_;
};

Block make_block(const py::tuple& design, py::handle response, py::handle weights,
                 py::handle frequencies, py::handle trials, py::handle offset, py::handle keep) {
  BlockBuilder builder(design);
  const DenseColumns responses = response.is_none() ? DenseColumns{} : builder.view(response);
  if (responses.count == 0) throw py::value_error("the response has no columns");
  const bool counts = responses.count > 1;
  Rows rows{builder.design(),        counts ? Column{} : responses.first,
            builder.column(weights), builder.column(frequencies),
            builder.column(trials),  builder.column(offset),
            builder.column(keep),    counts ? responses : DenseColumns{}};
  return {std::move(rows), std::move(builder.owners)};
}

std::uint64_t digest_array(py::handle given, int threads) {
  constexpr Index kBytesWorthReleasing = 1 << 16;
  if (!py::isinstance<py::array>(given)) throw py::type_error("expected a NumPy array or None");
  const auto array = py::reinterpret_borrow<py::array>(given);
  const py::dtype type = array.dtype();
  const Index bytes = type.itemsize();
  if (std::string_view("biufcmM").find(type.kind()) == std::string_view::npos ||
      (bytes > 4 && bytes % 8 != 0)) {
    throw py::type_error("cannot digest an array of " + std::string(py::str(type)));
  }
  if (array.ndim() < 1 || array.ndim() > 2) throw py::value_error("expected a vector or matrix");
  const bool matrix = array.ndim() == 2;
  const RawArray raw{static_cast<const std::byte*>(array.data()),
                     bytes,
                     array.shape(0),
                     array.strides(0),
                     matrix ? array.shape(1) : 1,
                     matrix ? array.strides(1) : 0};
  std::optional<py::gil_scoped_release> released;
  if (raw.rows * raw.columns * bytes > kBytesWorthReleasing) released.emplace();
  return digest(raw, threads) + type.kind();
}

std::uint64_t digest_arrays(const py::args& arrays, int threads) {
  std::uint64_t hash = 0;
  for (const py::handle array : arrays) {
    hash = scramble(hash + 1) + (array.is_none() ? 0 : digest_array(array, threads));
  }
  return hash;
}

std::uint64_t checksum(const std::vector<py::array>& arrays, const py::list& copies) {
  const Index rows = arrays.empty() ? 0 : static_cast<Index>(py::len(arrays[0]));
  std::vector<CheckedColumn> columns;
  for (std::size_t j = 0; j < arrays.size(); ++j) {
    if (arrays[j].ndim() != 1) throw py::value_error("expected vectors");
    columns.push_back({view_of(arrays[j], rows).first});
    if (copies[j].is_none()) continue;
    if (!py::isinstance<py::array>(copies[j])) throw py::type_error("expected a NumPy array");
    auto copy = py::reinterpret_borrow<py::array>(copies[j]);
    if (copy.nbytes() != arrays[j].nbytes() || !(copy.flags() & py::array::c_style)) {
      throw py::value_error("a copy must be contiguous, and as large as its column");
    }
    columns.back().copy = static_cast<std::byte*>(copy.mutable_data());
  }
  const py::gil_scoped_release released;
  return checksum_rows(columns, rows);
}

py::tuple scan(const py::array& values) {
  const Index rows = values.ndim() > 0 ? values.shape(0) : 0;
  const DenseColumns columns = view_of(values, rows);
  ValueSummary found;
  {
    const py::gil_scoped_release released;
    found = scan_values(columns, rows);
  }
  return py::make_tuple(found.range.low, found.range.high, found.missing, found.whole);
}

}  // namespace

DenseColumns view_of(const py::array& array, Index rows) {
  if (array.ndim() < 1 || array.ndim() > 2 || array.shape(0) != rows) {
    throw py::value_error("expected a vector or matrix with one row for each of the design's");
  }
  if (!(array.flags() & py::detail::npy_api::NPY_ARRAY_ALIGNED_)) {
    throw py::type_error("the core cannot read an array that is not aligned");
  }
  const bool matrix = array.ndim() == 2;
  return {
      0,
      {static_cast<const std::byte*>(array.data()), array.strides(0), element_of(array.dtype())},
      matrix ? array.shape(1) : 1,
      matrix ? array.strides(1) : 0};
}

std::unique_ptr<Evaluator> evaluator_for(py::handle rows, int threads, const Family* family) {
  const families::Any trait = family ? family->trait : families::Any{};
  if (!py::isinstance<Block>(rows)) {
    const auto& fetcher = rows.cast<const Fetcher&>();
    if (family) fetcher.sample.cast<const Block&>().rows.check_suits(trait);
    return std::make_unique<FetchingEvaluator>(fetcher, threads, trait);
  }
  const Rows& held = rows.cast<const Block&>().rows;
  if (family) held.check_suits(trait);
  return std::make_unique<MemoryEvaluator>(RowSource{&held}, threads, watch_signals(), trait);
}

void bind_rows(py::module_& module) {
  using namespace py::literals;
  module.def("checksum", checksum, "columns"_a, "copies"_a);
  module.def(
      "sum_is_finite",
      [](const py::array_t<double, py::array::c_style>& values) {
        const py::gil_scoped_release released;
        return sum_is_finite(values.data(), values.size());
      },
      "values"_a.noconvert());
  module.def("digest", digest_arrays, "threads"_a = 0);
  module.def("scan", scan, "values"_a.noconvert());
  py::class_<Request>(module, "Request", py::module_local()).def(pickled_as_bytes<Request>());
  py::class_<Answer>(module, "Statistics", py::module_local())
      .def("merge",
           [](Answer& self, const Answer& later) { merge(self.statistics, later.statistics); })
      .def_property_readonly("overflowed",
                             [](const Answer& self) {
                               const auto* cells = std::get_if<statistics::Cells>(&self.statistics);
                               return cells && cells->table.overflowed();
                             })
      .def(pickled_as_bytes<Answer>());
  py::class_<Block>(module, "Block", py::module_local())
      .def(py::init(&make_block), "design"_a, "response"_a = py::none(), "weights"_a = py::none(),
           "frequencies"_a = py::none(), "trials"_a = py::none(), "offset"_a = py::none(),
           "keep"_a = py::none())
      .def(
          "evaluate",
          [](const Block& self, const Request& request, int threads) {
            MemoryEvaluator rows({&self.rows}, threads, watch_signals(),
                                 request.state.likelihood.family);
            return Answer{rows.evaluate(request.state, request.query)};
          },
          "request"_a, "threads"_a = 0, py::call_guard<py::gil_scoped_release>());
  py::class_<Fetcher>(module, "Evaluator", py::module_local())
      .def(py::init<py::object, py::function, py::object>(), "sample"_a, "answer"_a,
           "cells"_a = py::none());
}

}  // namespace fleetglm::bindings
