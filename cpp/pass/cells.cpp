#include "pass/cells.hpp"

#include "pass/cell_keys.hpp"
#include "pass/memory_evaluator.hpp"
#include "pass/reducers.hpp"
#include "pass/working_rows.hpp"

namespace fleetglm {
namespace {

using Offset = CellRule::Offset;

constexpr Index kLeastRowsToCollapse = 1 << 13;
constexpr Index kLeastRowsPerCell = 4;
constexpr Index kMostCellWords = 1 << 22;
// Probes take these multiples of the square root of the limit. Cells that are just too many then
// show half its square in pairs of equal rows.
constexpr double kProbeSizes[] = {6, 24};
// Further out, an exponential could overflow, or lose digits before it underflows.
constexpr double kLargestExponent = 200;

struct TooManyCells {};

double variance_at(const families::Any& family, double mean) {
  return families::visit_scalar([=](const auto& trait) { return trait.variance(mean); }, family);
}

CellRule rule_for(const Rows& rows, const Likelihood& likelihood, bool keep_responses) {
  if (keep_responses || likelihood.joint()) return {};
  CellRule rule{true, Offset::shared, 0, likelihood.family.index(),
                variance_at(likelihood.family, 0.5)};
  if (likelihood.linear()) {
    rule.offset = Offset::subtracted;
  } else if (rows.offset && likelihood.uses<links::Log>() && !likelihood.of_shares() &&
             !likelihood.is<families::NegativeBinomial>()) {
    rule.offset = Offset::divided;
    const auto* tweedie = std::get_if<families::Tweedie>(&likelihood.family);
    rule.power = tweedie ? tweedie->power : std::log2(variance_at(likelihood.family, 2));
  }
  return rule;
}

// Each row's deviance at the mean `centre`, times its exposure or plus its offset.
Lane deviances_at_centre(const RowBlock& block, const Likelihood& model, const CellRule& rule,
                         double centre) {
  Likelihood quickest{model.family, links::Log{}};
  if (model.of_shares()) quickest.link = links::Logit{};
  if (model.is<families::Gaussian>() && rule.offset != Offset::divided)
    quickest.link = links::Identity{};
  Lane eta = Lane::Constant(block.size(), quickest.predictor(centre));
  if (rule.offset != Offset::shared) eta += block.offset;
  RowTerms terms;
  quickest.row_terms(block.y, eta, terms);
  block.apply_weight(terms.deviance);
  return terms.deviance;
}

// Sums of least squares are about the centre, which keeps their digits.
void add_rows(RowBlock& block, const CellKeys& keys, const queries::Cells& query,
              CellTable& table) {
  CellEntries entries;
  const CellRule& rule = query.rule;
  const Index count = block.count;
  keys.write(block, entries.keys);
  if (block.rows().weights || block.rows().trials)
    entries.observations = block.read(block.rows().frequencies);
  entries.weight = entries.prior_weight = block.weight;
  entries.response = block.y.head(count);
  if (rule.offset == Offset::subtracted)
    entries.response = entries.response - block.offset.head(count) - query.centre;
  if (rule.offset == Offset::divided) {
    const Lane exposure = block.offset.exp();
    entries.response /= exposure.head(count);
    entries.weight *= rule.power == 1 ? exposure : Lane(((2 - rule.power) * block.offset).exp());
  }
  table.add(entries);
}

// The cells of about `count` rows, drawn at random. Their frequencies are
// replaced by ones, so that a cell's observations are its rows.
CellTable probe(const Sweep& known, const CellRule& rule, Index count) {
  const RowSource source = known.source();
  Selection drawn;
  for (Index k = 0; k < count; ++k) {
    const Index at = static_cast<Index>(scramble(k + 1) % source.size());
    drawn.rows.push_back(source.row(count < source.size() ? at : k));
  }
  std::ranges::sort(drawn.rows);
  drawn.rows.erase(std::unique(drawn.rows.begin(), drawn.rows.end()), drawn.rows.end());
  std::erase_if(drawn.rows, [&](Index row) { return !source.rows->counts(row); });
  Rows counted = *source.rows;
  counted.frequencies = {};
  const CellKeys keys(counted, rule);
  CellTable table = keys.empty_table(count);
  table.reserve(count + kBlockRows);
  const State state{{}, Standardization::none(source.layout()), {}, {}};
  BlockPlan plan(source.layout(), state);
  plan.dense = DenseUse::none;
  RowBlock block({&counted, &drawn});
  for (Index at = 0; at < std::ssize(drawn.rows); at += kBlockRows) {
    if (block.load(at, std::ssize(drawn.rows), plan)) add_rows(block, keys, {rule}, table);
  }
  return table;
}

// Chao's estimate, from the cells that were met once and twice.
double cells_in_all(const CellTable& probed) {
  double once = 0, twice = 0;
  for (Index c = 0; c < probed.size(); ++c) {
    once += probed.observations(c) == 1;
    twice += probed.observations(c) == 2;
  }
  return probed.size() + once * (once - 1) / (2 * (twice + 1));
}

double typical_mean(const CellTable& probed, const Likelihood& likelihood, const CellRule& rule) {
  double response = 0, weight = 0;
  for (Index c = 0; c < probed.size(); ++c)
    response += probed.sums(c).response, weight += probed.sums(c).weight;
  const double mean = response / weight;
  if (likelihood.of_shares()) return std::clamp(mean, 1e-4, 1 - 1e-4);
  const bool any_sign = likelihood.is<families::Gaussian>() && rule.offset != Offset::divided;
  return any_sign || mean > 0 ? mean : 1e-4;
}

// A cell keeps its rows' prior weight, which penalties go by, and has an offset to match.
class CellRows final : public CollapsedRows {
 public:
  CellRows(const statistics::Cells& cells, const Sweep& like, const Likelihood& likelihood)
      : rows_{CellKeys(*like.source().rows, cells.rule).unpack(cells.table, shared_)},
        inspection_(cells.inspection),
        sweep_({&rows_}, like.threads(), like.interrupt_check()),
        evaluator_({&rows_}, like.threads(), like.interrupt_check(), likelihood.family) {
    const CellRule& rule = cells.rule;
    const Index count = cells.table.size();
    for (Vector* values : {&responses_, &weights_, &observations_, &offsets_, &spreads_})
      values->resize(count);
    for (Index c = 0; c < count; ++c) {
      const CellSums& sums = cells.table.sums(c);
      const bool has_offset = rule.offset == Offset::divided && rule.power != 2;
      offsets_[c] = has_offset ? std::log(sums.weight / sums.prior_weight) / (2 - rule.power) : 0;
      const double exposure = std::exp(offsets_[c]);
      responses_[c] = sums.response / sums.weight * exposure;
      spreads_[c] = std::sqrt(sums.squares / sums.weight) * exposure;
      observations_[c] = cells.table.observations(c);
      weights_[c] = sums.prior_weight / cells.table.observations(c);
    }
    if (rule.offset == Offset::subtracted) responses_.array() += cells.centre;
    rows_.response = rule.pooled ? Column::of(responses_.data()) : shared_.response;
    rows_.offset = rule.offset == Offset::divided ? Column::of(offsets_.data()) : shared_.offset;
    rows_.weights = Column::of(weights_.data());
    rows_.frequencies = Column::of(observations_.data());
    if (!rule.pooled) return;
    deviance_at_centre_ = cells.deviance;
    deviance_within_ = cells.deviance - sum_over_cells(at_zero(likelihood), [&](RowBlock& block) {
                         return deviances_at_centre(block, likelihood, rule, cells.centre).sum();
                       });
  }

  // A mean that only rounding brings to the end of its range would seem to be separated.
  bool is_faithful(const Likelihood& likelihood) const {
    const auto y = responses_.array();
    const bool hides_rows =
        (spreads_.array() > 0 && ((y == 0 && Mask::Constant(y.size(), likelihood.side_of_zero())) ||
                                  (y == 1 && Mask::Constant(y.size(), likelihood.side_of_one()))))
            .any();
    return !hides_rows && (weights_.array() > 0).all() &&
           std::isfinite(deviance_within_ + responses_.sum() + spreads_.sum() + weights_.sum());
  }

  Evaluator& cells() override { return evaluator_; }
  const statistics::Inspection& inspection() const override { return inspection_; }

  // The score is linear in the response, so its change over one spread gives the variance's share.
  Scatter scatter(const State& state) override {
    if (deviance_at_centre_ == 0) return {};
    const double pearson = sum_over_cells(state, [&](RowBlock& block) {
      const Lane spread = block.read(Column::of(spreads_.data()));
      block.predict(state.coefficients);
      RowTerms at, beside;
      state.likelihood.row_terms(block.y, block.eta, at);
      state.likelihood.row_terms(block.y + spread, block.eta, beside);
      const Lane change = beside.score - at.score;
      Lane squares = (spread > 0).select(change * (change / at.expected), 0);
      block.apply_weight(squares);
      return squares.sum();
    });
    return {deviance_within_, pearson, deviance_at_centre_};
  }

 private:
  State at_zero(const Likelihood& likelihood) const {
    return {likelihood, Standardization::none(sweep_.layout()), {}, {}};
  }

  template <class Sum>
  double sum_over_cells(const State& state, Sum sum) {
    const auto add = [&](RowBlock& block, statistics::LogLikelihood& out) {
      out.value += sum(block);
    };
    return sweep_
        .reduce(BlockPlan(sweep_.layout(), state), SweepCost::of_reading(sweep_.layout()),
                statistics::LogLikelihood{}, add)
        .value;
  }

  CellKeys::Columns shared_;
  Vector responses_, weights_, observations_, offsets_, spreads_;
  Rows rows_;
  statistics::Inspection inspection_;
  Sweep sweep_;
  MemoryEvaluator evaluator_;
  double deviance_at_centre_ = 0;
  double deviance_within_ = 0;
};

}  // namespace

std::optional<queries::Cells> plan_cells(Sweep& known, Index rows, const Likelihood& likelihood,
                                         bool keep_responses) {
  const Rows& data = *known.source().rows;
  const Index size = known.source().size();
  if (size < kLeastRowsToCollapse || known.layout().sparse > 0 || known.layout().absorbed ||
      !data.response || likelihood.is<families::Composite>()) {
    return std::nullopt;
  }
  queries::Cells query{rule_for(data, likelihood, keep_responses)};
  query.limit =
      std::min(rows / kLeastRowsPerCell,
               kMostCellWords / (CellKeys(data, query.rule).width() + CellTable::kSumWords));
  for (const double multiple : kProbeSizes) {
    const auto count = static_cast<Index>(multiple * std::sqrt(query.limit));
    const CellTable probed = probe(known, query.rule, std::min(count, size));
    query.expected = static_cast<Index>(cells_in_all(probed));
    if (query.expected > query.limit || query.expected == 0) return std::nullopt;
    query.centre = typical_mean(probed, likelihood, query.rule);
  }
  if (!std::isfinite(query.centre)) return std::nullopt;
  return query;
}

statistics::Cells sum_by_cell(Sweep& sweep, const BlockPlan& plan, const queries::Cells& query) {
  const CellKeys keys(*sweep.source().rows, query.rule);
  statistics::Cells empty{query.rule, query.centre, keys.empty_table(query.limit), {}, 0};
  empty.inspection.reach.setZero(sweep.layout().reaches());
  const Index expected = std::min(query.expected, sweep.source().size());
  SweepCost cost = SweepCost::of_reading(sweep.layout());
  cost.per_row += 20 + 4.0 * keys.width();
  cost.per_merge = cost.per_row * expected / 2;
  cost.part_bytes = 16.0 * expected * (keys.width() + CellTable::kSumWords);
  try {
    return sweep.reduce(plan, cost, empty, [&](RowBlock& block, statistics::Cells& out) {
      inspect(block, plan, out.inspection);
      if (query.rule.pooled) {
        out.deviance +=
            deviances_at_centre(block, plan.state.likelihood, query.rule, query.centre).sum();
      }
      out.table.reserve(expected);
      add_rows(block, keys, query, out.table);
      if (out.table.overflowed()) throw TooManyCells{};
    });
  } catch (const TooManyCells&) {
    empty.table.overflow();
    return empty;
  }
}

statistics::Cells answer(Sweep& sweep, const State& state, const queries::Cells& query) {
  return sum_by_cell(sweep, BlockPlan(sweep.layout(), state), query);
}

std::unique_ptr<CollapsedRows> cells_as_rows(const statistics::Cells& cells, const Sweep& like,
                                             const Likelihood& likelihood) {
  const double exponent =
      cells.inspection.largest_offset * std::max(1.0, std::abs(2 - cells.rule.power));
  if (cells.table.size() == 0 ||
      (cells.rule.offset == Offset::divided && !(exponent < kLargestExponent))) {
    return nullptr;
  }
  auto rows = std::make_unique<CellRows>(cells, like, likelihood);
  return rows->is_faithful(likelihood) ? std::move(rows) : nullptr;
}

}  // namespace fleetglm
