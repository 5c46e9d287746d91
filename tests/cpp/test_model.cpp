// Families, links and the terms that a row adds.
#include <functional>

#include "support.hpp"

namespace fleetglm::testing {
namespace {

const std::vector<links::Any> kLinks{
    links::Identity{},       links::Log{},    links::Logit{},    links::Probit{},
    links::Cloglog{},        links::Loglog{}, links::Cauchit{},  links::Inverse{},
    links::InverseSquared{}, links::Sqrt{},   links::Power{0.3}, links::NegativeBinomial{2.5}};
const std::vector<families::Any> kFamilies{
    families::Gaussian{},  families::Binomial{},        families::Poisson{},
    families::Gamma{},     families::InverseGaussian{}, families::NegativeBinomial{2.5},
    families::Tweedie{1.4}};
constexpr double kMeans[] = {0.02, 0.3, 0.55, 0.9};

// The five-point rule.
double slope_of(const std::function<double(double)>& f, double x) {
  const double h = 1e-4 * std::abs(x);
  return (8 * (f(x + h) - f(x - h)) - f(x + 2 * h) + f(x - 2 * h)) / (12 * h);
}

// Enough rows to fill vector registers and leave some over.
RowTerms terms_at(const Likelihood& likelihood, double y, double eta) {
  RowTerms terms;
  likelihood.row_terms(Lane::Constant(11, y), Lane::Constant(11, eta), terms);
  return terms;
}

TEST_CASE("the lists here hold every trait") {
  CHECK(kLinks.size() == std::variant_size_v<links::Any>);
  // But for the multinomial and the composites.
  CHECK(kFamilies.size() + 2 == std::variant_size_v<families::Any>);
}

TEST_CASE("each link inverts, and its derivatives are the numerical ones") {
  for (const links::Any& any : kLinks) {
    std::visit(
        [](const auto& link) {
          for (const double mu : kMeans) {
            INFO(std::string(link.name), " at ", mu);
            const double eta = link.predictor(mu);
            CHECK(error(link.mean(eta), mu) < 1e-14);
            CHECK(error(link.complement(eta), 1 - mu) < 1e-14);
            CHECK(error(link.slope(eta), slope_of([&](double e) { return link.mean(e); }, eta)) <
                  1e-8);
            const double curvature = slope_of([&](double e) { return link.slope(e); }, eta);
            CHECK(error(link.curvature(eta), curvature) < 1e-8);
          }
        },
        any);
  }
}

TEST_CASE("each family's mean, variance and deviance follow from its cumulant") {
  for (const families::Any& any : kFamilies) {
    families::visit_scalar(
        [](const auto& f) {
          for (const double mu : kMeans) {
            INFO(std::string(f.name), " at ", mu);
            const double t = f.natural(mu), y = 0.7, ty = f.natural(y);
            CHECK(error(f.mean(t), mu) < 1e-13);
            CHECK(error(slope_of([&](double u) { return f.cumulant(u); }, t), mu) < 1e-8);
            CHECK(error(slope_of([&](double u) { return f.mean(u); }, t), f.variance(mu)) < 1e-8);
            const double slope = slope_of([&](double m) { return f.variance(m); }, mu);
            CHECK(error(f.variance_slope(mu), slope) < 1e-8);
            const double deviance = 2 * (y * (ty - t) - f.cumulant(ty) + f.cumulant(t));
            CHECK(error(f.unit_deviance(y, mu), deviance) < 1e-12);
            const double near = mu * (1 + 1e-7);
            CHECK(error(f.unit_deviance(near, mu), square(near - mu) / f.variance(mu)) < 1e-5);
          }
        },
        any);
  }
}

TEST_CASE("log densities have their textbook values") {
  using namespace families;
  using std::log;
  CHECK(error(log_density(Gaussian{}, 1, 3, 2), -1 - log(4 * kPi) / 2) < 1e-14);
  CHECK(error(log_density(Binomial{}, 0.4, 0.3, 0.2), log(10 * 0.09 * 0.343)) < 1e-13);
  CHECK(error(log_density(Poisson{}, 3, 2, 1), log(8. / 6) - 2) < 1e-13);
  CHECK(error(log_density(Gamma{}, 3, 2, 0.5), log(3.) - 3) < 1e-13);
  CHECK(error(log_density(InverseGaussian{}, 2, 1, 1), -0.25 - log(16 * kPi) / 2) < 1e-14);
  CHECK(error(log_density(NegativeBinomial{2}, 3, 2, 1), log(4. / 32)) < 1e-13);
}

TEST_CASE("special parameters give the simpler trait, and unknown names throw") {
  CHECK(std::holds_alternative<families::Poisson>(make_family("negative_binomial", kInfinity)));
  CHECK(std::holds_alternative<families::Gamma>(make_family("tweedie", 2)));
  CHECK(std::holds_alternative<links::Log>(make_link("power", 0)));
  CHECK_THROWS_AS(make_link("logistic"), std::invalid_argument);
}

void check_row_terms(const Likelihood& likelihood, double y, double mu) {
  INFO("family ", likelihood.family.index(), ", link ", likelihood.link.index(), ", ", y, ", ", mu);
  const double eta = likelihood.predictor(mu);
  const auto [variance, deviance] = families::visit_scalar(
      [&](const auto& f) { return std::pair(f.variance(mu), f.unit_deviance(y, mu)); },
      likelihood.family);
  const double slope = std::visit([&](const auto& l) { return l.slope(eta); }, likelihood.link);
  const double observed =
      -slope_of([&](double e) { return terms_at(likelihood, y, e).score[0]; }, eta);
  const RowTerms terms = terms_at(likelihood, y, eta);
  for (const Index i : {0, 10}) {
    CHECK(error(terms.deviance[i], deviance) < 1e-11);
    CHECK(error(terms.score[i], (y - mu) * slope / variance) < 1e-12);
    CHECK(error(terms.expected[i], slope * slope / variance) < 1e-12);
    const double found = likelihood.canonical() ? terms.expected[i] : terms.observed[i];
    CHECK(error(found, observed, terms.expected[i]) < 1e-7);
  }
}

TEST_CASE("every pair's row terms, fused or not, are those of its traits") {
  for (const families::Any& family : kFamilies) {
    for (const links::Any& link : kLinks) {
      const Likelihood likelihood{family, link};
      for (const double mu : kMeans) {
        for (const double y : {0.31, 1.0}) check_row_terms(likelihood, y, mu);
        if (!likelihood.is<families::Gamma>() && !likelihood.is<families::InverseGaussian>()) {
          check_row_terms(likelihood, 0, mu);
        }
      }
    }
  }
}

TEST_CASE("binomial terms keep their digits in the far tails") {
  const auto check = [](links::Any link, double y, double eta, long double log_p,
                        long double score) {
    INFO("link ", link.index(), ", y ", y, ", eta ", eta);
    const RowTerms terms = terms_at({families::Binomial{}, link}, y, eta);
    CHECK(error(terms.deviance[0], -2 * log_p) < 1e-12);
    CHECK(error(terms.score[0], score) < 1e-12);
  };
  for (const double x : {5.0, 20.0, 29.0, 36.0}) {
    const long double wide = x, odds = std::exp(-wide), rate = std::exp(wide);
    check(links::Logit{}, 1, x, -std::log1p(odds), odds / (1 + odds));
    check(links::Logit{}, 0, x, -wide - std::log1p(odds), -1 / (1 + odds));
    const long double tail = std::erfc(wide / std::sqrt(2.0L)) / 2;
    const long double density = std::exp(-wide * wide / 2) / std::sqrt(2 * std::acos(-1.0L));
    check(links::Probit{}, 1, -x, std::log(tail), density / tail);
    check(links::Probit{}, 0, -x, std::log1p(-tail), -density / (1 - tail));
    check(links::Cloglog{}, 0, x, -rate, -rate);
    check(links::Cloglog{}, 1, -x, std::log(-std::expm1(-odds)), odds / std::expm1(odds));
    check(links::Loglog{}, 1, -x, -rate, rate);
    check(links::Log{}, 0, -x, std::log1p(-odds), -odds / (1 - odds));
  }
  check(links::Logit{}, 1, -5000, -5000, 1);
  check(links::Cloglog{}, 1, -5000, -5000, 1);
  check(links::Log{}, 0, -1e-20, std::log(1e-20), -1e20);
}

TEST_CASE("a deviance keeps its digits where the mean is near a huge count") {
  const double y = 1e12, eta = std::log(y) + 1e-5;
  CHECK(error(terms_at(kPoisson, y, eta).deviance[0], y * 1e-10 * (1 + 1e-5 / 3)) < 1e-8);
}

}  // namespace
}  // namespace fleetglm::testing
