#pragma once

#include <string_view>

#include "source/tokens.hpp"

// The titles of shared mistakes. A finding of any other kind is titled by its own advice.

namespace judge::mistake_title {

struct OfKinds {
  Words kinds;  ///< Of findings or causes.
  std::string_view title;
};

/// Mistakes with one fix, whichever names, lines and numbers their messages quote.
constexpr OfKinds by_kind[] = {
    {"array-without-size", "An array has no size"},
    {"bad-number-text", "Text that is no number is read as one"},
    {"before-start-of-array", "An index goes before the start of an array"},
    {"conflicting-types", "A name is declared with two types, or called before it is declared"},
    {"declared-twice", "A name is declared twice"},
    {"deep-recursion", "The recursion is too deep, or never ends"},
    {"division-by-zero", "Division by zero"},
    {"endless-loop", "A loop never ends"},
    {"extra-brace", "There is a } too many"},
    {"extra-lines", "The output has extra lines, as from debugging"},
    {"extra-prompt prompt-or-label", "The output has a prompt or a label that the problem does not ask for"},
    {"global-not-declared", "A function assigns to an outer variable without declaring it global"},
    {"hidden-global", "A local variable hides a global one"},
    {"integer-overflow wrapped-around", "A result does not fit its integer type"},
    {"invalid-access", "The program uses memory that is not its own"},
    {"invalid-free", "Memory is freed twice, or was never allocated"},
    {"lookalike-character", "The code holds a character that only looks like a plain one"},
    {"lost-fraction", "The fraction is lost, as in a division of whole numbers"},
    {"memory-leak", "Memory is never freed"},
    {"microsoft-only", "A function is used that only Microsoft's compiler has"},
    {"mismatched-free", "Memory is freed in a way that does not match how it was allocated"},
    {"missing-brace", "A } is missing"},
    {"missing-file", "The program opens a file that is not there"},
    {"missing-key", "A key is looked up that is not there"},
    {"missing-namespace", "A standard name lacks its namespace"},
    {"missing-return", "A function reaches its end without returning a value"},
    {"missing-semicolon", "A semicolon is missing"},
    {"name-taken", "A name is already taken"},
    {"not-static", "An instance member is used without an object"},
    {"number-too-large", "A number in the input is too large for its type"},
    {"outside-block", "An index goes outside an allocated block"},
    {"outside-global", "An index goes outside a global array"},
    {"past-end-of-array", "An index goes past the end of an array"},
    {"past-end-of-block", "An index goes past the end of an allocated block"},
    {"printed-no-value", "The result of a function that returns nothing is printed"},
    {"scanf-without-address", "A variable is read into without its address"},
    {"sizeof-parameter", "An array parameter's size is taken for that of the array"},
    {"unclosed-bracket", "A bracket is not closed"},
    {"unclosed-quote", "A quote is not closed"},
    {"unread-file", "The output goes to a file that nobody reads"},
    {"unset-variable unset-value", "A value is used before it is set"},
    {"use-after-free", "Memory is used after it was freed"},
    {"used-before-declaration", "A name is used above its declaration"},
    {"written-as-real", "A whole number is printed as a real one"},
    {"wrong-digits", "A number is printed with the wrong number of digits"},
    {"wrong-letter-case", "Only the letter case differs from the expected output"},
};

constexpr std::string_view wrong_spacing = "Only spaces or line breaks differ from the expected output";
constexpr std::string_view forbidden_name = "The code uses {}, which is not allowed";

constexpr std::string_view unknown_name = "{} is used, but is neither declared nor imported";
constexpr std::string_view out_of_scope = "A variable is used outside its scope";
constexpr std::string_view never_declared = "A variable is undeclared or misspelt";

constexpr std::string_view missing_argument = "The program takes an item from {} that is not there";
constexpr std::string_view fixed_index =
    "A fixed index is out of range: there are fewer items than the code assumes";
constexpr std::string_view computed_index = "A computed index is out of range";
constexpr std::string_view other_index = "A position is out of range";

}  // namespace judge::mistake_title
