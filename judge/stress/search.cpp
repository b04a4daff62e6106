#include "stress/search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <unordered_map>

#include "base/error.hpp"

namespace judge {
namespace {

constexpr std::size_t inputs_a_batch = 250;
/// The search gives up after this many repeated or unusable inputs in a row.
constexpr std::size_t most_useless_in_a_row = 1000;

class Search {
 public:
  Search(const Trials& trials, const Inputs& inputs, std::size_t submissions, const Attempt& attempt,
         const Deadline& deadline, const std::function<void(std::size_t)>& on_progress)
      : trials_(trials), inputs_(inputs), attempt_(attempt), deadline_(deadline), on_progress_(on_progress) {
    result_.hits.resize(submissions);
  }

  Searched run() && {
    for (std::size_t first = 0; first < inputs_.count && is_needed(first); first += inputs_a_batch) {
      if (first >= last_tried_ + most_useless_in_a_row) break;
      std::vector<Outcome> outcomes(std::min(inputs_a_batch, inputs_.count - first));
      trials_.programs().engine().for_each(outcomes.size(), [&](Job& job, std::size_t offset) {
        if (is_needed(first + offset)) outcomes[offset] = try_input(job, first + offset);
      });
      for (std::size_t offset = 0; offset < outcomes.size() && matters(first + offset); ++offset) {
        tally(first + offset, outcomes[offset]);
      }
    }
    return std::move(result_);
  }

 private:
  struct Outcome {
    enum class Kind { Skipped, Tried, Unusable, Fault };

    Kind kind = Kind::Skipped;
    std::string digest;
    std::string reason;
  };

  /// Whether a submission with this hit may still fail first on the input at `index`.
  static bool is_open(const std::optional<Hit>& hit, std::size_t index) {
    return !hit || hit->index >= index;
  }

  bool matters(std::size_t index) const {
    return index <= first_fault_ &&
           std::ranges::any_of(result_.hits, [&](const auto& hit) { return is_open(hit, index); });
  }

  std::optional<Draw> draw_at(std::size_t index) const {
    return inputs_.schedule ? std::optional(inputs_.schedule->at(index)) : std::nullopt;
  }

  bool is_needed(std::size_t index) {
    const std::lock_guard lock(mutex_);
    return matters(index) && (index == 0 || !deadline_.has_passed());
  }

  /// Returns false if an earlier input was the same.
  bool is_new(const std::string& digest, std::size_t index) {
    const std::lock_guard lock(mutex_);
    auto& first = first_seen_.try_emplace(digest, index).first->second;
    first = std::min(first, index);
    if (on_progress_) on_progress_(first_seen_.size());
    return first == index;
  }

  void attempt_all(Job& job, std::size_t index, const TestData& data) {
    for (std::size_t submission = 0; submission < result_.hits.size(); ++submission) {
      auto& hit = result_.hits[submission];
      std::unique_lock lock(mutex_);
      if (!is_open(hit, index)) continue;
      lock.unlock();
      auto failure = attempt_(job, submission, data);
      lock.lock();
      if (failure && is_open(hit, index)) hit = Hit{index, std::move(*failure), draw_at(index)};
    }
  }

  Outcome try_input(Job& job, std::size_t index) {
    Outcome outcome;
    try {
      Offer offer = inputs_.make(job, index);
      if (const auto* data = std::get_if<TestData>(&offer)) {
        outcome.digest = data->input.digest();
        if (!is_new(outcome.digest, index)) return {};
        offer = trials_.answer(job, *data);
      }
      if (const auto* unusable = std::get_if<Unusable>(&offer)) {
        return {Outcome::Kind::Unusable, outcome.digest, unusable->reason};
      }
      attempt_all(job, index, std::get<TestData>(offer));
      return {Outcome::Kind::Tried, outcome.digest};
    } catch (const JudgeError& error) {
      const std::lock_guard lock(mutex_);
      if (!inputs_.forgives_faults) first_fault_ = std::min(first_fault_, index);
      return {Outcome::Kind::Fault, outcome.digest, error.what()};
    }
  }

  void tally(std::size_t index, const Outcome& outcome) {
    if (!outcome.digest.empty() && first_seen_.at(outcome.digest) != index) return;
    const auto account = [&] { return fmt::format("on {}, {}", inputs_.describe(index), outcome.reason); };
    if (outcome.kind == Outcome::Kind::Tried) {
      last_tried_ = index;
      auto& [tried, largest_size] = result_.coverage;
      ++tried;
      if (const auto draw = draw_at(index)) largest_size = std::max(largest_size.value_or(0), draw->size);
    } else if (outcome.kind == Outcome::Kind::Unusable) {
      if (result_.unusable++ == 0) result_.first_unusable = account();
    } else if (outcome.kind == Outcome::Kind::Fault) {
      if (!inputs_.forgives_faults) throw JudgeError(account());
      if (result_.first_fault.empty()) result_.first_fault = account();
    }
  }

  const Trials& trials_;
  const Inputs& inputs_;
  const Attempt& attempt_;
  const Deadline& deadline_;
  const std::function<void(std::size_t)>& on_progress_;

  std::mutex mutex_;
  Searched result_;
  std::size_t last_tried_ = 0;
  std::size_t first_fault_ = unlimited;
  std::unordered_map<std::string, std::size_t> first_seen_;
};

}  // namespace

Searched search(const Trials& trials, const Inputs& inputs, std::size_t submissions, const Attempt& attempt,
                const Deadline& deadline, const std::function<void(std::size_t done)>& on_progress) {
  return Search(trials, inputs, submissions, attempt, deadline, on_progress).run();
}

Inputs generated_inputs(const Trials& trials, const Schedule& schedule, std::size_t count) {
  const auto make = [&trials, schedule](Job& job, std::size_t index) {
    return trials.generate(job, schedule.at(index));
  };
  const auto describe = [&trials, schedule](std::size_t index) {
    return fmt::format("the input from `{}`", trials.command_line(schedule.at(index)));
  };
  return {count, make, describe, schedule};
}

}  // namespace judge
