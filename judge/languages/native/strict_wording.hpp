#pragma once

#include "languages/native/finding_wording.hpp"

// What diagnosis says of the warnings that a course's flags make errors, and of the rules of old standards.
// The patterns are GCC's words, and then Clang's where they differ. The first row that matches wins.

namespace judge::native::advice {

constexpr Wording declared_in_for{
    "declaration-in-for",
    "This course uses C90, where a for cannot declare its variable. Declare it at the top of the block."};
constexpr Wording declared_late{
    "declaration-after-code",
    "This course wants declarations before statements. Move this one to the top of its block."};
constexpr Wording variable_length{
    "variable-length-array",
    "In this course an array's size must be a constant. Give it the largest size needed, or allocate it."};
constexpr Wording line_comment{"line-comment",
                               "This course uses C90, which has no // comments; write /* ... */."};
constexpr Wording no_long_long{"long-long", "This course's standard has no long long; use long."};
constexpr Wording may_not_return{
    "missing-return", "This function can reach its end without returning a value. Add a return there."};
constexpr Wording unused_variable{"unused-variable", "{name} is never used. Remove it, or use it."};
constexpr Wording function_needs_header{"missing-include", "{name} needs #include <{header}>."};
constexpr Wording function_undeclared{
    "undeclared-function",
    "{name} is called before it is declared. Check its spelling, and define or declare it above this line."};
constexpr Wording mixed_signs{"signed-and-unsigned",
                              "A signed number is compared with an unsigned one, such as a size or a length. "
                              "Give both one type, such as size_t."};
constexpr Wording missing_type{"missing-type", "A type is missing before this name, as in int main(void)."};
constexpr Wording main_is_int{"void-main", "Write int main(void), and end it with return 0."};
constexpr Wording no_effect{"no-effect", "This computes a value and throws it away. Is == written for =?"};
constexpr Wording unused_format_value{"value-without-format",
                                      "There are more values here than the format has % for."};
constexpr Wording several_characters{"several-characters",
                                     "Single quotes hold one character. Text goes in double quotes."};
constexpr Wording misleading_indentation{
    "misleading-indentation",
    "Only one statement belongs to this, though more are indented under it. Put {{ }} around them."};
constexpr Wording dangling_else{"dangling-else",
                                "This else belongs to the nearest if, whatever the indentation. Add {{ }}."};
constexpr Wording chained_comparison{"chained-comparison", "Comparisons do not chain; write a < b && b < c."};
constexpr Wording result_ignored{
    "result-ignored", "This course wants the result of {name} checked, as it tells whether the call failed."};

constexpr Rewording strict_errors[] = {
    {"'for' loop initial declarations", declared_in_for},
    {"variable declaration in for loop", declared_in_for},
    {"forbids mixed declarations and code", declared_late},
    {"mixing declarations and code", declared_late},
    {"variable length array", variable_length},
    {"whose size cannot be evaluated", variable_length},
    {"C++ style comments", line_comment},
    {"// comments are not allowed", line_comment},
    {"does not support 'long long'", no_long_long},
    {"'long long' is {}extension", no_long_long},
    {"does not support the '%lf' {}printf",
     {"wrong-format", "In C90, printf prints a double with %f; only scanf takes %lf."}},
    {"control reaches end of non-void function", may_not_return},
    {"no return statement in function returning non-void", may_not_return},
    {"non-void function does not return a value", may_not_return},
    {"'return' with no value",
     {"missing-return", "This function must return a value, and this return has none."}},
    {"'return' with a value", {"void-returns-value", "This function is void, so its return takes no value."}},
    {"unused variable '{name}'", unused_variable},
    {"'{name}' defined but not used", unused_variable},
    {"'{name}' set but not used",
     {"unused-variable", "{name} is given a value that is never read. Remove it, or use it."}},
    {"unused parameter '{name}'",
     {"unused-parameter", "The parameter {name} is never used. Use it, remove it, or write (void){name};"}},
    {"implicit declaration of function 'gets'", no_gets},
    {"implicit declaration of function '{name}'", function_undeclared},
    {"call to undeclared function '{name}'", function_undeclared},
    {"'{name}' is used uninitialized", unset_at_use},
    {"'{name}' may be used uninitialized",
     {"unset-variable",
      "{name} may be used here before it is given a value. Give it one where it is declared."}},
    {"comparison of integer expressions of different signedness", mixed_signs},
    {"comparison of integers of different signs", mixed_signs},
    {"defaults to 'int'", missing_type},
    {"return type of 'main' is not 'int'", main_is_int},
    {"statement with no effect", no_effect},
    {"statement has no effect", no_effect},
    {"value computed is not used", no_effect},
    {"of comma expression has no effect",
     {"comma-as-condition",
      "A comma throws away the value on its left. Join conditions with && or ||, and end the parts of a for "
      "with ;."}},
    {"too many arguments for format", unused_format_value},
    {"data argument not used by format string", unused_format_value},
    {"format '{format}' expects argument of type '{wanted}', but argument {} has type '{type}'",
     {"wrong-format", "{format} needs a value of type {wanted}, but this one's type is {type}."}},
    {"unknown conversion type character",
     {"unknown-format", "No conversion follows this %. Write one, such as %d, or %% for a percent sign."}},
    {"spurious trailing '%'", {"unknown-format", "A percent sign is written %% in a format."}},
    {"assignment used as truth value",
     {"assignment-as-comparison",
      "This condition assigns with =. To compare, write ==; to assign, put brackets around it."}},
    {"comparisons like 'X<=Y<=Z'", chained_comparison},
    {"with boolean expression is always", chained_comparison},
    {"empty translation unit", {"missing-main", "The file holds no code. Was it saved?"}},
    {"suggest parentheses around",
     {"unclear-precedence",
      "These operators may not group as you mean. Put brackets around what goes first."}},
    {"multi-character character constant", several_characters},
    {"character constant too long", several_characters},
    {"clause does not guard", misleading_indentation},
    {"misleading indentation", misleading_indentation},
    {"avoid ambiguous 'else'", dangling_else},
    {"avoid dangling else", dangling_else},
    {"statement may fall through", {"missing-break", "This case runs on into the next. End it with break."}},
    {"array subscript has type 'char'",
     {"char-index", "A char may be negative, so convert it with (unsigned char) before it is an index."}},
    {"ignoring return value of '{name}'", result_ignored},
    {"makes integer from pointer",
     {"address-as-number",
      "An address is given where a number is needed. Is an index missing, or is \"x\" written for 'x'?"}},
    {"makes pointer from integer",
     {"number-as-address",
      "A number is given where an address is needed. Is an & missing, or is 'x' written for \"x\"?"}},
    {"incompatible pointer type",
     {"pointer-types", "This pointer leads to another type than the one needed. Compare both declarations."}},
    {"operation on '{name}' may be undefined",
     {"changed-twice", "{name} is changed and used again in one expression. Split it into two statements."}},
    {"forbids nested functions",
     {"missing-brace", "A function starts inside another, so a }} is missing above."}},
    {"extra ';' outside of a function", {"extra-semicolon", "A function's closing }} takes no ; after it."}},
    {"unknown escape sequence",
     {"unknown-escape", "This \\ starts no escape. A backslash itself is written \\\\."}},
    {"division by zero", {"division-by-zero", "Division by zero."}},
};

}  // namespace judge::native::advice
