#include <array>

#include "base/text.hpp"
#include "kinds/call_drivers.hpp"

namespace judge {
namespace {

std::string plain_complaint(std::string_view error) {
  constexpr std::array missing{"not declared",          "implicit declaration", "undeclared",
                               "undefined reference",   "no member named",      "is not a member",
                               "cannot find symbol",    "unknown type name",    "does not name a type",
                               "has not been declared", "undefined symbol"};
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

/// Whether the line only adds to the message before it, as a note or a quotation does.
bool is_detail(std::string_view line) {
  return line.starts_with(' ') || line.starts_with(">>> ") || has_text(line, ": note: ");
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
  const auto names_it = [&](std::string_view line) { return has_text(line, name); };
  // GCC and the GNU linker say where they are before an error, and only when that changes. Clang and javac
  // say it in the lines that follow the error.
  bool is_in_call = false;
  bool follows_message = true;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (is_detail(*line)) continue;
    const std::string_view error = error_in(*line);
    if (error.empty() && !has_text(*line, "warning: ")) {
      is_in_call = names_it(*line) || (is_in_call && !follows_message);
      follows_message = false;
      continue;
    }
    follows_message = true;
    const auto end = std::find_if_not(line + 1, lines.end(), is_detail);
    if (!error.empty() && (is_in_call || std::any_of(line, end, names_it))) {
      return plain_complaint(std::string(error) + java_details(lines, line - lines.begin()));
    }
  }
  return "";
}

}  // namespace judge
