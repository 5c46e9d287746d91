// The function that one fit minimises, and the scales on which its steps are judged.
#pragma once

#include "solver/penalty.hpp"
#include "statistics/evaluator.hpp"

namespace fleetglm {

// The objective and its derivatives at one value of the coefficients.
struct Point {
  Vector coefficients;
  double objective = kInfinity;
  Vector score;             // minus the gradient; zero where not free
  Information information;  // emptied once it has been factorised
  Vector diagonal;          // in its place, if that is all that was asked for
  Curvature curvature = Curvature::none;
  bool rough = false;
  statistics::RowSums sums;

  bool valid() const { return std::isfinite(objective); }
};

// What to find of the information, beside the objective and the score.
struct Want {
  Curvature curvature = Curvature::none;
  Detail detail = Detail::exact;

  bool matrix() const { return curvature != Curvature::none && detail != Detail::diagonal; }
};

// R's: a column is dependent if less than this share of its norm is new.
inline constexpr double kRankTolerance = 1e-11;

struct EffectMemory;

struct PassCounts {
  int score = 0;
  int information = 0;
  int other = 0;
};

class Problem {
 public:
  // A `sampled` problem is shrunk a little, which keeps its solution finite and unique whatever
  // the sample lacks.
  Problem(Evaluator& evaluator, State initial, Mask free_slots, bool sampled = false);

  Point evaluate(const Vector& coefficients, Want want);

  // With the expected information, plus that of a penalty's smooth part but for Firth's.
  Point evaluate_for_report(const Vector& coefficients, Detail detail);

  // Brings a point that was evaluated at another alpha up to date, but for its information.
  void reprice(Point& point, double old_alpha) const;
  double penalty_strength() const { return penalty.alpha * inspection().weight; }
  bool proximal() const { return penalty.has_corners() && !loss.target; }
  bool matrix_free() const { return gradient_only || by_columns; }
  bool firth() const { return penalty.firth > 0 && !loss.target; }

  template <class Query>
  typename Query::Result ask(const State& at, Query query) {
    if constexpr (std::is_same_v<Query, queries::Derivatives>) {
      ++(Want{query.curvature, query.detail}.matrix() ? passes.information : passes.score);
    } else {
      ++passes.other;
    }
    if (riders.empty()) return rows.ask(at, std::move(query));
    riders.push_back({at, std::move(query)});
    ridden = rows.evaluate_all(std::exchange(riders, {}));
    return std::get<typename Query::Result>(std::move(ridden.back()));
  }

  // The evaluator's sample, or null. One would say next to nothing of absorbed levels.
  Evaluator* sample() const { return plain || effects ? nullptr : rows.sample(likelihood()); }

  // Of all the rows, separated ones included.
  const statistics::Survey& survey();
  // These two are known after the first evaluation.
  const statistics::Inspection& inspection() const { return *inspection_; }
  // The most that any one coefficient of `change` moves any row's linear predictor.
  double largest_move(const Vector& change) const;

  // Makes do with a sample's inspection for one evaluation. Inspecting needs the columns packed,
  // which a first pass for the score alone does not; and no fit ends with such a pass.
  void borrow_inspection(const Problem& sample);

  // Only a few rows of this sample touch some column.
  bool has_rare_column() const { return has_rare_column_; }
  double reach(Index slot) const { return reach_[slot]; }

  // How near any row's linear predictor is to the edge of its range.
  double slack(const Point& at) const;

  const Layout& layout() const { return rows.layout(); }
  const Likelihood& likelihood() const { return state.likelihood; }
  bool linear() const {
    return likelihood().linear() && !loss.target && !penalty.any() && !gradient_only;
  }

  // The curvature of Newton's method.
  Curvature newton() const {
    return likelihood().canonical() || loss.target || firth() || gradient_only ||
                   (proximal() && !likelihood().concave())
               ? Curvature::expected
               : Curvature::observed;
  }

  Evaluator& rows;
  State state;
  Mask free;  // the slots that may move
  Loss loss;
  SlotPenalty penalty;
  bool gradient_only = false;           // never ask for more of the information than its diagonal
  bool by_columns = false;              // likewise, but with proximal steps; see column_descent.hpp
  bool plain = false;                   // see FitOptions
  double least_pivot = kRankTolerance;  // under the working weights
  PassCounts passes;
  std::vector<Request> riders;            // go with the next request, in the same read
  std::vector<Statistics> ridden;         // their answers
  std::shared_ptr<EffectMemory> effects;  // null unless some are absorbed

 private:
  void remember(statistics::Derivatives& first);

  Point evaluate_rows(const Vector& coefficients, Want want, Jeffreys jeffreys = {});
  Point evaluate_with_jeffreys(const Vector& coefficients, Want want);
  void add_penalty(Point& point, double strength) const;
  void add_penalty_curvature(Point& point, bool with_ridge) const;
  void choose_ridge(const Point& first);

  bool sampled_;
  bool inspected_ = false;
  bool borrowed_ = false;
  bool has_rare_column_ = false;
  Vector ridge_;
  Vector reach_;  // by slot
  std::optional<statistics::Inspection> inspection_;
  std::optional<statistics::Survey> survey_;
};

// The evaluator's, checked on all the rows where it magnifies a column so much that a value which
// it never saw could overflow.
Standardization safe_standardization(Evaluator& rows, const Likelihood& likelihood);

}  // namespace fleetglm
