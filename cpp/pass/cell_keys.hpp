// Between a row and the key of its cell. Codes are the digits of one number, and any other value
// takes a word. Keys hold the caller's own values, so that the cells' design is exactly the rows'.
#pragma once

#include "pass/row_block.hpp"

namespace fleetglm {

class CellKeys {
 public:
  using Word = CellTable::Word;

  CellKeys(const Rows& rows, const CellRule& rule);

  Index width() const { return width_; }
  CellTable empty_table(Index limit) const;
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
    Word unit = 1;
    Index factor = -1;  // if the block has read the codes as that one's slots
  };

  void add_field(Column column, Index levels);
  Column unpack(const Field& field, const CellTable& table, Columns& out) const;

  const Rows& rows_;
  bool shares_response_, shares_offset_;
  std::vector<Field> fields_;
  Index width_ = 0;
  Index code_words_ = 0;
  Index open_word_ = -1;
  Word range_ = 1;  // of that word
};

}  // namespace fleetglm
