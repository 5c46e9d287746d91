#include "solver/edges.hpp"

namespace fleetglm {
namespace {

void require_sound_edges(bool sound) {
  if (!sound) throw std::invalid_argument("the edges are damaged, or belong to another model");
}

Index whole_number(double value, Index low, Index end) {
  require_sound_edges(value >= low && value < end && value == std::rint(value));
  return static_cast<Index>(value);
}

}  // namespace

Matrix to_edges(const SeparatingCone& cone, const Layout& layout, const Vector& scale) {
  if (cone.dimensions == 0) return {};
  std::vector<double> values;
  const auto write = [&](double owner, const SparseVector& entries, double factor) {
    for (const auto& [index, value] : entries) {
      values.insert(values.end(), {owner, 1.0 * index, factor * value});
    }
  };
  for (Index slot = 0; slot < layout.slots(); ++slot) {
    write(layout.positions[slot], cone.basis[slot], slot < layout.dense ? scale[slot] : 1);
  }
  for (Index face = 0; face < std::ssize(cone.faces); ++face) write(-1 - face, cone.faces[face], 1);
  return Eigen::Map<const Matrix>(values.data(), 3, std::ssize(values) / 3).transpose();
}

SeparatingCone from_edges(const Matrix& edges, const Layout& layout) {
  SeparatingCone cone;
  if (edges.size() == 0) return cone;
  require_sound_edges(edges.cols() == 3 && edges.allFinite());
  std::vector<SparseVector> by_position(layout.coefficients);
  for (Index row = 0; row < edges.rows(); ++row) {
    const Index owner =
        whole_number(edges(row, 0), -1 - std::ssize(cone.faces), layout.coefficients);
    const Index coordinate = whole_number(edges(row, 1), 0, edges.rows());
    if (-owner > std::ssize(cone.faces)) cone.faces.emplace_back();
    SparseVector& entries = owner < 0 ? cone.faces[-1 - owner] : by_position[owner];
    require_sound_edges(entries.empty() || entries.back().index < coordinate);
    entries.push_back({coordinate, edges(row, 2)});
    cone.dimensions = std::max(cone.dimensions, coordinate + 1);
  }
  for (const Index position : layout.positions) {
    cone.basis.push_back(position < 0 ? SparseVector() : by_position[position]);
  }
  return cone;
}

}  // namespace fleetglm
