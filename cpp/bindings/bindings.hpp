// What the binding files share. This folder is the only one that includes Python.
#pragma once

#include <pybind11/numpy.h>
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include "pass/rows.hpp"
#include "solver/fit.hpp"
#include "statistics/archive.hpp"
#include "statistics/evaluator.hpp"

namespace fleetglm::bindings {

namespace py = pybind11;

// Traits are wrapped, because pybind11 would unpack a bare variant.
struct Family {
  families::Any trait;
};

struct Link {
  links::Any trait;
};

// Throws ValueError for a pair that does not go together.
Likelihood likelihood_of(const Family& family, const Link& link);

// Rows in memory, with the arrays that they view.
struct Block {
  Rows rows;
  std::vector<py::object> owners;
};

// A vector or matrix of `rows` rows, in place. Throws TypeError for an array the core cannot read.
DenseColumns view_of(const py::array& array, Index rows);

// Small arrays of doubles are copied in.
using Floats = py::array_t<double, py::array::f_style | py::array::forcecast>;
Vector to_vector(const Floats& array);
Matrix to_matrix(const Floats& array);

// Copies, if `owner` is null; otherwise views memory that it keeps alive.
py::array to_array(const Vector& values, py::handle owner = {});
py::array to_array(const Matrix& values, py::handle owner = {});

// Raises what Python's signal handlers raise. Call the result without the GIL.
InterruptCheck watch_signals();

// For a Block or an Evaluator, which must outlive the result. Use the result without the GIL.
// With no family, it serves operations on the design.
std::unique_ptr<Evaluator> evaluator_for(py::handle rows, int threads,
                                         const Family* family = nullptr);

// Runs work(evaluator) without the GIL.
template <class Work>
auto with_rows(py::handle rows, const Family& family, int threads, Work work) {
  const std::unique_ptr<Evaluator> evaluator = evaluator_for(rows, threads, &family);
  const py::gil_scoped_release released;
  return work(*evaluator);
}

FitOptions make_options(bool estimate_theta, py::handle start, py::handle held, double tol,
                        int max_iter, py::handle penalty, std::string_view solver, bool plain);

template <class T>
auto pickled_as_bytes() {
  return py::pickle([](const T& value) { return py::bytes(to_bytes(value)); },
                    [](const py::bytes& bytes) { return from_bytes<T>(bytes); });
}

void bind_traits(py::module_& module);
void bind_rows(py::module_& module);
void bind_penalized(py::module_& module);
void bind_solver(py::module_& module);
void bind_per_row(py::module_& module);
void bind_inference(py::module_& module);
void bind_effects(py::module_& module);
void bind_composite(py::module_& module);
void bind_marginal(py::module_& module);
void bind_sufficient(py::module_& module);

}  // namespace fleetglm::bindings
