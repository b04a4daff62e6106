#include "base/match.hpp"
#include "base/text.hpp"
#include "languages/pascal/parts.hpp"
#include "source/compiler_messages.hpp"

namespace judge::pascal {

/// Free Pascal prints `file(line,column) Error: text`, and leaves out the place if there is none.
std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines) {
  constexpr std::pair<std::string_view, Severity> labels[] = {
      {"Fatal: ", Severity::Error}, {"Error: ", Severity::Error}, {"Warning: ", Severity::Warning}};
  const auto parts = match(lines[0], "{}({}) {}");
  for (const auto& [label, severity] : labels) {
    if (lines[0].starts_with(label)) {
      return compiler_message(severity, "", lines[0], lines[0].substr(label.size()));
    }
    if (parts && parts->back().starts_with(label)) {
      const std::string place = std::string(parts->front()) + ":" + replace_all((*parts)[1], ",", ":");
      return compiler_message(severity, place, lines[0], parts->back().substr(label.size()));
    }
  }
  return common_message_at(lines);
}

}  // namespace judge::pascal
