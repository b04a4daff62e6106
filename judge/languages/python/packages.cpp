#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "base/text.hpp"
#include "languages/python/parts.hpp"
#include "source/file_names.hpp"
#include "toolchain/project_layouts.hpp"

namespace judge::python {
namespace {

/// Python imports this by itself. PYTHONPATH would put the folders before the standard library.
constexpr const char* python_path_setter = R"(import os, sys
here = os.path.dirname(__file__)
with open(os.path.join(here, "folders"), encoding="utf-8") as folders:
    at = next((i for i, path in enumerate(sys.path) if path.endswith("-packages")), len(sys.path))
    sys.path[at:at] = [os.path.join(os.path.dirname(here), name) for name in folders.read().split("\0")]
)";

bool imports_relatively(const Source& source) {
  return std::ranges::any_of(source.references, &Reference::is_relative);
}

/// A hand-in may be the inside of a package. Only its imports then tell the package's name.
std::string lost_package(const BuildPlan& plan, const Source& start) {
  if (has_text(start.name, "/")) return "";
  for (const Reference& reference : start.references) {
    const bool is_sibling = find_named(plan.files, reference.name + ".py") != nullptr;
    const bool is_package = find_named(plan.files, "__init__.py") != nullptr;
    const bool is_dotted = start.text.view()[reference.offset - 1] == '.' || start.name == "__main__.py";
    if (is_package && is_sibling && is_dotted && !reference.parent.empty()) return reference.parent + "/";
  }
  return imports_relatively(start) ? "submission/" : "";
}

}  // namespace

void follow_package_layout(BuildPlan& plan, const Source* first) {
  if (first == nullptr) return;
  const Source& start = *first;
  const std::string package = lost_package(plan, start);
  if (!package.empty()) rename_files(plan, [&](const std::string& name) { return package + name; });
  std::set<std::string_view> folders;
  for (const auto& name : plan.sources) {
    for (auto folder = folder_part(name); !folder.empty(); folder = folder_above(folder)) {
      folders.insert(folder);
    }
  }
  if (folders.empty()) return;
  const std::string_view home = folder_part(plan.main_file);
  std::string_view root = home;
  if (!home.empty() && (!package.empty() || imports_relatively(start))) root = folder_above(home);
  for (auto folder = home; !folder.empty(); folder = folder_above(folder)) {
    const bool is_package = find_named(plan.files, std::string(folder) + "__init__.py") != nullptr;
    const bool continues = root != home || stem_of(start.name) == "__main__";
    const std::string namesake = fmt::format("{}{}.py", home, base_name(folder.substr(0, folder.size() - 1)));
    const bool is_imported = names_folder(start, folder) && find_named(plan.files, namesake) == nullptr;
    if (is_package && (is_imported || (continues && root.size() >= folder.size()))) {
      root = folder_above(folder);
    }
  }
  const std::string module = fs::path(plan.main_file.substr(root.size())).replace_extension();
  std::vector<std::string_view> nearest_first(folders.begin(), folders.end());
  std::ranges::stable_sort(nearest_first, std::greater(),
                           [&](std::string_view folder) { return shared_folder(folder, plan.home).size(); });
  const std::string listed = fmt::format("{}{}", '\0', fmt::join(nearest_first, std::string_view("\0", 1)));
  plan.search_path = {"judge-imports"};
  if (root != home && !has_text(module, ".") && plan.main_file.ends_with(".py")) {
    plan.main_arguments = {"-m", replace_all(module, "/", ".")};
    plan.search_path.emplace_back(root);
  }
  std::erase_if(plan.files, [](const SandboxFile& file) { return paths_clash(file.name, "judge-imports"); });
  plan.files.push_back({"judge-imports/folders", listed});
  plan.files.push_back({"judge-imports/sitecustomize.py", std::string(python_path_setter)});
}

}  // namespace judge::python
