#include "diagnosis/small_change.hpp"

#include <fmt/format.h>

#include <mutex>
#include <set>

#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "diagnosis/second_opinion.hpp"
#include "diagnosis/support.hpp"
#include "diagnosis/wording.hpp"
#include "grading/edited_copies.hpp"
#include "grading/test_data.hpp"
#include "grading/test_run.hpp"
#include "source/facts.hpp"

// An edit is screened in a quick build with short limits, on the failed test first. One that gets through is
// then built and judged exactly as the submission was, so that what the student reads has been observed.
// Last, the reference gives a second opinion, since an edit may fit the visible tests by luck.

namespace judge {
namespace {

std::size_t most_edits() {
  constexpr std::size_t by_default = 3000;
  const auto stated = environment_value("JUDGE_MOST_EDITS");
  const auto number = stated ? parse_number<std::size_t>(*stated) : by_default;
  if (!number) throw JudgeError(fmt::format("JUDGE_MOST_EDITS must be a whole number, not '{}'", *stated));
  return *number;
}

bool has_full_marks(const TestResult& result) {
  return result.verdict == Verdict::AC && result.fraction.value_or(1) >= 1;
}

struct VisibleTest {
  TestData data;
  bool has_passed = false;  ///< The unedited submission passed it.
  Duration usual_time{};    ///< What a mended program may be expected to take.

  const Step& step() const { return data.test->step; }
};

/// An edit that makes the failed test pass, and breaks no other.
struct Improvement {
  FileEdit change;
  std::size_t order = 0;
  std::size_t failures = 0;  ///< The visible tests that still fail.
};

class ChangeSearch {
 public:
  ChangeSearch(const FailedRun& failed, const StudentCode& code)
      : failed_(failed), code_(code), program_(failed.programs, failed.submission) {
    gather_tests();
    second_opinion_.emplace(failed, inputs_like_the_failed());
    for (const Finding& finding : failed.known.findings) {
      if (finding.line > 0) named_.emplace(finding.file, finding.line);
    }
  }

  Hint run(std::size_t most) {
    const auto batches = program_.batches(likeliest_edits(most));
    std::vector<std::size_t> starts{0};
    for (const auto& batch : batches) starts.push_back(starts.back() + batch.size());
    try {
      failed_.for_each(batches.size(),
                       [&](Job& job, std::size_t index) { try_batch(job, batches[index], starts[index]); });
    } catch (const OutOfTime&) {
      if (found_.empty()) throw;
    }
    return hint();
  }

 private:
  /// The failed test comes first. Then come those that passed, as they expose a lucky edit soonest.
  void gather_tests() {
    Duration slowest{};
    const auto has_ended = [](const TestResult& result) {
      return result.verdict == Verdict::AC || result.verdict == Verdict::WA;
    };
    for (const TestCase& test : failed_.programs.problem().tests) {
      const TestResult* result = find_named(failed_.graded->tests, test.name);
      if (test.hidden || test.step.manual || result == nullptr) continue;
      tests_.push_back({test.step.runs ? prepare_test(failed_.programs, failed_.job, test) : TestData{&test},
                        has_full_marks(*result), has_ended(*result) ? result->cpu : Duration()});
      slowest = std::max(slowest, tests_.back().usual_time);
    }
    if (failed_.result.verdict == Verdict::RE && failed_.result.cause != Cause::StackOverflow) {
      slowest = std::max(slowest, failed_.result.cpu);
    }
    for (VisibleTest& test : tests_) {
      if (test.usual_time == Duration()) test.usual_time = slowest;
    }
    std::ranges::stable_sort(tests_, {}, [&](const VisibleTest& test) {
      return std::tuple(test.data.test != failed_.data.test, !test.has_passed, test.usual_time);
    });
    // Unoptimised code can be tens of times slower, which only a short run can afford.
    is_quick_ = !code_.support().is_optimised || tests_.front().usual_time < 20ms;
  }

  std::vector<Blob> inputs_like_the_failed() const {
    constexpr Bytes longest_input = 2 * KiB;
    const Step& failed = failed_.step();
    std::vector<Blob> inputs;
    for (const VisibleTest& test : tests_) {
      const Step& step = test.step();
      if (step.build == failed.build && step.run.arguments == failed.run.arguments &&
          test.data.input.size() <= longest_input) {
        inputs.push_back(test.data.input);
      }
    }
    return inputs;
  }

  bool is_named(const FileEdit& one) const {
    return named_.contains({program_.name(one.file), one.edit.line});
  }

  /// Starting an interpreter is slow, so only the functions that the failed call uses are edited.
  std::set<int> lines_beside_the_call() const {
    const auto& recipe = tests_.front().step().build;
    const bool is_call = recipe && recipe->driver && recipe->driver->test_file() == nullptr;
    const auto uncalled_lines = code_.support().uncalled_lines;
    if (!is_call || uncalled_lines == nullptr || failed_.submission.files.size() != 1) return {};
    RunRequest request;
    add_step(request, failed_.programs.problem(), failed_.data);
    std::string caller;
    for (const SandboxFile& file : request.files) caller.append(file.content.view()).push_back('\n');
    return uncalled_lines(decode_source(failed_.submission.files.front().content.view()), caller);
  }

  std::vector<FileEdit> likeliest_edits(std::size_t most) const {
    auto edits = program_.edits();
    const std::set<int> uncalled = lines_beside_the_call();
    std::erase_if(edits, [&](const FileEdit& one) { return uncalled.contains(one.edit.line); });
    std::ranges::stable_sort(edits, {},
                             [&](const FileEdit& one) { return one.edit.rarity - (is_named(one) ? 1 : 0); });
    edits.resize(std::min(edits.size(), most));
    return edits;
  }

  bool passes_screening(Job& job, const Executable& executable, const VisibleTest& test) const {
    const bool is_optimised = code_.support().is_optimised;
    const Duration start = test.usual_time > Duration() || is_optimised ? 25ms : 400ms;
    const int slowdown = is_optimised && is_quick_ ? 15 : 3;
    const Duration limit = std::min<Duration>(time_limit(failed_.programs, *executable.language),
                                              start + slowdown * test.usual_time);
    RunRequest request = test_request(failed_.programs, executable, test.data);
    request.limits.cpu = limit;
    request.limits.wall = std::min<Duration>(request.limits.wall, 2 * limit + 300ms);
    request.limits.overtime = OvertimeFor::Nothing;
    request.limits.output = std::min<Bytes>(request.limits.output, 4 * test.data.answer().size() + 256 * KiB);
    return has_full_marks(
        run_request(failed_.programs, job, *executable.language, request, test.data, limit).result);
  }

  /// How many tests fail. Nothing if the failed test does, or one that had passed, or more than `most`.
  std::optional<std::size_t> count_failures(std::size_t most,
                                            const std::function<bool(const VisibleTest&)>& passes) const {
    std::size_t failures = 0;
    for (const VisibleTest& test : tests_) {
      try {
        if (passes(test)) continue;
      } catch (const ToolFailure&) {
        return std::nullopt;  // A checker may choke on what a broken copy prints.
      }
      if (&test == &tests_.front() || test.has_passed || ++failures > most) return std::nullopt;
    }
    return failures;
  }

  std::optional<std::size_t> judge_exactly(Job& job, const FileEdit& change, std::size_t most_failures) {
    const Program edited =
        program_.with_text(change.file, with_edit(program_.source(change.file).text(), change.edit));
    std::map<const Recipe*, std::optional<Executable>> builds;
    const Language* language = nullptr;
    const auto failures = count_failures(most_failures, [&](const VisibleTest& test) {
      if (!test.step().runs) {
        return std::ranges::all_of(test.step().expect, [&](const Expectation& one) {
          return has_full_marks(one.aspect->inspect(edited, *language));
        });
      }
      const Recipe* recipe = test.step().build.get();
      if (!builds.contains(recipe)) builds[recipe] = program_.build(job, edited, recipe, false).executable;
      if (!builds[recipe]) return false;
      language = builds[recipe]->language;
      return has_full_marks(run_test(failed_.programs, job, *builds[recipe], test.data).result);
    });
    const bool is_approved =
        failures && second_opinion_->approves(job, *builds[failed_.step().build.get()], *failures == 0);
    return is_approved ? failures : std::nullopt;
  }

  /// The most failures that the edit may leave and still be worth naming. Nothing if it cannot be.
  std::optional<std::size_t> bar_for(const FileEdit& change, std::size_t order) {
    // Another line is looked for only briefly, since the student is waiting.
    constexpr std::size_t edits_after_success = 60;
    const std::lock_guard lock(mutex_);
    const auto failing =
        static_cast<std::size_t>(std::ranges::count(tests_, false, &VisibleTest::has_passed));
    std::size_t bar = failed_.known.conclusive ? 0 : failing / 2;
    for (const auto& [other, other_order, failures] : found_) {
      if (failures == 0 && order > other_order + edits_after_success) return std::nullopt;
      const bool is_same_line = other.file == change.file && other.edit.line == change.edit.line;
      if (other_order < order && is_same_line && failures == 0) return std::nullopt;
      bar = std::min(bar, other_order < order && failures > 0 ? failures - 1 : failures);
    }
    return bar;
  }

  void try_batch(Job& job, const std::vector<FileEdit>& batch, std::size_t first_order) {
    if (std::ranges::none_of(batch,
                             [&](const FileEdit& one) { return bar_for(one, first_order).has_value(); })) {
      return;
    }
    EditedCopies copies(program_, batch, is_quick_);
    // With undefined behaviour, another build may pass by luck, and then says nothing about an edit.
    const auto unedited = copies.unedited(job, tests_.front().step().build.get());
    const bool can_screen = !unedited || !passes_screening(job, *unedited, tests_.front());
    for (std::size_t copy = 0; copy < batch.size(); ++copy) {
      const auto bar = bar_for(batch[copy], first_order + copy);
      if (!bar) continue;
      const auto passes = [&](const VisibleTest& test) {
        if (!test.step().runs) return true;
        const auto executable = copies.executable(job, copy, test.step().build.get());
        return executable && passes_screening(job, *executable, test);
      };
      if (can_screen && !count_failures(*bar, passes)) continue;
      if (const auto failures = judge_exactly(job, batch[copy], *bar)) {
        const std::lock_guard lock(mutex_);
        found_.push_back({batch[copy], first_order + copy, *failures});
      }
    }
  }

  Message claim(const Improvement& found) const {
    if (found.failures > 0) return {finding::change_passes_some, {{"failures", found.failures}}};
    return {tests_.size() == 1 ? finding::change_passes_test : finding::change_passes_all,
            {{"tests", tests_.size()}}};
  }

  Hint hint() {
    constexpr std::size_t most_lines = 3;  // With those of the other findings.
    constexpr std::size_t most_changes = 2;
    std::ranges::sort(found_, {}, [](const Improvement& one) { return std::pair(one.failures, one.order); });
    const bool shows_fix = failed_.programs.engine().course().small_changes == SmallChanges::Fix;
    Hint made;
    std::set<std::pair<std::size_t, int>> shown;
    for (const Improvement& found : found_) {
      const auto& [file, edit] = found.change;
      if (!is_named(found.change) && named_.size() >= most_lines) continue;
      if (!shown.empty() && (found.failures > 0 || shown.size() == most_changes)) break;
      if (!shown.emplace(file, edit.line).second) continue;
      named_.emplace(program_.name(file), edit.line);
      const Message start = made.findings.empty() ? claim(found) : finding::other_change;
      const Message message =
          shows_fix
              ? start.within(finding::with_fix, {{"fix", describe_edit(program_.source(file).text(), edit)}})
              : start.within(finding::without_fix);
      made.findings.push_back(code_.finding(message, {program_.name(file), edit.line}));
    }
    return made;
  }

  const FailedRun& failed_;
  const StudentCode& code_;
  const EditableProgram program_;
  std::vector<VisibleTest> tests_;
  std::optional<SecondOpinion> second_opinion_;
  bool is_quick_ = true;
  std::set<std::pair<std::string, int>> named_;  ///< The lines that findings name.
  std::mutex mutex_;
  std::vector<Improvement> found_;
};

}  // namespace

Hint small_change_hint(const FailedRun& failed, const StudentCode& code) {
  if (failed.programs.engine().course().small_changes == SmallChanges::None) return {};
  if (failed.graded == nullptr || failed.result.hidden) return {};
  // A student's own input may have no answer to reach.
  if (failed.programs.problem().tests.size() == 1 && failed.data.answer().empty()) return {};
  // With a cause already known, a long search is not worth the wait.
  constexpr std::size_t brief_search = 120;
  const std::size_t most = failed.known.conclusive ? std::min(most_edits(), brief_search) : most_edits();
  return most == 0 ? Hint() : ChangeSearch(failed, code).run(most);
}

}  // namespace judge
