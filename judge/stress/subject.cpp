#include "stress/subject.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

constexpr std::array folders_of_one_project = {"src", "source", "lib", "include", "test", "tests", "build"};

std::string lower_stem(std::string_view name) { return to_lower(fs::path(name).stem().string()); }

/// Adds the words of the lines that bring in other files.
void add_imported_names(const SourceFile& file, std::set<std::string, std::less<>>& names) {
  const std::string text = to_lower(decode_text(file.content.view()));
  for (const auto line : split_lines(text)) {
    std::string words(line);
    std::ranges::replace_if(
        words,
        [](char c) {
          return has_text(".,;()'\"/", {&c, 1});
        },
        ' ');
    const auto list = split_words(words);
    const auto has = [&](std::string_view word) { return contains(list, word); };
    if (has("import") || has("require") || has("mod") || has("uses")) names.insert(list.begin(), list.end());
  }
}

bool has_main_function(const SourceFile& file) {
  const std::string text = decode_text(file.content.view());
  return has_text(text, "main(") || has_text(text, "main (");
}

}  // namespace

bool looks_like_a_class(const std::vector<SourceFile>& code, const std::vector<Language>& languages,
                        const std::vector<std::string>& problem_ids) {
  const auto is_problem = [&](std::string_view name) { return contains(problem_ids, lower_stem(name)); };
  std::set<std::string, std::less<>> imported{"__init__"};
  for (const auto& file : code) add_imported_names(file, imported);

  std::set<std::string_view> starters;
  for (const auto& file : code) {
    const auto parts = split(file.name, '/');
    const Language* language = language_of_file(languages, file.name);
    if (parts.size() == 1 && lower_stem(file.name) == "main") return false;
    if (language == nullptr || is_problem(parts.front()) || contains(folders_of_one_project, parts.front())) {
      continue;
    }
    if (parts.size() > 1 && is_problem(parts[1])) return true;
    const bool needs_main = language->conventions != Conventions::None;
    if (needs_main ? has_main_function(file) : !imported.contains(lower_stem(file.name))) {
      starters.insert(parts.front());
    }
  }
  return starters.size() > 1;
}

}  // namespace judge
