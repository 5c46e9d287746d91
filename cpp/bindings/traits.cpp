#include "bindings/bindings.hpp"

namespace fleetglm::bindings {
namespace {

template <class Visitor>
double visit_trait(Visitor visitor, const Link& link) {
  return std::visit(visitor, link.trait);
}

template <class Visitor>
double visit_trait(Visitor visitor, const Family& family) {
  return families::visit_scalar(visitor, family.trait);
}

// A method that broadcasts call(trait, values...) over arrays.
template <class Wrapper, class... Values, class Call>
auto broadcast(Call call) {
  return py::vectorize([call](Wrapper& self, Values... values) {
    return visit_trait([&](const auto& trait) { return call(trait, values...); }, self);
  });
}

}  // namespace

Likelihood likelihood_of(const Family& family, const Link& link) {
  const Likelihood likelihood{family.trait, link.trait};
  if (likelihood.is<families::Multinomial>() && !likelihood.uses<links::Logit>()) {
    throw std::invalid_argument("a multinomial takes only the logit link");
  }
  return likelihood;
}

void bind_traits(py::module_& module) {
  using namespace py::literals;
  const auto of_link = [](auto call) { return broadcast<Link, double>(call); };
  py::class_<Link>(module, "Link", py::module_local())
      .def(py::init([](std::string_view name, double x) { return Link{make_link(name, x)}; }),
           "name"_a, "parameter"_a = 0.0)
      .def("predictor", of_link([](auto& link, double mu) { return link.predictor(mu); }))
      .def("mean", of_link([](auto& link, double eta) { return link.mean(eta); }))
      .def("slope", of_link([](auto& link, double eta) { return link.slope(eta); }))
      .def("curvature", of_link([](auto& link, double eta) { return link.curvature(eta); }));

  const auto of_family = [](auto call) { return broadcast<Family, double>(call); };
  py::class_<Family>(module, "Family", py::module_local())
      .def(py::init([](std::string_view name, double x) { return Family{make_family(name, x)}; }),
           "name"_a, "parameter"_a = 0.0)
      .def_property_readonly(
          "predictors", [](const Family& self) { return families::predictor_count(self.trait); })
      .def("natural", of_family([](auto& family, double mu) { return family.natural(mu); }))
      .def("cumulant", of_family([](auto& family, double t) { return family.cumulant(t); }))
      .def("mean", of_family([](auto& family, double t) { return family.mean(t); }))
      .def("variance", of_family([](auto& family, double mu) { return family.variance(mu); }))
      .def("unit_deviance",
           broadcast<Family, double, double>(
               [](auto& family, double y, double mu) { return family.unit_deviance(y, mu); }))
      .def("log_density", broadcast<Family, double, double, double>(
                              [](auto& family, double y, double mu, double dispersion) {
                                return families::log_density(family, y, mu, dispersion);
                              }));
  module.def("predictor_range", [](const Family& family, const Link& link) {
    const Interval range = likelihood_of(family, link).predictors();
    return py::make_tuple(range.low, range.high);
  });
}

}  // namespace fleetglm::bindings
