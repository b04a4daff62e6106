#include "config/native/no_language.hpp"

#include "base/text.hpp"
#include "kinds/kinds.hpp"
#include "source/file_names.hpp"

namespace judge {
namespace {

/// The items of `tests`, with those of each group in its place. What is malformed is refused later.
std::vector<Yaml> test_items(const Yaml& holder) {
  const auto list = holder.find("tests");
  if (!list || !list->is_list()) return {};
  std::vector<Yaml> items;
  for (const Yaml& item : list->items()) {
    if (!item.is_map()) continue;
    std::ranges::move(item.find("tests") ? test_items(item) : std::vector{item}, std::back_inserter(items));
  }
  return items;
}

}  // namespace

void read_need_of_language(const Yaml& root, Problem& problem) {
  const auto items = test_items(root);
  const auto count = [&](const char* key) {
    return std::ranges::count_if(items, [&](const Yaml& item) { return item.find(key).has_value(); });
  };
  const auto commands = count("command") + count("suite");
  const auto usual = root.find("usual_files");
  // A kit may hold none of its problem's commands.
  problem.needs_language = commands + count("manual") < std::ssize(items) || (commands == 0 && !usual);
  if (usual && problem.needs_language) {
    usual->fail("'usual_files' is for a problem whose tests are all 'command', 'suite' or 'manual'");
  }
  // One run holds all of a suite's cases, a runner's start, and often a build.
  if (!problem.needs_language && count("suite") > 0) problem.limits = {10s, 1 * GiB, 64 * MiB};
}

void read_usual_files(const Yaml& root, Problem& problem) {
  auto& names = problem.usual_files;
  if (const auto stated = root.find("usual_files")) {
    names = list_of(stated->one_or_more(), path_in_working_folder);
  } else if (problem.reference) {
    names = list_of(problem.reference->files, &SourceFile::name);
  }
  for (const std::string& name : problem.required_files) {
    const auto covers_it = [&](const std::string& usual) { return ends_with_path(usual, name); };
    if (std::ranges::none_of(names, covers_it)) names.push_back(name);
  }
}

}  // namespace judge
