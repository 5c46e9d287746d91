#include "solver/identification.hpp"

#include "solver/absorbed_separation.hpp"
#include "solver/complete_separation.hpp"
#include "solver/cone.hpp"

namespace fleetglm {
namespace {

using statistics::Survey;

// A binomial row is suspected once its unit deviance is below this. Being generous costs only
// time: suspects are merely where the search looks, and what it finds is proved on all the rows.
constexpr double kSuspectDeviance = 0.05;
// Columns that only just pass the test of rank must not fail it once the rows are weighted.
constexpr double kRoomForWeights = 1e-4;
constexpr Index kMostBasisEntries = Index{1} << 25;
constexpr Index kMostBasisVectors = 2048;

Mask restrained_slots(const Problem& problem) {
  const SlotPenalty& penalty = problem.penalty;
  if (!penalty.any()) return Mask::Zero(problem.free.size());
  if (!penalty.bounded()) return problem.free && penalty.shrunk;
  return problem.free &&
         (penalty.shrunk || penalty.lower.array().isFinite() || penalty.upper.array().isFinite());
}

int pure_sign(int marks) {
  return marks == Survey::kResistsFalling ? 1 : marks == Survey::kResistsRising ? -1 : 0;
}

// The marks of all a factor's levels that have no coefficient.
int reference_marks(const Layout& layout, const Layout::Factor& factor, const Survey& survey) {
  int marks = 0;
  for (Index slot = factor.first; slot < factor.first + factor.levels; ++slot) {
    if (layout.positions[slot] < 0) marks |= survey.levels[slot];
  }
  return marks;
}

// If no level of a sample is empty or pure, none is in all the rows, which need not be read.
bool sample_clears_levels(Problem& problem) {
  Evaluator* sample = problem.sample();
  if (!sample) return false;
  const Layout& layout = problem.layout();
  const Survey survey = sample->ask(problem.state, queries::Survey{});
  constexpr int kMixed = Survey::kResistsRising | Survey::kResistsFalling;
  for (const Layout::Factor& factor : layout.factors) {
    if (reference_marks(layout, factor, survey) != kMixed && factor.indicator) return false;
    for (Index slot = factor.first; slot < factor.first + factor.levels; ++slot) {
      if (problem.free[slot] && survey.levels[slot] != kMixed) return false;
    }
  }
  return true;
}

}  // namespace

Matrix with_unit_vectors(const Matrix& vectors, const std::vector<Index>& empty) {
  Matrix out = Matrix::Zero(vectors.rows(), vectors.cols() + static_cast<Index>(empty.size()));
  out.leftCols(vectors.cols()) = vectors;
  Index column = vectors.cols();
  for (const Index slot : empty) out(slot, column++) = 1;
  return out;
}

Identification::Identification(Problem& problem)
    : problem_(problem),
      restrained_(restrained_slots(problem)),
      candidates_(problem.free && !restrained_),
      aliased_(Mask::Zero(candidates_.size())),
      pure_(aliased_),
      aliasing_vectors_(candidates_.size(), 0),
      undetermined_{{}, {}, aliasing_vectors_, aliasing_vectors_, {}},
      near_limit_(problem.likelihood().of_shares() ? kSuspectDeviance : kInfinity) {}

State Identification::with_directions(Matrix directions) const {
  const State& state = problem_.state;
  return {state.likelihood, state.standardization, state.coefficients, std::move(directions)};
}

void Identification::add_direction(const Vector& direction, bool of_levels) {
  Matrix& directions = problem_.state.directions;
  if (of_levels) level_direction_columns_.push_back(directions.cols());
  directions.conservativeResize(direction.size(), directions.cols() + 1);
  directions.rightCols(1) = direction;
  identified_ = false;
}

void Identification::update_free(Vector& coefficients) {
  problem_.free = undecided() || restrained_;
  undetermined_.remove_from(problem_.free);
  coefficients = (aliased_ || pure_).select(0, coefficients);
}

void Identification::screen_levels(Vector& coefficients) {
  const Layout& layout = problem_.layout();
  if (layout.factors.empty() || layout.absorbed || problem_.firth() || !has_choices() ||
      sample_clears_levels(problem_))
    return;
  const Survey& survey = problem_.survey();
  for (Index slot = layout.factors[0].first; slot < layout.slots(); ++slot) {
    aliased_[slot] = candidates_[slot] && survey.levels[slot] == 0;
  }
  // Without the rows of one pure level, a level of another factor may turn pure the other way.
  const bool cascades = layout.factor_count() > 1 && problem_.likelihood().side_of_one() != 0;
  bool found = add_pure_levels(survey);
  while (found && cascades)
    found = add_pure_levels(problem_.ask(problem_.state, queries::Survey{}));
  update_free(coefficients);

  // Pure levels of different factors may be aliased with each other, and the fit would not show it.
  if (pure_in_several_factors()) identify(coefficients);
}

bool Identification::pure_in_several_factors() const {
  return std::any_of(pure_levels_.begin(), pure_levels_.end(), [&](const PureLevel& level) {
    return level.factor != pure_levels_.front().factor;
  });
}

bool Identification::add_pure_levels(const Survey& survey) {
  const Layout& layout = problem_.layout();
  const std::size_t known = pure_levels_.size();
  Vector of_levels = Vector::Zero(layout.slots());
  std::vector<Vector> of_references;
  for (Index t = 0; t < layout.factor_count(); ++t) {
    const Layout::Factor& factor = layout.factors[t];
    const Index end = factor.first + factor.levels;
    // A reference level moves alone when the intercept moves one way and all the others the other.
    bool reference_moves = factor.indicator && layout.intercept && candidates_[0];
    for (Index slot = factor.first; slot < end; ++slot) {
      if (!candidates_[slot] && layout.positions[slot] >= 0) reference_moves = false;
      const int sign = candidates_[slot] ? pure_sign(survey.levels[slot]) : 0;
      if (sign == 0) continue;
      pure_[slot] = true;
      pure_levels_.push_back({t, slot, sign});
      of_levels[slot] = sign * std::sqrt(1.0 + t);  // so that no new row's levels cancel
    }
    const int sign = reference_moves ? pure_sign(reference_marks(layout, factor, survey)) : 0;
    if (sign == 0) continue;
    Vector& direction = of_references.emplace_back(Vector::Zero(layout.slots()));
    direction[0] = sign;
    for (Index slot = factor.first; slot < end; ++slot) {
      if (layout.positions[slot] >= 0) {
        direction[slot] = -sign;
      } else if (survey.levels[slot] != 0) {
        pure_levels_.push_back({t, slot, sign});
      }
    }
  }
  if (!of_levels.isZero(0)) add_direction(of_levels, true);
  for (const Vector& direction : of_references) add_direction(direction, false);
  return pure_levels_.size() > known;
}

bool Identification::identify(Vector& coefficients) {
  if (identified_ || problem_.matrix_free()) return false;
  if (!aliasing_known_) {
    Mask kept = candidates_ && !aliased_;
    Dependence found = find_dependence(problem_, with_directions({}), kept);
    found.remove_from(kept);
    found.absorb(coefficients);
    aliased_ = candidates_ && !kept;
    aliasing_vectors_ = std::move(found.uncentred);
    centred_aliasing_vectors_ = std::move(found.vectors);
    exact_vectors_ = std::move(found.exact);
    problem_.least_pivot = std::min(kRankTolerance, kRoomForWeights * found.weakest);
    aliasing_known_ = true;
  }
  if (problem_.state.directions.cols() > 0) {
    undetermined_ = find_dependence(problem_, problem_.state, undecided());
    undetermined_.absorb(coefficients);
  }
  update_free(coefficients);
  return identified_ = true;
}

bool Identification::find_complete_separation(Vector& coefficients) {
  const std::optional<Vector> direction =
      fleetglm::find_complete_separation(problem_, coefficients);
  if (!direction) return false;
  // An aliased coefficient must have no part in a direction.
  Vector own = *direction;
  identify(own);
  add_direction(own, false);
  coefficients = own;
  return identify(coefficients);
}

bool Identification::find_separation(Vector& coefficients, const Vector& step) {
  if (!problem_.likelihood().can_separate() || problem_.firth() || problem_.matrix_free())
    return false;
  if (problem_.effects) {
    const Vector direction = separating_part(problem_, step);
    if (direction.size() == 0) return false;
    add_direction(direction, false);
    return identify(coefficients);
  }
  // A separating direction leaves every row that is not a suspect where it is.
  problem_.state.coefficients = coefficients;
  const Dependence loose =
      find_dependence(problem_, problem_.state, problem_.free && candidates_, near_limit_);
  if (loose.size() == 0) return false;
  if (identify(coefficients)) {
    find_separation(coefficients, step);
    return true;
  }
  if (loose.size() > kMostBasisVectors || loose.size() * coefficients.size() > kMostBasisEntries) {
    near_limit_ /= 100;
    return false;
  }
  Matrix basis = with_unit_vectors(loose.vectors, loose.empty);
  basis.colwise().normalize();

  // A projection lies on a face of the cone, so the rows on that face wait for the next round.
  Index rounds = 0;
  for (; rounds < basis.cols(); ++rounds) {
    Cone cone(problem_, problem_.state, basis);
    const Cone::Ray ray = cone.project(cone.sum_of_rows());
    if (!ray.proved || ray.helped == 0) break;
    add_direction(ray.direction, false);
  }
  return identify(coefficients);
}

}  // namespace fleetglm
