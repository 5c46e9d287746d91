// A likelihood with several linear predictors.
#include "pass/class_reducers.hpp"
#include "solver/fit.hpp"
#include "support.hpp"

namespace fleetglm::testing {
namespace {

const Likelihood kThreeClasses{families::Multinomial{3}, links::Logit{}};

TEST_CASE("a saturated multinomial has the observed log odds, shares and scores") {
  Table table(10);
  table.add_factor(vector_of({0, 0, 0, 0, 1, 1, 1, 1, 1, 1}), 2);
  const Vector y = vector_of({0, 0, 1, 2, 0, 1, 1, 1, 2, 2});
  const Rows rows = table.rows(y);
  MemoryEvaluator evaluator({&rows}, 1, {}, kThreeClasses.family);
  const Solution found = fit(evaluator, kThreeClasses);
  CHECK(error(found.params, vector_of({2, 0.25, 1, 1.5}).array().log().matrix()) < 1e-8);
  CHECK(found.fingerprint == fingerprint(evaluator, kThreeClasses));

  Sweep sweep({&rows}, 1, {});
  const State state = found.predictor.to_state(evaluator.layout(), kThreeClasses);
  Matrix shares(10, 3), scores(10, 2);
  class_probabilities(sweep, state, shares.data());
  class_scores(sweep, state, scores.data());
  CHECK(error(shares.row(0).transpose(), vector_of({2, 1, 1}) / 4) < 1e-8);
  CHECK(error(shares.row(9).transpose(), vector_of({1, 3, 2}) / 6) < 1e-8);
  CHECK(error(scores.row(0).transpose(), vector_of({0.5, -0.25})) < 1e-8);
  CHECK(error(scores.row(9).transpose(), vector_of({-1. / 6, -0.5})) < 1e-8);
}

TEST_CASE("a multinomial refuses an offset, and an evaluator of another family") {
  Table table(3);
  Rows rows = table.rows(vector_of({0, 1, 2}));
  MemoryEvaluator scalar({&rows});
  CHECK_THROWS_AS(fit(scalar, kThreeClasses), std::invalid_argument);
  rows.offset = table.column(Vector::Ones(3));
  MemoryEvaluator joint({&rows}, 1, {}, kThreeClasses.family);
  CHECK_THROWS_AS(fit(joint, kThreeClasses), std::invalid_argument);
}

}  // namespace
}  // namespace fleetglm::testing
