#include "effects/sampled_cholesky.hpp"

#include <numeric>

#include "design/simd.hpp"

namespace fleetglm {

double uniform_from(std::uint64_t seed) {
  return static_cast<double>(scramble(seed + 0x9e3779b97f4a7c15u) >> 11) * 0x1p-53;
}

// Merges the links to each vertex, and sorts them with the lightest first. Returns their total.
double SampledCholesky::gather(std::vector<Link>& links) {
  std::size_t count = 0;
  for (const Link link : links) {
    if (!(link.weight > 1e-300)) continue;
    if (totals_[link.to] == 0) links[count++] = link;
    totals_[link.to] += link.weight;
  }
  links.resize(count);
  for (Link& link : links) link.weight = std::exchange(totals_[link.to], 0);
  std::ranges::sort(links, [](Link a, Link b) {
    return a.weight != b.weight ? a.weight < b.weight : a.to < b.to;
  });
  later_.assign(count + 1, 0);
  for (std::size_t k = count; k-- > 0;) later_[k] = later_[k + 1] + links[k].weight;
  return later_[0];
}

// Each neighbour is joined to one heavier one, which is drawn by its weight.
template <class Add>
void SampledCholesky::sample_tree(const std::vector<Link>& links, double total, Add add) {
  for (std::size_t k = 0; k + 1 < links.size(); ++k) {
    const double drawn = uniform_from(++draws_) * later_[k + 1];
    const auto past = std::partition_point(later_.begin() + k + 2, later_.end(),
                                           [&](double rest) { return rest > drawn; });
    const Link& partner = links[past - later_.begin() - 1];
    add(links[k].to, Link{partner.to, links[k].weight * (later_[k + 1] / total)});
  }
}

void SampledCholesky::add_star(std::vector<Link>& links) {
  const double total = gather(links);
  sample_tree(links, total, [&](std::int32_t from, Link link) { add_edge(from, link); });
}

// The vertices go in the order of their first number of links, and at random among equals. Each
// edge waits at the end that goes first.
void SampledCholesky::factorize() {
  constexpr Index kRounds = 32;
  const auto count = static_cast<std::int32_t>(totals_.size());
  std::vector<std::pair<double, std::int32_t>> order(count);
  for (std::int32_t v = 0; v < count; ++v) order[v] = {uniform_from(v), v};
  for (const Edge& edge : edges_) ++order[edge.from].first, ++order[edge.link.to].first;
  std::ranges::sort(order);
  // Few vertices of a round are neighbours, so within it the order of memory is as good as any.
  for (Index k = 0; k < kRounds; ++k) {
    std::ranges::sort(order.begin() + count * k / kRounds,
                      order.begin() + count * (k + 1) / kRounds, {},
                      [](const auto& entry) { return entry.second; });
  }
  std::vector<std::int32_t> turn(count);
  for (std::int32_t k = 0; k < count; ++k) turn[order[k].second] = k;

  std::vector<std::vector<Link>> waiting(count);
  const auto add = [&](std::int32_t from, Link link) {
    if (turn[link.to] < turn[from]) std::swap(from, link.to);
    waiting[from].push_back(link);
  };
  for (const Edge& edge : std::exchange(edges_, {})) add(edge.from, edge.link);
  for (const auto& [degree, vertex] : order) {
    std::vector<Link> links = std::move(waiting[vertex]);
    const double total = gather(links);
    for (const Link link : links) {
      neighbours_.push_back(link.to);
      shares_.push_back(link.weight / total);
    }
    pivots_.push_back({vertex, total > 0 ? 1 / total : 0, shares_.size()});
    sample_tree(links, total, add);
  }
}

void SampledCholesky::solve(Four* values) const {
  // The order of elimination is no order in memory. A place before the first wraps past the last.
  constexpr std::size_t kPivotsAhead = 8, kLinksAhead = 32;
  const auto expect_pivot = [&](std::size_t k) {
    if (k < pivots_.size()) simd::prefetch(values + pivots_[k].vertex);
  };
  const auto expect_link = [&](std::size_t k) {
    if (k < neighbours_.size()) simd::prefetch(values + neighbours_[k]);
  };
  std::size_t at = 0;
  for (std::size_t k = 0; k < pivots_.size(); ++k) {
    expect_pivot(k + kPivotsAhead);
    const Four own = values[pivots_[k].vertex];
    for (const std::size_t end = pivots_[k].end; at < end; ++at) {
      expect_link(at + kLinksAhead);
      values[neighbours_[at]] += shares_[at] * own;
    }
  }
  for (std::size_t k = pivots_.size(); k-- > 0;) {
    expect_pivot(k - kPivotsAhead);
    Four own = pivots_[k].inverse * values[pivots_[k].vertex];
    for (const std::size_t begin = k > 0 ? pivots_[k - 1].end : 0; at > begin; --at) {
      expect_link(at - kLinksAhead);
      own += shares_[at - 1] * values[neighbours_[at - 1]];
    }
    values[pivots_[k].vertex] = own;
  }
}

}  // namespace fleetglm
