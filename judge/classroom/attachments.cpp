#include "classroom/attachments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/hash.hpp"
#include "base/text.hpp"
#include "intake/entries.hpp"

namespace judge {
namespace {

/// The end of a path, as one name that any file system takes.
std::string flat_file_name(const std::string& path) {
  constexpr std::size_t longest_name = 150;
  return replace_all(end_of_text(path, longest_name), "/", "_");
}

/// The digest starts with a letter, because a spreadsheet would read `12e34` as a number.
std::string work_digest(const Hasher& hasher) { return "w" + hasher.digest().substr(0, 8); }

}  // namespace

void attach_documents(const HandIn& hand_in, StudentResult& student) {
  std::set<std::string> contents;
  std::set<std::string> paths;
  const std::string folder = fmt::format("{}/{}/", attachments_folder, student.feedback_file);
  auto files = hand_in.documents;
  std::ranges::sort(files, {}, &SourceFile::name);
  for (const auto& file : files) {
    contents.insert(file.content.digest());
    const std::string name = flat_file_name(document_name(file.name));
    std::string path = folder + name;
    for (int copy = 2; !paths.insert(to_lower(path)).second; ++copy) {
      path = fmt::format("{}{}-{}", folder, copy, name);
    }
    student.attachments.push_back({file, path});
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
