#include "config/statements.hpp"

#include <array>
#include <tuple>

#include "base/match.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/programs.hpp"

namespace judge {
namespace {

/// The most readable first.
constexpr std::array statement_extensions = {".md", ".txt", ".tex", ".html", ".pdf", ".docx"};

std::string statement_extension(const fs::path& path) { return to_lower(path.extension().string()); }

/// The `zh` of `zh-CN` or `zh_CN.UTF-8`.
std::string main_language(std::string_view tag) { return to_lower(tag.substr(0, tag.find_first_of("-_.@"))); }

/// Accepts only `<stem>.md` and `<stem>.<language>.md`. Other names, such as `statement.solution.md`, may be
/// meant for staff.
bool is_statement(const fs::path& path, std::string_view stem) {
  const std::string name = to_lower(path.filename().string());
  const auto parts = split(name, '.');
  const auto is_language = [](std::string_view tag) {
    const std::size_t letters = main_language(tag).size();
    return letters == 2 || (letters == 3 && tag != "old" && tag != "sol" && tag != "ans" && tag != "key");
  };
  return parts.front() == stem && (parts.size() == 2 || (parts.size() == 3 && is_language(parts[1]))) &&
         contains(statement_extensions, statement_extension(path)) && fs::is_regular_file(path);
}

}  // namespace

std::vector<fs::path> statements_of(const fs::path& problem_folder) {
  std::vector<fs::path> statements;
  for (const auto& [folder, stem] :
       {std::pair{"", "statement"}, {"statement", "problem"}, {"problem_statement", "problem"}}) {
    for (const auto& path : visible_entries(problem_folder / folder)) {
      if (is_statement(path, stem)) statements.push_back(path);
    }
  }
  return statements;
}

fs::path statement_for(const fs::path& problem_folder, std::string_view locale) {
  const auto statements = statements_of(problem_folder);
  const auto rank = [&](const fs::path& path) {
    const std::string tag = path.stem().extension().string();
    const std::string language = main_language(tag.empty() ? tag : tag.substr(1));
    return std::tuple(language.empty() || language != main_language(locale), !language.empty(),
                      language != "en", std::ranges::find(statement_extensions, statement_extension(path)));
  };
  return statements.empty() ? fs::path() : std::ranges::min(statements, {}, rank);
}

bool is_plain_statement(const fs::path& statement) {
  return !contains(std::array{".pdf", ".docx"}, statement_extension(statement));
}

std::vector<std::string> statement_titles(const fs::path& problem_folder) {
  std::vector<std::string> titles;
  for (const fs::path& path : statements_of(problem_folder)) {
    if (!is_plain_statement(path)) continue;
    const std::string text = normalize_text(decode_text(load_file(path).view()));
    for (const std::string_view line : split_lines(text)) {
      auto title = line.starts_with("# ") ? match(line, "# {}") : match(line, "\\problemname{{}}");
      if (!title) title = match(line, "<h1>{}</h1>");
      if (!title) continue;
      titles.emplace_back(trim(title->front()));
      break;
    }
  }
  return titles;
}

}  // namespace judge
