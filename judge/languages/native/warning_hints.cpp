#include "languages/native/warning_hints.hpp"

#include "base/match.hpp"
#include "base/text.hpp"
#include "diagnosis/code_scanner.hpp"
#include "languages/native/compile_advice.hpp"
#include "languages/native/finding_wording.hpp"

namespace judge::native {
namespace {

/// Each message is followed by its notes.
std::vector<StudentMessage> own_messages(std::string_view output, const StudentCode& code) {
  std::vector<StudentMessage> all;
  for (const auto& message : compiler_messages(output, code.language())) {
    all.push_back(restated(message, output, code));
    for (const auto& note : message.notes) all.push_back(restated(note, output, code));
  }
  return all;
}

/// Skips `&text` for `%s`, and `long` for `long long`: the compiler warns of them, but they work.
Message scanf_fault(std::string_view warning) {
  const auto types = match(warning, "expects argument of type '{}*', but argument {} has type '{}'");
  if (!types) return {};
  const std::string_view wanted = trim(types->front());
  const std::string_view given = types->back();
  if (!has_text(given, "*")) return advice::scanf_of_value;
  const bool is_harmless =
      wanted == "char" || has_text(warning, "{aka") || (has_text(wanted, "long") && has_text(given, "long"));
  if (is_harmless) return {};
  return {advice::scanf_of_other_type,
          {{"wanted", wanted}, {"type", trim(given.substr(0, given.find_first_of("*(")))}}};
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

}  // namespace

Message bug_behind(std::string_view warning, std::string_view code) {
  if (has_any_word(code, {"scanf"}) && !has_any_word(code, {"printf"})) {
    if (Message fault = scanf_fault(warning)) return fault;
  }
  if (has_text(warning, "assignment used as truth value") && assigns_a_constant(code)) {
    return advice::assigning_condition;
  }
  if (has_text(warning, "clause does not guard") && is_empty_loop(code)) {
    return advice::empty_loop;
  }
  return reworded(advice::bug_warnings, warning, code);
}

std::optional<Finding> telling_warning(std::string_view compiler_output, const StudentCode& code) {
  for (const auto& message : own_messages(compiler_output, code)) {
    const auto scanned = scan_code(code.line_at(message.place), code.language());
    if (scanned.empty()) continue;
    if (const Message bug = bug_behind(message.gist, scanned[0].code)) {
      return code.finding(bug, message.place);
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
    const auto note = std::find_if(message, messages.end(), [&](const StudentMessage& other) {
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
    return code.finding({advice::unset_at_use, {{"name", variable.name}}}, variable.use);
  }
  return code.finding(
      {advice::unset_at_declaration, {{"name", variable.name}, {"use_line", variable.use.line}}},
      variable.declaration);
}

std::vector<CodePlace> ends_without_return(std::string_view compiler_output, const StudentCode& code) {
  std::vector<CodePlace> ends;
  for (const auto& message : compiler_messages(compiler_output, code.language())) {
    if (message.option == "-Wreturn-type" && code.owns(message.place)) {
      ends.push_back(restated(message, compiler_output, code).place);
    }
  }
  return ends;
}

}  // namespace judge::native
