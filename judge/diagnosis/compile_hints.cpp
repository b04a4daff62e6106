#include "base/text.hpp"
#include "base/unicode.hpp"
#include "diagnosis/code_scanner.hpp"
#include "diagnosis/lookalikes.hpp"
#include "diagnosis/support.hpp"
#include "diagnosis/wording.hpp"

namespace judge {
namespace {

/// Finds a lookalike on the line, outside comments and strings, and points `place` at it.
Message lookalike_hint(CodePlace& place, const StudentCode& code) {
  const auto lines = scan_code(replace_all(code.line_at(place), "#include", " include"), code.language());
  const std::string_view line = lines.empty() ? "" : std::string_view(lines[0].code);
  for (std::size_t at = 0; at < line.size();) {
    const Character character = first_character(line.substr(at));
    if (Message advice = lookalike_advice(character.code, line.substr(at, character.length))) {
      place.column = static_cast<int>(at) + 1;
      return advice;
    }
    at += character.length;
  }
  return {};
}

}  // namespace

StudentMessage as_stated(const CompilerMessage& message) {
  return {message.place, message.text + (message.option.empty() ? "" : " [" + message.option + "]"),
          message.text};
}

Hint first_error_hint(std::string_view compiler_output, const StudentCode& code) {
  constexpr std::size_t longest_error = 300;
  const DiagnosisSupport& support = code.support();
  for (const CompilerMessage& message : compiler_errors(compiler_output, code.language())) {
    // An error with neither a place nor a speaker only sums up the others, as `aborting due to...` does.
    if (message.place.line == 0 && message.tool.empty()) continue;
    StudentMessage error =
        support.restated != nullptr ? support.restated(message, compiler_output, code) : as_stated(message);
    if (error.text.empty()) continue;
    Message advice = lookalike_hint(error.place, code);
    if (!advice && support.compile_advice != nullptr) advice = support.compile_advice(error, code);
    if (!advice) advice = reworded(support.compile_errors, error.gist, code.line_at(error.place));
    const MessageValue shown("error", shorten(error.text, longest_error));
    const Message whole =
        advice ? advice.within(finding::after_error, {shown}) : Message(finding::compile_error, {shown});
    return {{code.finding(whole, error.place)}, advice.text, true};
  }
  return {};
}

}  // namespace judge
