#include "pass/class_rows.hpp"

namespace fleetglm {
namespace {

State single_state(const Layout& layout, const State& state) {
  return {state.likelihood,
          {Vector::Zero(layout.dense), state.standardization.scale.head(layout.dense)},
          {},
          {}};
}

void read_shares(const RowBlock& block, std::vector<Lane>& shares) {
  const DenseColumns& counts = block.rows().class_counts;
  for (Index k = 0; k < std::ssize(shares); ++k) {
    if (counts.first) {
      shares[k] = block.read(counts.column(k)) / block.read(block.rows().trials).max(1e-300);
    } else {
      tabulate(shares[k], block.size(), [&](Index i) { return block.y[i] == k ? 1.0 : 0.0; });
    }
  }
}

void apply_directions(const RowBlock& block, const ClassPlan& plan, bool fitting, ClassRows& rows) {
  Lane lead;
  for (Index d = 0; d < plan.state.directions.cols(); ++d) {
    const std::vector<Lane> before = rows.alive;
    for (Index a = 0; a < plan.classes; ++a) {
      for (Index b = 0; b < a; ++b) {
        plan.limit(d, a, b).project(block.x, lead);
        for (Index i = 0; i < block.size(); ++i) {
          const Index loser = lead[i] > 0 ? b : a, winner = a + b - loser;
          if (lead[i] == 0 || before[winner][i] == 0 || (fitting && rows.share[loser][i] > 0))
            continue;
          rows.alive[loser][i] = 0;
        }
      }
    }
  }
}

// Each complement is a sum of the other probabilities, so that it keeps its accuracy near zero.
void normalize(ClassRows& rows, Lane& total) {
  const Index classes = std::ssize(rows.probability);
  total.setZero(rows.probability[0].size());
  for (Index k = 0; k < classes; ++k) {
    rows.complement[k] = total;
    total += rows.probability[k];
  }
  const Lane inverse = total.inverse();
  Lane later = Lane::Zero(total.size());
  for (Index k = classes; k-- > 0;) {
    rows.complement[k] = (rows.complement[k] + later) * inverse;
    later += rows.probability[k];
    rows.probability[k] *= inverse;
  }
}

}  // namespace

Layout layout_for_classes(const Layout& design, Index predictors) {
  Layout out;
  out.coefficients = predictors * design.coefficients;
  out.dense = predictors * design.slots();
  for (Index k = 0; k < predictors; ++k) {
    for (const Index position : design.positions) {
      out.positions.push_back(position < 0 ? -1 : k * design.coefficients + position);
    }
  }
  return out;
}

Standardization standardization_for_classes(const Layout& design, Index predictors,
                                            const Vector& scale) {
  Vector one = Vector::Ones(design.slots());
  one.head(design.dense) = scale;
  return {Vector::Zero(predictors * design.slots()), one.replicate(predictors, 1)};
}

ClassPlan::ClassPlan(const Rows& rows, const State& at)
    : layout(rows.design.layout()),
      state(at),
      classes(families::outcome_count(at.likelihood.family)),
      predictors(at.likelihood.predictor_count()),
      single_(single_state(layout, at)),
      blocks(layout, single_) {
  rows.check_suits(state.likelihood.family);
  for (Index d = 0; d < state.directions.cols(); ++d) {
    for (Index a = 0; a < classes; ++a) {
      for (Index b = 0; b < classes; ++b)
        limits_.push_back(contrast(state.directions.col(d).data(), a, b));
    }
  }
}

Direction ClassPlan::contrast(const double* values, Index a, Index b) {
  const Index slots = layout.slots();
  const auto part = [&](Index k) -> Eigen::ArrayXd {
    if (k >= predictors) return Eigen::ArrayXd::Zero(slots);
    return Eigen::Map<const Eigen::ArrayXd>(values + k * slots, slots);
  };
  const Eigen::ArrayXd difference = part(a) - part(b);
  contrasts_.push_back((difference.abs() > 1e-10 * part(a).abs()).select(difference, 0));
  return {layout, single_.standardization, contrasts_.back().data()};
}

ClassRows::ClassRows(RowBlock& block, const ClassPlan& plan, bool fitting)
    : share(plan.classes),
      alive(plan.classes, Lane::Ones(block.size())),
      probability(plan.classes),
      complement(plan.classes) {
  const Index n = block.size();
  read_shares(block, share);
  apply_directions(block, plan, fitting, *this);

  std::vector<Lane> eta(plan.classes, Lane::Zero(n));
  Lane top = Lane::Constant(n, -kInfinity), total;
  for (Index k = 0; k < plan.classes; ++k) {
    if (k < plan.predictors) {
      block.predict(plan.state.coefficients.data() + k * plan.layout.slots());
      eta[k] = block.eta;
    }
    top = top.max(eta[k] - (1 - alive[k]) * 1e300);
  }
  for (Index k = 0; k < plan.classes; ++k) {
    eta[k] = (eta[k] - top).min(0.0);
    probability[k] = eta[k].exp() * alive[k];
  }
  normalize(*this, total);

  const Lane log_total = total.log();
  deviance.setZero(n);
  for (Index k = 0; k < plan.classes; ++k) {
    deviance += 2 * share[k] * (log_total - eta[k]);
    if (block.rows().class_counts.first) deviance += 2 * share[k] * share[k].max(1e-300).log();
  }
}

ClassRows weighted_rows(RowBlock& block, const ClassPlan& plan, const Loss& loss,
                        Curvature curvature) {
  ClassRows rows(block, plan, true);
  if (curvature == Curvature::prior) rows.flatten(loss.near_limit / 2);
  return rows;
}

void ClassRows::flatten(double least) {
  for (std::size_t k = 0; k < alive.size(); ++k) {
    tabulate(alive[k], deviance.size(), [&](Index i) {
      return share[k][i] == 0 && probability[k][i] < least ? 0.0 : alive[k][i];
    });
    probability[k] = alive[k];
  }
  Lane total;
  normalize(*this, total);
}

}  // namespace fleetglm
