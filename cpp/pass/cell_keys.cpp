#include "pass/cell_keys.hpp"

#include <bit>

namespace fleetglm {
namespace {

int bits_for(Index levels) { return static_cast<int>(std::bit_width<std::uint64_t>(levels - 1)); }

}  // namespace

CellKeys::CellKeys(const Rows& rows, const CellRule& rule)
    : rows_(rows),
      shares_response_(!rule.pooled),
      shares_offset_(rows.offset && rule.offset == CellRule::Offset::shared) {
  rows.design.viewing(0, [this](Column column, Index levels) {
    add_field(column, levels);
    return column;
  });
  if (shares_response_) add_field(rows.response, 0);
  if (shares_offset_) add_field(rows.offset, 0);
}

void CellKeys::add_field(Column column, Index levels) {
  if (levels == 0) return fields_.push_back({column, 0, width_++});
  if (used_bits_ + bits_for(levels) >= 64) open_word_ = width_++, used_bits_ = 0;
  fields_.push_back({column, levels, open_word_, used_bits_});
  used_bits_ += bits_for(levels);
}

void CellKeys::write(const RowBlock& block, std::vector<Word>& keys) const {
  const Index count = block.count, width = width_;
  keys.assign(count * width, 0);
  std::int32_t codes[kBlockRows];
  for (const Field& field : fields_) {
    Word* out = keys.data() + field.word;
    if (field.levels == 0) {
      const Lane values = block.read(field.column);
      for (Index i = 0; i < count; ++i) out[i * width] = std::bit_cast<Word>(values[i]);
      continue;
    }
    field.column.read_codes(block.list(), codes, field.levels, 0);
    const int shift = field.shift;
    const auto pack = [&](Index step) {
      for_lanes(count, [&](Index i) { out[i * step] |= static_cast<Word>(codes[i]) << shift; });
    };
    width == 1 ? pack(1) : pack(width);
  }
}

Column CellKeys::unpack(const Field& field, const CellTable& table, Columns& out) const {
  const Index count = table.size();
  if (field.levels == 0) {
    Vector& values = out.values.emplace_back(count);
    for (Index c = 0; c < count; ++c) values[c] = std::bit_cast<double>(table.key(c)[field.word]);
    return Column::of(values.data());
  }
  std::vector<std::int32_t>& codes = out.codes.emplace_back(count);
  const Word mask = (Word{1} << bits_for(field.levels)) - 1;
  for (Index c = 0; c < count; ++c)
    codes[c] = static_cast<std::int32_t>(table.key(c)[field.word] >> field.shift & mask);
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
