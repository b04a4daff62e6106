#include "report/ci/formats.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>

#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

bool is_repository(const fs::path& folder) {
  std::error_code ignored;
  return fs::exists(folder / ".git", ignored);
}

/// Resolves symbolic links in the folders but not in the file name, which is the name that Git knows.
fs::path in_real_folder(const fs::path& file) {
  const fs::path full = fs::absolute(file);
  std::error_code error;
  const fs::path folder = fs::weakly_canonical(full.parent_path(), error);
  return error ? full.lexically_normal() : folder / full.filename();
}

fs::path repository_root(const fs::path& file) {
  for (const char* variable : {"GITHUB_WORKSPACE", "CI_PROJECT_DIR"}) {
    const auto value = environment_value(variable);
    if (!value) continue;
    std::error_code error;
    fs::path workspace = fs::canonical(*value, error);
    if (error || !is_within(file, workspace)) continue;
    // Take the outermost repository in the workspace, because students' clones may lie inside it.
    fs::path folder = workspace;
    for (const auto& part : file.lexically_relative(workspace)) {
      if (is_repository(folder)) return folder;
      folder /= part;
    }
    return workspace;
  }
  for (fs::path folder = fs::current_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (is_repository(folder)) return folder;
  }
  return fs::current_path();
}

void add_to_step_summary(const CiReport& report) {
  const auto path = environment_value("GITHUB_STEP_SUMMARY");
  if (!path) return;
  constexpr Bytes largest_summary = MiB;  // GitHub rejects a larger summary.
  std::error_code error;
  const Bytes size = fs::file_size(*path, error);
  const Bytes used = (error ? 0 : size) + 1;
  if (used >= largest_summary) return;
  std::ofstream summary(*path, std::ios::app);
  summary << markdown_report(report, largest_summary - used) << '\n' << std::flush;
  if (!summary) throw_errno("write the step summary " + *path);
}

}  // namespace

std::string suite_summary(const CiSuite& suite) {
  if (!suite.summary.empty()) return suite.summary;
  const auto passed = std::ranges::count(suite.cases, CiStatus::Passed, &CiCase::status) +
                      std::ranges::count(suite.cases, CiStatus::Warning, &CiCase::status);
  return fmt::format("{}/{} passed", passed, suite.cases.size());
}

CiStatus suite_status(const CiSuite& suite) {
  for (const CiStatus status : {CiStatus::Error, CiStatus::Failed, CiStatus::Warning, CiStatus::Passed}) {
    if (std::ranges::count(suite.cases, status, &CiCase::status) > 0) return status;
  }
  return CiStatus::Skipped;
}

std::string repository_path(const fs::path& file) {
  const fs::path full = in_real_folder(file);
  const fs::path root = repository_root(full);
  return (is_within(full, root) ? full.lexically_relative(root) : full).string();
}

std::string escape_ci_commands(std::string_view text) {
  std::string safe;
  bool at_line_start = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const bool opens_command =
        (at_line_start && text.substr(at, 2) == "::") || (c == '[' && safe.ends_with("##"));
    safe += opens_command ? fmt::format("\\x{:02x}", static_cast<int>(c)) : std::string(1, c);
    // The runner ignores leading white space, including non-ASCII spaces.
    at_line_start = c == '\n' || (at_line_start && (is_space(c) || (c & 0x80) != 0));
  }
  return safe;
}

std::string escape_ci_commands_in_json(std::string_view json) {
  return replace_all(json, "##[", "##\\u005b");
}

bool is_ci_format(std::string_view format) {
  return format == "junit" || format == "github" || format == "markdown";
}

std::string publish_ci_report(const CiReport& report, std::string_view format) {
  if (format == "junit") return junit_report(report);
  if (format == "markdown") return markdown_report(report);
  if (format != "github") throw InputError(fmt::format("this command has no format {}", format));
  add_to_step_summary(report);
  return github_report(report);
}

}  // namespace judge
