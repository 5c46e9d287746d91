// What the solver may ask of the rows. A request is a plain value and can be serialised.
#pragma once

#include <optional>
#include <stdexcept>
#include <variant>

#include "design/layout.hpp"
#include "model/likelihood.hpp"
#include "statistics/separating_cone.hpp"
#include "statistics/statistics.hpp"

namespace fleetglm {

// The model at one value of its coefficients, which are by slot and for standardised columns.
struct State {
  Likelihood likelihood;
  Standardization standardization;
  Vector coefficients;
  // The first column d with x . d != 0 sends a row to infinity with that sign. If that fits the
  // row's response perfectly, the row is separated, and adds nothing to any sum.
  Matrix directions;

  void check_shape(const Layout& layout) const {
    if (coefficients.size() != layout.slots() || standardization.centre.size() != layout.dense ||
        (directions.cols() > 0 && directions.rows() != layout.slots())) {
      throw std::invalid_argument("the request was made for another design");
    }
  }

  template <class Archive>
  void fields(Archive& archive) {
    archive(likelihood, standardization.centre, standardization.scale, coefficients, directions);
  }
};

// The weight W of each row in X'WX, apart from its prior weight.
enum class Curvature {
  none,
  observed,
  expected,
  cautious,  // observed, but positive, and never so small that a badly fitted row asks for a huge
             // step
  prior,     // 1
};

// How much of X'WX is needed.
enum class Detail {
  exact,
  rough,  // single precision will do
  diagonal,
};

// The function whose derivatives are wanted: half the deviance, unless changed here.
struct Loss {
  // Adds -barrier * log(distance of eta from each finite end of its range), for each unit weight.
  double barrier = 0;
  // Replaces the deviance by the squared distance of eta from this interval.
  std::optional<Interval> target;
  // Leaves out each row that could be separated and has a unit deviance below this.
  double near_limit = 0;
  // Takes 1 for each row's score, which with prior weights gives the columns' first two moments.
  bool moments = false;
  // Replaces it by its quadratic model at means that lie a `share` of the way from each response to
  // the `centre`.
  struct Blend {
    double centre = 0;
    double share = 0;
  };
  std::optional<Blend> near_responses;
  // If positive, replaces it by the square of x . coefficients, and leaves out each row which that
  // move brings at least this much nearer to a perfect fit at infinity.
  double pinning = 0;
};

// The inverse of the expected information is root * root' + diag(diagonal).
struct Jeffreys {
  double strength = 0;
  Matrix root;
  Vector diagonal;
};

namespace queries {

// Reads no dense column, unless there are directions.
struct Survey {
  using Result = statistics::Survey;
};

struct Derivatives {
  using Result = statistics::Derivatives;
  Loss loss;
  Curvature curvature = Curvature::none;
  bool inspect = false;
  Detail detail = Detail::exact;
  // If given, the score is also that of strength * log det(information) / 2.
  Jeffreys jeffreys{};

  template <class Archive>
  void fields(Archive& archive) {
    archive(loss, curvature, inspect, detail, jeffreys.strength, jeffreys.root, jeffreys.diagonal);
  }
};

// The triangular factor of sqrt(W) X for the head, once the tail has been projected out of it.
// Negative weights count as zero.
struct Triangle {
  using Result = statistics::Triangle;
  Loss loss;
  Curvature curvature = Curvature::expected;
  std::vector<Index> slots;  // the head's columns to use, in order
  Matrix level_means;        // of those columns, with a column for each level
  bool plain = false;        // see FitOptions

  template <class Archive>
  void fields(Archive& archive) {
    archive(loss, curvature, slots, level_means, plain);
  }
};

// The length of sqrt(W) X v for each column v of `vectors`, with the weights of a Triangle.
struct Lengths {
  using Result = statistics::Lengths;
  Loss loss;
  Curvature curvature = Curvature::expected;
  Matrix vectors;

  Result zero() const {
    return {Vector::Zero(vectors.cols()), Matrix::Zero(vectors.rows(), vectors.cols())};
  }

  template <class Archive>
  void fields(Archive& archive) {
    archive(loss, curvature, vectors);
  }
};

// The rows that moving without end along State::coefficients would harm most.
struct HarmedRows {
  using Result = statistics::HarmedRows;
  Index count = 0;
};

// Up to `count` of the separated rows that the cone's faces so far would leave open.
struct MissingFaces {
  using Result = statistics::MissingFaces;
  SeparatingCone cone;
  Index count = 0;

  template <class Archive>
  void fields(Archive& archive) {
    archive(cone, count);
  }
};

struct LogLikelihood {
  using Result = statistics::LogLikelihood;
  double dispersion = 1;
};

// The negative binomial's derivatives in theta, at the state's means.
struct Theta {
  using Result = statistics::Theta;
  double theta = kInfinity;
};

// All that one step towards the maximum of a marginal likelihood needs, from one read of the rows.
struct Laplace {
  using Result = statistics::Laplace;
  bool derivatives = false;
  Derivatives of_derivatives{};
  Information inverse{};            // of the penalised information, for the tilt; or empty
  std::vector<double> dispersions;  // at which the saturated log-likelihood is wanted
  std::vector<Likelihood> shapes;   // none, or one on each side of the state's
  bool plain = false;               // see FitOptions

  template <class Archive>
  void fields(Archive& archive) {
    archive(derivatives, of_derivatives, inverse, dispersions, shapes, plain);
  }
};

struct Cells {
  using Result = statistics::Cells;
  CellRule rule;
  double centre = 0;  // a mean that is typical of the responses
  Index limit = 0;
  Index expected = 0;
};

// The multiple of `step` at which the first row would leave the range of the linear predictor.
struct Room {
  using Result = statistics::Room;
  Vector step;

  template <class Archive>
  void fields(Archive& archive) {
    archive(step);
  }
};

using Any = std::variant<Survey, Derivatives, Triangle, HarmedRows, MissingFaces, LogLikelihood,
                         Theta, Laplace, Cells, Room, Lengths>;

}  // namespace queries

struct Request {
  State state;
  queries::Any query;

  template <class Archive>
  void fields(Archive& archive) {
    archive(state, query);
  }
};

}  // namespace fleetglm
