#pragma once

#include <optional>
#include <string>

#include "model/language.hpp"
#include "model/problem.hpp"
#include "model/result.hpp"
#include "sandbox/run.hpp"

// Turns what a process did into a verdict. Pure.

namespace judge {

struct RunFailure {
  Verdict verdict;
  Cause cause;
  Message message;
};

/// Nothing if the run ended well within `limits`, and its output is what decides.
std::optional<RunFailure> failure_of_run(const RunResult& run, const Limits& limits,
                                         const Language& language);

/// Python and Java exit with 0 after an uncaught exception in any thread but the first, and deep recursion is
/// commonly run in such a thread. This is for a run whose output earns nothing, so it costs no points.
std::optional<RunFailure> failure_of_thread(const RunResult& run, const Language& language);

/// How far past the time limit a run may go before it is killed, so that a close one can be told apart.
constexpr double overrun_allowed = 1.5;

/// The share of the time limit from which a run is near it.
constexpr double near_limit = 0.8;

/// Whether the run came so close to the limit that the machine's load could decide its verdict.
bool is_near_limit(const RunStatus& run, Duration limit);

/// What one of the problem's programs did wrong: `crashed with ...`, and then what it printed last.
std::string describe_tool_failure(const RunResult& run, const RunLimits& limits);

/// Whether standard error has the trace of an error, handled or not.
bool shows_a_trace(const RunResult& run, const Language& language);

/// Whether the language's runtime reported an uncaught error.
bool reports_crash(const RunResult& run, const Language& language);

/// Whether the program's own code may be what wrote such a report, about an error that it had handled.
bool may_print_traces(const Program& program, const LanguageSupport& support);

/// The last line of standard error that says anything, shortened and with control characters escaped.
std::string last_words(const RunResult& run);

}  // namespace judge
