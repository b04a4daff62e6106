#include <fmt/format.h>

#include "base/match.hpp"
#include "base/text.hpp"
#include "languages/java/parts.hpp"
#include "source/compiler_messages.hpp"

namespace judge::java {

/// javac shows the column by a caret, and puts what it cannot find, and the types that it wants, on lines of
/// their own.
std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines) {
  auto found = common_message_at(lines);
  if (!found || lines.size() < 3 || trim(lines[2]) != "^") return found;
  if (is_ascii(lines[1])) found->place.column = static_cast<int>(lines[2].find('^')) + 1;
  for (const std::string_view line : lines.subspan(3)) {
    if (!line.starts_with(' ')) break;
    const auto parts = match(line, "{}:{}");
    const std::string_view label = parts ? parts->front() : "";
    if (label == "  symbol") found->text.append(": ").append(trim(parts->back()));
    if (label == "  required" || label == "  found") {
      found->explanation +=
          fmt::format("{}{}: {}", found->explanation.empty() ? "" : " ", trim(label), trim(parts->back()));
    }
  }
  return found;
}

}  // namespace judge::java
