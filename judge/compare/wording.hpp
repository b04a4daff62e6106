#pragma once

#include "model/message.hpp"

// How an output differs from the expected one.

namespace judge::cause {

constexpr Wording no_output{"no-output", "there is no output; expected {expected}"};
constexpr Wording short_output{"output-too-short", "the output ends too soon; expected {expected} next"};
constexpr Wording long_output{"output-too-long", "line {line}: expected no more output, got {got}"};
constexpr Wording wrong_line{"wrong-output", "line {line}: expected {expected}, got {got}"};
constexpr std::string_view with_tolerance = "{message} (the tolerance is {tolerance})";
constexpr Wording wrong_spacing{"wrong-spacing", "only the spacing differs; {message}"};
constexpr Wording wrong_line_ends{"wrong-spacing",
                                  "only the spacing at line ends differs (blanks, CR or the final newline), "
                                  "and this problem compares every "
                                  "byte"};
constexpr Wording wrong_letter_case{"wrong-letter-case", "only the letter case differs; {message}"};
constexpr Wording extra_prompt{
    "extra-prompt", "the only difference is a prompt or label, {prompt}; print nothing but the answer"};

constexpr Wording unexpected_line{"unexpected-line", "line {line}: {got} is not among the expected lines"};
constexpr Wording repeated_line{"repeated-line", "line {line}: {got} comes too often"};
constexpr Wording missing_line{"missing-line", "the line {expected} is missing"};
constexpr Wording wrong_number{"wrong-number", "line {line}: expected the number {expected}, got {got}"};
constexpr Wording missing_number{"missing-number", "number {place} is missing; expected {expected}"};
constexpr Wording extra_number{"extra-number", "line {line}: expected no more numbers, got {got}"};
constexpr Wording no_match{"no-match", "nothing matches the pattern {pattern}, a regular expression"};
constexpr Wording missing_ending{"missing-text", "expected a text that ends with {expected}"};
constexpr Wording missing_text{"missing-text", "expected a text that contains {expected}"};

constexpr Wording wrong_item{"wrong-item", "expected {expected}, got {got}"};
constexpr Wording missing_item{"missing-item", "it lacks {expected}"};
constexpr Wording extra_item{"extra-item", "it should not have {got}"};
constexpr std::string_view at_path = "at {path}, {message}";

}  // namespace judge::cause
