#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/system.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "report/ci/formats.hpp"

namespace judge {
namespace {

// GitHub shows ten annotations of each level, and cuts a message at 4,096 characters.
constexpr std::size_t most_annotations_of_a_level = 10;
constexpr std::size_t longest_annotation = 4000;

struct Annotation {
  CiStatus status;
  CiPlace place;
  std::string title;
  std::string message;
};

std::string command_data(std::string_view text) {
  return replace_all(replace_all(replace_all(text, "##[", "##\\x5b"), "%", "%25"), "\n", "%0A");
}

std::string command_property(std::string_view text) {
  return replace_all(replace_all(command_data(escape_line(text)), ":", "%3A"), ",", "%2C");
}

std::string command_message(std::string_view text) {
  const std::string safe = replace_all(escape_controls(text), "##[", "##\\x5b");
  return command_data(shorten(safe, longest_annotation));
}

std::string annotation_command(std::string_view level, const Annotation& annotation) {
  const auto& [file, line, column] = annotation.place;
  std::string properties;
  if (!file.empty()) {
    properties = fmt::format("file={},", command_property(repository_path(file)));
    if (line > 0) properties += fmt::format("line={},", line);
    if (line > 0 && column > 0) properties += fmt::format("col={},", column);
  }
  return fmt::format("::{} {}title={}::{}\n", level, properties,
                     command_property(shorten(annotation.title, 200)), command_message(annotation.message));
}

bool needs_attention(const CiCase& one) {
  return one.status != CiStatus::Passed && one.status != CiStatus::Skipped;
}

/// GitHub shows only the first few, so judge errors come first, and then annotations with a line number.
std::vector<Annotation> annotations_of(const CiReport& report) {
  std::vector<Annotation> annotations;
  for (const auto& suite : report.suites) {
    for (const auto& one : suite.cases) {
      if (!needs_attention(one) || one.is_follow_up) continue;
      const std::string title = suite.name + ": " + one.name;
      for (const auto& remark : one.remarks) {
        const bool is_in_message = has_text(one.message, remark.text);
        annotations.push_back({one.status, remark.place, title,
                               is_in_message ? one.message : remark.text + "\n\n" + one.message});
      }
      if (!one.remarks.empty()) continue;
      annotations.push_back({one.status, one.place, title, one.whole_text()});
    }
  }
  std::ranges::stable_sort(annotations, {}, [](const Annotation& annotation) {
    return annotation.status == CiStatus::Error ? 0 : annotation.place.line > 0 ? 1 : 2;
  });
  return annotations;
}

std::string plain_log(const CiReport& report) {
  std::string log = escape_line(report.title) + "\n";
  for (const auto& suite : report.suites) {
    log += fmt::format("\n{}: {}\n", escape_line(suite.name), escape_line(suite_summary(suite)));
    for (const auto& one : suite.cases) {
      if (!needs_attention(one)) continue;
      log += fmt::format("  {}: {}\n", escape_line(one.name), escape_line(one.message));
      const std::string details = escape_controls(one.details);
      for (const auto line : split_lines(details)) log += fmt::format("    {}\n", line);
    }
  }
  return log;
}

}  // namespace

std::string github_report(const CiReport& report) {
  // The runner ignores commands until it sees this token again, so the log can quote any output.
  const std::string token = fmt::format("{:016x}{:016x}", random_number(), random_number());
  std::string output = fmt::format("::stop-commands::{0}\n{1}::{0}::\n", token, plain_log(report));
  std::map<std::string_view, std::size_t> counts;
  std::size_t left_out = 0;
  for (const auto& annotation : annotations_of(report)) {
    const std::string_view level = annotation.status == CiStatus::Warning ? "warning" : "error";
    if (++counts[level] <= most_annotations_of_a_level) {
      output += annotation_command(level, annotation);
    } else {
      ++left_out;
    }
  }
  if (left_out > 0) output += fmt::format("::notice title=judge::The log has {} more.\n", left_out);
  return output;
}

}  // namespace judge
