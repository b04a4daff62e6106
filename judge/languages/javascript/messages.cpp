#include "languages/javascript/parts.hpp"
#include "source/compiler_messages.hpp"

namespace judge::javascript {

/// Node names the place, quotes the line, and only then says what is wrong.
std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines) {
  if (lines.size() < 5 || !lines[4].starts_with("SyntaxError") || !parse_place(lines[0])) return std::nullopt;
  return compiler_message(Severity::Error, lines[0], lines[4], lines[4]);
}

}  // namespace judge::javascript
