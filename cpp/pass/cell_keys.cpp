#include "pass/cell_keys.hpp"

#include <bit>

namespace fleetglm {
namespace {

constexpr double kLargestRange = 0x1p63;

}  // namespace

CellKeys::CellKeys(const Rows& rows, const CellRule& rule)
    : rows_(rows),
      shares_response_(!rule.pooled),
      shares_offset_(rows.offset && rule.offset == CellRule::Offset::shared) {
  rows.design.viewing(0, [this](Column column, Index levels) {
    add_field(column, levels);
    return column;
  });
  const Index factors = rows.design.layout().factor_count();
  auto field = fields_.rbegin();
  for (Index t = factors; t-- > 0; ++field) {
    if (field->levels == 0) ++field;  // its multiplier
    field->factor = t;
  }
  if (shares_response_) add_field(rows.response, 0);
  if (shares_offset_) add_field(rows.offset, 0);
}

void CellKeys::add_field(Column column, Index levels) {
  if (levels == 0) return fields_.push_back({column, 0, width_++});
  if (open_word_ < 0 || static_cast<double>(range_) * levels > kLargestRange)
    open_word_ = width_++, range_ = 1, ++code_words_;
  fields_.push_back({column, levels, open_word_, range_});
  range_ *= levels;
}

CellTable CellKeys::empty_table(Index limit) const {
  return {width_, width_ == 1 && open_word_ == 0 ? static_cast<double>(range_) : kInfinity,
          rows_.weights || rows_.trials, limit};
}

void CellKeys::write(const RowBlock& block, std::vector<Word>& keys) const {
  const Index count = block.count, width = width_;
  keys.assign(count * width, 0);
  std::int32_t codes[kBlockRows];
  // Products of 32 bits are several times as quick, and nearly always enough.
  std::uint32_t narrow[kBlockRows] = {};
  const bool is_narrow = code_words_ == 1 && range_ < Word{1} << 32;
  for (const Field& field : fields_) {
    Word* out = keys.data() + field.word;
    if (field.levels == 0) {
      const Lane values = block.read(field.column);
      for (Index i = 0; i < count; ++i) out[i * width] = std::bit_cast<Word>(values[i]);
      continue;
    }
    const bool is_read = field.factor >= 0;
    if (!is_read) field.column.read_codes(block.list(), codes, field.levels, 0);
    const std::int32_t* own = is_read ? block.x.slots(field.factor) : codes;
    const Index first = is_read ? block.x.layout().factors[field.factor].first : 0;
    const Word unit = field.unit;
    if (is_narrow) {
      const auto low = static_cast<std::uint32_t>(first), step = static_cast<std::uint32_t>(unit);
      for_lanes(count, [&](Index i) { narrow[i] += (own[i] - low) * step; });
    } else {
      for (Index i = 0; i < count; ++i) out[i * width] += static_cast<Word>(own[i] - first) * unit;
    }
  }
  for (Index i = 0; is_narrow && i < count; ++i) keys[i * width + open_word_] = narrow[i];
}

Column CellKeys::unpack(const Field& field, const CellTable& table, Columns& out) const {
  const Index count = table.size();
  if (field.levels == 0) {
    Vector& values = out.values.emplace_back(count);
    for (Index c = 0; c < count; ++c) values[c] = std::bit_cast<double>(table.key(c)[field.word]);
    return Column::of(values.data());
  }
  std::vector<std::int32_t>& codes = out.codes.emplace_back(count);
  for (Index c = 0; c < count; ++c)
    codes[c] = static_cast<std::int32_t>(table.key(c)[field.word] / field.unit % field.levels);
  return {reinterpret_cast<const std::byte*>(codes.data()), sizeof(std::int32_t), Element::int32};
}

Design CellKeys::unpack(const CellTable& table, Columns& out) const {
  out.values.reserve(fields_.size());
  out.codes.reserve(fields_.size());
  auto field = fields_.begin();
  const auto next = [&](Column = {}, Index = 0) { return unpack(*field++, table, out); };
  Design design = rows_.design.viewing(table.size(), next);
  if (shares_response_) out.response = next();
  if (shares_offset_) out.offset = next();
  return design;
}

}  // namespace fleetglm
