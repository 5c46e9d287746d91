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

// Half a cache line, and never across two.
struct alignas(32) CellSums {
  double prior_weight = 0;
  double weight = 0;    // as the offset leaves it, and likewise the response
  double response = 0;  // weighted
  double squares = 0;   // about the mean

  void add(double more_prior_weight, double more_weight, double mean);
};

// One block of rows. `response` has no padding, and so says how many they are.
struct CellEntries {
  std::vector<std::uint64_t> keys;  // one after another
  Lane observations, prior_weight, weight, response;
};

// Cells are numbered in the order in which they were first met.
class CellTable {
 public:
  using Word = std::uint64_t;
  // About what a cell takes beside its key.
  static constexpr Index kSumWords = 7;

  CellTable() = default;
  // A key has `width` words. If that is one, it may be known to be less than `range`. Unless
  // `counts_apart`, a row's observations are its prior weight. Past `limit` cells, the table
  // overflows and forgets them all.
  CellTable(Index width, double range, bool counts_apart, Index limit)
      : width_(width), range_(range), counts_apart_(counts_apart), limit_(limit) {}

  bool overflowed() const { return overflowed_; }
  Index size() const { return std::ssize(sums_); }
  const Word* key(Index cell) const { return keys_.data() + cell * width_; }
  const CellSums& sums(Index cell) const { return sums_[cell]; }
  double observations(Index cell) const {
    return counts_apart_ ? observations_[cell] : sums_[cell].prior_weight;
  }

  void reserve(Index cells);
  void add(const CellEntries& rows);
  void merge(const CellTable& other);
  void overflow();

  template <class Archive>
  void fields(Archive& archive) {
    archive(width_, range_, counts_apart_, limit_, overflowed_, keys_, sums_, observations_,
            places_);
  }

 private:
  bool is_direct() const;
  std::size_t home_of(const Word* key) const;
  void open_cell(std::size_t place, const Word* key);
  // Finds the cell of each key, and opens those that are new.
  void locate(const Word* keys, Index count, std::int32_t* cells);

  Index width_ = 0;
  double range_ = kInfinity;
  bool counts_apart_ = false;
  Index limit_ = 0;
  bool overflowed_ = false;
  std::vector<Word> keys_;
  std::vector<CellSums> sums_;
  std::vector<double> observations_;
  std::vector<std::int32_t> places_;  // by key or by its hash: a cell, or -1
};

}  // namespace fleetglm
