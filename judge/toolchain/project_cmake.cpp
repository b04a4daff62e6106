#include "toolchain/project_cmake.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include "base/text.hpp"
#include "base/wire.hpp"
#include "model/fingerprint.hpp"
#include "toolchain/build_support.hpp"

namespace judge {
namespace {

/// The settings come from a file, since no option silences every version's warning of unused ones.
constexpr const char* cmake_configure =
    R"sh(printf 'set(CMAKE_%s CACHE INTERNAL "")\n' 'POLICY_VERSION_MINIMUM 3.5' 'BUILD_RPATH_USE_ORIGIN ON' \
'RULE_MESSAGES OFF' 'TARGET_MESSAGES OFF' 'SUPPRESS_DEVELOPER_WARNINGS ON' >.tmp/judge.cmake
"$0" -S . -B build -G 'Unix Makefiles' -C .tmp/judge.cmake -Wno-author -Wno-deprecated >/dev/null)sh";

/// Keeps in `known` what CMake has found. Fails unless that spares it the search, and leads to the same
/// settings and commands.
constexpr const char* cmake_search_script = R"sh(set -e
outcome() {{
  grep -v -e '^//' -e '^$' -e -ADVANCED: build/CMakeCache.txt
  cat build/CMakeFiles/probe.dir/flags.make build/CMakeFiles/probe.dir/link.txt
}}
{configure}
searched=$(outcome)
version=$(cd build && echo CMakeFiles/[0-9]*)
mkdir -p known/"$version"
cp build/"$version"/*.cmake known/"$version"
grep -E '^[A-Za-z0-9_]+:(FILEPATH|INTERNAL)=' build/CMakeCache.txt |
  grep -v -e ^CMAKE_HOME_DIRECTORY: -e ^CMAKE_CACHEFILE_DIR: >known/CMakeCache.txt
rm -r build
cp -r known build
{configure}
[ "$(outcome)" = "$searched" ]
[ "$(ls build/"$version")" = "$(ls known/"$version")" ]
)sh";

/// Has a program with an empty source in each of its languages.
constexpr const char* cmake_probe_project = R"cmake(cmake_minimum_required(VERSION {})
project(probe {})
get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
foreach(language ${{languages}})
  list(GET CMAKE_${{language}}_SOURCE_FILE_EXTENSIONS 0 extension)
  file(WRITE probe.${{extension}} "")
  list(APPEND sources probe.${{extension}})
endforeach()
add_executable(probe ${{sources}})
)cmake";

/// Changes when another compiler would be found on the request's PATH.
std::vector<std::string> compilers_on_path(const RunRequest& request) {
  std::vector<std::string> identities;
  for (const std::string_view variable : request.environment) {
    if (!variable.starts_with("PATH=")) continue;
    for (const auto folder : split(variable.substr(variable.find('=') + 1), ':')) {
      for (const auto name : of_all_families(&BuildSupport::project_compilers)) {
        identities.push_back(file_identity(fs::path(folder) / name));
      }
    }
  }
  return identities;
}

/// The encoded files for the folder `build`. No file of a student's is in reach.
std::string search_for_compilers(RunRequest request, const std::string& lists, Runner& runner) {
  request.arguments.at(2) = fmt::format(cmake_search_script, fmt::arg("configure", cmake_configure));
  request.files = {{"CMakeLists.txt", lists}, {".tmp/"}};
  request.collect = {"known/*"};
  WireWriter writer;
  for (const SandboxFile& file : run_probe(runner, request).files) {
    writer("build" + file.name.substr(file.name.find('/')), file.content.view());
  }
  return writer.bytes();
}

}  // namespace

std::vector<std::string> cmake_command(const Installation& cmake, const Installation& make) {
  return {"/bin/sh", "-c",
          fmt::format(R"(make=$1; shift; {} && exec "$make" -s -C build "$@")", cmake_configure), cmake.tool,
          make.tool};
}

std::string like_cmake_start(std::string_view lists) {
  // A comment that starts with a bracket may span lines, and an argument in quotes may hold anything.
  static const std::string gap = R"((?:\s|#(?:[^\[\n][^\n]*)?\n)*)";
  static const RE2 start(
      gap + R"((?i:cmake_minimum_required) *\(\s*VERSION\s+([0-9.]{1,20})(?:\s+FATAL_ERROR)?\s*\))" + gap +
          R"((?i:project) *\(\s*(?:[\w.+-]+|"[\w.+ -]+")(?:\s+VERSION\s+[0-9.]+)?)"
          R"((?:\s+DESCRIPTION\s+"[^"\\$;]*")?((?:\s+LANGUAGES)?(?:\s+C|\s+CXX){1,2})?\s*\))",
      RE2::Latin1);
  re2::StringPiece rest(lists.data(), lists.size());
  std::string version;
  std::string languages;
  if (!RE2::Consume(&rest, start, &version, &languages)) return "";
  return fmt::format(cmake_probe_project, version, fmt::join(split_words(languages), " "));
}

std::optional<RunRequest> with_known_compilers(const BuildPlan& plan, RunRequest request,
                                               const Installation& cmake, Probes& probes, Runner& runner) {
  // Added flags and libraries would put paths of one sandbox among the findings.
  if (plan.project->tool != "cmake" || !plan.flags.empty() || plan.libraries) return std::nullopt;
  const std::string lists = like_cmake_start(find_named(request.files, "CMakeLists.txt")->content.view());
  // CMake reads PreLoad.cmake before the project.
  const auto interferes = [](const SandboxFile& file) {
    return file.name == "PreLoad.cmake" || file.name.starts_with("build/CMake");
  };
  if (lists.empty() || std::ranges::any_of(request.files, interferes)) return std::nullopt;
  const std::string key = Fingerprint()(cmake_search_script, cmake_configure, cmake.digest,
                                        request.environment, compilers_on_path(request), lists)
                              .digest();
  const std::string known = probes.answer(key, [&] { return search_for_compilers(request, lists, runner); });
  if (known.empty()) return std::nullopt;
  for (WireReader reader(known); !reader.at_end();) {
    request.files.push_back({reader.next<std::string>(), reader.next<std::string>()});
  }
  // The outer Makefile would only start CMake three more times, to check and count what it has just written.
  if (plan.project->targets.empty()) {
    request.arguments.insert(request.arguments.end(), {"-f", "CMakeFiles/Makefile2", "all"});
  }
  return request;
}

}  // namespace judge
