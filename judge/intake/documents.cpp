#include "intake/documents.hpp"

#include <array>

#include "base/files.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"

namespace judge {
namespace {

/// Opened as they are.
constexpr std::array<std::string_view, 14> document_types{".pdf",  ".doc",  ".docx",  ".odt",  ".rtf",
                                                          ".pptx", ".xlsx", ".png",   ".jpg",  ".jpeg",
                                                          ".gif",  ".txt",  ".ipynb", ".pages"};

/// Saved with `.txt` added, so that a browser shows them and runs no script of theirs.
constexpr std::array<std::string_view, 6> text_types{".md", ".rst", ".tex", ".html", ".htm", ".svg"};

}  // namespace

std::string document_name(const std::string& name) {
  const fs::path file = to_lower(fs::path(name).filename().string());
  const std::string type = file.extension().string();
  if (file == "cmakelists.txt") return "";
  std::string safe = replace_all(escape_line(name), "\\", "_");
  if (contains(document_types, type)) return safe;
  return contains(text_types, type) || file == "readme" ? safe + ".txt" : "";
}

}  // namespace judge
