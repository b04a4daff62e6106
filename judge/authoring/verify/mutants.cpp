#include "authoring/verify/verify.hpp"

#include <fmt/format.h>

#include <mutex>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "grading/edited_copies.hpp"
#include "grading/shared_runs.hpp"
#include "stress/stress.hpp"

namespace judge {
namespace {

/// A test, and what the reference does on it.
struct Baseline {
  TestData data;
  TestResult result;
};

struct Uncaught {
  FileEdit change;
  std::optional<Executable> executable;  ///< The build that the stress search tries.
  std::string test;
};

class MutantHunt {
 public:
  MutantHunt(Engine& engine, const Problem& problem, const OnProgress& on_progress)
      : problem_(problem),
        on_progress_(on_progress),
        programs_(engine, problem),
        reference_(programs_, *problem.reference) {}

  void run(std::size_t most_mutants, Verification& verification) {
    measure_reference();
    auto edits = reference_.edits();
    std::erase_if(edits, [](const FileEdit& one) { return one.edit.is_fix_only; });
    const std::size_t possible = edits.size();
    edits.resize(std::min(possible, most_mutants));
    const auto batches = reference_.batches(edits);
    programs_.engine().for_each(
        batches.size(), [&](Job& job, std::size_t index) { try_batch(job, batches[index], edits.size()); });
    std::ranges::sort(uncaught_, {}, [](const Uncaught& one) {
      return std::tie(one.change.file, one.change.edit.offset, one.change.edit.replacement);
    });
    const std::size_t inputs = look_for_tests();
    std::stable_partition(uncaught_.begin(), uncaught_.end(),
                          [](const Uncaught& one) { return !one.test.empty(); });

    Mutants& mutants = verification.mutants.emplace(Mutants{total_});
    for (const Uncaught& one : uncaught_) {
      const auto& [file, edit] = one.change;
      mutants.survivors.push_back(
          {reference_.name(file), edit.line, describe_edit(reference_.source(file).text(), edit), one.test});
    }
    Check& check = verification.checks.emplace_back(summary(mutants, inputs));
    if (possible > edits.size()) {
      check.details.push_back(fmt::format("{} less likely edits were not tried; --mutants {} tries them all",
                                          possible - edits.size(), possible));
    }
  }

 private:
  /// Keeps the tests that the reference passes, the quickest first.
  void measure_reference() {
    for (TestData& data : prepare_tests(programs_)) {
      if (data.test->step.runs) tests_.push_back({std::move(data)});
    }
    SharedRuns runs;
    programs_.engine().for_each(tests_.size(), [&](Job& job, std::size_t index) {
      auto& [data, result] = tests_[index];
      const Executable& reference =
          programs_.executable(job, *problem_.reference, "reference", data.test->step.build.get());
      result = runs.judge(programs_, job, reference, data);
    });
    std::erase_if(tests_, [](const Baseline& test) { return test.result.verdict != Verdict::AC; });
    std::ranges::stable_sort(tests_, {}, [](const Baseline& test) { return test.result.cpu; });
  }

  bool catches(Job& job, const Baseline& test, const Executable& mutant, SharedRuns& runs) {
    try {
      const TestResult result = runs.judge(programs_, job, mutant, test.data);
      return result.verdict != Verdict::AC ||
             result.fraction.value_or(1) < test.result.fraction.value_or(1) ||
             (result.awarded && result.awarded != test.result.awarded);
    } catch (const ToolFailure& failure) {
      const std::lock_guard lock(mutex_);
      faults_.insert(
          fmt::format("on test {}, a copy got no verdict: {}", test.data.test->name, failure.summary));
      return true;
    }
  }

  /// Returns nothing if the copy does not compile.
  std::optional<bool> is_caught(Job& job, EditedCopies& copies, std::size_t copy) {
    SharedRuns runs;
    for (const Baseline& test : tests_) {
      const auto mutant = copies.executable(job, copy, test.data.test->step.build.get());
      if (!mutant) return &test == &tests_.front() ? std::nullopt : std::optional(true);
      if (catches(job, test, *mutant, runs)) return true;
    }
    return false;
  }

  void try_batch(Job& job, const std::vector<FileEdit>& batch, std::size_t count) {
    EditedCopies copies(reference_, batch, false);
    for (std::size_t copy = 0; copy < batch.size(); ++copy) {
      const auto caught = is_caught(job, copies, copy);
      std::optional<Executable> executable;
      if (caught == false && problem_.stress) {
        executable = copies.executable(job, copy, problem_.default_step.build.get());
      }
      const std::lock_guard lock(mutex_);
      if (caught) ++total_;
      if (caught == false) uncaught_.push_back({batch[copy], std::move(executable)});
      on_progress_("trying faulty copies of the reference", ++done_, count);
    }
  }

  /// Returns how many of the stress generator's inputs were tried.
  std::size_t look_for_tests() {
    constexpr std::size_t most_inputs = 300;
    std::vector<Executable> executables;
    std::vector<Uncaught*> owners;
    for (Uncaught& one : uncaught_) {
      if (!one.executable) continue;
      executables.push_back(*one.executable);
      owners.push_back(&one);
    }
    if (executables.empty()) return 0;
    const Trials trials(programs_);
    const Searched searched =
        first_failures(trials, executables,
                       {.search_budget = 60s,
                        .most_tries = most_inputs,
                        .on_progress = on_progress_,
                        .warn = [&](const std::string& text) { faults_.insert(text); }});
    for (std::size_t index = 0; index < owners.size(); ++index) {
      if (const auto& hit = searched.hits[index]) owners[index]->test = trials.command_line(*hit->draw);
    }
    return searched.coverage.tried;
  }

  Check summary(const Mutants& mutants, std::size_t inputs) const {
    Check check{"mutants", CheckStatus::Warning};
    check.lists_all = true;
    const std::size_t left = mutants.survivors.size();
    check.message =
        fmt::format("the tests catch {} of {} edited copies of the reference", total_ - left, total_);
    if (total_ == 0) check = {"mutants", CheckStatus::Skipped, "no edit of the reference could be tried"};
    if (total_ > 0 && left == 0 && faults_.empty()) check.status = CheckStatus::Passed;
    bool has_explained = false;
    for (const Survivor& one : mutants.survivors) {
      if (one.generate.empty() && !std::exchange(has_explained, true)) {
        check.details.push_back(inputs > 0 ? fmt::format("These also pass {}, and may be harmless:",
                                                         plural(inputs, "generated input"))
                                           : "These pass every test. Some may be harmless:");
      }
      check.details.push_back(fmt::format("{}:{}: {}", one.file, one.line, one.change));
      if (!one.generate.empty()) {
        check.details.push_back(fmt::format("This test would catch it: {{generate: \"{}\"}}", one.generate));
      }
    }
    std::ranges::copy(faults_, std::back_inserter(check.details));
    return check;
  }

  const Problem& problem_;
  const OnProgress& on_progress_;
  ProblemPrograms programs_;
  const EditableProgram reference_;
  std::vector<Baseline> tests_;

  std::mutex mutex_;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
  std::vector<Uncaught> uncaught_;
  std::set<std::string> faults_;
};

}  // namespace

void check_mutants(Engine& engine, std::size_t most_mutants, const OnProgress& on_progress,
                   Verification& verification) {
  const Problem& problem = *verification.problem;
  auto& checks = verification.checks;
  if (!problem.reference) {
    checks.push_back({"mutants", CheckStatus::Skipped, "there is no reference to edit"});
  } else if (worst_status(checks) >= CheckStatus::Failed) {
    checks.push_back({"mutants", CheckStatus::Skipped, "not tried until the other checks pass"});
  } else {
    try {
      MutantHunt(engine, problem, on_progress).run(most_mutants, verification);
    } catch (const JudgeError& error) {
      checks.push_back({"mutants", CheckStatus::Error, error.what()});
    }
  }
}

}  // namespace judge
