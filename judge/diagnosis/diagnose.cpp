#include "diagnosis/diagnose.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>

#include "base/crash_scope.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "compare/loose.hpp"
#include "diagnosis/first_fault.hpp"
#include "diagnosis/hint.hpp"
#include "diagnosis/locate.hpp"
#include "diagnosis/sanitize.hpp"
#include "diagnosis/small_change.hpp"
#include "diagnosis/story.hpp"
#include "diagnosis/support.hpp"
#include "diagnosis/wording.hpp"
#include "grading/test_data.hpp"
#include "source/notebook.hpp"

namespace judge {
namespace {

bool is_whole(const Excerpt& excerpt) { return excerpt.text.size() == excerpt.whole_size; }

bool is_driven(const TestCase* test) {
  return test != nullptr && test->step.build && test->step.build->driver;
}

bool has_whole_outputs(const Evidence& evidence) {
  return is_whole(evidence.expected) && is_whole(evidence.output);
}

bool is_in_a_visible_answer(const Problem& problem, std::string_view text) {
  return std::ranges::any_of(problem.tests, [&](const TestCase& test) {
    const auto has_it = [&](const Expectation& one) {
      return one.answer && has_text(load_stored(*one.answer).view(), text);
    };
    return !test.hidden && std::ranges::any_of(test.step.expect, has_it);
  });
}

Hint hint_from_output(const Problem& problem, const TestCase* test, WrongOutput wrong,
                      const StudentCode& code) {
  wrong.is_ever_asked = [&](std::string_view text) { return is_in_a_visible_answer(problem, text); };
  // With a checker, or with a tolerance, a difference from the expected output need not be a fault.
  const OutputRules& rules = *TestData{test}.step(problem).rules;
  if (is_loose(rules.comparison)) return {};
  const bool has_many_answers = rules.checker || rules.interactor || rules.comparison.absolute_tolerance ||
                                rules.comparison.relative_tolerance;
  if (has_many_answers) return unasked_output_hint(wrong, code);
  if (Hint hint = output_hint(wrong, code)) return hint;
  return has_one_answer(TestData{test}.step(problem)) ? spacing_hint(wrong, rules.comparison) : Hint();
}

Hint hint_without_rerun(const Problem& problem, const TestCase* test, const TestResult& failed,
                        const StudentCode& code) {
  if (!failed.evidence) return {};
  const Evidence& evidence = *failed.evidence;
  if (failed.verdict == Verdict::RE || failed.verdict == Verdict::MLE) {
    const auto crash_hint = code.support().crash_hint;
    if (Hint hint = crash_hint != nullptr ? crash_hint(evidence.errors, failed.cause, code) : Hint()) {
      return hint;
    }
  }
  // The hints below are about a whole program that prints its answer.
  if (!evidence.subject.empty() || (test != nullptr && test->step.expect.size() > 1) || is_driven(test)) {
    return {};
  }
  if (Hint hint = file_hint(problem, test, failed, code)) return hint;
  if (failed.verdict != Verdict::WA || !has_whole_outputs(evidence)) return {};
  const std::string_view input = is_whole(evidence.input) ? std::string_view(evidence.input.text) : "";
  if (Hint hint =
          hint_from_output(problem, test, {input, evidence.expected.text, evidence.output.text}, code)) {
    return hint;
  }
  const bool is_silent =
      evidence.output.text.empty() && problem.output_file.empty() && !trim(evidence.expected.text).empty();
  return is_silent ? silence_hint(evidence.errors, code) : Hint();
}

/// The evidence of a long output is only a part of it.
Hint hint_from_whole_output(const FailedRun& failed, const StudentCode& code) {
  constexpr Bytes largest_answer = 2 * MiB;
  const auto& evidence = failed.result.evidence;
  if (failed.result.verdict != Verdict::WA || !evidence || has_whole_outputs(*evidence)) return {};
  if (!evidence->subject.empty() || failed.known || is_driven(failed.data.test)) return {};
  const auto output =
      evidence->expected.whole_size <= largest_answer ? whole_output_of(failed) : std::nullopt;
  if (!output) return {};
  return hint_from_output(failed.programs.problem(), failed.data.test,
                          {"", failed.data.answer().view(), output->view()}, code);
}

Hint hint_from_evidence(const FailedRun& failed, const StudentCode& code) {
  return hint_without_rerun(failed.programs.problem(), failed.data.test, failed.result, code);
}

constexpr NamedProbe reading_probes[] = {
    {"read what the program printed", hint_from_evidence},
    {"compare the whole output", hint_from_whole_output},
    {"find the line that printed the wrong spacing", spacing_line_hint},
};

constexpr NamedProbe locating_probes[] = {
    {"find the line that printed the wrong output", printing_line_hint},
    {"find where the time went", time_hint},
    {"measure how the time grows", growth_hint},
    // This search comes last, since it can use all the time that is left. It runs even if the cause is
    // known, because a bad index may show far from the line that made it.
    {"try every small change", small_change_hint, true},
};

/// The probes share one deadline. Their findings add up, until one is conclusive.
Hint run_probes(FailedRun failed, const StudentCode& code, std::vector<std::string>& troubles) {
  if (failed.result.evidence && failed.result.evidence->subject == subject::memory) return {};
  std::vector<NamedProbe> probes;
  for (const auto list : std::initializer_list<std::span<const NamedProbe>>{
           code.support().first_probes, reading_probes, code.support().probes, locating_probes}) {
    probes.insert(probes.end(), list.begin(), list.end());
  }
  Hint& known = failed.known;
  for (const auto& [task, look, always] : probes) {
    if (known.conclusive && !always) continue;
    try {
      Hint hint = look(failed, code);
      if (hint.replaces) known.findings.clear();
      std::ranges::move(hint.findings, std::back_inserter(known.findings));
      known.is_stack_overflow |= hint.is_stack_overflow;
      known.is_about_printing |= hint.is_about_printing;
      known.conclusive |= hint.conclusive;
    } catch (const std::exception& error) {
      troubles.push_back(fmt::format("Diagnosis could not {}: {}", task, error.what()));
    }
  }
  known.findings = as_one_story(std::move(known.findings));
  return known;
}

std::vector<const TestResult*> failures_to_explain(const Result& result, DiagnoseHidden hidden) {
  if (result.verdict == Verdict::CE || result.verdict == Verdict::JE) return {};
  std::vector failures{first_visible_failure(result)};
  if (hidden == DiagnoseHidden::Yes && first_failure(result) != failures[0]) {
    failures.push_back(first_failure(result));
  }
  std::erase(failures, nullptr);
  return failures;
}

void set_findings(Result& result, const std::string& test, std::vector<Finding> findings) {
  std::erase_if(result.findings, [&](const Finding& finding) { return finding.test == test; });
  for (auto& finding : findings) {
    finding.test = test;
    result.findings.push_back(std::move(finding));
  }
}

void blame_the_stack(Result& result, const TestResult& failed, const Wording& wording) {
  TestResult& test = result.tests[&failed - result.tests.data()];
  const std::vector<Message> causes = test.causes;
  test.cause = Cause::StackOverflow;
  set_cause(test, {wording, {{"effect", causes.at(0).text}}});
  for (const Message& further : std::span(causes).subspan(1)) add_cause(test, further);
  if (&failed != first_visible_failure(result)) return;
  result.causes = test.causes;
  result.message = test.message;
  result.hint.clear();
}

std::vector<std::string> explain_failures(ProblemPrograms& programs, Job& job, const Program& submission,
                                          Result& result, const DiagnoseOptions& options, Deadline deadline) {
  TimedJob timed(job, deadline);
  std::vector<std::string> troubles;
  for (const TestResult* failed : failures_to_explain(result, options.hidden)) {
    const TestCase* test = find_named(programs.problem().tests, failed->name);
    if (test == nullptr || !test->step.runs || runs_a_command(test->step)) continue;
    try {
      const TestData data = prepare_test(programs, timed.job(), *test);
      const StudentCode code(programs.problem(), submission, result.language, *result.support);
      const Hint hint =
          run_probes({programs, timed.job(), submission, data, *failed, deadline, options.jobs, &result},
                     code, troubles);
      set_findings(result, failed->name, hint.findings);
      if (!hint.is_stack_overflow) continue;
      blame_the_stack(result, *failed,
                      is_driven(test) ? finding::call_fills_memory : finding::recursion_fills_memory);
    } catch (const std::exception& error) {
      troubles.push_back(fmt::format("Diagnosis could not prepare test {}: {}", failed->name, error.what()));
    }
  }
  return troubles;
}

}  // namespace

void add_hints(const Problem& problem, const Program& submission, Result& result, DiagnoseHidden hidden) {
  if (!is_failure(result.verdict)) return;
  const StudentCode code(problem, submission, result.language, *result.support);
  const auto add = [&](const std::string& test, bool is_hidden, const Hint& hint) {
    if (std::ranges::count(result.findings, test, &Finding::test) > 0) return;
    set_findings(result, test, hint.findings);
    const TestCase* tested = find_named(problem.tests, test);
    if (!is_hidden && !hint.one_line.empty() && (tested == nullptr || tested->hint.empty())) {
      result.hint = escape_line(hint.one_line);
    }
  };
  try {
    if (result.verdict == Verdict::CE) add("", false, first_error_hint(result.compiler_output, code));
    for (const TestResult* failed : failures_to_explain(result, hidden)) {
      add(failed->name, failed->hidden,
          hint_without_rerun(problem, find_named(problem.tests, failed->name), *failed, code));
    }
    name_cells(result.findings, submission);
  } catch (const std::exception&) {
    return;  // No hint is worth a class's marks.
  }
}

Diagnosed diagnose(ProblemPrograms& programs, Job& job, const Program& submission, Result& result,
                   const DiagnoseOptions& options) {
  const Deadline deadline(options.budget);
  add_hints(programs.problem(), submission, result, options.hidden);
  Sanitized sanitized;
  if (options.sanitizes) {
    // The sanitizers go first, because the last probes use all the time that they are left.
    const bool shares_time = options.probes && !failures_to_explain(result, options.hidden).empty();
    sanitized = sanitize_passed_tests(programs, job, submission, result, options.hidden,
                                      shares_time ? Deadline(options.budget / 2) : deadline);
  }
  Diagnosed diagnosed{.unsanitized = sanitized.gap, .has_unnoticed_fault = !sanitized.findings.empty()};
  if (options.probes) {
    diagnosed.troubles = explain_failures(programs, job, submission, result, options, deadline);
  }
  std::ranges::move(sanitized.findings, std::back_inserter(result.findings));
  name_cells(result.findings, submission);
  return diagnosed;
}

std::size_t diagnose_all(Engine& engine, const std::vector<Task>& tasks, std::vector<Result>& results,
                         const DiagnoseOptions& options, const Warn& warn) {
  std::map<const Problem*, ProblemPrograms> programs;
  for (const Task& task : tasks) programs.try_emplace(task.problem, engine, *task.problem);
  std::vector<Diagnosed> diagnosed(tasks.size());
  engine.for_each(tasks.size(), [&](Job& job, std::size_t i) {
    const auto [problem, submission] = tasks[i];
    try {
      const CrashScope scope(fmt::format("diagnosing {} {}", problem->id, submission->label));
      diagnosed[i] = diagnose(programs.at(problem), job, *submission, results[i], options);
    } catch (const std::exception& error) {
      warn(fmt::format("{} is graded, but not diagnosed: {}", submission->label, error.what()));
    }
  });
  for (std::size_t i = 0; i < tasks.size(); ++i) {
    if (!diagnosed[i].unsanitized.empty()) warn(tasks[i].submission->label + ": " + diagnosed[i].unsanitized);
  }
  return std::ranges::count(diagnosed, true, &Diagnosed::has_unnoticed_fault);
}

std::vector<Finding> diagnose_run(ProblemPrograms& programs, Job& job, const Program& submission,
                                  const Language& language, const TestData& data, const TestResult& failed) {
  const Deadline deadline(default_diagnosis_budget);
  TimedJob timed(job, deadline);
  const StudentCode code(programs.problem(), submission, language.id, *language.support);
  std::vector<std::string> troubles;
  return run_probes({programs, timed.job(), submission, data, failed, deadline}, code, troubles).findings;
}

}  // namespace judge
