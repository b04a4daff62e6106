#include "config/load.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/kattis/package.hpp"
#include "config/libraries.hpp"
#include "config/native/problem.hpp"
#include "config/native/test_list.hpp"
#include "config/programs.hpp"
#include "model/kit_files.hpp"

namespace judge {
namespace {

bool has_package_data(const fs::path& folder) {
  std::error_code error;
  return fs::is_directory(folder / "data/secret", error) || fs::is_directory(folder / "data/sample", error);
}

Kit read_kit(const Yaml& record) {
  record.check_schema();
  record.allow_keys({"schema", "hidden_tests", "hidden_points", "time_limit", "libraries", "hand_in",
                     "languages", "packages", "files"});
  Kit kit{static_cast<std::size_t>(record.at("hidden_tests").integer(0, most_tests)),
          record.at("hidden_points").number(0, most_points)};
  if (const auto names = record.find("hand_in")) kit.hand_in = list_of(names->items(), &Yaml::text);
  if (const auto names = record.find("packages")) kit.packages = names->words();
  if (const auto map = record.find("languages")) {
    for (const auto& [id, version] : map->entries()) kit.languages[id.text()] = version.text();
  }
  return kit;
}

}  // namespace

Kit read_kit_record(const fs::path& folder) { return read_kit(Yaml::read(folder / kit_record_name)); }

std::vector<fs::path> list_problems(const fs::path& problems_folder) {
  auto folders = visible_entries(problems_folder);
  std::erase_if(folders, [](const fs::path& folder) { return !is_problem_folder(folder); });
  return folders;
}

bool is_problem_folder(const fs::path& folder) {
  std::error_code error;
  return fs::exists(folder / "problem.yaml", error) || fs::exists(folder / "problem.yml", error) ||
         has_package_data(folder);
}

Problem load_problem(const fs::path& folder, const Course& course, std::optional<std::uint64_t> seed,
                     const EngineFor& engine_for) {
  if (!is_problem_folder(folder)) {
    throw InputError(display_path(folder) + " is not a problem: it has no problem.yaml");
  }
  Problem problem;
  problem.folder = fs::canonical(folder);
  problem.name = problem.id = tidy_path(folder).filename().string();
  const Yaml root = Yaml::read_if_present(problem.folder / "problem.yaml");
  const Yaml kit_record = Yaml::read_if_present(problem.folder / kit_record_name);
  if (!kit_record.entries().empty()) {
    problem.kit = read_kit(kit_record);
    problem.trusts_stored_tests = true;
  }
  const auto own_libraries = (problem.kit ? kit_record : root).find("libraries");
  if (auto libraries = read_libraries(own_libraries, problem.folder, course.libraries)) {
    problem.languages =
        std::make_shared<OwnLanguages>(OwnLanguages{course.languages, "", std::move(libraries)});
  }
  const bool may_be_package =
      has_package_data(problem.folder) || problem.kit || root.find("problem_format_version");
  if (may_be_package && !root.find("tests")) {
    read_package(root, course, problem);
  } else {
    read_native_problem(root, course, seed, problem, engine_for);
  }
  if (const auto time = kit_record.find("time_limit")) {
    problem.limits.time = read_time_limit(*time);
    if (problem.package) problem.package->derives_time_limit = false;
  }
  keep_apart_from_libraries(problem);
  return problem;
}

}  // namespace judge
