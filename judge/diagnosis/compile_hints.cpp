#include "diagnosis/hint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "diagnosis/code_scanner.hpp"
#include "diagnosis/compiler_messages.hpp"
#include "diagnosis/rewording.hpp"

namespace judge {
namespace {

constexpr std::string_view no_gets =
    "gets was removed from the language because it cannot be used safely; use fgets or std::getline.";
constexpr std::string_view no_main = "The program has no main function; check how its name is spelled.";
constexpr std::string_view microsoft_only = "{0}_s exists only in Microsoft's compiler; use {0}.";
constexpr std::string_view brace_missing =
    "The file ends while a { is still open, so a } is missing somewhere.";

constexpr std::string_view no_bool = "In C, bool, true and false need #include <stdbool.h>.";
constexpr std::string_view undeclared =
    "Nothing called {0} is known here. Check its spelling, and that it is declared above, in these braces or "
    "around them, or that its header is included.";
constexpr std::string_view unknown_type =
    "{0} stands where a type is needed. Check its spelling and its #include, and the braces above.";
constexpr std::string_view statement_not_ended =
    "A semicolon, a comma or an operator is missing at the mark.";
constexpr std::string_view value_missing = "A value is needed before '{0}'. Something is missing or doubled.";
constexpr std::string_view brace_too_many = "This } closes nothing: there is a } too many, or a { too few.";
constexpr std::string_view misplaced_statement =
    "A statement cannot start here. Look before it for a } too many, or a declaration that is not finished.";
constexpr std::string_view whole_remainder = "% takes whole numbers only; fmod is for floating-point ones.";
constexpr std::string_view declared_twice =
    "{0} is declared a second time. To use a variable again, leave out its type.";
constexpr std::string_view no_order =
    "Values of type {0} cannot be compared yet: define operator< for it, or pass a comparison function.";
constexpr std::string_view not_a_function =
    "What stands before this ( is no function. A product needs a *, as in 2 * (a + b).";

constexpr Rewording native_errors[] = {
    {"'gets' was not declared", no_gets},
    {"indows.h: No such file", "windows.h exists only on Windows; remove it and what uses it."},
    {"conio.h: No such file", "conio.h exists only on Windows; remove it, and getch with it."},
    {"stdafx.h: No such file", "stdafx.h belongs to a Visual Studio project; remove this line."},
    {"iostream.h: No such file", "The header is called <iostream>, without .h."},
    {"'{}_s' was not declared", microsoft_only, "scanf_s"},
    {"'{}_s' was not declared", microsoft_only, "strcpy_s"},
    {"undefined reference to 'scanf_s'", "scanf_s exists only in Microsoft's compiler; use scanf."},
    {"undefined reference to 'main'", no_main},
    {"undefined reference to '{}'",
     "{0} is used, but defined in none of the files that were handed in. Check its spelling."},
    {"multiple definition of 'main'", "More than one file has a main function; hand in only one program."},
    {"'::main' must return 'int'", "Write int main(), not void main()."},
    {"'{}' was not declared in this scope; did you mean 'std::{}'",
     "Write std::{1}, or put using namespace std; after the #include lines."},
    {"expected '}' at end of input", brace_missing},
    {"expected declaration or statement at end of input", brace_missing},
    {"no match for 'operator<<'", "cin reads with >>, not <<.", "cin <<"},
    {"no match for 'operator<<'", "cin reads with >>, not <<.", "cin<<"},
    {"no match for 'operator>>'", "cout prints with <<, not >>.", "cout >>"},
    {"no match for 'operator>>'", "cout prints with <<, not >>.", "cout>>"},
    {"no match for 'operator<' (operand types are '{}' and", no_order},
    {"call to object of type 'std::less<void>'",
     "These values cannot be compared yet: define operator< for their type, or pass a comparison function."},
    {"no match for call to '(std::less<void>) ({}&", no_order},
    {"to binary 'operator%'", whole_remainder, "%"},
    {"lvalue required as left operand of assignment", "= assigns; a comparison is written ==.", "if"},
    {"redeclared as different kind of entity",
     "This name is already taken, perhaps by a header; choose another."},
    {"reference to '{}' is ambiguous",
     "The name {0} is taken twice, perhaps by namespace std; choose another."},

    {"{}: No such file or directory",
     "There is no header called {0} here; check its spelling, and that you handed it in.", "include"},
    {"'bool' undeclared", no_bool},
    {"unknown type name 'bool'", no_bool},
    {"'true' undeclared", no_bool},
    {"'false' undeclared", no_bool},
    {"'{}' undeclared", undeclared},
    {"'{}' was not declared in this scope", undeclared},
    {"unknown type name '{}'", unknown_type},
    {"'{}' does not name a type", unknown_type},
    {"'else' without a previous 'if'",
     "This else follows no if. Look above for a ; right after if (...), or for several statements without { "
     "}."},
    {"expected ';' before ')'", "A for needs two semicolons: for (start; condition; step).", "for"},
    {"expected ';' before '{'", "else takes no condition; write else if (...).", "else ("},
    {"expected ';' before '{'", "else takes no condition; write else if (...).", "else("},
    {"expected ';' before ')'", "There is a ) here that closes nothing."},
    {"expected ';' before", statement_not_ended},
    {"expected ',' or ';' before", statement_not_ended},
    {"expected '=', ',', ';', 'asm'", statement_not_ended},
    {"expected ';' after", statement_not_ended},
    {"expected ')' before ';'", "A ( is still open where this ; stands."},
    {"expected ')' before", "A closing bracket, a comma or an operator is missing at the mark."},
    {"expected ']' before", "A [ is still open at the mark."},
    {"expected '(' before", "A condition goes in round brackets, as in if (x > 0)."},
    {"expected 'while' before", "A do { ... } ends with while (condition);"},
    {"expression before '<'", "Write <=, with the = last.", "=<"},
    {"expression before '>'", "Write >=, with the = last.", "=>"},
    {"expected expression before '{}'", value_missing},
    {"expected primary-expression before '{}'", value_missing},
    {"expected identifier or '(' before '}'", brace_too_many},
    {"expected declaration before '}'", brace_too_many},
    {"expected identifier or '(' before '{'",
     "This { starts no function. Is there a ; after the function's first line, or a } too many above?"},
    {"expected identifier or '(' before 'return'", misplaced_statement},
    {"expected identifier or '(' before 'for'", misplaced_statement},
    {"expected identifier or '(' before 'if'", misplaced_statement},
    {"expected identifier or '(' before 'else'", misplaced_statement},
    {"expected identifier or '(' before 'while'", misplaced_statement},
    {"expected unqualified-id before 'return'", misplaced_statement},
    {"expected unqualified-id before 'for'", misplaced_statement},
    {"expected declaration specifiers or '...' before string constant", misplaced_statement},
    {"expected identifier or '(' before",
     "A name is needed at the mark. Look for a comma too many before it."},
    {"a function-definition is not allowed here",
     "A function starts inside another, so a } is missing above."},
    {"missing terminating {} character", "The quote {0} is opened on this line and not closed."},
    {"unterminated comment", "This /* has no */ to close it."},
    {"stray '\\' in program", "A \\ belongs inside quotes, as in \"\\n\"."},
    {"lvalue required as left operand of assignment",
     "The left side of = must be a variable. To compare, write ==."},
    {"lvalue required as unary '&' operand", "& takes the address of a variable, and this is not one."},
    {"invalid operands to binary & (have 'char *'", "A comma is missing between the format and the &."},
    {"invalid operands to binary % (have '{}float", whole_remainder},
    {"invalid operands to binary % (have '{}double", whole_remainder},
    {"invalid operands to binary ^", "^ is not a power; multiply, or use pow from math.h."},
    {"invalid operands to binary {} (have", "{0} cannot combine values of these two types."},
    {"redeclaration of '{}'", declared_twice},
    {"redefinition of '{}'", declared_twice},
    {"conflicting declaration '{}'", declared_twice},
    {"conflicting types for '{}'",
     "{0} is declared twice with different types, or is called before it is declared."},
    {"too few arguments to function", "The call gives fewer values than the function has parameters."},
    {"too many arguments to function", "The call gives more values than the function has parameters."},
    {"is not a function or function pointer", not_a_function},
    {"cannot be used as a function", not_a_function},
    {"subscripted value is neither array",
     "[] is used on something that is not an array, or once too often."},
    {"array subscript is not an integer", "An index must be a whole number."},
    {"for array subscript", "[] needs an array before it, and a whole number inside."},
    {"invalid type argument of unary '*'", "A * with nothing on its left needs a pointer, and this is none."},
    {"is a pointer; did you mean to use '->'",
     "A member is reached through a pointer with ->, not with a dot."},
    {"has no member named '{}'", "This type has nothing called {0}; check the spelling."},
    {"in something not a structure or union", "Only a struct has members, and the left of the dot is none."},
    {"break statement not within", "break works only inside a loop or a switch; check the braces above."},
    {"continue statement not within", "continue works only inside a loop; check the braces above."},
    {"invalid suffix \"{}\" on", "A name cannot start with a digit, and a product needs a *, as in 2 * {0}."},
    {"array size missing in '{}'", "Give {0} a size between its [ ]."},
    {"assignment to expression with array type",
     "An array cannot be assigned as a whole. Set its items one by one, or use strcpy for text."},
    {"variable-sized object may not be initialized",
     "An array whose size is a variable takes no = { }; fill it in a loop."},
    {"invalid preprocessing directive", "The word after # is misspelt; it is usually include or define."},
};

constexpr Rewording python_errors[] = {
    {"Missing parentheses in call to 'print'", "This is Python 3, where print is a function: print(...)."},
    {"TabError", "Tabs and spaces are mixed in the indentation; use only spaces."},
    {"expected an indented block", "The lines after a colon must be indented further than that line."},
    {"IndentationError: un", "The lines of one block must all start in the same column."},
    {"SyntaxError", "Python writes elif, not else if.", "else if "},
    {"SyntaxError: invalid syntax", "Python writes and, not &&.", " && "},
    {"SyntaxError: invalid syntax", "Python writes or, not ||.", " || "},
    {"SyntaxError: invalid syntax", "Python has no ++; write += 1.", "++"},
    {"expected ':'", "else takes no condition; write elif.", "else {}:"},
    {"expected ':'", "A line that starts with if, else, for, while or def ends with a colon."},
    {"Maybe you meant '==' ", "= assigns; a comparison is written ==.", "if "},
    {"Maybe you meant '==' ", "= assigns; a comparison is written ==.", "while "},
    {"cannot assign to", "The left side of = must be a variable or an item. To compare, write ==."},
    {"'{}' was never closed", "The {0} at the mark has no partner to close it."},
    {"unmatched '{}'", "This {0} closes nothing."},
    {"does not match opening parenthesis", "The brackets on this line do not pair up."},
    {"unterminated string literal", "A quote is opened on this line and not closed."},
    {"'return' outside function", "This return is in no function; check its indentation."},
    {"'break' outside loop", "This break is in no loop; check its indentation."},
    {"invalid decimal literal", "A name cannot start with a digit, and a product needs a *, as in 2 * x."},
    {"SyntaxError: invalid syntax", "Python writes <= and >=, with the = last.", "=<"},
    {"SyntaxError: invalid syntax", "Python writes <= and >=, with the = last.", "=>"},
};

constexpr Rewording java_errors[] = {
    {"cannot find symbol: class Scanner", "Put import java.util.Scanner; at the top of the file."},
    {"cannot find symbol: class string", "Java writes String with a capital S."},
    {"package system does not exist", "Java writes System with a capital S."},
    {"cannot find symbol: variable length",
     "A String has length(), and a list has size(); only arrays have length."},
    {"cannot find symbol: method length()", "An array has length, without (), and a list has size()."},
    {"non-static {} cannot be referenced from a static context",
     "Declare the {0} static, or use it on an object."},
    {"variable {} might not have been initialized", "Give {0} a value where it is declared."},
    {"possible lossy conversion from {} to {}",
     "The value is a {0}: store it in a {0}, or cast it with ({1})."},
    {"unreported exception {}; must be caught", "Add throws {0} to the method's first line, or catch it."},
    {"reached end of file while parsing", brace_missing},
    {"missing return statement", "Some way through this method reaches its end without a return."},
    {"integer number too large", "A number beyond the range of int needs an L at its end."},
    {"int cannot be converted to boolean", "A condition must be a comparison, and equality is written ==.",
     "if"},
    {"cannot find symbol: {} {}",
     "Java knows no {0} {1} here. Check its spelling, its declaration or its import."},
    {"';' expected", statement_not_ended},
    {"')' expected", "A closing bracket, a comma or an operator is missing at the mark."},
    {"')' or ',' expected", "A closing bracket, a comma or an operator is missing at the mark."},
    {"'else' without 'if'",
     "This else follows no if. Look above for a ; right after if (...), or for several statements without { "
     "}."},
    {"class, interface, {} expected", "This is outside every class. Look above for a } too many."},
    {"unclosed string literal", "A quote is opened on this line and not closed."},
    {"variable {} is already defined", declared_twice},
    {"incompatible types: {} cannot be converted to {}", "The value's type is {0}, but {1} is needed here."},
};

std::span<const Rewording> error_wordings(Family family) {
  if (is_c_or_cpp(family)) return native_errors;
  if (family == Family::Python) return python_errors;
  return family == Family::Java ? java_errors : std::span<const Rewording>();
}

/// What to do about a character that came from a web page or another keyboard layout.
std::optional<std::string> lookalike_advice(char32_t code, std::string_view character) {
  const auto number = static_cast<std::uint32_t>(code);
  if (code == 0xA0 || code == 0x3000 || code == 0xFEFF || (code >= 0x2000 && code <= 0x200D)) {
    const std::string_view kind = code == 0xA0 ? "a no-break" : code == 0x3000 ? "a full-width" : "a special";
    return fmt::format("The code holds {} space (U+{:04X}), as pasted text often does; type a plain one.",
                       kind, number);
  }
  if (code >= 0xFF01 && code <= 0xFF5E) {
    return fmt::format("{} is a full-width character (U+{:04X}); type {} instead.", character, number,
                       static_cast<char>(code - 0xFF01 + '!'));
  }
  constexpr std::u32string_view lookalikes = U"“”‘’–—−×【】。、";
  constexpr std::string_view plain = "\"\"''---*[].,";
  const std::size_t index = lookalikes.find(code);
  if (index == std::u32string_view::npos) return std::nullopt;
  return fmt::format("{} (U+{:04X}) only looks like {}; type that instead.", character, number, plain[index]);
}

/// Finds such a character on the line, outside comments and strings, and points `place` at it.
std::optional<std::string> lookalike_hint(CodePlace& place, const StudentCode& code) {
  const auto lines = scan_code(replace_all(code.line_at(place), "#include", " include"), code.family());
  const std::string_view line = lines.empty() ? "" : std::string_view(lines[0].code);
  for (std::size_t at = 0; at < line.size();) {
    const Character character = first_character(line.substr(at));
    if (auto advice = lookalike_advice(character.code, line.substr(at, character.length))) {
      place.column = static_cast<int>(at) + 1;
      return advice;
    }
    at += character.length;
  }
  return std::nullopt;
}

/// GCC often notices a missing semicolon only at the start of the next line.
std::optional<std::string> semicolon_hint(OwnMessage& error, const StudentCode& code) {
  const bool expects_it = error.text.starts_with("expected ';' before") ||
                          error.text.starts_with("expected ',' or ';' before") ||
                          error.text.starts_with("expected initializer before") ||
                          error.text.starts_with("expected '=', ',', ';', 'asm'");
  const std::string_view line = code.line_at(error.place);
  if (!expects_it || line.find_first_not_of(" \t") + 1 != static_cast<std::size_t>(error.place.column)) {
    return std::nullopt;
  }
  constexpr int farthest = 20;
  for (CodePlace before{error.place.path, error.place.line - 1};
       before.line > std::max(0, error.place.line - farthest); --before.line) {
    const auto scanned = scan_code(code.line_at(before), code.family());
    const std::size_t last = scanned.empty() ? std::string::npos : scanned[0].code.find_last_not_of(" \t");
    if (last == std::string::npos) continue;
    if (contains(std::string_view(";{,"), scanned[0].code[last])) break;
    before.column = static_cast<int>(last) + 2;
    error.place = before;
    return "A semicolon is missing at the end of this line.";
  }
  return std::nullopt;
}

/// The linker names no line.
CodePlace first_use(std::string_view name, const StudentCode& code) {
  for (const auto& line : code.code_lines()) {
    if (has_any_word(line.code, {name})) return line.place;
  }
  return {};
}

}  // namespace

Hint first_error_hint(std::string_view compiler_output, const StudentCode& code) {
  auto errors = own_messages(compiler_output, code);
  std::erase_if(errors, [](const OwnMessage& message) { return !message.is_error; });
  if (errors.empty()) return {};
  OwnMessage& first = errors.front();
  if (const auto name = match(first.text, "undefined reference to '{}'"); name && name->front() != "main") {
    first.place = first_use(name->front(), code);
  }
  auto advice = lookalike_hint(first.place, code);
  if (!advice) advice = semicolon_hint(first, code);
  if (!advice && has_text(first.gist, "No such file") && code.mentions("ONLINE_JUDGE")) {
    advice =
        "ONLINE_JUDGE is not defined here, so what you hide behind it is compiled too; remove that part.";
  }
  if (!advice) advice = in_plain_words(error_wordings(code.family()), first.gist, code.line_at(first.place));

  constexpr std::size_t longest_error = 300;
  Hint hint{{code.finding(shorten(first.text, longest_error), first.place)}, advice.value_or(""), true};
  if (advice) hint.findings[0].message.text += "\nHint: " + *advice;
  return hint;
}

}  // namespace judge
