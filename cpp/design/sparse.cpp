#include "design/sparse.hpp"

namespace fleetglm {

void SparseRows::append(const SparseColumns& matrix, Index row, Index first_slot) {
  const double begin = matrix.starts[row], end = matrix.starts[row + 1];
  if (!(0 <= begin && begin <= end && end <= matrix.entries)) throw NonFiniteError();
  const Index first = static_cast<Index>(begin), count = static_cast<Index>(end) - first;
  const Index at = starts.back();
  if (std::ssize(slots) < at + count) {
    slots.resize(2 * (at + count));
    values.resize(slots.size());
  }
  RowList entries;
  entries.consecutive = true;
  for (Index done = 0; done < count; done += kBlockRows) {
    entries.count = std::min(kBlockRows, count - done);
    for (Index k = 0; k < entries.count; ++k) entries.rows[k] = first + done + k;
    matrix.indices.read_codes(entries, &slots[at + done], std::ssize(matrix.positions), first_slot);
    matrix.values.read(entries, &values[at + done]);
  }
  starts.push_back(at + count);
}

}  // namespace fleetglm
