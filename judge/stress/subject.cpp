#include "stress/class_stress.hpp"

#include <array>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "intake/container.hpp"
#include "intake/entries.hpp"
#include "source/facts.hpp"
#include "source/imports.hpp"

namespace judge {
namespace {

constexpr std::array folders_of_one_project = {"src", "source", "lib", "include", "test", "tests", "build"};

std::string lower_stem(std::string_view name) { return to_lower(fs::path(name).stem().string()); }

}  // namespace

bool looks_like_a_class(const std::vector<SourceFile>& code, const std::vector<Language>& languages,
                        const std::vector<std::string>& problem_ids) {
  const auto is_problem = [&](std::string_view name) { return contains(problem_ids, lower_stem(name)); };
  std::set<std::string> imported{"__init__"};
  std::set<std::string_view> with_main;
  for (const auto& file : code) {
    const std::string text = decode_text(file.content.view());
    const Code tokens = read_code(text, support_of_file(languages, file.name));
    for (const auto& stem : imported_stems(tokens)) imported.insert(to_lower(stem));
    if (!entry_lines(tokens).empty()) with_main.insert(file.name);
  }

  std::set<std::string_view> starters;
  for (const auto& file : code) {
    const auto parts = split(file.name, '/');
    const Language* language = language_of_file(languages, file.name);
    if (parts.size() == 1 && lower_stem(file.name) == "main") return false;
    if (language == nullptr || is_problem(parts.front()) || contains(folders_of_one_project, parts.front())) {
      continue;
    }
    if (parts.size() > 1 && is_problem(parts[1])) return true;
    const bool needs_main = language->conventions != nullptr;
    if (needs_main ? with_main.contains(file.name) : !imported.contains(lower_stem(file.name))) {
      starters.insert(parts.front());
    }
  }
  return starters.size() > 1;
}

bool is_class_folder(const fs::path& folder, const std::vector<Language>& languages,
                     std::vector<std::string> problem_ids) {
  std::vector<SourceFile> code;
  int archives = 0;
  for (const Entry& entry : list_folder(folder)) {
    if (entry.kind != Entry::Kind::File) continue;
    if (archive_stem(entry.path)) ++archives;
    if (is_code_file(languages, entry.path) && entry.size <= largest_submission) {
      code.push_back({entry.path, read_listed_file(entry)});
    }
    if (code.size() > most_submission_files || archives > 1) return true;
  }
  for (auto& id : problem_ids) id = to_lower(fs::path(id).filename().string());
  return looks_like_a_class(code, languages, problem_ids);
}

}  // namespace judge
