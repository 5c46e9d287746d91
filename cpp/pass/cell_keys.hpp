// Between a row and the key of its cell. Codes are packed side by side, and any other value takes a
// word. Keys hold the caller's own values, so that the cells' design is exactly the rows'.
#pragma once

#include "pass/row_block.hpp"

namespace fleetglm {

class CellKeys {
 public:
  using Word = CellTable::Word;

  CellKeys(const Rows& rows, const CellRule& rule);

  Index width() const { return width_; }
  // The keys of the block's rows, one after another.
  void write(const RowBlock& block, std::vector<Word>& keys) const;

  // The columns of a table's keys, and a design that views them.
  struct Columns {
    std::vector<Vector> values;
    std::vector<std::vector<std::int32_t>> codes;
    Column response, offset;  // if they are shared
  };
  Design unpack(const CellTable& table, Columns& out) const;

 private:
  struct Field {
    Column column;
    Index levels = 0;  // if it has codes
    Index word = 0;
    int shift = 0;
  };

  void add_field(Column column, Index levels);
  Column unpack(const Field& field, const CellTable& table, Columns& out) const;

  const Rows& rows_;
  bool shares_response_, shares_offset_;
  std::vector<Field> fields_;
  Index width_ = 0;
  Index open_word_ = 0;
  int used_bits_ = 64;  // of that word
};

}  // namespace fleetglm
