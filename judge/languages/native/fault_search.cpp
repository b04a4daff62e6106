#include "languages/native/fault_search.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/text.hpp"
#include "diagnosis/traces.hpp"
#include "languages/native/checked_runs.hpp"
#include "languages/native/declarations.hpp"
#include "languages/native/finding_wording.hpp"
#include "languages/native/probe_edits.hpp"
#include "languages/native/warning_hints.hpp"
#include "source/facts.hpp"

namespace judge::native {
namespace {

bool is_same_output(const TestResult& left, const TestResult& right) {
  return left.verdict == right.verdict && left.output_digest == right.output_digest;
}

Finding endless_reading(const StudentCode& code) {
  auto loops = code.code_lines();
  std::erase_if(loops, [](const CodeLine& line) {
    return !line.uses("while") || !line.uses("scanf getchar getc fgetc");
  });
  const Message message(advice::endless_reading);
  if (loops.size() != 1) return {.message = message};
  return code.finding(loops[0].uses("scanf") ? message.within(advice::with_scanf_result) : message,
                      loops[0].place);
}

/// What a run showed ends the search.
Hint observed_fault(std::vector<Finding> findings) {
  const bool has_any = !findings.empty();
  return {.findings = std::move(findings), .conclusive = has_any, .replaces = has_any};
}

class FaultSearch {
 public:
  FaultSearch(const FailedRun& failed, StudentCode code) : failed_(failed), runs_(failed, std::move(code)) {}

  Hint in_failed_test() {
    const TestRun checked = runs_.sanitized();
    const std::string& errors = checked.run.errors;
    if (has_text(errors, "judge: read-past-end")) {
      Hint hint = observed_fault({endless_reading(code())});
      hint.conclusive = hint.findings[0].line > 0;  // If not, a later probe can still find the loop.
      return hint;
    }
    const auto fault = sanitizer_fault(errors, code());
    if (fault && fault->kind == Fault::Kind::StackOverflow) return observed_fault(overflow_findings(*fault));
    if (fault && fault->kind == Fault::Kind::Certain) return observed_fault(with_values(*fault));
    if (!fault && runs_.never_ends()) return {};
    // The line is wrong, but only a crash on it shows that it is why this test failed.
    if (const auto warning = telling_warning(runs_.warnings(), code())) {
      return {.findings = {*warning}, .conclusive = fault.has_value(), .replaces = true};
    }
    if (!fault && checked.run.exceeded != Exceeded::Nothing) return {};
    if (const auto end = end_without_return()) return observed_fault({*end});
    // If a different build prints the same wrong output, uninitialised memory is unlikely to be the cause.
    if (!fault && is_same_output(checked.result, failed_.result) && runs_.has_filler()) return {};
    return observed_fault(unset_value_or(fault));
  }

  std::vector<Finding> in_passed_test() {
    const TestRun checked = runs_.sanitized();
    const auto fault = sanitizer_fault(checked.run.errors, code());
    // Checked code has larger frames, and more of everything.
    if (fault ? fault->kind == Fault::Kind::StackOverflow : checked.run.exceeded != Exceeded::Nothing) {
      throw JudgeError("it needs too much time or memory with the sanitizers");
    }
    if (fault && fault->kind == Fault::Kind::Certain) return with_values(*fault);
    if (!fault && checked.result.verdict == Verdict::AC) return {};
    return unset_value_or(fault);
  }

 private:
  const StudentCode& code() const { return runs_.code(); }

  /// The submission with the file of that place changed by `edit`, unless that gives nothing.
  std::optional<Program> edited(const CodePlace& place, const auto& edit) const {
    Program copy = failed_.submission;
    const auto file = std::ranges::find(copy.files, code().file_of(place), &SourceFile::name);
    if (file == copy.files.end()) return std::nullopt;
    auto text = edit(decode_source(file->content.view()), code().language(), place);
    if (!text) return std::nullopt;
    file->content = std::move(*text);
    return copy;
  }

  std::vector<Finding> with_values(const Fault& fault) {
    auto findings = trace_findings(fault.cause, fault.frames, code());
    const auto copy = edited(fault.frames[0], noting_values);
    try {
      const std::string errors = copy ? runs_.sanitized_errors(*copy) : "";
      const auto again = sanitizer_fault(errors, code());
      if (again && again->cause == fault.cause && again->frames[0].line == fault.frames[0].line) {
        add_values(findings, reported_lines(errors, "value"));
      }
    } catch (const OutOfTime&) {
      return findings;  // The fault is worth showing without them.
    }
    return findings;
  }

  /// In C no sanitizer catches this, so each function that the compiler warns of gets a trap in turn.
  std::optional<Finding> end_without_return() {
    if (code().language().family != "c") return std::nullopt;
    for (const CodePlace& end : ends_without_return(runs_.warnings(), code())) {
      const auto copy = edited(end, trapping_end);
      if (copy && has_text(runs_.plain_errors(*copy), "judge: no-return")) {
        return code().finding(advice::missing_return, end);
      }
    }
    return std::nullopt;
  }

  /// `fault` is what the sanitizers caught, which may only follow from a value that was never set.
  std::vector<Finding> unset_value_or(const std::optional<Fault>& fault) {
    const auto certain = unset_variables(runs_.warnings(), code(), Certainty::Sure);
    std::optional<Fault> unset;
    try {
      unset = runs_.unset_value(failed_.submission);
    } catch (const std::runtime_error&) {
      if (certain.size() == 1) return {unset_finding(certain[0], code())};
      if (!fault) throw;
    }
    if (!unset) return fault ? with_values(*fault) : std::vector<Finding>();
    if (const auto variable =
            unset->kind == Fault::Kind::UnsetLocal ? culprit(*unset, certain) : std::nullopt) {
      return {unset_finding(*variable, code())};
    }
    return trace_findings(unset->cause, unset->frames, code());
  }

  /// Valgrind names no variable, and the compiler only guesses. A guess holds if giving that variable a
  /// value ends valgrind's complaint.
  std::optional<UnsetVariable> culprit(const Fault& unset, const std::vector<UnsetVariable>& certain) {
    constexpr std::size_t most_tries = 3;
    const int line = unset.frames[0].line;
    for (const auto& variable : certain) {
      if (variable.use.line == line) return variable;
    }
    try {
      auto suspects = unset_variables(runs_.optimiser_warnings(), code(), Certainty::Perhaps);
      suspects.resize(std::min(suspects.size(), most_tries));
      for (const auto& variable : suspects) {
        const auto copy = edited(variable.declaration, initialising);
        if (!copy) continue;
        if (const auto still = runs_.unset_value(*copy); !still || still->frames[0].line != line) {
          return variable;
        }
      }
    } catch (const std::runtime_error&) {
      return std::nullopt;  // Valgrind's own finding stands.
    }
    return std::nullopt;
  }

  /// Checked code has larger frames, so it may overflow a stack that the real run did not.
  std::vector<Finding> overflow_findings(const Fault& fault) const {
    constexpr std::size_t deep = 20;
    if (fault.frames.size() > deep) {
      if (failed_.result.cause != Cause::StackOverflow) return {};
      return {recursion_finding(fault.frames, code())};
    }
    if (failed_.result.verdict == Verdict::WA) return {};
    return {code().finding(advice::large_local_array, fault.frames[0])};
  }

  const FailedRun& failed_;
  CheckedRuns runs_;
};

}  // namespace

Hint fault_hint(const FailedRun& failed, const StudentCode& code) {
  const bool is_simply_too_large =
      failed.result.verdict == Verdict::MLE && failed.result.cause != Cause::StackOverflow;
  if (is_simply_too_large || failed.result.cause == Cause::Idle) return {};
  return FaultSearch(failed, code).in_failed_test();
}

std::vector<Finding> unnoticed_fault(const FailedRun& passed, const StudentCode& code) {
  return FaultSearch(passed, code).in_passed_test();
}

Hint hidden_global_hint(const FailedRun& failed, const StudentCode& code) {
  const Problem& problem = failed.programs.problem();
  // Another file could set the global.
  const bool is_alone =
      failed.submission.files.size() == 1 && problem.provided.empty() && !failed.data.step(problem).build;
  if (!is_alone) return {};
  const SourceFile& file = failed.submission.files[0];
  const std::string text = decode_source(file.content.view());
  const auto hidden = hidden_global(read_code(text, code.language()));
  if (!hidden) return {};
  const Message message(
      advice::hidden_global,
      {{"name", hidden->name}, {"global_line", hidden->global_line}, {"reading_line", hidden->read_line}});
  return {{code.finding(message, {file.name, hidden->local_line})}};
}

}  // namespace judge::native
