#include "diagnosis/traces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "diagnosis/wording.hpp"

namespace judge {

Hint exception_hint(const std::optional<Trace>& trace, Cause cause, std::span<const Rewording> table,
                    const StudentCode& code, Message advice) {
  constexpr std::size_t longest_exception = 300;
  if (!trace || trace->frames.empty()) return {};
  if (cause == Cause::StackOverflow) return {{recursion_finding(trace->frames, code)}, "", true};
  if (trace->exception.empty()) return {};
  if (!advice) advice = reworded(table, trace->exception, code.line_at(trace->frames[0]));
  const MessageValue shown("exception", shorten(trace->exception, longest_exception));
  const Message whole = advice ? advice.within(finding::after_exception, {shown})
                               : Message(finding::uncaught_exception, {shown});
  return {trace_findings(whole, trace->frames, code), advice.is(finding::no_such_file) ? advice.text : "",
          true};
}

std::vector<Finding> trace_findings(Message cause, const std::vector<CodePlace>& frames,
                                    const StudentCode& code) {
  constexpr std::size_t most_frames = 3;
  std::vector<Finding> findings{code.finding(std::move(cause), frames.empty() ? CodePlace{} : frames[0])};
  std::set<std::pair<std::string, int>> shown;
  std::vector<std::string> farther;
  for (const auto& frame : frames) {
    Finding call = code.finding(finding::caller, {frame.path, frame.line});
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
    Message& last = findings.back().message;
    last = last.within(finding::with_farther_callers, {{"callers", join(farther, ", ")}});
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
  constexpr std::size_t longest = 384;
  if (values.empty()) return;
  const Message shown(finding::variables, {{"variables", shorten(join(values, ", "), longest)}});
  findings.insert(findings.begin() + 1, {.message = shown});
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
  return code.finding(finding::deep_recursion, commonest);
}

}  // namespace judge
