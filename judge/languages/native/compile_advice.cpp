#include "languages/native/compile_advice.hpp"

#include <fmt/format.h>

#include "base/match.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "diagnosis/code_scanner.hpp"
#include "languages/native/format_hints.hpp"
#include "languages/native/strict_wording.hpp"
#include "languages/native/warning_hints.hpp"

namespace judge::native {
namespace {

/// What GCC says in place of a message of Clang's, as far as the hints look at it. No person reads these.
constexpr Rewording clang_messages[] = {
    {"'{name}' file not found", {.sentence = "{name}: No such file or directory"}},
    {"'main' must return 'int'", {.sentence = "'::main' must return 'int'"}},
    {"undeclared identifier '{name}'; did you mean 'std::",
     {.sentence = "'{name}' was not declared in this scope; did you mean 'std::{name}'"}},
    {"undeclared identifier '{name}'",
     {.sentence = "'{name}' undeclared; '{name}' was not declared in this scope"}},
    {"expected '}'", {.sentence = "expected '}}' at end of input"}},
    {"invalid operands to binary expression", {.sentence = "no match for 'operator<<'"}, "cin{}<<"},
    {"invalid operands to binary expression", {.sentence = "no match for 'operator>>'"}, "cout{}>>"},
    {"invalid operands to binary expression ({}double",
     {.sentence = "invalid operands to binary % (have 'double"},
     "%"},
    {"invalid operands to binary expression ({}float",
     {.sentence = "invalid operands to binary % (have 'float"},
     "%"},
    {"invalid operands to binary expression ('{name}' and",
     {.sentence = "no match for 'operator<' (operand types are '{name}' and"},
     "sort"},
    {"expression is not assignable", {.sentence = "lvalue required as left operand of assignment"}},
    {"array type {} is not assignable", {.sentence = "assignment to expression with array type"}},
    {"expected expression", {.sentence = "'else' without a previous 'if'"}, "else"},
    {"expected ';' in 'for'", {.sentence = "expected ';' before ')'"}},
    {"expected ';' at end of", {.sentence = "expected ';' after"}},
    {"expected ')'", {.sentence = "expected ')' before"}},
    {"expected ']'", {.sentence = "expected ']' before"}},
    {"expected '(' after", {.sentence = "expected '(' before"}},
    {"extraneous closing brace", {.sentence = "expected declaration before '}}'"}},
    {"function definition is not allowed here", {.sentence = "a function-definition is not allowed here"}},
    {"unterminated /* comment", {.sentence = "unterminated comment"}},
    {"subscripted value is not an array", {.sentence = "subscripted value is neither array"}},
    {"no member named '{name}'", {.sentence = "has no member named '{name}'"}},
    {"'{name}' statement not in loop", {.sentence = "{name} statement not within"}},

    {"format specifies type '{first}' but the argument has type '{second}'",
     {.sentence =
          "format 'This format' expects argument of type '{first}', but argument 2 has type '{second}'"}},
    {"more '%' conversions than data arguments", {.sentence = "format 'a %' expects a matching"}},
    {"address of stack memory associated with", {.sentence = "address of local variable"}},
    {"reference to stack memory associated with", {.sentence = "reference to local variable"}},
    {"if statement has empty body", {.sentence = "suggest braces around empty body in an 'if'"}},
    {"loop has empty body", {.sentence = "clause does not guard"}},
    {"comparison against a string literal", {.sentence = "comparison with string literal"}},
    {"result of an assignment as a condition", {.sentence = "assignment used as truth value"}},
    {"variable '{name}' is uninitialized when used", {.sentence = "'{name}' is used uninitialized"}},
    {"variable '{name}' is used uninitialized whenever", {.sentence = "'{name}' may be used uninitialized"}},
    {"initialize the variable '{name}' to silence", {.sentence = "'{name}' was declared here"}},
};

/// GCC counts columns as a terminal shows them.
int byte_column(std::string_view line, int shown_column) {
  constexpr std::size_t tab_stop = 8;
  std::size_t at = 0;
  for (std::size_t shown = 0; at < line.size() && static_cast<int>(shown) + 1 < shown_column;) {
    const std::string_view character = line.substr(at, first_character(line.substr(at)).length);
    shown += character == "\t" ? tab_stop - shown % tab_stop : display_width(character);
    at += character.size();
  }
  return shown_column == 0 ? 0 : static_cast<int>(at) + 1;
}

/// GCC names the line that uses a template before an error in it, and Clang does so after the error.
CodePlace own_place_of(const CompilerMessage& message, const StudentCode& code) {
  if (code.owns(message.place)) return message.place;
  for (const auto& outer : message.context) {
    if (has_text(outer.text, ":   required from ") && code.owns(outer.place)) return outer.place;
  }
  for (const auto& note : message.notes) {
    if (message.is_error() && has_text(note.text, "requested here") && code.owns(note.place)) {
      return note.place;
    }
  }
  // The linker names no line, so a missing name is put at its first use.
  const auto name = match(message.text, "undefined reference to '{}'");
  if (!name || name->front() == "main") return {};
  for (const auto& line : code.code_lines()) {
    if (find_word(line.code, name->front()) != std::string::npos) return line.place;
  }
  return {};
}

/// GCC often notices a missing semicolon only at the start of the next line.
Message semicolon_advice(StudentMessage& error, const StudentCode& code) {
  const bool expects_it = error.text.starts_with("expected ';' before") ||
                          error.text.starts_with("expected ',' or ';' before") ||
                          error.text.starts_with("expected initializer before") ||
                          error.text.starts_with("expected '=', ',', ';', 'asm'");
  const std::string_view line = code.line_at(error.place);
  if (!expects_it || line.find_first_not_of(" \t") + 1 != static_cast<std::size_t>(error.place.column)) {
    return {};
  }
  constexpr int farthest = 20;
  for (CodePlace before{error.place.path, error.place.line - 1};
       before.line > std::max(0, error.place.line - farthest); --before.line) {
    const auto scanned = scan_code(code.line_at(before), code.language());
    const std::size_t last = scanned.empty() ? std::string::npos : scanned[0].code.find_last_not_of(" \t");
    if (last == std::string::npos) continue;
    if (contains(std::string_view(";{,"), scanned[0].code[last])) break;
    before.column = static_cast<int>(last) + 2;
    error.place = before;
    return advice::semicolon_at_end;
  }
  return {};
}

}  // namespace

StudentMessage restated(const CompilerMessage& message, std::string_view output, const StudentCode& code) {
  StudentMessage own = as_stated(message);
  own.place = own_place_of(message, code);
  const std::string_view line = code.line_at(own.place);
  for (const CompilerMessage& note : message.notes) {
    for (const char* pattern : {"include '<{}>' or provide", "include the header <{}> or"}) {
      if (const auto header = match(note.text, pattern)) {
        own.gist += fmt::format(" from <{}>", header->front());
      }
    }
  }
  // Only Clang ends with a count of its messages.
  if (!has_text(output, " generated.\n")) {
    own.place.column = byte_column(line, own.place.column);
    return own;
  }
  if (const Message of_gcc = reworded(clang_messages, message.text, line)) own.gist = of_gcc.text;
  // Clang points just past the name that it wants initialised.
  if (const auto name = match(message.text, "initialize the variable '{}'")) {
    own.place.column -= static_cast<int>(name->front().size());
  }
  return own;
}

Message compile_advice(StudentMessage& error, const StudentCode& code) {
  if (has_text(error.gist, "No such file") && code.mentions("ONLINE_JUDGE")) return advice::online_judge;
  if (Message semicolon = semicolon_advice(error, code)) return semicolon;
  if (const auto parts = match(error.gist, "function '{}'{} from <{}>")) {
    return {advice::function_needs_header, {{"name", parts->front()}, {"header", parts->back()}}};
  }
  const auto scanned = scan_code(code.line_at(error.place), code.language());
  if (!scanned.empty()) {
    if (Message format = has_text(error.text, "format") ? foreign_format(scanned[0]) : Message()) {
      return format;
    }
    if (Message bug = bug_behind(error.gist, scanned[0].code)) return bug;
  }
  return reworded(advice::strict_errors, error.gist);
}

}  // namespace judge::native
