#pragma once

#include "model/message.hpp"

// What diagnosis says in any language. Each language's folder has its own rows, in `finding_wording.hpp`.
// Four kinds say only what was seen, and name no cause: `printing-line`, `returning-line`, `small-change` and
// `slow-program`.

namespace judge::finding {

constexpr std::string_view returning_line = "returning-line";

// A second finding on the same line.
constexpr std::string_view with_more = "{message}\n{more}";

// A compiler's first error. It has the value `error`, and the kind of its advice if there is any.
constexpr Wording compile_error{"compile-error", "{error}"};
constexpr std::string_view after_error = "{error}\nHint: {message}";
constexpr Wording special_space{
    "lookalike-character",
    "The code holds a special space (U+{code}), as pasted text often does; type a plain one."};
constexpr Wording no_break_space{
    "lookalike-character",
    "The code holds a no-break space (U+{code}), as pasted text often does; type a plain one."};
constexpr Wording full_width_space{
    "lookalike-character",
    "The code holds a full-width space (U+{code}), as pasted text often does; type a plain one."};
constexpr Wording full_width_character{
    "lookalike-character", "{character} is a full-width character (U+{code}); type {plain} instead."};
constexpr Wording lookalike{"lookalike-character",
                            "{character} (U+{code}) only looks like {plain}; type that instead."};
constexpr Wording else_without_if{"else-without-if",
                                  "This else follows no if. Look above for a ; right after if (...), or for "
                                  "several statements without {{ }}."};
constexpr Wording bracket_missing{"unclosed-bracket",
                                  "A closing bracket, a comma or an operator is missing at the mark."};
constexpr Wording unclosed_quote{"unclosed-quote", "A quote is opened on this line and not closed."};
constexpr Wording brace_missing{"missing-brace",
                                "The file ends while a {{ is still open, so a }} is missing somewhere."};
constexpr Wording statement_not_ended{"missing-semicolon",
                                      "A semicolon, a comma or an operator is missing at the mark."};
constexpr Wording declared_twice{
    "declared-twice", "{name} is declared a second time. To use a variable again, leave out its type."};

// A crash. An uncaught exception has the value `exception`, and the kind of its advice if there is any.
constexpr Wording uncaught_exception{"uncaught-exception", "{exception}"};
constexpr std::string_view after_exception = "{exception}\n{message}";
constexpr Wording read_past_end{
    "read-past-end",
    "The program waits for more input than the test has. Check how much the problem says there is."};
constexpr Wording no_such_file{"missing-file", "There is no file {file} where the program runs."};
constexpr Wording zero_divisor{"division-by-zero", "The divisor is zero."};
constexpr Wording deep_recursion{
    "deep-recursion",
    "Stack overflow: this call is nested too deeply. Check that the recursion reaches its end."};
constexpr Wording variables{"variables", "At that moment: {variables}"};
constexpr Wording caller{"caller", "Called from here."};
constexpr std::string_view with_farther_callers = "{message} The calls that led here: {callers}";
constexpr std::string_view in_passed_test =
    "{message}\nTest {passed_test} passed, but this is undefined behaviour: another compiler or machine may "
    "fail it.";

// Files in place of standard input and output, or the other way round.
constexpr Wording reads_missing_file{
    "missing-file", "There is no file {file} where the program runs; read from {instead} instead."};
constexpr Wording writes_unread_file{
    "unread-file", "The program writes to {file}, which nobody reads; write to {instead} instead."};
constexpr Wording ignores_output_file{"files-ignored", "In this problem a program writes to {output}."};
constexpr Wording ignores_both_files{"files-ignored",
                                     "In this problem a program reads from {input} and writes to {output}."};

// A program that ends well, but prints nothing.
constexpr Wording printed_nothing{
    "no-output", "The program prints nothing. Only what it prints is judged, so print the answer."};
constexpr Wording printing_not_reached{
    "no-output",
    "The program ends without printing anything. Check the conditions and loops that lead to its printing."};
constexpr Wording printed_only_errors{
    "no-output", "The program prints only to standard error, which is not judged. Print the answer plainly."};
constexpr Wording printed_into_buffer{
    "no-output",
    "The program prints nothing. If it writes into a buffer of its own, flush or close that before it ends."};

// Mistakes that explain every difference in the output.
constexpr Wording prompt_or_label{
    "prompt-or-label",
    "The program also prints {text}, which is no part of this test's answer. If that is a prompt or a label, "
    "leave it out; print debugging output only to standard error."};
constexpr Wording extra_lines{"extra-lines",
                              "The output is right but for {lines}, such as {example}. If this is for "
                              "debugging, print it to standard error, which is not judged."};
constexpr Wording printed_no_value{"printed-no-value",
                                   "The output is right but for {lines}, such as \"{example}\". {example} is "
                                   "the result of a function that returns nothing."};
constexpr Wording printed_address{
    "printed-address", "The program prints an object's address instead of its items. Print them one by one."};
constexpr Wording printed_container{
    "printed-container",
    "The values are right, but printed with brackets and commas. Print them one by one."};
constexpr Wording printed_end_of_input{"printed-eof",
                                       "The output is right but for one byte, 0xFF. That is how EOF prints: "
                                       "test for the end of the input before "
                                       "you print what you read."};
constexpr Wording printed_lookalike{
    "lookalike-output", "The output is right but for its punctuation: print {expected}, not {got}."};
constexpr std::string_view at_printing_line = "{message} This line printed it.";
constexpr Wording wrong_order{"wrong-order", "The output has the right lines, in the wrong order."};
constexpr Wording joined_as_text{
    "joined-as-text",
    "The numbers were joined as text instead of being added. + adds only if both sides are numbers."};
constexpr Wording wrapped_around{
    "wrapped-around",
    "{got} is what is left of {expected} in the 32 bits of an int. Use long, or another 64-bit type, all "
    "the way, from reading to printing."};
constexpr Wording written_as_real{
    "written-as-real", "The value is right, but is written as a real number: {got} instead of {expected}."};
constexpr Wording wrong_digits{"wrong-digits",
                               "The value {got} is right. Print it with {digits} after the point."};
constexpr Wording lost_fraction{"lost-fraction",
                                "Only the fraction is missing: {got} instead of {expected}. An int holds no "
                                "fraction, nor does an int divided by an int."};

// Where an output first goes wrong. A `place` is `before "word"` or `after "word"`.
constexpr Wording extra_spacing{"wrong-spacing", "Do not print {got} {place}."};
constexpr Wording missing_spacing{"wrong-spacing", "Print {expected} {place}."};
constexpr Wording other_spacing{"wrong-spacing", "Print {expected} {place}, not {got}."};
constexpr Wording trailing_space{"wrong-spacing", "Do not print {got} at the end of the line, {place}."};
constexpr Wording missing_trailing_space{"wrong-spacing",
                                         "Print {expected} at the end of the line, {place}."};
constexpr std::string_view at_wrong_character = "{message} This line printed the first wrong character.";
constexpr std::string_view at_missing_character =
    "{message} This line printed what comes just before the missing character.";
constexpr std::string_view at_first_character = "{message} This line printed the first character.";
constexpr Wording printed_last{
    "printing-line",
    "This line printed the last of the output, {got}. More was expected after it: {expected}."};
constexpr Wording printed_surplus{
    "printing-line",
    "The output should have ended, but went on with {got}. This line printed the start of that."};
constexpr Wording printed_wrong_value{
    "printing-line", "This line printed the first wrong value, {got}. The cause may be on another line."};
constexpr Wording printed_wrong_character{
    "printing-line", "This line printed the first wrong character, {got}. The cause may be on another line."};
constexpr std::string_view with_calling_line = "{message} The call came from line {calling_line}.";

// Where the time went. A `spot` is one of the first five.
constexpr std::string_view on_line = "on this line";
constexpr std::string_view in_loop = "in this loop";
constexpr std::string_view in_inner_loop = "in this loop, which runs inside the loop on line {}";
constexpr std::string_view in_function = "in {}";
constexpr std::string_view in_recursion = "in {}, which calls itself";
constexpr Wording always_true{
    "endless-loop",
    "The program is stuck in this loop: its condition is always true, and nothing in it leaves it."};
constexpr Wording never_changes{
    "endless-loop",
    "The program is stuck in this loop: nothing in it changes {variables}, so its condition stays true."};
constexpr Wording loop_repeats{
    "endless-loop",
    "The program is stuck in this loop: it came back here with every variable as it was before."};
constexpr Wording state_repeats{"endless-loop",
                                "The program is stuck: it came back to the same point with the same values."};
constexpr std::string_view with_spot = "{message} It spends its time {spot}.";
constexpr Wording endless_output{"endless-output",
                                 "Run again with no limit on its output, the program had not ended after "
                                 "{time}. {share} of that time went {spot}."};
constexpr Wording ends_late{"slow-program",
                            "The program is slow, but not stuck: given more time, it ended after {time}."};
constexpr Wording ends_late_and_right{
    "slow-program",
    "The program is slow, but not stuck: given more time, it ended after {time} with the right answer."};
constexpr Wording does_not_end{"slow-program", "Given {time}, the program still did not end."};
constexpr Wording hot_spot{"hot-spot", "{share} of the time went {spot}. {ending}"};
constexpr Wording early_hot_spot{"hot-spot", "{share} of the first {time} went {spot}."};
constexpr Wording steep_growth{
    "steep-growth",
    "The time grows much faster than the size of the input. From size {smaller_size} to size {larger_size} "
    "of the problem's random inputs, this program went from {smaller} to {larger}, and the reference "
    "solution from {reference_smaller} to {reference_larger}."};

constexpr Wording change_passes_test{"small-change", "One small change at this line makes this test pass"};
constexpr Wording change_passes_both{"small-change",
                                     "One small change at this line makes both visible tests pass"};
constexpr Wording change_passes_all{"small-change",
                                    "One small change at this line makes all {tests} visible tests pass"};
constexpr Wording change_passes_some{"small-change",
                                     "One small change at this line makes this test pass and breaks no other "
                                     "visible one, though {failures} would still fail"};
constexpr Wording change_helps{
    "small-change",
    "One small change at this line makes more of this test's output right, though not yet all"};
constexpr Wording other_change{"small-change", "One small change at this line instead does so too"};
constexpr std::string_view with_fix = "{message}: {fix}.";
constexpr std::string_view without_fix = "{message}.";

// These are causes of failure. The `effect` is the cause that they replace, which named only the limit.
constexpr Wording recursion_fills_memory{"stack-overflow", "stack overflow: the recursion {effect}"};
constexpr Wording call_fills_memory{"stack-overflow", "stack overflow in {effect}"};

}  // namespace judge::finding
