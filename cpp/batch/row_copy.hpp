// Room for some of the rows, in another order, with each row's values side by side.
#pragma once

#include "pass/rows.hpp"

namespace fleetglm {

class RowCopy {
 public:
  // The values in a row; or 0 if the rows cannot be copied.
  static Index width(const Rows& rows);

  RowCopy(const Rows& from, Index capacity);

  // Threads may fill different places at once. Only rows that count may be copied.
  void fill(const RowList& list, const Index* places);

  const Rows& rows() const { return rows_; }

 private:
  Column add(Column source);

  Index width_;
  Vector values_;
  std::vector<Column> sources_;
  Rows rows_;
};

}  // namespace fleetglm
