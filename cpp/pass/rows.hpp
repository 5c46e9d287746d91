// Rows in memory, and subsets of them.
#pragma once

#include <bit>
#include <cstring>

#include "design/design.hpp"
#include "model/families.hpp"

namespace fleetglm {

// Any column may be absent. A row counts if it is kept and weights * frequencies * trials is
// positive.
struct Rows {
  Design design;
  Column response{};
  Column weights{};
  Column frequencies{};
  Column trials{};
  Column offset{};
  Column keep{};
  // In place of `response`, which would number each row's class from 0: a column for each class,
  // whose row sums are `trials`.
  DenseColumns class_counts{};

  // Throws std::invalid_argument unless the family can have this response and offset.
  void check_suits(const families::Any& family) const {
    if (class_counts.first && (class_counts.count != families::outcome_count(family) || !trials)) {
      throw std::invalid_argument("a matrix of counts needs trials, and a column for each class");
    }
    if (offset && families::is_joint(family)) {
      throw std::invalid_argument("a family with several linear predictors takes no offset");
    }
  }

  // The part of each row's weight that divides its dispersion. The rest repeats the row, as all of
  // it does for counts, which have no dispersion to divide.
  Column precisions(const families::Any& family) const {
    if (std::holds_alternative<families::Poisson>(family) ||
        std::holds_alternative<families::NegativeBinomial>(family)) {
      return {};
    }
    return trials ? trials : weights;
  }

  bool counts(Index row) const {
    for (const Column* column : {&keep, &weights, &frequencies, &trials}) {
      if (*column && !((*column)[row] > 0)) return false;
    }
    return true;
  }
};

// Some of the rows, such as a sample or a group, each standing for `weights` of them.
struct Selection {
  std::vector<Index> rows;
  std::vector<double> weights;  // or empty
};

// Adds a value's bits to a hash, cheaply. Scramble the hash at the end.
template <class T>
std::uint64_t folded(std::uint64_t hash, const T& value) {
  using Bits = std::conditional_t<sizeof(T) == 4, std::uint32_t, std::uint64_t>;
  return (hash << 7 | hash >> 57) + std::bit_cast<Bits>(value);
}

// A selection of rows, or all of them. It owns neither.
struct RowSource {
  const Rows* rows;
  const Selection* selection = nullptr;

  Index size() const {
    return selection ? static_cast<Index>(selection->rows.size()) : rows->design.rows();
  }
  Index row(Index at) const { return selection ? selection->rows[at] : at; }
  double share(Index at) const {
    return selection && !selection->weights.empty() ? selection->weights[at] : 1;
  }
  const Layout& layout() const { return rows->design.layout(); }
};

}  // namespace fleetglm
