#include "pass/digest.hpp"
#include "support.hpp"

namespace fleetglm::testing {
namespace {

template <class Array>
std::uint64_t digest_of(const Array& values, int threads = 1) {
  constexpr Index kBytes = sizeof(typename Array::Scalar);
  return digest({reinterpret_cast<const std::byte*>(values.data()), kBytes, values.rows(),
                 values.rowStride() * kBytes, values.cols(), values.colStride() * kBytes},
                threads);
}

TEST_CASE("a digest depends neither on strides nor on threads") {
  for (const Index n : {1, 7, 200, 140000}) {
    const Matrix by_column = Random().matrix(n, 2);
    const Eigen::Matrix<double, Eigen::Dynamic, 2, Eigen::RowMajor> by_row = by_column;
    CHECK(digest_of(by_column) == digest_of(by_row));
    CHECK(digest_of(by_column) == digest_of(by_column, 3));
    CHECK(digest_of(by_column.col(1)) == digest_of(by_row.col(1)));
  }
}

TEST_CASE("a digest changes with any value, and with their order") {
  using Bytes = Eigen::Matrix<std::uint8_t, Eigen::Dynamic, 1>;
  const Vector wide = Random().uniform(203);
  const Bytes narrow = Bytes::LinSpaced(203, 0, 202);
  const auto check = [](const auto& values) {
    for (Index i = 1; i < values.size(); ++i) {
      auto edited = values, swapped = values;
      edited[i] += 1;
      std::swap(swapped[i - 1], swapped[i]);
      CHECK(digest_of(edited) != digest_of(values));
      CHECK(digest_of(swapped) != digest_of(values));
    }
  };
  check(wide);
  check(narrow);
}

}  // namespace
}  // namespace fleetglm::testing
