#include "stress/reduce.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "stress/shrink.hpp"

namespace judge {
namespace {

constexpr std::size_t draws_below_a_failure = 300;
constexpr std::size_t draws_at_one_size = 8;

class Reducer {
 public:
  Reducer(const Trials& trials, const Executable& submission, const Hit& hit, const StressOptions& options)
      : trials_(trials),
        submission_(submission),
        options_(options),
        deadline_(options.shrinking_budget),
        best_{hit.failure, hit.draw, hit.index + 1, hit.failure.data.input.size()} {
    if (hit.draw) size_ = hit.draw->size;
    if (const auto& stress = trials.problem().stress) smallest_ = stress->smallest;
  }

  Counterexample run() && {
    const Failure first = best_.failure;
    // Each attempt on a slow submission costs a whole time limit. Smaller generated inputs are therefore
    // tried first, in case it gives a wrong answer on one of them.
    if (!is_slow()) edit_text();
    const auto steps = best_.steps;
    lower_size();
    if (best_.steps > steps || is_slow()) edit_text();
    best_.finished = !must_stop();

    if (is_slow() && best_.steps > 0) {
      // Runs it once more under the real time limit, because the report quotes that limit.
      Job& job = trials_.programs().engine().first_job();
      best_.failure = trials_.attempt(job, submission_, best_.failure.data).value_or(first);
    }
    if (!fault_.empty()) {
      options_.warn(trials_.problem().id + " is broken, or its validator is too lax: " + fault_);
    }
    return std::move(best_);
  }

 private:
  bool is_slow() const { return best_.failure.run.result.verdict == Verdict::TLE; }
  bool must_stop() const { return best_.steps >= options_.most_steps || deadline_.has_passed(); }
  std::string_view best_input() const { return best_.failure.data.input.view(); }

  std::optional<std::size_t> adopt_first(Inputs inputs, bool any_verdict) {
    if (must_stop()) return std::nullopt;
    options_.on_progress(fmt::format("shrinking, bytes left: {}", best_input().size()), 0, 0);
    // A lax validator may let through an input that breaks the reference. That must not lose the failure that
    // was already found.
    inputs.forgives_faults = true;
    const Attempt attempt = [&](Job& job, std::size_t, const TestData& data) {
      auto failure = is_slow() ? trials_.attempt_with_margin(job, submission_, data)
                               : trials_.attempt(job, submission_, data);
      return failure && (any_verdict || fail_alike(failure->run, best_.failure.run)) ? failure : std::nullopt;
    };
    Searched searched = search(trials_, inputs, 1, attempt, deadline_);
    if (fault_.empty()) fault_ = searched.first_fault;
    auto& hit = searched.hits.front();
    if (!hit) return std::nullopt;
    best_.failure = std::move(hit->failure);
    ++best_.steps;
    if (hit->draw) {
      best_.draw = hit->draw;
      size_ = hit->draw->size;
    }
    return hit->index;
  }

  void edit_text() {
    if (trials_.validators(best_.failure.data).empty()) return;
    const auto first_failing = [this](const std::vector<std::string>& candidates) {
      const auto make = [&](Job&, std::size_t index) {
        return TestData{best_.failure.data.test, candidates[index]};
      };
      const auto describe = [&](std::size_t index) {
        return "the input \"" + shorten(trim(candidates[index]), 60) + "\"";
      };
      return adopt_first({candidates.size(), make, describe}, false);
    };
    const std::size_t batch = std::max<std::size_t>(16, 2 * trials_.programs().engine().job_count());
    shrink_text(std::string(best_input()), {first_failing, [this] { return must_stop(); }, batch});
  }

  /// Tries generated inputs between these sizes. Returns whether one is simpler and fails, and keeps it if
  /// so.
  bool adopt_generated(std::int64_t smallest, std::int64_t largest, std::size_t draws) {
    const Schedule schedule(smallest, largest, options_.seed + ++schedules_);
    Inputs inputs = generated_inputs(trials_, schedule, draws);
    inputs.make = [&, make = inputs.make](Job& job, std::size_t index) {
      Offer offer = make(job, index);
      const auto* data = std::get_if<TestData>(&offer);
      return data != nullptr && !is_simpler(data->input.view(), best_input()) ? Unusable{} : offer;
    };
    return adopt_first(inputs, is_slow()).has_value();
  }

  /// Rules out the sizes at which generated inputs are much longer than the best input, whose text may
  /// already have been cut.
  void skip_longer_sizes() {
    Job& job = trials_.programs().engine().first_job();
    const Schedule schedule(smallest_, size_, options_.seed);
    for (const auto size : schedule.rungs()) {
      if (must_stop()) return;
      const Offer offer = trials_.generate(job, {size, schedule.at(0).seed});
      const auto* data = std::get_if<TestData>(&offer);
      if (data != nullptr && data->input.size() > best_input().size() * 3 / 2) {
        size_ = size;
        return;
      }
    }
  }

  void lower_size() {
    if (!best_.draw) return;
    if (best_.steps > 0) skip_longer_sizes();
    while (size_ > smallest_) {
      const std::int64_t below = size_ - 1;
      if (!adopt_generated(smallest_, below, draws_below_a_failure)) return;
      // If the failure depends on size, as when an array is too short, bisection finds the smallest size.
      for (std::int64_t passes = smallest_; size_ - passes > 1 && !must_stop();) {
        const std::int64_t middle = passes + (size_ - passes) / 2;
        if (!adopt_generated(middle, middle, draws_at_one_size)) passes = middle;
      }
    }
  }

  const Trials& trials_;
  const Executable& submission_;
  const StressOptions& options_;
  Deadline deadline_;
  Counterexample best_;
  std::string fault_;  ///< How the problem's own programs failed on a candidate, if they did.
  std::int64_t smallest_ = 0;
  std::int64_t size_ = 0;  ///< Only sizes below this can still give a simpler input.
  std::uint64_t schedules_ = 0;
};

}  // namespace

Counterexample reduce(const Trials& trials, const Executable& submission, const Hit& hit,
                      const StressOptions& options) {
  return Reducer(trials, submission, hit, options).run();
}

}  // namespace judge
