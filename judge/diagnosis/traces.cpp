#include "diagnosis/traces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "diagnosis/rewording.hpp"

namespace judge {
namespace {

/// Python quotes a line without its indentation, by four spaces, and then may underline a part of it.
int underlined_column(std::string_view underline, std::string_view source_line) {
  constexpr std::size_t quote_indent = 4;
  const std::size_t caret = underline.find('^');
  const bool is_underline = caret != std::string_view::npos && caret >= quote_indent &&
                            underline.find_first_not_of(" ~^") == std::string_view::npos;
  if (!is_underline || trim(source_line).empty() || !is_ascii(source_line)) return 0;
  return static_cast<int>(trim(source_line).data() - source_line.data() + caret - quote_indent) + 1;
}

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

}  // namespace

std::optional<Trace> python_trace(std::string_view errors, const StudentCode& code) {
  std::optional<Trace> trace;
  bool in_own_frame = false;
  for (const auto line : split_lines(errors)) {
    if (const auto frame = line.starts_with("  File") ? match(line, "File \"{}\", line {}") : std::nullopt) {
      // Of chained exceptions the last one counts.
      if (!trace || !trace->exception.empty()) trace.emplace();
      const CodePlace place{std::string((*frame)[0]),
                            parse_number<int>(split((*frame)[1], ',')[0]).value_or(0)};
      in_own_frame = code.owns(place);
      if (in_own_frame) trace->frames.push_back(place);
    } else if (!trace || !trace->exception.empty()) {
      continue;
    } else if (!line.starts_with(' ')) {
      trace->exception = line;
    } else if (in_own_frame && has_text(line, "^")) {
      trace->frames.back().column = underlined_column(line, code.line_at(trace->frames.back()));
    }
  }
  if (trace) std::reverse(trace->frames.begin(), trace->frames.end());
  return trace;
}

std::optional<Trace> java_trace(std::string_view errors, const StudentCode& code) {
  std::optional<Trace> trace;
  for (const auto line : split_lines(errors)) {
    auto heading = match(line, "Exception in thread \"{}\" {}");
    if (!heading && line.starts_with("Caused by: ")) heading = match(line, "{}: {}");
    if (heading) trace = Trace{std::string(heading->back())};

    const auto frame = line.starts_with("\tat ") ? match(line, "at {}({})") : std::nullopt;
    if (!frame) continue;
    if (!trace) trace.emplace();
    const std::string_view method = frame->front();
    if (method.starts_with("java.") || method.starts_with("jdk.") || method.starts_with("sun.")) continue;
    if (has_text(method, "judge_call_") || has_text(method, "JudgeCalls.")) continue;
    const auto place = parse_place(frame->back());
    if (place && code.owns(*place)) trace->frames.push_back(*place);
  }
  return trace;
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

std::vector<Finding> trace_findings(std::string cause, const std::vector<CodePlace>& frames,
                                    const StudentCode& code) {
  constexpr std::size_t most_frames = 3;
  std::vector<Finding> findings{code.finding(std::move(cause), frames.empty() ? CodePlace{} : frames[0])};
  std::set<std::pair<std::string, int>> shown;
  std::vector<std::string> farther;
  for (const auto& frame : frames) {
    Finding call = code.finding("Called from here.", {frame.path, frame.line});
    if (!shown.emplace(call.file, call.line).second || shown.size() == 1) continue;
    if (shown.size() <= most_frames) {
      findings.push_back(std::move(call));
    } else {
      farther.push_back(fmt::format("{}:{}", call.file, call.line));
    }
  }
  if (!farther.empty()) {
    constexpr std::size_t most_named = 6;
    if (farther.size() > most_named) {
      farther.resize(most_named);
      farther.emplace_back("...");
    }
    findings.back().message.text += " The calls that led here: " + join(farther, ", ");
  }
  return findings;
}

std::vector<std::string> reported_lines(std::string_view errors, std::string_view kind) {
  const std::string start = fmt::format("judge: {} ", kind);
  std::vector<std::string> reports;
  for (const auto line : split_lines(errors)) {
    if (line.starts_with(start)) reports.emplace_back(line.substr(start.size()));
  }
  return reports;
}

void add_values(std::vector<Finding>& findings, const std::vector<std::string>& values) {
  constexpr std::size_t longest = 400;
  if (values.empty()) return;
  findings.insert(findings.begin() + 1, {shorten("At that moment: " + join(values, ", "), longest)});
}

Finding recursion_finding(const std::vector<CodePlace>& frames, const StudentCode& code) {
  std::map<std::pair<std::string, int>, int> counts;
  CodePlace commonest;
  int most = 0;
  for (const auto& frame : frames) {
    if (const int count = ++counts[{frame.path, frame.line}]; count > most) {
      most = count;
      commonest = {frame.path, frame.line};
    }
  }
  std::string text =
      "Stack overflow: this call is nested too deeply. Check that the recursion reaches its end.";
  if (code.family() == Family::Python && !code.mentions("setrecursionlimit")) {
    text += " If it does, raise Python's limit of 1000 calls with sys.setrecursionlimit.";
  }
  return code.finding(text, commonest);
}

}  // namespace judge
