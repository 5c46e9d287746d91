#include "statistics/cells.hpp"

#include <bit>
#include <cstring>
#include <stdexcept>

#include "design/simd.hpp"

namespace fleetglm {
namespace {

using Word = CellTable::Word;

// A place is asked for twice this many entries before it is needed, and then its record.
constexpr Index kEntriesAhead = 8;

Word hash_of(const Word* key, Index width) {
  Word hash = 0;
  for (Index k = 0; k < width; ++k) hash = scramble(hash + key[k]);
  return hash;
}

}  // namespace

CellSums CellTable::sums(Index cell) const {
  CellSums out;
  std::memcpy(static_cast<void*>(&out), key(cell) + width_, sizeof out);
  return out;
}

void CellTable::reserve(Index cells) {
  if (2 * cells <= std::ssize(places_)) return;
  places_.assign(std::bit_ceil<std::size_t>(2 * cells), -1);
  records_.reserve(std::min(std::ssize(places_) / 2, limit_ + kBlockRows) * stride());
  const std::size_t mask = places_.size() - 1;
  for (Index cell = 0; cell < size(); ++cell) {
    std::size_t place = hash_of(key(cell), width_) & mask;
    while (places_[place] >= 0) place = (place + 1) & mask;
    places_[place] = static_cast<std::int32_t>(cell);
  }
}

template <Index FixedWidth>
void CellTable::add_entries(Index count, const Word* keys, const CellSums* sums,
                            const double* means) {
  const Index width = FixedWidth > 0 ? FixedWidth : width_, step = width + kSumWords;
  const std::size_t mask = places_.size() - 1;
  std::int32_t* const places = places_.data();
  Word* const records = records_.data();  // reserved, and so it stays where it is
  std::size_t homes[kBlockRows + 2 * kEntriesAhead];
  for (Index i = 0; i < count; ++i) homes[i] = hash_of(keys + i * width, width) & mask;
  std::fill_n(homes + count, 2 * kEntriesAhead, 0);

  for (Index i = 0; i < count; ++i) {
    simd::prefetch_near(reinterpret_cast<std::uintptr_t>(places + homes[i + 2 * kEntriesAhead]));
    const auto later = reinterpret_cast<std::uintptr_t>(records) +
                       places[homes[i + kEntriesAhead]] * step * sizeof(Word);
    simd::prefetch_near(later);
    simd::prefetch_near(later + (step - 1) * sizeof(Word));

    const Word* own = keys + i * width;
    const auto differs = [&](const Word* other) {
      Word apart = 0;
      for (Index k = 0; k < width; ++k) apart |= own[k] ^ other[k];
      return apart != 0;
    };
    std::size_t place = homes[i];
    while (places[place] >= 0 && differs(records + places[place] * step)) place = (place + 1) & mask;
    if (places[place] < 0) [[unlikely]] {
      places[place] = static_cast<std::int32_t>(size());
      records_.insert(records_.end(), own, own + width);
      records_.resize(records_.size() + kSumWords);
    }
    Word* stored = records + places[place] * step + width;
    const auto read = [&](Index k) { return std::bit_cast<double>(stored[k]); };
    CellSums total{read(0), read(1), read(2), read(3), read(4)};
    total.add(sums[i], means[i]);
    for (const double value :
         {total.observations, total.prior_weight, total.weight, total.response, total.squares}) {
      *stored++ = std::bit_cast<Word>(value);
    }
  }
}

void CellTable::add(Index count, const Word* keys, const CellSums* sums, const double* means) {
  if (overflowed_ || count == 0) return;
  reserve(size() + count);
  // A copy of the table has lost its spare room.
  const std::size_t needed = (size() + count) * stride();
  if (needed > records_.capacity()) records_.reserve(2 * needed);
  width_ == 1   ? add_entries<1>(count, keys, sums, means)
  : width_ == 2 ? add_entries<2>(count, keys, sums, means)
                : add_entries<0>(count, keys, sums, means);
  if (size() > limit_) overflow();
}

void CellTable::merge(const CellTable& other) {
  if (width_ != other.width_) throw std::invalid_argument("these cells are of different designs");
  if (other.overflowed_) return overflow();
  if (!overflowed_) reserve(other.size());
  std::vector<Word> keys(kBlockRows * width_);
  CellSums theirs[kBlockRows];
  double means[kBlockRows];
  for (Index first = 0; first < other.size(); first += kBlockRows) {
    const Index count = std::min(kBlockRows, other.size() - first);
    for (Index i = 0; i < count; ++i) {
      std::copy_n(other.key(first + i), width_, keys.data() + i * width_);
      theirs[i] = other.sums(first + i);
      means[i] = theirs[i].response / theirs[i].weight;
    }
    add(count, keys.data(), theirs, means);
  }
}

void CellTable::overflow() {
  *this = CellTable(width_, limit_);
  overflowed_ = true;
}

}  // namespace fleetglm
