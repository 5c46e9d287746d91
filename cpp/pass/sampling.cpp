#include "pass/sampling.hpp"

#include <utility>

#include "design/design_block.hpp"

namespace fleetglm {
namespace {

constexpr Index kProbeRows = 16;

// Runs of neighbours, because one row of a column-major matrix costs as much to read as eight.
constexpr Index kRunRows = 32;
constexpr Index kSampleShare = 16;
constexpr Index kLeastSample = 2048;
constexpr Index kUsualLargestSample = 1 << 17;
constexpr Index kLeastRowsPerColumn = 40;
constexpr Index kLeastNestedRowsPerColumn = 12;  // a sample's own sample need only be rough
constexpr Index kLeastRowsPerLevel = 200;
constexpr double kRareShare = 0.05;

double median(double a, double b, double c) {
  return std::max(std::min(a, b), std::min(std::max(a, b), c));
}

// The first row that counts in each of kProbeRows stretches.
RowList probe_rows(RowSource source) {
  RowList list;
  const Index n = source.size();
  for (Index k = 0; k < kProbeRows; ++k) {
    for (Index at = n * k / kProbeRows; at < n * (k + 1) / kProbeRows; ++at) {
      if (!source.rows->counts(source.row(at))) continue;
      list.rows[list.count++] = source.row(at);
      break;
    }
  }
  return list;
}

// Calls visit(at) for one run in each of `runs` stretches. Where it lies varies, in case the rows
// have a period.
template <class Visit>
void visit_runs(Index n, Index runs, Visit visit) {
  for (Index k = 0; k < runs; ++k) {
    const Index begin = n * k / runs, room = n * (k + 1) / runs - begin - kRunRows + 1;
    const Index first = begin + static_cast<Index>(scramble(k + 1) % room);
    for (Index at = first; at < first + kRunRows; ++at) visit(at);
  }
}

}  // namespace

Standardization probe_standardization(RowSource source, bool centred) {
  const Layout& layout = source.layout();
  Standardization out = Standardization::none(layout);
  RowList list = probe_rows(source);
  const Index count = list.count;
  if (count == 0) return out;
  for (; list.count < kProbeRows; ++list.count) list.rows[list.count] = list.rows[0];
  DesignBlock block(source.rows->design);
  block.pack_dense(list, out, kProbeRows);

  for (Index j = layout.intercept ? 1 : 0; j < layout.dense; ++j) {
    const auto values = std::as_const(block).values(j).head(count);
    if (!values.allFinite()) throw NonFiniteError();
    // Splines are centred already.
    if (layout.intercept && centred && j < source.rows->design.stored_columns()) {
      // A median of medians: outliers cannot drag it off, and a constant column becomes exactly
      // zero.
      const auto third = [&](Index k) {
        return median(values[k * count / 9], values[(k + 3) * count / 9],
                      values[(k + 6) * count / 9]);
      };
      out.centre[j] = median(third(0), third(1), third(2));
    }
    double spread = (values - out.centre[j]).abs().maxCoeff();
    if (spread == 0) spread = std::abs(out.centre[j]);
    if (std::isnormal(spread)) out.scale[j] = std::ldexp(1.0, -std::ilogb(spread));
  }
  return out;
}

std::optional<Selection> draw_sample(RowSource source, const Likelihood& likelihood) {
  const Index n = source.size();
  const Index dense = source.layout().dense, levels = source.layout().coefficients - dense;
  const Index wanted =
      std::max<Index>(1, likelihood.predictor_count() / 2) *
      std::max({kLeastSample, std::min(n / kSampleShare, kUsualLargestSample),
                (source.selection && !source.selection->weights.empty() ? kLeastNestedRowsPerColumn
                                                                        : kLeastRowsPerColumn) *
                        dense +
                    kLeastRowsPerLevel * levels});
  if (3 * wanted > n) return std::nullopt;
  const Index runs = wanted / kRunRows, drawn = runs * kRunRows;

  // Where nearly all responses are 0, or 1, the others hold the information, and are drawn apart.
  const Column response = source.rows->response;
  Index zeros = 0, ones = 0;
  if (likelihood.can_separate() && response) {
    visit_runs(n, runs, [&](Index at) {
      const double y = response[source.row(at)];
      zeros += y == 0;
      ones += y == 1;
    });
  }
  const bool stratified = std::max(zeros, ones) > (1 - kRareShare) * drawn;
  const double usual = zeros > ones ? 0 : 1;
  const auto rare = [&](Index at) { return stratified && response[source.row(at)] != usual; };

  Selection sample;
  sample.rows.reserve(drawn);
  sample.weights.reserve(drawn);
  const auto take = [&](Index at, double weight) {
    sample.rows.push_back(source.row(at));
    sample.weights.push_back(source.share(at) * weight);
  };
  const double weight = static_cast<double>(n) / drawn;
  visit_runs(n, runs, [&](Index at) {
    if (!rare(at)) take(at, weight);
  });
  if (stratified) {
    const double expected = (drawn - std::max(zeros, ones)) * weight;
    const Index step = 1 + static_cast<Index>(2 * expected / drawn);
    for (Index at = 0; at < n; ++at) {
      if (rare(at) && (step == 1 || scramble(at + 1) % step == 0)) take(at, step);
    }
  }
  return sample;
}

}  // namespace fleetglm
