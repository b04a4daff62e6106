#include "authoring/kit/autograder.hpp"

#include <fmt/format.h>
#include <link.h>
#include <sys/auxv.h>
#include <sys/utsname.h>

#include <set>

#include "authoring/assets.hpp"
#include "authoring/kit/parts.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "base/zip_writer.hpp"

namespace judge {
namespace {

/// Adds the judge with its loader and libraries, so that it does not depend on the distribution that runs it.
void add_this_program(ZipWriter& zip) {
  std::map<std::string, fs::path> libraries;
  const auto note = [](dl_phdr_info* object, std::size_t, void* found) {
    const fs::path path = object->dlpi_name;
    const std::string name = object->dlpi_addr == ::getauxval(AT_BASE) ? "loader" : path.filename().string();
    if (path.is_absolute()) static_cast<decltype(libraries)*>(found)->emplace(name, path);
    return 0;
  };
  ::dl_iterate_phdr(note, &libraries);
  if (!libraries.contains("loader")) {
    throw JudgeError("cannot find the dynamic loader that this judge runs on");
  }
  for (const auto& [name, path] : libraries) zip.add("lib/" + name, load_file(path).view(), 0755);
  zip.add("lib/judge", load_file("/proc/self/exe").view(), 0755);
}

/// The languages that students may use, and those that the problem's checkers are written in.
std::vector<const Language*> needed_languages(const Problem& problem, const Course& course) {
  const auto tests = list_of(problem.tests, [](const TestCase& test) { return TestData{&test}; });
  std::set<const Language*> for_checkers;
  for (const Program* program : judging_programs(problem, tests)) {
    for (const auto& file : program->files) {
      for_checkers.insert(language_of_file(course.languages, file.name));
    }
  }
  std::vector<const Language*> languages;
  for (const Language& language : course.languages) {
    if (language.allowed || for_checkers.contains(&language)) languages.push_back(&language);
  }
  return languages;
}

std::string autograder_settings(const Problem& problem, const std::vector<const Language*>& languages,
                                const std::string& isolation) {
  std::string packages;
  std::string tools;
  for (const Language* language : languages) {
    if (!language->package.empty()) packages += " " + shell_quote(language->package);
    tools += " " + shell_quote(language->tool);
  }
  utsname system{};
  ::uname(&system);
  return fmt::format("problem={}\nisolation={}\nmachine={}\npackages=({} )\ntools=({} )\n",
                     shell_quote(problem.id), shell_quote(isolation), shell_quote(system.machine), packages,
                     tools);
}

}  // namespace

std::string autograder_zip(const Problem& problem, const FileTree& kit, const Course& course,
                           const std::string& course_yaml, const std::string& isolation) {
  ZipWriter zip;
  zip.add("setup.sh", authoring_asset("autograder/setup.sh"), 0755);
  zip.add("run_autograder", authoring_asset("autograder/run_autograder.sh"), 0755);
  zip.add("judge", authoring_asset("autograder/judge.sh"), 0755);
  zip.add("settings.sh", autograder_settings(problem, needed_languages(problem, course), isolation));
  zip.add("problems/course.yaml", course_yaml);
  for (const auto& [name, content] : kit) {
    zip.add(fmt::format("problems/{}/{}", problem.id, name), content.view());
  }
  add_this_program(zip);
  return std::move(zip).finish();
}

}  // namespace judge
