// Turns requests and statistics into bytes and back, to travel between processes that run the
// same version of the library. It is not a format for files.
#pragma once

#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/types.hpp"

namespace fleetglm {

// Walks a value's fields. `Stream` moves raw bytes, in whichever direction, so a size is first
// moved and then applied.
template <class Stream>
class Archive {
 public:
  explicit Archive(Stream stream) : stream_(stream) {}

  template <class... Values>
  void operator()(Values&... values) {
    (visit(values), ...);
  }

 private:
  template <class T>
  void visit(T& value) {
    if constexpr (requires { value.fields(*this); }) {
      value.fields(*this);
    } else if constexpr (std::is_base_of_v<Eigen::PlainObjectBase<T>, T>) {
      Index rows = value.rows(), columns = value.cols();
      (*this)(rows, columns);
      value.resize(rows, columns);
      stream_(value.data(), value.size() * sizeof(typename T::Scalar));
    } else {
      static_assert(std::is_trivially_copyable_v<T>);
      stream_(&value, sizeof(T));
    }
  }

  template <class T>
  void visit(std::vector<T>& values) {
    std::size_t size = values.size();
    visit(size);
    values.resize(size);
    for (T& value : values) visit(value);
  }

  template <class... Kinds>
  void visit(std::variant<Kinds...>& value) {
    std::size_t wanted = value.index(), index = 0;
    visit(wanted);
    ((index++ == wanted && wanted != value.index() ? void(value = Kinds{}) : void()), ...);
    std::visit([this](auto& held) { this->visit(held); }, value);
  }

  Stream stream_;
};

template <class T>
std::string to_bytes(T value) {
  std::string bytes;
  Archive archive([&](void* data, std::size_t size) {
    if (size > 0) bytes.append(static_cast<const char*>(data), size);
  });
  archive(value);
  return bytes;
}

template <class T>
T from_bytes(std::string_view bytes) {
  T value;
  Archive archive([&](void* data, std::size_t size) {
    if (size > bytes.size()) throw std::invalid_argument("the message is cut short");
    if (size > 0) std::memcpy(data, bytes.data(), size);
    bytes.remove_prefix(size);
  });
  archive(value);
  return value;
}

}  // namespace fleetglm
