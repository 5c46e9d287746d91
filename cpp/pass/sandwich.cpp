#include "pass/sandwich.hpp"

#include "pass/parallel.hpp"

namespace fleetglm {
namespace {

constexpr Index kClusterRowsPerTask = 1 << 13;

}  // namespace

void row_scores(Sweep& sweep, const State& state, double* score, double* information) {
  state.check_shape(sweep.layout());
  const Rows& rows = *sweep.source().rows;
  std::fill_n(score, rows.design.rows(), 0.0);
  std::fill_n(information, rows.design.rows(), 0.0);
  const BlockPlan plan(sweep.layout(), state);
  sweep.for_each(plan, SweepCost::of_reading(sweep.layout()), [&](RowBlock& block) {
    block.predict(state.coefficients);
    block.drop_separated(plan);
    RowTerms terms;
    state.likelihood.row_terms(block.y, block.eta, terms);
    const Lane prior = block.read(rows.weights) * block.read(rows.trials);
    for (Index i = 0; i < block.count; ++i) {
      if (block.weight[i] == 0) continue;
      score[block.row(i)] = prior[i] * terms.score[i];
      information[block.row(i)] = prior[i] * terms.expected[i];
    }
  });
}

Matrix cluster_sums(Sweep& sweep, const State& state, std::span<const Index> starts,
                    const double* values) {
  const Layout& layout = sweep.layout();
  state.check_shape(layout);
  const Index clusters = std::ssize(starts) - 1;
  std::vector<Index> firsts{0};  // each task's first cluster
  for (Index g = 1; g <= clusters; ++g) {
    const Index rows = starts[g] - starts[firsts.back()];
    if (g == clusters || rows >= kClusterRowsPerTask) firsts.push_back(g);
  }

  const BlockPlan plan(layout, state);
  Matrix sums = Matrix::Zero(layout.dense, clusters);
  parallel_for(std::ssize(firsts) - 1, sweep.threads(), [&](Index task, int) {
    RowBlock block(sweep.source());
    const Index end = starts[firsts[task + 1]];
    Index cluster = firsts[task];
    for (Index at = starts[cluster]; at < end; at += plan.rows) {
      block.load(at, end, plan);
      const DesignBlock& x = block.x;
      for (Index i = 0; i < block.count;) {
        while (starts[cluster + 1] <= at + i) ++cluster;
        const Index run = std::min(block.count, starts[cluster + 1] - at) - i;
        for (Index j = 0; j < layout.dense; ++j) {
          const double* column = x.column(j);
          double sum = 0;
          for (Index k = i; k < i + run; ++k) sum += values[at + k] * column[k];
          sums(j, cluster) += sum;
        }
        i += run;
      }
    }
  });
  return sums;
}

}  // namespace fleetglm
