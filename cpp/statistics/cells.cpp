#include "statistics/cells.hpp"

#include <bit>
#include <stdexcept>

#include "design/simd.hpp"

namespace fleetglm {
namespace {

// Memory is asked for this many entries before it is needed.
constexpr Index kEntriesAhead = 16;
// Each clash costs a mistaken branch, and a key that was not asked for in time.
constexpr Index kPlacesPerCell = 4;
// Stands in for that of an empty cell.
constexpr double kLeastWeight = std::numeric_limits<double>::min();

template <class T>
void fetch_element(const std::vector<T>& values, Index place) {
  simd::prefetch_near(reinterpret_cast<std::uintptr_t>(values.data()) + place * sizeof(T));
}

}  // namespace

// Where every possible key can have a place of its own, none ever clash.
inline bool CellTable::is_direct() const { return range_ <= static_cast<double>(places_.size()); }

inline std::size_t CellTable::home_of(const Word* key) const {
  if (is_direct()) return *key;
  Word hash = 0;
  for (Index k = 0; k < width_; ++k) hash = scramble(hash + key[k]);
  return hash & (places_.size() - 1);
}

void CellTable::reserve(Index cells) {
  const double wanted = std::min<double>(kPlacesPerCell * cells, range_);
  if (wanted <= static_cast<double>(places_.size())) return;
  sums_.reserve(cells);
  places_.assign(std::bit_ceil(static_cast<std::size_t>(wanted)), -1);
  for (Index cell = 0; cell < size(); ++cell) {
    std::size_t place = home_of(key(cell));
    while (places_[place] >= 0) place = (place + 1) & (places_.size() - 1);
    places_[place] = static_cast<std::int32_t>(cell);
  }
}

void CellTable::open_cell(std::size_t place, const Word* key) {
  places_[place] = static_cast<std::int32_t>(size());
  keys_.insert(keys_.end(), key, key + width_);
  sums_.emplace_back();
  if (counts_apart_) observations_.push_back(0);
}

void CellTable::locate(const Word* keys, Index count, std::int32_t* cells) {
  reserve(size() + count);
  if (is_direct()) {
    const std::int32_t* places = places_.data();
    for (Index i = 0; i < count; ++i) {
      if (places[keys[i]] < 0) [[unlikely]]
        open_cell(keys[i], keys + i);
      fetch_element(sums_, cells[i] = places[keys[i]]);
    }
    return;
  }
  std::size_t homes[kBlockRows + kEntriesAhead] = {};
  for (Index i = 0; i < count; ++i) fetch_element(places_, homes[i] = home_of(keys + i * width_));
  for (Index i = 0; i < count; ++i) {
    fetch_element(keys_, places_[homes[i + kEntriesAhead]] * width_);
    const Word* own = keys + i * width_;
    const auto differs = [&](const Word* other) {
      Word apart = 0;
      for (Index k = 0; k < width_; ++k) apart |= own[k] ^ other[k];
      return apart != 0;
    };
    std::size_t place = homes[i];
    while (places_[place] >= 0 && differs(key(places_[place])))
      place = (place + 1) & (places_.size() - 1);
    if (places_[place] < 0) [[unlikely]]
      open_cell(place, own);
    fetch_element(sums_, cells[i] = places_[place]);
  }
}

// The squares grow as in West's weighted form of Welford's update.
inline void CellSums::add(double more_prior_weight, double more_weight, double mean) {
  const double gap = mean - response / std::max(weight, kLeastWeight), total = weight + more_weight;
  *this = {prior_weight + more_prior_weight, total, response + more_weight * mean,
           squares + gap * weight * gap * (more_weight / total)};
}

void CellTable::add(const CellEntries& rows) {
  if (overflowed_) return;
  const Index count = rows.response.size();
  std::int32_t cells[kBlockRows];
  locate(rows.keys.data(), count, cells);
  CellSums* sums = sums_.data();
  for (Index i = 0; i < count; ++i)
    sums[cells[i]].add(rows.prior_weight[i], rows.weight[i], rows.response[i]);
  for (Index i = 0; counts_apart_ && i < count; ++i)
    observations_[cells[i]] += rows.observations[i];
  if (size() > limit_) overflow();
}

void CellTable::merge(const CellTable& other) {
  if (width_ != other.width_ || range_ != other.range_ || counts_apart_ != other.counts_apart_)
    throw std::invalid_argument("these cells are of different designs");
  if (overflowed_ || other.overflowed_) return overflow();
  if (size() == 0) return void(*this = other);
  std::int32_t cells[kBlockRows];
  for (Index first = 0; first < other.size() && size() <= limit_; first += kBlockRows) {
    const Index count = std::min(kBlockRows, other.size() - first);
    locate(other.key(first), count, cells);
    for (Index i = 0; i < count; ++i) {
      const CellSums& more = other.sums(first + i);
      sums_[cells[i]].add(more.prior_weight, more.weight, more.response / more.weight);
      sums_[cells[i]].squares += more.squares;
      if (counts_apart_) observations_[cells[i]] += other.observations(first + i);
    }
  }
  if (size() > limit_) overflow();
}

void CellTable::overflow() {
  *this = CellTable(width_, range_, counts_apart_, limit_);
  overflowed_ = true;
}

}  // namespace fleetglm
