#include "config/load.hpp"

#include "base/error.hpp"
#include "config/kattis.hpp"
#include "config/native_problem.hpp"
#include "config/programs.hpp"

namespace judge {
namespace {

bool has_package_data(const fs::path& folder) {
  std::error_code error;
  return fs::is_directory(folder / "data/secret", error) || fs::is_directory(folder / "data/sample", error);
}

}  // namespace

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

Problem load_problem(const fs::path& folder, const Course& course, std::optional<std::uint64_t> seed) {
  if (!is_problem_folder(folder))
    throw InputError(display_path(folder) + " is not a problem: it has no problem.yaml");
  Problem problem;
  problem.folder = fs::canonical(folder);
  const fs::path spelled = (fs::absolute(folder) / "").lexically_normal().parent_path();
  problem.name = problem.id = spelled.filename().string();
  const Yaml root = Yaml::read_if_present(problem.folder / "problem.yaml");
  if (has_package_data(problem.folder) && !root.find("tests")) {
    read_package(root, course, problem);
  } else {
    read_native_problem(root, course, seed, problem);
  }
  return problem;
}

}  // namespace judge
