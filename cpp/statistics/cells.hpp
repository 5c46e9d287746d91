// Rows that the model cannot tell apart, summed in cells: a hash table that merges.
#pragma once

#include <cstdint>
#include <vector>

#include "model/types.hpp"

namespace fleetglm {

// What the rows of a cell have in common beside their design, and how the rest is summed.
struct CellRule {
  enum class Offset {
    shared,
    subtracted,  // from the response
    // Under the log link and a variance of mu^power, a row stands for y / exp(offset), with its
    // weight times exp((2 - power) offset).
    divided,
  };

  bool pooled = false;  // the responses are averaged; otherwise they are shared
  Offset offset = Offset::shared;
  double power = 0;
  // These two tell one deviance from another.
  std::size_t family = 0;
  double variance = 0;

  bool operator==(const CellRule&) const = default;
};

struct CellSums {
  double observations = 0;
  double prior_weight = 0;
  double weight = 0;    // as the offset leaves it, and likewise the response
  double response = 0;  // weighted
  double squares = 0;   // about the mean

  // Takes in rows whose mean is given, as it may be known more exactly than their sums tell.
  void add(const CellSums& other, double mean) {
    const double total = weight + other.weight;
    if (weight > 0) squares += square(mean - response / weight) * weight * (other.weight / total);
    observations += other.observations;
    prior_weight += other.prior_weight;
    weight = total;
    response += other.response;
    squares += other.squares;
  }
};

// Cells are numbered in the order in which they were first met.
class CellTable {
 public:
  using Word = std::uint64_t;
  static constexpr Index kSumWords = sizeof(CellSums) / sizeof(Word);

  CellTable() = default;
  // A key has `width` words. Past `limit` cells, the table overflows and forgets them all.
  CellTable(Index width, Index limit) : width_(width), limit_(limit) {}

  bool overflowed() const { return overflowed_; }
  Index size() const { return std::ssize(records_) / stride(); }
  const Word* key(Index cell) const { return records_.data() + cell * stride(); }
  CellSums sums(Index cell) const;

  void reserve(Index cells);
  // At most kBlockRows entries, whose keys follow each other.
  void add(Index count, const Word* keys, const CellSums* sums, const double* means);
  void merge(const CellTable& other);
  void overflow();

  template <class Archive>
  void fields(Archive& archive) {
    archive(width_, limit_, overflowed_, records_, places_);
  }

 private:
  Index stride() const { return width_ + kSumWords; }
  template <Index FixedWidth>
  void add_entries(Index count, const Word* keys, const CellSums* sums, const double* means);

  Index width_ = 0;
  Index limit_ = 0;
  bool overflowed_ = false;
  std::vector<Word> records_;         // each cell's key and then its sums, to share a cache line
  std::vector<std::int32_t> places_;  // by hash, at most half of them taken: a cell, or -1
};

}  // namespace fleetglm
