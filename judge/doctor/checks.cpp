#include "doctor/doctor.hpp"

#include <unistd.h>

#include <cstdlib>

#include "base/error.hpp"
#include "base/system.hpp"
#include "base/text.hpp"

namespace judge {
namespace {

void check_isolations(std::optional<Isolation> wanted, const std::vector<fs::path>& secrets,
                      MachineReport& machine) {
  if (wanted == Isolation::None) machine.in_force = wanted;
  for (const auto isolation : real_isolations) {
    // A separate user is a last resort, and would only distract where another isolation works.
    if (isolation == Isolation::User && machine.in_force) continue;
    IsolationCheck check{isolation, isolation_fault(isolation, secrets)};
    if (check.fault) check.remedy = isolation_remedy(isolation, *check.fault);
    if (!check.fault && !machine.in_force && wanted.value_or(isolation) == isolation) {
      machine.in_force = isolation;
    }
    machine.isolations.push_back(std::move(check));
  }
}

/// Without an engine, the language's tool is only looked for, and not run.
LanguageCheck check_language(const Language& language, Engine* engine, Job* job) {
  LanguageCheck check{.language = &language};
  try {
    check.tool =
        (engine != nullptr ? engine->toolchain().installation(language) : find_installation(language)).tool;
    check.version = version_of_tool(language, check.tool);
    if (engine == nullptr || language.self_test.empty()) return check;
    engine->self_test(*job, language);
    check.state = LanguageCheck::State::Works;
    check.speed_ups = engine->toolchain().check_speed_ups(job->tools, language);
  } catch (const JudgeError& error) {
    const bool is_missing = check.tool.empty();
    check.state = is_missing ? LanguageCheck::State::Missing : LanguageCheck::State::Broken;
    check.fault = is_missing ? language.tool + " is not installed" : error.what();
    // Reinstalling helps only if the tool came from the package and the course has not changed its flags.
    const bool blames_package = is_within(check.tool, "/usr/bin") && language.flags == language.default_flags;
    if (!language.package.empty() && (is_missing || blames_package)) {
      check.command =
          std::string("sudo apt-get install ") + (is_missing ? "" : "--reinstall ") + language.package;
    }
  }
  return check;
}

void check_framework(const MachineReport& machine, Engine& engine, Job& job, FrameworkCheck& check) {
  const auto working = std::ranges::find_if(machine.languages, [&](const LanguageCheck& one) {
    return one.language->support->family == check.framework->family &&
           one.state == LanguageCheck::State::Works;
  });
  if (working == machine.languages.end()) return;
  try {
    require_framework(engine, job, *check.framework, *working->language);
    check.state = LanguageCheck::State::Works;
  } catch (const JudgeError&) {
    check.state = LanguageCheck::State::Missing;
  }
}

/// What all the problems need together. Nothing unless each is a kit's, and says.
std::optional<Kit> needs_of_kit(const std::vector<Problem>& problems) {
  std::optional<Kit> all;
  for (const Problem& problem : problems) {
    if (!problem.kit || problem.kit->hand_in.empty()) return std::nullopt;
    if (!all) all.emplace();
    for (const auto& [id, version] : problem.kit->languages) {
      all->languages[id] = std::max(all->languages[id], version);
    }
    std::ranges::copy(problem.kit->packages, std::back_inserter(all->packages));
  }
  return all;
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

MachineReport check_machine(const Course& course, const std::vector<Problem>& problems,
                            std::optional<Isolation> wanted, const std::vector<fs::path>& secrets,
                            const std::function<std::unique_ptr<Engine>()>& start_engine) {
  MachineReport machine{.cache = fs::absolute(default_cache_folder())};
  machine.cache_is_writable = can_make_or_write(machine.cache);
  check_isolations(wanted, secrets, machine);
  const auto kit = needs_of_kit(problems);
  machine.is_kit = kit.has_value();
  for (const Framework* framework : frameworks()) {
    const auto is_in_kit = [&](std::string_view package) { return contains(kit->packages, package); };
    if (!kit || std::ranges::all_of(split_words(framework->package), is_in_kit)) {
      machine.frameworks.push_back({framework});
    }
  }
  std::vector<const Language*> languages;
  for (const Language& language : course.languages) {
    const bool is_needed = !kit || kit->languages.contains(language.id);
    if (is_needed) languages.push_back(&language);
    machine.takes_all_languages &= is_needed && language.allowed;
  }
  if (!machine.in_force) {
    for (const Language* language : languages) {
      machine.languages.push_back(check_language(*language, nullptr, nullptr));
    }
    return machine;
  }
  // A stored build would hide a compiler that has broken since.
  std::optional<TemporaryFolder> empty_cache;
  if (const fs::path parent = environment_value("TMPDIR").value_or("/tmp"); is_writable_folder(parent)) {
    ::setenv("JUDGE_CACHE_DIR", empty_cache.emplace(parent).path().c_str(), 1);
  }
  const auto engine = start_engine();
  machine.jobs = engine->job_count();
  machine.languages.resize(languages.size());
  engine->for_each(languages.size(), [&](Job& job, std::size_t index) {
    LanguageCheck& check = machine.languages[index] = check_language(*languages[index], engine.get(), &job);
    const std::string version = kit ? kit->languages.at(check.language->id) : "";
    if (!check.version.empty() && check.version != version) check.course_version = version;
  });
  engine->for_each(machine.frameworks.size(), [&](Job& job, std::size_t index) {
    check_framework(machine, *engine, job, machine.frameworks[index]);
  });
  return machine;
}

bool has_unusable_language(const MachineReport& machine) {
  return std::ranges::any_of(machine.languages, [&](const auto& check) {
    return check.language->allowed &&
           (check.state == LanguageCheck::State::Broken ||
            (check.state == LanguageCheck::State::Missing && !machine.takes_all_languages));
  });
}

}  // namespace judge
