// Statistics add, and travel as bytes.
#include "statistics/archive.hpp"
#include "support.hpp"

namespace fleetglm::testing {
namespace {

struct Halves {
  Halves() {
    table.add_dense(random.matrix(kRows, 3));
    for (Index i = 0; i < kRows; ++i) halves[i >= 401].rows.push_back(i);
  }

  // Each request and answer goes through bytes, as it would to a worker and back.
  template <class Query>
  auto whole_and_merged(const Query& query) {
    const Rows rows = table.rows(y);
    const Layout& layout = rows.design.layout();
    const Likelihood likelihood{families::NegativeBinomial{2.5}, links::Log{}};
    const State state{likelihood, Standardization::none(layout), Vector::Constant(4, 0.2), {}};
    const Request request = from_bytes<Request>(to_bytes(Request{state, query}));
    const auto answer = [&](const Selection& half) {
      MemoryEvaluator evaluator({&rows, &half});
      return from_bytes<Statistics>(to_bytes(evaluator.evaluate(request.state, request.query)));
    };
    Statistics merged = answer(halves[0]);
    merge(merged, answer(halves[1]));
    return std::pair(MemoryEvaluator({&rows}).ask(state, query),
                     std::get<typename Query::Result>(merged));
  }

  static constexpr Index kRows = 1000;
  Random random;
  Table table{kRows};
  Vector y = random.codes(kRows, 6);
  Selection halves[2];
};

TEST_CASE_FIXTURE(Halves, "surveys merge") {
  const auto [whole, merged] = whole_and_merged(queries::Survey{});
  CHECK(merged.weight == kRows);
  CHECK(merged.response == y.sum());
  CHECK((merged.levels == whole.levels));
}

TEST_CASE_FIXTURE(Halves, "derivatives merge") {
  const auto [whole, merged] =
      whole_and_merged(queries::Derivatives{{}, Curvature::expected, true});
  CHECK(error(merged.sums.deviance, whole.sums.deviance) < 1e-13);
  CHECK(error(merged.sums.pearson, whole.sums.pearson) < 1e-13);
  CHECK(error(merged.score, whole.score) < 1e-13);
  CHECK(error(merged.information.corner(), whole.information.corner()) < 1e-13);
  CHECK(merged.inspection.observations == kRows);
  CHECK(merged.inspection.fingerprint == whole.inspection.fingerprint);
}

TEST_CASE_FIXTURE(Halves, "triangles merge into a root of X'X") {
  const Matrix r =
      whole_and_merged(queries::Triangle{{}, Curvature::prior, {0, 1, 2, 3}, {}}).second.r;
  CHECK(r.isUpperTriangular());
  CHECK(error(weighted_products(r, Vector::Ones(4)),
              weighted_products(table.x, Vector::Ones(kRows))) < 1e-13);
}

TEST_CASE_FIXTURE(Halves, "the log-likelihood and its slope in theta merge") {
  const auto log_likelihood = [&](long double theta) {
    long double sum = 0;
    for (Index i = 0; i < kRows; ++i) {
      const long double mu = std::exp(0.2 * table.x.row(i).sum()), count = y[i];
      sum += std::lgamma(count + theta) - std::lgamma(theta) - std::lgamma(count + 1) +
             count * std::log(mu / (mu + theta)) + theta * std::log(theta / (mu + theta));
    }
    return sum;
  };
  const long double below = log_likelihood(2.499L), at = log_likelihood(2.5L),
                    above = log_likelihood(2.501L);
  CHECK(error(whole_and_merged(queries::LogLikelihood{}).second.value, at) < 1e-13);
  const statistics::Theta theta = whole_and_merged(queries::Theta{2.5}).second;
  CHECK(error(theta.score, (above - below) / 0.002L) < 1e-5);
  CHECK(error(theta.information, (2 * at - above - below) / 1e-6L) < 1e-4);
}

TEST_CASE("unlike statistics do not merge, and a short message is refused") {
  Statistics total = statistics::Triangle{Matrix::Zero(2, 2)};
  CHECK_THROWS_AS(merge(total, statistics::Theta{}), std::invalid_argument);
  CHECK_THROWS_AS(merge(total, statistics::Triangle{Matrix::Zero(3, 3)}), std::invalid_argument);
  const std::string bytes = to_bytes(total);
  CHECK_THROWS_AS(from_bytes<Statistics>(bytes.substr(0, bytes.size() - 1)), std::invalid_argument);
}

}  // namespace
}  // namespace fleetglm::testing
