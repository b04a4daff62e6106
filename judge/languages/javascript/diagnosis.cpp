#include <cstring>
#include <utility>

#include "base/text.hpp"
#include "diagnosis/support.hpp"
#include "diagnosis/traces.hpp"
#include "languages/javascript/finding_wording.hpp"
#include "languages/javascript/parts.hpp"

namespace judge::javascript {
namespace {

/// From `name (path:line:column)` or the bare place, where a module's path is a URL. Nothing unless it is the
/// student's.
std::optional<CodePlace> node_place(std::string_view frame, const StudentCode& code) {
  if (const auto open = frame.find(" ("); open != std::string_view::npos && frame.ends_with(')')) {
    frame = frame.substr(open + 2, frame.size() - open - 3);
  }
  for (const std::string_view start : {"async ", "file://"}) {
    if (frame.starts_with(start)) frame.remove_prefix(start.size());
  }
  auto place = frame.starts_with("node:") ? std::nullopt : parse_place(frame);
  if (!place) return std::nullopt;
  // The driver of calls loads a copy of a module, and puts code of its own before the first line.
  if (place->path.starts_with("judge-modules/")) place->path = fs::path(place->path).replace_extension();
  if (place->line == 1 || !is_ascii(code.line_at(*place))) place->column = 0;
  return code.owns(*place) ? place : std::nullopt;
}

/// As in `TypeError: x is not a function`, or `Error [ERR_X]: ...`.
bool is_error_heading(std::string_view line) {
  return line.substr(0, line.find_first_of(": ")).ends_with("Error");
}

std::optional<Trace> node_trace(std::string_view errors, const StudentCode& code) {
  std::optional<Trace> trace;
  std::optional<CodePlace> thrown_at;
  std::string_view heading;
  bool is_in_frames = false;
  const auto lines = split_lines(errors);
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const std::string_view line = lines[at];
    if (line.starts_with("    at ")) {
      if (!std::exchange(is_in_frames, true)) trace = Trace{std::string(heading)};
      if (const auto place = node_place(line.substr(std::strlen("    at ")), code)) {
        trace->frames.push_back(*place);
      }
    } else if (at + 3 < lines.size() && trim(lines[at + 2]).starts_with('^')) {
      // Node first quotes the line that threw, which is all that it gives for a value that is no Error.
      thrown_at = node_place(line, code);
      at += 2;
      heading = {};
    } else if (!line.empty() && !line.starts_with(' ') && (heading.empty() || is_error_heading(line))) {
      heading = line;
      is_in_frames = false;
    }
  }
  if (!trace && thrown_at) trace = Trace{"Uncaught " + std::string(heading)};
  if (trace && trace->frames.empty() && thrown_at) trace->frames.push_back(*thrown_at);
  return trace;
}

Hint crash_hint(std::string_view errors, Cause cause, const StudentCode& code) {
  return exception_hint(node_trace(errors, code), cause, advice::exceptions, code);
}

}  // namespace

constexpr DiagnosisSupport diagnosis_support{.crash_hint = crash_hint};

}  // namespace judge::javascript
