#include <array>

#include "base/text.hpp"
#include "kinds/call_drivers.hpp"

namespace judge {
namespace {

std::string plain_complaint(std::string_view error) {
  constexpr std::array missing{"not declared",         "implicit declaration", "undeclared",
                               "undefined reference",  "no member named",      "is not a member",
                               "cannot find symbol",   "unknown type name",    "does not name a type",
                               "has not been declared"};
  const bool is_missing =
      std::ranges::any_of(missing, [&](const char* sign) { return has_text(error, sign); });
  const std::string detail = shorten(trim(error.substr(0, error.find(" [-W"))), 300);
  return is_missing ? lacks_definition + detail
                    : "does not fit the code; check the parameters and what is returned: " + detail;
}

/// What follows `error:` in a line of a compiler's, or the like in a linker's. Empty for any other line.
std::string_view error_in(std::string_view line) {
  if (const auto at = line.find("undefined reference to"); at != std::string_view::npos) {
    return line.substr(at);
  }
  const auto at = line.find("error: ");
  return at == std::string_view::npos || line.starts_with(' ') ? "" : line.substr(at + 7);
}

/// javac puts the name that it cannot find, and the types that it wants, on lines of their own.
std::string java_details(const std::vector<std::string_view>& lines, std::size_t error) {
  std::string details;
  for (std::size_t at = error + 1; at < lines.size() && lines[at].starts_with(' '); ++at) {
    for (const std::string_view label : {"  symbol:", "  required:", "  found:"}) {
      if (!lines[at].starts_with(label)) continue;
      details += " " + std::string(trim(label)) + " " + std::string(trim(lines[at].substr(label.size())));
    }
  }
  return replace_all(details, " symbol:", ":");
}

}  // namespace

std::string complaint_about(std::string_view name, std::string_view messages) {
  const auto lines = split_lines(messages);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string_view line = lines[at];
    if (line.starts_with(' ') || !has_text(line, name)) continue;
    // An error in a template or in linking comes after the line that names the call, and one in a macro
    // before.
    std::size_t error = at;
    if (has_text(line, "required from here") || has_text(line, ": in function `")) {
      error = std::min(at + 1, lines.size() - 1);
    } else if (has_text(line, "in expansion of macro")) {
      while (error > 0 && (lines[error].starts_with(' ') || has_text(lines[error], "note: "))) --error;
    }
    const std::string_view text = error_in(lines[error]);
    if (!text.empty()) return plain_complaint(std::string(text) + java_details(lines, error));
  }
  return "";
}

}  // namespace judge
