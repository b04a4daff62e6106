#include "cli/doctor_checks.hpp"

#include <unistd.h>

#include <cstdlib>

#include "base/error.hpp"
#include "base/process.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

void check_isolations(std::optional<Isolation> wanted, MachineReport& checkup) {
  if (wanted == Isolation::None) checkup.in_force = wanted;
  for (const auto isolation : {Isolation::Namespaces, Isolation::Landlock}) {
    IsolationCheck check{isolation, isolation_fault(isolation)};
    if (check.fault) check.remedy = isolation_remedy(isolation, *check.fault);
    if (!check.fault && !checkup.in_force && wanted.value_or(isolation) == isolation) {
      checkup.in_force = isolation;
    }
    checkup.isolations.push_back(std::move(check));
  }
}

std::string version_of_tool(const Language& language, const fs::path& tool) {
  if (language.version.empty()) return "";
  const ToolOutput output = run_tool(tool, language.version);
  const auto lines = split_lines(trim(trim(output.out).empty() ? output.err : output.out));
  return output.succeeded && !lines.empty() ? shorten(trim(lines.front()), 100) : "";
}

/// Without an engine, this only looks for the tool.
LanguageCheck check_language(const Language& language, Engine* engine, Job* job) {
  LanguageCheck check{.language = &language};
  try {
    check.tool =
        (engine != nullptr ? engine->toolchain().installation(language) : find_installation(language)).tool;
    check.version = version_of_tool(language, check.tool);
    if (engine == nullptr || language.self_test.empty()) return check;
    engine->self_test(*job, language);
    check.state = LanguageCheck::State::Works;
  } catch (const JudgeError& error) {
    const bool is_missing = check.tool.empty();
    check.state = is_missing ? LanguageCheck::State::Missing : LanguageCheck::State::Broken;
    check.fault = is_missing ? language.tool + " is not installed" : error.what();
    // Installing a package cannot fix a tool from outside /usr/bin, or a course's own flags.
    const bool blames_package = is_within(check.tool, "/usr/bin") && language.flags == language.default_flags;
    if (!language.package.empty() && (is_missing || blames_package)) {
      check.command =
          std::string("sudo apt-get install ") + (is_missing ? "" : "--reinstall ") + language.package;
    }
  }
  return check;
}

bool is_writable_folder(const fs::path& path) {
  std::error_code error;
  return fs::is_directory(path, error) && ::access(path.c_str(), W_OK | X_OK) == 0;
}

bool can_make_or_write(fs::path folder) {
  std::error_code error;
  while (!fs::exists(folder, error) && folder.has_relative_path()) folder = folder.parent_path();
  return is_writable_folder(folder);
}

}  // namespace

MachineReport check_machine(const Workspace& workspace, std::optional<Isolation> wanted) {
  MachineReport checkup{.cache = fs::absolute(default_cache_folder())};
  checkup.cache_is_writable = can_make_or_write(checkup.cache);
  check_isolations(wanted, checkup);

  const auto& languages = workspace.course().languages;
  if (!checkup.in_force) {
    for (const auto& language : languages) {
      checkup.languages.push_back(check_language(language, nullptr, nullptr));
    }
    return checkup;
  }
  // A stored build would hide a compiler that has broken since.
  std::optional<TemporaryFolder> empty_cache;
  if (const fs::path parent = environment_value("TMPDIR").value_or("/tmp"); is_writable_folder(parent)) {
    ::setenv("JUDGE_CACHE_DIR", empty_cache.emplace(parent).path().c_str(), 1);
  }
  const auto engine = workspace.start_engine({});
  checkup.jobs = engine->job_count();
  checkup.languages.resize(languages.size());
  engine->for_each(languages.size(), [&](Job& job, std::size_t index) {
    checkup.languages[index] = check_language(languages[index], engine.get(), &job);
  });
  return checkup;
}

}  // namespace judge
