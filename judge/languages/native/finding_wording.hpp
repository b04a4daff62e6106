#pragma once

#include "diagnosis/rewording.hpp"
#include "diagnosis/wording.hpp"

// What diagnosis says of C and C++. In a table, the first row that matches wins.

namespace judge::native::advice {

// A compiler's errors, by GCC's words.
constexpr Wording no_gets{
    "gets-removed",
    "gets was removed from the language because it cannot be used safely; use fgets or std::getline."};
constexpr Wording microsoft_only{"microsoft-only",
                                 "{function}_s exists only in Microsoft's compiler; use {function}."};
constexpr Wording no_bool{"missing-include", "In C, bool, true and false need #include <stdbool.h>."};
constexpr Wording undeclared{
    "undeclared-name",
    "Nothing called {name} is known here. Check its spelling, and that it is declared above, in these braces "
    "or around them, or that its header is included."};
constexpr Wording unknown_type{
    "unknown-type",
    "{name} stands where a type is needed. Check its spelling and its #include, and the braces above."};
constexpr Wording value_missing{"missing-value",
                                "A value is needed before '{token}'. Something is missing or doubled."};
constexpr Wording brace_too_many{"extra-brace",
                                 "This }} closes nothing: there is a }} too many, or a {{ too few."};
constexpr Wording misplaced_statement{"misplaced-statement",
                                      "A statement cannot start here. Look before it for a }} too many, or a "
                                      "declaration that is not finished."};
constexpr Wording whole_remainder{"remainder-of-real",
                                  "% takes whole numbers only; fmod is for floating-point ones."};
constexpr Wording no_order{
    "no-order",
    "Values of type {type} cannot be compared yet: define operator< for it, or pass a comparison function."};
constexpr Wording not_a_function{
    "not-a-function", "What stands before this ( is no function. A product needs a *, as in 2 * (a + b)."};
constexpr Wording no_main{"missing-main", "The program has no main function; check how its name is spelled."};
constexpr Wording semicolon_at_end{"missing-semicolon", "A semicolon is missing at the end of this line."};
constexpr Wording online_judge{
    "online-judge-macro",
    "ONLINE_JUDGE is not defined here, so what you hide behind it is compiled too; remove that part."};

constexpr Rewording compile_errors[] = {
    {"'gets' was not declared", no_gets},
    {"indows.h: No such file",
     {"windows-only-header", "windows.h exists only on Windows; remove it and what uses it."}},
    {"conio.h: No such file",
     {"windows-only-header", "conio.h exists only on Windows; remove it, and getch with it."}},
    {"stdafx.h: No such file",
     {"windows-only-header", "stdafx.h belongs to a Visual Studio project; remove this line."}},
    {"iostream.h: No such file", {"misspelt-header", "The header is called <iostream>, without .h."}},
    {"'{function}_s' was not declared", microsoft_only, "scanf_s"},
    {"'{function}_s' was not declared", microsoft_only, "strcpy_s"},
    {"undefined reference to 'scanf_s'",
     {"microsoft-only", "scanf_s exists only in Microsoft's compiler; use scanf."}},
    {"undefined reference to 'main'", no_main},
    {"undefined reference to '{name}'",
     {"undefined-symbol",
      "{name} is used, but defined in none of the files that were handed in. Check its spelling."}},
    {"multiple definition of 'main'",
     {"several-mains", "More than one file has a main function; hand in only one program."}},
    {"'::main' must return 'int'", {"void-main", "Write int main(), not void main()."}},
    {"'{}' was not declared in this scope; did you mean 'std::{name}'",
     {"missing-namespace", "Write std::{name}, or put using namespace std; after the #include lines."}},
    {"expected '}' at end of input", finding::brace_missing},
    {"expected declaration or statement at end of input", finding::brace_missing},
    {"no match for 'operator<<'", {"wrong-stream-operator", "cin reads with >>, not <<."}, "cin <<"},
    {"no match for 'operator<<'", {"wrong-stream-operator", "cin reads with >>, not <<."}, "cin<<"},
    {"no match for 'operator>>'", {"wrong-stream-operator", "cout prints with <<, not >>."}, "cout >>"},
    {"no match for 'operator>>'", {"wrong-stream-operator", "cout prints with <<, not >>."}, "cout>>"},
    {"no match for 'operator<' (operand types are '{type}' and", no_order},
    {"call to object of type 'std::less<void>'",
     {"no-order",
      "These values cannot be compared yet: define operator< for their type, or pass a comparison "
      "function."}},
    {"no match for call to '(std::less<void>) ({type}&", no_order},
    {"to binary 'operator%'", whole_remainder, "%"},
    {"lvalue required as left operand of assignment",
     {"assignment-as-comparison", "= assigns; a comparison is written ==."},
     "if"},
    {"redeclared as different kind of entity",
     {"name-taken", "This name is already taken, perhaps by a header; choose another."}},
    {"reference to '{name}' is ambiguous",
     {"name-taken", "The name {name} is taken twice, perhaps by namespace std; choose another."}},

    {"{header}: No such file or directory",
     {"missing-header",
      "There is no header called {header} here; check its spelling, and that you handed it in."},
     "include"},
    {"'bool' undeclared", no_bool},
    {"unknown type name 'bool'", no_bool},
    {"'true' undeclared", no_bool},
    {"'false' undeclared", no_bool},
    {"'{name}' undeclared", undeclared},
    {"'{name}' was not declared in this scope", undeclared},
    {"unknown type name '{name}'", unknown_type},
    {"'{name}' does not name a type", unknown_type},
    {"'else' without a previous 'if'", finding::else_without_if},
    {"expected ';' before ')'",
     {"incomplete-for", "A for needs two semicolons: for (start; condition; step)."},
     "for"},
    {"expected ';' before '{'",
     {"else-with-condition", "else takes no condition; write else if (...)."},
     "else ("},
    {"expected ';' before '{'",
     {"else-with-condition", "else takes no condition; write else if (...)."},
     "else("},
    {"expected ';' before ')'", {"extra-bracket", "There is a ) here that closes nothing."}},
    {"expected ';' before", finding::statement_not_ended},
    {"expected ',' or ';' before", finding::statement_not_ended},
    {"expected '=', ',', ';', 'asm'", finding::statement_not_ended},
    {"expected ';' after", finding::statement_not_ended},
    {"expected ')' before ';'", {"unclosed-bracket", "A ( is still open where this ; stands."}},
    {"expected ')' before", finding::bracket_missing},
    {"expected ']' before", {"unclosed-bracket", "A [ is still open at the mark."}},
    {"expected '(' before",
     {"condition-without-brackets", "A condition goes in round brackets, as in if (x > 0)."}},
    {"expected 'while' before", {"do-without-while", "A do {{ ... }} ends with while (condition);"}},
    {"expression before '<'", {"reversed-comparison", "Write <=, with the = last."}, "=<"},
    {"expression before '>'", {"reversed-comparison", "Write >=, with the = last."}, "=>"},
    {"expected expression before '{token}'", value_missing},
    {"expected primary-expression before '{token}'", value_missing},
    {"expected identifier or '(' before '}'", brace_too_many},
    {"expected declaration before '}'", brace_too_many},
    {"expected identifier or '(' before '{'",
     {"block-outside-function",
      "This {{ starts no function. Is there a ; after the function's first line, or a }} too many above?"}},
    {"expected identifier or '(' before 'return'", misplaced_statement},
    {"expected identifier or '(' before 'for'", misplaced_statement},
    {"expected identifier or '(' before 'if'", misplaced_statement},
    {"expected identifier or '(' before 'else'", misplaced_statement},
    {"expected identifier or '(' before 'while'", misplaced_statement},
    {"expected unqualified-id before 'return'", misplaced_statement},
    {"expected unqualified-id before 'for'", misplaced_statement},
    {"expected declaration specifiers or '...' before string constant", misplaced_statement},
    {"expected identifier or '(' before",
     {"missing-name", "A name is needed at the mark. Look for a comma too many before it."}},
    {"a function-definition is not allowed here",
     {"missing-brace", "A function starts inside another, so a }} is missing above."}},
    {"missing terminating {quote} character",
     {"unclosed-quote", "The quote {quote} is opened on this line and not closed."}},
    {"unterminated comment", {"unclosed-comment", "This /* has no */ to close it."}},
    {"stray '\\' in program", {"stray-backslash", "A \\ belongs inside quotes, as in \"\\n\"."}},
    {"lvalue required as left operand of assignment",
     {"not-assignable", "The left side of = must be a variable. To compare, write ==."}},
    {"lvalue required as unary '&' operand",
     {"address-of-value", "& takes the address of a variable, and this is not one."}},
    {"invalid operands to binary & (have 'char *'",
     {"missing-comma", "A comma is missing between the format and the &."}},
    {"invalid operands to binary % (have '{}float", whole_remainder},
    {"invalid operands to binary % (have '{}double", whole_remainder},
    {"invalid operands to binary ^", {"xor-as-power", "^ is not a power; multiply, or use pow from math.h."}},
    {"invalid operands to binary {operator} (have",
     {"operand-types", "{operator} cannot combine values of these two types."}},
    {"redeclaration of '{name}'", finding::declared_twice},
    {"redefinition of '{name}'", finding::declared_twice},
    {"conflicting declaration '{name}'", finding::declared_twice},
    {"conflicting types for '{name}'",
     {"conflicting-types",
      "{name} is declared twice with different types, or is called before it is declared."}},
    {"too few arguments to function",
     {"too-few-arguments", "The call gives fewer values than the function has parameters."}},
    {"too many arguments to function",
     {"too-many-arguments", "The call gives more values than the function has parameters."}},
    {"is not a function or function pointer", not_a_function},
    {"cannot be used as a function", not_a_function},
    {"subscripted value is neither array",
     {"not-indexable", "[] is used on something that is not an array, or once too often."}},
    {"array subscript is not an integer", {"index-type", "An index must be a whole number."}},
    {"for array subscript", {"not-indexable", "[] needs an array before it, and a whole number inside."}},
    {"invalid type argument of unary '*'",
     {"not-a-pointer", "A * with nothing on its left needs a pointer, and this is none."}},
    {"is a pointer; did you mean to use '->'",
     {"dot-on-pointer", "A member is reached through a pointer with ->, not with a dot."}},
    {"has no member named '{name}'",
     {"unknown-member", "This type has nothing called {name}; check the spelling."}},
    {"in something not a structure or union",
     {"not-a-struct", "Only a struct has members, and the left of the dot is none."}},
    {"break statement not within",
     {"jump-outside-loop", "break works only inside a loop or a switch; check the braces above."}},
    {"continue statement not within",
     {"jump-outside-loop", "continue works only inside a loop; check the braces above."}},
    {"invalid suffix \"{suffix}\" on",
     {"name-starts-with-digit",
      "A name cannot start with a digit, and a product needs a *, as in 2 * {suffix}."}},
    {"array size missing in '{name}'", {"array-without-size", "Give {name} a size between its [ ]."}},
    {"assignment to expression with array type",
     {"array-assigned",
      "An array cannot be assigned as a whole. Set its items one by one, or use strcpy for text."}},
    {"variable-sized object may not be initialized",
     {"variable-array-initialised",
      "An array whose size is a variable takes no = {{ }}; fill it in a loop."}},
    {"invalid preprocessing directive",
     {"misspelt-directive", "The word after # is misspelt; it is usually include or define."}},
};

// Warnings that are nearly always bugs.
constexpr Wording scanf_of_value{"scanf-without-address",
                                 "scanf needs an address to store into: put & before the variable."};
constexpr Wording scanf_of_other_type{
    "wrong-format", "The format reads a value of type {wanted}, but the variable's type is {type}."};
constexpr Wording assigning_condition{"assignment-as-comparison",
                                      "This condition assigns with =; to compare, write ==."};
constexpr Wording empty_loop{"semicolon-after-condition",
                             "The ; ends this statement, so what is indented under it runs just once."};

constexpr Wording windows_format{"windows-only-format", "%I64d works only on Windows; write %lld."};
constexpr Wording lookalike_in_format{
    "lookalike-in-format",
    "The format has {character} where the input has a plain {plain}, so reading stops there; type {plain}."};
constexpr Wording lookalike_percent{"lookalike-in-format",
                                    "The format has a full-width ％, which starts no conversion; type %."};

constexpr Rewording bug_warnings[] = {
    {"format '{format}' expects argument of type '{}int', but argument {} has type 'double'",
     {"wrong-format", "{format} prints whole numbers, but this value is a double."},
     "printf"},
    {"format '{format}' expects argument of type 'double', but argument {} has type '{}int'",
     {"wrong-format", "{format} prints a double, but this value is a whole number."},
     "printf"},
    {"format '{format}' expects a matching",
     {"format-without-value", "No value is given for {format} in this format."}},
    {"address of local variable",
     {"address-of-local", "This returns the address of a local variable, which is gone by then."}},
    {"reference to local variable",
     {"address-of-local", "This returns a reference to a local variable, which is gone by then."}},
    {"'sizeof' on array function parameter '{name}'",
     {"sizeof-parameter", "{name} is a parameter, so sizeof gives the size of a pointer."}},
    {"suggest braces around empty body in an 'if'",
     {"semicolon-after-condition", "The ; ends this if, so what follows it always runs."},
     ");"},
    {"comparison with string literal",
     {"text-compared-by-address", "== compares addresses here, not text; use strcmp or std::string."}},
    {"comparison between pointer and integer",
     {"address-compared-with-number",
      "This compares an address with a number. Is an index missing, or is \"x\" written for 'x'?"}},
};

// A program that ends with an exit code other than 0.
constexpr Wording returned_number{"exit-code",
                                  "What main returns, or exit is given, is the exit code, and any but 0 says "
                                  "that the program failed. Print "
                                  "the answer, and return 0."};

// What the checks see in a run.
constexpr Wording unset_at_use{"unset-variable", "{name} is used here before it is given a value."};
constexpr Wording unset_at_declaration{
    "unset-variable", "{name} starts without a value, and is used on line {use_line} before it gets one."};
constexpr Wording unset_value{"unset-variable",
                              "A value used here comes from a variable that was never given one."};
constexpr std::string_view with_owner = "{message} It belongs to the function {function}.";
constexpr Wording unset_memory{
    "unset-memory",
    "A value used here comes from memory that was allocated on line {allocation_line} and never filled."};
constexpr Wording endless_reading{
    "read-past-end", "The program waits for more input after the input has ended, and so never stops."};
constexpr std::string_view with_scanf_result = "{message} At the end scanf returns -1, which counts as true.";
constexpr Wording large_local_array{"large-local-array",
                                    "Stack overflow: a local array of this function is too large."};
constexpr Wording hidden_global{
    "hidden-global",
    "This declares a second {name}, which hides the global {name} of line {global_line}. Nothing sets the "
    "global one, so it is 0 where line {reading_line} reads it."};
constexpr Wording missing_return{"missing-return",
                                 "This function reaches its end without returning a value."};
constexpr Wording invalid_bool{
    "invalid-bool",
    "This bool holds {value}, neither true nor false: it was never given a value, or was overwritten."};
constexpr Wording other_fault{"undefined-behaviour", "Undefined behaviour: {report}."};
constexpr std::string_view with_last_index = "{message} Indices start at 0, so the last one is {last_index}.";
constexpr Wording null_pointer{"null-pointer", "A null pointer is used: it points to nothing."};
constexpr Wording wild_pointer{"wild-pointer", "A pointer or an index leads outside the program's memory."};
constexpr Wording scanf_without_address{
    "scanf-without-address", "scanf needs an address to store into. Is & missing before a variable?"};
constexpr Wording stale_iterator{
    "stale-iterator",
    "This iterator is no longer valid: its element was erased, or the container has grown since."};
constexpr Wording absurd_size{"bad-size", "A size is negative or far too large."};

/// The library's messages are listed before the abort that follows them.
constexpr Rewording faults[] = {
    {"runtime error: index {index} out of bounds for type '{}[*]",
     {"index-out-of-range", "Index {index} is outside this array."}},
    {"runtime error: index {index} out of bounds for type '{}[{size}]",
     {"index-out-of-range", "Index {index} of an array of {size}."}},
    {"signed integer overflow: {calculation} cannot be represented in type 'int'",
     {"integer-overflow",
      "Overflow: {calculation} does not fit in an int, which ends at 2147483647. Compute in long long."}},
    {"signed integer overflow: {calculation} cannot be represented in type '{type}'",
     {"integer-overflow", "Overflow: {calculation} does not fit in a {type}."}},
    {"runtime error: negation of {value} cannot be represented",
     {"integer-overflow", "Overflow: {value} has no opposite in this type."}},
    {"nan is outside the range of representable values of type '{type}'",
     {"not-a-number",
      "This value is not a number, as after 0.0 / 0 or sqrt(-1), so it cannot become {type}."}},
    {"runtime error: {value} is outside the range of representable values of type '{type}'",
     {"conversion-out-of-range", "The real number {value} is converted to {type}, which cannot hold it."}},
    {"runtime error: division by zero", {"division-by-zero", "Division by zero."}},
    {"runtime error: division of {calculation} cannot be represented",
     {"integer-overflow", "Overflow: the division of {calculation} does not fit its type."}},
    {"shift exponent {shift} is too large for {bits}-bit",
     {"bad-shift", "A value of {bits} bits is shifted by {shift}. For 64 bits, write 1LL << n."}},
    {"shift exponent {shift} is negative",
     {"bad-shift", "A value is shifted by {shift}, which is negative."}},
    {"execution reached the end of a value-returning function", missing_return},
    {"runtime error: {}null pointer", null_pointer},
    {"runtime error: load of value {value}, which is not a valid value for type 'bool'", invalid_bool},

    {"attempt to subscript container with out-of-bounds index {index}, but container only holds 0 ",
     {"empty-container",
      "Index {index} of an empty container. Give it a size first, or add to it with push_back."}},
    {"attempt to subscript container with out-of-bounds index {index}, but container only holds {size} ",
     {"index-out-of-range", "Index {index} of a container of {size}."}},
    {"attempt to access an element in an empty container", {"empty-container", "The container is empty."}},
    {"attempt to {} a past-the-end iterator",
     {"iterator-out-of-range", "This iterator is end(), which stands for no element."}},
    {"attempt to {} singular iterator", stale_iterator},
    {"attempt to decrement a dereferenceable (start-of-sequence)",
     {"iterator-out-of-range", "This iterator is begin(), and nothing comes before it."}},
    {"attempt to advance a {} iterator {steps} steps",
     {"iterator-out-of-range", "An iterator is moved by {steps}, which takes it outside its container."}},
    {"comparison doesn't meet irreflexive requirements",
     {"comparison-not-strict", "The comparison must be false for equal values: use < or >, not <= or >=."}},
    {"elements in iterator range {} are not partitioned",
     {"unsorted-range", "A binary search needs a sorted range, and this one is not."}},
    {"Assertion '!{}empty()' failed", {"empty-container", "The container is empty."}},
    {"basic_string{}Assertion '__pos <", {"index-out-of-range", "The index is past the end of the string."}},
    {"Assertion '__n < {}size()' failed", {"index-out-of-range", "The index is outside the container."}},
    {"Assertion `{assertion}' failed", {"failed-assertion", "The assertion {assertion} does not hold."}},

    {"what():  {}::_M_range_check: __n (which is {index}) >= this->size() (which is {size})",
     {"index-out-of-range", "Index {index} of a container of {size}."}},
    {"what():  basic_string::{}(which is {position}) {}(which is {length})",
     {"index-out-of-range", "Position {position} of a string of {length} characters."}},
    {"what():  {}map::at", {"missing-key", "The key is not in the map."}},
    {"what():  sto{suffix}",
     {"bad-number-text", "sto{suffix} was given text that is not a number, or one too large for it."}},
    {"instance of 'std::length_error'", absurd_size},
    {"instance of 'std::bad_array_new_length'", absurd_size},
    {"terminate called after throwing an instance of '{exception}'",
     {"uncaught-exception", "An exception of type {exception} is thrown, and nothing catches it."}},

    {"AddressSanitizer: requested allocation size", absurd_size},
    {"AddressSanitizer: negative-size-param", absurd_size},
    {"AddressSanitizer: heap-use-after-free",
     {"use-after-free", "This memory is used after it was freed, or after its container moved it."}},
    {"AddressSanitizer: attempting double-free", {"double-free", "This memory is freed a second time."}},
    {"AddressSanitizer: attempting free on address",
     {"invalid-free", "This frees memory that did not come from new or malloc."}},
    {"AddressSanitizer: stack-use-after-",
     {"use-after-scope", "A pointer or reference is used after its variable has gone."}},
    {"AddressSanitizer: {function}-param-overlap",
     {"overlapping-copy", "The source and the target of {function} overlap."}},
    {"'{name}' (line {}) <== Memory access at offset {}underflows",
     {"before-start-of-array", "This goes before the start of {name}."}},
    {"'{name}' (line {declaration_line}) <== Memory access",
     {"past-end-of-array",
      "This goes past the end of {name}, which is declared on line {declaration_line}."}},
    {"global variable '*.LC", {"past-end-of-literal", "This goes past the end of a string literal."}},
    {"is located {} global variable '{name}' defined in {} of size {bytes}",
     {"outside-global", "This goes outside {name}, which holds {bytes} bytes."}},
    {"bytes to the left of {bytes}-byte region",
     {"before-start-of-block", "This goes before the start of a block of {bytes} bytes."}},
    {"bytes before {bytes}-byte region",
     {"before-start-of-block", "This goes before the start of a block of {bytes} bytes."}},
    {"bytes to the right of {bytes}-byte region",
     {"past-end-of-block", "This goes past the end of a block of {bytes} bytes."}},
    {"bytes after {bytes}-byte region",
     {"past-end-of-block", "This goes past the end of a block of {bytes} bytes."}},
    {"bytes inside of {bytes}-byte region",
     {"past-end-of-block", "This goes past the end of a block of {bytes} bytes."}},
    {"AddressSanitizer: {}-buffer-", {"outside-array", "This goes outside an array."}},
    {"AddressSanitizer: SEGV", wild_pointer, "scanf{}&"},
    {"AddressSanitizer: SEGV", scanf_without_address, "scanf"},
    {"Hint: address points to the zero page", null_pointer},
    {"AddressSanitizer: SEGV", wild_pointer},
    {"AddressSanitizer: FPE", {"division-by-zero", "Division by zero."}},
    {"AddressSanitizer: ABRT", {"abort", "The program stops itself here."}, "abort"},
};

constexpr Wording outputs[] = {
    {finding::joined_as_text.kind, ""},
    {finding::wrapped_around.kind,
     "{got} is what is left of {expected} in the 32 bits of an int. Use long long all the way, from reading "
     "to printing."},
};

}  // namespace judge::native::advice
