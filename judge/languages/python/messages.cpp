#include <fmt/format.h>

#include "base/match.hpp"
#include "base/text.hpp"
#include "languages/python/parts.hpp"
#include "source/compiler_messages.hpp"

namespace judge::python {

/// Python names the place, quotes the line, and only then says what is wrong.
std::optional<CompilerMessage> message_at(std::span<const std::string_view> lines) {
  const auto place = lines[0].starts_with("  File") ? match(lines[0], "File \"{}\", line {}") : std::nullopt;
  if (!place) return std::nullopt;
  for (const std::string_view line : lines.subspan(1)) {
    if (line.starts_with("  File")) break;
    if (line.starts_with(' ')) continue;
    return compiler_message(Severity::Error,
                            fmt::format("{}:{}", place->front(), split(place->back(), ',')[0]), line, line);
  }
  return std::nullopt;
}

}  // namespace judge::python
