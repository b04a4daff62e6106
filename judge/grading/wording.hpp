#pragma once

#include "model/message.hpp"

// Why a run or a whole submission failed, whatever the kind of test.

namespace judge::cause {

constexpr Wording time_limit{"time-limit", "used more than {limit} of CPU time"};
constexpr Wording idle{"idle",
                       "was idle until the wall-clock limit: sleeping, or waiting for input that never came"};
constexpr Wording idle_with_unread_input{"idle",
                                         "was idle, and never read the interactor's last output; if it was "
                                         "waiting for that, then either it or the "
                                         "problem's interactor did not flush a line"};
constexpr Wording idle_for_interactor{
    "idle", "was idle, waiting for the interactor; flush the output after every line"};
constexpr Wording memory_limit{"memory-limit", "used more than {limit} of memory"};
constexpr Wording refused_memory{"memory-limit",
                                 "asked for more memory than it may have; the limit is {limit}"};
constexpr Wording output_limit{"output-limit", "printed more than {limit}"};
constexpr Wording file_limit{"output-limit", "wrote more than {limit} to files, or too many files"};
constexpr Wording output_and_file_limit{
    "output-limit", "wrote more than {limit} to standard output, standard error and files together"};
constexpr Wording process_limit{"process-limit", "had more processes at once than the problem allows"};
constexpr Wording thread_limit{"thread-limit", "started too many threads"};
constexpr Wording unreadable_program{"unreadable-program",
                                     "executed a file that it may not read, which the sandbox forbids"};

constexpr Wording stack_overflow{"stack-overflow",
                                 "stack overflow: the recursion is too deep, or never ends"};
constexpr Wording stack_filled_memory{
    "stack-overflow", "stack overflow: recursion or local arrays filled all {limit} of memory"};
constexpr Wording segmentation_fault{"segmentation-fault",
                                     "crashed with a segmentation fault (SIGSEGV): a null pointer, a bad "
                                     "index or another invalid memory access"};
constexpr Wording arithmetic_error{
    "arithmetic-error", "crashed with an arithmetic error (SIGFPE): most often an integer division by zero"};
constexpr Wording illegal_instruction{
    "illegal-instruction",
    "crashed with an illegal instruction: compilers put one where behaviour is undefined, as after a missing "
    "return"};
constexpr Wording bus_error{"bus-error", "crashed with a bus error (SIGBUS): an invalid memory access"};
constexpr Wording foreign_system_call{"foreign-system-call",
                                      "crashed with a system call of another architecture (SIGSYS)"};
constexpr Wording other_signal{"signal", "crashed with signal {signal}"};
constexpr Wording aborted{"abort", "crashed with an abort (SIGABRT)"};
constexpr Wording failed_assertion{"failed-assertion", "crashed with a failed assertion {assertion}"};
constexpr Wording aborted_by_exception{"uncaught-exception",
                                       "crashed with an uncaught exception {exception}"};
constexpr Wording uncaught_exception{"uncaught-exception", "stopped with an uncaught exception"};
constexpr Wording exception_in_thread{"uncaught-exception", "a thread stopped with an uncaught exception"};
constexpr std::string_view with_error = "{message}: {error}";
constexpr Wording exit_code{"exit-code", "ended with exit code {code}"};
/// A crash that came after the whole answer has the value `output`.
constexpr std::string_view after_right_output = "the output was {output}, but then it {message}";

constexpr Wording denied{"denied", "the sandbox denied its attempt to {attempts}"};
constexpr Wording checker_message{"checker-message", "{message}"};
constexpr Wording silent_rejection{"checker-message", "the {role} rejected the output"};
constexpr Wording misfit_for_hidden_tests{"misfit-for-hidden-tests",
                                          "the code compiles by itself, but not with the hidden tests; check "
                                          "its names, parameters and return types "
                                          "against the task"};
constexpr Wording only_marked{"not-judged", "a person marks this problem, so there is nothing to run"};
constexpr Wording not_judged{"not-judged",
                             "the output is not judged, because {holder} holds no reference solution"};

/// The cause of a JE.
inline Message judge_error(std::string_view error) {
  return {{"judge-error", "{error}"}, {{"error", error}}};
}

}  // namespace judge::cause

// Why a failed program may still work on its author's machine. These become flags for staff, and quote
// nothing, since the failure may be a hidden test's.

namespace judge::doubt {

constexpr Wording missing_library{
    "missing-library",
    "the program needs a library or a source file that is not here, and nothing is downloaded"};
constexpr std::string_view with_unused_libraries = "{message}; {libraries} in a hand-in are not used";
constexpr Wording missing_file{"missing-file", "the program needs a file that is not in its working folder"};
constexpr Wording only_named_files{
    "only-named-files", "Only the files that you named were used. If it needs others, name their folder."};
constexpr Wording crash_after_right_output{
    "crash-after-right-output",
    "the program printed the right answer, but then crashed or exited with an error"};

}  // namespace judge::doubt
