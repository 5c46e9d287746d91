// An approximate Cholesky factor of a graph's Laplacian, after Kyng and Sachdeva. Eliminating a
// vertex joins all its neighbours; a random tree with the same expectation stands in for them, so
// the graph never grows. Every link of a barely connected graph survives.
#pragma once

#include "effects/level_graph.hpp"

namespace fleetglm {

class SampledCholesky {
 public:
  struct Link {
    std::int32_t to;
    double weight;
  };

  explicit SampledCholesky(Index vertices) : totals_(vertices) {}

  // Adds what is left of a vertex with these links once it is eliminated. It spoils them.
  void add_star(std::vector<Link>& links);
  void add_edge(std::int32_t from, Link link) { edges_.push_back({from, link}); }
  // After the last edge.
  void factorize();

  // In place. The last vertex of each component is held at zero.
  void solve(Four* values) const;

 private:
  struct Edge {
    std::int32_t from;
    Link link;
  };

  double gather(std::vector<Link>& links);
  template <class Add>
  void sample_tree(const std::vector<Link>& links, double total, Add add);

  std::vector<double> totals_;  // by vertex, and zero between calls
  std::vector<double> later_;
  std::vector<Edge> edges_;
  std::uint64_t draws_ = 0;

  struct Pivot {
    std::int32_t vertex;
    double inverse;
    std::size_t end;  // of its shares
  };
  std::vector<Pivot> pivots_;
  std::vector<std::int32_t> neighbours_;
  std::vector<double> shares_;
};

// The same for the same argument, and from 0 up to 1.
double uniform_from(std::uint64_t seed);

}  // namespace fleetglm
