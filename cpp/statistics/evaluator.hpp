// The solver's only view of the rows.
#pragma once

#include <functional>
#include <memory>
#include <stdexcept>

#include "statistics/collapsed_rows.hpp"
#include "statistics/request.hpp"
#include "statistics/resident_rows.hpp"
#include "statistics/weighted_columns.hpp"

namespace fleetglm {

// Called now and then, outside parallel regions. It stops the work by throwing.
using InterruptCheck = std::function<void()>;

// The information matrix would pass the limit on its size.
struct TooLargeError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Throw TooLargeError if the information matrix would take more than 2 GiB: as the core stores it,
// or with every entry written out.
void check_information_size(const Layout& layout);
void check_dense_size(Index coefficients);
void check_entries(Index entries, Index coefficients);
bool information_fits(const Layout& layout);

// One evaluator serves one fit at a time. A failure to read the rows is an exception, which the
// solver never catches.
class Evaluator {
 public:
  virtual ~Evaluator() = default;

  virtual const Layout& layout() const = 0;

  // Centres and scales that suit the rows. The same rows always give the same ones.
  virtual Standardization standardization() = 0;

  virtual Statistics evaluate(const State& state, const queries::Any& query) = 0;

  // Rows that are fetched answer them all in one read.
  virtual std::vector<Statistics> evaluate_all(const std::vector<Request>& requests);

  // Lets it find the same sums by another way, some of which only `many_passes` repay.
  virtual void allow_shortcuts(bool /*many_passes*/) {}

  // What to ask for the rows' cells; or empty, if a few rows show that those would be too many.
  virtual std::optional<queries::Cells> plan_cells(const Likelihood&, bool /*keep_responses*/) {
    return std::nullopt;
  }
  // From the answer; or null if it is of no use. This must outlive it.
  virtual std::unique_ptr<CollapsedRows> cells_as_rows(const statistics::Cells&,
                                                       const Likelihood&) {
    return nullptr;
  }

  // Only for rows that are not fetched. It lasts until the next call.
  virtual const WeightedColumns& weighted_columns(const State&, Curvature) {
    throw std::logic_error("these rows cannot be read by column");
  }

  // A spread-out subset of the rows, or null if the rows are too few to gain from one. It lives as
  // long as this evaluator.
  virtual Evaluator* sample(const Likelihood& likelihood) = 0;

  // The rows at `state`, or null unless they are few enough. It lasts until the next request.
  virtual std::unique_ptr<ResidentRows> resident_rows(const State&) { return nullptr; }

  // What a pass with the information costs, its factorisation included, in passes without it.
  // This depends on the data's shape alone, never on a clock, so that results are repeatable.
  virtual double information_cost() const = 0;

  // Whether any pass costs so much more than one over the sample that the fewest are the quickest.
  virtual bool fetches_rows() const { return false; }

  // The number of rows, those that do not count included; the largest Index if it is unknown.
  virtual Index size() const = 0;

  // The same rows with only the `wanted` ones among separable_columns() columns, and all the
  // others; or null if there are none such. Coefficients keep their positions. This must outlive
  // it.
  virtual std::unique_ptr<Evaluator> with_columns(const Mask& /*wanted*/) { return nullptr; }
  virtual Index separable_columns() const { return 0; }

  // The score, for a state with few coefficients that are not zero. An entry may be only an
  // estimate if both that and the true value are proved to be smaller in size than its limit.
  virtual Vector screened_score(const State& state, const Vector& /*limits*/) {
    return ask(state, queries::Derivatives{}).score;
  }

  virtual void check_interrupt() const = 0;

  // Lends the solver its threads, if it has any: calls task(0), ..., task(count - 1) in any order.
  virtual void share_out(Index count, const std::function<void(Index)>& task) const {
    for (Index index = 0; index < count; ++index) task(index);
  }

  template <class Query>
  typename Query::Result ask(const State& state, Query query) {
    return std::get<typename Query::Result>(evaluate(state, std::move(query)));
  }
};

}  // namespace fleetglm
