#include <array>

#include "authoring/kit/parts.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/programs.hpp"

namespace judge {
namespace {

constexpr std::array statement_extensions = {".md", ".txt", ".html", ".tex", ".pdf", ".docx"};
constexpr std::array picture_extensions = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".pdf"};
constexpr std::array statement_folders = {"statement", "problem_statement"};

std::string lower_extension(const fs::path& path) { return to_lower(path.extension().string()); }

/// Accepts only `<stem>.md` and `<stem>.<language>.md`. Other names, such as `statement.solution.md`, may be
/// meant for staff.
bool is_statement(const fs::path& path, std::string_view stem) {
  const std::string name = to_lower(path.filename().string());
  const auto parts = split(name, '.');
  const auto is_language = [](std::string_view tag) {
    const std::size_t letters = split(replace_all(tag, "_", "-"), '-').front().size();
    return letters == 2 || (letters == 3 && tag != "old" && tag != "sol" && tag != "ans" && tag != "key");
  };
  return parts.front() == stem && (parts.size() == 2 || (parts.size() == 3 && is_language(parts[1]))) &&
         contains(statement_extensions, lower_extension(path)) && fs::is_regular_file(path);
}

/// Whether the text mentions the picture. LaTeX leaves out the extension, so that counts too.
bool names_picture(std::string_view text, const fs::path& picture) {
  const std::string name = picture.generic_string();
  const std::string bare = "{" + fs::path(picture).replace_extension().generic_string() + "}";
  for (const char* before : {"(", "\"", "'", "{", "<", " ", "./"}) {
    if (has_text(text, before + name) || has_text(text, before + replace_all(name, " ", "%20"))) return true;
  }
  return has_text(text, bare);
}

void add_statements_in(FileTree& kit, const fs::path& problem_folder, const fs::path& folder,
                       std::string_view stem) {
  std::string texts;
  for (const auto& path : visible_entries(folder)) {
    if (!is_statement(path, stem)) continue;
    add_in_place(kit, problem_folder, path);
    const Blob content = load_file(path);
    const bool is_text = !contains(std::array{".pdf", ".docx"}, lower_extension(path));
    texts += is_text ? staff_text(content.view(), escape_line(display_path(path))) : content.str();
  }
  if (texts.empty()) return;
  for (const auto& path : files_below(folder)) {
    if (contains(picture_extensions, lower_extension(path)) &&
        names_picture(texts, path.lexically_relative(folder))) {
      add_in_place(kit, problem_folder, path);
    }
  }
}

}  // namespace

void add_statements(FileTree& kit, const fs::path& problem_folder) {
  add_statements_in(kit, problem_folder, problem_folder, "statement");
  for (const char* folder : statement_folders) {
    add_statements_in(kit, problem_folder, problem_folder / folder, "problem");
  }
  add_in_place(kit, problem_folder, "attachments");
}

}  // namespace judge
