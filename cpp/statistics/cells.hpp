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
};

// Rows or cells to be added to a table: at most kBlockRows, with a value for each in every lane.
struct CellEntries {
  std::vector<std::uint64_t> keys;  // one after another
  Lane observations, prior_weight, weight, mean, squares;
};

// Cells are numbered in the order in which they were first met.
class CellTable {
 public:
  using Word = std::uint64_t;
  static constexpr Index kSumWords = sizeof(CellSums) / sizeof(Word);

  CellTable() = default;
  // A key has `width` words. If that is one, it may be known to be less than `range`. Past `limit`
  // cells, the table overflows and forgets them all.
  CellTable(Index width, double range, Index limit) : width_(width), range_(range), limit_(limit) {}

  bool overflowed() const { return overflowed_; }
  Index size() const { return std::ssize(records_) / stride(); }
  const Word* key(Index cell) const { return records_.data() + cell * stride(); }
  CellSums sums(Index cell) const;

  void reserve(Index cells);
  void add(const CellEntries& entries);
  void merge(const CellTable& other);
  void overflow();

  template <class Archive>
  void fields(Archive& archive) {
    archive(width_, range_, limit_, overflowed_, records_, places_);
  }

 private:
  Index stride() const { return width_ + kSumWords; }
  std::size_t home_of(const Word* key, Index width) const;
  template <Index FixedWidth>
  void add_entries(const CellEntries& entries);

  Index width_ = 0;
  double range_ = kInfinity;
  Index limit_ = 0;
  bool overflowed_ = false;
  std::vector<Word> records_;         // each cell's key and then its sums, to share a cache line
  std::vector<std::int32_t> places_;  // by key or by its hash: a cell, or -1
};

}  // namespace fleetglm
