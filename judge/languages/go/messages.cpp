#include "base/match.hpp"
#include "base/text.hpp"
#include "languages/go/parts.hpp"
#include "source/compiler_messages.hpp"

namespace judge::go {

/// Go has no warnings, and so prints no severity.
std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines) {
  const auto parts = match(lines[0], "{}: {}");
  if (!parts || !has_text(parts->front(), ".go:")) return common_message_at(lines);
  return compiler_message(Severity::Error, parts->front(), lines[0], parts->back());
}

}  // namespace judge::go
