#include <array>

#include "authoring/kit/parts.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "config/statements.hpp"

namespace judge {
namespace {

constexpr std::array picture_extensions = {".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".pdf"};

/// Whether the text mentions the picture. LaTeX leaves out the extension, so that counts too.
bool names_picture(std::string_view text, const fs::path& picture) {
  const std::string name = picture.generic_string();
  const std::string bare = "{" + fs::path(picture).replace_extension().generic_string() + "}";
  for (const char* before : {"(", "\"", "'", "{", "<", " ", "./"}) {
    if (has_text(text, before + name) || has_text(text, before + replace_all(name, " ", "%20"))) return true;
  }
  return has_text(text, bare);
}

}  // namespace

void add_statements(FileTree& kit, const fs::path& problem_folder) {
  for (const fs::path& statement : statements_of(problem_folder)) {
    add_in_place(kit, problem_folder, statement);
    const Blob content = load_file(statement);
    const std::string text = is_plain_statement(statement)
                                 ? staff_text(content.view(), escape_line(display_path(statement)))
                                 : content.str();
    const fs::path folder = statement.parent_path();
    for (const auto& path : files_below(folder)) {
      if (contains(picture_extensions, to_lower(path.extension().string())) &&
          names_picture(text, path.lexically_relative(folder))) {
        add_in_place(kit, problem_folder, path);
      }
    }
  }
  add_in_place(kit, problem_folder, "attachments");
}

}  // namespace judge
