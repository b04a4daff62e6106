#include "grading/run_failure.hpp"

#include <csignal>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "grading/failure_signs.hpp"
#include "grading/wording.hpp"

namespace judge {
namespace {

bool mentions_any(std::string_view errors, const std::vector<std::string>& signs) {
  return std::any_of(signs.begin(), signs.end(), [&](const auto& sign) { return has_text(errors, sign); });
}

bool starts_a_line(std::string_view errors, const std::string& sign) {
  return errors.starts_with(sign) || has_text(errors, "\n" + sign);
}

std::string one_line(std::string_view text) { return escape_line(shorten(trim(text), 200)); }

/// The rest of the line that holds `mark`.
std::string text_after(std::string_view text, std::string_view mark) {
  text.remove_prefix(text.rfind(mark) + mark.size());
  return one_line(first_line_of(text));
}

Message describe_abort(std::string_view errors) {
  constexpr std::string_view uncaught = "terminate called after throwing an instance of ";
  if (has_text(errors, uncaught)) {
    Message thrown(cause::aborted_by_exception, {{"exception", text_after(errors, uncaught)}});
    if (!has_text(errors, "what():")) return thrown;
    return thrown.within(cause::with_error, {{"error", text_after(errors, "what():")}});
  }
  if (!has_text(errors, "Assertion ")) return cause::aborted;
  return {cause::failed_assertion,
          {{"assertion", replace_all(text_after(errors, "Assertion "), " failed.", "")}}};
}

Message describe_ending(const RunResult& run) {
  switch (run.signal) {
    case 0:
      return {cause::exit_code, {{"code", run.exit_code}}};
    case SIGSEGV:
      return cause::segmentation_fault;
    case SIGFPE:
      return cause::arithmetic_error;
    case SIGABRT:
      return describe_abort(run.errors);
    case SIGILL:
    case SIGTRAP:
      return cause::illegal_instruction;
    case SIGBUS:
      return cause::bus_error;
    case SIGSYS:
      return cause::foreign_system_call;
    default:
      return {cause::other_signal, {{"signal", run.signal}}};
  }
}

Message with_error(const Message& message, const std::string& error) {
  return error.empty() ? message : message.within(cause::with_error, {{"error", error}});
}

Message over_limit(const Wording& wording, Bytes limit) { return {wording, {{"limit", format_size(limit)}}}; }

/// Runtimes name the error on a line of its own, as in `KeyError: 3` or `... java.lang.ArithmeticException`.
std::string uncaught_error(std::string_view errors) {
  std::string_view found;
  for (const auto line : split_lines(errors)) {
    if (line.empty() || is_space(line[0])) continue;
    for (const char* mark : {"Error", "Exception", "panic", "Runtime error"}) {
      if (has_text(line, mark)) found = line;
    }
  }
  return replace_all(one_line(found), "Exception in thread \"main\" ", "");
}

RunFailure reported_overflow() { return {Verdict::RE, Cause::StackOverflow, cause::stack_overflow}; }

/// A stack overflow counts even if the run took too long. Otherwise the verdict would depend on how fast the
/// machine fills a stack.
std::optional<RunFailure> stack_failure(const RunResult& run, const Limits& limits,
                                        const Language& language) {
  const bool is_mostly_stack = run.stack > limits.memory / 2;
  if (run.exceeded == Exceeded::Memory && is_mostly_stack) {
    return {{Verdict::MLE, Cause::StackOverflow, over_limit(cause::stack_filled_memory, limits.memory)}};
  }
  const bool crashed_by_itself = (run.exceeded == Exceeded::Nothing || run.exceeded == Exceeded::Cpu) &&
                                 (run.exit_code != 0 || (run.signal != 0 && run.signal != SIGKILL));
  if (crashed_by_itself &&
      (mentions_any(run.errors, language.stack_overflow) || (run.signal == SIGSEGV && is_mostly_stack))) {
    return reported_overflow();
  }
  const std::string_view report = failure_signs_of(*language.support).unfinished_overflow_report;
  if (run.exceeded == Exceeded::Cpu && !report.empty() && run.errors.ends_with(report)) {
    return reported_overflow();
  }
  return std::nullopt;
}

std::optional<RunFailure> exceeded_failure(const RunResult& run, const Limits& limits) {
  switch (run.exceeded) {
    case Exceeded::Output:
      return {{Verdict::OLE, Cause::None, over_limit(cause::output_limit, limits.output)}};
    case Exceeded::Files:
      return {{Verdict::OLE, Cause::None, over_limit(cause::file_limit, limits.output)}};
    case Exceeded::OutputAndFiles:
      return {{Verdict::OLE, Cause::None, over_limit(cause::output_and_file_limit, limits.output)}};
    case Exceeded::Memory:
      return {{Verdict::MLE, Cause::None, over_limit(cause::memory_limit, limits.memory)}};
    case Exceeded::Processes:
      return {{Verdict::RE, Cause::None, cause::process_limit}};
    case Exceeded::Secrecy:
      return {{Verdict::RE, Cause::None, cause::unreadable_program}};
    case Exceeded::Threads:
      return {{Verdict::RE, Cause::None, cause::thread_limit}};
    default:
      break;
  }
  if (run.exceeded == Exceeded::Cpu || run.cpu > limits.time) {
    return {{Verdict::TLE, Cause::None, {cause::time_limit, {{"limit", format_duration(limits.time)}}}}};
  }
  if (run.exceeded != Exceeded::Wall) return std::nullopt;
  return {{Verdict::TLE, Cause::Idle, cause::idle}};
}

}  // namespace

std::optional<RunFailure> failure_of_run(const RunResult& run, const Limits& limits,
                                         const Language& language) {
  if (auto failure = stack_failure(run, limits, language)) return failure;
  if (auto failure = exceeded_failure(run, limits)) return failure;
  if (run.succeeded()) return std::nullopt;
  if (mentions_any(run.errors, language.out_of_memory)) {
    return {{Verdict::MLE, Cause::None, over_limit(cause::refused_memory, limits.memory)}};
  }
  if (run.signal != 0) return {{Verdict::RE, Cause::Signal, describe_ending(run)}};
  if (!reports_crash(run, language)) return {{Verdict::RE, Cause::ExitCode, describe_ending(run)}};
  return {{Verdict::RE, Cause::ExitCode, with_error(cause::uncaught_exception, uncaught_error(run.errors))}};
}

std::optional<RunFailure> failure_of_thread(const RunResult& run, const Language& language) {
  if (!starts_a_line(run.errors, "Exception in thread ")) return std::nullopt;
  if (mentions_any(run.errors, language.stack_overflow)) return reported_overflow();
  return {{Verdict::RE, Cause::None, with_error(cause::exception_in_thread, uncaught_error(run.errors))}};
}

bool is_near_limit(const RunStatus& run, Duration limit) {
  return run.exceeded == Exceeded::Nothing && run.cpu >= scaled(limit, near_limit);
}

bool shows_a_trace(const RunResult& run, const Language& language) {
  return std::ranges::any_of(language.crash,
                             [&](const std::string& sign) { return starts_a_line(run.errors, sign); });
}

bool reports_crash(const RunResult& run, const Language& language) {
  return shows_a_trace(run, language) &&
         failure_signs_of(*language.support).is_uncaught(run.errors, run.exit_code);
}

bool may_print_traces(const Program& program, const LanguageSupport& support) {
  return std::ranges::any_of(program.files, [&](const SourceFile& file) {
    return has_any_phrase(file.content.view(), failure_signs_of(support).trace_printers);
  });
}

std::string last_words(const RunResult& run) {
  const auto lines = split_lines(trim(run.errors));
  return lines.empty() ? "" : one_line(lines.back());
}

std::string describe_tool_failure(const RunResult& run, const RunLimits& limits) {
  if (run.exceeded == Exceeded::Cpu || run.exceeded == Exceeded::Wall) {
    return "did not finish in " + format_duration(limits.cpu);
  }
  const Limits as_problem{limits.cpu, limits.memory, limits.output};
  if (const auto failure = stack_failure(run, as_problem, {})) return failure->message.text;
  if (const auto failure = exceeded_failure(run, as_problem)) return failure->message.text;
  const std::string error = uncaught_error(run.errors);
  const std::string words = run.signal == SIGABRT ? "" : last_words(run);
  return with_error(describe_ending(run), error.empty() ? words : error).text;
}

}  // namespace judge
