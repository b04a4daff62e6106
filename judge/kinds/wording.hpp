#pragma once

#include "model/message.hpp"

// Why each kind of test fails.

namespace judge::cause {

constexpr Wording no_output_file{"missing-output-file",
                                 "the output belongs in the file {file}, which was not written"};
constexpr std::string_view with_other_answers = "{message}; {other_answers} would also do";
constexpr std::string_view on_standard_error = "on {subject}: {message}";
constexpr Wording wrong_exit_code{"wrong-exit-code", "expected exit code {expected}, got {got}"};
constexpr Wording zero_exit_code{"wrong-exit-code", "expected an exit code other than 0, got {got}"};

constexpr Wording unwritten_file{"missing-output-file", "the file {file} was not written"};
constexpr Wording unwanted_file{"extra-output-file", "the file {file} should not be there"};
constexpr Wording wrong_byte{
    "wrong-byte", "the first difference is at offset {offset} ({hex}): expected {expected}, got {got}"};
constexpr std::string_view with_sizes = "{message}; it has {size}, not {expected_size}";
constexpr std::string_view in_file = "in the {subject}: {message}";

constexpr Wording unread_input{"unread-input", "the program ended before it read {input}"};
constexpr Wording missing_prompt{"missing-prompt", "expected {expected}, but the program {did}"};
constexpr Wording wrong_prompt{"missing-prompt",
                               "expected {expected}, but the program printed {got} and {did}"};
constexpr std::string_view at_step = "step {step}: {message}";
constexpr Wording waits_too_long{"waits-after-dialogue",
                                 "after the last step, the program should end, but it waits for more input"};
constexpr Wording ends_too_soon{"ends-after-dialogue",
                                "after the last step, the program should wait for more input, but it ended"};

constexpr Wording no_calls_in_language{
    "unsupported-language", "the tests call functions, which they cannot do in {language}; use {languages}"};
constexpr Wording unusable_call{"unusable-call", "{call} {why}"};
constexpr Wording wrong_return{"wrong-value", "{call} returned {got}"};
constexpr Wording call_raised{"call-raised", "{call} raised {got}"};
constexpr std::string_view should_return = "{message}, but should return {expected}";
constexpr std::string_view should_raise = "{message}, but should raise {expected}";
constexpr std::string_view should_fit_pattern =
    "{message}, which does not fit the regular expression {expected}";
constexpr std::string_view with_difference = "{message}; {difference}";
constexpr std::string_view with_checker = "{message}; {checker}";
constexpr std::string_view during_call = "{call}: {message}";
constexpr Wording early_exit{"early-exit", "the program exited before {what} had ended"};

constexpr Wording no_units_in_language{"unsupported-language",
                                       "these {framework} tests cannot test code in {language}"};
constexpr Wording failed_case{"failed-case", "{report}"};
constexpr Wording silently_failed_case{"failed-case", "{framework} did not pass the case"};
constexpr Wording partly_passed_case{"partly-passed-case", "the case gave only a part of its points"};
constexpr Wording case_raised{"case-raised", "{error}"};

constexpr Wording memory_leak{"memory-leak", "memory leak: {size} allocated{place} and never freed"};
constexpr Wording freed_memory{"use-after-free",
                               "memory error{place}: it {access} memory that was freed{other_place}"};
constexpr Wording foreign_memory{"invalid-access",
                                 "memory error{place}: it {access} memory that is not its own"};
constexpr Wording outside_block{
    "outside-block", "memory error{place}: it {access} outside the block that was allocated{other_place}"};
constexpr Wording outside_array{"outside-array", "memory error{place}: it {access} outside {array}"};
constexpr Wording index_outside_array{"outside-array",
                                      "memory error{place}: an index lies outside its array"};
constexpr Wording ended_memory{"use-after-scope",
                               "memory error{place}: it {access} a variable that no longer exists"};
constexpr Wording open_file{"open-file", "a file is opened{place} and never closed"};
constexpr Wording unchecked_arrays{"unchecked-arrays",
                                   "the memory check could not build the program with AddressSanitizer",
                                   "Install the compiler's sanitizer libraries and grade again. If the "
                                   "hand-in's own build settings rule them out, "
                                   "give the score with an 'override' row in marks.csv."};
constexpr Wording invalid_free{
    "invalid-free", "memory error{place}: it frees memory that was freed already, or never allocated"};
constexpr Wording mismatched_free{
    "mismatched-free",
    "memory error{place}: free goes with malloc, delete with new, and delete[] with new[]"};
constexpr Wording unset_value{"unset-value", "memory error{place}: it uses a value that was never set"};
constexpr Wording other_memory_error{"memory-error", "memory error{place}: {error}"};
constexpr Wording removed_report{"removed-report", "the program removed {file}, the memory check's report"};

constexpr Wording missing_name{"missing-required-name", "the code must use {name}, and does not"};
constexpr Wording missing_definition_of_name{"missing-required-name",
                                             "the code must define {name}, and does not"};
constexpr Wording forbidden_name{"forbidden-name", "{place} uses {name}, which is not allowed here"};
constexpr std::string_view read_the_line =
    "Read that line. If it meets the rule, give the score with an 'override' row in marks.csv; if not, add "
    "an 'accept' row.";
constexpr Wording conditional_name{
    "conditional-name", "{name} stands at {place}, which is compiled only if a macro is set", read_the_line};
constexpr Wording untested_name{
    "untested-name", "{place} uses {name}, but in code that the tests do not seem to run", read_the_line};
constexpr Wording own_method{
    "own-method", "the code must use {name}, and has only a method of its own with that name, at {place}",
    read_the_line};
constexpr Wording own_function{"own-function",
                               "the code must use {name}, and has only its own of that name, at {place}",
                               "If students are to write it, put 'own' before the name in the rule. If not, "
                               "accept the score in marks.csv."};
constexpr Wording implied_type{
    "implied-type", "{place} makes a {name} without naming it, which may not be allowed", read_the_line};
constexpr Wording unsure_name{
    "unsure-name", "{place} may use {name} of the library, or a method of the code's own with that name",
    read_the_line};

}  // namespace judge::cause
