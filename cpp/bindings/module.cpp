#include <chrono>

#include "bindings/bindings.hpp"
#include "pass/parallel.hpp"
#include "solver/maximizer.hpp"

namespace fleetglm::bindings {

Vector to_vector(const Floats& array) {
  if (array.ndim() != 1) throw py::value_error("expected a vector");
  return Eigen::Map<const Vector>(array.data(), array.size());
}

Matrix to_matrix(const Floats& array) {
  if (array.ndim() != 2) throw py::value_error("expected a matrix");
  return Eigen::Map<const Matrix>(array.data(), array.shape(0), array.shape(1));
}

py::array to_array(const Vector& values, py::handle owner) {
  return Floats(values.size(), values.data(), owner);
}

py::array to_array(const Matrix& values, py::handle owner) {
  return Floats({values.rows(), values.cols()}, values.data(), owner);
}

InterruptCheck watch_signals() {
  using Clock = std::chrono::steady_clock;
  // Taking the GIL can mean waiting for another thread, so it is done only now and then.
  return [last = Clock::now()]() mutable {
    if (Clock::now() - last < std::chrono::milliseconds(50)) return;
    const py::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    last = Clock::now();
  };
}

}  // namespace fleetglm::bindings

PYBIND11_MODULE(FLEETGLM_MODULE, module) {
  using namespace fleetglm;
  namespace py = pybind11;
  make_fork_safe();
  module.attr("isa") = FLEETGLM_ISA;
  module.attr("openmp") = has_openmp();
#ifdef FLEETGLM_OPENMP_NOT_FOUND
  module.attr("_openmp_not_found") = true;
#endif
  module.def("default_threads", default_threads);
  py::register_local_exception<NonFiniteError>(module, "NonFiniteError", PyExc_ValueError);
  py::register_local_exception<NoValidStartError>(module, "NoValidStartError", PyExc_ValueError);
  py::register_local_exception<TooLargeError>(module, "TooLargeError", PyExc_ValueError);
  bindings::bind_traits(module);
  bindings::bind_rows(module);
  bindings::bind_penalized(module);
  bindings::bind_solver(module);
  bindings::bind_per_row(module);
  bindings::bind_inference(module);
  bindings::bind_effects(module);
  bindings::bind_marginal(module);
  bindings::bind_composite(module);
  bindings::bind_sufficient(module);
}
