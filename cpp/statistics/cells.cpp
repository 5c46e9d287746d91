#include "statistics/cells.hpp"

#include <bit>
#include <cstring>
#include <stdexcept>

#include "design/simd.hpp"

namespace fleetglm {
namespace {

using Word = CellTable::Word;

// A place is asked for twice this many entries before it is needed, and then its record.
constexpr Index kEntriesAhead = 12;
// Each clash costs a mistaken branch, and a record that was not asked for in time.
constexpr Index kPlacesPerCell = 4;
constexpr double kLeastWeight = std::numeric_limits<double>::min();  // stands in for an empty cell's

}  // namespace

// Where every possible key can have a place of its own, none ever clash.
inline std::size_t CellTable::home_of(const Word* key, Index width) const {
  if (range_ <= static_cast<double>(places_.size())) return *key;
  Word hash = 0;
  for (Index k = 0; k < width; ++k) hash = scramble(hash + key[k]);
  return hash & (places_.size() - 1);
}

CellSums CellTable::sums(Index cell) const {
  CellSums out;
  std::memcpy(static_cast<void*>(&out), key(cell) + width_, sizeof out);
  return out;
}

void CellTable::reserve(Index cells) {
  // A copy of the table has lost its spare room.
  if (std::cmp_less(records_.capacity(), cells * stride())) records_.reserve(2 * cells * stride());
  const double wanted = std::min<double>(kPlacesPerCell * cells, range_);
  if (wanted <= static_cast<double>(places_.size())) return;
  places_.assign(std::bit_ceil(static_cast<std::size_t>(wanted)), -1);
  const std::size_t mask = places_.size() - 1;
  for (Index cell = 0; cell < size(); ++cell) {
    std::size_t place = home_of(key(cell), width_);
    while (places_[place] >= 0) place = (place + 1) & mask;
    places_[place] = static_cast<std::int32_t>(cell);
  }
}

template <Index FixedWidth>
void CellTable::add_entries(const CellEntries& entries) {
  const Index width = FixedWidth > 0 ? FixedWidth : width_, step = width + kSumWords;
  const Index count = entries.mean.size();
  const Word* const keys = entries.keys.data();
  const std::size_t mask = places_.size() - 1;
  std::int32_t* const places = places_.data();
  Word* const records = records_.data();  // reserved, and so it stays where it is
  std::size_t homes[kBlockRows + 2 * kEntriesAhead];
  for (Index i = 0; i < count; ++i) homes[i] = home_of(keys + i * width, width);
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
    CellSums sums{read(0), read(1), read(2), read(3), read(4)};
    const double weight = entries.weight[i], mean = entries.mean[i], total = sums.weight + weight;
    const double gap = mean - sums.response / std::max(sums.weight, kLeastWeight);
    sums = {sums.observations + entries.observations[i], sums.prior_weight + entries.prior_weight[i],
            total, sums.response + weight * mean,
            sums.squares + entries.squares[i] + gap * sums.weight * gap * (weight / total)};
    for (const double value :
         {sums.observations, sums.prior_weight, sums.weight, sums.response, sums.squares}) {
      *stored++ = std::bit_cast<Word>(value);
    }
  }
}

void CellTable::add(const CellEntries& entries) {
  if (overflowed_) return;
  reserve(size() + entries.mean.size());
  width_ == 1   ? add_entries<1>(entries)
  : width_ == 2 ? add_entries<2>(entries)
                : add_entries<0>(entries);
  if (size() > limit_) overflow();
}

void CellTable::merge(const CellTable& other) {
  if (width_ != other.width_ || range_ != other.range_)
    throw std::invalid_argument("these cells are of different designs");
  if (other.overflowed_) return overflow();
  if (size() == 0 && !overflowed_) return void(*this = other);
  CellEntries entries;
  for (Index first = 0; first < other.size(); first += kBlockRows) {
    const Index count = std::min(kBlockRows, other.size() - first);
    entries.keys.resize(count * width_);
    for (Lane* lane : {&entries.observations, &entries.prior_weight, &entries.weight, &entries.mean,
                       &entries.squares}) {
      lane->resize(count);
    }
    for (Index i = 0; i < count; ++i) {
      for (Index k = 0; k < width_; ++k) entries.keys[i * width_ + k] = other.key(first + i)[k];
      const CellSums sums = other.sums(first + i);
      entries.observations[i] = sums.observations;
      entries.prior_weight[i] = sums.prior_weight;
      entries.weight[i] = sums.weight;
      entries.mean[i] = sums.response / sums.weight;
      entries.squares[i] = sums.squares;
    }
    add(entries);
  }
}

void CellTable::overflow() {
  *this = CellTable(width_, range_, limit_);
  overflowed_ = true;
}

}  // namespace fleetglm
