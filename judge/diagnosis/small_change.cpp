#include "diagnosis/small_change.hpp"

#include <fmt/format.h>

#include <atomic>
#include <mutex>
#include <set>

#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"
#include "diagnosis/second_opinion.hpp"
#include "diagnosis/support.hpp"
#include "diagnosis/wording.hpp"
#include "grading/edited_copies.hpp"
#include "grading/test_run.hpp"
#include "source/facts.hpp"

// An edit is screened in a quick build with short limits, on the failed test first. One that gets through is
// then built and judged exactly as the submission was, so that what the student reads has been observed.
// Last, the reference gives a second opinion, since an edit may fit the visible tests by luck. Without one,
// an edit must mend every test, be on the only line that has such an edit, and be a common mistake's.

namespace judge {
namespace {

std::size_t most_edits() {
  constexpr std::size_t by_default = 3000;
  const auto stated = environment_value("JUDGE_MOST_EDITS");
  const auto number = stated ? parse_number<std::size_t>(*stated) : by_default;
  if (!number) throw JudgeError(fmt::format("JUDGE_MOST_EDITS must be a whole number, not '{}'", *stated));
  return *number;
}

struct Improvement {
  FileEdit change;
  std::size_t order = 0;
  Effect effect;
};

bool share_line(const FileEdit& one, const FileEdit& other) {
  return one.file == other.file && one.edit.line == other.edit.line;
}

Message claim(const Effect& effect, std::size_t tests) {
  if (!effect.mends_failed_test) return finding::change_helps;
  if (effect.failures > 0) return {finding::change_passes_some, {{"failures", effect.failures}}};
  return {tests == 1   ? finding::change_passes_test
          : tests == 2 ? finding::change_passes_both
                       : finding::change_passes_all,
          {{"tests", tests}}};
}

class ChangeSearch {
 public:
  ChangeSearch(const FailedRun& failed, const StudentCode& code)
      : failed_(failed),
        code_(code),
        program_(failed.programs, failed.submission),
        tests_(failed),
        second_opinion_(failed, code, tests_),
        // Unoptimised code can be tens of times slower, which only a short run can afford.
        is_quick_(!code.support().is_optimised || tests_.failed().usual_time < 20ms) {
    for (const Finding& finding : failed.known.findings) {
      if (finding.line > 0) named_.emplace(finding.file, finding.line);
    }
  }

  Hint run(std::size_t most) {
    auto edits = likeliest_edits(most);
    const auto rare = std::stable_partition(edits.begin(), edits.end(),
                                            [&](const FileEdit& one) { return is_likely(one); });
    try {
      try_all({edits.begin(), rare}, 0);
      // Without an opinion, a rare edit serves only to cast doubt on a likely one.
      if (!lacks_opinion_ || !found_.empty()) try_all({rare, edits.end()}, rare - edits.begin());
    } catch (const OutOfTime&) {
      if (found_.empty()) throw;
    }
    return hint();
  }

 private:
  void try_all(const std::vector<FileEdit>& edits, std::size_t first_order) {
    const auto batches = program_.batches(edits);
    std::vector<std::size_t> starts{first_order};
    for (const auto& batch : batches) starts.push_back(starts.back() + batch.size());
    failed_.for_each(batches.size(),
                     [&](Job& job, std::size_t index) { try_batch(job, batches[index], starts[index]); });
  }

  /// On the line of a known cause, any edit will do, since it blames no further line.
  bool is_likely(const FileEdit& one) const {
    return one.edit.rarity < tests_.variety() || (failed_.known.conclusive && is_named(one));
  }

  /// A rare edit, such as another variable, helps a few tests by luck too often.
  bool must_mend(const FileEdit& one) const {
    constexpr int rarest_partial_mend = 4;
    return failed_.known.conclusive || lacks_opinion_ || one.edit.rarity > rarest_partial_mend;
  }

  bool has_rival_lines() const {
    return std::ranges::any_of(
        found_, [&](const Improvement& one) { return !share_line(one.change, found_.front().change); });
  }

  bool is_named(const FileEdit& one) const {
    return named_.contains({program_.name(one.file), one.edit.line});
  }

  /// Starting an interpreter is slow, so only the functions that the failed call uses are edited.
  std::set<int> lines_beside_the_call() const {
    const auto& recipe = failed_.step().build;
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

  Reach screen(Job& job, const Executable& executable, const VisibleTest& test) const {
    const bool is_optimised = code_.support().is_optimised;
    const Duration start = test.usual_time > Duration() || is_optimised ? 25ms : 400ms;
    const int slowdown = is_optimised && is_quick_ ? 15 : 3;
    return reach_within(start + slowdown * test.usual_time, failed_.programs, job, executable, test.data);
  }

  std::optional<Effect> judge_exactly(Job& job, const FileEdit& change) {
    EditedBuilds edited(program_, change, job);
    const auto effect = tests_.effect(
        must_mend(change), [&](const VisibleTest& test) { return edited.reach(failed_, test.data); });
    if (!effect) return std::nullopt;
    const auto opinion = second_opinion_.approves(job, edited, effect->failures == 0);
    if (!opinion) lacks_opinion_ = true;
    return opinion.value_or(effect->failures == 0) ? effect : std::nullopt;
  }

  /// Whether an edit with this effect would add to what has been found.
  bool is_wanted(const FileEdit& change, std::size_t order, const Effect& effect) {
    // Another line is looked for only briefly, since the student is waiting.
    constexpr std::size_t edits_after_success = 60;
    const std::lock_guard lock(mutex_);
    if (lacks_opinion_ && has_rival_lines()) return false;
    return std::ranges::all_of(found_, [&](const Improvement& other) {
      if (effect.rank() != other.effect.rank()) return effect.rank() < other.effect.rank();
      const bool is_soon = lacks_opinion_ || order <= other.order + edits_after_success;
      return order < other.order || (effect.failures == 0 && !share_line(other.change, change) && is_soon);
    });
  }

  void try_batch(Job& job, const std::vector<FileEdit>& batch, std::size_t first_order) {
    if (std::ranges::none_of(batch, [&](const FileEdit& one) { return is_wanted(one, first_order, {}); })) {
      return;
    }
    EditedCopies copies(program_, batch, is_quick_);
    // With undefined behaviour, another build may do better by luck, and then says nothing about an edit.
    const auto unedited = copies.unedited(job, failed_.step().build.get());
    const Reach unedited_reach = unedited ? screen(job, *unedited, tests_.failed()) : Reach();
    const bool can_screen = !unedited_reach.is_whole();
    for (std::size_t copy = 0; copy < batch.size(); ++copy) {
      const std::size_t order = first_order + copy;
      if (!is_wanted(batch[copy], order, {})) continue;
      const auto run = [&](const VisibleTest& test) {
        if (!test.step().runs) return whole_answer;
        const auto executable = copies.executable(job, copy, test.step().build.get());
        return executable ? screen(job, *executable, test) : Reach();
      };
      const auto screened = can_screen ? tests_.effect(must_mend(batch[copy]), run) : Effect();
      if (!screened || !is_wanted(batch[copy], order, *screened)) continue;
      if (const auto effect = judge_exactly(job, batch[copy])) {
        const std::lock_guard lock(mutex_);
        found_.push_back({batch[copy], order, *effect});
      }
    }
  }

  /// The best on each of at most two lines.
  std::vector<Improvement> worth_naming() {
    constexpr std::size_t most_lines = 3;  // With those of the other findings.
    std::ranges::sort(found_, {},
                      [](const Improvement& one) { return std::pair(one.effect.rank(), one.order); });
    if (found_.empty() || (lacks_opinion_ && (has_rival_lines() || !is_likely(found_.front().change)))) {
      return {};
    }
    std::vector<Improvement> chosen;
    std::size_t lines = named_.size();
    for (const Improvement& found : found_) {
      if (!chosen.empty() && (found.effect.failures > 0 || chosen.size() == 2)) break;
      if (!chosen.empty() && share_line(chosen.front().change, found.change)) continue;
      if (is_named(found.change) || ++lines <= most_lines) chosen.push_back(found);
    }
    // A finding joins an earlier one on its line, and is then read first.
    std::stable_partition(chosen.begin(), chosen.end(),
                          [&](const Improvement& one) { return is_named(one.change); });
    return chosen;
  }

  Hint hint() {
    const bool shows_fix = failed_.programs.engine().course().small_changes == SmallChanges::Fix;
    Hint made;
    for (const Improvement& found : worth_naming()) {
      const auto& [file, edit] = found.change;
      const Message start =
          made.findings.empty() ? claim(found.effect, tests_.all().size()) : finding::other_change;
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
  const VisibleTests tests_;
  SecondOpinion second_opinion_;
  const bool is_quick_;
  std::set<std::pair<std::string, int>> named_;  ///< The lines that findings name.
  std::atomic<bool> lacks_opinion_ = !failed_.programs.problem().reference;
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
