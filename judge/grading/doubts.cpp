#include "grading/doubts.hpp"

#include <map>
#include <utility>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "grading/aspect.hpp"
#include "grading/denial_wording.hpp"
#include "grading/doubt_wording.hpp"
#include "grading/doubts_of_absence.hpp"
#include "grading/doubts_of_start.hpp"
#include "grading/failure_signs.hpp"
#include "grading/run_failure.hpp"
#include "grading/wording.hpp"
#include "source/decoding.hpp"
#include "source/file_names.hpp"

namespace judge {
namespace {

/// A program that is right on other tests does without a process that it was denied, unless it stopped with
/// an error.
bool may_have_needed(const Message& denial, const TestResult& failed, const Result& result) {
  const auto has_passed = [](const TestResult& test) {
    return test.verdict == Verdict::AC && test.wall > Duration();
  };
  return denial.value("attempts") != cause::attempt_at_process || failed.cause == Cause::ExitCode ||
         std::ranges::none_of(result.tests, has_passed);
}

Message doubt_about_denial(const Result& result) {
  Message concealed;
  for (const TestResult& test : result.tests) {
    for (const Message& cause : test.causes) {
      if (!cause.is(cause::denied) || !may_have_needed(cause, test, result)) continue;
      if (!test.hidden || !(result.score > 0)) return doubt::denied;
      concealed = doubt::in_hidden_test;
    }
  }
  return concealed;
}

bool expects_an_error(const Step& step) {
  return std::ranges::any_of(step.expect, [](const Expectation& one) {
    const Blob* stated = one.answer ? std::get_if<Blob>(&*one.answer) : nullptr;
    return one.aspect->judges_exit_code() && (stated == nullptr || stated->view() != "0");
  });
}

Message doubt_about_trace(const Problem& problem, const Program& submission, const Result& result) {
  for (std::size_t i = 0; i < std::min(problem.tests.size(), result.tests.size()); ++i) {
    const auto& causes = result.tests[i].causes;
    if (!causes.empty() && causes.front().is(cause::uncaught_exception) &&
        expects_an_error(problem.tests[i].step) && may_print_traces(submission, *result.support)) {
      return doubt::printed_trace;
    }
  }
  return {};
}

Message forgiven_elsewhere(const TestResult& failed, const Result& result) {
  if (Message own = failure_signs_of(*result.support).doubt_about_run(result)) return own;
  const bool was_right = !failed.causes.empty() && failed.causes.front().value("output") == "right";
  return was_right ? doubt::crash_after_right_output : Message();
}

/// The values of a hidden test's cause may come from its data, so only a cause without any is passed on.
Message doubt_among_causes(const Result& result) {
  if (const auto own = std::ranges::find_if(result.causes, &Message::holds_score);
      own != result.causes.end()) {
    return *own;
  }
  Message concealed;
  for (const TestResult& test : result.tests) {
    for (const Message& cause : test.causes) {
      if (!cause.holds_score()) continue;
      if (!test.hidden || cause.values.empty()) return cause;
      concealed = doubt::in_hidden_test;
    }
  }
  return concealed;
}

Message doubt_about_encoding(const Program& submission, const std::vector<Language>& languages) {
  for (const SourceFile& file : submission.files) {
    if (const int line = line_of_unknown_encoding(file, languages)) {
      return {doubt::unknown_encoding, {{"file", escape_line(file.name)}, {"line", line}}};
    }
  }
  return {};
}

/// A data file keeps its bytes, and the student's own machine may have read them as its usual encoding.
Message doubt_about_data(const Program& submission, const std::vector<Language>& languages) {
  for (const SourceFile& data : submission.other_files) {
    const std::string_view bytes = data.content.view();
    const auto opens_it = [&](const SourceFile& source) {
      return has_text(source.content.view(), base_name(data.name));
    };
    if (!is_code_file(languages, data.name) && bytes.find('\0') == std::string_view::npos &&
        !is_utf8(bytes) && std::ranges::any_of(submission.files, opens_it)) {
      return {doubt::unreadable_data, {{"file", escape_line(data.name)}}};
    }
  }
  return {};
}

bool needs_newer_tool(const Result& result) {
  const bool failed_to_build = result.verdict == Verdict::CE ||
                               std::ranges::count(result.tests, Verdict::CE, &TestResult::verdict) > 0;
  return failed_to_build &&
         shows_sign(with_plain_quotes(result.compiler_output), &FailureSigns::tool_too_old);
}

Message doubt_about_text(const TestCase& test) {
  try {
    require_known_encoding(test);
    return {};
  } catch (const InputError& error) {
    return test.hidden ? doubt::unreadable_hidden_test
                       : Message(doubt::unreadable_test, {{"error", error.what()}});
  }
}

}  // namespace

std::vector<Message> doubts_about(const Problem& problem, const Program& submission, const Result& result,
                                  const std::vector<Language>& languages) {
  if (result.verdict == Verdict::JE || (!is_failure(result.verdict) && !lost_points(result))) return {};
  std::vector<Message> doubts{doubt_among_causes(result), doubt_about_encoding(submission, languages),
                              doubt_about_start(problem, submission, result), doubt_about_denial(result),
                              doubt_about_trace(problem, submission, result)};
  const TestResult* failed = result.verdict == Verdict::CE ? nullptr : first_failure(result);
  if (failed != nullptr) doubts.push_back(doubt_about_data(submission, languages));
  if (needs_newer_tool(result)) {
    doubts.emplace_back(doubt::tool_too_old);
  } else if (failed == nullptr) {
    doubts.push_back(doubt_about_absence(problem, submission, result, nullptr));
  } else if (const Message absence = doubt_about_absence(problem, submission, result, failed);
             !failed->hidden || !(result.score > 0)) {
    doubts.insert(doubts.end(), {absence, forgiven_elsewhere(*failed, result)});
  } else if (absence.holds_score() || forgiven_elsewhere(*failed, result).holds_score()) {
    // What hidden tests did stays hidden, unless the program earned nothing at all.
    doubts.emplace_back(doubt::in_hidden_test);
  }
  std::erase(doubts, Message());
  return doubts;
}

bool misses_a_file(const Message& doubt) {
  return doubt.is(doubt::missing_library) || doubt.is(doubt::missing_file);
}

void doubt_unreadable_tests(const std::vector<Task>& tasks, std::vector<Result>& results) {
  std::map<const TestCase*, Message> doubts;
  for (std::size_t task = 0; task < tasks.size(); ++task) {
    for (std::size_t i = 0; i < results[task].tests.size(); ++i) {
      TestResult& run = results[task].tests[i];
      if (!is_failure(run.verdict) || run.verdict == Verdict::CE) continue;
      const TestCase& test = tasks[task].problem->tests.at(i);
      if (!doubts.contains(&test)) doubts[&test] = doubt_about_text(test);
      add_cause(run, doubts[&test]);
    }
  }
}

bool lost_points(const Result& result) {
  if (!result.score) return false;
  const double most = round_score(result.max_score - result.manual_points);
  // Where the tests give no points, a failure may still cost those that a person gives.
  return *result.score < most || (most <= 0 && is_failure(result.verdict));
}

void hold_score(Result& result) {
  if (!result.score) return;
  result.held = true;
  result.automatic_score = std::exchange(result.score, std::nullopt);
}

}  // namespace judge
