#include "classroom/attachments.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "base/hash.hpp"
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

/// The name under which a file is saved; empty if it is not for people to read.
std::string attachment_name(const std::string& name) {
  const fs::path file = to_lower(fs::path(name).filename().string());
  const std::string type = file.extension().string();
  if (file == "cmakelists.txt") return "";
  std::string safe = replace_all(escape_line(name), "\\", "_");
  if (contains(document_types, type)) return safe;
  return contains(text_types, type) || file == "readme" ? safe + ".txt" : "";
}

/// It starts with a letter, because a spreadsheet would read `12e34` as a number.
std::string work_digest(const Hasher& hasher) { return "w" + hasher.digest().substr(0, 8); }

}  // namespace

void attach_documents(const HandIn& hand_in, StudentResult& student) {
  std::set<std::string> contents;
  std::set<std::string> paths;
  for (const auto& program : hand_in.programs) {
    if (!program) continue;
    for (const auto& file : program->other_files) {
      const std::string name = attachment_name(file.name);
      if (name.empty() || !contents.insert(file.content.digest()).second) continue;
      const std::string folder = std::string(attachments_folder) + "/" + student.feedback_file + "/";
      std::string path = folder + name;
      for (int copy = 2; !paths.insert(to_lower(path)).second; ++copy) {
        path = folder + std::to_string(copy) + "-" + name;
      }
      student.attachments.push_back({file, path});
    }
  }
  const std::vector<std::string> documents(contents.begin(), contents.end());
  Hasher whole;
  for (auto& submission : student.submissions) {
    submission.work = work_digest(Hasher().add(submission.digest).add(documents));
    whole.add(submission.work);
  }
  student.work = work_digest(whole);
}

}  // namespace judge
