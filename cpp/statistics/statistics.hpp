// The rows' answers. Each is a plain value that can be serialised, and `a.merge(b)` turns the
// answer for some rows into the answer for those and the rows of b.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "design/information.hpp"
#include "model/conic_hull.hpp"
#include "statistics/cells.hpp"

namespace fleetglm {
namespace statistics {

// The smallest and largest of some values.
struct Range {
  double low = kInfinity;
  double high = -kInfinity;

  void merge(Range other) { *this = {std::min(low, other.low), std::max(high, other.high)}; }
  double magnitude() const { return low > high ? 0 : std::max(std::abs(low), std::abs(high)); }
};

struct Survey {
  // A level has a row that would fit worse if its coefficient went to +inf, or to -inf.
  static constexpr std::uint8_t kResistsRising = 1, kResistsFalling = 2;

  double weight = 0;
  // Weighted sums.
  double response = 0;
  double absolute_response = 0;
  double offset = 0;
  Range offsets;
  std::vector<std::uint8_t> levels;  // by slot; 0 for a level with no rows

  void merge(const Survey& other);

  template <class Archive>
  void fields(Archive& archive) {
    archive(weight, response, absolute_response, offset, offsets, levels);
  }
};

// What need only be learnt once about the rows, separated ones included.
struct Inspection {
  double observations = 0;
  double weight = 0;
  double largest_offset = 0;
  std::uint64_t fingerprint = 0;
  Vector reach;  // the largest size of each dense column, then of each factor's multiplier

  void merge(const Inspection& other);

  template <class Archive>
  void fields(Archive& archive) {
    archive(observations, weight, largest_offset, fingerprint, reach);
  }
};

struct RowSums {
  double deviance = 0;  // infinite or NaN if some mean is invalid
  double barrier = 0;
  double pearson = 0;  // only with the expected information, or where that is constant
  double expected_weight = 0;
  double separated = 0;  // observations
  Range predictors;      // only if their range is bounded

  void merge(const RowSums& other);
};

struct Derivatives {
  RowSums sums;
  Inspection inspection;
  Vector score;
  Information information;  // or empty
  Vector diagonal;          // in its place, if that is all that was asked for
  bool rough = false;       // the information has single precision

  void merge(const Derivatives& other);

  template <class Archive>
  void fields(Archive& archive) {
    archive(sums, inspection, score, information, diagonal, rough);
  }
};

struct Triangle {
  Matrix r;

  // Updates r for more rows of the matrix, and leaves `rows` spoiled.
  void absorb(Eigen::Ref<Matrix> rows);
  void merge(const Triangle& other);

  template <class Archive>
  void fields(Archive& archive) {
    archive(r);
  }
};

// A row of the design, with the sign that makes its product with the move negative.
struct SignedRow {
  double harm = 0;
  std::vector<Index> slots;
  std::vector<double> values;

  template <class Archive>
  void fields(Archive& archive) {
    archive(harm, slots, values);
  }
};

struct HarmedRows {
  Index limit = 0;
  std::vector<SignedRow> rows;  // the worst first, and no two alike
  double helped = 0;            // the number of rows that the move separates
  Vector total;                 // of the rows that could be separated, each times its side

  bool would_keep(double harm) const;
  void keep(SignedRow row);
  void merge(const HarmedRows& other);

  template <class Archive>
  void fields(Archive& archive) {
    archive(limit, rows, helped, total);
  }
};

// The faces with the lowest hashes: a sample that does not depend on how the rows are cut.
struct MissingFaces {
  struct Face {
    std::uint64_t hash = 0;
    SparseVector normal;

    // Vectors have no <=> before libc++ 17.
    bool operator<(const Face& other) const {
      return hash != other.hash ? hash < other.hash : normal < other.normal;
    }
    bool operator==(const Face&) const = default;

    template <class Archive>
    void fields(Archive& archive) {
      archive(hash, normal);
    }
  };

  Index limit = 0;
  std::vector<Face> faces;  // after a merge, in order and no two alike
  std::uint64_t highest_hash = std::numeric_limits<std::uint64_t>::max();  // that may be kept
  double rows = 0;      // that give a face, missing or not
  bool spoilt = false;  // the basis moves a row that is not separated

  bool would_keep(std::uint64_t hash) const { return hash <= highest_hash; }
  void keep(Face face);
  void merge(const MissingFaces& other);

  template <class Archive>
  void fields(Archive& archive) {
    archive(limit, faces, highest_hash, rows, spoilt);
  }

 private:
  void trim();
};

struct LogLikelihood {
  double value = 0;

  void merge(const LogLikelihood& other) { value += other.value; }
};

// At theta = inf, the derivatives are in 1 / theta.
struct Theta {
  double score = 0;
  double information = 0;

  void merge(const Theta& other) {
    score += other.score;
    information += other.information;
  }
};

// A change is from the query's first shape to its second. Leverages are held as they are.
struct Laplace {
  Derivatives derivatives;
  Vector tilt;       // half the sum of leverage times the gradient of the row's observed weight
  Matrix saturated;  // a row for each shape, the state's in the middle, and a column for each
                     // dispersion
  Vector deviances = Vector::Zero(2);
  double determinant_change = 0;
  Vector score_change;

  void merge(const Laplace& other);
  template <class Archive>
  void fields(Archive& archive) {
    archive(derivatives, tilt, saturated, deviances, determinant_change, score_change);
  }
};

struct Cells {
  CellRule rule;
  double centre = 0;
  CellTable table;
  Inspection inspection;
  double deviance = 0;  // of pooled responses, about the centre

  void merge(const Cells& other);
  template <class Archive>
  void fields(Archive& archive) {
    archive(rule, centre, table, inspection, deviance);
  }
};

struct Lengths {
  Vector squares;
  Matrix products;  // X'W (X v), which is far more exact than (X'WX) v where that is near zero

  void merge(const Lengths& other) {
    squares += other.squares;
    products += other.products;
  }
  template <class Archive>
  void fields(Archive& archive) {
    archive(squares, products);
  }
};

struct Room {
  double length = kInfinity;

  void merge(const Room& other) { length = std::min(length, other.length); }
};

}  // namespace statistics

using Statistics = std::variant<statistics::Survey, statistics::Derivatives, statistics::Triangle,
                                statistics::HarmedRows, statistics::MissingFaces,
                                statistics::LogLikelihood, statistics::Theta, statistics::Laplace,
                                statistics::Cells, statistics::Room, statistics::Lengths>;

// Throws std::invalid_argument unless both answer the same request.
void merge(Statistics& total, const Statistics& later);

}  // namespace fleetglm
