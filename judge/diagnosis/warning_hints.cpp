#include "diagnosis/warning_hints.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "diagnosis/code_scanner.hpp"
#include "diagnosis/compiler_messages.hpp"
#include "diagnosis/rewording.hpp"

namespace judge {
namespace {

constexpr Rewording bug_warnings[] = {
    {"format '{}' expects argument of type '{}int', but argument {} has type 'double'",
     "{0} prints whole numbers, but this value is a double.", "printf"},
    {"format '{}' expects argument of type 'double', but argument {} has type '{}int'",
     "{0} prints a double, but this value is a whole number.", "printf"},
    {"format '{}' expects a matching", "No value is given for {0} in this format."},
    {"address of local variable", "This returns the address of a local variable, which is gone by then."},
    {"reference to local variable", "This returns a reference to a local variable, which is gone by then."},
    {"'sizeof' on array function parameter '{}'",
     "{0} is a parameter, so sizeof gives the size of a pointer."},
    {"suggest braces around empty body in an 'if'", "The ; ends this if, so what follows it always runs.",
     ");"},
    {"comparison with string literal", "== compares addresses here, not text; use strcmp or std::string."},
    {"comparison between pointer and integer",
     "This compares an address with a number. Is an index missing, or is \"x\" written for 'x'?"},
};

/// Skips `&text` for `%s`, and `long` for `long long`: the compiler warns of them, but they work.
std::optional<std::string> scanf_fault(std::string_view warning) {
  const auto types = match(warning, "expects argument of type '{}*', but argument {} has type '{}'");
  if (!types) return std::nullopt;
  const std::string_view wanted = trim(types->front());
  const std::string_view given = types->back();
  if (!has_text(given, "*")) return "scanf needs an address to store into: put & before the variable.";
  const bool is_harmless =
      wanted == "char" || has_text(warning, "{aka") || (has_text(wanted, "long") && has_text(given, "long"));
  if (is_harmless) return std::nullopt;
  return fmt::format("The format reads a value of type {}, but the variable's type is {}.", wanted,
                     trim(given.substr(0, given.find_first_of("*("))));
}

/// True for `if (n = 0)`, but not for `if (node = find(key))`, which is usually meant.
bool assigns_a_constant(std::string_view code) {
  const auto parts = match(code, "if{}={})");
  if (!parts) return false;
  const std::string_view value = trim(parts->back());
  return value == "true" || value == "false" || value == "'" || parse_number<int>(value);
}

/// Whether the line is `for (...);` and nothing else.
bool is_empty_loop(std::string_view code) {
  int depth = 0;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at] == '(') ++depth;
    if (code[at] == ')' && --depth == 0) return trim(code.substr(at + 1)) == ";";
  }
  return false;
}

std::optional<std::string> warning_in_words(std::string_view warning, std::string_view code) {
  if (has_any_word(code, {"scanf"}) && !has_any_word(code, {"printf"})) {
    if (auto words = scanf_fault(warning)) return words;
  }
  if (has_text(warning, "assignment used as truth value") && assigns_a_constant(code)) {
    return "This condition assigns with =; to compare, write ==.";
  }
  if (has_text(warning, "clause does not guard") && is_empty_loop(code)) {
    return "The ; ends this statement, so what is indented under it runs just once.";
  }
  return in_plain_words(bug_warnings, warning, code);
}

}  // namespace

std::optional<Finding> telling_warning(std::string_view compiler_output, const StudentCode& code) {
  for (const auto& message : own_messages(compiler_output, code)) {
    const auto scanned = scan_code(code.line_at(message.place), code.family());
    if (scanned.empty()) continue;
    if (const auto words = warning_in_words(message.gist, scanned[0].code)) {
      return code.finding(*words, message.place);
    }
  }
  return std::nullopt;
}

std::vector<UnsetVariable> unset_variables(std::string_view compiler_output, const StudentCode& code,
                                           Certainty certainty) {
  const auto messages = own_messages(compiler_output, code);
  std::vector<UnsetVariable> found;
  for (auto message = messages.begin(); message != messages.end(); ++message) {
    const auto parts = match(message->gist, "'{}' {} used uninitialized");
    if (!parts || !code.owns(message->place) || (certainty == Certainty::Sure && parts->back() != "is")) {
      continue;
    }
    const std::string name(parts->front());
    // GCC also names expressions of its own making, such as `*<unknown>[0]`.
    if (name.find_first_of("*<.[") != std::string::npos || find_named(found, name) != nullptr) continue;
    const auto note = std::find_if(message, messages.end(), [&](const OwnMessage& other) {
      return other.gist.starts_with("'" + name + "' ") && other.gist.ends_with("declared here");
    });
    // Clang warns at the branch that leaves the variable unset, and then notes the use.
    const bool notes_use =
        message + 1 != messages.end() && message[1].text == "uninitialized use occurs here";
    found.push_back(
        {name, message[notes_use ? 1 : 0].place, note == messages.end() ? CodePlace() : note->place});
  }
  return found;
}

Finding unset_finding(const UnsetVariable& variable, const StudentCode& code) {
  if (!code.owns(variable.declaration)) {
    return code.finding(variable.name + " is used here before it is given a value.", variable.use);
  }
  return code.finding(fmt::format("{} starts without a value, and is used on line {} before it gets one.",
                                  variable.name, variable.use.line),
                      variable.declaration);
}

std::vector<CodePlace> ends_without_return(std::string_view compiler_output, const StudentCode& code) {
  std::vector<CodePlace> ends;
  for (const auto& message : own_messages(compiler_output, code)) {
    if (has_text(message.text, "[-Wreturn-type]") && code.owns(message.place)) ends.push_back(message.place);
  }
  return ends;
}

}  // namespace judge
