#include "base/match.hpp"
#include "languages/rust/parts.hpp"
#include "source/compiler_messages.hpp"

namespace judge::rust {

/// rustc names the place on the line below, and may put a code after the severity.
std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines) {
  const auto parts = match(lines[0], "{}: {}");
  const auto place = lines.size() > 1 ? match(lines[1], "--> {}") : std::nullopt;
  if (parts && lines[0].starts_with("error")) {
    return compiler_message(Severity::Error, place ? place->front() : "", lines[0], parts->back());
  }
  const auto other = common_message_at(lines);
  return other && place ? compiler_message(other->severity, place->front(), lines[0], other->text) : other;
}

}  // namespace judge::rust
